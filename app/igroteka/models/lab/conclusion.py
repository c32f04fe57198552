"""What a run shows, and whether a guess was right."""

import math
from collections.abc import Collection, Sequence

from igroteka.models.lab.results import Key, Row

ALL_EQUAL = "equal"
"""The guess that no row is highest. Any other guess is the key of a row."""

# In standard errors. Many pairs are compared, so the usual 2 would often call a fair die unfair.
_CLEAR_GAP = 3.5
_NARROW = 0.05
# Rounding the banker's offers down parts the late rounds by less than one denar.
_EXACT_TIE = 1 - 1e-4


def leaders(rows: Sequence[Row]) -> tuple[Key, ...]:
    """The highest row, and those that chance alone may have put behind it."""
    top = max(rows, key=lambda row: row.estimate)
    return tuple(
        row.key
        for row in rows
        if top.estimate - row.estimate <= _CLEAR_GAP * math.hypot(top.error, row.error)
    )


def is_right(guess: Key, rows: Sequence[Row]) -> bool | None:
    """None while the trials are too few to tell."""
    ahead = leaders(rows)
    seems_right = _fits(guess, ahead, len(rows))
    if exact := {row.key: row.exact for row in rows if row.exact is not None}:
        best = [key for key, value in exact.items() if value >= max(exact.values()) * _EXACT_TIE]
        return seems_right if seems_right == _fits(guess, best, len(rows)) else None
    if guess == ALL_EQUAL:
        is_open = seems_right and any(row.high - row.low > _NARROW for row in rows)
    else:
        is_open = guess in ahead and len(ahead) > 1
    return None if is_open else seems_right


def _fits(guess: Key, highest: Collection[Key], rows: int) -> bool:
    return guess == ALL_EQUAL if len(highest) == rows else guess in highest
