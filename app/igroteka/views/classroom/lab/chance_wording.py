"""This module writes a typed chance, or says why it cannot be read."""

from igroteka.models.lab.typed_chance import ChanceFault, UnreadableChance, Written
from igroteka.views.drawing.formula import NEARLY, Stacked
from igroteka.views.wording.text import as_decimal, as_percent, number, percent, tr

_MOST_PLACES = 6


def unreadable_chance(error: UnreadableChance) -> str:
    return {
        ChanceFault.EMPTY: tr("Type a chance, such as 1/4, 0.25 or 25%."),
        ChanceFault.NOT_A_CHANCE: tr("“{text}” is not a chance. Type it as 1/4, 0.25 or 25%."),
        ChanceFault.BARE_NUMBER: tr("{text} is more than 1. For a percentage, type {text}%."),
        ChanceFault.ODDS: tr("{text} can be read in two ways. Type a fraction, such as 1/4."),
        ChanceFault.NEGATIVE: tr("{text} is too small: a chance cannot be less than 0."),
        ChanceFault.ABOVE_ONE: tr("{text} is too large: a chance cannot be more than 1."),
        ChanceFault.TOO_FINE: tr("{text} has too many digits. A chance goes down to millionths."),
    }[error.fault].format(text=error.text)


def as_typed(chance: Written) -> str | Stacked:
    """Write the chance in its own notation and the app's language, with ≈ if it is rounded."""
    value = chance.value
    if chance.below > 1:
        return Stacked(number(value * chance.below), number(chance.below))
    for places in range(_MOST_PLACES + 1):
        if 10**places % value.denominator == 0:
            return (
                percent(value, max(0, places - 2)) if chance.is_percent else number(value, places)
            )
    return f"{NEARLY} {as_percent(value) if chance.is_percent else as_decimal(value)}"
