"""Puts a printout on a printer's paper, or into a PDF."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPdfWriter

from igroteka.views.classroom.paper.printout import Printout
from igroteka.views.drawing.lettering import SelectablePainter


def to_pdf(printout: Printout) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.title)
    writer.setCreator("Igroteka")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    draw_on(writer, printout)
    return bytes(buffer.data().data())


def draw_on(device: QPagedPaintDevice, printout: Printout, copies: int = 1) -> bool:
    """Draw all the pages, and return whether the device took them."""
    painter = SelectablePainter()
    if not painter.begin(device):
        return False
    try:
        for index in range(printout.page_count * copies):
            if index and not device.newPage():
                return False
            paper = QRectF(0, 0, device.width(), device.height())
            printout.draw(index % printout.page_count, painter, paper)
    finally:
        has_ended = painter.end()
    return has_ended
