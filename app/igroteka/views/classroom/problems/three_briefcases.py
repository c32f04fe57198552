"""The three briefcases are acted out as in the game, and explained case by case."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis, Ratio
from igroteka.models.lab.problems.three_briefcases import (
    PLACES,
    SPOILT,
    STAYING,
    SWAPPING,
    Placing,
    ThreeBriefcases,
)
from igroteka.models.lab.trial import Outcome
from igroteka.views.classroom.device_view import OutcomeWords
from igroteka.views.classroom.lab.explanations.cells import draw_cell, draw_tag
from igroteka.views.classroom.problem_view import Explanation, ProblemView
from igroteka.views.deal.briefcase import CaseState, draw_briefcase
from igroteka.views.drawing import formula, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import tr

_BANKER_OPENS, _ALL_OPEN, _OPENING = 0.2, 0.8, 0.2
"""These are shares of the time in which a round is acted out."""


class ThreeBriefcasesView(ProblemView[ThreeBriefcases]):
    model = ThreeBriefcases
    acting_ms = 3600

    def kind_name(self) -> str:
        return tr("Three briefcases")

    def givens(self) -> Sequence[str]:
        knows = tr("The banker knows where it is, and opens an empty one of the other two.")
        guesses = tr("The banker does not know where it is, and opens one of the other two.")
        return (
            tr("One of three briefcases holds a prize, and we choose one."),
            knows if self.apparatus.knows else guesses,
            tr("We may then stay with ours, or swap."),
        )

    def event_name(self) -> str:
        return tr("swapping wins")

    def second_name(self) -> str:
        return tr("the opened briefcase is empty")

    @staticmethod
    def outcome_words() -> Mapping[str, OutcomeWords]:
        names = {
            STAYING: tr("staying wins"),
            SWAPPING: tr("swapping wins"),
            SPOILT: tr("the prize is opened"),
        }
        return {key: OutcomeWords(name, name, name) for key, name in names.items()}

    def trial_sentences(self, outcome: Outcome, seed: int) -> Sequence[str]:
        prize, chosen, opened = self.apparatus.round(outcome, random.Random(seed))
        words = tr("We chose {chosen}, the banker opened {opened}, and the prize was in {prize}.")
        return [words.format(chosen=chosen + 1, opened=opened + 1, prize=prize + 1)]

    def draw(self, painter: QPainter, rect: QRectF, index: int = 0) -> None:
        above, below = paint.rows(paint.inside(rect, 1.2), 1, 1)
        for place, box in enumerate([above, *paint.columns(below, 1, 1, gap=2)]):
            draw_briefcase(painter, box, CaseState(place + 1, own=not place), moving=True)

    def act_out(
        self, painter: QPainter, rect: QRectF, outcome: Outcome | None, progress: float, seed: int
    ) -> None:
        played = self.apparatus.round(outcome, random.Random(seed)) if outcome else None
        for place, column in enumerate(paint.grid(paint.at_most(rect, 900, 320), 3, 1, 24)):
            box, label = paint.rows(column, None, 52, gap=10)
            if played is None:
                draw_briefcase(painter, box, CaseState(place + 1))
                continue
            start = _BANKER_OPENS if place == played.opened else _ALL_OPEN
            lift = 1 if progress == 1 else min(1, max(0, (progress - start) / _OPENING))
            _draw_case(painter, box, played, place, lift)
            if place == played.chosen or progress > _BANKER_OPENS:
                wins = progress == 1 and place == played.prize != played.opened
                draw_tag(painter, label, _role(played, place), self.inks, 30, lit=wins)

    def explanations(self, analysis: Analysis) -> Sequence[Explanation]:
        return [Explanation(tr("Case by case"), "grid", lambda: Cases(self.apparatus))]


def _role(played: Placing, place: int) -> str:
    names = {played.chosen: tr("If we stay"), played.opened: tr("The banker opens")}
    return names.get(place) or tr("If we swap")


def _draw_case(painter: QPainter, box: QRectF, played: Placing, place: int, lift: float) -> None:
    state = CaseState(place + 1, own=place == played.chosen, lift=lift)
    draw_briefcase(painter, box, state, moving=True)
    if place == played.prize and lift > 0.7:
        _draw_prize(painter, paint.inside(box, 1.2))


def _draw_prize(painter: QPainter, box: QRectF) -> None:
    centre, size = box.center(), box.height() * 0.27
    centre.setY(box.top() + 0.62 * box.height())
    paint.use(painter, palette.GOLD, paint.pen(palette.BRONZE, 1.5))
    painter.drawPolygon(paint.star(centre, 5, size, size * 0.45))


@dataclass(frozen=True)
class Cases:
    """The player has chosen briefcase 1. Each equally likely case has a row."""

    problem: ThreeBriefcases

    def sentences(self) -> Sequence[str]:
        rows = (
            tr("Prize in {prize}, the banker opens {opened}: {result}").format(
                prize=case[0].prize + 1, opened=_opened(case), result=_result(case)
            )
            for case in self._cases()
        )
        return [self._heading(), *rows, *map(formula.spoken, self._totals())]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        cases = self._cases()
        top, names, table, foot = paint.rows(
            paint.at_most(rect, 1000, 560), 40, 30, None, 84, gap=4
        )
        paint.write(painter, top, self._heading(), inks.text, 28, bold=True)
        headings = (tr("Where the prize is"), tr("The banker opens"), tr("Outcome"))
        for box, heading in zip(_columns(names), headings, strict=True):
            paint.write(painter, box, heading, inks.muted, 24)
        for row, case in zip(paint.grid(table, 1, len(cases), 6), cases, strict=True):
            (first, *_), (places, opened, result) = case, _columns(row)
            for place, box in enumerate(paint.grid(paint.inside(places, 3.9), 3, 1, 4)):
                _draw_case(painter, box, first, place, lift=float(place == first.prize))
            paint.write(painter, opened, _opened(case), inks.text, 36, bold=True)
            ink, counts = inks.muted, first.result != SPOILT
            if counts:
                ink = draw_cell(painter, result, inks, is_hit=first.result == SWAPPING, counts=True)
            paint.write(painter, paint.grown(result, -8, 0), _result(case), ink, 32, bold=counts)
        for box, total, ink in zip(
            paint.grid(foot, 2, 1, 20), self._totals(), (inks.text, inks.accent), strict=True
        ):
            formula.write(painter, box, total, ink, 34, bold=True)

    def _cases(self) -> list[list[Placing]]:
        """Return the rounds by case. A banker who knows has a choice only if it changes nothing."""
        cases = [self.problem.rounds(prize, 0) for prize in PLACES]
        return cases if self.problem.knows else [[each] for case in cases for each in case]

    def _heading(self) -> str:
        return tr("We choose briefcase 1. These cases are equally likely.")

    def _totals(self) -> list[formula.Formula]:
        results = [case[0].result for case in self._cases() if case[0].result != SPOILT]
        return [
            [f"{name}:", *formula.fractions(Ratio(results.count(result), len(results)))]
            for name, result in ((tr("If we stay"), STAYING), (tr("If we swap"), SWAPPING))
        ]


def _columns(row: QRectF) -> list[QRectF]:
    return paint.columns(row, 4, 3, 4, gap=12)


def _opened(case: Sequence[Placing]) -> str:
    first, last = case[0].opened + 1, case[-1].opened + 1
    return (
        str(first) if first == last else tr("{first} or {second}").format(first=first, second=last)
    )


def _result(case: Sequence[Placing]) -> str:
    return ThreeBriefcasesView.outcome_words()[case[0].result].name
