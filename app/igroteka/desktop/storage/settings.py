"""What the app remembers from one day to the next."""

import contextlib
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from PySide6.QtCore import QRect

from igroteka.desktop import language
from igroteka.desktop.storage.background_writer import BackgroundWriter, Content
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.desktop.storage.store import Store
from igroteka.models import catalogue
from igroteka.models.attitude import Attitude
from igroteka.models.match import Lineup

SETTINGS_FILE = "settings.json"
_FARTHEST = 100_000
"""No window lies or reaches that many pixels away."""

Theme = Literal["system", "light", "dark", "contrast"]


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


class Geometry(msgspec.Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    width: Coordinate
    height: Coordinate
    maximised: bool = False


class Settings(msgspec.Struct, frozen=True):
    format: str = "igroteka-settings"
    version: int = 1
    language: str | None = None
    """None follows the installer, or else the system."""
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 30
    muted: bool = False
    pace: Pace = Pace.AUTOMATIC
    animation: Animation = Animation.NORMAL
    computer_speed: Animation = Animation.NORMAL
    """How the computer players' turns are paced, on top of `animation`."""
    show_in_lessons: bool = False
    """Whether a lesson's game has music and remarks too."""
    play_forced_moves: bool = False
    roll_off: bool = False
    """Whether the highest roll begins a new game of Ludo."""
    earlier_names: tuple[str, ...] = ()
    """What was typed for people in the set-up forms, the latest first."""
    attitude: Attitude = Attitude.CAUTIOUS
    theme: Theme = "system"
    geometry: Geometry | None = None
    told_how_to_extend: bool = False
    """Whether the teacher has been told how to stop mirroring the screen."""
    recent_files: tuple[FileName, ...] = ()
    lineups: dict[str, Any] = {}
    """The last set-up of each game. Only the game knows its shape."""
    later_lineups: dict[str, Any] = {}
    """Goes before `lineups`. It holds those for which release 1.0.0 would refuse the whole file."""

    def __post_init__(self) -> None:
        for kind in (self.lineups | self.later_lineups).keys() & catalogue.GAMES:
            self.lineup(kind)

    def lineup(self, kind: str) -> Lineup[Any]:
        lineups = self.lineups | self.later_lineups
        if kind not in lineups:
            return catalogue.first_lineup(kind)
        shape: Any = Lineup
        lineup: Lineup[Any] = msgspec.convert(lineups[kind], shape[catalogue.setup_type(kind)])
        return lineup


class Preferences(Store[Settings]):
    RECENT_FILES = 6
    EARLIER_NAMES = 12

    def __init__(self, folder: Path, writer: BackgroundWriter, problems: StorageProblems) -> None:
        super().__init__(folder / SETTINGS_FILE, Settings(), Content.SETTINGS, writer, problems)

    def set(self, **changes: object) -> None:
        self.change(lambda settings: msgspec.structs.replace(settings, **changes))

    def set_language(self, code: str) -> None:
        language.switch(code)
        self.set(language=code)

    def remember_geometry(self, area: QRect, *, maximised: bool) -> None:
        self.set(geometry=Geometry(area.x(), area.y(), area.width(), area.height(), maximised))

    def remember_lineup(self, lineup: Lineup[Any]) -> None:
        kind, (version, setup) = lineup.setup.kind, lineup.setup.to_save()
        entry = {kind: msgspec.to_builtins({"setup": setup, "seats": lineup.seats})}

        def remember(old: Settings) -> Settings:
            if version > 1:
                return msgspec.structs.replace(old, later_lineups=old.later_lineups | entry)
            others = {key: each for key, each in old.later_lineups.items() if key != kind}
            return msgspec.structs.replace(old, lineups=old.lineups | entry, later_lineups=others)

        self.change(remember)

    def remember_names(self, names: Sequence[str], *, instead_of: str = "") -> None:
        def first(old: Settings) -> Settings:
            kept = (name for name in old.earlier_names if name != instead_of)
            latest = tuple(filter(None, dict.fromkeys((*names, *kept))))
            return msgspec.structs.replace(old, earlier_names=latest[: self.EARLIER_NAMES])

        self.change(first)

    def remember_file(self, path: str) -> None:
        def first(old: Settings) -> Settings:
            paths = tuple(dict.fromkeys((path, *old.recent_files)))
            return msgspec.structs.replace(old, recent_files=paths[: self.RECENT_FILES])

        # A name in no valid encoding can be opened, but not written to JSON.
        with contextlib.suppress(UnicodeEncodeError):
            path.encode()
            self.change(first)
