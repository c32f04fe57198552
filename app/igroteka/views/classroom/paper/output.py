"""Puts a printout on a printer's paper, or into a PDF."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from igroteka.views.classroom.paper.page import Printout

_UNITS_PER_INCH = 254
"""At a finer resolution a formula would be drawn as outlines, which cannot be selected."""


def to_pdf(printout: Printout) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator("Igroteka")
    writer.setResolution(_UNITS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    draw_on(writer, printout)
    return bytes(buffer.data().data())


def draw_on(device: QPagedPaintDevice, printout: Printout, copies: int = 1) -> bool:
    """Whether the device took every page."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        for index in range(len(printout.pages) * copies):
            if index and not device.newPage():
                return False
            paper = QRectF(0, 0, device.width(), device.height())
            printout.draw(index % len(printout.pages), painter, paper)
    finally:
        has_ended = painter.end()
    return has_ended
