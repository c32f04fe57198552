"""The banker's remarks, and what amounts and endings mean to the players."""

import random

import pytest

from deal_games import board_of
from driver import match_of
from igroteka.models.chance import SEEDS, Chance
from igroteka.models.deal import BOARDS, fortunes
from igroteka.models.deal.actions import Accept, Choose, Open, Refuse
from igroteka.models.deal.board import WORD_BOARDS
from igroteka.models.deal.fortunes import Ending, Impact
from igroteka.models.deal.remarks import RemarkTopic, Temper, following, remark
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.match import Seat

DENAR, SHORT = BOARDS["denar"], BOARDS["short"]
ALONE = (Seat(),)


def played(own, opened, *, deal_in=None, board=SHORT, banker="standard", seats=ALONE):
    """Briefcase 1 holds the least. All offers but the one of round `deal_in` are refused."""
    match = match_of(Setup(board, banker, board.amounts, len(seats)), Choose(own), seats=seats)
    for number in opened:
        while match.game.offer:
            match.history.play((Accept if match.game.round == deal_in else Refuse)(match.game.turn))
        match.history.play(Open(number))
    return match


def last_remark(match):
    return remark(match, match.game)


@pytest.mark.parametrize(
    ("number", "expected"),
    [(1, Impact.GREAT), (8, Impact.GOOD), (9, Impact.DREADFUL), (10, Impact.DREADFUL)],
)
def test_an_amount_counts_by_the_change_in_the_mean(number, expected):
    game = played(2, []).game
    assert fortunes.impact(game, game.briefcase(number)) is expected


def test_a_large_amount_is_bad_news_only_until_the_deal():
    match = played(1, range(2, 8), board=DENAR)
    assert fortunes.impact(match.game, match.game.briefcase(23)) is Impact.BAD
    assert fortunes.impact(match.game.accept(), match.game.briefcase(23)) is Impact.GOOD


@pytest.mark.parametrize(
    ("own", "opened", "deal_in", "expected"),
    [
        (10, range(1, 10), None, Ending.TRIUMPH),
        (1, [*range(2, 9), 1], 4, Ending.TRIUMPH),
        (1, [10, 2, 3, 1], 1, Ending.RELIEF),
        (1, range(2, 11), None, Ending.CONSOLATION),
        (10, [1, 2, 3, 10], 1, Ending.CONSOLATION),
        # The deal beats the briefcase, after a fortune was refused. Its headline is a win's.
        (1, [2, 3, 4, 5, 6, 10, 9, 8, 1], 5, Ending.RELIEF),
    ],
)
def test_endings_differ(own, opened, deal_in, expected):
    match = played(own, opened, deal_in=deal_in)
    assert fortunes.ending(match, match.game) is expected


@pytest.mark.parametrize(("own", "expected"), [(1, Ending.RELIEF), (5, Ending.CONSOLATION)])
def test_a_small_treat_needs_no_consoling_if_it_beats_the_banker(own, expected):
    match = played(own, [10, 9, 8, own], deal_in=1, board=WORD_BOARDS["treats"])
    assert match.game.prize(0) <= 3
    assert fortunes.ending(match, match.game) is expected


def test_a_small_amount_is_not_called_big_for_being_among_the_last():
    match = played(1, [10, 9, 8, 6, 5, 4, 3, 1], deal_in=4)
    assert [case.number for case in fortunes.big_amounts(match.game)] == [7]


def test_people_who_lose_to_a_computer_get_no_fanfare():
    match = played(10, [1, 2, 3], seats=(Seat(), Seat(bot="casual")))
    match.history.play(Accept(0))
    while not (game := match.game).is_over:
        match.history.play(Refuse(1) if game.offer else Open(game.openable[0]))
    assert (game.winners, fortunes.ending(match, game)) == ((1,), Ending.CONSOLATION)


def test_the_big_amounts_are_told_only_at_the_end():
    match = played(8, [10, 1, 2, 3], deal_in=1)
    assert fortunes.big_amounts(match.game) == ()
    assert [case.number for case in fortunes.big_amounts(match.game.open(8))] == [9, 8, 7]


@pytest.mark.parametrize(
    ("opened", "topic"),
    [
        (range(2, 8), RemarkTopic.FIRST_OFFER),
        ([26, *range(2, 7)], RemarkTopic.MILLION_GONE),
        ([*range(2, 8), *range(21, 26)], RemarkTopic.LOWER),
        (range(2, 13), RemarkTopic.ONLY_SMALL_OPENED),
        (range(2, 23), RemarkTopic.FIFTH_REFUSAL),
        (range(2, 26), RemarkTopic.LAST_OFFER),
    ],
)
def test_the_banker_says_what_is_true(opened, topic):
    assert last_remark(played(1, opened, board=DENAR)).topic is topic


@pytest.mark.parametrize(
    ("own", "opened", "deal_in", "topic", "temper"),
    [
        (1, [2, 3, 4, 1], 1, RemarkTopic.BOUGHT_A_DUD, Temper.CRUSHED),
        (10, [2, 3, 4, 10], 1, RemarkTopic.BOUGHT_A_TREASURE, Temper.GLOATING),
        (1, range(2, 11), None, RemarkTopic.REFUSED_IN_VAIN, Temper.GLOATING),
        (10, range(1, 10), None, RemarkTopic.BANKER_LOST, Temper.CRUSHED),
    ],
)
@pytest.mark.parametrize("players", [1, 3])
def test_the_parting_fits_the_result(own, opened, deal_in, topic, temper, players):
    said = last_remark(played(own, opened, deal_in=deal_in, seats=ALONE * players))
    assert (said.topic, said.temper) == (topic, temper)


@pytest.mark.parametrize(
    ("board", "opened"), [(SHORT, [2, 3, 4]), (SHORT, [2, 3, 10]), (DENAR, [*range(2, 7), 26])]
)
def test_three_games_in_a_row_never_open_alike(board, opened):
    match, lines, rng = played(1, opened, board=board), [], random.Random(0)
    for seed in (SEEDS - 1, 0, *(rng.randrange(SEEDS) for _ in range(40))):
        match.chance = following(Chance(seed), match.chance)
        assert 0 <= match.chance.seed < SEEDS
        lines.append(last_remark(match).line)
    assert all(len({*lines[at : at + 3]}) == 3 for at in range(len(lines) - 2))


def test_a_person_who_is_the_banker_is_given_no_words():
    assert last_remark(played(1, [2, 3, 4], banker=TEACHER)) is None


@pytest.mark.parametrize("amounts", ["7 " * 26, " ".join(map(str, DENAR.amounts))])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_of_24_rounds_repeats_no_remark(amounts, seed):
    board, rng = board_of(amounts, (1,) * 24), random.Random(seed)
    match, said = match_of(Setup.shuffled(Chance(seed), board), Choose(1), seed=seed), []
    for _ in board.rounds:
        match.history.play(Open(rng.choice(match.game.openable)))
        said.append(last_remark(match))
        match.history.play(Refuse())
    assert len({(each.topic, each.line) for each in said}) == 24
    assert [remark(match, match.history.at(at)) for at in range(2, 50, 2)] == said
