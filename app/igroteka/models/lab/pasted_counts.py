"""Read the groups' counts from a block that was copied from a spreadsheet or a message."""

import re
from collections.abc import Sequence

LONGEST_BLOCK = 20_000
_LONGEST_COUNT = 8


class NotACount(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(f"{text!r} is not a count")
        self.text = text


class WrongWidth(ValueError):
    def __init__(self, row: int, found: int) -> None:
        super().__init__(f"row {row} has {found} counts")
        self.row, self.found = row, found


def read_counts(text: str, headings: Sequence[str]) -> list[list[int]]:
    """Return a row of counts for each group, or raise `NotACount` or `WrongWidth`.

    A row of these headings, the groups' names, a column of totals and a named row of totals are
    left out.
    """
    width, found = len(headings), list[list[int]]()
    rows = [_cells(line) for line in text.splitlines() if line.strip()]
    first = [cell.casefold() for cell in rows[0]] if len(rows) > 1 else []
    wanted = [heading.casefold() for heading in headings]
    # Under a corner cell stand the groups' names, which may be numbers.
    has_corner = first[1 : width + 1] == wanted
    has_heading = has_corner or first[:width] == wanted
    for at, cells in enumerate(rows[has_heading:], 1 + has_heading):
        is_named = has_corner or (len(cells) > width and not cells[0].isdecimal())
        counts = [*map(_count, cells[is_named:])]
        if len(counts) == width + 1 and counts[-1] == sum(counts[:-1]):
            counts.pop()
        if len(counts) != width:
            raise WrongWidth(at, len(counts))
        may_be_totals = is_named and at == len(rows) > 2 and not re.search(r"\d", cells[0])
        if not (may_be_totals and counts == [*map(sum, zip(*found, strict=True))]):
            found.append(counts)
    return found


def _cells(line: str) -> list[str]:
    """Split a line. A comma does not separate where it may group thousands."""
    if mark := next((each for each in "\t;" if each in line), None):
        return [cell.strip() for cell in line.split(mark)]
    name, colon, counts = line.rpartition(":")
    cells = re.split(r"\s*,\s+|,(?!\d{3}\b)|\s+", counts.strip())
    return [name + colon, *cells] if colon else cells


def _count(cell: str) -> int:
    # In "1 000" the zeros are no count of their own.
    if cell and not (cell.isdecimal() and len(cell) <= _LONGEST_COUNT and cell == str(int(cell))):
        raise NotACount(cell)
    return int(cell or 0)
