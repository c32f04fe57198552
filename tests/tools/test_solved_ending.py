import numpy as np
import pytest

import bench_endings
from igroteka.models import ludo
from igroteka.models.ludo.batch import Positions
from ludo_play import rolled
from solved_ending import Ending


@pytest.fixture(scope="module")
def solved():
    ending = Ending(ludo.PRESETS["standard"], bench_endings.OPPOSITE, (1, 1))
    return ending, ending.solve()


def test_a_race_for_one_face_each_has_its_exact_odds(solved):
    ending, solution = solved
    # Both need a one, and get it with 1/5 in a turn, since a six rolls again.
    game = rolled(2, green=[47, 49, 50, 51], red=[47, 49, 50, 51]).skip()
    assert solution[ending.numbers(Positions.of([game]))] == pytest.approx([5 / 9], abs=1e-4)


@pytest.mark.parametrize("name", bench_endings.ENDINGS)
def test_a_position_is_found_again_by_its_number(name):
    ending = bench_endings.ENDINGS[name]
    numbers = np.random.default_rng(1).integers(np.prod(ending.shape), size=200)
    assert ending.numbers(ending.positions(numbers)).tolist() == numbers.tolist()


def test_the_expert_is_held_to_the_solution_and_not_to_itself():
    ending = Ending(ludo.PRESETS["classic"], bench_endings.NEIGHBOURS, (2, 1))
    solution, rng = ending.solve(), np.random.default_rng(1)
    record = bench_endings.play(ending, solution, 20, rng)
    assert record.losses.min() >= 0
    assert record.errors.mean() < 0.02
    assert bench_endings.play(ending, 1 - solution, 20, rng).errors.mean() > 0.2
