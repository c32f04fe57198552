"""Pictures as cameras and drawing programs write them, and a quiz that has one."""

import random
import struct
import zlib

from PySide6.QtGui import QColor, QImage

from igroteka.desktop.picture_import import encoded
from igroteka.models.lessons import pictures, quiz
from igroteka.models.lessons.settings import OwnQuestion


def halves(width, height, left="red", right="blue"):
    image = QImage(2, 1, QImage.Format.Format_ARGB32)
    image.setPixelColor(0, 0, QColor(left))
    image.setPixelColor(1, 0, QColor(right))
    return image.scaled(width, height)


def noise(side):
    bits = random.Random(1).randbytes(side * side * 3)
    return QImage(bits, side, side, side * 3, QImage.Format.Format_RGB888).copy()


def photo(image, orientation=1):
    """A JPEG whose EXIF and comment both say where it was taken."""
    tags = struct.pack(">HHHIHHI", 1, 0x112, 3, 1, orientation, 0, 0)
    extras = {0xE1: b"Exif\0\0MM\0*\0\0\0\x08" + tags + b"Skopje", 0xFE: b"Place: Skopje"}
    plain = encoded(image, "jpeg", 90)
    added = (struct.pack(">BBH", 0xFF, key, len(body) + 2) + body for key, body in extras.items())
    return plain[:2] + b"".join(added) + plain[2:]


def chunk(name, body=b""):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(width=2, height=2, padding=b""):
    """A black PNG, made without Qt. Only a small one has all its pixels."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(min(10_000, (3 * width + 1) * height))))
    return pictures.PNG + header + pixels + chunk(b"IEND") + padding


def quiz_with(*shown):
    settings = (OwnQuestion("open", (), (), "Here", picture=pictures.id_of(it)) for it in shown)
    return quiz.new_quiz("maps", "Maps", (quiz.step("Where?", own) for own in settings))
