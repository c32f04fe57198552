"""Says who is looking at a page, and what the window and the projector ask of every page."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from igroteka.controllers.common.form import Form
from igroteka.views.theme import Theme

if TYPE_CHECKING:
    from igroteka.views.scene.game_scene import GameScene
    from igroteka.views.widgets.chart import Chart
    from igroteka.views.widgets.notes_view import Note


class Viewers(Enum):
    """Who is looking decides which controls a page offers, and which answers it hides."""

    FAMILY = auto()
    """Nothing is presented, and nothing suggests that a teacher is there."""
    TEACHER = auto()
    """Nothing is presented, but a teacher is in the classroom or has asked for the figures."""
    CLASS_ON_THIS_SCREEN = auto()
    """The page is presented on the only screen, so the class sees all that the teacher sees."""
    CLASS_ON_OWN_SCREEN = auto()
    """The page is presented on a second screen, so the first may show the teacher the answers."""

    @property
    def include_a_class(self) -> bool:
        return self in (Viewers.CLASS_ON_THIS_SCREEN, Viewers.CLASS_ON_OWN_SCREEN)


class Page(Form):
    updated = Signal()
    """Something that the menus or the audience's view depend on has changed."""

    _projected_to: Viewers | None = None

    @property
    def viewers(self) -> Viewers:
        return self._projected_to or (
            Viewers.TEACHER if self.is_for_a_teacher() else Viewers.FAMILY
        )

    @property
    def is_teaching(self) -> bool:
        """Say whether the page shows a lesson or a quiz that is under way, or its game."""
        return False

    @property
    def has_a_console(self) -> bool:
        """Say whether the page stands small among the teacher's notes and buttons."""
        return self.is_teaching and self.viewers is Viewers.CLASS_ON_OWN_SCREEN

    @property
    def has_a_clean_wall(self) -> bool:
        """Say whether the class's screen shows the controls only while it is being touched."""
        return self.has_a_console

    @property
    def teachers_notes(self) -> Sequence[Note]:
        return ()

    @property
    def chart(self) -> Chart | None:
        """Return the chart that is shown in place of the scene, if there is one."""
        return None

    @property
    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        """Take the last decision back."""

    @property
    def can_read_out(self) -> bool:
        return False

    def read_out(self) -> None:
        """Have a screen reader say the whole position."""

    def is_for_a_teacher(self) -> bool:
        """Say whether the page is being used for teaching, even while it is not presented."""
        return False

    def enter(self) -> None:
        """Get ready, as the page has come to the front."""

    def leave(self) -> None:
        """Stop all that runs without losing anything, as another page comes to the front."""

    def set_theme(self, theme: Theme) -> None:
        """Apply the theme to what a style sheet does not reach."""

    def present(self, viewers: Viewers | None) -> GameScene | None:
        """Start showing the page to a class, or with None stop. Return the class's scene."""
        self._projected_to = viewers
        return None

    def set_wall_touched(self, is_touched: bool) -> None:
        """Bring the controls onto a clean wall, or take them off again."""

    def hide_chart(self) -> None:
        """Put the chart away, if the page has anything else to show."""

    def show_teachers_panel(self) -> None:
        """Show the teacher's controls, as the audience is on another screen."""

    def confirm(self) -> None:
        """Take the next step or what is selected, for a clicker's Page Down."""

    def select_next(self) -> None:
        """Select the next option, for a clicker's Page Up."""

    def handle_key(self, event: QKeyEvent) -> bool:
        """Handle a key that no widget took, in either window."""
        return False

    def overrides_shortcut(self, event: QKeyEvent) -> bool:
        """Say whether the key should come to `handle_key` although it is a shortcut."""
        return False
