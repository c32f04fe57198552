"""This module stores the settings, which the app remembers from one day to the next."""

import contextlib
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from PySide6.QtCore import QRect

from igroteka.desktop import language
from igroteka.desktop.storage.background_writer import BackgroundWriter
from igroteka.desktop.storage.library.people import People
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.desktop.storage.store import Store, VersionedFile, read_document
from igroteka.models import catalogue
from igroteka.models.attitude import Attitude
from igroteka.models.match import Lineup

SETTINGS_FILE = "settings.json"
_FARTHEST = 100_000
"""No window lies or reaches that many pixels away."""

ThemeName = Literal["system", "light", "dark", "contrast"]


class Pace(StrEnum):
    AUTOMATIC = "automatic"
    BY_HAND = "by_hand"


class Animation(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"


Coordinate = Annotated[int, msgspec.Meta(gt=-_FARTHEST, lt=_FARTHEST)]
FileName = Annotated[str, msgspec.Meta(pattern=r"^[^\x00]+$")]


class WindowGeometry(msgspec.Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    width: Coordinate
    height: Coordinate
    maximised: bool = False


class Settings(VersionedFile, frozen=True):
    format: str = "igroteka-settings"
    version: int = 2
    language: str | None = None
    """With None, the language is the installer's or else the system's."""
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 30
    muted: bool = False
    pace: Pace = Pace.AUTOMATIC
    animation: Animation = Animation.NORMAL
    computer_speed: Animation = Animation.NORMAL
    """This is how the computer players' turns are paced, on top of `animation`."""
    show_in_lessons: bool = False
    """This says whether a lesson's game has music and remarks too."""
    play_forced_moves: bool = False
    roll_off: bool = False
    """This says whether the highest roll begins a new game of Ludo."""
    ludo_track: Literal[48, 40, 52] = 48
    """The family gets this track back after a game on six arms, which have only one."""
    attitude: Attitude = Attitude.CAUTIOUS
    theme: ThemeName = "system"
    geometry: WindowGeometry | None = None
    told_how_to_extend: bool = False
    """This says whether the teacher has been told how to stop mirroring the screen."""
    recent_files: tuple[FileName, ...] = ()
    lineups: dict[str, Any] = msgspec.field(default_factory=dict)
    """This holds the last set-up of each game. Only the game knows its shape."""

    def __post_init__(self) -> None:
        for kind in self.lineups.keys() & catalogue.GAMES:
            self.lineup(kind)

    def lineup(self, kind: str) -> Lineup[Any]:
        """Return the game's last line-up, whose seats have ids in place of names."""
        if kind not in self.lineups:
            return catalogue.first_lineup(kind)
        shape: Any = Lineup
        lineup: Lineup[Any] = msgspec.convert(self.lineups[kind], shape[catalogue.setup_type(kind)])
        return lineup


class _SettingsOfAnyVersion(Settings, frozen=True):
    earlier_names: tuple[str, ...] = ()
    later_lineups: dict[str, Any] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        self.upgraded()

    def upgraded(self) -> Settings:
        """Return the same settings. They keep their version until the names are in the library."""
        fields = {name: getattr(self, name) for name in Settings.__struct_fields__}
        fields["lineups"] = self.lineups | self.later_lineups
        return Settings(**fields)


class Preferences(Store[Settings]):
    RECENT_FILES = 6

    def __init__(
        self, folder: Path, people: People, writer: BackgroundWriter, problems: StorageProblems
    ) -> None:
        self._people = people
        self.earlier_names: Sequence[str] = ()
        """These are the family's names in a settings file of version 1, for the migration."""
        super().__init__(folder / SETTINGS_FILE, Settings(), writer, problems)

    def set(self, **changes: object) -> None:
        self.change(msgspec.structs.replace(self.value, **changes))

    def set_language(self, code: str) -> None:
        language.switch(code)
        self.set(language=code)

    def remember_geometry(self, area: QRect, *, maximised: bool) -> None:
        self.set(
            geometry=WindowGeometry(area.x(), area.y(), area.width(), area.height(), maximised)
        )

    def lineup(self, kind: str) -> Lineup[Any]:
        """Return the game's last line-up, with today's names. At first, seat an only member."""
        last, members = self.value.lineup(kind), self._people.offered()
        if kind not in self.value.lineups and len(members) == 1:
            return Lineup(last.setup, (members[0].seat, *last.seats[1:]))
        return Lineup(last.setup, self._people.named_seats(last.seats))

    def remember_lineup(self, lineup: Lineup[Any]) -> None:
        seats = tuple(seat.nameless() if seat.person else seat for seat in lineup.seats)
        entry = {lineup.setup.kind: msgspec.to_builtins(Lineup(lineup.setup, seats))}
        self.set(lineups=self.value.lineups | entry)

    def remember_file(self, path: str) -> None:
        paths = tuple(dict.fromkeys((path, *self.value.recent_files)))
        # A name in no valid encoding can be opened, but not written to JSON.
        with contextlib.suppress(UnicodeEncodeError):
            path.encode()
            self.set(recent_files=paths[: self.RECENT_FILES])

    def _read(self, empty: Settings) -> Settings:
        old = read_document(self.path, _SettingsOfAnyVersion())
        self.earlier_names = old.earlier_names
        return old.upgraded()

    def _write(self, value: Settings, patience: float) -> None:
        # The line-ups' ids would lead nowhere, and only the old file may have the names.
        if not self._people.are_saved:
            raise OSError("the library is not saved")
        super()._write(msgspec.structs.replace(value, version=Settings().version), patience)
