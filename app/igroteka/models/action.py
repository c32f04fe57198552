"""This module defines the base class of every game's actions."""

from typing import ClassVar

import msgspec


class SavedAction(msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """This is an action as a save holds it. A subclass adds `apply`, to meet `history.Action`."""

    correctable: ClassVar[bool] = False
