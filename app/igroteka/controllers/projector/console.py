"""Turns the teacher's screen into a console while a lesson stands on a second screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMargins, QSize, Qt, QTimer
from PySide6.QtWidgets import QSizePolicy

from igroteka.controllers.classroom.lessons.running import RunningSitting
from igroteka.controllers.common.form import EventWatcher, Form
from igroteka.controllers.pages.navigator import Navigator
from igroteka.controllers.play.player_input import PlayerInput, PromptedPage
from igroteka.generated.projector.ui_console import Ui_Console
from igroteka.generated.window.ui_main_window import Ui_MainWindow
from igroteka.models.lessons.pace import LessonTime
from igroteka.views import theme
from igroteka.views.classroom.lab.team_strip import TeamKey
from igroteka.views.classroom.lessons import notes
from igroteka.views.ludo.picture import Target
from igroteka.views.scene.prompt import Option
from igroteka.views.widgets import zoom
from igroteka.views.widgets.notes_view import Note
from igroteka.views.wording.text import one_line

_MARGIN = 12
_WIDE, _IF_WIDE, _IF_NARROW = 440, 1.1, 0.85
"""The notes are zoomed by the first factor in a column of that width, and else by the second."""
_LONGEST_LARGE_ANSWER = 40
_TWO_LINES = 1.6
"""Two lines hold this many widths of text, as each breaks at a word."""


class Console(Form):
    """The console frames the page in front with the teacher's notes, the time and the buttons.

    A page that has no console fills it whole.
    """

    def __init__(
        self, navigator: Navigator, window: Ui_MainWindow, wall_size: Callable[[], QSize]
    ) -> None:
        super().__init__(window.controls)
        pages, place = window.pages, window.controls_layout
        self.ui = ui = self.set_up(Ui_Console())
        self._navigator, self._wall_size = navigator, wall_size
        EventWatcher(ui.wall, QEvent.Type.Resize, self._follow_soon)
        EventWatcher(self, QEvent.Type.StyleChange, self._follow_soon)
        focused = pages.focusWidget()
        place.replaceWidget(pages, self)
        pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        ui.wall_layout.addWidget(pages)
        ui.buttons.chosen.connect(lambda option: self._asked.choose(option))
        ui.timer.clicked.connect(lambda: self._teaching.tools.ask_for_time())
        ui.pick.clicked.connect(lambda: self._teaching.tools.pick())
        ui.points.clicked.connect(lambda: self._teaching.ask_for_points())
        ui.attendance.clicked.connect(navigator.lesson.ask_who_is_absent)
        self._tools = (ui.timer, ui.pick, ui.points, ui.attendance)
        self.follow()
        self.show()
        if focused:
            focused.setFocus()

    def follow(self) -> None:
        ui, page, is_on = self.ui, self._navigator.page, self._is_on
        for part in (ui.under, ui.side, ui.foot):
            part.setVisible(is_on)
        self._shape_the_wall()
        if is_on and isinstance(page, PromptedPage):
            selection = page.player_input.selection_changed
            selection.connect(self.follow, Qt.ConnectionType.UniqueConnection)
            factor = zoom.of(self) * (
                _IF_WIDE if ui.side.width() > _WIDE * zoom.of(self) else _IF_NARROW
            )
            theme.apply_style(ui.side, theme.Theme.of(self), factor)
            ui.corner.show_note(self._navigator.corner)
            self._show_time()
            self._show_notes(page.teachers_notes)
            self._show_what_is_next()
            self._show_buttons(page)

    def retranslate(self) -> None:
        self.follow()

    @property
    def _is_on(self) -> bool:
        return self._navigator.page.has_a_console and self._navigator.teaching is not None

    @property
    def _teaching(self) -> RunningSitting:
        assert self._navigator.teaching is not None
        return self._navigator.teaching

    @property
    def _is_at_the_blackboard(self) -> bool:
        return self._navigator.page is self._navigator.lesson

    @property
    def _asked(self) -> PlayerInput:
        """Return the input whose buttons are shown: the clicker's, or else an open tool's."""
        page = self._navigator.page
        is_open = self._teaching.tools.is_open
        if isinstance(page, PromptedPage) and (page.player_input.selected or not is_open):
            return page.player_input
        return self._navigator.lesson.player_input

    def _follow_soon(self) -> None:
        # Once the layout has placed all the parts.
        QTimer.singleShot(0, self, self.follow)

    def _shape_the_wall(self) -> None:
        """Give the small wall the real one's shape, so that things stand in the same places."""
        wall, real, game = self.ui.wall, self._wall_size(), self._navigator.game_page
        margin = round(_MARGIN * zoom.of(self)) if self._is_on else 0
        margins, widest = QMargins(margin, margin, 0, 0), self.maximumWidth()
        # The figures or the moves, if they are open, stand beside the scene and need room too.
        is_shared = game is not None and game.sidebar.is_open
        if self._is_on and not (real.isEmpty() or is_shared):
            room, aspect = wall.size().shrunkBy(margins), real.width() / real.height()
            widest = margin + round(room.height() * aspect)
            margins.setBottom(max(0, room.height() - round(room.width() / aspect)))
        wall.setContentsMargins(margins)
        for part in (wall, self.ui.under):
            part.setMaximumWidth(widest)

    def _show_time(self) -> None:
        ui, pace = self.ui, LessonTime.of(self._teaching.sitting)
        ui.time.setText(notes.time_used(pace))
        ui.delay.setText(notes.delay(pace))
        ui.time_bar.setMaximum(max(1, pace.planned))
        ui.time_bar.setValue(min(pace.used, pace.planned))

    def _show_notes(self, told: Sequence[Note]) -> None:
        """Show the answer apart and large. During a game, add the step to which it leads."""
        ui, sitting = self.ui, self._teaching.sitting
        if not self._is_at_the_blackboard:
            told = [*told, *notes.during_the_game(sitting)]
        answer = next((note for note in told if isinstance(note, notes.AnswerNote)), None)
        ui.answer_card.setVisible(answer is not None)
        if answer:
            ui.answer_heading.setText(answer.heading)
            ui.answer.setText(one_line(answer.text, 4 * _LONGEST_LARGE_ANSWER))
            theme.set_state(ui.answer, "large", len(answer.text) <= _LONGEST_LARGE_ANSWER)
        ui.notes.show_notes([note for note in told if note is not answer])

    def _show_what_is_next(self) -> None:
        """Write the next step under the wall, in room for two lines, so that the wall stays put."""
        ui, sitting = self.ui, self._teaching.sitting
        is_before = self._teaching.is_before_its_step or not self._is_at_the_blackboard
        coming = notes.coming_next(sitting, is_before_its_step=is_before)
        coming = " ".join(coming.split())
        metrics, room = ui.next_step.fontMetrics(), round(_TWO_LINES * ui.next_step.width())
        ui.next_step.setText(metrics.elidedText(coming, Qt.TextElideMode.ElideRight, room))
        ui.next_step.setFixedHeight(2 * metrics.lineSpacing() + 2)

    def _show_buttons(self, page: PromptedPage) -> None:
        """Show the prompt's buttons, but for those that the row of tools has already."""
        ui, sitting, asked = self.ui, self._teaching.sitting, self._asked
        prompt, selected = asked.prompt, asked.selected
        tools = {tool.text() for tool in self._tools}
        # A tool's blackboard is out of sight during the game, so all its options become buttons.
        offered = prompt.options
        if asked is page.player_input:
            drawn = (each for each in offered if _deserves_a_button(each))
            offered = (*prompt.buttons, *drawn)
        options = [option for option in offered if option.label not in tools]
        ui.buttons.show_options(options, prompt.default, selected)
        for tool in self._tools:
            theme.set_state(
                tool, "selected", selected is not None and selected.label == tool.text()
            )
        ui.pick.setEnabled(len(sitting.present) > 1)
        ui.points.setVisible(sitting.play is None)
        ui.points.setEnabled(self._teaching.takes_points)
        ui.attendance.setEnabled(self._navigator.lesson.can_mark_absences)


def _deserves_a_button(option: Option) -> bool:
    """Return whether the option is a team or the die, which are pressed too often to aim at."""
    return isinstance(option.target, TeamKey) or option.target is Target.DIE
