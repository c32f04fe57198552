"""Balls and sectors share these colours and their names."""

from typing import NamedTuple

from igroteka.views.classroom.device_view import OUTLINE, OutcomeWords
from igroteka.views.drawing import palette
from igroteka.views.wording.text import tr


class Paint(NamedTuple):
    fill: str
    letter: str


# They differ in lightness too, and each carries its letter, for those who confuse hues.
PAINTS = {
    "red": Paint(palette.CRIMSON, palette.WHITE),
    "blue": Paint(palette.LIGHT_BLUE, palette.NIGHT),
    "yellow": Paint(palette.LEMON, palette.SOOT),
    "green": Paint(palette.GREEN, palette.GREEN_BLACK),
    "purple": Paint(palette.PURPLE, palette.WHITE),
    "white": Paint(palette.WHITE, OUTLINE),
}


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
