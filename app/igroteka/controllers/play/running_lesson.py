"""Says what a game needs from the lesson that has set it up."""

from collections.abc import Callable
from typing import Any, Protocol

from igroteka.models.match import Match
from igroteka.views.scene.prompt import Prompt


class RunningLesson(Protocol):
    def owns(self, match: Match[Any]) -> bool:
        """Say whether this is the lesson's game."""

    def save_game(self, then: Callable[[], None]) -> None:
        """Start saving the lesson's game. The event loop calls `then` when the write has ended."""

    def interruption(self, match: Match[Any], prompt: Prompt) -> Prompt | None:
        """Return a prompt to show in place of the game's own, or None if play may go on."""
