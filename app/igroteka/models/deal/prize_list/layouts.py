"""Guesses which rows of one table are prizes, and what its columns hold."""

import re
from collections import Counter
from decimal import Decimal

from igroteka.models.deal.board import SIZES
from igroteka.models.deal.prize_list import headings
from igroteka.models.deal.prize_list.headings import Role, Subject, counts_rows, heading_role
from igroteka.models.tables import amounts
from igroteka.models.tables.amounts import is_ladder, is_plain, looks_like_amount, money_in
from igroteka.models.tables.table import Layout, Row, Split, Table, filled_columns, has_digit

_MOST_CHOICES = 8
_AMOUNT_COLUMN = {Split.AFTER_AMOUNT: 0, Split.BEFORE_AMOUNT: 1}


def layouts_of(table: Table) -> list[Layout]:
    """Return at least one layout, the likeliest first."""
    rows = table.visible_rows
    if labels := _words_only(rows):
        return [table.layout(dict.fromkeys(filled_columns(labels), Role.LABEL), labels)]
    start = _first_prize(rows)
    header, body = headings.header_among(rows[:start]), rows[start:]
    sample, is_cut = body[: 2 * SIZES[-1]], table.split in _AMOUNT_COLUMN
    choices = _amount_columns(table, header, sample)[:_MOST_CHOICES]
    return [
        table.layout(_roles(header, sample, columns, choices), taken)
        for columns in choices
        for prizes in (_without_totals(body, columns[0]) if len(columns) == 1 else [body])
        for taken in ([prizes[1:], prizes] if is_cut and _may_be_title(prizes) else [prizes])
    ]


def _words_only(rows: list[Row]) -> list[Row]:
    """Return the rows below the headings if they are labels without amounts, or else nothing."""
    while rows and (
        all(map(heading_role, rows[0].texts))
        or headings.is_date_or_class(rows[0].text)
        or rows[0].text.endswith(":")
    ):
        rows = rows[1:]
    # "2 sweets" is a label, but a list with many such lines may hold mistyped amounts.
    numeric = [row for row in rows if has_digit(row.text)]
    has_amount = any(money_in(cell.split()[-1]) for row in numeric for cell in row.texts)
    return [] if has_amount or 4 * len(numeric) > len(rows) else rows


def _first_prize(rows: list[Row]) -> int:
    """Return the index of the first row below the titles and the header."""
    numbered = enumerate(rows[: headings.MOST_HEADINGS + 1])
    top = {index: row for index, row in numbered if not headings.is_only_date_or_class(row.text)}
    for index, row in reversed(top.items()):
        # Some titles can be told from mistyped amounts only by a header below them.
        named = [at for at in row.filled if heading_role(row[at]) in (Role.AMOUNT, Subject.PRIZE)]
        above = (top[before][at] for before in top if before < index for at in named)
        if headings.is_header(row) and not any(map(amounts.is_plain_money, above)):
            return index + 1
    for index, row in top.items():
        cells = [cell for cell in row.texts if not headings.is_date_or_class(cell)]
        below = rows[min(index + 1, len(rows) - 1)]
        # A row with a label but no sound amount, right above the prizes, is a faulty prize.
        is_faulty = len(below.filled) > 1 and any(
            row.filled[0] > at or (len(row.filled) > 1 and row[at] in cells and has_digit(row[at]))
            for at in (below.filled[0], below.filled[-1])
            if amounts.is_plain_money(below[at])
        )
        if any(map(looks_like_amount, cells)) or (cells and is_faulty):
            return index
    return min(1, len(rows))


def _may_be_title(rows: list[Row]) -> bool:
    """Tell whether the first line, such as `Prizes 2026`, may be a title as well as a prize."""
    if len(rows) <= SIZES[0] or len(rows[0].filled) < 2:
        return False
    is_set_off = rows[1].number > rows[0].number + 1 and rows[-1].number == rows[-2].number + 1
    has_year = any(re.fullmatch(r"20[2-4]\d", cell) for cell in rows[0].cells)
    return is_set_off or has_year or headings.is_date_or_class(" ".join(rows[0].cells))


def _without_totals(rows: list[Row], column: int) -> list[list[Row]]:
    """Return the rows without a sum or a mean, and also with it if it may be a prize."""
    # A total that was typed without its label, or with one, may stand in another column.
    found = {row: money_in(row[column]) or money_in(row.texts[-1]) for row in rows}
    values = {row: money.amount.normalize() for row, money in found.items() if money}
    if len(values) < len(rows) or len(rows) > SIZES[-1] + 2:
        return [rows]

    def words_for(row: Row, others: list[Row]) -> set[str]:
        """Return the words for a sum if the row is the sum of the others, and so for a mean."""
        value, total = values[row], sum((values[each] for each in others), Decimal(0))
        # A mean is shown rounded, to as many places as it has.
        half_step = Decimal(5).scaleb(min(0, int(value.as_tuple().exponent)) - 1)
        is_mean = abs(value - total / len(others)) <= half_step
        return {*headings.SUM_WORDS * (value == total), *headings.MEAN_WORDS * is_mean}

    def may_be_total(row: Row, others: list[Row]) -> bool:
        """Tell whether a sum or a mean is unlike a prize. In 100, 200, 300, 400, 1000 none is."""
        digits = [len(values[each].as_tuple().digits) for each in (row, *others)]
        return bool(words_for(row, others)) and (
            (len(row.filled) == 1 and all(len(each.filled) > 1 for each in others))
            or (row.has_formula and not others[-1].has_formula)
            or digits[0] > max(2, *digits[1:])
        )

    for prizes in filter(None, (rows[:-2], rows[:-1], rows[1:])):
        outside = (row for row in rows if row not in prizes)
        if all(words_for(row, prizes) & {*amounts.words(row.text.lower())} for row in outside):
            return [prizes]
    for prizes in (rows[:-2], rows[:-1]):
        if len(prizes) >= SIZES[0] and all(
            headings.is_called(row, headings.MEAN_WORDS) or may_be_total(row, prizes)
            for row in rows[len(prizes) :]
        ):
            return [prizes, rows]
    return [rows]


def _amount_columns(table: Table, header: Row, rows: list[Row]) -> list[list[int]]:
    """Return each set of columns that may hold the amounts."""
    used = filled_columns(rows) or [0]
    if table.split in _AMOUNT_COLUMN:
        return [[_AMOUNT_COLUMN[table.split]]]
    if len(rows) == 1 and len(used) >= SIZES[0]:
        first = rows[0][used[0]]
        return [used if has_digit(first) or money_in(first) else used[1:]]
    roles = {column: heading_role(header[column]) for column in used}
    named = [column for column in used if roles[column] is Role.AMOUNT and len(header.filled) > 1]
    free = named or [at for at in used if roles[at] not in (Subject.INDEX, Role.LABEL)] or used
    cells = {column: [row[column] for row in rows if row[column]] for column in free}
    counts = {column: _count_amounts(cells[column]) for column in free}
    best = max(free, key=counts.__getitem__)
    rivals = [
        column
        for column in free
        if 2 * counts[column] >= counts[best] > 0
        and any(looks_like_amount(row[column]) and looks_like_amount(row[best]) for row in rows)
    ]
    if len(rivals) < 2:
        return [[best]]
    # A column that only counts the rows is the least likely to hold the amounts.
    rest = [column for column in rivals if not counts_rows(cells[column])]
    if len(rest) == 1 and all(map(_has_currency, cells[rest[0]])):
        return [rest]
    if rest == rivals and _is_television_board([cells[column] for column in rivals]):
        return [rivals]
    return [*([column] for column in sorted(rivals, key=lambda at: at not in rest)), rivals]


def _has_currency(cell: str) -> bool:
    return bool((money := money_in(cell)) and money.currency and is_plain(money.currency))


def _count_amounts(cells: list[str]) -> int:
    """Count the cells that are amounts of one kind. Labels such as `2 pens` differ in theirs."""
    units = (money.currency for money in map(money_in, cells) if money)
    return max(Counter("" if is_plain(unit) else unit[:3] for unit in units).values(), default=0)


def _is_television_board(columns: list[list[str]]) -> bool:
    """Tell whether the columns make one ladder together, so that every cell is a prize."""
    down = [cell for column in columns for cell in column]
    if all(map(_has_currency, down)):
        across = [cell for row in zip(*columns, strict=False) for cell in row]
        return is_ladder(down) or is_ladder(across)
    # The second column may be the first at a rate, as denars beside euros are.
    pairs = zip(map(money_in, columns[0]), map(money_in, columns[1]), strict=False)
    rates = [two.amount / one.amount for one, two in pairs if one and two and one.amount]
    return is_ladder(down) and not (rates and 10 * max(rates) < 11 * min(rates))


def _roles(
    header: Row, rows: list[Row], chosen: list[int], choices: list[list[int]]
) -> dict[int, Role]:
    roles, texts = dict.fromkeys(chosen, Role.AMOUNT), []
    for column in sorted({*filled_columns(rows)}.difference(*choices)):
        named, cells = heading_role(header[column]), [row[column] for row in rows]
        if named is Role.CURRENCY or all(map(amounts.is_currency, cells)):
            roles[column] = Role.CURRENCY
        elif named is not Subject.INDEX and not counts_rows(cells):
            texts.append((named is not Role.LABEL, named is not Subject.PRIZE, column))
    return roles | {column: Role.LABEL for *_, column in sorted(texts)[: len(chosen)]}
