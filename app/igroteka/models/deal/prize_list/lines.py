"""Cuts lines that have no delimiter, such as `Gold 10,000` or `1 5 10 50`, into cells."""

import re
from dataclasses import replace
from itertools import pairwise, product

from igroteka.models.deal.board import SIZES
from igroteka.models.deal.prize_list import headings
from igroteka.models.tables import amounts
from igroteka.models.tables.amounts import is_currency, is_plain_money, money_in
from igroteka.models.tables.table import MOST_COLUMNS, Row, Split, Table, has_digit

# A dash is a minus when it touches the amount, and so parts only if it stands alone.
_GAP = re.compile(r" [-–—=→|] |[,;]? ?(?:\.{3,}|…+) ?| ?(?<!\d)[:=] ?| ?[:,;] | ")
# The longest amount is written like US$ 999 999 999 999.
_MOST_WORDS = 7
_LONGEST_LINE = 1000


def side_by_side(table: Table) -> list[Table]:
    """Return the ways to cut the lines into several amounts each, if most of them hold several."""
    titles, rows = _titles_and_lines(table)
    if len(rows) == 1:
        title, _, line = rows[0].text.rpartition(": ")
        titles += [Row(0, (title,))] if title else []
        ways = [way[:MOST_COLUMNS] for way in _single_line(line) if len(way) >= SIZES[0]]
        cut = [[replace(rows[0], cells=tuple(way))] for way in ways]
    else:
        rows = [replace(row, cells=tuple(_words(row.text, joins_groups=True))) for row in rows]
        several = sum(len(row.cells) > 1 and all(map(is_plain_money, row.cells)) for row in rows)
        cut = [rows] if 2 * several > len(rows) else []
    table = replace(table, split=Split.BETWEEN_AMOUNTS)
    return [replace(table, rows=(*titles, *each), joins_groups=each is cut[-1]) for each in cut]


def labelled(table: Table) -> list[Table]:
    """Return the ways to cut most of the lines into a label and an amount."""
    tables: dict[tuple[Row, ...], Table] = {}
    for split, joins in product((Split.BEFORE_AMOUNT, Split.AFTER_AMOUNT), (True, False)):
        titles, rows = _titles_and_lines(table, split)
        pairs = [_pair(row.text, split, joins_groups=joins) for row in rows]
        found = list(filter(None, pairs))
        if sum(bool(label) for _, label in found) < 2 or 2 * len(found) < len(rows):
            continue
        if pairs[0] and [pair for pair in found if not is_plain_money(pair[0])] == pairs[:1]:
            # The first line is a title such as "Top 5 prizes".
            titles, rows, pairs = [*titles, rows[0]], rows[1:], pairs[1:]
        if tables and split is Split.AFTER_AMOUNT and headings.counts_rows([a for a, _ in found]):
            # The numbers at the start only count the lines, as in "1 Pen 50".
            continue
        order = -1 if split is Split.BEFORE_AMOUNT else 1
        cut = titles + [
            replace(row, cells=(pair or _faulty_pair(row.text))[::order])
            for row, pair in zip(rows, pairs, strict=True)
        ]
        tables.setdefault(tuple(cut), Table(tuple(cut), table.sheet, split, joins, table.problem))
    return list(tables.values())


def _titles_and_lines(table: Table, split: Split | None = None) -> tuple[list[Row], list[Row]]:
    """Return the titles and the lines below them, or nothing unless each row has one cell."""
    rows = list(table.rows)
    if any(len(row.filled) > 1 or len(row.text) > _LONGEST_LINE for row in rows):
        return [], []
    for start, row in enumerate(rows[: headings.MOST_HEADINGS + 1]):
        ends_in_amount = split and _pair(row.text, split, joins_groups=True)
        is_dated = headings.is_only_date_or_class if ends_in_amount else headings.is_date_or_class
        if has_digit(row.text) and not is_dated(row.text):
            return rows[:start], rows[start:]
    return [], []


def _pair(line: str, split: Split, *, joins_groups: bool) -> tuple[str, str] | None:
    """Return the amount and the label, if the line has an amount at that end."""
    gaps = [gap.span() for gap in _GAP.finditer(line)]
    if split is Split.BEFORE_AMOUNT:
        cuts = [(line[end:], line[:start]) for start, end in reversed(gaps)]
    else:
        cuts = [(line[:start], line[end:]) for start, end in gaps]
    for amount, label in reversed([*cuts, (line, "")][:_MOST_WORDS]):
        # "5 points" can end a line, but at its start any word after the number is the label.
        has_unit = split is Split.BEFORE_AMOUNT and amount[:1].isdigit() and label
        is_amount = money_in(amount) if has_unit else is_plain_money(amount)
        if is_amount and (joins_groups or not re.search(r"\d \d", amount)):
            word, _, rest = label.partition(" ")
            # The scale belongs to the amount in "5 million Car", but not in "5 Grand prize".
            is_scale = amounts.is_scale(word.rstrip(".")) and not (rest and word.lower() == "grand")
            if split is Split.AFTER_AMOUNT and is_scale:
                return f"{amount} {word}", rest
            return (line, "") if label in ("-", "−", "–", "—") else (amount, label)
    return None


def _faulty_pair(line: str) -> tuple[str, str]:
    """Return as the amount whatever is wrong with the line, so that a refusal can quote it."""
    numbers = list(filter(has_digit, line.split()))
    wrong = next((word for word in numbers if not money_in(word)), line if numbers else "")
    return wrong, amounts.tidy(line.replace(wrong, "", 1))


def _single_line(line: str) -> list[list[str]]:
    """Return the ways to cut a line into amounts: with groups of digits apart, then joined."""
    line = line if is_currency(line.rpartition(" ")[2]) else line.rstrip(".")
    if ", " in line:
        return [re.split(r",? (?:and|и|dhe) |, ", line)]
    if " " in line:
        apart, joined = (_words(line, joins_groups=joins) for joins in (False, True))
    else:
        apart, joined = line.split(","), re.split(r",(?!\d{3}(?!\d))", line)
    if any(map(amounts.is_tail, apart)):
        return [joined]
    # Whoever writes 1000 does not also group digits, and 20 50 100 does not end in 50100.
    return [apart] if re.search(r"\d{4}", line) or amounts.is_ladder(apart) else [apart, joined]


def _words(line: str, *, joins_groups: bool) -> list[str]:
    """Cut the line at its spaces, but keep each currency with its amount."""
    words = line.split()
    sign_leads = bool(words) and is_currency(words[0])
    parts = words[:1]
    for before, word in pairwise(words):
        is_group = re.search(r"(?<![\d.,])\d{1,3}$", before) and re.match(r"\d{3}(?!\d)", word)
        if (joins_groups and is_group) or is_currency(before if sign_leads else word):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    return parts
