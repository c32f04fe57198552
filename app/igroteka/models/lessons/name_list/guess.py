"""Guesses which rows and columns of a table hold a class, and reads the names from a layout."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum

from igroteka.models.lessons.name_list import headings
from igroteka.models.lessons.name_list.headings import Role
from igroteka.models.lessons.name_list.names import bare, is_numbered
from igroteka.models.lessons.school_class import MOST_PUPILS
from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import (
    NO_RESULT,
    Layout,
    LayoutGuess,
    Row,
    Split,
    Table,
    filled_columns,
)

_LAST_HEADER_ROW = 12


def names_in(layout: Layout) -> list[str]:
    """Return the names, each with the first name first, or raise `Unreadable`."""
    if layout.table.problem:
        raise layout.table.problem
    for row in layout.rows:
        if any(row[column] == NO_RESULT for column in layout.roles):
            raise row.refusal(Cause.NO_RESULT)
    rows = [_names(row, _lists(layout.roles)) for row in layout.rows]
    # Names with commas between them run on from line to line. Other lists run down their columns.
    lists = rows if layout.table.split is Split.COMMA else zip(*rows, strict=True)
    if names := [name for each in lists for name in each if name]:
        return names
    raise Unreadable(Cause.NO_NAMES)


def guess(tables: Sequence[Table]) -> LayoutGuess:
    layouts = list(map(_layout, tables))
    if tables[-1].split is Split.NOWHERE:
        # A comma is also part of "Surname, Name", so any other delimiter of most lines goes first.
        counts = [sum(len(row.cells) > 1 for row in table.rows) for table in tables]
        best = next(at for at, count in enumerate(counts) if 2 * count >= max(counts))
        return LayoutGuess([layouts[best]], layouts)
    likely = [layout for layout in layouts if layout.taken and layout.roles]
    likely.sort(key=lambda layout: not _header(layout.table.visible_rows))
    return LayoutGuess(likely or layouts[:1], layouts)


def _layout(table: Table) -> Layout:
    rows = table.visible_rows
    if header := _header(rows):
        rows = [row for row in rows if row.number > header.number]
        roles = _roles_by_heading(header, rows)
    else:
        rows = _without_titles(rows)
        roles = _roles_by_content(rows, table.split)
    lists = _lists(roles)
    names = {row: _names(row, lists) for row in rows}
    pupils = {row for row in rows if any(map(_is_name, names[row]))}
    rows = [row for row in _above_footer(rows, pupils) if row in pupils]
    if header and lists:
        # A gradebook has rows of dates and points between its header and the first full name.
        full = [row for row in rows if _has_number(row) or all(row[at] for at in lists[0])]
        rows = rows[rows.index(full[0]) :] if 2 * len(full) > len(rows) else rows
    # A log of attendance repeats most names. A few equal names are namesakes, and stay.
    counts = Counter(names[row] for row in rows)
    if _most(counts[names[row]] > 1 and len(row.filled) > len(roles) for row in rows):
        rows = list({names[row]: row for row in reversed(rows)}.values())
    # Names beside the pupils may be their parents', and so may the second of three columns.
    has_third = not header and len(roles) > len(lists) and len(_name_columns(rows)) > 2
    is_doubtful = has_third or (len(lists) > 1 and len(rows) > 1)
    return Layout(table, roles, frozenset(row.number for row in rows), is_doubtful)


def _above_footer(rows: list[Row], pupils: set[Row]) -> list[Row]:
    """Cut a numbered list at its footer, below which a name is a teacher's signature."""
    numbered = [at for at, row in enumerate(rows) if row in pupils and _has_number(row)]
    if len(numbered) <= max(2, len(pupils) / 2):
        return rows
    below = range(numbered[-1], len(rows))
    return rows[: next((at for at in below if rows[at] not in pupils), None)]


def _header(rows: list[Row]) -> Row | None:
    """Return the row that heads the names. A pupil called Emri, or a "student", heads nothing."""
    scores = {}
    for index, row in enumerate(rows[:_LAST_HEADER_ROW]):
        roles = _roles_by_heading(row, rows[index + 1 : index + 1 + MOST_PUPILS])
        is_below_names = any(
            len(above.filled) >= len(row.filled) and not any(map(headings.is_label, above.cells))
            for above in rows[:index]
        )
        is_pupil = _is_name(" ".join(row.cells)) and _most(map(_is_name, _cells(rows, 1)))
        if roles and len(row.filled) > 1 and (len(roles) > 1 or not (is_below_names or is_pupil)):
            scores[row] = len(row.filled)
    return max(scores, key=scores.__getitem__, default=None)


def _roles_by_heading(header: Row, rows: list[Row]) -> dict[int, Role]:
    def has_names(column: int) -> bool:
        return _most(_is_name(cell) and cell != header[column] for cell in _cells(rows, column))

    headed = {column: headings.role(header[column]) for column in header.filled}
    named = {column: role for column, role in headed.items() if role and has_names(column)}
    first = {role: header[column] for column, role in reversed(named.items())}
    wanted = [Role.WHOLE] if Role.WHOLE in first and len(first) < 3 else [Role.FIRST, Role.LAST]
    # A heading stands twice where two lists are side by side.
    roles = {at: role for at, role in named.items() if role in wanted and header[at] == first[role]}
    for column in list(roles) if len(first) == 1 else ():
        # One heading may be merged over the first names and the surnames.
        if not header[column + 1] and has_names(column + 1):
            step = -1 if headings.starts_with_surname(header[column]) else 1
            roles.update(zip((column, column + 1), (Role.FIRST, Role.LAST)[::step], strict=True))
        elif roles[column] is Role.FIRST:
            roles[column] = Role.WHOLE
    return roles


def _name_columns(rows: list[Row]) -> list[int]:
    cells = {column: _cells(rows, column) for column in filled_columns(rows)}
    worded = [column for column in cells if _most(map(_has_letters, cells[column]))]
    return [column for column in worded if not _is_category(cells[column])] or worded


def _roles_by_content(rows: list[Row], split: Split | None) -> dict[int, Role]:
    columns = _name_columns(rows)
    are_full = [_most(" " in cell for cell in _cells(rows, column)) for column in columns[:2]]
    are_all_names = columns == filled_columns(rows)
    if len(rows) == 1:
        is_run_on = len(columns) > 2 or (are_all_names and split in (Split.COMMA, Split.SEMICOLON))
    else:
        is_run_on = len(columns) > 3 and are_all_names and split is Split.COMMA
    if len(columns) < 2 or all(are_full) or is_run_on:
        return dict.fromkeys(columns, Role.WHOLE)
    if are_full[0] and len(rows) > 1:
        return {columns[0]: Role.WHOLE}
    return {columns[0]: Role.FIRST, columns[1]: Role.LAST}


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drop titles and footers, and the rows without a number around a numbered list."""
    worded = {row: list(filter(_has_letters, map(bare, row.cells))) for row in rows}
    # Two cells are judged together, because Emri is a heading but Emri Saliu is a pupil.
    rows = [row for row in rows if any(_is_name(" ".join(worded[row][:n])) for n in (1, 2))]
    rows = [row for row in rows if not worded[row][0].endswith(":")]
    numbered = [at for at, row in enumerate(rows) if _has_number(row)]
    return rows[numbered[0] : numbered[-1] + 1] if len(numbered) > max(2, len(rows) / 2) else rows


def _has_number(row: Row) -> bool:
    return row.had_marker or is_numbered(row[row.filled[0]])


def _lists(roles: Mapping[int, Enum]) -> list[list[int]]:
    """Group the columns that make one name together. Several lists may stand side by side."""
    groups: list[dict[Enum, int]] = []
    for column, role in sorted(roles.items()):
        if not groups or role in groups[-1] or Role.WHOLE in (role, *groups[-1]):
            groups.append({})
        groups[-1][role] = column
    return [[group[role] for role in Role if role in group] for group in groups]


def _names(row: Row, lists: list[list[int]]) -> tuple[str, ...]:
    return tuple(" ".join(filter(_has_letters, (bare(row[at]) for at in each))) for each in lists)


def _is_category(cells: Sequence[str]) -> bool:
    """Tell whether a column holds such things as the sex or the class, and not names."""
    is_repetitive = len(cells) > 8 and len(set(cells)) <= 3
    return is_repetitive or _most(len(cell) < 2 or not _is_name(cell) for cell in cells)


def _cells(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if row[column] and (cell := bare(row[column]))]


def _most(tests: Iterable[bool]) -> bool:
    counts = Counter(tests)
    return counts[True] > counts[False]


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _is_name(text: str) -> bool:
    return _has_letters(text) and not headings.is_label(text)
