"""Draw a teacher's own question on paper, as one figure that no page break can split."""

from collections.abc import Sequence
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.lessons.questions.written import NumberQuestion
from igroteka.models.lessons.settings import OwnQuestion
from igroteka.views.classroom.exhibits import own_wording
from igroteka.views.classroom.exhibits.own_question import draw_tick
from igroteka.views.classroom.lab import choice_row
from igroteka.views.classroom.paper import answer_space
from igroteka.views.classroom.paper.parts import BLACK, TEXT, THIN, VectorFigure
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import photos, typesetting
from igroteka.views.wording.text import tr

_WIDTH, _TALLEST = 1690, 2050
"""A figure of this size fits beside its number, in a frame and under a test's heading."""
_PICTURE = QSizeF(800, 560)
_LARGEST_PIXEL = 2.5
_GAP, _GAP_BESIDE, _LINE = 14, 50, 84


class OwnFigures:
    """This makes the figures of one printout, in which each picture is then stored only once."""

    def __init__(self) -> None:
        self._decoded = cache(partial(photos.decoded, longest_side=round(_PICTURE.width())))

    def figure(
        self, question: str, own: OwnQuestion, picture: bytes | None, *, with_answer: bool = False
    ) -> VectorFigure:
        """Return the question with room for a pupil's answer, or with the teacher's."""
        shown = _size_on_paper(picture)
        indent = shown.width() + _GAP_BESIDE if shown else 0
        for size in range(TEXT, 8, -3):
            parts = [_text(question, size, bold=with_answer)]
            parts += [_text(hint, size - 4)] if (hint := own_wording.hint(own)) else []
            body = _choices(own, size, _WIDTH - indent, with_answer)
            body += [] if with_answer else _room_to_write(own)
            if picture and shown:
                body = [self._beside(picture, shown, _stacked(body))]
            parts += [*body, *(_answer(own, size) if with_answer else [])]
            if (whole := _stacked(parts)).height <= _TALLEST:
                break
        return whole

    def _beside(self, picture: bytes, size: QSizeF, body: VectorFigure) -> VectorFigure:
        def draw(painter: QPainter, rect: QRectF) -> None:
            photos.draw_image(painter, QRectF(rect.topLeft(), size), self._decoded(picture))
            body.draw(painter, rect.adjusted(size.width() + _GAP_BESIDE, _GAP, 0, 0))

        return VectorFigure(max(size.height(), body.height + _GAP), draw)


def _size_on_paper(picture: bytes | None) -> QSizeF | None:
    if not (pixels := photos.size_of(picture)):
        return None
    largest = _PICTURE.boundedTo(QSizeF(pixels) * _LARGEST_PIXEL)
    return QSizeF(pixels).scaled(largest, Qt.AspectRatioMode.KeepAspectRatio)


def _stacked(parts: Sequence[VectorFigure]) -> VectorFigure:
    def draw(painter: QPainter, rect: QRectF) -> None:
        top = rect.top()
        for part in parts:
            part.draw(painter, QRectF(rect.left(), top, min(_WIDTH, rect.width()), part.height))
            top += part.height + _GAP

    return VectorFigure(sum(part.height + _GAP for part in parts) - _GAP, draw)


def _text(text: str, size: int, *, bold: bool = False) -> VectorFigure:
    passage = typesetting.fit(text, _WIDTH, _TALLEST, size, bold=bold)
    return VectorFigure(passage.height, partial(_draw_text, passage))


def _draw_text(passage: typesetting.Passage, painter: QPainter, rect: QRectF) -> None:
    passage.draw(painter, rect, BLACK)


def _choices(own: OwnQuestion, size: int, width: float, with_answer: bool) -> list[VectorFigure]:
    """Return the choices in as many columns as leave each of them on one line."""
    if not (count := len(own.choices)):
        return []
    indent = size * 3
    texts = [typesetting.fit(each, width - indent, _TALLEST, size) for each in own.choices]
    widest = max(each.width for each in texts) + indent + 2 * size
    # Beside a picture there is height to spare.
    tried = (max(count, 4), 2 if count in (2, 4) else 3, 2) if width == _WIDTH else ()
    across = next((each for each in tried if each * widest <= width), 1)

    def draw(row: range, painter: QPainter, rect: QRectF) -> None:
        for at, cell in zip(row, paint.grid(rect, across, 1), strict=False):
            text = texts[at]
            middle = cell.center().y() - text.height / 2 + text.first_line_middle
            box = paint.around(QPointF(cell.left() + size / 2 + 2, middle), size)
            paint.box(painter, box, 4, None, THIN)
            if with_answer and at in own.right:
                draw_tick(painter, box.center(), size * 0.75, BLACK)
            letter = paint.around(box.center() + QPointF(size * 1.4, 0), size * 1.3)
            paint.write(painter, letter, choice_row.letter(at), BLACK, size, bold=True)
            text.draw(painter, cell.adjusted(indent, 0, 0, 0), BLACK)

    rows = (range(at, min(count, at + across)) for at in range(0, count, across))
    return [
        VectorFigure(max(size, *(texts[at].height for at in row)) + 6, partial(draw, row))
        for row in rows
    ]


def _room_to_write(own: OwnQuestion) -> list[VectorFigure]:
    if isinstance(own.kind, NumberQuestion):
        return [VectorFigure(2 * _LINE, answer_space.draw_answer_line)]
    return [] if own.choices else [VectorFigure(3 * _LINE, answer_space.draw_lines)]


def _answer(own: OwnQuestion, size: int) -> list[VectorFigure]:
    written = own.written_answer and tr("Answer: {answer}").format(answer=own.written_answer)
    return [_text(each, size - 4) for each in (written, own.explanation) if each.strip()]
