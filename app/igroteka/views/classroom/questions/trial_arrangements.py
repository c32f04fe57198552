"""These views ask for the count of a counting problem, or for its chance."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QT_TR_NOOP, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.arrangements import TakenThing, Way
from igroteka.models.lab.problems.counting import Asked, Counting
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.questions import trial_arrangements as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.device_view import fit_squares
from igroteka.views.classroom.exhibits.tiles import NumberTile, Tiles
from igroteka.views.classroom.lab.explanations import counting
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.lab.wording import sentence
from igroteka.views.classroom.problems.counting import CountingView
from igroteka.views.classroom.questions.trial_stories import StoryView
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.inks import LIGHT, Inks
from igroteka.views.wording.text import tr

_MOST_ASIDE = 12


@dataclass(frozen=True)
class _Pool:
    """Each group's things stand over the empty slots that are to be filled from them."""

    problem: Counting

    def sentences(self) -> Sequence[str]:
        return CountingView(self.problem, LIGHT).givens()

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        own, labels = self.problem.arrangements, CountingView(self.problem, inks).group_labels()
        places = paint.grid(paint.at_most(rect, 1100, 440), len(own.groups), 1, 24)
        for at, (group, place) in enumerate(zip(own.groups, places, strict=True)):
            title, things, slots = paint.rows(place, 40, None, 110, gap=12)
            paint.write(painter, title, sentence(labels[at]), inks.text, 32, among=())
            names = (counting.pick_name(own, TakenThing(at, thing)) for thing in range(group.size))
            Tiles([*map(NumberTile, names)]).draw(painter, things, inks)
            for slot in fit_squares(slots, group.taken) if group.taken else ():
                paint.box(painter, slot, slot.width() / 8, None, paint.pen(inks.text, 3))
                paint.write(painter, slot, "?", inks.muted, max(22, slot.height() / 2), bold=True)


class CountingQuestionView(StoryView):
    @property
    def problem(self) -> Counting:
        return kinds.counting_of(self.setting.inquiry)

    def picture(self) -> Exhibit:
        return _Pool(self.problem)


class ArrangementCountView(CountingQuestionView):
    kind = kinds.ArrangementCount
    title = QT_TR_NOOP("Number of possibilities")
    wording = QT_TR_NOOP("How many different possibilities are there?")

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        own, labels = self.problem.arrangements, CountingView(self.problem, LIGHT).group_labels()
        if own.count > _MOST_ASIDE or self.problem.taken > 3:
            return counting.SlotsExhibit(own, labels)
        names = tuple(counting.arrangement_name(own, own.at(at)) for at in range(own.count))
        return counting.SlotsExhibit(own, labels, (tr("The list"), names))

    def printed_working(self, solved: Solved) -> str:
        return formula.spoken(counting.count_forms(self.problem.arrangements)[0])


class ArrangementChanceView(CountingQuestionView):
    kind = kinds.ArrangementChance
    title = QT_TR_NOOP("Chance by counting")

    def asked(self) -> str:
        if self.problem.asked is Asked.FIRST and self.problem.way is Way.COMMITTEE:
            return tr("If that is done at random, what is the chance that a given one is chosen?")
        return {
            Asked.ONE: tr("What is the chance of guessing the result in one try?"),
            Asked.FIRST: tr(
                "If that is done at random, what is the chance that a given one is first?"
            ),
            Asked.DIFFERENT: tr(
                "If the code is random, what is the chance that no symbol repeats?"
            ),
            Asked.MIX: tr(
                "What is the chance of exactly this mix, if we draw at random from all together?"
            ),
        }[self.problem.asked]

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        return counting.chance_steps(self.problem)

    def printed_working(self, solved: Solved) -> str:
        return counting.chance_calculation(self.problem)
