"""Keeps a person's game safe."""

from pathlib import Path
from typing import Any

from igroteka.controllers.services import Services
from igroteka.desktop.library import Autosave
from igroteka.models.match import Match
from igroteka.models.statistics import Record


class Keeper:
    """Holds the latest game of one kind, in memory and on disk. Demos never come here."""

    def __init__(self, kind: str, services: Services) -> None:
        self._kind = kind
        self._services = services
        self._match: Match[Any] | None = None
        self._autosave: Autosave | None = None
        self.path: Path | None = None
        """The user's own file of this game, if it has one."""

    def unfinished(self) -> Match[Any] | None:
        """The game that Continue would go on with."""
        match, _ = self._latest()
        return match if match and not match.game.is_over else None

    def resume(self) -> Match[Any] | None:
        match, source = self._latest()
        if match and match is not self._match:
            self.adopt(match, source)
        return match

    def keeps_game_in(self, path: Path) -> bool:
        return self._autosave is not None and self._autosave.path == path

    def adopt(self, match: Match[Any], source: Path | None = None) -> None:
        """The game before it stays among the recent ones, unless nothing happened in it."""
        library = self._services.library
        if self._match and self._autosave and not len(self._match.history):
            self._autosave.discard()
        self.release()
        self._match = match
        self._autosave = library.autosave(self._kind, source)
        self.path = source if source and not library.holds(source) else None
        self._autosave.write(match)

    def record(self) -> None:
        match = self._match
        assert match is not None and self._autosave is not None
        # First, so that no crash can leave a finished game saved but never counted.
        if match.game.is_over:
            record = Record.of(match)
            self._services.statistics.change(lambda known: known.counting(match.id, record))
        self._autosave.write(match)

    def release(self) -> None:
        if self._autosave:
            self._autosave.release()

    def _latest(self) -> tuple[Match[Any] | None, Path | None]:
        if self._match:
            return self._match, None
        entry = next(self._services.library.newest_first(self._kind), None)
        return (entry.match, entry.path) if entry else (None, None)
