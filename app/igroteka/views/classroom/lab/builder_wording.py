"""What the dialogs say that build a trial and take tallies."""

from collections.abc import Sequence

from igroteka.models.lab.apparatus import COLOURS, Bag, Die, Spinner, Thing
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.kit import MOST_WEIGHTED_FACES, Limit, Refused
from igroteka.models.lab.tally import Column, Verdict
from igroteka.models.lab.trial import MAX_OUTCOMES, MAX_STAGES
from igroteka.views.classroom.lab import wording
from igroteka.views.wording.text import figure, number, tr


def refusal(refused: Refused) -> str:
    words = {
        Limit.STAGES: tr("A trial has at most {stages} stages."),
        Limit.OUTCOMES: tr("That would make too many outcomes. A trial has at most {outcomes}."),
        Limit.BALLS: tr("{first} balls cannot be drawn from {second} without putting back."),
        Limit.BRIEFCASES: tr(
            "{first} briefcases cannot be opened out of {second} without putting back."
        ),
        Limit.EMPTY_BAG: tr("A bag needs at least one ball."),
        Limit.WEIGHTED_FACES: tr("A die with more than {faces} faces needs equal weights."),
        Limit.COLOURS: tr("There are {colours} colours. For more sectors, use numbers."),
        Limit.NO_SUCH_VALUE: tr("That cannot come. The nearest are {first} and {second}."),
        Limit.OUT_OF_RANGE: tr("The values go from {first} to {second}."),
    }[refused.limit]
    return words.format(
        stages=MAX_STAGES,
        outcomes=number(MAX_OUTCOMES),
        faces=MOST_WEIGHTED_FACES,
        colours=len(COLOURS),
        **dict(zip(("first", "second"), map(figure, refused.figures), strict=False)),
    )


def weights_heading(apparatus: Die | Spinner | Bag) -> str:
    if isinstance(apparatus, Die):
        return tr("Weights")
    return tr("Balls in the bag") if isinstance(apparatus, Bag) else tr("Sizes of the sectors")


def weight_name(apparatus: Die | Spinner | Bag, thing: Thing) -> str:
    words = tr("Size of the sector “{name}”")
    if isinstance(apparatus, Die):
        words = tr("Weight of the face {name}")
    elif isinstance(apparatus, Bag):
        words = tr("Balls of the colour {name}")
    return words.format(name=wording.thing_name(thing))


def tally_advice(inquiry: Inquiry, columns: Sequence[Column]) -> str:
    if inquiry.condition:
        words = tr("A row for each group. Count only the trials in which {condition}.")
        return words.format(condition=wording.event_name(inquiry.condition))
    if isinstance(columns[0], Verdict):
        return tr("A row for each group: how often did the event happen, and how often not?")
    words = tr("A row for each group: how often did each value come? Columns: {measure}.")
    return words.format(measure=wording.measure_name(inquiry.event.measure).lower())


def column_name(column: Column) -> str:
    if isinstance(column, Verdict):
        return tr("The event happened") if column is Verdict.HIT else tr("It did not")
    return wording.short_name(column)
