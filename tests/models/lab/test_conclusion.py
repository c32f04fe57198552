import pytest

from igroteka.models.lab import EXPERIMENTS
from igroteka.models.lab.results import ALL_EQUAL, is_right, leaders, share


def rows(*hits, exact=None):
    exact = exact or [None] * len(hits)
    return [share(key, count, sum(hits), exact[key - 1]) for key, count in enumerate(hits, 1)]


@pytest.mark.parametrize(
    ("hits", "ahead"),
    [((500, 300, 200), (1,)), ((390, 410, 200), (1, 2)), ((5, 3, 2), (1, 2, 3))],
)
def test_only_a_clear_gap_puts_a_row_behind(hits, ahead):
    assert leaders(rows(*hits)) == ahead


def test_a_fair_die_is_seldom_called_unfair():
    runs = [list(EXPERIMENTS["faces"].run(600, seed))[-1] for seed in range(200)]
    assert sum(len(leaders(run.rows)) < 6 for run in runs) <= 6


@pytest.mark.parametrize(
    ("guess", "found", "right"),
    [
        (1, rows(500, 300, 200), True),
        (2, rows(500, 300, 200), False),
        (ALL_EQUAL, rows(500, 300, 200), False),
        (2, rows(390, 410, 200), None),
        (ALL_EQUAL, rows(5, 3, 2), None),
        (ALL_EQUAL, rows(5000, 5020, 4980), None),
        (3, rows(390, 410, 200), False),
        (1, rows(1, 0, exact=[0.5, 0.5]), None),
        (ALL_EQUAL, rows(6, 4, exact=[0.5, 0.5]), None),
        (1, rows(3020, 2980, exact=[0.5, 0.5]), False),
        (ALL_EQUAL, rows(3020, 2980, exact=[0.5, 0.5]), True),
        (1, rows(390, 410, 200, exact=[0.42, 0.38, 0.2]), None),
        (3, rows(390, 410, 200, exact=[0.42, 0.38, 0.2]), False),
        (2, rows(390, 410, 200, exact=[0.4, 0.4, 0.2]), True),
        (ALL_EQUAL, rows(6, 4, exact=[0.6, 0.4]), None),
        (ALL_EQUAL, rows(80, 20, exact=[0.5, 0.5]), None),
    ],
)
def test_a_guess_is_judged_only_when_the_trials_can_tell(guess, found, right):
    assert is_right(guess, found) is right
