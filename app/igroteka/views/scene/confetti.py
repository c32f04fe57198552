"""Let confetti fall once through a rectangle."""

import math
import random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from igroteka.views.drawing.palette import CORAL, GOLD, LILAC, MINT, SKY, WHITE
from igroteka.views.scene.part import Part

_COLOURS = (GOLD, CORAL, SKY, MINT, WHITE, LILAC)
_PIECES = 90
_LONGEST = 20
_SHORTEST_FALL, _LONGEST_FALL = 0.45, 0.7
"""A piece falls for at least and at most this share of the whole shower."""


class Confetti(Part[float]):
    """Confetti falls as its state goes from 0 to 1. At either end nothing is drawn or repainted.

    It draws upright, unsmoothed rectangles, which cost next to nothing. What costs is painting
    again whatever lies under it, so that should be cached.
    """

    cached = False
    bleed = 0

    def show_at(self, progress: float) -> None:
        self.state = progress if 0 < progress < 1 else None

    def draw(self, painter: QPainter, rect: QRectF, state: float) -> None:
        draw_confetti(painter, rect, state)


def draw_confetti(painter: QPainter, rect: QRectF, progress: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    # Seeded, so that every frame has the same pieces.
    between, inks = random.Random(0).uniform, [QColor(colour) for colour in _COLOURS]
    for index in range(_PIECES):
        fall, length = between(_SHORTEST_FALL, _LONGEST_FALL), between(12, _LONGEST)
        across, sway, turns = between(0.03, 0.97), between(-30, 30), between(1, 2.5)
        fallen = (progress - between(0, 1) ** 2 * (1 - fall)) / fall
        if 0 < fallen < 1:
            turn = fallen * turns * math.tau + index
            width = length * (0.25 + 0.55 * abs(math.cos(turn)))
            height = length * (0.3 + 0.7 * abs(math.sin(turn * 0.7)))
            x = rect.width() * across + sway * math.sin(turn) - width / 2
            y = (rect.height() + _LONGEST) * fallen - _LONGEST
            piece = QRectF(x, y, width, height).translated(rect.topLeft())
            painter.fillRect(piece & rect, inks[index % len(inks)])
    painter.restore()
