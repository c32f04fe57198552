"""Guesses how a list of prizes is laid out. If two layouts fit it whole, both are offered."""

import re
from collections.abc import Sequence
from contextlib import suppress

from igroteka.models.deal.prize_list import lines
from igroteka.models.deal.prize_list.headings import Role, counts_rows, heading_role, is_header
from igroteka.models.deal.prize_list.layouts import layouts_of
from igroteka.models.deal.prize_list.prizes import Ambiguous, PrizeList, Reading, prizes_in
from igroteka.models.tables.amounts import currency_code, money_in
from igroteka.models.tables.reading import read_file, read_text
from igroteka.models.tables.refusal import Unreadable
from igroteka.models.tables.table import Layout, LayoutGuess, Row, Split, Table, has_digit


def read_prizes(data: bytes) -> PrizeList:
    """Read the contents of a text file or a workbook, or raise `Unreadable`."""
    return only_reading(guess(read_file(data)[0])).found


def parse_prizes(text: str) -> PrizeList:
    """Read pasted text, or raise `Unreadable`."""
    return only_reading(guess(read_text(text))).found


def only_reading(guessed: LayoutGuess) -> Reading:
    """Return the prizes of the one likely layout, or raise `Unreadable`."""
    readings, refusals = [], []
    has_sheets = len({layout.table.sheet for layout in guessed.likely}) > 1
    for layout in guessed.likely:
        try:
            readings.append(Reading(prizes_in(layout), layout))
        except Unreadable as error:
            error.sheet = layout.table.sheet if has_sheets else ""
            refusals.append(error)
    if len(guessed.likely) > 1 and readings:
        raise Ambiguous(readings, refusals)
    if refusals:
        raise refusals[0]
    return readings[0]


def guess(tables: Sequence[Table]) -> LayoutGuess:
    if tables[-1].split is Split.NOWHERE:
        likely = _of_text(tables)
    else:
        # A sheet of notes, or one that is too large to be read, is no rival to one with numbers.
        sheets = [table for table in tables if any(has_digit(r.text) for r in table.visible_rows)]
        likely = [each for table in sheets or tables[:1] for each in _best(_cuts(table))]
        likely.sort(key=lambda layout: not _fitting([layout]))
    return LayoutGuess(likely, [layouts_of(table)[0] for table in tables])


def _of_text(tables: Sequence[Table]) -> list[Layout]:
    """Choose among the delimiters. A comma is also part of numbers, so it needs more proof."""
    *delimited, whole = tables
    cuts = _cuts(whole)
    if cuts[0].split is Split.BETWEEN_AMOUNTS:
        delimited = [table for table in delimited if table.split is not Split.COMMA]
    for table in delimited:
        if any(map(_is_header_of_columns, table.rows)) or _is_delimited(table):
            return _best([table])
    as_lines = _best(cuts)
    if not delimited or delimited[-1].split is not Split.COMMA:
        return as_lines
    as_cells = _best(delimited[-1:])
    if _commas_are_delimiters(as_cells[0]):
        return _fitting(as_cells) or _best([delimited[-1], *cuts])
    # Under "a,b" the rows 1,100 and 2,200 may be two columns as well as thousands.
    is_headed = any(re.fullmatch(r"[^\d,]+,[^\d ]\D*", row.text) for row in whole.rows)
    if _fitting(as_lines) and (as_lines[0].table is not whole or is_headed):
        return _fitting(as_lines + as_cells)
    return as_lines


def _cuts(table: Table) -> list[Table]:
    return lines.side_by_side(table) or [table, *lines.labelled(table)]


def _best(tables: Sequence[Table]) -> list[Layout]:
    """Return the layouts that fit, or else the one in which most rows have an amount."""

    def rows_with_amount(layout: Layout) -> int:
        columns = layout.columns(Role.AMOUNT)
        return sum(any(money_in(row[column]) for column in columns) for row in layout.rows)

    by_table = [layouts_of(table) for table in tables]
    for layouts in by_table:
        # A column of numbers that does not fit may be the one that is meant, with a slip in it.
        alone = [each for each in layouts if len(each.columns(Role.AMOUNT)) == 1]
        fit = [each.roles for each in alone if _fitting([each])]
        if fit and (slips := [each for each in alone if each.roles not in fit]):
            return slips[:1]
    fitting = _fitting([each for layouts in by_table for each in layouts])
    return fitting or [max((each[0] for each in by_table), key=rows_with_amount)]


def _fitting(layouts: Sequence[Layout]) -> list[Layout]:
    """Return the layouts that can be read, but only the first of those with equal amounts."""
    distinct: dict[object, Layout] = {}
    for layout in layouts:
        with suppress(Unreadable):
            distinct.setdefault(prizes_in(layout).amounts, layout)
    return list(distinct.values())


def _is_delimited(table: Table) -> bool:
    """Tell whether most rows with digits have a cell with an amount, cut at other than commas."""
    numeric = [row for row in table.rows if has_digit(row.text)]
    widths = [len(row.filled) for row in numeric if any(map(money_in, row.cells))]
    return table.split is not Split.COMMA and 2 * len(widths) > len(numeric) and max(widths) > 1


def _is_header_of_columns(row: Row) -> bool:
    """Tell whether a row heads several columns, as "Amount, denars" and "Prizes, Ana" do not."""
    roles = list(filter(None, map(heading_role, row.cells)))
    is_named = len(roles) > 1 or (Role.AMOUNT in roles and not currency_code(row.cells[-1]))
    return len(row.filled) > 1 and is_named and is_header(row)


def _commas_are_delimiters(layout: Layout) -> bool:
    """Tell whether some comma cannot be a number's, or the labels run Prize 1, Prize 2, …."""
    rows = [row for row in layout.rows if len(row.filled) > 1 and any(map(money_in, row.cells))]
    labels = [row[0].rpartition(" ") for row in rows]
    are_counted = len({label[:2] for label in labels}) == 1 and bool(labels[0][0])
    return (are_counted and counts_rows([label[2] for label in labels])) or any(
        re.search(r"(?<!\d),|,(?!\d{1,3}(?!\d))", ",".join(row.cells).rstrip(",")) for row in rows
    )
