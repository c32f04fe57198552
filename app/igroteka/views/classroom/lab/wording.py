"""Trials, events and their values in words."""

from collections.abc import Sequence
from decimal import Decimal

from igroteka.models.lab.apparatus import (
    HEADS,
    TAILS,
    Apparatus,
    Bag,
    Briefcases,
    Coin,
    Die,
    Spinner,
    Thing,
)
from igroteka.models.lab.inquiry import (
    NO,
    YES,
    Aspect,
    Bet,
    Event,
    Inquiry,
    Measure,
    Relation,
    Value,
    from_token,
)
from igroteka.views.deal.wording import board_name
from igroteka.views.wording.text import Number, figure, number, one_line, tr


def ready_title(key: str) -> str:
    return {
        "two-dice": tr("Two dice"),
        "six-in-three": tr("A six in three tries"),
        "two-from-a-bag": tr("Two from a bag"),
        "heads-in-ten": tr("Heads in ten"),
        "fair-game": tr("Is this game fair?"),
        "mystery-die": tr("The mystery die"),
        "spinner": tr("An uneven spinner"),
        "one-briefcase": tr("One briefcase"),
    }[key]


def title(inquiry: Inquiry) -> str:
    """The name that a teacher gave, or else what the trial is made of."""
    return one_line(inquiry.name, 80) or sentence(all_apparatus(inquiry.apparatus))


def card_title(inquiry: Inquiry) -> str:
    """The name that a teacher gave, or else the event, as the card's picture shows the rest."""
    return one_line(inquiry.name, 80) or sentence(event_with_condition(inquiry))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def trials(count: int) -> str:
    return tr("{count} trial(s)", "", count).format(count=number(count))


def signed(amount: Number) -> str:
    """A payoff, with a plus for a gain."""
    return f"+{figure(amount)}" if amount > 0 else figure(amount)


# Things and values.


def thing_name(thing: Thing) -> str:
    if not isinstance(thing, str):
        return figure(thing)
    return {
        HEADS: tr("heads"),
        TAILS: tr("tails"),
        "red": tr("red", "a ball or a sector"),
        "blue": tr("blue", "a ball or a sector"),
        "yellow": tr("yellow", "a ball or a sector"),
        "green": tr("green", "a ball or a sector"),
        "purple": tr("purple", "a ball or a sector"),
        "white": tr("white", "a ball or a sector"),
        YES: tr("yes"),
        NO: tr("no"),
    }[thing]


def initial(thing: Thing) -> str:
    """The letter that stands for a colour or a side of a coin. A number stands for itself."""
    if not isinstance(thing, str):
        return thing_name(thing)
    # Translated, since in some languages several names begin alike.
    return {
        HEADS: tr("H", "the letter for heads"),
        TAILS: tr("T", "the letter for tails"),
        "red": tr("R", "the letter for red"),
        "blue": tr("B", "the letter for blue"),
        "yellow": tr("Y", "the letter for yellow"),
        "green": tr("G", "the letter for green"),
        "purple": tr("P", "the letter for purple"),
        "white": tr("W", "the letter for white"),
        YES: tr("Y", "the letter for yes"),
        NO: tr("N", "the letter for no"),
    }[thing]


def value_name(value: Value) -> str:
    if isinstance(value, tuple):
        # A comma would read as a decimal mark beside an amount.
        joint = "; " if any(isinstance(thing, Decimal) for thing in value) else ", "
        return f"({joint.join(map(thing_name, value))})"
    return thing_name(value)


def short_name(value: Value) -> str:
    """For an axis or a cell: "RB", or "2, 5"."""
    if not isinstance(value, tuple):
        return thing_name(value)
    if all(isinstance(thing, str) for thing in value):
        return "".join(map(initial, value))
    joint = "; " if any(isinstance(thing, Decimal) for thing in value) else ", "
    return joint.join(map(initial, value))


def _plural(thing: Value) -> str:
    names: dict[Value, str] = {
        1: tr("ones"),
        2: tr("twos"),
        3: tr("threes"),
        4: tr("fours"),
        5: tr("fives"),
        6: tr("sixes"),
        HEADS: tr("heads", "several"),
        TAILS: tr("tails", "several"),
        "red": tr("reds"),
        "blue": tr("blues"),
        "yellow": tr("yellows"),
        "green": tr("greens"),
        "purple": tr("purples"),
        "white": tr("whites"),
    }
    return names.get(thing) or tr("results of {value}").format(value=value_name(thing))


# Apparatus.


def kind_name(kind: type[Apparatus]) -> str:
    names = {
        Die: tr("Die"),
        Coin: tr("Coin"),
        Spinner: tr("Spinner"),
        Bag: tr("Bag"),
        Briefcases: tr("Briefcases"),
    }
    return names[kind]


def apparatus_name(apparatus: Apparatus) -> str:
    """Such as "2 dice". It gives no secret weight away."""
    times = apparatus.times
    match apparatus:
        case Die(weights=weights):
            words = tr("{count} die(s)", "", times)
            if apparatus.secret:
                words = tr("{count} mystery die(s)", "", times)
            elif not apparatus.is_fair:
                words = tr("{count} loaded die(s)", "", times)
            if len(weights) != len(Die().weights):
                words = tr("{dice} with {faces} faces").format(dice=words, faces=len(weights))
            return words.format(count=times)
        case Coin():
            return tr("{count} coin(s)", "", times).format(count=times)
        case Spinner():
            return tr("{count} spin(s)", "", times).format(count=times)
        case Bag():
            words = tr("{count} ball(s) out of {total}", "", times)
        case Briefcases():
            words = tr("{count} briefcase(s) out of {total}", "", times)
    words = words.format(count=times, total=apparatus.device.total)
    if times == 1:
        return words
    how = tr("{draws}, put back") if apparatus.puts_back else tr("{draws}, not put back")
    return how.format(draws=words)


def all_apparatus(apparatus: Sequence[Apparatus]) -> str:
    return " + ".join(map(apparatus_name, apparatus))


def contents(apparatus: Apparatus) -> str:
    """What it holds, with each weight. Of a secret die this is for the teacher alone."""
    if isinstance(apparatus, Briefcases):
        return one_line(board_name(apparatus.board))
    weights = apparatus.device.weights
    return ", ".join(f"{thing_name(thing)}: {weight}" for thing, weight in weights.items())


# Measures and events.


def aspect_name(aspect: Aspect) -> str:
    return {
        Aspect.OUTCOME: tr("Outcome"),
        Aspect.STAGE: tr("One of the results"),
        Aspect.SUM: tr("Sum"),
        Aspect.DIFFERENCE: tr("Difference"),
        Aspect.LARGEST: tr("Largest"),
        Aspect.COUNT: tr("How many of a kind"),
        Aspect.ALL_SAME: tr("All the same"),
    }[aspect]


def measure_name(measure: Measure) -> str:
    """As the heading of a column or an axis."""
    if measure.aspect is Aspect.COUNT:
        return tr("Number of {things}").format(things=_plural(from_token(measure.counted)))
    if measure.aspect is Aspect.STAGE:
        return tr("Result {number}").format(number=measure.stage + 1)
    return aspect_name(measure.aspect)


def subject_name(measure: Measure) -> str:
    """As the subject of a clause, such as "the sum"."""
    if measure.aspect is Aspect.COUNT:
        return tr("the number of {things}").format(things=_plural(from_token(measure.counted)))
    if measure.aspect is Aspect.STAGE:
        early = (tr("the first result"), tr("the second result"), tr("the third result"))
        late = tr("result {number}").format(number=measure.stage + 1)
        return early[measure.stage] if measure.stage < len(early) else late
    return {
        Aspect.OUTCOME: tr("the outcome"),
        Aspect.SUM: tr("the sum"),
        Aspect.DIFFERENCE: tr("the difference"),
        Aspect.LARGEST: tr("the largest number"),
    }[measure.aspect]


def relation_name(relation: Relation) -> str:
    return {
        Relation.IS: tr("is"),
        Relation.IS_NOT: tr("is not"),
        Relation.AT_LEAST: tr("is at least"),
        Relation.AT_MOST: tr("is at most"),
        Relation.EVEN: tr("is even"),
        Relation.ODD: tr("is odd"),
    }[relation]


def event_name(event: Event) -> str:
    """A clause, such as "the sum is 7"."""
    if event.measure.aspect is Aspect.ALL_SAME:
        return tr("all are the same") if event.tester()(YES) else tr("not all are the same")
    value = value_name(from_token(event.value)) if event.relation.needs_value else ""
    words = tr("{subject} {relation} {value}")
    subject, relation = subject_name(event.measure), relation_name(event.relation)
    return words.format(subject=subject, relation=relation, value=value).strip()


def event_with_condition(inquiry: Inquiry) -> str:
    event = event_name(inquiry.event)
    if inquiry.condition is None:
        return event
    words = tr("{event}, given that {condition}")
    return words.format(event=event, condition=event_name(inquiry.condition))


def question(inquiry: Inquiry) -> str:
    """The line under the title: the event, and what is paid."""
    event, payoff = event_with_condition(inquiry), inquiry.payoff
    if isinstance(payoff, Bet):
        return tr("If {event}: {gain}. If not: {loss}.").format(
            event=event, gain=signed(payoff.if_yes), loss=signed(payoff.if_no)
        )
    words = tr("Event: {event}").format(event=event)
    if payoff and payoff.stake:
        return f"{words} · " + tr("Stake: {amount}").format(amount=figure(payoff.stake))
    return f"{words} · " + tr("Played for prizes") if payoff else words
