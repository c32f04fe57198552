"""Name the characters that stand for the computer's levels."""

from igroteka.models.ludo import Colour
from igroteka.views.wording.text import tr

# Yellow comes first, as the first computer at a family's table sits there.
SIBLINGS = (Colour.YELLOW, Colour.GREEN, Colour.BLUE, Colour.RED)


def character_name(level: str, colour: Colour | None = None) -> str:
    """Name the level's character. With a colour, give the name of that colour's own character."""
    family = {
        "random": (tr("Hoppy"), tr("Skippy"), tr("Fluffy"), tr("Nibbles")),
        "casual": (tr("Bruno"), tr("Teddy"), tr("Honey"), tr("Grumbles")),
        "tactician": (tr("Foxy"), tr("Sly"), tr("Ginger"), tr("Rusty")),
        "expert": (tr("Hoot"), tr("Sage"), tr("Blinky"), tr("Tawny")),
    }[level]
    return family[SIBLINGS.index(colour) if colour else 0]
