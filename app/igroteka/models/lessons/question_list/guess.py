"""Guesses which table holds the questions, and what each of its columns is."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from igroteka.models.lessons.lesson import MOST_STEPS
from igroteka.models.lessons.question_list import headings, written_test
from igroteka.models.lessons.question_list.headings import Role
from igroteka.models.lessons.question_list.letters import LETTER
from igroteka.models.lessons.question_list.questions import NUMBER, Doubt, Found, questions_in
from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import (
    Layout,
    LayoutGuess,
    Row,
    Split,
    Table,
    filled_columns,
    has_digit,
)

_ROW_NUMBER = re.compile(r"\d{1,4}[.)]?")
_KAHOOT_TIMES = {"5", "10", "20", "30", "60", "90", "120", "240"}
_SAMPLE = 40
"""Layouts are compared by this many rows, so that a long list is refused quickly."""


def guess(tables: Sequence[Table]) -> LayoutGuess:
    """Rank tables that were read `as_written`. Raise `Unreadable` if the best is past a limit."""
    ranked = sorted(map(_ranked, tables), key=lambda each: each[0], reverse=True)
    best, *others = (layout for _, layout in ranked)
    if best.table.problem:
        raise best.table.problem
    if len(questions_in(best).steps) > MOST_STEPS:
        raise Unreadable(Cause.TOO_MANY)
    sheets = [each for each in others if each.table.sheet and _count(each)]
    return LayoutGuess([best, *sheets], [each for each in others if each not in sheets])


def usable(layout: Layout) -> Found:
    """Return the layout's questions, or raise `Unreadable` if there are none or too many."""
    if layout.table.problem:
        raise layout.table.problem
    found = questions_in(layout)
    if not 0 < len(found.steps) <= MOST_STEPS:
        raise Unreadable(Cause.TOO_MANY if found.steps else Cause.NO_QUESTIONS)
    return found


def is_sure(layout: Layout) -> bool:
    """Tell whether there is no doubt, and only headings and row numbers are left out."""
    first = min(layout.roles, default=0)
    unused = set(filled_columns(layout.rows)) - layout.roles.keys()
    return (
        bool(layout.rows)
        and not (layout.is_doubtful or questions_in(layout).faults)
        and all(at < first and _counts(layout.rows, at) for at in unused)
        and layout.left_out in ([], [headings.heading_row(layout.table)])
    )


def _ranked(table: Table) -> tuple[tuple[int, int], Layout]:
    """Return the table's best layout, after a rank that is higher the plainer its form is."""
    if table.split is Split.NOWHERE or len(filled_columns(table.rows)) < 2:
        layout = written_test.layout(table)
        answer = layout.columns(Role.ANSWER)[0]
        is_test = any(row[answer] or len(row.filled) > 2 for row in layout.rows)
        return (2 * is_test, _count(layout)), layout
    # Kahoot's workbook has its empty rows numbered.
    rows = (row for row in table.rows if not _ROW_NUMBER.fullmatch(row.text))
    table = replace(table, rows=tuple(rows))
    if heading := headings.heading_row(table):
        layout = _headed(table, heading)
        return (4, _count(layout)), layout
    layout = _unheaded(table)
    # A word processor puts tabs into a test too, but not two into every line.
    is_grid = table.split is Split.TAB and all(len(row.filled) > 2 for row in table.rows)
    is_grid = is_grid and len({len(row.cells) for row in table.rows}) == 1
    count = _count(layout)
    return (3 if is_grid and count else int(table.split is Split.TAB and count > 0), count), layout


def _count(layout: Layout) -> int:
    return len(_sampled(layout).steps)


def _sampled(layout: Layout) -> Found:
    return questions_in(layout.table.layout(layout.roles, layout.rows[:_SAMPLE]))


def _headed(table: Table, heading: Row) -> Layout:
    roles = {at: role for at in heading.filled if (role := headings.role(heading[at]))}
    rows = [r for r in table.visible_rows if r.number > heading.number and r.cells != heading.cells]
    for at, role in list(roles.items()):
        if role is Role.ANSWER and heading.cells.count(heading[at]) > 1:
            roles[at] = Role.CHOICE
        elif role is Role.QUESTION and list(roles.values()).count(role) > 1 and _counts(rows, at):
            del roles[at]
    return table.layout(roles, rows)


def _unheaded(table: Table) -> Layout:
    rows = table.visible_rows
    full = [row for row in rows if len(row.filled) > 1]
    columns = filled_columns(full)
    if columns and _counts(full, columns[0]):
        del columns[0]
    if len(columns) < 2:
        return table.layout(dict.fromkeys(columns, Role.QUESTION), rows)
    question, *rest = columns
    asked = {question: Role.QUESTION}
    keyed = (table.layout(asked | roles, rows) for roles in _with_answer_column(full, rest))
    layout = max(keyed, key=_matches, default=None)
    if not (layout and 2 * _matches(layout) > min(_SAMPLE, sum(len(r.filled) > 3 for r in full))):
        is_pairs = median_low(row.filled[-1] for row in full) <= rest[0]
        roles = {rest[0]: Role.ANSWER} if is_pairs else dict.fromkeys(rest, Role.CHOICE)
        layout = table.layout(asked | roles, rows)
    # Short words in the first row may be headings, and a comma may be a sentence's own.
    first = full[0][question]
    may_be_heading = len(first.split()) < 3 and first[-1:].isalpha() and not has_digit(first)
    answers = [row[at] for row in full for at in layout.columns(Role.ANSWER)]
    is_by_number = Role.CHOICE in layout.roles.values() and all(map(str.isdigit, answers))
    is_doubtful = may_be_heading or table.split is Split.COMMA or bool(answers and is_by_number)
    return replace(layout, is_doubtful=is_doubtful)


def _with_answer_column(rows: list[Row], columns: list[int]) -> list[dict[int, Role]]:
    """Return the roles for each column that may name the right one of the choices beside it."""
    found = []
    for index, answer in enumerate(columns[:9]):
        choices = columns[:index] or columns[1:]
        roles = {answer: Role.ANSWER}
        if len(choices) < 2:
            continue
        has_words = any(row[at] and not NUMBER.fullmatch(row[at]) for row in rows for at in choices)
        if has_words and index > 2 and all(row[choices[-1]] in _KAHOOT_TIMES for row in rows):
            roles[choices.pop()] = Role.SECONDS
        # Among numbers a number may be one more choice, and so may a letter among letters.
        are_numbers = not has_words and all(row[answer].isdigit() for row in rows)
        are_letters = all(any(re.fullmatch(LETTER, row[at]) for at in choices) for row in rows)
        is_repeated = all(row[answer] in [row[at] for at in choices] for row in rows)
        if is_repeated or not (are_numbers or are_letters):
            found.append(roles | dict.fromkeys(choices, Role.CHOICE))
    return found


def _matches(layout: Layout) -> int:
    """Count the rows whose answer names a choice, even if it is not clear which."""
    found = _sampled(layout)
    sound = sum(bool(step.own and step.own.choices) for step in found.steps)
    return sound + list(found.faults.values()).count(Doubt.TEXT_OR_PLACE)


def _counts(rows: Sequence[Row], column: int) -> bool:
    """Tell whether the column only numbers the rows."""
    return all(_ROW_NUMBER.fullmatch(row[column]) for row in rows if row[column])
