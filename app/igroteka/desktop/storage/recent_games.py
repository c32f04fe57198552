"""This module records the order in which the autosaves were last played, without a clock."""

from typing import Annotated

import msgspec

_KEPT_OF_A_KIND = 16

FileName = Annotated[str, msgspec.Meta(pattern=r"^[^\x00/\\]+$")]


class RecentGames(msgspec.Struct, frozen=True):
    format: str = "igroteka-recent"
    version: int = 1
    files: tuple[FileName, ...] = ()
    """The latest file comes first. A file's name begins with its game's kind and a hyphen."""

    def starting_with(self, *files: str) -> "RecentGames":
        """Return a copy with those files first, and with only the latest few of each kind."""
        kept: list[str] = []
        for name in dict.fromkeys((*files, *self.files)):
            if sum(kind_of(each) == kind_of(name) for each in kept) < _KEPT_OF_A_KIND:
                kept.append(name)
        return msgspec.structs.replace(self, files=tuple(kept))

    def without(self, file: str) -> "RecentGames":
        return msgspec.structs.replace(self, files=tuple(n for n in self.files if n != file))


def kind_of(file: str) -> str:
    return file.partition("-")[0]
