"""This module chooses the banker's remarks. He knows only the offers and the open briefcases."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.deal.figures import Figures, opened_for
from igroteka.models.deal.game import Game, Offer
from igroteka.models.deal.money import mean
from igroteka.models.match import Match

_MILLION = 1_000_000


class Temper(Enum):
    CALM = auto()
    SMUG = auto()
    WORRIED = auto()
    CROSS = auto()
    SHOCKED = auto()


@dataclass(frozen=True, eq=False)
class _TopicFacts:
    lines: int
    temper: Temper
    once: bool = False
    """This says whether the banker mentions the topic only once in a game."""


# Topics with the same facts stay apart, because `_TopicFacts` are never equal.
# ruff: noqa: PIE796
class RemarkTopic(Enum):
    """A topic is a fact about the game on which the banker can remark."""

    MILLION_GONE = _TopicFacts(3, Temper.SMUG)
    TOP_GONE = _TopicFacts(2, Temper.SMUG)
    FIRST_OFFER = _TopicFacts(3, Temper.CALM)
    LAST_OFFER = _TopicFacts(3, Temper.WORRIED)
    THIRD_REFUSAL = _TopicFacts(2, Temper.CROSS)
    FIFTH_REFUSAL = _TopicFacts(2, Temper.CROSS)
    MANY_REFUSALS = _TopicFacts(3, Temper.CROSS)
    LOWER = _TopicFacts(4, Temper.SMUG)
    ONLY_SMALL_LEFT = _TopicFacts(2, Temper.SMUG, once=True)
    ONE_BIG_LEFT = _TopicFacts(2, Temper.CALM, once=True)
    ONLY_SMALL_OPENED = _TopicFacts(2, Temper.SHOCKED)
    DOUBLED = _TopicFacts(2, Temper.SHOCKED)
    TOP_STILL_IN = _TopicFacts(2, Temper.WORRIED, once=True)
    BEST_YET = _TopicFacts(4, Temper.WORRIED)
    # Enough for the longest game, even if nothing ever happens in it.
    SMALL_TALK = _TopicFacts(17, Temper.CALM)
    DEALT_TOO_SOON = _TopicFacts(4, Temper.SMUG)
    DEALT_IN_TIME = _TopicFacts(4, Temper.CROSS)
    BANKER_LOST = _TopicFacts(3, Temper.SHOCKED)
    BANKER_WON = _TopicFacts(3, Temper.SMUG)


class Remark(NamedTuple):
    topic: RemarkTopic
    line: int
    """This is the index of the line among those of the topic."""
    temper: Temper
    refusals: int


def remark(match: Match[Game], game: Game) -> Remark | None:
    """Return the banker's remark on the latest offer or a lone player's result. None repeats.

    There is none when a person is the banker, or when he has run out of words after a deal.
    """
    if game.banker is None:
        return None
    said: Counter[RemarkTopic] = Counter()

    def say(topic: RemarkTopic, refusals: int = 0) -> Remark:
        lines = topic.value.lines
        said[topic] += 1
        line = (match.chance.below(lines, "remark", topic.name) + said[topic]) % lines
        return Remark(topic, line, topic.value.temper, refusals)

    def is_fresh(topic: RemarkTopic) -> bool:
        return said[topic] < (1 if topic.value.once else topic.value.lines)

    if game.is_over:
        parting = RemarkTopic.BANKER_LOST if game.has_won(0) else RemarkTopic.BANKER_WON
        return say(parting) if len(game.players) == 1 else None
    latest = None
    for offer in game.offers:
        topic = next(filter(is_fresh, _topics(game, offer)), None)
        latest = say(topic, offer.round - 1) if topic else None
        if latest and topic is RemarkTopic.LAST_OFFER and RemarkTopic.LOWER in _topics(game, offer):
            # His offer has fallen, so he is pleased although it is his last.
            latest = latest._replace(temper=Temper.SMUG)
    return latest


def _topics(game: Game, offer: Offer) -> Iterator[RemarkTopic]:
    """Yield every topic that is true of that offer, the most striking first."""
    if not any(player.is_in or player.answered >= offer.round for player in game.players):
        deals = [player.deal or Decimal(0) for player in game.players]
        if offer.amount > max(deals):
            yield RemarkTopic.DEALT_TOO_SOON
        elif offer.amount < min(deals):
            yield RemarkTopic.DEALT_IN_TIME
        return
    amounts, left, refusals = game.board.amounts, offer.closed, offer.round - 1
    earlier = [each.amount for each in game.offers[:refusals]]
    opened, top, has_large = opened_for(game, offer), amounts[-1], 10 * left[-1] >= mean(amounts)
    small = min(Figures(amounts).median, Figures(tuple(sorted(left + opened))).median)
    facts = {
        RemarkTopic.MILLION_GONE: top == _MILLION and top in opened and top not in left,
        RemarkTopic.TOP_GONE: top in opened and top not in left,
        RemarkTopic.LAST_OFFER: offer.round == len(game.board.rounds),
        RemarkTopic.FIRST_OFFER: not earlier,
        RemarkTopic.FIFTH_REFUSAL: refusals == 5,
        RemarkTopic.MANY_REFUSALS: refusals in (10, 15, 20),
        RemarkTopic.LOWER: earlier and offer.amount < earlier[-1],
        RemarkTopic.THIRD_REFUSAL: refusals == 3,
        RemarkTopic.ONLY_SMALL_LEFT: not has_large,
        RemarkTopic.ONE_BIG_LEFT: has_large and left[-1] > 5 * sum(left[:-1]),
        RemarkTopic.ONLY_SMALL_OPENED: len(opened) > 1 and max(opened) < small,
        RemarkTopic.DOUBLED: earlier and offer.amount >= 2 * earlier[-1] > 0,
        RemarkTopic.TOP_STILL_IN: top in left and 2 * len(left) <= len(amounts),
        RemarkTopic.BEST_YET: earlier and offer.amount > max(earlier),
        RemarkTopic.SMALL_TALK: True,
    }
    yield from (topic for topic, holds in facts.items() if holds)
