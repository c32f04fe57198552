"""These are the views of the questions that a teacher writes."""

from dataclasses import dataclass

from PySide6.QtCore import QT_TR_NOOP, QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.questions import written
from igroteka.models.lessons.questions.base import WrittenQuestion
from igroteka.models.lessons.settings import OwnQuestion
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.own_question import OwnQuestionExhibit, draw_tick
from igroteka.views.classroom.lab.cards import CardPicture
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions.base import QuestionView
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.inks import LIGHT, Inks
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import tr


@dataclass(frozen=True)
class ChoicesPicture:
    """This picture shows three choices, of which one is lit and ticked."""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        frame = paint.inside(paint.at_most(rect, 170), 1.3)
        with paint.transformed(painter, frame.topLeft(), frame.width() / 130):
            for at, row in enumerate(paint.grid(QRectF(2, 2, 126, 96), 1, 3, 6)):
                ink, y = inks.on_lit if at == 1 else inks.bar, row.center().y()
                paint.slab(painter, row, 8, inks.lit if at == 1 else inks.ground, inks.line, 1.5)
                paint.disc(painter, QPointF(18, y), 6, ink)
                paint.polyline(painter, paint.pen(ink, 5), (36, y), ((104, 84, 92)[at], y))
            draw_tick(painter, QPointF(110, 50), 17, inks.on_lit)


class WrittenView(QuestionView[OwnQuestion]):
    """This shows an own question without its picture, as a step holds only the picture's id."""

    kind = WrittenQuestion

    def setting_name(self) -> str:
        return tr("Your own question")

    def thumbnail(self) -> Drawing:
        return lambda painter, rect: ChoicesPicture().draw(painter, rect, LIGHT)

    def card_picture(self) -> CardPicture:
        return ChoicesPicture()

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        return OwnQuestionExhibit(solved.step.question, self.setting, None, is_revealed=False)

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        return OwnQuestionExhibit(solved.step.question, self.setting, None, is_revealed=True)

    def printed_givens(self, solved: Solved) -> str:
        return ""


class MultipleChoiceView(WrittenView):
    kind = written.MultipleChoice
    title = QT_TR_NOOP("Multiple choice")


class TrueOrFalseView(WrittenView):
    kind = written.TrueOrFalse
    title = QT_TR_NOOP("True or false")


class NumberView(WrittenView):
    kind = written.NumberQuestion
    title = QT_TR_NOOP("A number")


class OpenView(WrittenView):
    kind = written.OpenQuestion
    title = QT_TR_NOOP("Open question")
