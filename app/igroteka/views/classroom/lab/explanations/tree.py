"""A trial is explained by a tree, with a fraction on each branch and products at the leaves."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis, Ratio
from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.tree import Branch, Leaf
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.explanations import branches, writing
from igroteka.views.classroom.lab.explanations.branches import Twig, Working
from igroteka.views.classroom.lab.explanations.space import SpaceExhibit
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import EQUALS, TIMES, Formula, Stacked
from igroteka.views.drawing.inks import PAPER, Inks
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import tr

_LEAST_TEXT = 19
_PRINTED_TEXT, _MOST_PRINTED = 28, 16
_LONGEST_LIST = 11
"""A list of outcomes may have this many characters."""


@dataclass(frozen=True)
class TreeExhibit:
    """This draws the tree, or counts the outcomes if the tree would be too small to read."""

    analysis: Analysis

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        tree = self.analysis.tree
        area, strip = paint.rows(rect, None, branches.STRIP, gap=branches.GAP)
        layout = branches.fit(self._root(tree), area) if tree else None
        if tree and layout and layout.size >= _LEAST_TEXT and layout.spare >= 0:
            layout.draw(painter, inks)
            branches.draw_working(painter, strip, self._working(tree), inks)
        else:
            SpaceExhibit(self.analysis).draw(painter, rect, inks)

    def sentences(self) -> Sequence[str]:
        tree = self.analysis.tree
        if tree is None:
            return SpaceExhibit(self.analysis).sentences()
        said = []
        for leaf in tree:
            path = ", ".join(map(branch_name, leaf.path))
            line = f"{path}: {formula.spoken(_products(leaf)[0])}"
            if not leaf.counts:
                line = tr("{leaf}, fails the condition").format(leaf=line)
            elif leaf.is_hit:
                line = tr("{leaf}, in the event").format(leaf=line)
            said.append(line)
        working = self._working(tree)
        return said + [f"{words} {formula.spoken(forms[0])}" for words, forms in working]

    def printed(
        self, names: Mapping[Thing, str] | None = None
    ) -> tuple[float, Drawing, float] | None:
        """Return the tree's width, drawing and height on paper. `names` rename its things."""
        tree = self.analysis.tree
        if tree is None or len(tree) > _MOST_PRINTED:
            return None
        # Colours and small pictures do not survive a copier, so every branch gets a word.
        root, height = self._root(tree, names or {}), len(tree) * 1.6 * _PRINTED_TEXT

        def draw(painter: QPainter, rect: QRectF) -> None:
            branches.fit(root, rect, _PRINTED_TEXT).draw(painter, PAPER)

        return branches.roomy_width(root, height, _PRINTED_TEXT), draw, height

    def _root(self, tree: Sequence[Leaf], names: Mapping[Thing, str] | None = None) -> Twig:
        """Return the tree as it is written. With `names`, words stand in place of all pictures."""
        stages = self.analysis.inquiry.stages

        def twigs(leaves: Sequence[Leaf], stage: int) -> Iterator[Twig]:
            for branch, group in groupby(leaves, lambda leaf: leaf.path[stage]):
                behind, is_last = list(group), stage + 1 == len(stages)
                thing, *more = branch.things
                yield Twig(
                    _chance(branch),
                    names[thing] if names else branch_name(branch),
                    () if is_last else tuple(twigs(behind, stage + 1)),
                    results=_products(behind[0]) if is_last else (),
                    is_lit=any(leaf.is_lit for leaf in behind),
                    counts=any(leaf.counts for leaf in behind),
                    picture=(stages[stage], thing) if names is None and not more else None,
                )

        return Twig("", "", tuple(twigs(tree, 0)))

    def _working(self, leaves: Sequence[Leaf]) -> Working:
        chance, (both, condition) = self.analysis.chance, self.analysis.quotient
        hits = [leaf.ways for leaf in leaves if leaf.is_lit]
        if not self.analysis.inquiry.is_conditional:
            return [(tr("Add the highlighted paths:"), writing.added_chances(hits, chance))]
        lit = writing.sums(hits, both.below)
        kept = writing.sums([leaf.ways for leaf in leaves if leaf.counts], both.below)
        quotient = writing.division(self.analysis)
        return [
            (tr("Highlighted paths:"), [[*form, formula.stacked(both)] for form in lit]),
            (
                tr("Not crossed out:"),
                [[*form, formula.stacked(condition)] for form in kept],
            ),
            (tr("Divide:"), [["P", EQUALS, *quotient], quotient, *writing.chances(chance)]),
        ]


def _chance(of: Branch | Leaf) -> Stacked:
    return formula.stacked(Ratio(of.ways, of.out_of))


def _products(leaf: Leaf) -> tuple[Formula, ...]:
    """Return the ways to write the chance of a path, from the fullest."""
    factors, product = writing.joined(list(map(_chance, leaf.path)), TIMES), _chance(leaf)
    return ([*factors, EQUALS, product], [product]) if leaf.path[1:] else ([product],)


def branch_name(branch: Branch) -> str:
    """Return a short name for the branch, such as "6", "not 6", "1–3" or "even"."""
    things, others = branch.things, branch.others
    if len(things) == 1:
        return wording.thing_name(things[0])
    if not others:
        return tr("any", "result")
    if len(others) == 1:
        return tr("not {thing}").format(thing=wording.thing_name(others[0]))
    if isinstance(things[0], str):
        return ", ".join(map(wording.initial, things))
    listed = _ranges(things, sorted((*things, *others)))
    if len(listed) <= _LONGEST_LIST or ";" not in listed.replace(", ", ";"):
        return listed
    for rest, name in enumerate((tr("even", "numbers"), tr("odd", "numbers"))):
        if set(things) == {each for each in (*things, *others) if float(each) % 2 == rest}:
            return name
    # Only one branch of a fork can hold more than half.
    return tr("the rest") if len(things) > len(others) else listed


def _ranges(chosen: Sequence[Thing], everything: Sequence[Thing]) -> str:
    runs = (list(run) for is_in, run in groupby(everything, chosen.__contains__) if is_in)
    ends = (dict.fromkeys((run[0], run[-1])) for run in runs)
    names = ("\N{EN DASH}".join(map(wording.thing_name, each)) for each in ends)
    # A comma would read as a decimal mark beside an amount.
    return (", " if isinstance(chosen[0], int) else "; ").join(names)
