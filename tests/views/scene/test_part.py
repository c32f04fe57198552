import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion
from PySide6.QtWidgets import QGraphicsScene

from igroteka.views.deal.banker import Phone
from igroteka.views.deal.panels import Amount, Detail, Headline

MARGIN = 100


def inked(part, scale):
    """In the part's own coordinates, and with nothing to clip it."""
    image = QImage(1000 * scale, 500 * scale, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(MARGIN, MARGIN)
        part.paint(painter, None)
        back, _ = painter.transform().inverted()
    return back.mapRect(QRectF(QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()))


@pytest.mark.parametrize("scale", [1, 3])
@pytest.mark.parametrize(
    ("kind", "size", "states"),
    [
        (Phone, (300, 240), [step / 36 for step in range(36)]),
        (Amount, (760, 150), ["?", "1.000.000 денари", "9" * 40]),
        (Headline, (700, 45), ["Ѓорѓи ја", "W" * 90]),
        (Detail, (700, 55), ["Рунда 1", "Two lines, as it is too long for one. " * 3]),
    ],
)
def test_a_part_with_tight_bounds_stays_inside_them(qapp, kind, size, states, scale):
    scene = QGraphicsScene()
    part = kind(scene)
    for state in states:
        part.state = state
        for share in (1, 0.8):
            part.place(QRectF(0, 0, size[0] * share, size[1] * share))
            assert part.boundingRect().contains(inked(part, scale))


def test_a_short_caption_takes_little_of_its_place(qapp):
    scene = QGraphicsScene()
    headline = Headline(scene)
    headline.place(QRectF(0, 0, 700, 45))
    headline.state = "Да"
    assert headline.boundingRect().width() < 100
