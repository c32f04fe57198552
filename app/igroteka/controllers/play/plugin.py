"""Says what a game must provide so that `GamePage` can run it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.services import Services
from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.panel import Panel
from igroteka.controllers.play.presenter import GamePresenter
from igroteka.controllers.play.session import GameSession
from igroteka.controllers.play.setup_dialog import SetupDialog
from igroteka.desktop.storage.settings import Settings
from igroteka.models.chance import Chance
from igroteka.models.history import G
from igroteka.models.match import Match
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.widgets.illustration import RuleCard
from igroteka.views.wording.game_wording import Description


class Congratulation(NamedTuple):
    """Tells how a finished game stands out, as a `note` to draw and as `words` to speak."""

    note: object
    words: str


@dataclass(frozen=True)
class GamePlugin(Generic[G]):
    presenter: GamePresenter[G]
    demo_bot: str
    scene: Callable[[QObject], GameScene]
    description: Description
    setup_dialog: Callable[[Services, QWidget], SetupDialog]
    rules: Callable[[Any], Sequence[RuleCard]]
    """Returns the illustrated rules for one of the game's set-ups."""
    panels: Callable[[GameSession[G], Services, QWidget], Sequence[Panel]]
    """Makes the game's own tabs. The first is the teacher's."""
    seat_colours: Callable[[G], Sequence[tuple[str, str]]] = lambda game: ()
    """Returns each seat's colour and the colour of text on it, if the seats have colours."""
    congratulation: Callable[[Match[G], Services], Congratulation | None] = lambda *_: None
    decide_opening: Callable[[Any, Chance, Settings], Any] = lambda setup, chance, settings: setup
    """Settles what the settings leave to chance in a new game's set-up, but not in a rematch's."""
    opening_beats: Callable[[Match[G], Settings], Iterable[Beat]] = lambda match, settings: ()
    """Returns the beats that show what `decide_opening` has settled."""
