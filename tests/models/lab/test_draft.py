import contextlib
import random
from decimal import Decimal

import pytest

from igroteka.models.deal import BOARDS, Cause, Unreadable
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.apparatus import Limit, Refused
from igroteka.models.lab.devices.bag import Bag, BagLimit
from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lab.devices.coin import Coin
from igroteka.models.lab.devices.die import Die, DieLimit
from igroteka.models.lab.devices.spinner import Spinner, SpinnerLimit
from igroteka.models.lab.draft import FIRST_BET, Draft
from igroteka.models.lab.inquiry import Aspect, Event, Inquiry, Measure, Prizes, Relation
from igroteka.models.lab.possible_events import PossibleEvents
from igroteka.models.lab.typed import read_amount

OUTCOME, SUM = Measure(Aspect.OUTCOME), Measure(Aspect.SUM)
THINGS = (Die((1, 1, 2)), Coin(), Spinner(), Bag((1, 2)), Bag((1,)), Briefcases(BOARDS["short"]))


def random_change(draft, rng):
    possible = draft.possible
    index = rng.randrange(len(possible.apparatus))
    thing, event = possible.apparatus[index], possible.event_of(rng.choice(possible.measures))
    event = Event(event.measure, rng.choice(list(Relation)), event.value)
    match rng.randrange(7):
        case 0 if len(possible.things) < 3:
            return draft.adding(rng.choice(THINGS))
        case 1 if len(possible.apparatus) > 1:
            return draft.removing(index)
        case 2:
            return draft.replacing(index, thing.changed(times=rng.randint(1, 2)))
        case 3 if isinstance(thing, Bag):
            return draft.replacing(
                index, thing.with_weight(rng.choice(thing.outcomes[:3]), rng.randrange(2))
            )
        case 4:
            return draft.with_second(event, is_conditional=True)
        case 5:
            return draft.with_payoff(rng.choice([None, FIRST_BET, Prizes()]))
    return draft.with_event(event)


@pytest.mark.parametrize("seed", range(5))
def test_after_any_changes_the_trial_is_valid_and_its_events_can_happen(seed):
    rng, draft = random.Random(seed), Draft.of(None)
    for _ in range(80):
        with contextlib.suppress(Refused):
            draft = random_change(draft, rng)
        analysis = analyse(draft.inquiry())
        assert analysis.hits
        assert analysis.table is None or analysis.table.b.above


def test_an_event_that_no_longer_fits_moves_to_the_nearest_value():
    draft = Draft.of(Inquiry((Die(times=2),), Event(SUM, Relation.AT_LEAST, "11")))
    assert draft.replacing(0, Die(times=3)).event == draft.event
    assert draft.replacing(0, Die((1,) * 4, times=2)).event == Event(SUM, Relation.AT_LEAST, "8")


def test_a_condition_that_cannot_happen_is_mended_on_opening():
    event, never = Event(SUM, Relation.IS, "7"), Event(SUM, Relation.IS, "13")
    draft = Draft.of(Inquiry((Die(times=2),), event, never, is_conditional=True))
    assert draft.second == Event(SUM, Relation.IS, "12")


def test_the_only_red_ball_moves_to_the_stage_that_is_given_it():
    event = Event(OUTCOME, Relation.IS, "red blue")
    assert PossibleEvents([Bag((1, 2), times=2)]).with_stage(event, 1, "red").value == "blue red"


def test_prizes_stay_with_their_values_and_go_with_their_measure():
    draft = Draft.of(None).with_payoff(Prizes(Decimal(2)))
    draft = draft.with_prize(1, Decimal(-3)).with_prize(6, Decimal(9))
    assert draft.replacing(0, Die((1,) * 4)).payoff == Prizes(Decimal(2), (("1", Decimal(-3)),))
    assert draft.adding(Die()).payoff == Prizes(Decimal(2))


@pytest.mark.parametrize(
    ("change", "limit"),
    [
        (lambda: Bag((1,)).with_weight("red", 0), BagLimit.EMPTY),
        (lambda: Bag((1, 1), times=2).with_weight("red", 0), BagLimit.TOO_FEW_BALLS),
        (lambda: Spinner().resized(7), SpinnerLimit.COLOURS),
        (lambda: Die((1, 2)).resized(13), DieLimit.LOADED_FACES),
        (lambda: PossibleEvents([Coin(times=10), Coin()]), Limit.STAGES),
        (lambda: PossibleEvents([Die(times=7)]), Limit.OUTCOMES),
    ],
)
def test_a_change_past_a_limit_names_it(change, limit):
    with pytest.raises(Refused) as refusal:
        change()
    assert refusal.value.limit is limit


@pytest.mark.parametrize(
    ("text", "amount"),
    [("-10", -10), ("−10", -10), ("12,50", 12.5), ("1.000", 1000), (" - 1,000", -1000), ("+5", 5)],
)
def test_a_typed_amount_may_have_a_sign(text, amount):
    assert read_amount(text, signed=True) == amount


@pytest.mark.parametrize("text", ["--10", "10-", "10%", "ten", "1-2"])
def test_what_is_not_plainly_an_amount_is_refused(text):
    with pytest.raises(Unreadable) as refusal:
        read_amount(text, signed=True)
    assert refusal.value.cause is Cause.NOT_A_NUMBER
