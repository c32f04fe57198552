"""A tag is a word or a figure beside a square. It covers no piece, no name and no other tag."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import WHITE
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.geometry import Geometry, overlap
from igroteka.views.ludo.pieces import Pieces
from igroteka.views.scene.part import Part

_HEIGHT, _PADDING, _SIGN, _RIM = 28, 7, 24, 3
_RING = 12
"""A tag that finds no room looks this much further from its square."""
_SIDES = [(x / 3, y / 3) for x in range(-3, 4) for y in range(-3, 4) if 3 in (abs(x), abs(y))]
_NEAR = 90
"""A tag whose pointer would be longer than this tries a narrower form."""
_CHOICE = 2
"""A tag chooses its place among the nearest ring that has room and so many beyond it."""


class TagStyle(NamedTuple):
    paper: str
    ink: str
    sign: Callable[[QPainter, QPointF, str], None] | None = None
    """This draws a shape before the text, at a point and in an ink."""


class TagText(NamedTuple):
    """This is what a tag says, and about which square."""

    square: QPointF
    text: str
    style: TagStyle

    @property
    def size(self) -> QSizeF:
        lines = self.text.split("\n")
        width = max(lettering.width(line, bold=True) for line in lines) * lettering.SMALLEST_TEXT
        return QSizeF(width + 2 * _PADDING + _SIGN * bool(self.style.sign), _HEIGHT * len(lines))

    def forms(self) -> Iterator["TagText"]:
        """Yield the whole tag, then its words alone, one to a line, and then its sign alone.

        An arm of the board is narrower than a whole tag is in a wide font.
        """
        yield self
        if self.style.sign:
            yield TagText(self.square, self.text.replace(" ", "\n"), self.style._replace(sign=None))
            yield self._replace(text="")


class TagState(NamedTuple):
    caption: TagText
    tip: QPointF
    """The tag's pointer ends here, measured from the tag's corner."""


class Tag(Part[TagState]):
    def extent(self, rect: QRectF, state: TagState) -> QRectF:
        return paint.grown(rect | paint.around(state.tip, 1), 8)

    def draw(self, painter: QPainter, rect: QRectF, state: TagState) -> None:
        paper, ink, sign = state.caption.style
        root = _nearest_in(paint.grown(rect, -8), state.tip)
        normal = QLineF(root, state.tip).normalVector().unitVector()
        aside = QPointF(normal.dx(), normal.dy()) * 7
        paint.box(painter, paint.grown(rect, 2.5), 11, WHITE)
        paint.use(painter, INK, paint.pen(WHITE, 1.5))
        painter.drawPolygon([root + aside, state.tip, root - aside])
        paint.box(painter, rect, 9, paper, paint.pen(INK, 2))
        if sign:
            sign(
                painter,
                QPointF(
                    rect.left() + (16 if state.caption.text else rect.width() / 2),
                    rect.center().y(),
                ),
                ink,
            )
        words = rect.adjusted(_SIGN * bool(sign), 0, 0, 0)
        lines = state.caption.text.split("\n")
        for line, place in zip(lines, paint.grid(words, 1, len(lines)), strict=True):
            paint.write(painter, place, line, ink, bold=True)


class Tags:
    """Each tag takes a free place near its square, and the first ones choose first."""

    def __init__(self, scene: QGraphicsScene, layer: float) -> None:
        self._scene, self._layer = scene, layer
        self._tags: list[Tag] = []
        self._placed_for: object = None

    @property
    def shown(self) -> list[Tag]:
        return [tag for tag in self._tags if tag.state]

    def show(self, captions: Sequence[TagText], pieces: Pieces, spared: Iterable[QRectF]) -> None:
        """Show the captions where they hide neither the pieces nor anything of `spared`."""
        geometry = pieces.geometry
        taken = [*_covered_by(pieces), *pieces.key_areas, *spared] if captions else []
        if (geometry, captions, taken) == self._placed_for:
            return
        self._placed_for = geometry, captions, [*taken]
        while len(self._tags) < len(captions):
            # A later tag's pointer passes under the earlier tags.
            self._tags.append(Tag(self._scene, self._layer - len(self._tags) / 1000))
        for tag in self._tags[len(captions) :]:
            tag.state = None
        for tag, wanted in zip(self._tags, captions, strict=False):
            found = _nearest_form(geometry, wanted, taken)
            if found is None:
                tag.state = None
                continue
            caption, area = found
            pointer = QLineF(caption.square, _nearest_in(area, caption.square))
            tip = pointer.pointAt(geometry.cell * 0.36 / pointer.length())
            taken += [paint.grown(area, _RIM), *_along(QLineF(tip, pointer.p2()))]
            tag.show_in(area, TagState(caption, tip - area.topLeft()))


def _covered_by(pieces: Pieces) -> Iterator[QRectF]:
    """Yield what each piece covers, with the ring that it has while it can be chosen."""
    for pawn in pieces.pawns.values():
        if pawn.state:
            area, size = pawn.area, pawn.area.width()
            is_ringed = pawn.state.number or pawn.state.pointed_at
            shares = (-0.16, -0.24, 0.16, 0.16) if is_ringed else (0.1, -0.16, -0.1, -0.08)
            yield area.adjusted(*(share * size for share in shares))
    for stack in pieces.stacks:
        if stack.state:
            size = stack.area.width()
            yield paint.grown(stack.area, size * 0.18).adjusted(0, -size * 0.26, 0, 0)


def _nearest_in(rect: QRectF, point: QPointF) -> QPointF:
    x = min(max(point.x(), rect.left()), rect.right())
    return QPointF(x, min(max(point.y(), rect.top()), rect.bottom()))


def _along(line: QLineF) -> list[QRectF]:
    """Return small squares along the line, without its first stretch."""
    count = math.ceil(line.length() / 16)
    return [paint.around(line.pointAt(step / count), 6) for step in range(1, count)]


def _nearest_form(
    geometry: Geometry, caption: TagText, taken: list[QRectF]
) -> tuple[TagText, QRectF] | None:
    """Return the fullest form that has a place near the square, or else the nearest one."""

    def pointer(placed: tuple[TagText, QRectF]) -> float:
        return QLineF(caption.square, _nearest_in(placed[1], caption.square)).length()

    found = []
    for form in caption.forms():
        if area := _place(geometry, form, taken):
            found.append((form, area))
            if pointer(found[-1]) <= _NEAR:
                break
    return min(found, key=pointer, default=None)


def _place(geometry: Geometry, caption: TagText, taken: list[QRectF]) -> QRectF | None:
    """Return a free place that is near the square and hides little of the track, if any is left."""
    square, size, cell = caption.square, caption.size, geometry.cell
    width, height = size.width(), size.height()
    across, down = (cell * 0.8 + width) / 2 + _RIM, (cell * 0.9 + height) / 2 + _RIM
    free: list[QRectF] = []
    rings_left = _CHOICE
    centred = paint.around(square, width, height)
    with_rim = paint.grown(centred, _RIM)
    for gap in range(4, int(geometry.area.width() / 2), _RING):
        reach = paint.around(square, 2 * (across + gap) + width, 2 * (down + gap) + height)
        near = [*filter(paint.grown(reach, _RIM).intersects, taken)]
        for x, y in _SIDES:
            shift = x * (across + gap), y * (down + gap)
            is_taken = any(map(with_rim.translated(*shift).intersects, near))
            if not is_taken and geometry.area.contains(area := centred.translated(*shift)):
                free.append(area)
        rings_left -= bool(free)
        if rings_left < 0:
            break
    else:
        return next(iter(free), None)
    others = [each for each in near if not each.contains(square)]
    track = [*filter(reach.intersects, geometry.track)]

    def distance(area: QRectF) -> float:
        return QLineF(square, _nearest_in(area, square)).length() + 0.1 * abs(
            area.center().x() - square.x()
        )

    def cost(area: QRectF) -> float:
        pointer = _along(QLineF(square, _nearest_in(area, square)))
        crossed = sum(any(map(each.intersects, others)) for each in pointer)
        return distance(area) + 30 * crossed + overlap(area, *track) / 60

    return min(sorted(free, key=distance)[:12], key=cost)
