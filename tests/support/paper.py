"""Reads a printout back as the texts that it draws."""

import re
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from igroteka.views.classroom.paper.page import A4


class Written(NamedTuple):
    text: str
    area: QRectF


class _Recorder(QPainter):
    def drawText(self, point, text):  # noqa: N802
        size, width = self.font().pixelSize(), QFontMetricsF(self.font()).horizontalAdvance(text)
        area = QRectF(point.x(), point.y() - size * 0.7, width, size * 0.7)
        self.written.append(Written(text, self.transform().mapRect(area)))


def written(printout, number):
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with _Recorder(image) as painter:
        painter.written = []
        printout.draw(number, painter, QRectF(QPointF(), A4))
        return painter.written


def words(printout):
    pages = range(len(printout.pages))
    return " ".join(each.text for number in pages for each in written(printout, number))


def faults(printout):
    """Texts that a printer would cut off, or that lie on each other."""
    printable, found = QRectF(QPointF(), A4).adjusted(80, 80, -80, -80), []
    for number in range(len(printout.pages)):
        texts = written(printout, number)
        for at, (text, area) in enumerate(texts):
            found += [text] * (not printable.contains(area))
            found += [(text, other.text) for other in texts[:at] if other.area.intersects(area)]
    return found


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))
