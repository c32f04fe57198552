"""These are the words of the dialogs that build a trial and take tallies."""

from collections.abc import Sequence
from enum import Enum

from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.limits import Limit, Refused
from igroteka.models.lab.tally import Column, HitOrMiss
from igroteka.models.lab.trial import MAX_OUTCOMES, MAX_STAGES
from igroteka.views.classroom.device_view import VIEWS
from igroteka.views.classroom.lab import wording
from igroteka.views.wording.text import figure, number, tr


def refusal(refused: Refused) -> str:
    words: dict[Enum, str] = {
        Limit.STAGES: tr("A trial has at most {stages} stages."),
        Limit.OUTCOMES: tr("That would make too many outcomes. A trial has at most {outcomes}."),
        Limit.NO_SUCH_VALUE: tr("That cannot come. The nearest are {first} and {second}."),
        Limit.OUT_OF_RANGE: tr("The values go from {first} to {second}."),
    }
    for view in VIEWS.values():
        words |= view.refusals()
    return words[refused.limit].format(
        stages=MAX_STAGES,
        outcomes=number(MAX_OUTCOMES),
        **dict(zip(("first", "second"), map(figure, refused.figures), strict=False)),
    )


def tally_advice(inquiry: Inquiry, columns: Sequence[Column]) -> str:
    if inquiry.condition:
        words = tr("A row for each group. Count only the trials in which {condition}.")
        return words.format(condition=wording.event_name(inquiry.condition))
    if isinstance(columns[0], HitOrMiss):
        return tr("A row for each group: how often did the event happen, and how often not?")
    words = tr("A row for each group: how often did each value come? Columns: {measure}.")
    return words.format(measure=wording.measure_name(inquiry.event.measure).lower())


def column_name(column: Column) -> str:
    if isinstance(column, HitOrMiss):
        return tr("The event happened") if column is HitOrMiss.HIT else tr("It did not")
    return wording.short_name(column)
