"""The switches that families disagree on, and presets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from igroteka.models.ludo.board import Board

TRACKS = (48, 40, 52)
HOMES_TO_WIN = (4, 2)
"""In each, the standard value comes first."""
BOARDS = {track: Board(track) for track in TRACKS}
_STARS = {track: board.stars for track, board in BOARDS.items()}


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
    stack: bool = False
    blockades: bool = False
    safe_stars: bool = False
    three_sixes: bool = False
    bonus_roll: bool = False

    def __post_init__(self) -> None:
        if self.track not in BOARDS:
            raise ValueError(f"track is 48, 40 or 52, not {self.track}")
        if self.home_to_win not in HOMES_TO_WIN:
            raise ValueError(f"home_to_win is 4 or 2, not {self.home_to_win}")

    @property
    def board(self) -> Board:
        return BOARDS[self.track]

    @property
    def stacks(self) -> bool:
        """Whether pieces of one colour may share a track square."""
        return self.stack or self.blockades

    @property
    def safe_squares(self) -> frozenset[int]:
        """Where nobody is captured, and colours stand together."""
        return _STARS[self.track] if self.safe_stars else frozenset()

    def may_share(self, step: int) -> bool:
        """Whether a piece may land on one of its own colour at that step."""
        return self.stacks if self.board.is_on_track(step) else self.board.has_finish

    @property
    def overruled(self) -> dict[str, bool]:
        """The switches that another one decides, each with the value that is then played."""
        decided = {
            "stack": (self.blockades, True),
            "safe_start": (self.safe_stars, False),
            "no_jump_at_home": (self.board.has_finish, False),
        }
        return {name: value for name, (is_decided, value) in decided.items() if is_decided}

    def simplified(self) -> "Rules":
        """With the overruled switches off, so that rules that play alike are equal."""
        return replace(self, **dict.fromkeys(self.overruled, False))

    @property
    def preset(self) -> str | None:
        """The name of the preset that plays like these rules, if there is one."""
        simplified = self.simplified()
        return next((name for name, rules in PRESETS.items() if rules == simplified), None)


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "classic": Rules(track=40, must_clear_start=True, must_enter=True),
        "house": Rules(three_tries=True, no_jump_at_home=True, must_capture=True),
        "quick": Rules(track=40, one_piece_out=True, three_tries=True, home_to_win=2),
        "international": Rules(
            track=52, stack=True, safe_stars=True, three_sixes=True, bonus_roll=True
        ),
        "british": Rules(track=52, blockades=True, three_sixes=True),
    }
)
