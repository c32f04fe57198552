"""Give the whole stage to a deal: the player and the banker shake hands over what was agreed."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.deal.remarks import Temper
from igroteka.models.faces import Face, free_face
from igroteka.views.deal import banker, cues
from igroteka.views.deal.colours import STAGE_GLOW, SUIT
from igroteka.views.deal.panels import Headline
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.drawing.cartoon import Segment, curve, shape
from igroteka.views.drawing.trophies import draw_star
from igroteka.views.faces.expressions import Emotion
from igroteka.views.faces.portraits import draw_head, skin_of
from igroteka.views.scene.part import Part, hide
from igroteka.views.theme import Theme

# Shares of the animation.
_HANDS_MEET, _HE_REPLIES = 0.14, 0.3
_SHAKES, _SHAKE_HIGH = 3, 17
_APART = 300
"""The player and the banker each stand this far from the middle."""
_RAYS, _STARS = 20, 12
_LAMP_PITCH = 40
_SHIRTS = (palette.CORNFLOWER, palette.LIGHT_RED, palette.GREEN)
_OTHERS = ((-108, 1.45), (114, 1.35))
_OTHERS_RAISED = 58
"""Those who deal together with the first stand this far to the side, at this scale."""


class _Rays(Part[QPointF]):
    """Flat rays spread from this point. A gradient over the whole stage would take a frame."""

    cached, bleed = False, 0

    def draw(self, painter: QPainter, rect: QRectF, state: QPointF) -> None:
        if self.theme is Theme.CONTRAST:
            return
        with paint.transformed(painter, state):
            # Smoothing such faint edges cannot be seen, and takes a third of a frame.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            far, light = rect.width() + rect.height(), paint.faded(STAGE_GLOW, 0.42)
            for ray in range(_RAYS):
                edges = ((ray + side) * math.tau / _RAYS for side in (-0.25, 0.25))
                tips = ((math.sin(angle) * far, math.cos(angle) * far) for angle in edges)
                paint.polygon(painter, light, (0, 0), *tips)


class _Players(Part[tuple[Face | None, ...]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Face | None, ...]) -> None:
        foot = QPointF(rect.center().x(), rect.bottom())
        painter.setClipRect(paint.grown(rect, self.bleed, 0))
        _draw_halo(painter, foot)
        for face, shirt, (aside, scale) in zip(state[1:], _SHIRTS[1:], _OTHERS, strict=False):
            _draw_player(painter, foot + QPointF(aside, -_OTHERS_RAISED), scale, face, shirt)
        _draw_player(painter, foot, 2.5 if len(state) == 1 else 2.2, state[0], _SHIRTS[0])


class _Banker(Part[Temper | Face]):
    """The computer's banker has a temper, and a person who plays him has a face."""

    def draw(self, painter: QPainter, rect: QRectF, state: Temper | Face) -> None:
        foot = QPointF(rect.center().x(), rect.bottom())
        _draw_halo(painter, foot)
        if isinstance(state, Face):
            painter.setClipRect(paint.grown(rect, self.bleed, 0))
            _draw_player(painter, foot, 2.5, state, _cloth(self.theme))
            return
        with paint.transformed(painter, foot, 2.6):
            painter.translate(0, -77)
            banker.draw_standing(painter, state, _cloth(self.theme))


def _who_banks(cue: cues.Handshake) -> Temper | Face:
    """Return the banker's temper, or for a person a grown-up's face that no player here has."""
    if cue.temper is not None:
        return cue.temper
    return free_face(cue.faces, avoided=set(Face) - {Face.BOB, Face.CURLS})


def _cloth(theme: Theme) -> str:
    """Return the colour of the banker's suit, which is lighter on the projector's black ground."""
    return palette.SLATE if theme is Theme.CONTRAST else SUIT


def _draw_halo(painter: QPainter, foot: QPointF) -> None:
    """Draw a golden disc, against which a dark suit or dark hair stands out."""
    disc = paint.around(foot - QPointF(0, 178), 324)
    fill = paint.gradient(disc, palette.GOLD, palette.YELLOW, palette.ORANGE)
    paint.disc(painter, disc.center(), 172, None, paint.pen(palette.GOLD, 4))
    paint.disc(painter, disc.center(), 162, fill)


def _draw_player(
    painter: QPainter, foot: QPointF, scale: float, face: Face | None, shirt: str
) -> None:
    with paint.transformed(painter, foot, scale):
        body = (-44, 0), (-46, -50, -36, -60, 0, -60), (36, -60, 46, -50, 44, 0)
        shape(painter, shirt, (-44, 50), *body, (44, 50), edge=1.6)
        curve(painter, palette.WHITE, 4, (-14, -57), (-8, -45, 8, -45, 14, -57))
        with paint.transformed(painter, QPointF(0, -91), 1.1, 5):
            draw_head(painter, face, Emotion.CHEER, shirt)


class _Grip(NamedTuple):
    progress: float
    skin: str
    bankers_skin: str


class _Arms(Part[_Grip]):
    cached, bleed = False, 0

    def draw(self, painter: QPainter, rect: QRectF, state: _Grip) -> None:
        gap = 44 * max(0, 1 - state.progress / _HANDS_MEET) ** 2
        shaken = max(0, state.progress - _HANDS_MEET) / (1 - _HANDS_MEET)
        lift = _SHAKE_HIGH * math.sin(shaken * math.tau * _SHAKES) * (1 - shaken**3)
        with paint.transformed(painter, QPointF(rect.center().x(), rect.bottom() - 112)):
            if not gap:
                _draw_stars(painter, min(1, shaken * 3), shaken)
            for side, sleeve in ((-1, _SHIRTS[0]), (1, _cloth(self.theme))):
                shoulder, wrist = (side * (_APART - 84), 10), (side * (96 + gap), lift + 6)
                elbow = (side * (160 + gap / 2), 36 + lift / 3)
                _limb(painter, sleeve, 54, shoulder, elbow, wrist)
                # This hides the outline where the arm joins the body.
                paint.disc(painter, QPointF(shoulder[0] + side * 12, 14), 31, sleeve)
            with paint.transformed(painter, QPointF(0, lift), 1.25):
                _draw_hands(painter, state.skin, state.bankers_skin, gap / 1.25)


def _limb(painter: QPainter, ink: str, width: float, *points: Segment) -> None:
    curve(painter, palette.OUTLINE, width + 6, *points)
    curve(painter, ink, width, *points)


def _draw_stars(painter: QPainter, spread: float, time: float) -> None:
    for star in range(_STARS):
        angle, is_large = (star + 0.5) * math.tau / _STARS, star % 3 == 1
        place = QPointF(150 * math.sin(angle), 92 * math.cos(angle)) * (1 - (1 - spread) ** 3)
        twinkle = 1 + 0.25 * math.sin(time * math.tau * 3 + star * 2)
        ink = palette.GOLD if is_large else palette.CREAM
        draw_star(painter, place, (15 if is_large else 9) * twinkle, ink)


def _draw_hands(painter: QPainter, skin: str, bankers: str, gap: float) -> None:
    """Draw the player's hand over the banker's, whose thumb and fingertips close round it."""
    with paint.transformed(painter, QPointF(gap, 0)):
        for finger in range(4 if gap else 0):
            _limb(
                painter,
                bankers,
                11,
                (10, 12 * finger - 14),
                (-38 + 5 * finger, 12 * finger - 6),
            )
        top = (62, -18), (40, -22, 28, -34, 6, -28), (-4, -18)
        shape(painter, bankers, *top, (0, 32), (30, 36, 44, 26, 62, 24), edge=3)
    with paint.transformed(painter, QPointF(-gap, 0)):
        for finger in (3, 2, 1, 0):
            x, y = -9 * finger, 10.5 * finger
            _limb(painter, skin, 11, (x + 6, y - 12), (x + 41 - finger * 2, y + 12 - finger * 2))
        back = (-62, -18), (-44, -20, -34, -30, -14, -28), (14, -13.5), (-18, 29)
        shape(painter, skin, *back, (-34, 22, -46, 24, -62, 24), edge=0)
        curve(painter, palette.OUTLINE, 3, *back[:2], (8, -19))
        curve(painter, palette.OUTLINE, 3, (-20, 28.5), (-34, 22, -46, 24, -62, 24))
    if not gap:
        for finger in range(3):
            x, y = -43 + 12 * finger, 27 + 7 * finger
            _limb(painter, bankers, 9, (x, y), (x + 5, y - 7))
        _limb(painter, bankers, 13, (14, -26), (-4, -27), (-22, -14))
        curve(painter, bankers, 13, (24, -20), (12, -25))
    for side in (-1, 1):
        cuff = paint.around(QPointF(side * (65 + gap), 4), 18, 54)
        paint.box(painter, cuff, 5, palette.WHITE, paint.pen(palette.OUTLINE, 3))


class _Sign(Part[str]):
    """What was agreed stands in lights, as large as it can be."""

    cached = False

    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paint.slab(painter, rect, 30, palette.DEEP_GOLD, palette.BRONZE, 4)
        inner, rim = paint.grown(rect, -26), paint.grown(rect, -13)
        fill = paint.gradient(inner, palette.DARK_NAVY, palette.NIGHT)
        paint.slab(painter, inner, 12, fill, palette.BRONZE, 3)
        across = paint.grid(paint.grown(rim, -6, 0), int(rim.width() / _LAMP_PITCH), 1)
        down = paint.grid(paint.grown(rim, 0, -14), 1, int(rim.height() / _LAMP_PITCH) - 1)
        lamps = [QPointF(at.center().x(), y) for at in across for y in (rim.top(), rim.bottom())]
        lamps += [QPointF(x, at.center().y()) for at in down for x in (rim.left(), rim.right())]
        for lamp in lamps:
            paint.disc(painter, lamp, 9, palette.GOLD)
            paint.disc(painter, lamp, 5.5, palette.WHITE)
        room = paint.grown(inner, -20, -6)
        paint.write(painter, room, state, palette.GOLD, 150, bold=True, wrap=True)


class _Title(Headline):
    size = 56


class _Reply(banker.BankerBubble):
    cached, points_left, size = False, False, 34


class HandshakePart:
    """Shows the players shaking the banker's hand, and covers the stage while it has a `cue`."""

    def __init__(self, scene: QGraphicsScene, layer: float) -> None:
        self._scene, self._layer = scene, layer
        self.cue: cues.Handshake | None = None
        self._progress = 0.0
        self.rays, self.title = _Rays(scene, layer), _Title(scene, layer)
        self.players, self.banker = _Players(scene, layer), _Banker(scene, layer)
        self.arms, self.sign = _Arms(scene, layer), _Sign(scene, layer)
        self.reply = _Reply(scene, layer)

    def refresh(self, headline: str) -> None:
        if self.cue is None:
            hide(self.rays, self.title, self.players, self.banker, self.arms, self.sign, self.reply)
            return
        parts = (item for item in self._scene.items() if isinstance(item, Part))
        hide(*(part for part in parts if part.zValue() < self._layer))
        stage = self._scene.sceneRect()
        title, people, sign = paint.rows(paint.at_most(stage, 1160, 690), 68, 370, None)
        self.title.show_in(paint.grown(title, -20, 0), headline)
        self.sign.show_in(paint.grown(sign, -16, 0), self.cue.prize)
        middle = people.center()
        left, right = (paint.around(middle + QPointF(x, 4), 344, 370) for x in (-_APART, _APART))
        self.players.show_in(left, self.cue.faces)
        self.banker.show_in(right, _who_banks(self.cue))
        self.arms.place(QRectF(middle.x() - 264, people.bottom() - 222, 528, 210))
        self.rays.show_in(stage, QPointF(middle.x(), people.bottom() - 124))
        self.reply.place(QRectF(middle.x() - 176, people.top() + 8, 376, 124))
        self.shake(self._progress)

    def shake(self, progress: float) -> None:
        self._progress = progress
        if self.cue:
            who = _who_banks(self.cue)
            bankers_skin = skin_of(who) if isinstance(who, Face) else palette.PEACH
            self.arms.state = _Grip(progress, skin_of(self.cue.faces[0]), bankers_skin)
            self.reply.state = (self.cue.reply or None) if progress >= _HE_REPLIES else None
