"""Draw the choices for a show of hands, and a bar for each once the hands are counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.answer import Answer, Quantity
from igroteka.models.lessons.sitting import Vote
from igroteka.views.classroom.exhibits.position import PositionExhibit
from igroteka.views.classroom.lab.blackboard import beside
from igroteka.views.classroom.lessons.wording import as_a_choice, choice_text
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit, draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import tr

_STRIP_HIGH = 100


def letter(place: int) -> str:
    return tr("ABCD", "the letters of four choices")[place]


def is_about(vote: Vote, answer: Answer) -> bool:
    """Return whether the vote was on these choices, in whichever language they were written."""
    if vote.right != answer.choices.index(answer.right):
        return False
    return [*map(_digits, vote.choices)] == [_digits(choice_text(each)) for each in answer.choices]


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


@dataclass(frozen=True)
class HandsExhibit:
    choices: tuple[Quantity, ...]
    hands: tuple[int, ...] = ()
    right: int | None = None
    """It is None until the answer is shown."""
    givens: Exhibit | None = None
    """This shows what the question is about. It is None once the bars need its room."""

    @property
    def is_beside(self) -> bool:
        return isinstance(self.givens, PositionExhibit)

    def sentences(self) -> Sequence[str]:
        lines = [f"{letter(place)}: {choice_text(each)}" for place, each in enumerate(self.choices)]
        for place, count in enumerate(self.hands):
            lines[place] += ", " + tr("{count} hand(s)", "", count).format(count=count)
        return lines

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        count = len(self.choices)
        row = paint.around(rect.center(), min(rect.width(), 330 * count), rect.height())
        if self.hands:
            bars, row = paint.rows(row, row.height() - 168, 160, gap=8)
            for place, bar in enumerate(paint.grid(bars, count, 1, gap=14)):
                self._draw_bar(painter, bar, place, inks)
            cards = paint.grid(row, count, 1, gap=14)
        elif isinstance(self.givens, PositionExhibit):
            square, _, rest = beside(rect)
            self.givens.draw_board(painter, square, inks)
            cards = paint.grid(rest, 2, 2, gap=8)
        elif self.givens:
            above, strip = paint.rows(rect, None, _STRIP_HIGH, gap=10)
            self.givens.draw(painter, above, inks)
            strip = paint.around(strip.center(), row.width(), strip.height())
            cards = paint.grid(strip, count, 1, gap=10)
        else:
            row = paint.around(rect.center(), row.width(), min(rect.height(), 300))
            cards = paint.grid(row, count, 1, gap=14)
        for place, card in zip(range(count), cards, strict=False):
            self._draw_choice(painter, card, place, inks)

    def _draw_choice(self, painter: QPainter, rect: QRectF, place: int, inks: Inks) -> None:
        is_right, inside = place == self.right, paint.grown(rect, -8, -4)
        ink, accent = (inks.on_lit, inks.on_lit) if is_right else (inks.text, inks.accent)
        draw_card(painter, rect, inks, lit=is_right)
        if self.givens:
            # A filled tab, or the choices would look like more of the amounts above them.
            mark, value = paint.columns(inside, 44, inside.width() - 52, gap=8)
            paint.box(painter, paint.grown(mark, 0, -4), 8, accent)
            accent = inks.ground
        else:
            mark, value = paint.rows(inside, 1, 3)
        paint.write(painter, mark, letter(place), accent, min(40, mark.height()), bold=True)
        parts = as_a_choice(self.choices[place])
        if isinstance(parts[0], str):
            size = (40 if self.givens else 60) if len(parts[0]) < 14 else 34
            paint.write(painter, value, parts[0], ink, size, bold=True, wrap=True)
        else:
            formula.write(painter, value, parts, ink, 72, bold=True)

    def _draw_bar(self, painter: QPainter, rect: QRectF, place: int, inks: Inks) -> None:
        height = (rect.height() - 50) * self.hands[place] / max(*self.hands, 1)
        bar = paint.grown(rect, -rect.width() * 0.18, 0)
        bar.setTop(bar.bottom() - height)
        paint.box(painter, bar, 0, inks.lit if place == self.right else inks.bar)
        above = QRectF(rect.left(), bar.top() - 50, rect.width(), 50)
        paint.write(painter, above, str(self.hands[place]), inks.text, 44, bold=True)
