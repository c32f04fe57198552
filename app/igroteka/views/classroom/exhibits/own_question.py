"""Show a teacher's own question to the class, and then its answer in the same places."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.hand_count import Hands
from igroteka.models.lessons.settings import OwnQuestion
from igroteka.views.classroom.exhibits import own_layout, own_wording
from igroteka.views.classroom.exhibits.own_layout import OwnContent, OwnLayout, Placed
from igroteka.views.classroom.lab.choice_row import ChoiceRowState, draw_count, letter
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import photos, typesetting
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.wording.text import tr

_NARROWEST = 800
"""A narrower rectangle is a preview, and gets a smaller copy of the whole slide."""
_BLACKBOARD_WIDTH = 920
_ANSWER_HEIGHT, _ANSWER_PADDING = 140, QSizeF(36, 10)
"""Every written answer is given the same room, so that the room tells nothing about it."""


@dataclass(frozen=True)
class OwnQuestionExhibit:
    question: str
    own: OwnQuestion
    picture: bytes | None = field(repr=False)
    is_revealed: bool
    hands: Hands = ()
    """If a vote has been counted, this holds the hands for each choice."""

    def sentences(self) -> Sequence[str]:
        own = self.own
        said = [self.question, own_wording.hint(own)]
        said += [tr("The question has a picture.")] if photos.size_of(self.picture) else []
        said += ChoiceRowState(own.choices, are_shown=True, hands=self.hands).sentences()
        if self.is_revealed and own.right_answers:
            said.append(tr("Answer: {answer}").format(answer=own_wording.answer(own)))
        said += [own.explanation] if self.is_revealed else []
        return [each for each in said if each.strip()]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if rect.isEmpty():
            return
        scale = 1 if rect.width() >= _NARROWEST else rect.width() / _BLACKBOARD_WIDTH
        layout, shown = self._layout(rect.size() / scale)
        if layout is None:
            return
        with paint.transformed(painter, rect.topLeft(), scale):
            for (place, text), ink in ((layout.question, inks.text), (layout.hint, inks.accent)):
                text.draw(painter, place, ink, centred=True)
            if self.picture and not layout.picture.isEmpty():
                photos.draw(painter, layout.picture, self.picture)
            for at, choice in zip(shown, layout.choices, strict=True):
                self._draw_choice(painter, at, choice, inks)
            if not layout.answer.isEmpty():
                self._draw_answer(painter, layout, inks)
            if self.is_revealed:
                place, text = layout.explanation
                text.draw(painter, place, inks.accent, centred=True)

    def _layout(self, room: QSizeF) -> tuple[OwnLayout | None, Sequence[int]]:
        """Return the layout, and the indexes of the choices that it shows."""
        own, size = self.own, photos.size_of(self.picture)
        every = range(len(own.choices))
        picture = (size.width(), size.height()) if size else None
        asked = OwnContent(self.question, own_wording.hint(own), own.choices, picture)
        asked = asked._replace(has_ticks=bool(self.hands))
        whole = asked._replace(
            answer_height=_ANSWER_HEIGHT * own.kind.has_written_answer,
            explanation=own.explanation,
            has_ticks=True,
        )
        layout = own_layout.legible(whole, room)
        if layout and not (self.is_revealed and self._is_cramped(layout)):
            return layout, every
        if not self.is_revealed:
            # The hint costs a line less at the end of the question.
            tight = asked._replace(question=f"{asked.question} {asked.hint}", hint="")
            return _first_to_fit(room, asked, tight), every
        needed = typesetting.wrap(
            own.written_answer, room.width() * 0.8 - _ANSWER_PADDING.width(), SMALLEST_TEXT
        )
        answered = whole._replace(
            hint="",
            choices=tuple(own.choices[at] for at in own.right),
            answer_height=max(70, needed.height + 20) * own.kind.has_written_answer,
        )
        plain = answered._replace(picture=None)
        fitting = own_layout.legible(answered, room)
        if fitting and not self._is_cramped(fitting):
            return fitting, own.right
        return _first_to_fit(room, plain, plain._replace(question="")), own.right

    def _answer_in(self, layout: OwnLayout) -> typesetting.Passage:
        room, size = layout.answer.size() - _ANSWER_PADDING, layout.question.text.size
        return typesetting.fit(self.own.written_answer, room.width(), room.height(), size)

    def _is_cramped(self, layout: OwnLayout) -> bool:
        return not layout.answer.isEmpty() and self._answer_in(layout).size < SMALLEST_TEXT

    def _draw_answer(self, painter: QPainter, layout: OwnLayout, inks: Inks) -> None:
        rect = paint.grown(layout.answer, -1)
        draw_card(painter, rect, inks, lit=self.is_revealed)
        if self.is_revealed:
            self._answer_in(layout).draw(painter, rect, inks.on_lit, centred=True)
        else:
            paint.write(painter, rect, "?", inks.muted, layout.question.text.size, bold=True)

    def _draw_choice(self, painter: QPainter, at: int, choice: Placed, inks: Inks) -> None:
        rect, text = choice
        is_lit = self.is_revealed and at in self.own.right
        is_dim = self.is_revealed and not is_lit
        if is_dim:
            paint.box(
                painter, paint.grown(rect, -1), 12, None, paint.pen(paint.faded(inks.line, 0.4), 1)
            )
        else:
            draw_card(painter, paint.grown(rect, -1), inks, lit=is_lit)
        ink = inks.on_lit if is_lit else inks.muted if is_dim else inks.text
        mark, words = paint.columns(rect, text.size * own_layout.LETTER_WIDTH, None)
        mark.setWidth(mark.width() - text.size * 0.35)
        rule = paint.at_most(mark, height=min(rect.height() - 12, max(text.height, 2 * text.size)))
        paint.line(
            painter, rule.topRight(), rule.bottomRight(), paint.pen(paint.faded(ink, 0.3), 1)
        )
        letter_ink = ink if self.is_revealed else inks.accent
        paint.write(painter, mark, letter(at), letter_ink, text.size, bold=True)
        text.draw(painter, words, ink)
        wide = text.size * own_layout.TICK_WIDTH
        end = QPointF(rect.right() - wide * 0.55, rect.center().y())
        if self.hands:
            place = paint.around(end, wide * 0.9, rect.height())
            draw_count(painter, place, self.hands[at], inks)
        elif is_lit:
            draw_tick(painter, end, text.size * 0.8, ink)


def _first_to_fit(room: QSizeF, *contents: OwnContent) -> OwnLayout | None:
    """Lay out the first content that is legible, or else shrink the last."""
    found = (own_layout.legible(each, room) for each in contents)
    return next(filter(None, found), None) or own_layout.shrunk(contents[-1], room)


def draw_tick(painter: QPainter, centre: QPointF, width: float, ink: paint.Ink) -> None:
    with paint.transformed(painter, centre, width):
        paint.polyline(painter, paint.pen(ink, 0.2), (-0.45, 0.05), (-0.15, 0.36), (0.45, -0.36))
