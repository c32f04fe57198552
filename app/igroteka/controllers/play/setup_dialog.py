"""Defines the base class of each game's set-up dialog, and its choice of a class."""

from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QPushButton

from igroteka.controllers.common.form import Dialog, Ui
from igroteka.controllers.common.item_views import chosen, fill
from igroteka.controllers.common.services import Services
from igroteka.desktop import calendar
from igroteka.models.lessons.school_class import Teams
from igroteka.models.match import Lineup, Seat
from igroteka.models.person import Person
from igroteka.views import errors
from igroteka.views.theme import Theme
from igroteka.views.widgets import icons, zoom
from igroteka.views.wording.teams import seat_names
from igroteka.views.wording.text import one_line_each, tr

_START_ICON = 38


class ClassLineup(NamedTuple):
    """This line-up holds pupils, and so it is never kept in the settings."""

    class_id: str
    lineup: Lineup[Any]
    teams: Teams = ()
    """It lists each seat's pupils, and is empty if each pupil plays alone."""


class ClassChoice:
    """Fills a combo box with the classes. Where there are none it hides the box."""

    def __init__(self, box: QComboBox, services: Services) -> None:
        self._box = box
        today, classes = calendar.today(), services.library.classes.all()
        self._today, self._classes = today, {each.id: each for each in classes}
        self._present = {each.id: each.present(today) for each in classes}
        choices: dict[str | None, str] = {None: tr("No class")}
        names = one_line_each((each.name for each in classes), 16)
        for each, name in zip(classes, names, strict=True):
            choices[each.id] = tr("{name}: {present} of {all} present").format(
                name=name, present=len(self._present[each.id]), all=len(each.pupils)
            )
        fill(box, choices, None)
        box.setVisible(bool(classes))

    @property
    def class_id(self) -> str | None:
        class_id: str | None = chosen(self._box)
        return class_id

    @property
    def present(self) -> tuple[Person, ...]:
        return () if self.class_id is None else self._present[self.class_id]

    @property
    def team_count(self) -> int:
        return 0 if self.class_id is None else self._classes[self.class_id].teams

    def problem(self, seats: int) -> str:
        """Return why the chosen class cannot fill that many seats, or "" if it can."""
        is_short = self.class_id is not None and len(self.present) < seats
        if is_short:
            return tr("Too few pupils are present.")
        if 0 < self.team_count < seats:
            return tr("The class has only {count} teams.").format(count=self.team_count)
        return ""

    def teams(self, seats: int) -> Teams:
        """Return the pupils at each seat. Where the seats are too few, whole teams share one."""
        if self.class_id is None:
            return ()
        return self._classes[self.class_id].seated(seats, self._today)

    def seats(self, count: int) -> tuple[Seat, ...]:
        """Return the seats of the class's teams, which are named if any team has a name."""
        assert self.class_id is not None
        typed = self._classes[self.class_id].team_names
        names = seat_names(typed, len(typed), count) if any(typed) else [""] * count
        return tuple(map(Seat, names))


class SetupDialog(Dialog):
    """Asks for a `Lineup`.

    Its form needs a button box `buttons`, and the labels `meaning`, `problem` and `kept`.
    """

    reads_page_keys = True

    lineup_chosen = Signal(object, object)
    """Start was pressed. The signal carries `lineup()` and `class_lineup()`."""

    def set_up(self, form: Ui) -> Ui:
        ui: Any = super().set_up(form)
        self._meaning, self._kept, self._problem = ui.meaning, ui.kept, ui.problem
        self.start_button: QPushButton = ui.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.start_button.setText(tr("Start"))
        self.start_button.setProperty("role", "start")
        self.start_button.setFocus()
        return form

    def fit(self) -> None:
        self.style().polish(self.start_button)
        super().fit()
        side = round(_START_ICON * zoom.of(self))
        self.start_button.setIcon(icons.icon("start", side, self.devicePixelRatioF(), Theme.DARK))
        self.start_button.setIconSize(QSize(side, side))

    def start_on_arrows(self) -> None:
        """Let a clicker that sends arrows start the game, for as long as Start has the focus."""
        for arrow in (Qt.Key.Key_Right, Qt.Key.Key_Down):
            shortcut = QShortcut(QKeySequence(arrow), self.start_button, self.accept)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.setAutoRepeat(False)

    def lineup(self) -> Lineup[Any]:
        """Return the chosen set-up and seats. This is called only while Start is enabled."""
        raise NotImplementedError

    def class_lineup(self) -> ClassLineup | None:
        """Return what is played in place of `lineup`, if a class has been chosen."""
        return None

    def import_file(self, path: Path) -> None:
        """Take a file with one of the suffixes in the game's `RegisteredGame.imports`."""
        raise NotImplementedError

    def explain(self, meaning: str) -> None:
        """Say what the choices mean, and make room if that takes another line."""
        self._meaning.setText(meaning)
        if self.isVisible() and (layout := self.layout()):
            layout.activate()
            if layout.totalMinimumHeightForWidth(self.width()) > self.height():
                self.fit()

    def show_problem(self, problem: str) -> None:
        """Say why the game cannot start, and disable Start. An empty text enables it again."""
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        self._meaning.setVisible(not problem)
        self.start_button.setEnabled(not problem)

    def show_kept_notice(self, *, is_unsaved: bool) -> None:
        """Say what becomes of the game in progress."""
        if is_unsaved:
            self._kept.setText(
                tr("The game in progress is not saved. It stays under Recent games until you quit.")
            )
        self._kept.show()

    def accept(self) -> None:
        if self.start_button.isEnabled():
            super().accept()
            self.lineup_chosen.emit(self.lineup(), self.class_lineup())

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Start on Page Down, because a clicker has no Enter."""
        if event.key() == Qt.Key.Key_PageDown and not event.isAutoRepeat():
            self.accept()
        else:
            super().keyPressEvent(event)
