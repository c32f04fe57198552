"""Balls and sectors share these colours and their names."""

from igroteka.views.classroom.device_view import OUTLINE, OutcomeWords
from igroteka.views.drawing import palette
from igroteka.views.wording.text import tr

# They differ in lightness too, and each carries its letter, for those who confuse hues.
PAINTS = {
    "red": (palette.CRIMSON, palette.WHITE),
    "blue": (palette.LIGHT_BLUE, palette.NIGHT),
    "yellow": (palette.LEMON, palette.SOOT),
    "green": (palette.GREEN, palette.GREEN_BLACK),
    "purple": (palette.PURPLE, palette.WHITE),
    "white": (palette.WHITE, OUTLINE),
}
"""Each colour has its fill, and the ink of its letter."""


def colour_words() -> dict[str, OutcomeWords]:
    return {
        "red": OutcomeWords(
            tr("red", "a ball or a sector"), tr("R", "the letter for red"), tr("reds")
        ),
        "blue": OutcomeWords(
            tr("blue", "a ball or a sector"), tr("B", "the letter for blue"), tr("blues")
        ),
        "yellow": OutcomeWords(
            tr("yellow", "a ball or a sector"), tr("Y", "the letter for yellow"), tr("yellows")
        ),
        "green": OutcomeWords(
            tr("green", "a ball or a sector"), tr("G", "the letter for green"), tr("greens")
        ),
        "purple": OutcomeWords(
            tr("purple", "a ball or a sector"), tr("P", "the letter for purple"), tr("purples")
        ),
        "white": OutcomeWords(
            tr("white", "a ball or a sector"), tr("W", "the letter for white"), tr("whites")
        ),
    }
