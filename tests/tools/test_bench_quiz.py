import random

import pytest

import bench_quiz


@pytest.mark.parametrize("game", bench_quiz.GAMES)
def test_knowledge_pays_but_luck_leaves_the_others_a_chance(game):
    rng, seats = random.Random(1), range(bench_quiz.TEAMS)
    shares = [bench_quiz.share_won(game, seat, 40, rng) for seat in seats]
    assert 0.7 <= sum(shares) / len(shares) <= 0.95
