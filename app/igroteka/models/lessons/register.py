"""Compare a class's edited list of names with its pupils, to tell who is who."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from igroteka.models.person import Person

_ALIKE = 0.6


class Edit(NamedTuple):
    renamed: dict[str, Person]
    """This maps a new name to the pupil who may have been given it. The teacher must confirm."""
    removed: tuple[Person, ...]


def compare(pupils: Sequence[Person], names: Sequence[str]) -> Edit:
    """Pair the names that went with those that came: the most alike, or else a lone one of each."""
    gone = [pupil for pupil in pupils if pupil.name not in names]
    new = [name for name in names if all(name != pupil.name for pupil in pupils)]
    pairs = [(_likeness(pupil.name, name), name, pupil) for pupil in gone for name in new]
    renamed: dict[str, Person] = {}
    for likeness, name, pupil in sorted(pairs, key=lambda pair: -pair[0]):
        is_free = name not in renamed and pupil not in renamed.values()
        if is_free and (likeness >= _ALIKE or len(pairs) == 1):
            renamed[name] = pupil
    return Edit(renamed, tuple(pupil for pupil in gone if pupil not in renamed.values()))


def _likeness(one: str, other: str) -> float:
    """Return a number from 0 to 1, whichever of first name and surname comes first."""
    first, second = (" ".join(sorted(each.casefold().split())) for each in (one, other))
    is_extended = {*first.split()} <= {*second.split()} or {*second.split()} <= {*first.split()}
    return max(SequenceMatcher(None, first, second).ratio(), _ALIKE * is_extended)
