"""Finds the events that can happen with the devices of a trial that is being built."""

import operator
from bisect import bisect
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from igroteka.models.lab.apparatus import Apparatus, Limit, Refused, Thing
from igroteka.models.lab.inquiry import (
    YES,
    Aspect,
    Event,
    Measure,
    Relation,
    Value,
    by_stage,
    from_token,
    is_number,
    measures,
    things_by_stage,
    token,
    trial_of,
    values,
)
from igroteka.models.lab.trial import MAX_STAGES, TooManyOutcomes

_BOUNDS = (Relation.AT_LEAST, Relation.AT_MOST)


class PossibleEvents:
    """Knows the events of these devices. Too many stages or outcomes raise `Refused`."""

    def __init__(self, apparatus: Iterable[Apparatus]) -> None:
        self.apparatus = tuple(apparatus)
        self.stages, self.things = by_stage(self.apparatus), things_by_stage(self.apparatus)
        if len(self.things) > MAX_STAGES:
            raise Refused(Limit.STAGES)
        try:
            self._trial = trial_of(self.apparatus)
        except TooManyOutcomes as error:
            raise Refused(Limit.OUTCOMES) from error
        self.measures = measures(self.apparatus)
        self._values: dict[Measure, list[Any]] = {}

    def values(self, measure: Measure) -> list[Any]:
        if measure not in self._values:
            self._values[measure] = values(self._trial, measure)
        return self._values[measure]

    def relations(self, measure: Measure) -> list[Relation]:
        """Return the relations with which an event of that measure can happen."""
        found, relations = self.values(measure), [Relation.IS]
        if len(found) > 1 and measure.aspect is not Aspect.ALL_SAME:
            relations.append(Relation.IS_NOT)
        if is_number(found[0]):
            relations += _BOUNDS
            if {value % 2 for value in found} == {0, 1}:
                relations += [Relation.EVEN, Relation.ODD]
        return relations

    def first_event(self) -> Event:
        """Return the event that a class would most likely ask about."""
        first = self.things[0]
        if len(self.things) == 1:
            return _is(Measure(Aspect.OUTCOME), first[-1] if is_number(first[0]) else first[0])
        if Measure(Aspect.SUM) in self.measures:
            return self.event_of(Measure(Aspect.SUM))
        if all(first[0] in stage for stage in self.things):
            return self.event_of(Measure(Aspect.COUNT, counted=token(first[0])))
        return self.event_of(Measure(Aspect.OUTCOME))

    def second_event(self) -> Event:
        if len(self.things) > 1:
            return _is(Measure(Aspect.STAGE), self.things[0][0])
        measure = Measure(Aspect.OUTCOME)
        if Relation.EVEN in self.relations(measure):
            return Event(measure, Relation.EVEN)
        return _is(measure, self.things[0][-1])

    def event_of(self, measure: Measure) -> Event:
        """Return a typical event of that measure."""
        found = self.values(measure)
        if is_number(found[0]):
            return _is(measure, found[len(found) // 2])
        return _is(measure, YES if YES in found[:2] else found[0])

    def fitted(self, event: Event) -> Event | None:
        """Return the nearest event that can happen, or None if there is none of its kind."""
        measure = event.measure
        if measure not in self.measures:
            return None
        found, value = self.values(measure), from_token(event.value)
        relation = event.relation if event.relation in self.relations(measure) else Relation.IS
        if not relation.needs_value:
            return Event(measure, relation)
        if not event.value:
            return replace(self.event_of(measure), relation=relation)
        if isinstance(value, int | Decimal) and is_number(found[0]):
            if not (relation in _BOUNDS and found[0] <= value <= found[-1]):
                value = min(found, key=lambda each: abs(each - value))
        elif isinstance(value, tuple) and isinstance(found[0], tuple):
            value = _most_similar(found, value)
        elif value not in found:
            return None
        return Event(measure, relation, token(value))

    def with_value(self, event: Event, value: Value) -> Event:
        """Return the event with that value, or raise `Refused` for a number that cannot come.

        A bound, as in "at least", may lie between two numbers that can.
        """
        found = self.values(event.measure)
        if isinstance(value, int | Decimal):
            if not found[0] <= value <= found[-1]:
                raise Refused(Limit.OUT_OF_RANGE, found[0], found[-1])
            if event.relation not in _BOUNDS and value not in found:
                above = bisect(found, value)
                raise Refused(Limit.NO_SUCH_VALUE, found[above - 1], found[above])
        return replace(event, value=token(value))

    def with_stage(self, event: Event, stage: int, thing: Thing) -> Event:
        """Return an event of whole outcomes, changed to have that thing at that stage.

        Other stages change too if they must, as the only red ball cannot be drawn twice.
        """
        outcome, possible = from_token(event.value), self.values(event.measure)
        assert isinstance(outcome, tuple)
        having = [each for each in possible if each[stage] == thing]
        return replace(event, value=token(_most_similar(having, outcome)))


def _is(measure: Measure, value: Value) -> Event:
    return Event(measure, Relation.IS, token(value))


def _most_similar(
    outcomes: Sequence[tuple[Thing, ...]], wanted: tuple[Thing, ...]
) -> tuple[Thing, ...]:
    if wanted in outcomes:
        return wanted
    return max(outcomes, key=lambda outcome: sum(map(operator.eq, outcome, wanted)))
