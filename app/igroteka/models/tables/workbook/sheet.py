"""Collects the cells of a sheet within the limits, and writes each as the text it stands for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from igroteka.models.limits import LARGEST_AMOUNT
from igroteka.models.tables.amounts import CENT, is_currency, tidy
from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import MOST_COLUMNS, MOST_ROWS, NO_RESULT, Row, Table, column_name

MOST_CHARACTERS = 8_000_000
MOST_SHEETS = 50
MOST_CELLS = 50_000
MOST_AREA = 2_000_000
"""The readers fill in the empty cells between filled ones, so those count against memory too."""


@dataclass(slots=True)
class SheetCell:
    unit: str = ""
    """This is the percent sign or the currency that the cell's format adds to its number."""
    has_formula: bool = False
    has_failed: bool = False
    value: object = ""
    number_format: str = ""
    shown: str = ""
    """This is the number as the sheet shows it, where `value` and the format do not tell that."""

    @property
    def is_date(self) -> bool:
        """Tell whether it holds a date or a time, which are all that is neither text nor number."""
        return not isinstance(self.value, str | int | float)

    @property
    def written(self) -> str:
        """Return the text as it was typed, or the number as the sheet shows it."""
        if self.has_failed or self.is_date:
            return self.text
        if isinstance(self.value, int | float) and not isinstance(self.value, bool):
            return self.shown or shown_number(self.value, self.number_format)
        return re.sub("\r\n?", "\n", str(self.value))

    @property
    def text(self) -> str:
        if self.has_failed:
            return NO_RESULT
        if isinstance(self.value, bool):
            return f"#{self.value}".upper()
        if not isinstance(self.value, int | float):
            return tidy(str(self.value)).removesuffix(" 00:00:00")
        # A spreadsheet keeps 15 digits; the rest is the noise of floating point.
        number = Decimal(f"{self.value:.15g}") * (100 if self.unit == "%" else 1)
        if self.has_formula and abs(number) < LARGEST_AMOUNT:
            # A third of 100 is 33.33 in money.
            number = number.quantize(CENT, ROUND_HALF_UP)
        # Written with just three places, 1.234 would be read as thousands.
        digits = re.sub(r"(\.\d{3})$", r"\g<1>0", f"{number.normalize():f}")
        return f"{digits} {self.unit}".strip()


@dataclass
class Sheet:
    name: str = ""
    area: int = 0
    characters: int = 0
    cells: dict[tuple[int, int], SheetCell] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    pictures: dict[int, bytes] = field(default_factory=dict)
    has_unread_pictures: bool = False
    problem: Unreadable | None = None

    def add(self, row: int, column: int, cell: SheetCell) -> None:
        if not (self.problem or (0 <= row < MOST_ROWS and 0 <= column < MOST_COLUMNS)):
            self.problem = Unreadable(Cause.SHEET_TOO_LARGE, f"{column_name(column)}{row + 1}")
            self.cells.clear()
        if not self.problem:
            self.cells[row, column] = cell

    def table(self, as_written: bool) -> Table:
        filled: dict[int, dict[int, tuple[str, SheetCell]]] = {}
        for (row, column), cell in sorted(self.cells.items()):
            if (text := cell.written if as_written else cell.text).strip():
                filled.setdefault(row, {})[column] = text, cell
        rows = (
            Row(
                row + 1,
                tuple(cells[at][0] if at in cells else "" for at in range(max(cells) + 1)),
                is_hidden=row in self.hidden_rows,
                has_formula=any(cell.has_formula for _, cell in cells.values()),
                dates=frozenset(at for at, (_, cell) in cells.items() if cell.is_date),
                errors=frozenset(at for at, (_, cell) in cells.items() if cell.has_failed),
                picture=self.pictures.get(row, b""),
            )
            for row, cells in filled.items()
        )
        return Table(
            tuple(rows),
            self.name,
            problem=self.problem,
            has_unread_pictures=self.has_unread_pictures,
        )


def within_limits(sheets: Iterable[Sheet]) -> list[Sheet]:
    """Collect the sheets one by one, and raise as soon as they are too large together."""
    found = []
    for sheet in sheets:
        found.append(sheet)
        if (
            len(found) > MOST_SHEETS
            or sum(len(each.cells) for each in found) > MOST_CELLS
            or sum(each.characters for each in found) > MOST_CHARACTERS
            or sum(each.area for each in found) > MOST_AREA
        ):
            raise sheet.problem or Unreadable(Cause.FILE_TOO_LARGE)
    return found


def shown_number(value: float, code: str) -> str:
    """Write the number as one of Excel's formats shows it, as in `0%`, `# ?/?` or `0.00`."""
    unit = format_unit(code)
    bare = re.sub(r'\[[^]]*]|"[^"]*"|[_*].|\\', "", code[:255].split(";")[0])
    if parts := re.search(r"([#0?] +)?[#0?]+/(?:([1-9]\d*)|([#0?]+))", bare):
        size = Fraction(abs(value))
        below = int(parts[2] or size.limit_denominator(10 ** len(parts[3]) - 1).denominator)
        above = round(size * below)
        whole, above = divmod(above, below) if parts[1] else (0, above)
        shown = f"{whole or ''} {f'{above}/{below}' if above else ''}".strip()
        return "-" * (value < 0) + shown if shown else "0"
    number = Decimal(f"{value:.15g}") * (100 if unit == "%" else 1)
    digits = f"{number.normalize():f}"
    if zeros := re.fullmatch(r"[^0#.]*[#,]*(0*(?:\.(0+))?)(?<=0)[^0#.E]*", bare):
        places = len(zeros[2] or "")
        rounded = number.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
        digits = f"{rounded:0{len(zeros[1])}.{places}f}"
    return digits + unit if unit == "%" else f"{digits} {unit}".strip()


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
