"""Draw and name a pupil's mark. Each has its own shape, so that none depends on colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from igroteka.models.lessons.marks import Mark
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.drawing.inks import LIGHT, Inks
from igroteka.views.theme import Colours, Theme
from igroteka.views.widgets.drawn_button import DrawnButton
from igroteka.views.wording.text import tr

_SIGN = 30


def name(mark: Mark) -> str:
    return {
        Mark.UNDERSTOOD: tr("understood"),
        Mark.NOT_YET: tr("not yet"),
        Mark.ABSENT: tr("absent"),
        Mark.NOT_MARKED: tr("not marked"),
    }[mark]


def draw(mark: Mark, inks: Inks, painter: QPainter, rect: QRectF) -> None:
    """Draw a tick, a cross, a ring or a dot in the middle of the rectangle."""
    side, middle = min(rect.width(), rect.height()), QPointF()
    with paint.transformed(painter, rect.center(), side / 24):
        if mark is Mark.UNDERSTOOD:
            green = palette.DARK_GREEN if inks is LIGHT else palette.GREEN
            stroke = paint.pen(inks.stroke(green), 2.6)
            paint.polyline(painter, stroke, (-7, 0.5), (-2, 5.5), (7, -5.5))
        elif mark is Mark.NOT_YET:
            paint.box(painter, paint.around(middle, 21), 4, inks.stroke(palette.RED))
            for slope in (4.5, -4.5):
                paint.polyline(painter, paint.pen(palette.WHITE, 2.6), (-4.5, -slope), (4.5, slope))
        elif mark is Mark.ABSENT:
            paint.disc(painter, middle, 6.5, None, paint.pen(inks.muted, 1.8))
        else:
            paint.disc(painter, middle, 1.5, inks.muted)


class MarkTile(DrawnButton):
    """The tile shows a pupil's name, with a sign unless the pupil was right."""

    usual_height = 36

    def __init__(self, pupil: str, among: tuple[str, ...], parent: QWidget) -> None:
        super().__init__(parent)
        self._among, self.mark = among, Mark.NOT_MARKED
        self.setAccessibleName(pupil)
        self.setCheckable(True)

    def show_mark(self, mark: Mark) -> None:
        self.mark = mark
        self.setChecked(mark is Mark.NOT_YET)
        self.setAccessibleDescription(name(mark))
        self.update()

    def draw(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        has_focus = self.hasFocus()
        area = paint.grown(area, -2)
        room = paint.grown(area, -8, -4)
        fill = colours.notice if self.mark is Mark.NOT_YET else colours.base
        dashes = Qt.PenStyle.DashLine if self.mark is Mark.ABSENT else Qt.PenStyle.SolidLine
        edge = paint.pen(colours.text if has_focus else colours.line, 2 + 2 * has_focus, dashes)
        paint.box(painter, area, 14, fill, edge)
        if self.mark in (Mark.NOT_YET, Mark.ABSENT):
            sign, room = paint.columns(room, _SIGN, None, gap=2)
            draw(self.mark, Inks.of(Theme.of(self)), painter, sign)
        pupil = self.accessibleName()
        paint.write(painter, room, pupil, colours.text, 26, wrap=True, among=self._among)
