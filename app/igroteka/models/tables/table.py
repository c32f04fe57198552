"""Defines a table of cells, and a layout that says which of its rows and columns are used."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.tables.refusal import Cause, Unreadable

MOST_ROWS = 1000
MOST_COLUMNS = 100

NO_RESULT = "#ERROR!"
"""This text stands in a cell that holds an error, a picture or an uncalculated formula."""


class Split(Enum):
    """Says where the lines of a text were cut into cells."""

    TAB = auto()
    SEMICOLON = auto()
    BAR = auto()
    COMMA = auto()
    NOWHERE = auto()
    BEFORE_AMOUNT = auto()
    AFTER_AMOUNT = auto()
    BETWEEN_AMOUNTS = auto()
    BETWEEN_QUESTIONS = auto()


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """Rows are numbered from 1, as the lines of the text or the rows of the sheet are."""
    cells: tuple[str, ...]
    delimiter: str = " "
    is_hidden: bool = False
    has_formula: bool = False
    had_marker: bool = False
    """This is true if a bullet or a list's number was removed from the line."""
    dates: frozenset[int] = frozenset()
    """A workbook holds a date or a time of day in these columns."""
    errors: frozenset[int] = frozenset()
    """A workbook's cells in these columns have no result."""
    picture: bytes = field(default=b"", repr=False)
    """This picture has its top left corner in the row."""

    def __getitem__(self, column: int) -> str:
        """Return the cell's text, which is empty where the row has no such cell."""
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @property
    def texts(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return ", ".join(self.texts)

    def joined(self, columns: Iterable[int]) -> str:
        """Return the text of these cells, or raise `Unreadable` if one of them has no result."""
        cells = [self[column] for column in columns]
        if NO_RESULT in cells:
            raise self.refusal(Cause.NO_RESULT)
        return " ".join(filter(None, cells))

    def refusal(self, cause: Cause, text: str = "") -> Unreadable:
        """Return an error that quotes this text, or else the row as it was written."""
        return Unreadable(cause, text or self.delimiter.join(self.cells).strip(), self.number)


@dataclass(frozen=True, slots=True)
class Table:
    """A table is one sheet of a workbook, or one way to cut a text. It has no empty rows."""

    rows: tuple[Row, ...]
    sheet: str = ""
    split: Split | None = None
    joins_groups: bool = True
    """This is false if `1 500` was cut into two numbers."""
    problem: Unreadable | None = field(default=None, compare=False)
    """This says why the table cannot be used. Other tables of the same file may be sound."""
    has_unread_pictures: bool = field(default=False, compare=False)
    """This is true if the workbook has pictures that cannot be given to a row."""

    @property
    def visible_rows(self) -> list[Row]:
        return [row for row in self.rows if not row.is_hidden]

    def layout(self, roles: Mapping[int, Enum], rows: Iterable[Row]) -> "Layout":
        return Layout(self, roles, frozenset(row.number for row in rows))


@dataclass(frozen=True, slots=True)
class Layout:
    """A layout is the app's guess, or the teacher's choice, of what to take from a table."""

    table: Table
    roles: Mapping[int, Enum]
    """Each column that is used has a role, such as amount or surname. Columns start at 0."""
    taken: frozenset[int]
    """These are the numbers of the rows that are used."""
    is_doubtful: bool = False
    """This is true if the guess took columns that the list's author should check."""

    @property
    def rows(self) -> list[Row]:
        return [row for row in self.table.rows if row.number in self.taken]

    @property
    def left_out(self) -> list[Row]:
        return [row for row in self.table.rows if row.number not in self.taken]

    def columns(self, role: Enum) -> list[int]:
        return sorted(column for column in self.roles if self.roles[column] is role)


class LayoutGuess(NamedTuple):
    likely: list[Layout]
    """The best layout comes first. If there are several, only the list's author can choose."""
    others: list[Layout]
    """These are for the remaining sheets, or the remaining ways to cut the text."""


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.filled})


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def column_name(column: int) -> str:
    """Return a spreadsheet's name for the column: A for 0, and AA for 26."""
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)
