"""This module estimates how long a game takes."""

import math
from collections.abc import Mapping, Sequence

from igroteka.models.ludo.rules import SWITCHES, TRACKS, Rules
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat

ROLLS: Mapping[tuple[int, int], tuple[int, ...]] = {
    (2, 4): (176, 152, 193),
    (2, 2): (93, 83, 112),
    (3, 4): (320, 272, 335),
    (3, 2): (166, 144, 193),
    (4, 4): (510, 425, 532),
    (4, 2): (247, 204, 288),
}
"""This gives the mean number of rolls in a game between casual players, on each of `TRACKS`.

A key is the number of players and the number of pieces that must get home.
tools/measure_ludo_length.py prints the table.
"""

# Seconds for a roll and its move. A computer's follow from its animation; a person's are a guess.
_COMPUTER_S, _PERSON_S, _REAL_DIE_S = 0.9, 4.0, 7.0


def usual_rolls(rules: Rules, players: int) -> float:
    key = players, rules.home_to_win
    row, switched_on = list(ROLLS).index(key), rules.switched_on
    return ROLLS[key][TRACKS.index(rules.track)] * math.prod(
        each.length[row] / 100 for each in SWITCHES if each.length and each.name in switched_on
    )


def usual_minutes(setup: Setup, seats: Sequence[Seat], computer_stretch: float = 1) -> int:
    """Estimate a game's minutes, rounded to five from ten on.

    `computer_stretch` multiplies the time that the computer players take.
    """
    person = _REAL_DIE_S if setup.real_die else _PERSON_S
    a_round = sum(_COMPUTER_S * computer_stretch if seat.bot else person for seat in seats)
    minutes = usual_rolls(setup.rules, len(seats)) / len(seats) * a_round / 60
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
