"""A problem of stages is told in its labels, and acted out and explained on trees."""

from collections.abc import Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import partial

import msgspec
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab import chance_tree
from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.chance_tree import Node
from igroteka.models.lab.problems.stages import (
    BadFork,
    Happening,
    Path,
    Quantifier,
    Stages,
    StagesLimit,
)
from igroteka.models.lab.trial import Outcome
from igroteka.models.lab.typed_chance import Written
from igroteka.views.classroom.device_view import OutcomeWords
from igroteka.views.classroom.lab import alarm_stories
from igroteka.views.classroom.lab.chance_wording import as_typed, unreadable_chance
from igroteka.views.classroom.lab.explanations.branches import LOWEST_ROW, Twig, fit
from igroteka.views.classroom.lab.explanations.stage_trees import Shown, StagesTree, node_name
from igroteka.views.classroom.problem_view import Explanation, ProblemView
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import number, tr

Labels = Sequence[Sequence[str]]
_MOST_PICTURED = 12
_THEN = " \N{RIGHTWARDS ARROW} "


class StagesView(ProblemView[Stages]):
    model = Stages

    @classmethod
    def example(cls) -> Stages:
        return in_plain_labels(Stages.preset())

    def kind_name(self) -> str:
        return tr("A tree of stages")

    def uses(self) -> str:
        return tr("A test with false alarms; a draw that picks the bag")

    def name(self) -> str:
        story = self.apparatus.story
        return alarm_stories.story(story).title if story else self.kind_name()

    def givens(self) -> Sequence[str]:
        problem, labels = self.apparatus, labels_of(self.apparatus)
        if problem.story and len(problem.forks) == 3:
            rate, found, false = (inline(problem.forks[path][0]) for path in ((), (0,), (1,)))
            told = alarm_stories.story(problem.story).givens
            return [told.format(rate=rate, found=found, false=false)]
        said = {}
        for path, fork in problem.forks.items():
            pairs = zip(labels[len(path)], map(inline, fork), strict=True)
            chances = "; ".join(" ".join(pair) for pair in pairs)
            said[fork_name(labels, path, len(problem.stages[len(path)].chances) > 1)] = chances
        return [f"{fork}: {chances}." for fork, chances in said.items()]

    @property
    def pictures_its_givens(self) -> bool:
        return not self.apparatus.story and len(self.apparatus.shares) <= _MOST_PICTURED

    def event_name(self) -> str:
        return self._clause(self.apparatus.asked)

    def second_name(self) -> str:
        return self._clause(self.apparatus.given or self.apparatus.asked)

    def _clause(self, happening: Happening) -> str:
        problem = self.apparatus
        if problem.story and len(happening.named) == 1:
            [(stage, at)] = happening.named
            return alarm_stories.story(problem.story).clauses[2 * stage + at]
        return happening_name(happening, labels_of(problem))

    @staticmethod
    def outcome_words() -> Mapping[str, OutcomeWords]:
        names = alarm_stories.outcome_names().items()
        return {key: OutcomeWords(name, name, name) for key, name in names}

    @staticmethod
    def refusals() -> Mapping[Enum, str]:
        return {
            StagesLimit.NO_LABEL: tr("Each outcome of stage {first} needs a name."),
            StagesLimit.SAME_LABEL: tr("Two outcomes of stage {first} have the same name."),
            StagesLimit.CANNOT_HAPPEN: tr("What is given cannot happen with these chances."),
        }

    def draw(self, painter: QPainter, rect: QRectF, index: int = 0) -> None:
        inks, square = self.inks, paint.inside(rect, 1.25)
        with paint.transformed(painter, square.center(), square.height() / 100):
            stroke, edge = paint.pen(inks.text, 3.5), paint.pen(inks.text, 2.5)
            ends = [(50, -38), (50, -13), (50, 13), (50, 38)]
            for end in ends:
                paint.polyline(painter, stroke, (-52, 0), (0, 25 if end[1] > 0 else -25), end)
            for x, y in [(-52, 0), (0, -25), (0, 25), *ends]:
                fill = inks.lit if y in (-25, -38) else inks.bar if x >= 0 else inks.text
                paint.disc(painter, QPointF(x, y), 9, inks.fill(fill), edge)

    def act_out(
        self, painter: QPainter, rect: QRectF, outcome: Outcome | None, progress: float, seed: int
    ) -> None:
        problem, labels = self.apparatus, labels_of(self.apparatus)
        tree, path = chance_tree.whole_tree(problem), problem.path_of(outcome or ())
        if len(problem.shares) * LOWEST_ROW > rect.height():
            tree = chance_tree.along(tree, path or next(iter(problem.shares)))

        def twig(node: Node, ahead: Path) -> Twig:
            is_taken = node.outcomes == ahead[:1]
            children = tuple(twig(each, ahead[1:] if is_taken else ()) for each in node.children)
            return Twig(as_typed(node.chance), node_name(node, labels), children, is_lit=is_taken)

        walked = path[: int(progress * len(path) + 0.4)]
        fit(Twig("", "", tuple(twig(e, walked) for e in tree)), rect).draw(painter, self.inks)

    def explanations(self, analysis: Analysis) -> Sequence[Explanation]:
        tree, people = partial(tree_of, self.apparatus), chance_tree.population(self.apparatus)
        out_of = tr("Out of {count}").format(count=number(people.size))
        return [
            Explanation(tr("Tree of chances"), "tree", partial(tree, Shown.CHANCES)),
            Explanation(out_of, "people", partial(tree, Shown.PEOPLE)),
            Explanation(tr("The tree reversed"), "undo", partial(tree, Shown.TURNED)),
        ]


def tree_of(problem: Stages, shown: Shown, **options: bool) -> StagesTree:
    return StagesTree(problem, labels_of(problem), shown, **options)


def labels_of(problem: Stages) -> tuple[tuple[str, ...], ...]:
    names = alarm_stories.outcome_names() if problem.story else {}
    return tuple(tuple(names.get(each, each) for each in stage) for stage in problem.labels)


def in_plain_labels(problem: Stages) -> Stages:
    """Return one of the app's stories as if the teacher had typed it, so that it can be changed."""
    pairs = zip(problem.stages, labels_of(problem), strict=True)
    stages = tuple(msgspec.structs.replace(stage, labels=labels) for stage, labels in pairs)
    return problem.changed(stages=stages, story="")


def inline(chance: Written) -> str:
    return formula.spoken([as_typed(chance)])


def fork_name(labels: Labels, path: Path, depends: bool) -> str:
    if not depends:
        return tr("Stage {number}").format(number=len(path) + 1)
    before = _THEN.join(labels[stage][each] for stage, each in enumerate(path))
    return tr("After “{path}”").format(path=before)


def fork_refusal(error: BadFork, fork: str) -> str:
    if not isinstance(error.cause, Written):
        return f"{fork}: {unreadable_chance(error.cause)}"
    words = tr("{fork}: the chances add up to {sum}, and not to {whole}.")
    whole = inline(Written(Fraction(1), is_percent=error.cause.is_percent))
    return words.format(fork=fork, sum=inline(error.cause), whole=whole)


def happening_name(happening: Happening, labels: Labels) -> str:
    """Return the event as a clause. The labels are quoted, so that no word must agree with them."""
    names = {stage: labels[stage][each] for stage, each in happening.named}
    if happening.match is Quantifier.ALL:
        if len(names) == 1:
            [(stage, name)] = names.items()
            return tr("stage {number} gives “{name}”").format(number=stage + 1, name=name)
        path = _THEN.join(names.get(stage, "…") for stage in range(max(names) + 1))
        return tr("the path is “{path}”").format(path=path)
    return {
        Quantifier.AT_LEAST_ONE: tr("at least one stage gives “{name}”"),
        Quantifier.EXACTLY_ONE: tr("exactly one stage gives “{name}”"),
        Quantifier.AT_LEAST_TWO: tr("at least two stages give “{name}”"),
        Quantifier.EXACTLY_TWO: tr("exactly two stages give “{name}”"),
        Quantifier.SAME: tr("all stages give the same"),
        Quantifier.DIFFERENT: tr("no two stages give the same"),
    }[happening.match].format(
        name=" / ".join({name.casefold(): name for name in names.values()}.values())
    )
