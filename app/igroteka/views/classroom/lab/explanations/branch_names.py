"""Name a branch of a tree that stands for several outcomes."""

from collections.abc import Sequence
from itertools import groupby

from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.tree import Branch
from igroteka.views.classroom.lab import wording
from igroteka.views.wording.text import tr

_LONGEST_LIST = 11
"""A list of outcomes may have this many characters."""


def branch_name(branch: Branch) -> str:
    """Return a short name for the branch, such as "6", "not 6", "1–3" or "even"."""
    things, others = branch.things, branch.others
    if len(things) == 1:
        return wording.thing_name(things[0])
    if not others:
        return tr("any", "result")
    if len(others) == 1:
        return tr("not {thing}").format(thing=wording.thing_name(others[0]))
    if isinstance(things[0], str):
        return ", ".join(map(wording.initial, things))
    listed = _ranges(things, sorted((*things, *others)))
    if len(listed) <= _LONGEST_LIST or ";" not in listed.replace(", ", ";"):
        return listed
    for rest, name in enumerate((tr("even", "numbers"), tr("odd", "numbers"))):
        if set(things) == {each for each in (*things, *others) if float(each) % 2 == rest}:
            return name
    # Only one branch of a fork can hold more than half.
    return tr("the rest") if len(things) > len(others) else listed


def _ranges(chosen: Sequence[Thing], everything: Sequence[Thing]) -> str:
    runs = (list(run) for is_in, run in groupby(everything, chosen.__contains__) if is_in)
    names = [
        "\N{EN DASH}".join(map(wording.thing_name, dict.fromkeys((run[0], run[-1]))))
        for run in runs
    ]
    # A comma would read as a decimal mark beside an amount.
    return (", " if isinstance(chosen[0], int) else "; ").join(names)
