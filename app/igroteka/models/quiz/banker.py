"""This module decides what a quiz's banker says, and how good an opened briefcase is.

He knows only which amounts are left and who was right.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.deal.fortunes import Impact
from igroteka.models.deal.remarks import Temper
from igroteka.models.match import Match
from igroteka.models.quiz.briefcases import MOST_POINTS, Game, Opened, Phase

_LARGE_GAP = 250
"""A briefcase this many points from the offer is a great or a dreadful one."""


class RemarkKind(Enum):
    LAST_OFFER = auto()
    ALL_RIGHT = auto()
    TOP_GONE = auto()
    FIRST_OFFER = auto()
    ONE_RIGHT = auto()
    TOP_STILL_IN = auto()
    MOST_RIGHT = auto()
    SMALL_TALK = auto()


TOPICS = {
    RemarkKind.LAST_OFFER: (2, Temper.WORRIED),
    RemarkKind.ALL_RIGHT: (3, Temper.SHOCKED),
    RemarkKind.TOP_GONE: (1, Temper.SMUG),
    RemarkKind.FIRST_OFFER: (1, Temper.CALM),
    RemarkKind.ONE_RIGHT: (3, Temper.SMUG),
    RemarkKind.TOP_STILL_IN: (1, Temper.WORRIED),
    RemarkKind.MOST_RIGHT: (3, Temper.CROSS),
    RemarkKind.SMALL_TALK: (12, Temper.CALM),
}
"""This gives each topic its number of lines, and the banker's temper."""


class Remark(NamedTuple):
    topic: RemarkKind
    line: int
    temper: Temper


def remark(match: Match[Game], game: Game) -> Remark:
    """Return the remark on the offer that stands in that position. Only small talk ever repeats."""
    said: Counter[RemarkKind] = Counter()
    states = map(match.history.at, range(match.history.position))
    earlier = (each for each in states if len(each.opened) < len(game.opened))
    for offer in (*(each for each in earlier if each.phase is Phase.OFFER), game):
        fresh = (topic for topic in _topics(offer) if said[topic] < TOPICS[topic][0])
        topic = next(fresh, RemarkKind.SMALL_TALK)
        said[topic] += 1
    lines, temper = TOPICS[topic]
    return Remark(topic, (match.chance.below(lines, "remark") + said[topic]) % lines, temper)


def impact(opened: Opened, offer: int) -> Impact:
    """Judge a briefcase against the offer. If all have taken the offer, a poor one is good news."""
    if not any(opened.gains):
        return Impact.BAD
    lead = opened.points - offer if opened.points in opened.gains else offer - opened.points
    if lead >= 0:
        return Impact.GREAT if lead >= _LARGE_GAP else Impact.GOOD
    return Impact.DREADFUL if -lead >= _LARGE_GAP else Impact.BAD


def _topics(game: Game) -> Iterator[RemarkKind]:
    """Yield every topic that is true of the offer, the most striking first."""
    right, teams, has_top = len(game.right), len(game.scores), MOST_POINTS in game.points_left
    facts = {
        RemarkKind.LAST_OFFER: len(game.closed) == 2,
        RemarkKind.ALL_RIGHT: right == teams,
        RemarkKind.TOP_GONE: not has_top,
        RemarkKind.FIRST_OFFER: not game.opened,
        RemarkKind.ONE_RIGHT: right == 1,
        RemarkKind.TOP_STILL_IN: has_top and len(game.closed) <= len(game.opened),
        RemarkKind.MOST_RIGHT: teams < 2 * right < 2 * teams,
    }
    yield from (topic for topic, holds in facts.items() if holds)
