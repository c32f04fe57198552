import random
from collections import Counter
from decimal import Decimal

import pytest

from awkward_trials import analysis_of, event, tallied
from igroteka.models.lab.analysis import Fairness, analyse
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.inquiry import Inquiry, Prizes
from igroteka.models.lab.run import Run
from igroteka.models.lab.verdict import Agreement, mystery, verdict


@pytest.mark.parametrize(
    ("hits", "trials", "expected"),
    [
        (1, 1, Agreement.TOO_FEW),
        (2, 12, Agreement.TOO_FEW),
        (100, 600, Agreement.AGREES),
        (122, 600, Agreement.OUTSIDE),
        (200, 600, Agreement.FAR_OUTSIDE),
        (12, 12, Agreement.FAR_OUTSIDE),
    ],
)
def test_the_verdict_on_sevens(hits, trials, expected):
    assert verdict(tallied(analysis_of("two-dice"), {7: hits, 2: trials - hits})) is expected


def test_about_one_honest_run_in_twenty_is_outside():
    generator, empty = random.Random(1), Run(analysis_of("two-dice"))
    hits = (generator.choices(range(6), k=600).count(0) for _ in range(2000))
    verdicts = Counter(verdict(tallied(empty.analysis, {7: each, 2: 600 - each})) for each in hits)
    assert 70 < verdicts[Agreement.OUTSIDE] < 130
    assert verdicts[Agreement.FAR_OUTSIDE] <= 2


@pytest.mark.parametrize(
    ("weights", "counts", "is_solved"),
    [
        ((1, 2, 1), (2, 6, 2), False),
        ((1, 2, 1), (100, 200, 100), True),
        ((2, 2, 1), (200, 200, 100), True),
        ((1, 1, 1), (10, 10, 10), False),
        ((1, 1, 1), (1000, 1000, 1000), True),
    ],
)
def test_a_secret_die_is_solved_only_by_clear_counts(weights, counts, is_solved):
    analysis = analyse(Inquiry((Die(weights, secret=True),), event("outcome", "is", "1")))
    assert mystery(tallied(analysis, dict(enumerate(counts, 1)))).is_solved is is_solved


@pytest.mark.parametrize(
    ("stake", "expected"),
    [("0", Fairness.FREE), ("1", Fairness.GAINS), ("3.5", Fairness.FAIR), ("4", Fairness.LOSES)],
)
def test_whom_a_game_pays(stake, expected):
    inquiry = Inquiry((Die(),), event("outcome", "even"), payoff=Prizes(Decimal(stake)))
    assert analyse(inquiry).fairness is expected
