"""The models are plain Python values. They use no Qt, no clock and no global random state."""

from igroteka.models import deal, ludo
from igroteka.models.errors import IllegalAction

__all__ = ["IllegalAction", "deal", "ludo"]
