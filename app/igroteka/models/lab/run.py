"""A run holds the trials that a class has made of an inquiry, by computer or with real dice."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import compress

from igroteka.models.lab.analysis import Analysis, Column, Ratio, ratio_of
from igroteka.models.lab.inquiry import Value
from igroteka.models.lab.results import Estimate, share
from igroteka.models.lab.trial import Outcome

MOST_TRIALS = 1_000_000
_SNAPSHOTS = 20
_COPIED_COUNTS = 200_000
"""Each snapshot copies every count, so a run with very many values gets fewer snapshots."""
_TRIALS_PER_POINT = 100
"""The running graph gets a point for every trial at first, and then for each further 1 %."""


@dataclass(frozen=True, eq=False)
class Run:
    analysis: Analysis
    counts: Mapping[Value, int] = field(default_factory=dict)
    passed_over: int = 0
    """This many trials failed the condition. They count in no other figure but `trials`."""
    course: tuple[Ratio, ...] = ()
    """These are the event's frequencies as the run grew, for the running graph."""
    last: Outcome | None = None
    is_real: bool = False
    """It is true if the run was pooled from the groups' tallies."""

    @property
    def frequency(self) -> Ratio:
        """Return the event's frequency. Its denominator is zero until a trial counts."""
        return self.course[-1] if self.course else Ratio(0, 0)

    @property
    def trials(self) -> int:
        return self.frequency.below + self.passed_over

    def frequency_of(self, column: Column) -> Ratio:
        return ratio_of(column, self.counts, self.frequency)

    @property
    def interval(self) -> Estimate:
        """Return the event's frequency with its 95 % interval, and its exact chance."""
        return share("event", *self.frequency, float(self.analysis.chance.value))

    @property
    def agrees(self) -> bool:
        """Return whether the exact chance lies in the interval."""
        return self.interval.low <= self.analysis.chance.value <= self.interval.high

    @property
    def total(self) -> Fraction | None:
        """Return the sum of the payoffs, or without a payoff the sum of the numbers that came."""
        amounts = self.analysis.amounts
        if not (amounts and self.counts):
            return None
        cents = sum(int(amounts[value] * 100) * count for value, count in self.counts.items())
        return Fraction(cents, 100)

    @property
    def mean(self) -> Fraction | None:
        return None if (total := self.total) is None else total / self.frequency.below

    def extended(self, count: int, generator: random.Random) -> Iterator["Run"]:
        """Yield the run as it grows by that many trials, or until it reaches the limit."""
        if type(count) is not int or count < 0:
            raise ValueError(f"the number of trials is a whole number from 0, not {count!r}")
        analysis, count = self.analysis, min(count, MOST_TRIALS - self.trials)
        snapshots = min(_SNAPSHOTS, _COPIED_COUNTS // len(analysis.ways))
        counts, course, (hits, counted) = self.counts, list(self.course), self.frequency
        unshown = [0] * analysis.trial.size
        done = shown = 0
        while done < count:
            size = min(count - done, max(1, (self.trials + done) // _TRIALS_PER_POINT))
            places = analysis.trial.pick(size, generator)
            for place in places:
                unshown[place] += 1
            done += size
            verdicts = [*map(analysis.verdicts.__getitem__, places)]
            if more := size - verdicts.count(None):
                hits, counted = hits + verdicts.count(True), counted + more
                course.append(Ratio(hits, counted))
            if done * snapshots // count > shown:
                shown, counts = done * snapshots // count, dict(counts)
                for value, times in compress(zip(analysis.results, unshown, strict=True), unshown):
                    if value is not None:
                        counts[value] = counts.get(value, 0) + times
                unshown = [0] * len(unshown)
                passed_over, last = self.trials + done - counted, analysis.outcomes[places[-1]]
                yield Run(analysis, counts, passed_over, tuple(course), last)
