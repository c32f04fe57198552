"""Keep a finger that goes on tapping from pressing a button that has appeared under it."""

import math
import time

from PySide6.QtCore import QLineF, QPointF

from igroteka.views.scene.prompt import Option

_PAUSE_S = 1.0
_SAME_PLACE = 40


class TapGuard:
    """Taps in one place, without a pause between them, are all meant for what the first one hit."""

    def __init__(self) -> None:
        self._point, self._time = QPointF(), -math.inf
        self._meant: Option | None = None

    def has_moved(self, point: QPointF) -> bool:
        """Tell whether the last tap was recent, and in another place than this point."""
        return self._is_recent and not self._is_near(point)

    def goes_on(self) -> None:
        """Note the second half of a double tap."""
        self._time = time.monotonic()

    def allows(self, option: Option | None, point: QPointF) -> bool:
        """Note a tap on that option, and return whether to take it."""
        repeats = self._is_recent and self._is_near(point)
        self._point, self._time = QPointF(point), time.monotonic()
        if repeats and option is not None and option.tone and option != self._meant:
            return False
        self._meant = option
        return True

    @property
    def _is_recent(self) -> bool:
        return time.monotonic() - self._time < _PAUSE_S

    def _is_near(self, point: QPointF) -> bool:
        return QLineF(point, self._point).length() < _SAME_PLACE
