"""Knows the letters that stand before choices, in the Latin, Albanian and Cyrillic orders."""

import re
from collections.abc import Iterable, Sequence

# Each runs past six, so that a seventh choice is noticed.
ALPHABETS = tuple(
    each.split()
    for each in (
        "a b c d e f g h",
        "a b c ç d e f g",
        "a b c ç d dh e ë",
        "а б в г д ѓ е ж",
        "а б в г д е ж з",
    )
)
LETTER = "(?i:dh|[a-hçëабвгдѓежзсҫ])"
"""This pattern matches one such letter, or a Cyrillic one that looks like it."""

_LOOK_ALIKES = str.maketrans("АВСЕҪасеҫ", "ABCEÇaceç")


def look(letter: str) -> str:
    """Return one spelling for letters that look the same in both scripts."""
    return letter.translate(_LOOK_ALIKES)


def alphabet_of(letters: Iterable[str]) -> list[str]:
    """Return the alphabet that holds the most of these letters, and has them earliest."""
    found = {each.lower() for each in letters}

    def fit(alphabet: list[str]) -> tuple[int, int]:
        places = [at for at, each in enumerate(alphabet) if each in found]
        return len(places), -max(places, default=0)

    return max(ALPHABETS, key=fit)


def is_at(letter: str, place: int) -> bool:
    """Tell whether a list of choices may have this letter in that place, counted from 0."""
    usual = [each for alphabet in ALPHABETS for each in alphabet[place : place + 1]]
    return look(letter) in {look(form) for each in usual for form in (each, each.upper())}


def meanings(letter: str, labels: Sequence[str]) -> set[int]:
    """Return each place that the letter may mean. Latin B beside а, б, в may mean two."""
    same = {at for at, each in enumerate(labels) if each.lower() == letter.lower()}
    # B and В look the same, but one is the second letter and the other the third.
    if not same and look(letter) != "B":
        same = {at for at, each in enumerate(labels) if look(each) == look(letter)}
    if same:
        return same
    alike = {at for at, each in enumerate(labels) if look(each.upper()) == look(letter)}
    is_foreign = all(each.isascii() != letter.isascii() for each in labels[1:2])
    counted = {each.index(letter.lower()) for each in ALPHABETS if letter.lower() in each}
    return alike | {at for at in counted if is_foreign and at < len(labels)}


def listed(answer: str) -> list[str]:
    """Return the letters or the numbers of an answer such as `b)`, `а и в` or `1,3`, if any."""
    parts = re.findall(r"[^\s,;.()&]+", re.sub(r"(?i) (and|и|dhe) ", " ", answer))
    is_list = any(all(re.fullmatch(one, each) for each in parts) for one in (LETTER, "[1-9]"))
    return parts if is_list else []
