"""Decode and draw the picture of a question, which may have come in anybody's file."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from igroteka.views.drawing.palette import WHITE

MOST_PIXELS = 2560 * 2560
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"


def size_of(picture: bytes | None) -> QSize | None:
    """Return the size without decoding, or None unless it is a PNG or a JPEG within the limit."""
    if not (picture and picture.startswith((_PNG, _JPEG))):
        return None
    file = QBuffer()
    size = _reader(picture, file).size()
    return None if size.isEmpty() or size.width() * size.height() > MOST_PIXELS else size


@lru_cache(maxsize=4)
def decoded(picture: bytes, longest_side: int) -> QImage:
    """Return the picture, smoothly scaled down to that side. A bad one gives a null image."""
    file = QBuffer()
    image = _reader(picture, file).read() if size_of(picture) else QImage()
    if max(image.width(), image.height()) <= longest_side:
        return image
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return image.scaled(longest_side, longest_side, keep, smooth)


def draw(painter: QPainter, rect: QRectF, picture: bytes) -> None:
    """Fill the rectangle with the picture, with one of its pixels to each of the screen's."""
    # A painter skips pixels when it scales down by more than half, which breaks thin lines.
    on_screen = painter.deviceTransform().mapRect(rect)
    side = max(1, round(max(on_screen.width(), on_screen.height())))
    draw_image(painter, rect, decoded(picture, side))


def draw_image(painter: QPainter, rect: QRectF, image: QImage) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    # A diagram with a clear ground was drawn for white paper.
    painter.fillRect(rect, WHITE)
    painter.drawImage(rect, image)
    painter.restore()


def _reader(picture: bytes, file: QBuffer) -> QImageReader:
    file.setData(QByteArray(picture))
    reader = QImageReader(file, b"png" if picture.startswith(_PNG) else b"jpeg")
    reader.setAutoDetectImageFormat(False)
    return reader
