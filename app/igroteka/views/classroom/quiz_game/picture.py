"""The stage is drawn from these values and cues. None holds a closed briefcase's points."""

from typing import NamedTuple

from msgspec import Struct

from igroteka.models.deal.fortunes import Impact
from igroteka.models.deal.remarks import Temper
from igroteka.models.quiz.briefcases import Opened


class BriefcasePicture(NamedTuple):
    names: tuple[str, ...]
    scores: tuple[int, ...]
    ladder: tuple[int, ...]
    """These are the points of all the briefcases, lowest first."""
    points_left: tuple[int, ...]
    closed: tuple[int, ...]
    chooser: int | None
    picked: int | None
    right: frozenset[int]
    temper: Temper | None
    """This is None unless the banker is on the phone."""
    offer: int | None


class Ringing(Struct, frozen=True):
    """This cue rings the phone before `Offered`, for the teams that were right."""

    right: frozenset[int]
    temper: Temper


class Lifting(Struct, frozen=True):
    """This cue brings the picked briefcase forward and lifts its lid."""

    number: int
    points: int


class Paying(Struct, frozen=True):
    """This cue follows `Lifting`: each team's gain is shown, and its score rises."""

    opened: Opened
    impact: Impact
