"""A problem of stages is explained by a tree of chances or of people, which can be reversed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab import chance_tree
from igroteka.models.lab.chance_tree import Node, Population, Tree
from igroteka.models.lab.problems.stages import Stages
from igroteka.models.lab.typed_chance import FINEST, Written
from igroteka.views.classroom.lab.chance_wording import as_typed
from igroteka.views.classroom.lab.explanations import branches, writing
from igroteka.views.classroom.lab.explanations.branches import LOWEST_ROW, Twig, Working
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import EQUALS, NEARLY, TIMES, Formula, Stacked
from igroteka.views.drawing.inks import PAPER, Inks
from igroteka.views.wording.text import as_percent, number, tr

_ALL_ROWS, _PRINTED_ROWS = 64, 9


class Shown(Enum):
    CHANCES = auto()
    PEOPLE = auto()
    TURNED = auto()


@dataclass(frozen=True)
class StagesTree:
    problem: Stages
    labels: tuple[tuple[str, ...], ...]
    """These are the labels of each stage, as the class reads them."""
    shown: Shown = Shown.CHANCES
    is_blank: bool = False
    """Only the givens are filled in. All else keeps its place."""
    counts_the_given: bool = False
    """The working ends at the number of people who meet the condition, and those are lit."""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        area, strip = paint.rows(rect, None, branches.STRIP, gap=branches.GAP)
        rows = int(area.height() / LOWEST_ROW)
        branches.fit(self._root(rows), area).draw(painter, inks)
        if not self.is_blank:
            branches.draw_working(painter, strip, self._working(rows), inks)

    def print(self, painter: QPainter, rect: QRectF) -> None:
        """Draw the tree alone, on paper."""
        branches.fit(self._root(_PRINTED_ROWS), rect).draw(painter, PAPER)

    def calculation(self) -> str:
        """Return the working under the printed tree as one line."""
        forms = (forms[0] for _, forms in self._working(_PRINTED_ROWS))
        return "; ".join(formula.spoken(form) for form in forms if form[1:])

    def sentences(self) -> Sequence[str]:
        def told(twig: Twig, before: str) -> Iterator[str]:
            people = "" if self.is_blank else twig.people
            line = f"{before}{twig.label} ({formula.spoken([twig.chance])}) {people}".strip()
            for child in twig.children:
                yield from told(child, f"{line}, ")
            if twig.results and self.is_blank:
                yield line
            elif twig.results:
                line = f"{line}: {formula.spoken(twig.results[0])}"
                line = tr("{leaf}, in the event").format(leaf=line) if twig.is_lit else line
                yield line if twig.counts else tr("{leaf}, fails the condition").format(leaf=line)

        root = self._root(_ALL_ROWS)
        leaves = [line for twig in root.children for line in told(twig, "")]
        working = [] if self.is_blank else self._working(_ALL_ROWS)
        said = (f"{words} {formula.spoken(forms[0])}" for words, forms in working)
        return [*filter(None, [root.people]), *leaves, *said]

    def _working(self, rows: int) -> Working:
        """Return the working under a tree that has at most so many leaves."""
        paths = list(chance_tree.paths(self._tree(rows)))
        lit = [self._product(path) for path in paths if path[-1].verdicts == {True}]
        kept = [self._product(path) for path in paths if path[-1].verdicts != {None}]
        both, given = _total(lit), _total(kept)
        if self.counts_the_given:
            return [(tr("Add the highlighted paths:"), self._sums(kept))]
        ending = self._ending(both, given)
        if self.problem.given is None:
            if self.shown is not Shown.CHANCES:
                return [(tr("Highlighted paths:"), self._sums(lit)), (tr("Divide:"), ending)]
            percent = formula.comes_to_percent(both.value)
            sums = [["P", EQUALS, *form, *percent] for form in self._sums(lit)]
            return [(tr("Add the highlighted paths:"), _tidied(sums))]
        return [
            (tr("Highlighted paths:"), self._sums(lit)),
            (tr("Not crossed out:"), self._sums(kept)),
            (tr("Divide:"), ending),
        ]

    def _ending(self, both: Written, given: Written) -> list[Formula]:
        """Return the ways to write the quotient, and what it comes to."""
        value, above, below = both.value / given.value, self._amount(both), self._amount(given)
        percent, lowest = formula.comes_to_percent(value), formula.reduced(value)
        if isinstance(above, Stacked) or isinstance(below, Stacked):
            quotient: Formula = [above, tr("÷", "the sign of division"), below]
        elif NEARLY in above + below:
            rounded = Stacked(*(each.removeprefix(f"{NEARLY} ") for each in (above, below)))
            return [[rounded, NEARLY, as_percent(value)], ["P", *percent]]
        else:
            quotient = [Stacked(above, below)]
        exact = [] if [lowest] == quotient else [EQUALS, lowest]
        return [[*quotient, *exact, *percent], [*quotient, *percent], ["P", *percent]]

    def _sums(self, shares: Sequence[Written]) -> list[Formula]:
        total, parts = self._amount(_total(shares)), list(map(self._amount, shares))
        # Rounded addends need not add up to the rounded sum.
        if len(parts) < 2 or any(NEARLY in each for each in parts):
            return [[total]]
        return [[*writing.joined(parts, "+"), EQUALS, total], [total]]

    def _amount(self, share: Written) -> str | Stacked:
        """Write the chance of some paths, or how many people take them."""
        return as_typed(share) if self.shown is Shown.CHANCES else self._count(share.value)

    def _product(self, path: Sequence[Node]) -> Written:
        """Return a path's chance. A product of fractions is left as it is multiplied out."""
        share = path[-1].share
        below = math.prod(node.chance.below for node in path) or share.denominator
        return Written(share, 0 if self._is_in_decimals else below)

    def _count(self, share: Fraction) -> str:
        count = share * self._people.size
        return number(count) if count.denominator == 1 else f"{NEARLY} {number(count)}"

    @cached_property
    def _people(self) -> Population:
        return chance_tree.population(self.problem)

    @cached_property
    def _is_in_decimals(self) -> bool:
        typed = [each for fork in self.problem.forks.values() for each in fork if each.value % 1]
        all_end = all(FINEST % each.value.denominator == 0 for each in typed)
        return all_end and not all(each.below for each in typed)

    def _tree(self, rows: int) -> Tree:
        whole = chance_tree.whole_tree(self.problem, turned=self.shown is Shown.TURNED)
        return chance_tree.within(whole, rows)

    def _root(self, rows: int) -> Twig:
        count = "" if self.shown is Shown.CHANCES else number(self._people.size)
        return Twig("", "", tuple(self._twig((node,)) for node in self._tree(rows)), count)

    def _twig(self, path: tuple[Node, ...]) -> Twig:
        node = path[-1]
        counts = node.verdicts != {None}
        is_lit = counts if self.counts_the_given else True in node.verdicts
        count = self._count(node.share)
        children = tuple(self._twig((*path, child)) for child in node.children)
        twig = Twig(
            as_typed(node.chance), node_name(node, self.labels), children, is_blank=self.is_blank
        )
        if not self.is_blank:
            twig = twig._replace(is_lit=is_lit, counts=counts)
        if children:
            return twig if self.shown is Shown.CHANCES else twig._replace(people=count)
        if self.shown is not Shown.CHANCES:
            return twig._replace(results=((count,),))
        return twig._replace(results=self._products(path))

    def _products(self, path: Sequence[Node]) -> tuple[Formula, ...]:
        result = as_typed(self._product(path))
        factors = [as_typed(node.chance._replace(is_percent=False)) for node in path]
        product = _tidied([[*writing.joined(factors, TIMES), EQUALS, result]])
        return (*product, [result]) if path[1:] else ([result],)


def _total(shares: Sequence[Written]) -> Written:
    """Add up chances. Fractions keep their denominator if they share one."""
    value, belows = sum((each.value for each in shares), Fraction(0)), {e.below for e in shares}
    return Written(value, value.denominator if len(belows) > 1 else max(belows, default=0))


def _tidied(forms: Sequence[Formula]) -> list[Formula]:
    """Leave out each "=" that stands before a rounded number."""
    return [
        [
            part
            for part, after in zip(form, [*form[1:], ""], strict=True)
            if not (part == EQUALS and NEARLY in after)
        ]
        for form in forms
    ]


def node_name(node: Node, labels: Sequence[Sequence[str]]) -> str:
    if node.outcomes:
        return " / ".join(labels[node.stage][each] for each in node.outcomes)
    if None in node.verdicts:
        return tr("fails the condition")
    return tr("in the event") if True in node.verdicts else tr("not in the event")
