"""Shows news that should not stop a game, in a strip under the tool bar or atop a dialog."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from igroteka.controllers.common.form import Form, main_window_of
from igroteka.desktop import accessibility, job
from igroteka.desktop.storage.problems import StorageProblem, StorageProblems
from igroteka.generated.common.ui_notice_bar import Ui_NoticeBar
from igroteka.views import errors
from igroteka.views.wording import file_wording, numpy_wording
from igroteka.views.wording.text import tr

_BRIEFLY_MS = 15_000


class Notices(Form):
    """Shows the last few lines that were posted, and is hidden while there is none."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_NoticeBar())
        self._lines: list[str] = []
        self._brief = ""
        self._brief_timer = QTimer(self, singleShot=True, interval=_BRIEFLY_MS)
        self._brief_timer.timeout.connect(self._withdraw_brief)
        ui.dismiss.clicked.connect(self.dismiss)
        self._show()

    def post(self, text: str) -> None:
        """Add a line at the end. If it is shown already, it moves there."""
        self._lines = [*(line for line in self._lines if line != text), text]
        self._show()
        accessibility.announce(self.ui.text, text)

    def post_briefly(self, text: str) -> None:
        """Post good news, which replaces the last such line and goes away by itself."""
        self._withdraw_brief()
        self._brief = text
        self.post(text)
        if self.isVisible():
            self._brief_timer.start()

    @errors.reported()
    def showEvent(self, event: QShowEvent) -> None:
        # On a single screen the class's view covers the bar, and the news waits until it is seen.
        self._brief_timer.start()
        super().showEvent(event)

    def withdraw(self, text: str) -> None:
        self._lines = [line for line in self._lines if line != text]
        self._show()

    def _withdraw_brief(self) -> None:
        self._brief_timer.stop()
        self.withdraw(self._brief)

    def dismiss(self) -> None:
        self._lines.clear()
        self._show()

    def _show(self) -> None:
        self.ui.text.setText("\n".join(self._lines[-3:]))
        self.setVisible(bool(self._lines))


class NoticeBar(Notices):
    """Shows the main window's notices, among them trouble with files and with numpy."""

    def __init__(self, problems: StorageProblems, parent: QWidget) -> None:
        super().__init__(parent)
        self._problems = problems
        self._has_told_of_numpy = False
        job.signals().numpy_missed.connect(self._tell_of_numpy)
        problems.problem_added.connect(self._show_problems)
        self._show_problems()

    def _tell_of_numpy(self, refused: bool) -> None:
        """Say that numpy is missing at each refusal, but only once if a simpler bot plays."""
        if refused or not self._has_told_of_numpy:
            self._has_told_of_numpy = True
            self.post(numpy_wording.notice())

    def _show_problems(self) -> None:
        for problem in self._problems.take():
            self.post(_words(problem))


def notices_of(window: QWidget) -> Notices:
    """Return a dialog's own strip, made when first needed, or else the main window's.

    A dialog that lies over the class's view gets none, as the class need not read it.
    """
    layout = window.layout() if isinstance(window, QDialog) else None
    if window.property("touch") or not isinstance(layout, QVBoxLayout):
        return next(iter(main_window_of(window).findChildren(NoticeBar)))
    notices = window.findChild(Notices, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if notices is None:
        notices = Notices(window)
        layout.insertWidget(0, notices)
    return notices


def _words(problem: StorageProblem) -> str:
    if problem.is_newer:
        return file_wording.newer_file(problem.path)
    if not problem.was_set_aside:
        words = tr("{path} could not be read. {cause}")
    else:
        words = tr("A file could not be read and was set aside as {path}. {cause}")
    return words.format(path=problem.path, cause=file_wording.unreadable(problem.error))
