"""This module shortens what a user typed, and keeps the words that tell it from its neighbours."""

from bisect import bisect_left
from collections.abc import Callable, Collection
from functools import lru_cache

_AROUND = 4
"""This is how many letters of a long word are kept on each side of a difference."""


def abridge(text: str, among: Collection[str], fits: Callable[[str], bool]) -> str:
    """Shorten `text` until it fits, so that it still differs from the others, shortened alike.

    Where no such form fits, the result is too long: that is better than two that read the same.
    """
    if fits(text):
        return text
    others = frozenset(among)
    short = _shortened(text, others, fits)
    alike = (other for other in others - {text} if _could_become(short, other, others))
    return text if any(_shortened(other, others, fits) == short for other in alike) else short


def _could_become(short: str, text: str, among: frozenset[str]) -> bool:
    """Return whether `short` has the letters that `text` always keeps.

    It spares most of the fitting.
    """
    letters = iter(short)
    kept = (text[index] for index in sorted(_telling(text, among)))
    return text[:1] == short[:1] and all(each in letters for each in kept if each != " ")


@lru_cache(maxsize=256)
def _telling(text: str, among: frozenset[str]) -> frozenset[int]:
    """Return the indices of the letters that tell the text from each of the others."""
    return frozenset(index for other in among - {text} for index in _difference(text, other))


def _shortened(text: str, among: frozenset[str], fits: Callable[[str], bool]) -> str:
    """Keep the words that tell the text from the others, and as much of its start as fits."""
    telling = _telling(text, among)

    def form(start: int) -> str:
        return _with_gaps(text, telling.union(range(start)))

    longest = bisect_left(range(1, len(text) + 1), True, key=lambda start: not fits(form(start)))
    return form(max(1, longest))


def _difference(text: str, other: str) -> range:
    """Return the indices of the word in which the two texts first differ."""
    differing = (index for index, letter in enumerate(text) if letter != other[index : index + 1])
    place = next(differing, len(text) - 1)
    start, end = text.rfind(" ", 0, place) + 1, f"{text} ".find(" ", place + 1)
    return range(max(start, place - _AROUND), min(end, place + _AROUND))


def _with_gaps(text: str, kept: frozenset[int]) -> str:
    """Return the kept letters, with an ellipsis for each run of the others."""
    result, end = "", 0
    for index in [*sorted(kept), len(text)]:
        if left_out := text[end:index]:
            result = result.rstrip() + ("…" if left_out.strip() else "")
            result += " " if left_out.endswith(" ") else ""
        result, end = result + text[index : index + 1], index + 1
    return result
