"""The app's icon in each system's format, drawn afresh at every size."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import ROOT

SOURCE = ROOT / "ui" / "icons" / "igroteka.svg"
SIZES = (256, 128, 64, 48, 32, 24, 16)


def draw(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write_ico(path: Path) -> Path:
    largest, *others = map(draw, SIZES)
    largest.save(path, sizes=[(size, size) for size in SIZES], append_images=others)
    return path


def write_icns(path: Path) -> Path:
    largest, *others = map(draw, (1024, 512, 256, 128, 64, 32))
    largest.save(path, append_images=others)
    return path


def write_banner(path: Path) -> Path:
    """For the side of the Windows installer's first and last page, in the size that NSIS asks."""
    banner, icon = Image.new("RGB", (164, 314), "#f6efe2"), draw(128)
    banner.paste(icon, (18, 40), icon)
    banner.save(path)
    return path
