"""Tags beside the pieces show each move's winning chance during a hint, and each piece's risk."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Colour, Move
from igroteka.models.ludo.board import PIECES, Piece
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, MAROON, PALE_GREEN, PALE_RED, WHITE
from igroteka.views.ludo import risk_wording
from igroteka.views.ludo.colours import DEEP_GREEN, DEEP_RED, INK
from igroteka.views.ludo.garage import Foot, Plate
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import percent

_LINE, _PADDING, _TAIL = 26, 12, 9
_GREAT_RISK = Fraction(1, 6)
_BEST, _OTHER = (GOLD, INK), (WHITE, INK)
_SAFE, _AT_SLIGHT_RISK = (PALE_GREEN, DEEP_GREEN), (WHITE, INK)
_AT_RISK, _AT_GREAT_RISK = (PALE_RED, MAROON), (DEEP_RED, WHITE)
_NAME_WEIGHT = 3
"""Hiding a garage's words counts this many times as much as hiding an empty square."""
_KEY_WEIGHT = 4
"""Hiding the number by which a hint names a piece counts this many times a hidden pawn."""
_SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


class RiskNote(NamedTuple):
    """This holds each piece's risk of capture. It is empty while the risks are not shown."""

    risks: Mapping[Piece, Fraction] | None = None
    steps: Mapping[Piece, int] | None = None
    """The risks were worked out with the pieces on these steps."""


class MoveChances(NamedTuple):
    """A hint shows these winning chances on the board."""

    colour: Colour
    chances: Mapping[Move, float]
    """The best move comes first."""


class TagState(NamedTuple):
    text: str
    inks: tuple[str, str]
    """These are the colours of the tag and of its text."""
    towards: QPointF = QPointF()
    """The piece stands here, measured from the middle of the tag."""

    @property
    def size(self) -> QSizeF:
        width = lettering.width(self.text, bold=True) * lettering.SMALLEST_TEXT + _PADDING
        return QSizeF(max(width, _LINE), _LINE)


class Tag(Part[TagState]):
    bleed = _TAIL + 6

    def draw(self, painter: QPainter, rect: QRectF, state: TagState) -> None:
        paper, ink = state.inks
        paint.box(painter, paint.grown(rect, 2.5), 10, WHITE)
        paint.use(painter, INK, paint.pen(WHITE, 1.5))
        painter.drawPolygon(_tail(rect, rect.center() + state.towards))
        paint.box(painter, rect, 8, paper, paint.pen(INK, 2))
        paint.write(painter, rect, state.text, ink, bold=True)


class Tags:
    """Each tag takes the side of its piece on which it hides least."""

    def __init__(self, scene: QGraphicsScene, layer: float) -> None:
        self.tags = [Tag(scene, layer) for _ in range((len(Colour) + 1) * PIECES)]
        self._shown: object = None

    @property
    def areas(self) -> list[QRectF]:
        return [tag.area for tag in self.tags if tag.state]

    def show(
        self,
        geometry: Geometry,
        steps: Mapping[Piece, int],
        hint: MoveChances | None,
        note: RiskNote,
        movable: Sequence[Piece],
        stack_keys: Sequence[QRectF],
    ) -> None:
        """Place the tags of chances and risks, leaving out risks from another position."""
        risks = (note.risks or {}) if note.steps == steps else {}
        wanted = [*_chance_tags(hint), *_risk_tags(geometry, steps, risks)]
        shown = (geometry, dict(steps), wanted, movable, stack_keys) if wanted else None
        if shown == self._shown:
            return
        self._shown = shown
        feet = {piece: geometry.place(*piece, step) for piece, step in steps.items()}
        taken = [_figure(foot, geometry.cell) for foot in feet.values()]
        keys = [_key(feet[piece], geometry.cell) for piece in movable]
        taken += [*keys, *stack_keys] * _KEY_WEIGHT
        track = [
            paint.around(geometry.place(colour, 0, step), geometry.cell * 0.8)
            for colour in Colour
            for step in range(geometry.board.quarter)
        ]
        track += [Plate.name_in(geometry.garage(colour)) for colour in Colour] * _NAME_WEIGHT
        track += [
            Foot.place_in(geometry.garage(colour)) for colour in geometry.seated
        ] * _NAME_WEIGHT
        for tag, (piece, state) in zip(self.tags, wanted, strict=False):
            area = _place(geometry, feet[piece], state.size, taken, track)
            taken.append(paint.grown(area, 2))
            tag.place(area)
            tag.state = state._replace(towards=feet[piece] - area.center())
        for tag in self.tags[len(wanted) :]:
            tag.state = None


def _chance_tags(hint: MoveChances | None) -> Iterator[tuple[Piece, TagState]]:
    if hint:
        for rank, (move, chance) in enumerate(hint.chances.items()):
            state = TagState(percent(chance, 1), _OTHER if rank else _BEST)
            yield (hint.colour, move.piece), state


def _risk_tags(
    geometry: Geometry, steps: Mapping[Piece, int], risks: Mapping[Piece, Fraction]
) -> Iterator[tuple[Piece, TagState]]:
    """Yield one tag for each square at risk, the greatest first so that it gets the best place."""
    squares = {geometry.board.square(piece[0], steps[piece]): piece for piece in risks}
    for piece in sorted(squares.values(), key=risks.__getitem__, reverse=True):
        yield piece, TagState(risk_wording.on_a_tag(risks[piece]), _inks(risks[piece]))


def _inks(risk: Fraction) -> tuple[str, str]:
    if risk < risk_wording.SLIGHT:
        return _AT_SLIGHT_RISK if risk else _SAFE
    return _AT_GREAT_RISK if risk >= _GREAT_RISK else _AT_RISK


def _figure(foot: QPointF, cell: float) -> QRectF:
    """Return the area that a pawn covers."""
    return paint.around(foot - QPointF(0, cell * 0.12), cell * 0.9, cell * 1.1)


def _key(foot: QPointF, cell: float) -> QRectF:
    """Return the area of the number on a pawn that can move."""
    return paint.around(foot + QPointF(0.5, -0.5) * cell, 30)


def _place(
    geometry: Geometry,
    foot: QPointF,
    size: QSizeF,
    taken: Sequence[QRectF],
    track: Sequence[QRectF],
) -> QRectF:
    figure = _figure(foot, geometry.cell)
    across = (figure.width() + size.width()) / 2 + _TAIL / 2
    down = (figure.height() + size.height()) / 2 + _TAIL / 2

    def at(side: tuple[int, int]) -> QRectF:
        offset = QPointF(side[0] * across, side[1] * down) * (0.85 if all(side) else 1)
        return paint.around(figure.center() + offset, size.width(), size.height())

    def cost(side: tuple[int, int]) -> float:
        area = at(side)
        outside = _covered(area, [area]) - _covered(area, [geometry.area])
        slanted = 300 if all(side) else 0
        return 20 * outside + 8 * _covered(area, taken) + _covered(area, track) + slanted

    return at(min(_SIDES, key=lambda side: round(cost(side))))


def _covered(area: QRectF, others: Sequence[QRectF]) -> float:
    parts = (area.intersected(other) for other in others)
    return sum(part.width() * part.height() for part in parts)


def _tail(rect: QRectF, piece: QPointF) -> QPolygonF:
    """Return a small arrowhead on the tag's edge that faces the piece."""
    inner = paint.grown(rect, -7)
    root = QPointF(
        min(max(piece.x(), inner.left()), inner.right()),
        min(max(piece.y(), inner.top()), inner.bottom()),
    )
    line = QLineF(root, piece).unitVector()
    along, aside = QPointF(line.dx(), line.dy()), QPointF(-line.dy(), line.dx())
    return QPolygonF([root + aside * 10, root + along * (_TAIL + 9), root - aside * 10])
