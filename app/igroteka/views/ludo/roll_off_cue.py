"""The roll-off's cue is kept apart from its drawing, so that the command line can load it."""

from typing import NamedTuple

from igroteka.models.ludo import Colour
from igroteka.views.wording.text import tr


class Roller(NamedTuple):
    colour: Colour
    name: str
    level: str | None
    face: int
    """This is the latest roll. For a player who is out, it is from an earlier round."""
    rolls: bool
    is_highest: bool


class RollOffCue(NamedTuple):
    """This cue shows one round of the roll-off, while its dice tumble or once they lie."""

    rollers: tuple[Roller, ...]
    has_landed: bool

    @property
    def winner(self) -> Roller | None:
        highest = [each for each in self.rollers if each.is_highest]
        return highest[0] if self.has_landed and len(highest) == 1 else None

    @property
    def headline(self) -> str:
        if self.winner:
            return tr("{name} begins!").format(name=self.winner.name)
        return tr("A tie! Roll again") if self.has_landed else tr("The highest roll begins")

    @property
    def sentence(self) -> str:
        """Describe the round for a screen reader."""
        if not self.has_landed:
            return ""
        rolls = ", ".join(f"{each.name}: {each.face}" for each in self.rollers if each.rolls)
        return f"{rolls}. {self.headline}"
