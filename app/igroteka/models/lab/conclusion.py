"""These functions decide what a run shows, and whether a guess was right."""

import math
from collections.abc import Collection, Sequence

from igroteka.models.lab.results import Estimate, Key

ALL_EQUAL = "equal"
"""This is the guess that no row is highest. Any other guess is the key of a row."""

# In standard errors. Many pairs are compared, so the usual 2 would often call a fair die unfair.
_CLEAR_GAP = 3.5
_NARROW = 0.05
# Rounding the banker's offers down parts the late rounds by less than one denar.
_EXACT_TIE = 1 - 1e-4


def leaders(rows: Sequence[Estimate]) -> tuple[Key, ...]:
    """Return the key of the highest row, and of those that may trail it by chance alone."""
    top = max(rows, key=lambda row: row.estimate)
    return tuple(
        row.key
        for row in rows
        if top.estimate - row.estimate <= _CLEAR_GAP * math.hypot(top.error, row.error)
    )


def is_right(guess: Key, rows: Sequence[Estimate]) -> bool | None:
    """Return whether the guess is right, or None while the trials are too few to tell."""
    ahead = leaders(rows)
    is_level = len(ahead) == len(rows)
    seems_right = _fits(guess, ahead, len(rows))
    exact = {row.key: row.exact for row in rows if row.exact is not None}
    if len(exact) == len(rows):
        top = max(exact.values())
        best = tuple(key for key, value in exact.items() if value >= top * _EXACT_TIE)
        if is_level:
            is_settled = ahead == best and all(row.high - row.low <= _NARROW for row in rows)
        else:
            is_settled = ahead == best or not (seems_right or _fits(guess, best, len(rows)))
    else:
        # Without every exact value, more trials may yet part any rows that look level.
        is_settled = len(ahead) == 1 or not (is_level or seems_right)
    return seems_right if is_settled else None


def _fits(guess: Key, highest: Collection[Key], rows: int) -> bool:
    return guess == ALL_EQUAL if len(highest) == rows else guess in highest
