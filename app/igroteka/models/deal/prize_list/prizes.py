"""A teacher's list of prizes, from a CSV file or a paste. What is unclear is refused."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from igroteka.models.deal.board import SIZES
from igroteka.models.deal.prize_list import headings, notation, sheet
from igroteka.models.deal.prize_list.columns import Columns, find_columns
from igroteka.models.deal.prize_list.notation import looks_like_amount, money_in
from igroteka.models.deal.prize_list.refusal import Cause, Unreadable
from igroteka.models.deal.prize_list.sheet import Row

LONGEST_LABEL = 200
_MOST_HEADINGS = 5
_THOUSANDS = re.compile(r"(?:[('$£€]|\bin|\bво) ?000|[x×] ?1[., ]?000")
_TOTALS = ("total", "sum", "вкупно", "збир", "vkupno")


class Prize(NamedTuple):
    amount: Decimal
    label: str = ""


@dataclass(frozen=True, slots=True)
class PrizeList:
    prizes: tuple[Prize, ...]
    """In the order of the file."""
    title: str = ""
    currency: str = ""
    headings: tuple[str, ...] = ()
    """The rows above the prizes. Shown to the teacher, they give away a prize taken for one."""

    @property
    def amounts(self) -> tuple[Decimal, ...]:
        """Lowest first."""
        return tuple(sorted(prize.amount for prize in self.prizes))


class _Entry(NamedTuple):
    row: Row
    prize: Prize
    unit: str


def read_prizes(data: bytes) -> PrizeList:
    """Read a file's contents, or raise `Unreadable`."""
    return parse_prizes(sheet.decode(data))


def parse_prizes(text: str) -> PrizeList:
    """Read pasted text, or raise `Unreadable`."""
    titles, header, rows = _divide(sheet.split(text))
    if len(rows) == 1:
        header, rows = None, _upright(rows[0])
    columns = find_columns(header, rows)
    _check_headings(titles, header, rows, columns)
    entries = _without_total([_entry(row, columns, headed=bool(header)) for row in rows])
    return replace(
        _list_of(entries, headings.named_unit(header[columns.amount]) if header else ""),
        title=titles[0].text if titles else "",
        headings=tuple(row.text for row in (*titles, header) if row),
    )


def typed_prizes(cells: Mapping[int, tuple[str, str]]) -> PrizeList:
    """Read an amount and a label for each row number, or raise `Unreadable` as for a paste."""
    rows = (Row(number, pair, "\t") for number, pair in cells.items())
    columns = Columns(amount=0, label=1, currency=None, ignored=frozenset())
    return _list_of([_entry(row, columns, headed=True) for row in rows], "")


def _list_of(entries: Sequence[_Entry], headed_unit: str) -> PrizeList:
    if len(entries) > SIZES[-1]:
        raise entries[SIZES[-1]].row.refusal(Cause.TOO_MANY)
    if len(entries) < SIZES[0]:
        raise Unreadable(Cause.TOO_FEW)
    prizes = tuple(entry.prize for entry in entries)
    return PrizeList(prizes, currency=_currency(entries, headed_unit))


def _divide(rows: list[Row]) -> tuple[list[Row], Row | None, list[Row]]:
    """The title rows, the header if there is one, and the rows of prizes."""
    top = rows[: _MOST_HEADINGS + 1]
    first = next((index for index, row in enumerate(top) if _is_prize(row)), len(top))
    headers = [index for index, row in enumerate(top) if headings.is_header(row.cells)]
    # Titles such as "5th grade" can be told from mistyped amounts only by a header below them.
    headers = [index for index in headers if sum(row.has_money for row in top[:index]) <= 1]
    if headers:
        first = headers[-1] + 1
    if not rows[first:]:
        if len(rows) >= SIZES[0]:
            raise rows[1].refusal(Cause.NOT_A_NUMBER)
        raise Unreadable(Cause.TOO_FEW)
    if headers or (first and len(rows[first - 1].filled) > 1):
        return rows[: first - 1], rows[first - 1], rows[first:]
    return rows[:first], None, rows[first:]


def _is_prize(row: Row) -> bool:
    return any(looks_like_amount(cell) for cell in row.cells)


def _upright(row: Row) -> list[Row]:
    """Amounts that stand side by side in a single row, each in a row of its own."""
    if len(row.filled) < SIZES[0]:
        return [row]
    if row.delimiter == ",":
        raise row.refusal(Cause.AMBIGUOUS_ROW)
    return [Row(row.number, (row[column],), row.delimiter) for column in row.filled]


def _check_headings(
    titles: Sequence[Row], header: Row | None, rows: Sequence[Row], columns: Columns
) -> None:
    """Refuse a heading that may be a prize, a prize that may be a heading, and "in thousands"."""
    for row in titles:
        money = money_in(row[columns.amount])
        if money and _is_plain(money.currency):
            raise row.refusal(Cause.AMBIGUOUS_ROW)
        if not header and row.filled[0] > columns.amount and row.filled == [columns.label]:
            raise row.refusal(Cause.NO_AMOUNT)
    if header and not headings.is_header(header.cells) and re.search(r"\d", header[columns.amount]):
        raise header.refusal(Cause.NOT_A_NUMBER, header[columns.amount])
    for row in [*titles, header] if header else titles:
        text = row[columns.amount] if row is header else " ".join(row.cells)
        if _names_a_scale(text):
            raise row.refusal(Cause.AMBIGUOUS_AMOUNT, text)
    # Under "a,b" the rows 1,100 and 2,200 may be two columns as well as thousands.
    above = header or (titles[-1] if titles else None)
    if (
        above
        and re.fullmatch(r"\D*,[^\d ]\D*", above[0])
        and not headings.named_currency(above[0])
        and all(len(row.cells) == 1 and "," in row[0] for row in rows)
    ):
        raise rows[0].refusal(Cause.AMBIGUOUS_ROW)
    # "Prizes, 2025" above rows that all begin with their amount.
    strays = [row for row in rows if _strayed(row, columns) is not None]
    if not header and strays == rows[:1] and len(rows[0].filled) > 1:
        raise rows[0].refusal(Cause.AMBIGUOUS_ROW)


def _names_a_scale(text: str) -> bool:
    words = notation.words(text.casefold().replace("(", " in "))
    in_words = any(
        lead in ("in", "во") and notation.is_scale(word) for lead, word in pairwise(words)
    )
    return in_words or _THOUSANDS.search(text) is not None


def _strayed(row: Row, columns: Columns) -> int | None:
    """Where the amount is, in a row that has it in the label's place."""
    is_swapped = not looks_like_amount(row[columns.amount]) and money_in(row[columns.label])
    return columns.label if is_swapped else None


def _entry(row: Row, columns: Columns, *, headed: bool) -> _Entry:
    at, label_at = columns.amount, columns.label
    # A row typed without its label has no delimiter either, and so begins with the amount.
    if (not headed or len(row.cells) == 1) and (strayed := _strayed(row, columns)) is not None:
        at, label_at = strayed, at
    try:
        money = notation.parse_money(row[at])
    except Unreadable as error:
        raise row.refusal(error.cause, row[at] or None) from None
    if {*row.filled} - {at, label_at, columns.currency} - columns.ignored:
        raise row.refusal(Cause.AMBIGUOUS_ROW)
    if row.delimiter == "," and _may_be_split(row, at, columns):
        raise row.refusal(Cause.AMBIGUOUS_ROW)
    if len(row[label_at]) > LONGEST_LABEL:
        raise row.refusal(Cause.LABEL_TOO_LONG, row[label_at])
    beside = notation.currency_code(row[columns.currency]) or row[columns.currency]
    if any(notation.is_scale(word) for word in notation.words(beside)):
        raise row.refusal(Cause.AMBIGUOUS_AMOUNT)
    if beside and money.currency and not _same_unit(beside, money.currency):
        raise row.refusal(Cause.MIXED_CURRENCIES)
    return _Entry(row, Prize(money.amount, row[label_at]), money.currency or beside)


def _may_be_split(row: Row, at: int, columns: Columns) -> bool:
    """Whether the comma beside the amount may be part of it, as in an unquoted 1,000."""
    pairs = {at - 1: f"{row[at - 1]},{row[at]}", at + 1: f"{row[at]},{row[at + 1]}"}
    return any(
        row[column]
        and (column not in columns.ignored or row[column].startswith("00"))
        and (money := money_in(joined))
        and (_is_plain(money.currency) or row[column].startswith("00"))
        for column, joined in pairs.items()
    )


def _without_total(entries: list[_Entry]) -> list[_Entry]:
    """A spreadsheet's closing sum is no prize."""
    *others, last = entries
    if not any(cell.casefold().removesuffix(":") in _TOTALS for cell in last.row.cells):
        return entries
    if last.prize.amount != sum(entry.prize.amount for entry in others):
        raise last.row.refusal(Cause.AMBIGUOUS_ROW)
    return others


def _currency(entries: Sequence[_Entry], headed: str) -> str:
    units = Counter(entry.unit for entry in entries if entry.prize.amount or entry.unit)
    if notation.is_code(headed) or (headed and set(units) <= {""}):
        currency = headed
    else:
        # A sign on some amounts holds for all, but a word on some may be anything: "2 dozen".
        codes = (unit for unit, _ in units.most_common() if notation.is_code(unit))
        currency = next(codes, None) or max(units, key=units.__getitem__, default="")
    for entry in entries:
        may_omit = _is_plain(currency) or currency == headed or not entry.prize.amount
        if not (_same_unit(entry.unit, currency) or (may_omit and not entry.unit)):
            raise entry.row.refusal(Cause.MIXED_CURRENCIES)
    return currency


def _is_plain(unit: str) -> bool:
    return not unit or notation.is_code(unit)


def _same_unit(one: str, other: str) -> bool:
    """Whether they differ at most in the ending, as point and points do."""
    one, other = one.casefold(), other.casefold()
    stem = max(3, len(one) - 2, len(other) - 2)
    return one[:stem] == other[:stem]
