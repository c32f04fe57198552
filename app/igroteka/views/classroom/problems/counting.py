"""A counting problem draws one arrangement at random, and is explained by slots and a list."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.arrangements import TakenThing, Way
from igroteka.models.lab.problems.counting import (
    FITS,
    MISSES,
    Asked,
    Counting,
    CountingLimit,
    CountingStory,
)
from igroteka.models.lab.trial import Outcome
from igroteka.views.classroom.device_view import OutcomeWords, fit_squares
from igroteka.views.classroom.lab.explanations import counting
from igroteka.views.classroom.lab.explanations.cells import draw_cell
from igroteka.views.classroom.problem_view import Explanation, ProblemView
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import tr


class CountingView(ProblemView[Counting]):
    model = Counting

    def kind_name(self) -> str:
        return tr("Counting")

    def uses(self) -> str:
        return tr("Committees, orders and codes")

    def name(self) -> str:
        return {
            Way.COMMITTEE: tr("How many selections?"),
            Way.ORDER: tr("How many orders?"),
            Way.CHOICES: tr("How many ways to choose?"),
        }.get(self.apparatus.way, tr("How many codes?"))

    def group_labels(self) -> tuple[str, ...]:
        problem = self.apparatus
        return _told(problem.story)[0] if problem.story else tuple(g.label for g in problem.pools)

    def givens(self) -> Sequence[str]:
        problem, labels = self.apparatus, self.group_labels()
        if problem.story is CountingStory.SHELF and problem.taken == problem.pools[0].size:
            return [tr("We put {n} different books in a row on a shelf.").format(n=problem.taken)]
        if problem.story:
            sizes = dict(zip("nml", (group.size for group in problem.pools), strict=False))
            taken = dict(zip("kj", (group.taken for group in problem.pools), strict=False))
            return [_told(problem.story)[1].format(**sizes, **taken)]
        share = "{size}" if problem.way is Way.CHOICES else tr("{taken} of {size}")
        parts = []
        for at, group in enumerate(problem.pools):
            name = counting.group_name(problem.arrangements, at, labels)
            figures = share.format(taken=group.taken, size=group.size)
            parts.append(f"{figures} ({name})" if name else figures)
        words = {
            Way.COMMITTEE: tr("We choose {groups}. The order does not matter."),
            Way.ORDER: tr("We put {groups} in order."),
            Way.CODE: tr("For a code we choose symbols: {groups}. They may repeat."),
            Way.PLAIN_CODE: tr("For a code we choose symbols: {groups}. None repeats."),
            Way.CHOICES: tr("We take one from each group: {groups}."),
        }[problem.way]
        return [words.format(groups="; ".join(parts))]

    def first_question(self) -> str:
        return tr("How many different possibilities are there?")

    def event_name(self) -> str:
        problem = self.apparatus
        own = problem.arrangements
        if problem.asked is Asked.FIRST and problem.way is Way.COMMITTEE:
            words = tr("a random selection includes {first}")
        else:
            words = {
                Asked.ONE: tr("we pick exactly {one}"),
                Asked.FIRST: tr("a random pick begins with {first}"),
                Asked.DIFFERENT: tr("a random code repeats no symbol"),
                Asked.MIX: tr("a random selection from all has exactly this many from each group"),
            }[problem.asked]
        first = counting.pick_name(own, TakenThing(0, 0))
        return words.format(first=first, one=counting.arrangement_name(own, own.at(0)))

    @staticmethod
    def outcome_words() -> Mapping[str, OutcomeWords]:
        names = {FITS: tr("favourable", "an outcome"), MISSES: tr("not favourable")}
        return {key: OutcomeWords(name, name, name) for key, name in names.items()}

    @staticmethod
    def refusals() -> Mapping[Enum, str]:
        return {
            CountingLimit.GROUP_SIZE: tr("A group has from {first} to {second} to choose from."),
            CountingLimit.MORE_THAN_THERE_ARE: tr(
                "You cannot take {first} from {second}, as nothing is taken twice."
            ),
            CountingLimit.NOTHING_TAKEN: tr("Take at least one."),
            CountingLimit.TOO_MANY_TAKEN: tr("At most {first} can be taken in all."),
        }

    def trial_sentences(self, outcome: Outcome, seed: int) -> Sequence[str]:
        return [" ".join(_drawn(self.apparatus, outcome, seed))]

    def draw(self, painter: QPainter, rect: QRectF, index: int = 0) -> None:
        square = paint.inside(rect, 1)
        for place, cell in enumerate(paint.grid(square, 3, 3, square.width() / 18)):
            draw_cell(painter, cell, self.inks, is_hit=place in (1, 3, 8), counts=True)

    def act_out(
        self, painter: QPainter, rect: QRectF, outcome: Outcome | None, progress: float, seed: int
    ) -> None:
        problem = self.apparatus
        names = _drawn(problem, outcome, seed)[: round(problem.taken * progress)] if outcome else []
        is_lit = bool(outcome and progress == 1 and problem.happens(outcome))
        if len(problem.pools) > 1:
            rect, key = paint.rows(rect, None, 32)
            words = counting.groups_key(problem.arrangements, self.group_labels())
            paint.write(painter, key, words, self.inks.muted, 26)
        for place, square in enumerate(fit_squares(rect, problem.taken)):
            ink = draw_cell(painter, square, self.inks, is_hit=is_lit, counts=True)
            name = names[place] if place < len(names) else ""
            size = max(22, square.height() / 2)
            paint.write(painter, paint.grown(square, -2), name, ink, size, bold=True)

    def explanations(self, analysis: Analysis) -> Sequence[Explanation]:
        problem, labels = self.apparatus, self.group_labels()
        return [
            Explanation(
                tr("The count"), "sum", lambda: counting.SlotsExhibit(problem.arrangements, labels)
            ),
            Explanation(tr("The list"), "grid", lambda: counting.ListExhibit(problem, labels)),
            Explanation(tr("From count to chance"), "odds", lambda: counting.chance_steps(problem)),
        ]


@lru_cache(maxsize=1)
def _drawn(problem: Counting, outcome: Outcome, seed: int) -> list[str]:
    """Name the things of the trial's arrangement. Every frame asks for this."""
    picks = problem.drawn(outcome, Random(seed))
    return [counting.pick_name(problem.arrangements, pick) for pick in picks]


def _told(story: CountingStory) -> tuple[tuple[str, ...], str]:
    """Return the labels of a story's groups, and its sentences.

    The groups have the sizes {n}, {m} and {l}, and {k} and {j} are taken from the first two.
    """
    stories: dict[CountingStory, tuple[tuple[str, ...], str]] = {
        CountingStory.TEAM: (
            (tr("pupils"),),
            tr("A team of {k} is chosen from {n} pupils."),
        ),
        CountingStory.PIZZA: (
            (tr("toppings"),),
            tr("A pizza gets {k} different toppings, out of {n} on the menu."),
        ),
        CountingStory.BRIEFCASES: (
            (tr("briefcases"),),
            tr("Of {n} closed briefcases, {k} are opened at once."),
        ),
        CountingStory.ROLLS: (
            (tr("rolls"),),
            tr("Of {n} rolls of a die, {k} are picked to be the sixes."),
        ),
        CountingStory.GIRLS_AND_BOYS: (
            (tr("girls"), tr("boys")),
            tr("A committee has {k} of the {n} girls and {j} of the {m} boys."),
        ),
        CountingStory.BALLS: (
            (tr("red balls"), tr("blue balls")),
            tr(
                "From a bag we take {k} of the {n} red balls and {j} of the {m} blue ones, at once."
            ),
        ),
        CountingStory.RACE: (
            (tr("runners"),),
            tr("A race has {n} runners. The first {k} places are written down in order."),
        ),
        CountingStory.SHELF: (
            (tr("books"),),
            tr("Of {n} different books, {k} are put in a row on a shelf."),
        ),
        CountingStory.LOCK: (
            (tr("digits"),),
            tr("A lock has {k} wheels, each with {n} digits."),
        ),
        CountingStory.PASSWORD: (
            (tr("letters"),),
            tr("A password has {k} different letters, chosen from {n}."),
        ),
        CountingStory.OUTFIT: (
            (tr("shirts"), tr("trousers")),
            tr("Luka wears one of his {n} shirts and one of his {m} pairs of trousers."),
        ),
        CountingStory.LUNCH: (
            (tr("soups"), tr("main dishes"), tr("desserts")),
            tr("A lunch is one of {n} soups, one of {m} main dishes and one of {l} desserts."),
        ),
    }
    return stories[story]
