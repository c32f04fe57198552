"""Committees, orders and codes are counted, and one is drawn at random to make that a chance."""

from enum import Enum, StrEnum, auto
from random import Random

import msgspec

from igroteka.models.lab.apparatus import Refused
from igroteka.models.lab.arrangements import Arrangement, Arrangements, Group, TakenThing, Way
from igroteka.models.lab.problem import Problem
from igroteka.models.lab.trial import Device, Outcome, Trial

MOST_GROUPS, LARGEST_GROUP, MOST_TAKEN = 4, 100, 60
LONGEST_GROUP_LABEL = 30
FITS, MISSES = "fits", "misses"


class Asked(StrEnum):
    """These events can be asked about a random arrangement."""

    ONE = "one"
    """It is the first of the list, which stands for any particular one."""
    FIRST = "first"
    """A committee includes the first thing of the first group, and any other begins with it."""
    DIFFERENT = "different"
    """A code repeats nothing."""
    MIX = "mix"
    """A committee that is drawn from all groups together has the given number from each."""


class CountingStory(StrEnum):
    """The view tells such a story in the app's language. A teacher's own problem has none."""

    NONE = ""
    TEAM = "team"
    PIZZA = "pizza"
    BRIEFCASES = "briefcases"
    ROLLS = "rolls"
    GIRLS_AND_BOYS = "girls-and-boys"
    BALLS = "balls"
    RACE = "race"
    SHELF = "shelf"
    LOCK = "lock"
    PASSWORD = "password"
    OUTFIT = "outfit"
    LUNCH = "lunch"


SHAPES = {
    CountingStory.TEAM: (Way.COMMITTEE, 1),
    CountingStory.PIZZA: (Way.COMMITTEE, 1),
    CountingStory.BRIEFCASES: (Way.COMMITTEE, 1),
    CountingStory.ROLLS: (Way.COMMITTEE, 1),
    CountingStory.GIRLS_AND_BOYS: (Way.COMMITTEE, 2),
    CountingStory.BALLS: (Way.COMMITTEE, 2),
    CountingStory.RACE: (Way.ORDER, 1),
    CountingStory.SHELF: (Way.ORDER, 1),
    CountingStory.LOCK: (Way.CODE, 1),
    CountingStory.PASSWORD: (Way.PLAIN_CODE, 1),
    CountingStory.OUTFIT: (Way.CHOICES, 2),
    CountingStory.LUNCH: (Way.CHOICES, 3),
}
"""Each story has its way of counting and its number of groups."""


class CountingLimit(Enum):
    GROUP_SIZE = auto()
    MORE_THAN_THERE_ARE = auto()
    NOTHING_TAKEN = auto()
    TOO_MANY_TAKEN = auto()


def check_group(way: Way, group: Group) -> None:
    """Raise `Refused` if that many cannot be taken from the group in that way."""
    if not 1 <= group.size <= LARGEST_GROUP:
        raise Refused(CountingLimit.GROUP_SIZE, 1, LARGEST_GROUP)
    if group.taken > group.size and way is not Way.CODE:
        raise Refused(CountingLimit.MORE_THAN_THERE_ARE, group.taken, group.size)
    # A committee may be asked to have nobody from one of its groups.
    if group.taken < (way is not Way.COMMITTEE):
        raise Refused(CountingLimit.NOTHING_TAKEN)
    if len(group.label) > LONGEST_GROUP_LABEL:
        raise ValueError(f"the field `label` has at most {LONGEST_GROUP_LABEL} characters")


def possible_events(way: Way, groups: int) -> list[Asked]:
    is_mixed = way is Way.COMMITTEE and groups > 1
    return [Asked.ONE, Asked.FIRST, *[Asked.DIFFERENT] * (way is Way.CODE), *[Asked.MIX] * is_mixed]


class Counting(Problem, frozen=True, omit_defaults=True, tag="counting"):
    order = 40
    has_own_questions = True

    way: Way
    pools: tuple[Group, ...] = msgspec.field(name="groups")
    """These are the groups. `Apparatus` has a method of that name."""
    asked: Asked = Asked.ONE
    story: CountingStory = CountingStory.NONE

    @classmethod
    def preset(cls) -> "Counting":
        return cls(Way.COMMITTEE, (Group(6, 3),), story=CountingStory.TEAM)

    def check(self) -> None:
        shape = (self.way, len(self.pools))
        takes_more = self.way is Way.CHOICES and any(each.taken != 1 for each in self.pools)
        if not 1 <= len(self.pools) <= MOST_GROUPS or takes_more:
            raise ValueError("this cannot be counted, in the field `groups`")
        if self.asked not in possible_events(*shape):
            raise ValueError("there is no such event, in the field `asked`")
        if SHAPES.get(self.story, shape) != shape:
            raise ValueError("the groups do not suit the field `story`")
        for group in self.pools:
            check_group(self.way, group)
        if not self.taken:
            raise Refused(CountingLimit.NOTHING_TAKEN)
        if self.taken > MOST_TAKEN:
            raise Refused(CountingLimit.TOO_MANY_TAKEN, MOST_TAKEN)

    @property
    def taken(self) -> int:
        return sum(group.taken for group in self.pools)

    @property
    def arrangements(self) -> Arrangements:
        return Arrangements(self.way, self.pools)

    @property
    def possible(self) -> Arrangements:
        """Return the equally likely arrangements of which a trial draws one."""
        return self.arrangements.pooled if self.asked is Asked.MIX else self.arrangements

    @property
    def without_repeats(self) -> Arrangements:
        return Arrangements(Way.PLAIN_CODE, self.pools)

    @property
    def favourable(self) -> int:
        count, first = self.arrangements.count, self.pools[0]
        match self.asked:
            case Asked.FIRST:
                return count * (first.taken if self.way is Way.COMMITTEE else 1) // first.size
            case Asked.DIFFERENT:
                return self.without_repeats.count
        return count if self.asked is Asked.MIX else 1

    def fits(self, arrangement: Arrangement) -> bool:
        """Return whether the arrangement belongs to the event."""
        match self.asked:
            case Asked.FIRST:
                return arrangement[0] == TakenThing(0, 0)
            case Asked.DIFFERENT:
                return len(set(arrangement)) == len(arrangement)
            case Asked.MIX:
                wanted = self.arrangements.at(0)
                return [pick.group for pick in arrangement] == [pick.group for pick in wanted]
        return arrangement == self.arrangements.at(0)

    def trial(self) -> Trial:
        favourable = self.favourable
        return Trial([Device({FITS: favourable, MISSES: self.possible.count - favourable})])

    def happens(self, outcome: Outcome) -> bool:
        return outcome == (FITS,)

    def drawn(self, outcome: Outcome, generator: Random) -> Arrangement:
        """Return a random arrangement among those that give the outcome."""
        is_hit, own = self.happens(outcome), self.arrangements
        # These can be too rare to wait for.
        if is_hit and self.asked is Asked.ONE:
            return own.at(0)
        if is_hit and self.asked is not Asked.FIRST:
            return (own if self.asked is Asked.MIX else self.without_repeats).random(generator)
        while self.fits(found := self._any(generator)) != is_hit:
            pass
        return found

    def _any(self, generator: Random) -> Arrangement:
        if self.asked is not Asked.MIX:
            return self.arrangements.random(generator)
        everyone = [
            TakenThing(at, n) for at, group in enumerate(self.pools) for n in range(group.size)
        ]
        return tuple(sorted(generator.sample(everyone, self.taken)))
