"""The base of every game's actions."""

from typing import ClassVar

import msgspec


class SavedAction(msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """With an `apply` of its own, it meets `history.Action`."""

    correctable: ClassVar[bool] = False
