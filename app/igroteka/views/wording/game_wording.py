"""What each game must be able to say."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, Protocol

from igroteka.models.match import Match
from igroteka.views.wording.text import tr


class Item(NamedTuple):
    """One thing in a scene, for a screen reader."""

    text: str
    key: Hashable
    """By which the scene finds its place."""
    can_be_chosen: bool = False
    """Whether it ever is an option."""
    target: Hashable = None
    """That of the option which it stands for now."""


class ItemGroup(NamedTuple):
    name: str
    items: Sequence[Item]


class Description(Protocol):
    """The functions of the module `description` in each game's views."""

    def items(self, match: Match[Any], game: Any) -> Sequence[ItemGroup]: ...

    def position(self, match: Match[Any], game: Any) -> Sequence[str]:
        """Sentences that tell all that the scene shows."""


class Wording(Protocol):
    """The functions of the module `wording` in each game's views. They need no window."""

    def title(self) -> str: ...

    def blurb(self) -> str: ...

    def role_name(self, role: str) -> str:
        """What a seat is called when nobody has typed a name."""

    def names(self, match: Match[Any]) -> Sequence[str]: ...

    def level(self, name: str) -> str:
        """The name of a computer player or a banker."""

    def event(self, event: Any, match: Match[Any]) -> str:
        """A sentence, or nothing for an event that needs none."""

    def progress(self, match: Match[Any]) -> str:
        """How far the game has come, without anything hidden."""


def who(bot: str | None, level: Callable[[str], str]) -> str:
    if bot is None:
        return tr("Person", "who plays")
    return tr("Computer: {level}").format(level=level(bot))


def assisted_sentence() -> str:
    return tr("This game is assisted: it is counted apart in the statistics.")
