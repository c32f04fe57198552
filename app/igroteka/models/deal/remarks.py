"""This module chooses the banker's remarks. He knows only the offers and the open briefcases."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.deal.figures import Figures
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


class Topic(Enum):
    """A topic is a fact about the game on which the banker can remark."""

    MILLION_GONE = auto()
    TOP_GONE = auto()
    FIRST_OFFER = auto()
    LAST_OFFER = auto()
    THIRD_REFUSAL = auto()
    FIFTH_REFUSAL = auto()
    MANY_REFUSALS = auto()
    LOWER = auto()
    ONLY_SMALL_LEFT = auto()
    ONE_BIG_LEFT = auto()
    ONLY_SMALL_OPENED = auto()
    DOUBLED = auto()
    TOP_STILL_IN = auto()
    BEST_YET = auto()
    SMALL_TALK = auto()
    DEALT_TOO_SOON = auto()
    DEALT_IN_TIME = auto()
    BANKER_LOST = auto()
    BANKER_WON = auto()


class _TopicFacts(NamedTuple):
    lines: int
    temper: Temper
    once: bool = False
    """This says whether the banker mentions the topic only once in a game."""


TOPICS = {
    Topic.MILLION_GONE: _TopicFacts(3, Temper.SMUG),
    Topic.TOP_GONE: _TopicFacts(2, Temper.SMUG),
    Topic.FIRST_OFFER: _TopicFacts(3, Temper.CALM),
    Topic.LAST_OFFER: _TopicFacts(3, Temper.WORRIED),
    Topic.THIRD_REFUSAL: _TopicFacts(2, Temper.CROSS),
    Topic.FIFTH_REFUSAL: _TopicFacts(2, Temper.CROSS),
    Topic.MANY_REFUSALS: _TopicFacts(3, Temper.CROSS),
    Topic.LOWER: _TopicFacts(4, Temper.SMUG),
    Topic.ONLY_SMALL_LEFT: _TopicFacts(2, Temper.SMUG, once=True),
    Topic.ONE_BIG_LEFT: _TopicFacts(2, Temper.CALM, once=True),
    Topic.ONLY_SMALL_OPENED: _TopicFacts(2, Temper.SHOCKED),
    Topic.DOUBLED: _TopicFacts(2, Temper.SHOCKED),
    Topic.TOP_STILL_IN: _TopicFacts(2, Temper.WORRIED, once=True),
    Topic.BEST_YET: _TopicFacts(4, Temper.WORRIED),
    # Enough for the longest game, even if nothing ever happens in it.
    Topic.SMALL_TALK: _TopicFacts(17, Temper.CALM),
    Topic.DEALT_TOO_SOON: _TopicFacts(4, Temper.SMUG),
    Topic.DEALT_IN_TIME: _TopicFacts(4, Temper.CROSS),
    Topic.BANKER_LOST: _TopicFacts(3, Temper.SHOCKED),
    Topic.BANKER_WON: _TopicFacts(3, Temper.SMUG),
}


class Remark(NamedTuple):
    topic: Topic
    line: int
    """This is the index of the line among those of the topic."""
    refusals: int = 0
    gloats: bool = False
    """His offer has fallen, so he is pleased whatever he talks about."""

    @property
    def temper(self) -> Temper:
        return Temper.SMUG if self.gloats else TOPICS[self.topic].temper


def remark(match: Match[Game], game: Game) -> Remark | None:
    """Return the banker's remark on the latest offer or a lone player's result. None repeats.

    There is none when a person is the banker, or when he has run out of words after a deal.
    """
    if game.banker is None:
        return None
    said: Counter[Topic] = Counter()

    def say(topic: Topic, refusals: int = 0) -> Remark:
        lines = TOPICS[topic].lines
        said[topic] += 1
        line = (match.chance.below(lines, "remark", topic.name) + said[topic]) % lines
        return Remark(topic, line, refusals)

    def is_fresh(topic: Topic) -> bool:
        return said[topic] < (1 if TOPICS[topic].once else TOPICS[topic].lines)

    if game.is_over:
        parting = Topic.BANKER_LOST if game.has_won(0) else Topic.BANKER_WON
        return say(parting) if len(game.players) == 1 else None
    latest = None
    for offer in game.offers:
        topic = next(filter(is_fresh, _topics(game, offer)), None)
        latest = say(topic, offer.round - 1) if topic else None
        if latest and topic is Topic.LAST_OFFER:
            latest = latest._replace(gloats=Topic.LOWER in _topics(game, offer))
    return latest


def _topics(game: Game, offer: Offer) -> Iterator[Topic]:
    """Yield every topic that is true of that offer, the most striking first."""
    if not any(player.is_in or player.answered >= offer.round for player in game.players):
        deals = [player.deal or Decimal(0) for player in game.players]
        if offer.amount > max(deals):
            yield Topic.DEALT_TOO_SOON
        elif offer.amount < min(deals):
            yield Topic.DEALT_IN_TIME
        return
    amounts, left, refusals = game.board.amounts, offer.closed, offer.round - 1
    earlier = [each.amount for each in game.offers[:refusals]]
    before = game.offers[refusals - 1].closed if earlier else amounts
    opened = list((Counter(before) - Counter(left)).elements())
    top, has_large = amounts[-1], 10 * left[-1] >= mean(amounts)
    small = min(Figures(amounts).median, Figures(before).median)
    facts = {
        Topic.MILLION_GONE: top == _MILLION and top in opened and top not in left,
        Topic.TOP_GONE: top in opened and top not in left,
        Topic.LAST_OFFER: offer.round == len(game.board.rounds),
        Topic.FIRST_OFFER: not earlier,
        Topic.FIFTH_REFUSAL: refusals == 5,
        Topic.MANY_REFUSALS: refusals in (10, 15, 20),
        Topic.LOWER: earlier and offer.amount < earlier[-1],
        Topic.THIRD_REFUSAL: refusals == 3,
        Topic.ONLY_SMALL_LEFT: not has_large,
        Topic.ONE_BIG_LEFT: has_large and left[-1] > 5 * sum(left[:-1]),
        Topic.ONLY_SMALL_OPENED: len(opened) > 1 and max(opened) < small,
        Topic.DOUBLED: earlier and offer.amount >= 2 * earlier[-1] > 0,
        Topic.TOP_STILL_IN: top in left and 2 * len(left) <= len(amounts),
        Topic.BEST_YET: earlier and offer.amount > max(earlier),
        Topic.SMALL_TALK: True,
    }
    yield from (topic for topic, holds in facts.items() if holds)
