"""Draws a chart's axes and series with pyqtgraph, which is slow to import."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QFont, QPen
from PySide6.QtWidgets import QWidget

from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Colours
from igroteka.views.widgets.chart import Chart, Series
from igroteka.views.wording.text import number

_MOST_TICKS = 5
_MOST_DOTS = 26


class Plot:
    def __init__(self, parent: QWidget) -> None:
        self.widget: Any = pg.PlotWidget(parent, enableMenu=False)
        # pyqtgraph makes this menu without a parent even when it is turned off.
        self.widget.getPlotItem().ctrlMenu.setParent(self.widget, Qt.WindowType.Popup)
        self.widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.widget.setAntialiasing(True)
        self.widget.setMouseEnabled(False, False)
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widget.hideButtons()

    def draw(self, chart: Chart, pens: list[QPen], colours: Colours, font: QFont) -> None:
        widget, unit = self.widget, font.pixelSize() / 14
        widget.clear()
        widget.setBackground(colours.window)
        for series, pen in zip(chart.series, pens, strict=True):
            self._add(series, pen, colours, unit)

        count = max([len(chart.labels), *(len(series.values) for series in chart.series), 2])
        reached = [value for each in chart.series for value in each.values]
        top = max(reached, default=0) or 1
        # With less room below zero, a low chart drops the label of its zero.
        widget.setRange(xRange=(-0.6, count - 0.4), yRange=(-0.06 * top, 1.1 * top), padding=0)
        across: list[tuple[float, str]] = list(enumerate(chart.labels)) or [
            (x, number(x)) for x in _ticks(count - 1) if x % 1 == 0
        ]
        up = [(y, chart.written(y)) for y in _ticks(top)] if reached else []
        for side, ticks in (("bottom", across), ("left", up)):
            axis = widget.getAxis(side)
            axis.setTicks([ticks])
            axis.setStyle(
                tickFont=font, tickTextOffset=round(4 * unit), hideOverlappingLabels=False
            )
            axis.setPen(paint.pen(colours.line, unit))
            axis.setTextPen(paint.pen(colours.text, 1))
        widget.showGrid(y=True, alpha=0.4)
        widest = max((len(text) for _, text in up), default=1)
        widget.getAxis("left").setWidth(font.pixelSize() * (0.66 * widest + 1))
        widget.getAxis("bottom").setHeight(font.pixelSize() * 1.8)

    def across_at(self, point: QPoint) -> float:
        """The horizontal axis's value under a point of `widget`."""
        return float(self.widget.getViewBox().mapSceneToView(self.widget.mapToScene(point)).x())

    def point_of(self, across: float, up: float) -> QPoint:
        point: QPoint = self.widget.mapFromScene(
            self.widget.getViewBox().mapViewToScene(QPointF(across, up))
        )
        return point

    def _add(self, series: Series, pen: QPen, colours: Colours, unit: float) -> None:
        x, y = np.arange(len(series.values)), np.array(series.values, dtype=float)
        if not series.values:
            return
        self.widget.addItem(pg.PlotCurveItem(x, y, pen=self._cosmetic(pen), antialias=True))
        if len(x) > _MOST_DOTS:
            x, y = x[list(series.marks)], y[list(series.marks)]
        if len(x):
            outline = self._cosmetic(pg.mkPen(colours.window))
            self.widget.addItem(
                pg.ScatterPlotItem(x, y, size=13 * unit, brush=pen.color(), pen=outline)
            )

    def _cosmetic(self, pen: QPen) -> QPen:
        """A pen that the axes do not stretch. Qt counts its width in the screen's own pixels."""
        pen = QPen(pen)
        pen.setCosmetic(True)
        pen.setWidthF(pen.widthF() * self.widget.devicePixelRatioF())
        return pen


def _ticks(top: float) -> list[float]:
    """Round values from 0 to about `top`."""
    power = 10 ** np.floor(np.log10(top / _MOST_TICKS))
    step = next(power * each for each in (1, 2, 5, 10) if top / (power * each) <= _MOST_TICKS)
    return [float(index * step) for index in range(int(top * 1.05 / step) + 1)]
