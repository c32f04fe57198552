"""What a lesson does to the game that it has set up."""

from collections.abc import Callable
from typing import Any, Protocol

from igroteka.models.match import Match
from igroteka.views.scene.prompt import Prompt


class Guide(Protocol):
    def leads(self, match: Match[Any]) -> bool:
        """Whether that is the lesson's game."""

    def save_game(self, then: Callable[[], None]) -> None:
        """Start saving the lesson's game. The event loop calls `then` when the write has ended."""

    def interruption(self, match: Match[Any], prompt: Prompt) -> Prompt | None:
        """What to ask in place of the game's own prompt, if the game is to wait."""
