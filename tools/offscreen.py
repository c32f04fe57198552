"""For the tools: screens of any size without a display, and the app in a folder of its own."""

import json
import os
import tempfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from unittest import mock

from PySide6.QtCore import QTimer

from igroteka.commands import play
from igroteka.controllers.common.services import Services
from igroteka.controllers.window import main_window
from igroteka.controllers.window.main_window import MainWindow
from igroteka.desktop.single_instance import Request
from igroteka.desktop.storage import files


def open_screens(*sizes: tuple[int, int], scale: float = 1) -> None:
    """Make the application, with screens of these sizes in pixels from left to right."""
    screens, x = [], 0
    for number, (width, height) in enumerate(sizes):
        area = {"x": x, "y": 0, "width": width, "height": height}
        screens.append({"name": f"screen {number}", **area})
        x += width
    # An offscreen window ignores the pixel ratio of its screen.
    os.environ["QT_SCALE_FACTOR"] = str(scale)
    # The path is relative, because Qt would split it at a drive's colon.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("screens.json").write_text(json.dumps({"screens": screens}), encoding="utf-8")
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"
        play.create_application()


def run_app(folder: Path, use: Callable[[MainWindow], None], seed: int | None = None) -> int:
    """Start the app as its command does, and call `use` from its event loop."""

    def make_window(services: Services) -> MainWindow:
        window = MainWindow(services)
        QTimer.singleShot(0, lambda: use(window))
        return window

    with (
        mock.patch.multiple(files, data_folder=lambda: folder, config_folder=lambda: folder),
        mock.patch.object(main_window, "MainWindow", make_window),
        # A random click must not reach a real printer.
        mock.patch("PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames", list),
    ):
        return play.run(Request(), "en", seed)
