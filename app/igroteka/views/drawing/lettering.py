"""Fits text into a box by its size and by wrapping, and draws it quickly at any size."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QTextLayout

from igroteka.views.wording.abridging import abridge

SMALLEST_TEXT = 22
"""The back row can read this size: it is over 1/36 of the height of any screen from 5:4 up."""
LEADING = 1.14
"""Lines are this many text heights apart in every font, so that layouts hold under each."""
_BASELINE = 0.35
"""The baseline lies this many text heights below the middle of a line."""
_SMALLEST_TYPED = 20
"""A name or a label is abridged before it gets smaller than this."""
_BREAKS_WORDS = 16
"""From this size down a word may be broken, as some scripts have no spaces."""
_MEASURED_AT = 100
# From this many pixels on, Qt caches no letter, and fills a whole line as one path. Filling
# letter by letter is six times as fast. With QT_MAX_CACHED_GLYPH_SIZE raised, Qt draws nothing.
_LARGE_PIXELS = 64
# From here on a character may be a coloured picture, which has no outline.
_FIRST_PICTURE = "\u2300"


class SelectablePainter(QPainter):
    """Text drawn with this painter stays text at any size, so it can be selected in a PDF."""


class Typeface(NamedTuple):
    """A typeface keys the caches. It holds the family, because the system's font may change."""

    family: str
    bold: bool

    @classmethod
    def current(cls, bold: bool) -> "Typeface":
        return cls(QFont().family(), bold)


class Fitted(NamedTuple):
    """Fitted text has been broken into lines and given a size, and is ready to draw."""

    lines: tuple[str, ...]
    pixels: int
    face: Typeface

    @property
    def size(self) -> QSizeF:
        widest = max(_width(line, self.face) for line in self.lines)
        return QSizeF(widest, 1 + LEADING * (len(self.lines) - 1)) * self.pixels


def fit(
    text: str,
    room: QSizeF,
    size: int,
    *,
    bold: bool = False,
    wrap: bool = False,
    among: tuple[str, ...] | None = None,
) -> Fitted:
    """Return the text as large as fits the room, up to `size`. See `painting.write`."""
    return _fit(text, room.width(), room.height(), size, Typeface.current(bold), wrap, among)


def with_numbers_attached(text: str) -> str:
    """Keep a line from breaking between a word and the single digit after it, as in “piece 3”."""
    return re.sub(r"(?<=[^\W\d]) (?=\d\b)", "\N{NO-BREAK SPACE}", text)


def width(text: str, *, bold: bool = False) -> float:
    """Return the width of the text on one line, in text heights."""
    return _width(text, Typeface.current(bold))


def selectable_font(pixels: int, *, bold: bool = False) -> QFont:
    """Return a font without ligatures and local forms, such as the Macedonian б.

    Those cannot be copied from a PDF, or found in one.
    """
    font = _font(pixels, Typeface.current(bold))
    for feature in ("liga", "locl"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


def draw(
    painter: QPainter,
    rect: QRectF,
    text: Fitted,
    ink: QColor,
    align: Qt.AlignmentFlag,
    struck: bool,
) -> None:
    lines, pixels, face = text
    is_selectable = isinstance(painter, SelectablePainter)
    is_large = not is_selectable and pixels * painter.deviceTransform().m22() >= _LARGE_PIXELS
    share = {Qt.AlignmentFlag.AlignLeft: 0, Qt.AlignmentFlag.AlignRight: 1}.get(
        align & Qt.AlignmentFlag.AlignHorizontal_Mask, 0.5
    )
    for index, line in enumerate(lines):
        length = _width(line, face) * pixels
        below_middle = LEADING * (index - (len(lines) - 1) / 2) + _BASELINE
        painter.save()
        painter.translate(
            rect.left() + (rect.width() - length) * share, rect.center().y() + below_middle * pixels
        )
        if is_large and max(line, default="") < _FIRST_PICTURE:
            for letter in _outlines(line, pixels, face):
                painter.fillPath(letter, ink)
        else:
            painter.setFont(
                selectable_font(pixels, bold=face.bold) if is_selectable else _font(pixels, face)
            )
            painter.setPen(ink)
            painter.drawText(QPointF(), line)
        if struck:
            stroke = QRectF(-4, -(_BASELINE + 0.04) * pixels, length + 8, 0.08 * pixels)
            painter.fillRect(stroke, ink)
        painter.restore()


@lru_cache(maxsize=1024)
def _fit(
    text: str,
    across: float,
    down: float,
    size: int,
    face: Typeface,
    wrap: bool,
    among: tuple[str, ...] | None,
) -> Fitted:
    def set_at(words: str, pixels: int, most_lines: float = 1000) -> Fitted | None:
        most_lines = min(most_lines, 1 + (down / pixels - 1) // LEADING)
        lines = wrapped(words, across / pixels, face, most_lines, pixels <= _BREAKS_WORDS)
        return Fitted(lines, pixels, face) if lines else None

    text = single_spaced(text)
    if among is not None:
        least = max(1, min(size, _SMALLEST_TYPED, int(down)))
        others = {text, *map(single_spaced, among)}
        text = abridge(text, others, lambda words: set_at(words, least) is not None)
    # Each size that is drawn loads a font, so the large ones go in steps of two.
    legible = [*range(size, SMALLEST_TEXT, -2), min(size, SMALLEST_TEXT)]
    for pixels in () if wrap else legible:
        if fitted := set_at(text, pixels, most_lines=1):
            return fitted
    for pixels in (*legible, *range(legible[-1] - 1, 1, -1)):
        if fitted := set_at(text, pixels):
            return _balanced(text, fitted)
    return Fitted((text,), 1, face)


def _balanced(text: str, fitted: Fitted) -> Fitted:
    """Even out the lengths of the lines, so that no word stands alone in the last."""
    lines, _, face = fitted
    while len(lines) > 1:
        narrower = max(_width(line, face) for line in lines) - 0.01
        if not (even := wrapped(text, narrower, face, len(lines))):
            break
        lines = even
    return fitted._replace(lines=lines)


@lru_cache(maxsize=256)
def single_spaced(text: str) -> str:
    """Turn each run of spaces and control characters into one space. No-break spaces stay."""
    return re.sub(r"([^\S\xa0\u202f]|[\x00-\x1f\x7f-\x9f])+", " ", text).strip(" ")


def wrapped(
    text: str, room: float, face: Typeface, most_lines: float, break_words: bool = False
) -> tuple[str, ...]:
    """Break the text into lines `room` text heights wide. Return none if it does not fit."""
    if most_lines >= 1 and _width(text, face) <= room:
        return (text,)
    if most_lines < 2:
        return ()
    lines: list[str] = []
    for word in text.split(" "):
        is_too_long = _width(word, face) > room
        # Half of a number would read as another number.
        if is_too_long and (not break_words or any(map(str.isdigit, word))):
            return ()
        for index, piece in enumerate(word if is_too_long else [word]):
            joint = "" if index else " "
            if lines and _width(longer := lines[-1] + joint + piece, face) <= room:
                lines[-1] = longer
            elif len(lines) < most_lines:
                lines.append(piece)
            else:
                return ()
    return tuple(lines)


@lru_cache(maxsize=4096)
def _width(text: str, face: Typeface) -> float:
    """Unhinted text grows in proportion, so one size is measured for all."""
    return QFontMetricsF(_font(_MEASURED_AT, face)).horizontalAdvance(text) / _MEASURED_AT


@lru_cache(maxsize=64)
def _outlines(text: str, pixels: int, face: Typeface) -> list[QPainterPath]:
    """Return the outline of each letter of a line, placed from the start of the baseline."""
    layout = QTextLayout(text, _font(pixels, face))
    layout.beginLayout()
    line = layout.createLine()
    line.setNumColumns(len(text))
    line.setPosition(QPointF(0, -line.ascent()))
    layout.endLayout()
    letters = []
    for run in layout.glyphRuns():
        font = run.rawFont()
        for index, place in zip(run.glyphIndexes(), run.positions(), strict=True):
            letters.append(font.pathForGlyph(index).translated(place))
    return letters


def _font(pixels: int, face: Typeface) -> QFont:
    result = QFont()
    result.setPixelSize(pixels)
    result.setBold(face.bold)
    # Hinted text changes its width when the view scales it.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result
