"""Repeated tries are acted out as ticks and crosses, and explained by the binomial."""

import random
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.problems.repetitions import (
    Bound,
    Repetitions,
    RepetitionsLimit,
    RepetitionStory,
)
from igroteka.models.lab.trial import Outcome
from igroteka.views.classroom.device_view import fit_squares
from igroteka.views.classroom.lab.explanations.binomial import (
    BinomialBars,
    as_a_factor,
    binomial_steps,
)
from igroteka.views.classroom.lab.explanations.cells import draw_cell
from igroteka.views.classroom.problem_view import Explanation, ProblemView
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import tr


class _Told(NamedTuple):
    success: str
    counted: str
    """This is the subject of the event's clause."""
    givens: str


class RepetitionsView(ProblemView[Repetitions]):
    model = Repetitions

    def kind_name(self) -> str:
        return tr("Repeated tries")

    def uses(self) -> str:
        return tr("3 heads in 5 tosses; 8 hits in 10 shots")

    def success(self) -> str:
        """Return the name of a success, which is empty if the teacher has typed none."""
        return self._told().success

    def chance(self) -> str:
        """Return the chance as it was typed, or for a story as the app's language writes it."""
        problem = self.apparatus
        written = formula.spoken([as_a_factor(problem, problem.binomial.success)])
        return written if problem.story else problem.chance

    def counted(self) -> str:
        return self._told().counted

    def givens(self) -> Sequence[str]:
        told = self._told()
        return [told.givens.format(n=self.apparatus.tries, p=self.chance(), success=told.success)]

    def event_name(self) -> str:
        problem = self.apparatus
        words = {
            Bound.EXACTLY: tr("{counted} is exactly {count}"),
            Bound.AT_LEAST: tr("{counted} is at least {count}"),
            Bound.AT_MOST: tr("{counted} is at most {count}"),
            Bound.BETWEEN: tr("{counted} is from {count} to {up_to}, inclusive"),
        }[problem.bound]
        return words.format(counted=self.counted(), count=problem.count, up_to=problem.up_to)

    def heading(self) -> str:
        if success := self.success():
            return tr("Successes ({success})").format(success=success)
        return tr("Successes")

    @staticmethod
    def refusals() -> Mapping[Enum, str]:
        return {
            RepetitionsLimit.TRIES: tr("The number of tries goes from {first} to {second}."),
            RepetitionsLimit.NO_CHANCE: tr(
                "The chance must be more than 0 and less than 1, or every try ends the same way."
            ),
            RepetitionsLimit.TOO_MANY_SUCCESSES: tr(
                "There cannot be more successes than tries: {first} is more than {second}."
            ),
            RepetitionsLimit.BACKWARDS: tr(
                "Type the smaller number first: {second}, then {first}."
            ),
        }

    def draw(self, painter: QPainter, rect: QRectF, index: int = 0) -> None:
        squares = paint.grid(paint.inside(rect, 1), 2, 2, min(rect.width(), rect.height()) / 14)
        for square, is_success in zip(squares, (True, False, True, True), strict=True):
            self._draw_try(painter, square, is_success)

    def act_out(
        self, painter: QPainter, rect: QRectF, outcome: Outcome | None, progress: float, seed: int
    ) -> None:
        tries = self.apparatus.tries
        successes = random.Random(seed).sample(range(tries), outcome[0]) if outcome else ()
        made = round(tries * progress) if outcome else 0
        for place, square in enumerate(fit_squares(rect, tries)):
            self._draw_try(painter, square, place in successes if place < made else None)

    def explanations(self, analysis: Analysis) -> Sequence[Explanation]:
        problem = self.apparatus
        return [
            Explanation(
                tr("The distribution"), "histogram", lambda: BinomialBars(problem, self.heading())
            ),
            Explanation(tr("The formula"), "sum", lambda: binomial_steps(problem)),
        ]

    def _draw_try(self, painter: QPainter, square: QRectF, is_success: bool | None) -> None:
        """Draw a tick or a cross, or for None a question mark, as the try has yet to be made."""
        ink = draw_cell(painter, square, self.inks, is_hit=bool(is_success), counts=True)
        if is_success is None:
            paint.write(painter, square, "?", self.inks.muted, max(22, square.height() / 2))
        with paint.transformed(painter, square.center(), square.width() / 100):
            if is_success:
                paint.polyline(painter, paint.pen(ink, 11), (-24, 2), (-7, 20), (25, -20))
            elif is_success is not None:
                for side in (-16, 16):
                    paint.polyline(painter, paint.pen(self.inks.muted, 7), (side, -16), (-side, 16))

    def _told(self) -> _Told:
        match self.apparatus.story:
            case RepetitionStory.SIXES:
                givens = tr("A die is rolled {n} times. The chance of a six is {p}.")
                return _Told(tr("a six"), tr("the number of sixes"), givens)
            case RepetitionStory.COIN:
                givens = tr("A biased coin is tossed {n} times. The chance of heads is {p}.")
                return _Told(tr("heads"), tr("the number of heads"), givens)
            case RepetitionStory.SHOTS:
                givens = tr("Ana takes {n} free throws. She scores each with a chance of {p}.")
                return _Told(tr("a basket"), tr("the number of baskets"), givens)
            case RepetitionStory.SEEDS:
                givens = tr("We sow {n} seeds. Each sprouts with a chance of {p}.")
                return _Told(tr("a sprout"), tr("the number of sprouts"), givens)
            case RepetitionStory.GUESSES:
                givens = tr(
                    "Arben guesses at {n} questions. Each guess is right with a chance of {p}."
                )
                return _Told(tr("a right answer"), tr("the number of right answers"), givens)
        givens = tr("Independent tries: {n}. The chance of a success in each is {p}.")
        if success := self.apparatus.success:
            givens = tr("Independent tries: {n}. The chance of “{success}” in each is {p}.")
        return _Told(success, tr("the number of successes"), givens)
