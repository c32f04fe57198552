"""Starts the app."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from igroteka.controllers.dialogs import MessageDialog
from igroteka.controllers.main_window import MainWindow
from igroteka.controllers.services import Services
from igroteka.desktop import crash_log, display, files, language
from igroteka.models import catalogue
from igroteka.views.text import tr


def create() -> QApplication:
    existing = QApplication.instance()
    if isinstance(existing, QApplication):
        return existing
    with display.failing_in_one_line():
        application = QApplication(sys.argv[:1])
    # The one style that is the same everywhere, and that follows a palette.
    application.setStyle("Fusion")
    application.setDesktopFileName("igroteka")
    return application


def run(
    *,
    file: Path | None,
    game: str | None,
    code: str | None,
    seed: int | None,
    demo: bool,
    projector: bool,
) -> int:
    application = create()
    # Ctrl+C in a terminal may simply end the process, as everything is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    log = files.data_folder() / "igroteka.log"
    try:
        services = Services(files.data_folder(), files.config_folder(), seed, application)
        language.switch(code or services.settings.language)
        window = MainWindow(services)
    except Exception:
        # There is no window to put a dialog on.
        line = f"igroteka: {tr('Something went wrong')}: {log}"
        crash_log.install(log, lambda: print(line, file=sys.stderr))
        sys.excepthook(*sys.exc_info())
        return 1
    guard(window, log)
    if sys.platform == "darwin":
        application.installEventFilter(window.file_menu)
    window.show()
    try:
        if file:
            window.file_menu.open(file)
        elif demo:
            window.navigator.start_demo(game or catalogue.GAMES[0])
        elif game:
            window.navigator.start(game)
        if projector:
            window.projector.start()
    except Exception:
        sys.excepthook(*sys.exc_info())
    return application.exec()


def guard(window: MainWindow, log: Path) -> None:
    """Answer an unexpected exception with a log entry and one plain dialog."""

    def tell_user() -> None:
        if window.findChild(MessageDialog, "crash") is None:
            text = tr("Your game is saved, and you can go on. The details are in {path}.")
            dialog = MessageDialog(window, tr("Something went wrong"), text.format(path=log))
            dialog.setObjectName("crash")
            dialog.open()

    # Later, because the exception may have come from the middle of painting.
    crash_log.install(log, lambda: QTimer.singleShot(0, window, tell_user))
