"""Draw a button inside a scene: a large one for a game, or a quiet one for the blackboard."""

import re
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.part import Part
from igroteka.views.scene.prompt import Option, Symbol, Tone
from igroteka.views.scene.symbols import draw_symbol

# Top, bottom, rim and text, which has a contrast of 7:1 on each. Yes is light and no is dark, for
# those who cannot tell green from red.
_COLOURS = {
    Tone.YES: (palette.MINT, palette.LIGHT_GREEN, palette.DARK_GREEN, palette.GREEN_BLACK),
    Tone.NO: (palette.CRIMSON, palette.DARK_RED, palette.PINK, palette.WHITE),
    Tone.PLAIN: (palette.DENIM, palette.NAVY, palette.PERIWINKLE, palette.WHITE),
}
# Not green, which a child takes for “go on”.
_TAKING = (palette.PALE_YELLOW, palette.GOLD, palette.OCHRE, palette.SOOT)
_SYMBOL_COLOURS = {
    Symbol.MONEY: _TAKING,
    Symbol.GIFT: _TAKING,
    Symbol.BROOM: _TAKING,
    Symbol.BRIEFCASE: _COLOURS[Tone.NO],
}
_ANSWER_WIDE = 4.8
"""A label beside a symbol gets this many text heights, so Deal and No deal are equally large."""
_SMALLEST_SYMBOL = 36
_WRAPPED_SIZE = 24


class ButtonState(NamedTuple):
    option: Option
    pointed_at: bool
    is_only_words: bool = False
    is_default: bool = False


class Button(Part[ButtonState]):
    def draw(self, painter: QPainter, rect: QRectF, state: ButtonState) -> None:
        if state.is_only_words:
            inks = Inks.of(self.theme)
            ink = inks.lit if state.pointed_at else inks.text
            _draw_label(painter, paint.grown(rect, -8, -2), state.option, ink)
            if state.pointed_at:
                paint.box(painter, rect.adjusted(12, rect.height() - 4, -12, 0), 2, ink)
            return
        symbol, tone = state.option.symbol, state.option.tone or Tone.PLAIN
        top, bottom, rim, ink = _SYMBOL_COLOURS[symbol] if symbol else _COLOURS[tone]
        paint.shadow(painter, rect, 16, 5)
        paint.plate(painter, rect, 16, top, bottom, rim, 2)
        _draw_label(painter, paint.grown(rect, -8, -2), state.option, ink)
        if state.pointed_at:
            paint.focus_ring(painter, paint.grown(rect, 3), 19)


class QuietButton(Button):
    """A quiet button is flat and takes the scene's inks. Only the one that goes on stands out."""

    def draw(self, painter: QPainter, rect: QRectF, state: ButtonState) -> None:
        if state.is_only_words:
            super().draw(painter, rect, state)
            return
        inks, label = Inks.of(self.theme), state.option.label
        leads = state.is_default or state.option.tone is not Tone.PLAIN
        paint.box(painter, rect, 10, inks.card, paint.pen(paint.faded(inks.line, 0.5), 1))
        if leads:
            paint.box(painter, paint.grown(rect, -1), 9, None, paint.pen(inks.accent, 2))
        ink = inks.accent if leads else inks.muted
        paint.write(painter, paint.grown(rect, -3, -1), label, ink, _WRAPPED_SIZE, bold=leads)
        if state.pointed_at:
            paint.focus_ring(painter, rect, 11)


def _draw_label(painter: QPainter, rect: QRectF, option: Option, ink: str) -> None:
    """Draw the label, after the option's symbol if it has one."""
    size = max(lettering.SMALLEST_TEXT, rect.height() * 0.5)
    label, length = option.label, lettering.width(option.label, bold=True)
    if option.symbol:
        spare = rect.width() - length * lettering.SMALLEST_TEXT - 8
        wide = max(_SMALLEST_SYMBOL, min(rect.height(), spare))
        fitting = (rect.width() - wide - 8) / max(length, _ANSWER_WIDE)
        size = max(lettering.SMALLEST_TEXT, int(min(size, fitting)))
        both = paint.at_most(rect, wide + 16 + length * size)
        symbol, rect = paint.columns(both, wide, None, gap=4)
        draw_symbol(painter, symbol, option.symbol)
    if length * lettering.SMALLEST_TEXT > rect.width():
        # No line ends in a count, apart from what it counts.
        size, label = _WRAPPED_SIZE, re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", label)
    paint.write(painter, rect, label, ink, size, bold=True)
