"""Removes the bullets and the numbering of a list that was copied from a document."""

import re
from collections.abc import Sequence

# Word's own bullets arrive as characters for private use.
_BULLET = re.compile("^ *[•◦▪▫■□●○◆‣⁃·∙➢➤►→✓✔\uf000-\uf0ff]")
# These may also be a sign, or a label.
_DASH = re.compile(r"^ *[-–—*+o](?=[ \t]+\S)")
_NUMBER = re.compile(
    r"^ *\(?(\d\d?|[a-zçëа-ш]|dh|gj|ll|nj|rr|sh|th|xh|zh)(?:\)|\.(?!\d))(?=[ \t]*[^ \t,;])",
    re.IGNORECASE,
)
_ALBANIAN = "a b c ç d dh e ë f g gj h i j k l ll m n nj o p q r rr s sh t th u v x xh y z zh"
_SEQUENCES = (
    [str(number) for number in range(1, 100)],
    list("abcdefghijklmnopqrstuvwxyz"),
    _ALBANIAN.split(),
    list("абвгдѓежзѕијклљмнњопрстќуфхцчџш"),
)
_FEWEST = 3


def without_markers(lines: Sequence[str]) -> list[str]:
    """Remove the bullets. A dash or a number is removed only where the whole list has them."""
    lines = [_BULLET.sub("", line) for line in lines]
    for marker, marked in ((_DASH, _dashed(lines)), (_NUMBER, _numbered(lines))):
        if len(marked) >= _FEWEST:
            return [marker.sub("", line) if at in marked else line for at, line in enumerate(lines)]
    return lines


def _dashed(lines: Sequence[str]) -> set[int]:
    dashed = {at for at, line in enumerate(lines) if _DASH.match(line)}
    first = min(dashed, default=0)
    # Beside an amount without a dash, a dash is a minus.
    others = (
        re.match(r"\W*\d[\d\W]*$" if at < first else r"\W*\d", line)
        for at, line in enumerate(lines)
        if at not in dashed and not re.fullmatch(r"\d\d?\.\d\d?\.\d{4}", line)
    )
    return set() if any(others) else dashed


def _numbered(lines: Sequence[str]) -> set[int]:
    marks = [
        (at, mark[1].lower()) for at, line in enumerate(lines) if (mark := _NUMBER.match(line))
    ]
    # The first may be a title, such as "5. одделение".
    for run in (marks, marks[1:]):
        if any([mark for _, mark in run] == sequence[: len(run)] for sequence in _SEQUENCES):
            return {at for at, _ in run}
    return set()
