"""These views show an average or the range of the closed amounts."""

from functools import partial
from typing import ClassVar

from PySide6.QtCore import QT_TR_NOOP

from igroteka.models import deal
from igroteka.models.deal import Figures
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.questions import briefcase_figures as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits import averages
from igroteka.views.classroom.exhibits.lines import Calculated
from igroteka.views.classroom.lab.cards import CardPicture, Pictogram
from igroteka.views.classroom.questions.briefcase_settings import RoundView, game_of
from igroteka.views.classroom.questions.sheet_needs import FOR_THE_MEAN, RoundFigure
from igroteka.views.drawing.exhibit import Exhibit


class CalculationView(RoundView):
    """The teacher's sheet repeats the calculation that the blackboard shows."""

    round_figures: ClassVar[tuple[RoundFigure, ...]] = FOR_THE_MEAN
    calculate: ClassVar["staticmethod[[Figures], Calculated]"]

    def explain(self, game: deal.Game, answer: Answer) -> Exhibit:
        return self.calculate(Figures.of(game))

    def printed_working(self, solved: Solved) -> str:
        return self.calculate(Figures.of(game_of(solved))).calculation()


class MeanView(CalculationView):
    kind = kinds.Mean
    title = QT_TR_NOOP("Mean")
    wording = QT_TR_NOOP("What is the mean of the amounts in the closed briefcases?")
    calculate = staticmethod(averages.mean_of)

    def card_picture(self) -> CardPicture:
        return Pictogram("histogram")


class MeanWithoutLargestView(CalculationView):
    kind = kinds.MeanWithoutLargest
    title = QT_TR_NOOP("Mean without the largest")
    wording = QT_TR_NOOP("Suppose the largest amount is opened next. What is the mean of the rest?")
    calculate = staticmethod(partial(averages.mean_of, without_largest=True))


class MedianView(CalculationView):
    kind = kinds.Median
    round_figures = (RoundFigure.MEDIAN,)
    title = QT_TR_NOOP("Median")
    wording = QT_TR_NOOP("What is the median of the amounts in the closed briefcases?")
    calculate = staticmethod(averages.median_of)

    def printed_working(self, solved: Solved) -> str:
        is_one_amount = len(Figures.of(game_of(solved)).middle) == 1
        return "" if is_one_amount else super().printed_working(solved)


class RangeView(CalculationView):
    kind = kinds.Range
    round_figures = (RoundFigure.RANGE,)
    title = QT_TR_NOOP("Range")
    wording = QT_TR_NOOP("What is the range of the amounts in the closed briefcases?")
    calculate = staticmethod(averages.range_of)


class ModeOfAmountsView(RoundView):
    kind = kinds.ModeOfAmounts
    title = QT_TR_NOOP("Mode")
    wording = QT_TR_NOOP("What is the mode of the amounts in the closed briefcases?")

    def explain(self, game: deal.Game, answer: Answer) -> Exhibit:
        return averages.mode_of(Figures.of(game))


class ExpectedAmountView(CalculationView):
    kind = kinds.ExpectedAmount
    title = QT_TR_NOOP("Expected value")
    wording = QT_TR_NOOP("What is the expected value of our briefcase?")
    calculate = staticmethod(averages.expected_value_of)

    def card_picture(self) -> CardPicture:
        return Pictogram("sum")
