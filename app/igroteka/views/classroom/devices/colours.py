"""Balls and sectors share these colours and their names."""

from typing import NamedTuple

from igroteka.views.classroom.device_view import OUTLINE, OutcomeWords
from igroteka.views.wording.text import tr


class Paint(NamedTuple):
    fill: str
    letter: str


# They differ in lightness too, and each carries its letter, for those who confuse hues.
PAINTS = {
    "red": Paint("#a8120f", "white"),
    "blue": Paint("#7db4ff", "#04122e"),
    "yellow": Paint("#ffdd45", "#1f1500"),
    "green": Paint("#3fc486", "#03200f"),
    "purple": Paint("#5b2a9b", "white"),
    "white": Paint("white", OUTLINE),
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
