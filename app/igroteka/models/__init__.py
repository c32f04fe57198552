"""The games as plain Python values: no Qt, no clock and no global random state."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from igroteka.models.errors import IllegalAction

if TYPE_CHECKING:
    from igroteka.models import deal, ludo

__all__ = ["IllegalAction", "deal", "ludo"]


def __getattr__(name: str) -> ModuleType:
    """A game is loaded when it is first named, so that the window can appear before that."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
