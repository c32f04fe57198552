"""Reads a printout back from its PDF, as someone who selects its text would."""

import re
from bisect import bisect_left
from weakref import WeakKeyDictionary

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtPdf import QPdfDocument

_PRINTABLE = QRectF(0, 0, 595, 842).adjusted(22, 22, -22, -22)
_READ = WeakKeyDictionary()


def _read(printout):
    """Return the text of each page, and the boxes that its letters take."""
    if printout not in _READ:
        file, document = QBuffer(), QPdfDocument()
        file.setData(printout.to_pdf())
        file.open(QBuffer.OpenModeFlag.ReadOnly)
        document.load(file)
        assert document.pageCount() == printout.page_count
        selections = map(document.getAllText, range(document.pageCount()))
        _READ[printout] = [(each.text(), each.bounds()) for each in selections]
        document.close()
    return _READ[printout]


def pages(printout):
    # The reader marks a hyphen that ends a line.
    texts = (re.sub("[\x02\ufffe]", "-", text) for text, _ in _read(printout))
    return [re.sub("[ \r\n]+", " ", text) for text in texts]


def words(printout):
    return " ".join(pages(printout))


def faults(printout):
    """Return the places where a printer would cut letters off, or where they lie on each other."""
    found = []
    for page, (_, bounds) in enumerate(_read(printout)):
        boxes = (each.boundingRect().adjusted(1, 1, -1, -1) for each in bounds)
        # Only the letters whose boxes start just above a letter can reach it.
        areas = sorted((box for box in boxes if not box.isEmpty()), key=QRectF.top)
        tops = [area.top() for area in areas]
        tallest = max(map(QRectF.height, areas))
        for at, area in enumerate(areas):
            near = areas[bisect_left(tops, tops[at] - tallest) : at]
            if not _PRINTABLE.contains(area) or any(map(area.intersects, near)):
                found.append((page, area))
    return found


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))
