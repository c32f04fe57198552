"""Collects the cells of a sheet within the limits, and writes each as the text it stands for."""

import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from igroteka.models.limits import LARGEST_AMOUNT
from igroteka.models.tables.amounts import CENT, is_currency, tidy
from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import MOST_COLUMNS, MOST_ROWS, NO_RESULT, Row, Table, column_name

MOST_UNPACKED = 8_000_000
MOST_SHEETS = 50
MOST_CELLS = 50_000
MOST_AREA = 2_000_000
"""The readers fill in the empty cells between filled ones, so those count against memory too."""


class Cell(NamedTuple):
    unit: str = ""
    """This is the percent sign or the currency that the cell's format adds to its number."""
    has_formula: bool = False
    has_failed: bool = False


class Sheet:
    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], Cell] = {}
        self.hidden_rows: set[int] = set()
        self.problem: Unreadable | None = None

    def add(self, row: int, column: int, cell: Cell) -> None:
        if self.problem:
            return
        if not (0 <= row < MOST_ROWS and 0 <= column < MOST_COLUMNS):
            self.problem = Unreadable(Cause.SHEET_TOO_LARGE, f"{column_name(column)}{row + 1}")
            self.cells.clear()
        else:
            self.cells[row, column] = cell

    def table(self, name: str, value_at: Callable[[int, int], object]) -> Table:
        texts: dict[int, dict[int, str]] = {}
        for (row, column), cell in sorted(self.cells.items()):
            if text := _text(value_at(row, column), cell):
                texts.setdefault(row, {})[column] = text
        rows = (
            Row(
                row + 1,
                tuple(filled.get(column, "") for column in range(max(filled) + 1)),
                is_hidden=row in self.hidden_rows,
                has_formula=any(self.cells[row, column].has_formula for column in filled),
            )
            for row, filled in texts.items()
        )
        return Table(tuple(rows), name, problem=self.problem)


def check_size(sheets: list[Sheet], characters: int) -> None:
    cells = sum(len(sheet.cells) for sheet in sheets)
    if len(sheets) > MOST_SHEETS or cells > MOST_CELLS or characters > MOST_UNPACKED:
        raise Unreadable(Cause.FILE_TOO_LARGE)


def format_unit(code: str) -> str:
    """Return the unit that one of Excel's formats shows, as in `0%` or `[$€-407]0.00`."""
    code = re.sub(r"[_*].", "", code[:255].split(";")[0])
    literal = r'\[\$([^]-]*)[^]]*]|\[[^]]*]|"([^"]*)"|\\(.)'
    bare = re.sub(literal, "", code)
    if "%" in bare:
        return "%"
    shown = "".join(map("".join, re.findall(literal, code))).strip()
    signs = "".join(sign for sign in bare if not sign.isalpha() and is_currency(sign))
    return signs or (shown if is_currency(shown) else "")


def _text(value: object, cell: Cell) -> str:
    if cell.has_failed:
        return NO_RESULT
    if isinstance(value, bool):
        return "#" + str(value).upper()
    if not isinstance(value, int | float):
        return tidy(str(value)).removesuffix(" 00:00:00")
    # A spreadsheet keeps 15 digits; the rest is the noise of floating point.
    number = Decimal(f"{value:.15g}") * (100 if cell.unit == "%" else 1)
    if cell.has_formula and abs(number) < LARGEST_AMOUNT:
        # A third of 100 is 33.33 in money.
        number = number.quantize(CENT, ROUND_HALF_UP)
    # Written with just three places, 1.234 would be read as thousands.
    digits = re.sub(r"(\.\d{3})$", r"\g<1>0", f"{number.normalize():f}")
    return f"{digits} {cell.unit}".strip()
