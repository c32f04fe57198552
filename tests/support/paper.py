"""Reads a printout back from its PDF, as someone who selects its text would."""

import re

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtPdf import QPdfDocument

from igroteka.views.classroom.paper import output

_PRINTABLE = QRectF(0, 0, 595, 842).adjusted(22, 22, -22, -22)


def _selections(printout):
    file, document = QBuffer(), QPdfDocument()
    file.setData(output.to_pdf(printout))
    file.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(file)
    assert document.pageCount() == printout.page_count
    selections = [document.getAllText(page) for page in range(document.pageCount())]
    document.close()
    return selections


def pages(printout):
    # The reader marks a hyphen that ends a line.
    texts = (re.sub("[\x02\ufffe]", "-", each.text()) for each in _selections(printout))
    return [re.sub("[ \r\n]+", " ", text) for text in texts]


def words(printout):
    return " ".join(pages(printout))


def faults(printout):
    """Return the places where a printer would cut text off, or where texts lie on each other."""
    found = []
    for page, selection in enumerate(_selections(printout)):
        boxes = (each.boundingRect().adjusted(1, 1, -1, -1) for each in selection.bounds())
        areas = [box for box in boxes if not box.isEmpty()]
        for at, area in enumerate(areas):
            if not _PRINTABLE.contains(area) or any(map(area.intersects, areas[:at])):
                found.append((page, area))
    return found


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))
