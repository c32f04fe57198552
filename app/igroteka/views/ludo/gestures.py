"""Pieces and faces sulk and cheer. Each function shows that at a progress from 0 to 1."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF

from igroteka.models.ludo import Colour
from igroteka.models.ludo.events import Captured
from igroteka.views.ludo.picture import Cheering
from igroteka.views.ludo.pieces import Pieces
from igroteka.views.ludo.players import PlayerParts

_WAVE = 0.08
"""Each cheering piece lags behind the one before by this share of the cheer."""


def sulk(
    players: Mapping[Colour, PlayerParts], pieces: Pieces, capture: Captured, progress: float
) -> None:
    """Shake the captured pieces and their players' faces."""
    shake = QPointF(math.sin(progress * 3 * math.tau) * 7 * (1 - progress), 0)
    for victim in capture.victims:
        players[victim.colour].nudge(shake)
        pieces.nudge((victim.colour, victim.piece), shake)


def cheer(side: Sequence[PlayerParts], pieces: Pieces, cue: Cheering, progress: float) -> None:
    """Make the pieces jump one after another, and with them the faces of that side."""

    def jump(share: float) -> QPointF:
        share = min(max(share, 0), 1) * cue.jumps % 1
        return QPointF(0, -4 * share * (1 - share))

    for player in side:
        player.nudge(jump(progress) * 10)
    lag = _WAVE * (len(cue.pieces) - 1)
    for order, piece in enumerate(cue.pieces):
        share = progress * (1 + lag) - order * _WAVE if progress < 1 else 1
        pieces.nudge((cue.colour, piece), jump(share) * 26)
