"""This module defines the cells of an exported table, and writes them as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple


class Day(NamedTuple):
    year: int
    month: int
    day: int


class Share(NamedTuple):
    """A share is a number from 0 to 1, which a workbook shows as a percentage."""

    value: Fraction


Cell = str | int | float | Decimal | Fraction | Day | Share | None

_FORMULA_SIGNS = ("=", "+", "-", "@")


def to_csv(rows: Iterable[Iterable[Cell]], delimiter: str = ",", decimal_mark: str = ".") -> bytes:
    """Return the rows as CSV, with digits ungrouped, a Fraction to two places and None empty."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerows([_written(cell, decimal_mark) for cell in row] for row in rows)
    # Without the byte order mark Excel assumes the system's code page, and garbles Cyrillic.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_text(typed: str) -> str:
    """Keep a spreadsheet from running text as a formula, which quotes alone do not do."""
    is_formula = unicodedata.normalize("NFKC", typed).lstrip().startswith(_FORMULA_SIGNS)
    return f"'{typed}" if is_formula else typed


def _written(cell: Cell, decimal_mark: str) -> str:
    match cell:
        case None:
            return ""
        case str():
            return as_text(cell)
        case Day():
            return f"{cell.year:04}-{cell.month:02}-{cell.day:02}"
        case Share(value):
            # As a plain number, because LibreOffice takes "30%" in a CSV for text.
            number = Decimal(round(value * 10_000)).scaleb(-4)
        case Fraction():
            # Halves go away from zero, as at school.
            cents = int(cell * 100 + Fraction(1 if cell > 0 else -1, 2))
            number = Decimal(cents).scaleb(-2)
        case float():
            number = Decimal(repr(float(cell)))
        case _:
            number = Decimal(cell)
    return f"{number:f}".replace(".", decimal_mark)
