"""The switches that families disagree on, and presets of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from igroteka.models.ludo.board import Board

TRACKS = (48, 40)
HOMES_TO_WIN = (4, 2)
"""In each, the standard value comes first."""
BOARDS = {track: Board(track) for track in TRACKS}


@dataclass(frozen=True, slots=True)
class Rules:
    """docs/rules.md explains each switch."""

    track: int = 48
    one_piece_out: bool = False
    must_clear_start: bool = False
    must_enter: bool = False
    must_capture: bool = False
    three_tries: bool = False
    no_jump_at_home: bool = False
    safe_start: bool = False
    home_to_win: int = 4
    play_for_places: bool = False

    def __post_init__(self) -> None:
        if self.track not in BOARDS:
            raise ValueError(f"track is 48 or 40, not {self.track}")
        if self.home_to_win not in HOMES_TO_WIN:
            raise ValueError(f"home_to_win is 4 or 2, not {self.home_to_win}")

    @property
    def board(self) -> Board:
        return BOARDS[self.track]


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "classic": Rules(track=40, must_clear_start=True, must_enter=True),
        "house": Rules(three_tries=True, no_jump_at_home=True, must_capture=True),
        "quick": Rules(track=40, one_piece_out=True, three_tries=True, home_to_win=2),
    }
)
