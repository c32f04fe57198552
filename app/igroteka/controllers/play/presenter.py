"""Defines the part of a game that decides its pace and its words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.session import GameSession
from igroteka.desktop.sound import Mood
from igroteka.models.history import G
from igroteka.models.match import Match
from igroteka.views.scene.prompt import Prompt

A = TypeVar("A")


class Hint(NamedTuple):
    text: str
    target: Hashable = None
    """This thing on the board is selected when the hint appears."""
    helps: bool = True
    """A hint that helps marks the game as assisted."""
    with_sums: str = ""
    """A class is told this, with the calculation, in place of the simpler `text`."""
    marks: object = None
    """The scene draws these on the board while the hint is shown."""
    marks_in_words: str = ""
    """A screen reader says this after `text`. It is left out after `with_sums`, which has it."""


@dataclass(frozen=True)
class HintRequest(Generic[A]):
    compute: Callable[[], A]
    """Asks the model for advice. It runs on a worker thread."""
    describe: Callable[[A], Hint]
    """Puts the advice into words. It runs on the UI thread, as translation is Qt's."""


class GamePresenter(ABC, Generic[G]):
    """Turns one game's positions into pictures, beats and prompts.

    It holds no state, and asks the model for every rule.
    """

    @abstractmethod
    def picture(self, match: Match[G], game: G) -> object:
        """Return what the scenes may see of a position, without its hidden amounts."""

    @abstractmethod
    def script(self, session: GameSession[G], before: G, after: G) -> Iterator[Beat]:
        """Yield the beats that act out one action. None may be held while the past is shown."""

    @abstractmethod
    def prompt(self, session: GameSession[G]) -> Prompt:
        """Return what is going on, and what a person can do about it now."""

    def music(self, session: GameSession[G]) -> Mood | None:
        """Return the music that suits this moment, or None for silence, as during an ending."""
        return None

    @abstractmethod
    def caption(self, session: GameSession[G], cue: object) -> str:
        """Return a sentence that explains a beat's cue in a demo."""

    @abstractmethod
    def hint(self, session: GameSession[G]) -> HintRequest[Any] | None:
        """Return how to get a hint for this position, or None if there is nothing to advise on."""
