"""Explain a count with a row of slots and the school's formula, and list what was counted."""

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.arrangements import Arrangement, Arrangements, Group, TakenThing, Way
from igroteka.models.lab.problems.counting import Asked, Counting
from igroteka.views.classroom.lab.explanations.cells import draw_cell, draw_tag
from igroteka.views.classroom.lab.explanations.working_cards import (
    WorkingCard,
    WorkingCards,
    comes_to,
)
from igroteka.views.classroom.lab.explanations.writing import joined
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.formula import EQUALS, MINUS, TIMES, Formula, Indexed, Stacked, Term
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.wording.text import number, one_line_each, tr

_MOST_SLOTS, _MOST_FACTORS, _MOST_NAMED = 8, 6, 10
_LONG_COUNT = 10**24
"""From this count on, the result needs lines of its own."""
_GROUPS_IN_A_LINE = 16
_MOST_LISTED, _BEGINNING = 120, 40
_LIST_WIDTH, _LIST_ROWS = 900, 12


def pick_name(arrangements: Arrangements, pick: TakenThing) -> str:
    """Name a thing by its number, after its group's letter if there are several groups."""
    are_digits = arrangements.way.is_a_code and arrangements.groups[pick.group].size == 10
    return group_letter(arrangements, pick.group) + str(pick.thing + (not are_digits))


def group_letter(arrangements: Arrangements, index: int) -> str:
    return string.ascii_uppercase[index] if len(arrangements.groups) > 1 else ""


def group_name(arrangements: Arrangements, index: int, labels: Sequence[str]) -> str:
    return ": ".join(filter(None, (group_letter(arrangements, index), labels[index])))


def groups_key(arrangements: Arrangements, labels: Sequence[str]) -> str:
    """Say what each group's letter stands for."""
    short = one_line_each(labels, 60 // len(labels) - 3)
    return " · ".join(
        group_name(arrangements, at, short) for at in range(len(labels)) if labels[at]
    )


def arrangement_name(arrangements: Arrangements, arrangement: Arrangement) -> str:
    names = [pick_name(arrangements, pick) for pick in arrangement]
    if len(names) > _MOST_NAMED:
        names = [*names[:3], "…", *names[-6:]]
    is_short = len(pick_name(arrangements, TakenThing(0, arrangements.groups[0].size - 1))) == 1
    if arrangements.way is Way.COMMITTEE and len(arrangements.groups) == 1:
        return ", ".join(names)
    return ("" if is_short and arrangements.way.is_a_code else " ").join(names)


def _abridged(values: Sequence[int], most: int) -> list[str]:
    texts = [*map(str, values)]
    return texts if len(texts) <= most else [*texts[: max(1, most - 2)], "…", texts[-1]]


def _product(values: Sequence[int]) -> str:
    return f" {TIMES} ".join(_abridged(values, _MOST_FACTORS)) or "1"


def _sign(way: Way, size: str, taken: str) -> Term:
    """Return the sign of combinations, variations or permutations, as the schools write it."""
    if way is Way.CHOICES:
        return size
    if way is Way.COMMITTEE:
        return Indexed("C", taken, size)
    if way is Way.CODE:
        return Indexed("V\N{COMBINING MACRON}", taken, size)
    return Indexed("P", "", size) if size == taken else Indexed("V", taken, size)


def signs(arrangements: Arrangements) -> Formula:
    way = arrangements.way
    return joined([_sign(way, str(g.size), str(g.taken)) for g in arrangements.groups], TIMES)


def _worked(arrangements: Arrangements, group: Group) -> Term:
    if arrangements.way is Way.CODE:
        return Indexed(str(group.size), str(group.taken))
    product = _product(arrangements.slots(group))
    if arrangements.orders(group) == 1:
        return product
    return Stacked(product, _product(range(group.taken, 0, -1)))


def count_forms(arrangements: Arrangements) -> list[Formula]:
    """Return the ways to write the count with its numbers put in, from the fullest."""
    groups, named, result = arrangements.groups, signs(arrangements), number(arrangements.count)
    worked = joined([_worked(arrangements, group) for group in groups], TIMES)
    counts = joined([number(arrangements.count_of(group)) for group in groups], TIMES)
    chains = ((named, worked, counts), (named, counts), (named,), ())
    forms: list[Formula] = []
    for chain in chains:
        links = dict.fromkeys(map(tuple, (*chain, [result])))
        forms.append([part for link in links for part in (EQUALS, *link)][1:])
    return forms


def _rule(arrangements: Arrangements) -> WorkingCard:
    way, groups = arrangements.way, arrangements.groups
    rest = f"(n {MINUS} k)!"
    rule: Term
    if way is Way.CHOICES:
        sizes = [Indexed("n", "", str(index + 1)) for index in range(len(groups))]
        return WorkingCard(
            tr("The product rule: each choice goes with every other"), [joined(sizes, TIMES)]
        )
    if way is Way.COMMITTEE:
        words = tr("Combinations: the order does not matter, so divide by the k! orders")
        rule = Stacked("n!", f"k! {TIMES} {rest}")
    elif way is Way.CODE:
        words = tr("Variations with repetition: every place has all the choices")
        rule = Indexed("n", "k")
    elif all(group.size == group.taken for group in groups):
        words = tr("Permutations: each place has one choice fewer")
        return WorkingCard(words, [[_sign(way, "n", "n"), EQUALS, "n!"]])
    else:
        words = tr("Variations without repetition: each place has one choice fewer")
        rule = Stacked("n!", rest)
    return WorkingCard(words, [[_sign(way, "n", "k"), EQUALS, rule]])


@dataclass(frozen=True)
class SlotsExhibit:
    """Each slot shows its number of choices. A committee's slots stand over their orders."""

    arrangements: Arrangements
    labels: tuple[str, ...] = ("",)
    aside: tuple[str, tuple[str, ...]] | None = None
    """This heading and these few arrangements stand beside the slots."""

    def sentences(self) -> Sequence[str]:
        aside = [f"{self.aside[0]}: {'; '.join(self.aside[1])}"] if self.aside else []
        return [*aside, *WorkingCards((_rule(self.arrangements), self._result())).sentences()]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        rect = paint.at_most(rect, 1200, 600)
        slots, rule, result = paint.rows(rect, 19, 14, 13, gap=10)
        if self.aside:
            slots, aside = paint.columns(slots, 1, 1, gap=30)
            heading, tiles = paint.rows(aside, 32, None, gap=3)
            paint.write(painter, heading, self.aside[0], inks.muted, 26)
            _draw_names(painter, tiles, [(name, False) for name in self.aside[1]], inks)
        self._draw_slots(painter, slots, inks)
        _rule(self.arrangements).draw(painter, rule, inks)
        if self.arrangements.count < _LONG_COUNT:
            self._result().draw(painter, result, inks, lit=True)
            return
        draw_card(painter, result, inks, lit=True)
        lines = _digit_lines(self.arrangements.count)
        for line, box in zip(
            lines, paint.grid(paint.grown(result, -12, -4), 1, len(lines)), strict=True
        ):
            paint.write(painter, box, line, inks.on_lit, self._digit_size(box, lines), bold=True)

    @staticmethod
    def _digit_size(box: QRectF, lines: Sequence[str]) -> int:
        return min(formula.size_in(box, [line], 44, bold=True) for line in lines)

    def _result(self) -> WorkingCard:
        return WorkingCard("", count_forms(self.arrangements))

    def _draw_slots(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        arrangements = self.arrangements
        groups = [(at, group) for at, group in enumerate(arrangements.groups) if group.taken]
        is_crowded = sum(group.taken for _, group in groups) > _MOST_SLOTS
        most = max(3, _MOST_SLOTS // len(groups)) if is_crowded else _MOST_SLOTS
        rows = [_abridged(arrangements.slots(group), most) for _, group in groups]
        count = sum(map(len, rows))
        is_divided = any(arrangements.orders(group) > 1 for _, group in groups)
        widest = 200 if len(groups) > 1 and count <= 4 else 140
        width, rect = rect.width(), paint.at_most(rect, widest * count, 210 if is_divided else 160)
        places = paint.columns(rect, *map(len, rows))
        names = tuple(group_name(arrangements, at, self.labels) for at, _ in groups)
        for (_, group), name, row, place in zip(groups, names, rows, places, strict=True):
            title, line, under = paint.rows(place, 32, None, 54 * is_divided, gap=3)
            if len(groups) == 1:
                words = tr("Choices for each place")
                paint.write(painter, paint.around(title.center(), width, 32), words, inks.muted, 26)
            else:
                paint.write(painter, paint.grown(title, -4, 0), name, inks.muted, 26, among=names)
            for text, cell in zip(row, paint.grid(line, len(row), 1), strict=True):
                box = paint.at_most(paint.grown(cell, -cell.width() / 8, 0), 110)
                if text.isdigit():
                    draw_tag(painter, box, text, inks, 52)
                else:
                    paint.write(painter, box, text, inks.text, 40)
                if cell.left() > rect.left() + 1:
                    dot = cell.center()
                    dot.setX(cell.left())
                    paint.disc(painter, dot, 4, inks.text)
            if arrangements.orders(group) > 1:
                bar = paint.grown(under, -10, 0).translated(0, 5)
                paint.line(painter, bar.topLeft(), bar.topRight(), paint.pen(inks.text, 3))
                paint.write(
                    painter, bar.adjusted(0, 4, 0, -4), f"{group.taken}!", inks.text, 40, bold=True
                )


def _digit_lines(count: int) -> list[str]:
    """Break a long number into even lines, between its groups of three digits."""
    mark = QLocale().groupSeparator()
    groups = number(count).split(mark)
    per_line = math.ceil(len(groups) / math.ceil(len(groups) / _GROUPS_IN_A_LINE))
    lines = [mark.join(groups[at : at + per_line]) for at in range(0, len(groups), per_line)]
    return [*(line + mark for line in lines[:-1]), lines[-1]]


@dataclass(frozen=True)
class ListExhibit:
    """This lists all the arrangements if they are legible, or else the first of them."""

    problem: Counting
    labels: tuple[str, ...]

    def sentences(self) -> Sequence[str]:
        listed = self._listed()
        return [self._key(), "; ".join(name for name, _ in listed), self._rest(len(listed))]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        listed = self._listed()
        key, room, rest = paint.rows(rect, 32, None, 44, gap=4)
        paint.write(painter, key, self._key(), inks.muted, 26)
        paint.write(painter, rest, self._rest(len(listed)), inks.accent, 36, bold=True)
        own = self.problem.arrangements
        # A row for each start shows the product rule.
        across = own.count_of(own.groups[-1]) if len(own.groups) > 1 else 0
        _draw_names(painter, room, listed, inks, min(across, len(listed)))

    def _listed(self) -> list[tuple[str, bool]]:
        own = self.problem.arrangements
        # The list of a mix holds only favourable committees, so none of them stands out.
        lights = self.problem.asked is not Asked.MIX
        longest = lettering.width(arrangement_name(own, own.at(own.count - 1))) + 0.6
        across = max(1, int(_LIST_WIDTH / (longest * SMALLEST_TEXT)))
        is_whole = own.count <= min(_MOST_LISTED, across * _LIST_ROWS)
        shown = map(own.at, range(own.count if is_whole else min(_BEGINNING, across * 6)))
        return [(arrangement_name(own, each), lights and self.problem.fits(each)) for each in shown]

    def _key(self) -> str:
        own = self.problem.arrangements
        if len(own.groups) > 1:
            return groups_key(own, self.labels)
        first, last = (pick_name(own, TakenThing(0, at)) for at in (0, own.groups[0].size - 1))
        words = tr("Numbered from {first} to {last}").format(first=first, last=last)
        return f"{words} ({self.labels[0]})" if self.labels[0] else words

    def _rest(self, shown: int) -> str:
        count = self.problem.arrangements.count
        if shown == count:
            return tr("In all: {count}").format(count=number(count))
        return tr("… and {count} more").format(count=_brief(count - shown))


def _draw_names(
    painter: QPainter, room: QRectF, listed: Sequence[tuple[str, bool]], inks: Inks, across: int = 0
) -> None:
    """Draw each name in a plain or a lit cell, with `across` in a row if that is legible."""
    length = max(lettering.width(name) for name, _ in listed) + 0.6

    def size(across: int) -> int:
        by_height = room.height() / math.ceil(len(listed) / across) / 1.3
        return int(min(44, room.width() / across / length, by_height))

    if not across or size(across) < SMALLEST_TEXT:
        # Among sizes that are as large, prefer full rows.
        across = max(range(1, len(listed) + 1), key=lambda n: (size(n), not len(listed) % n, n))
    down, pixels = math.ceil(len(listed) / across), size(across)
    used = paint.at_most(room, across * (length + 1) * pixels, down * 2 * pixels)
    for (name, fits), cell in zip(listed, paint.grid(used, across, down), strict=False):
        ink = draw_cell(painter, paint.grown(cell, -2), inks, is_hit=fits, counts=True)
        paint.write(painter, cell, name, ink, pixels)


def _brief(count: int) -> str:
    """Write a count exactly, or if it is very long to three digits, after "≈"."""
    if count < _LONG_COUNT:
        return number(count)
    power = len(str(count + count // 2000)) - 1
    return formula.spoken(
        [formula.NEARLY, number(count / 10**power, 2), TIMES, Indexed("10", str(power))]
    )


def chance_steps(problem: Counting) -> WorkingCards:
    """Return the count of the favourable arrangements, that of all, and their quotient."""
    possible, favourable = problem.possible, problem.favourable
    first, *others = problem.pools
    if problem.asked is Asked.ONE or not favourable:
        counted: list[Formula] = [[number(favourable)]]
    elif problem.asked is Asked.FIRST:
        # Once the first thing is placed, the rest is the same problem with one place fewer.
        rest = Group(first.size - (problem.way is not Way.CODE), first.taken - 1)
        groups = (rest, *others) if rest.taken else tuple(others)
        counted = _forms(Arrangements(problem.way, groups))
    else:
        counted = _forms(
            problem.arrangements if problem.asked is Asked.MIX else problem.without_repeats
        )
    chance = Fraction(favourable, possible.count)
    results = comes_to(chance, possible.count if possible.count < 10**12 else 0)
    return WorkingCards(
        (
            WorkingCard(tr("Favourable outcomes"), counted),
            WorkingCard(tr("All outcomes, equally likely"), _forms(possible)),
            WorkingCard("", [["P", *each] for each in results]),
        )
    )


def chance_calculation(problem: Counting) -> str:
    """Return the working of the chance as a line for a key."""
    favourable, possible, result = chance_steps(problem).sentences()
    return f"{favourable}. {possible}. {result}"


def _forms(arrangements: Arrangements) -> list[Formula]:
    if arrangements.count < _LONG_COUNT:
        return count_forms(arrangements) if arrangements.groups else [["1"]]
    return [[*signs(arrangements), _brief(arrangements.count)], [_brief(arrangements.count)]]
