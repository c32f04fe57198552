"""A die with six faces is drawn as a cube with pips, and any other with a number."""

from collections.abc import Mapping
from enum import Enum

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.devices.die import CUBE_FACES, Die, DieLimit
from igroteka.views.classroom.device_view import OUTLINE, DeviceView, WeightLabels, write_label
from igroteka.views.classroom.devices.colours import PAINTS
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import DARK_STONE, LINEN, WHITE
from igroteka.views.ludo.die import draw_cube, draw_face
from igroteka.views.wording.text import tr

_MOST_LISTED_WEIGHTS = 20


class DieView(DeviceView[Die]):
    model = Die

    def kind_name(self) -> str:
        return tr("Die")

    def name(self) -> str:
        die = self.apparatus
        words = tr("{count} die(s)", "", die.times)
        if die.secret:
            words = tr("{count} mystery die(s)", "", die.times)
        elif not die.is_fair:
            words = tr("{count} loaded die(s)", "", die.times)
        if not self._is_cube:
            words = tr("{dice} with {faces} faces").format(dice=words, faces=len(die.weights))
        return words.format(count=die.times)

    def caption(self) -> str:
        if self.apparatus.is_fair or self.apparatus.secret:
            return ""
        weights = [str(weight) for weight in self.apparatus.weights]
        if len(weights) > _MOST_LISTED_WEIGHTS:
            weights[_MOST_LISTED_WEIGHTS:] = ["…"]
        return tr("The faces are weighted {ratio}").format(ratio=" : ".join(weights))

    def sheet_text(self, *, is_drawn: bool) -> str:
        return self.caption() and tr("Weights of the faces: {parts}.").format(parts=self.contents())

    def labels(self) -> Mapping[str, str]:
        return {"secret": tr("Only I see them")}

    def weight_labels(self) -> WeightLabels:
        return super().weight_labels()._replace(size=tr("Faces"))

    @staticmethod
    def refusals() -> Mapping[Enum, str]:
        words = tr("A die with more than {first} faces needs equal weights.")
        return {DieLimit.LOADED_FACES: words}

    @property
    def has_small_outcomes(self) -> bool:
        return self._is_cube

    def draw_outcome(self, painter: QPainter, rect: QRectF, thing: Thing) -> None:
        if self._is_cube:
            body = paint.grown(rect, -rect.width() * 0.02)
            draw_face(painter, body, int(thing), self.inks.fill(LINEN))
            return
        centre, radius = rect.center(), rect.width() / 2
        # A star whose three notches reach as far as its three tips is a hexagon.
        outer, inner = (paint.star(centre, 3, reach, reach) for reach in (radius, radius * 0.76))
        shading = paint.gradient(rect, *map(self.inks.fill, (LINEN, DARK_STONE)))
        paint.use(painter, shading, paint.pen(OUTLINE, radius * 0.06))
        painter.drawPolygon(outer)
        paint.use(painter, WHITE, paint.pen(paint.faded(OUTLINE, 0.5), radius * 0.025))
        for corner in range(outer.size()):
            painter.drawLine(outer.at(corner), inner.at(corner))
        painter.drawPolygon(inner)
        write_label(painter, paint.around(centre, radius * 1.4), str(thing), OUTLINE, 0.64)

    def draw_device(
        self, painter: QPainter, rect: QRectF, thing: Thing | None, motion: float, index: int
    ) -> None:
        faces, is_rolling = len(self.apparatus.weights), motion > 0.02
        painter.rotate(motion * (540 + 180 * (index % 3)) * (-1) ** index)
        turn, body = int(motion * 11) + index, paint.around(QPointF(), rect.width() * 0.82)
        if self._is_cube and (thing is None or is_rolling):
            draw_cube(painter, body, turn)
        else:
            face = faces if thing is None else (int(thing) + is_rolling * turn * 7 - 1) % faces + 1
            self.draw_outcome(painter, body if self._is_cube else rect, face)
        if self.apparatus.secret and thing is None:
            centre, radius = QPointF(0.33, -0.33) * rect.width(), rect.width() * 0.17
            fill, letter = PAINTS["purple"]
            paint.disc(painter, centre, radius, fill, paint.pen(letter, 2))
            write_label(painter, paint.around(centre, 2 * radius), "?", letter, 0.8)

    @property
    def _is_cube(self) -> bool:
        return len(self.apparatus.weights) == CUBE_FACES
