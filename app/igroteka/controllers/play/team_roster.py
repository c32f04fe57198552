"""Shows a class its teams before play goes on."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from igroteka.desktop.storage.library import Library
from igroteka.models.match import Match
from igroteka.views.scene.prompt import Option, Prompt
from igroteka.views.scene.roster import RosterNote, RosterTeam
from igroteka.views.wording.text import tr


class TeamRoster(QObject):
    dismissed = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._shown: list[tuple[str, ...]] = []

    @property
    def shows_teams(self) -> bool:
        return bool(self._shown)

    def show_teams(self, match: Match[Any]) -> None:
        known = None if match.game.is_over else self._library.classes.game(match.id)
        teams = known.teams if known and len(known.teams) == len(match.seats) else ()
        names = [tuple(pupil.name for pupil in team if pupil.name) for team in teams]
        self._shown = names if any(names) else []

    def _dismiss(self) -> None:
        self._shown = []
        self.dismissed.emit()

    def note(self, names: Sequence[str], colours: Sequence[tuple[str, str]]) -> RosterNote:
        teams = tuple(
            RosterTeam(names[seat], members, colours[seat] if colours else None)
            for seat, members in enumerate(self._shown)
        )
        return RosterNote(tr("Find your team"), _how_to_go_on(), teams)

    def prompt(self, names: Sequence[str]) -> Prompt:
        """Return a prompt that names the teams to a screen reader. The roster hides its words."""
        teams = zip(names, self._shown, strict=True)
        sentences = [*(f"{name}: {', '.join(members)}" for name, members in teams), _how_to_go_on()]
        go_on = Option(tr("Next step"), self._dismiss)
        return Prompt(tr("Find your team"), ". ".join(sentences), default=go_on)


def _how_to_go_on() -> str:
    return tr("Tap anywhere, or press Page Down, to play")
