import hashlib
from collections import Counter
from itertools import pairwise

from igroteka.models import deal, ludo
from igroteka.models.chance import Chance
from igroteka.models.deal.setup import Setup
from igroteka.models.ludo.actions import Roll
from ludo_positions import position, turn


def chi_square(samples, kinds):
    counts = Counter(samples)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def rolls(seed, count, colour="red"):
    return [Chance(seed).below(6, "roll", colour, index) + 1 for index in range(count)]


# The limits are those that a fair source passes 999 times in 1000.
def test_every_face_is_equally_likely():
    assert chi_square(rolls(1, 30_000), 6) < 20.5


def test_a_roll_tells_nothing_about_the_next():
    assert chi_square(list(pairwise(rolls(2, 30_000)))[::2], 36) < 66.6


def test_one_colours_rolls_tell_nothing_about_anothers():
    assert chi_square(zip(rolls(3, 10_000), rolls(3, 10_000, "blue"), strict=True), 36) < 66.6


def test_every_order_of_a_shuffle_is_equally_likely():
    assert chi_square((Chance(seed).shuffled("abcd") for seed in range(10_000)), 24) < 49.7


def test_a_draw_is_the_hash_of_its_seed_and_purpose():
    digest = hashlib.sha256(b"7/roll/red/0").hexdigest()
    assert Chance(7).below(10**9, "roll", ludo.Colour.RED, 0) == int(digest, 16) % 10**9


def test_a_seed_gives_the_same_dice_everywhere():
    game, faces = ludo.Game.start(["red", "green"]), []
    for _ in range(12):
        faces.append(Roll.fair(game, Chance(1)).face)
        game = game.roll(faces[-1])
        game = game.play(game.legal_moves[0]) if game.legal_moves else game.skip()
    assert faces == [1, 6, 3, 2, 6, 2, 3, 1, 2, 3, 5, 6]


def test_a_seed_gives_the_same_briefcases_everywhere():
    briefcases = Setup.shuffled(Chance(1), deal.BOARDS["short"]).briefcases
    assert briefcases == (10, 50, 50000, 1, 5000, 10000, 500, 100000, 1000, 100)


def test_a_computer_players_generator_depends_on_seed_and_purpose_alone():
    draws = [Chance(seed).generator(use).random() for seed, use in [(1, 0), (1, 0), (1, 1), (2, 0)]]
    assert draws[0] == draws[1]
    assert len(set(draws)) == 3


def test_the_choice_of_a_move_changes_nobodys_luck():
    game = position(red=[3, 10])
    for seed in range(20):
        assert Roll.fair(turn(game, 6, 3), Chance(seed)) == Roll.fair(
            turn(game, 6, 10), Chance(seed)
        )
