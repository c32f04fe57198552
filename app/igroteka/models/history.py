"""This module keeps the history of any game. Undo, redo, saves and replay all use it."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar


class State(Protocol):
    """This is what shared code needs to know about a position of any game."""

    @property
    def is_over(self) -> bool: ...

    @property
    def events(self) -> Sequence[object]:
        """Return what the last action brought about."""

    @property
    def turn(self) -> int:
        """Return the index of the seat that acts next."""


G = TypeVar("G", bound=State)


class Action(Protocol[G]):
    correctable: ClassVar[bool]
    """This says whether undoing it only corrects a slip, and leaves the game unassisted."""

    def apply(self, game: G) -> G: ...


class History(Generic[G]):
    """A history holds a starting position, the actions taken from it, and how many are undone."""

    def __init__(self, start: G) -> None:
        self._states = [start]
        self._actions: list[Action[G]] = []
        self._position = 0

    def __len__(self) -> int:
        """Return the number of actions, undone ones included."""
        return len(self._actions)

    @property
    def position(self) -> int:
        return self._position

    @property
    def game(self) -> G:
        return self._states[self._position]

    @property
    def done(self) -> Sequence[Action[G]]:
        return self._actions[: self._position]

    @property
    def undone(self) -> Sequence[Action[G]]:
        return self._actions[self._position :]

    def at(self, position: int) -> G:
        """Return the game after that many actions."""
        return self._states[position]

    def play(self, action: Action[G]) -> None:
        """Take an action. Undone ones are kept for as long as play repeats them."""
        position = self._position
        if self._actions[position : position + 1] != [action]:
            game = action.apply(self.game)
            self._actions[position:] = [action]
            self._states[position + 1 :] = [game]
        self._position += 1

    def amend(self, change: Callable[[G], G]) -> None:
        """Change every position alike, in something on which no action depends."""
        self._states = [change(game) for game in self._states]

    def seek(self, position: int) -> None:
        """Undo or redo until that many actions stand."""
        if not 0 <= position <= len(self):
            raise IndexError(f"position {position} is outside a history of {len(self)} actions")
        self._position = position
