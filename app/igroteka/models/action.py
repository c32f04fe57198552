"""The base of every game's actions."""

from typing import ClassVar

import msgspec


class SavedAction(msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """An action as a save holds it. A subclass adds `apply`, and so meets `history.Action`."""

    correctable: ClassVar[bool] = False
