"""This module turns a photo, a drawing or a screenshot into a picture that a question can keep."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from igroteka.models.lessons import pictures
from igroteka.models.lessons.pictures import BadPicture, PictureFault

_WITH_ALPHA = QImage.Format.Format_ARGB32_Premultiplied
_PHOTO_WAYS = (("jpeg", 82), ("jpeg", 68))
_DRAWING_WAYS = (("png", -1), ("jpeg", 92), *_PHOTO_WAYS)
"""These formats and qualities are tried in turn. Above 90, Qt does not blur a JPEG's colours."""
_SHRINK = 0.8
_PALE = 200
"""On white, a grey that is lighter than this cannot be made out from the back row."""


def from_file(data: bytes) -> bytes:
    """Return the picture in a PNG or a JPEG, upright and made anew, or raise `BadPicture`."""
    if len(data) > pictures.MOST_SOURCE_BYTES:
        raise BadPicture(PictureFault.SOURCE_TOO_LARGE)
    size, is_photo = _fitted(*pictures.size_of(data)), data.startswith(pictures.JPEG)
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if is_photo:
        # A JPEG is then decoded at a fraction of its size, which is many times quicker.
        reader.setScaledSize(size)
    return _rewritten(reader.read(), _PHOTO_WAYS if is_photo else _DRAWING_WAYS)


def from_workbook(data: bytes) -> bytes:
    """Do as `from_file` does, but leave a picture that the app itself has made as it is."""
    rewritten = from_file(data)
    return data if pictures.is_bare(data) else rewritten


def from_image(image: QImage) -> bytes:
    """Return the picture that was pasted or dropped, made anew, or raise `BadPicture`."""
    return _rewritten(image, _DRAWING_WAYS)


def encoded(image: QImage, format_name: str, quality: int = -1) -> bytes:
    data = QByteArray()
    buffer = QBuffer(data)
    writer = QImageWriter(buffer, format_name.encode())
    writer.setQuality(quality)
    writer.setOptimizedWrite(True)
    writer.write(image)
    return bytes(data.data())


def _fitted(width: int, height: int) -> QSize:
    if width * height > pictures.MOST_SOURCE_PIXELS:
        raise BadPicture(PictureFault.TOO_MANY_PIXELS)
    return _times(width, height, min(1, pictures.LONGEST_SIDE / max(width, height)))


def _times(width: int, height: int, factor: float) -> QSize:
    return QSize(max(1, round(width * factor)), max(1, round(height * factor)))


def _rewritten(image: QImage, ways: tuple[tuple[str, int], ...]) -> bytes:
    if image.isNull():
        raise BadPicture(PictureFault.DAMAGED)
    size = _fitted(image.width(), image.height())
    while True:
        plain = _opaque(
            _in_srgb(image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        )
        for way in ways:
            if len(picture := encoded(plain, *way)) <= pictures.MOST_BYTES:
                return picture
        size = _times(size.width(), size.height(), _SHRINK)


def _in_srgb(image: QImage) -> QImage:
    """Apply the camera's colour profile, which is then left out like all other metadata."""
    if not image.colorSpace().isValid():
        return image
    return image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), _WITH_ALPHA)


def _opaque(image: QImage) -> QImage:
    """Put a transparent picture on white, or on black if all that is drawn in it is pale."""
    on_white = _painted_on(image, Qt.GlobalColor.white)
    if image.hasAlphaChannel():
        grey = on_white.convertToFormat(QImage.Format.Format_Grayscale8)
        bits, starts = bytes(grey.constBits()), range(0, grey.sizeInBytes(), grey.bytesPerLine())
        if all(min(bits[at : at + grey.width()]) > _PALE for at in starts):
            return _painted_on(image, Qt.GlobalColor.black)
    return on_white


def _painted_on(image: QImage, ground: Qt.GlobalColor) -> QImage:
    """Copy only the pixels. A converted or scaled QImage would keep the texts of its file."""
    plain = QImage(image.size(), QImage.Format.Format_RGB32)
    plain.fill(ground)
    with QPainter(plain) as painter:
        painter.drawImage(plain.rect(), image)
    return plain
