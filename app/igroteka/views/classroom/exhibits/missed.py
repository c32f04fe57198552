"""List the questions of a quiz that the class missed."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.report import QuestionResult
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import one_line, tr

_MOST_ROWS = 7
_ROW_HIGH = 96
_LONGEST = 110


@dataclass(frozen=True)
class MissedExhibit:
    """Those that fewest teams knew come first."""

    missed: tuple[QuestionResult, ...]

    def sentences(self) -> Sequence[str]:
        return [f"{each.question} {teams_right(each)}" for each in self.missed]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        missed = sorted(self.missed, key=lambda each: each.right)
        count = min(len(missed), _MOST_ROWS)
        shown = missed if count == len(missed) else missed[: count - 1]
        rows = paint.grid(paint.at_most(rect, 1200, _ROW_HIGH * count), 1, count, gap=8)
        for each, row in zip(shown, rows, strict=False):
            draw_card(painter, row, inks)
            words, knew = paint.columns(paint.grown(row, -16, -3), None, 190, gap=12)
            question = one_line(each.question, _LONGEST)
            paint.write(painter, words, question, inks.text, 30, align=paint.LEFT, wrap=True)
            paint.write(
                painter, knew, teams_right(each), inks.accent, 26, bold=True, align=paint.RIGHT
            )
        if more := len(missed) - len(shown):
            rest = tr("and {count} more question(s)", "", more).format(count=more)
            paint.write(painter, rows[-1], rest, inks.muted, 28)


def teams_right(result: QuestionResult) -> str:
    return tr("Right: {right} of {teams}").format(right=result.right, teams=result.answers)
