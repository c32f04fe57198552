"""Text and lines in black on white. Nothing is shaded, as a photocopier blots or loses that."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QTextLayout, QTextOption

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint

BLACK, GREY, WHITE = "#000000", "#777777", "#ffffff"
TITLE, TEXT, SMALL, NOTE, TINY = 58, 36, 32, 30, 27
"""Text of 36 units is 10 points."""
LEADING = 1.25
THIN, THICK = 2.0, 5.0
_BREAKS_TO_SPACES = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029], " ")


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float = SMALL,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = paint.CENTRE,
    wrap: bool = False,
) -> None:
    """Plain text, smaller if it must be to stay in its box."""
    if not text:
        return
    lines, size, _ = lettering.fit(text, rect.size(), round(size), bold=bold, wrap=wrap)
    share = {paint.LEFT: 0, paint.RIGHT: 1}.get(align, 0.5)
    painter.setFont(_font(size, bold))
    painter.setPen(BLACK)
    for index, line in enumerate(lines):
        spare = rect.width() - lettering.width(line, bold=bold) * size
        drop = (lettering.LEADING * (index - (len(lines) - 1) / 2) + 0.35) * size
        painter.drawText(QPointF(rect.left() + spare * share, rect.center().y() + drop), line)


def wrapped(text: str, width: float, size: int, *, bold: bool = False) -> list[str]:
    """In lines of that width. A word that is longer than a line is broken."""
    text = " ".join(filter(None, text.translate(_BREAKS_TO_SPACES).split(" ")))
    layout, option = QTextLayout(text, _font(size, bold)), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    # Qt counts in UTF-16.
    units, lines = text.encode("utf-16-le", "replace"), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = line.textStart(), line.textStart() + line.textLength()
        lines.append(units[2 * start : 2 * end].decode("utf-16-le", "replace").rstrip())
    layout.endLayout()
    return lines


def write_lines(
    painter: QPainter, rect: QRectF, lines: Sequence[str], size: int, *, bold: bool = False
) -> None:
    painter.setFont(_font(size, bold))
    painter.setPen(BLACK)
    for index, line in enumerate(lines):
        painter.drawText(rect.topLeft() + QPointF(0, (index * LEADING + 0.97) * size), line)


def rule(
    painter: QPainter, start: QPointF, end: QPointF, width: float = THIN, ink: str = BLACK
) -> None:
    painter.setPen(paint.pen(ink, width))
    painter.drawLine(QLineF(start, end))


def frame(painter: QPainter, rect: QRectF, radius: float = 0, width: float = THIN) -> None:
    paint.box(painter, rect, radius, None, paint.pen(BLACK, width))


def blank(painter: QPainter, rect: QRectF, label: str) -> None:
    """A label, and after it a line to write on."""
    words = QRectF(rect.left(), rect.bottom() - 44, lettering.width(label) * SMALL + 16, 44)
    write(painter, words, label, align=paint.LEFT)
    rule(painter, words.bottomRight(), rect.bottomRight())


def tick_boxes(painter: QPainter, rect: QRectF, choices: Sequence[str], size: int = SMALL) -> None:
    """Side by side, each with an empty box before it."""
    widths = [(lettering.width(choice) + 2.4) * size for choice in choices]
    row = QRectF(rect)
    row.setWidth(min(rect.width(), sum(widths) * 1.2))
    for place, choice in zip(paint.columns(row, *widths), choices, strict=True):
        frame(painter, paint.around(QPointF(place.left() + size / 2, place.center().y()), size))
        write(painter, place.adjusted(size * 1.4, 0, -6, 0), choice, size, align=paint.LEFT)


def _font(size: int, bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature or a local form, such as the Macedonian б, cannot be copied or found in a PDF.
    for feature in ("liga", "locl"):
        font.setFeature(QFont.Tag(feature), 0)
    return font
