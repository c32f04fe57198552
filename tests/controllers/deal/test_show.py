"""The briefcase game's show: the steps, the banker, the last two and the endings."""

from dataclasses import replace

import pytest

from driver import match_of
from igroteka.controllers.play.session import Mode
from igroteka.desktop.sound import Sound
from igroteka.models.deal import BOARDS, Phase
from igroteka.models.deal.actions import Accept, Choose, Open, Refuse
from igroteka.models.deal.board import WORD_BOARDS
from igroteka.models.deal.remarks import RemarkTopic, Temper
from igroteka.models.deal.setup import Setup
from igroteka.views.deal import remarks
from igroteka.views.deal.cues import Ringing

SHORT = BOARDS["short"]
IN_ORDER = Setup(SHORT, "standard", SHORT.amounts)
FIRST_ROUND = (Choose(10), Open(1), Open(2), Open(3))


def last_two(own, setup=IN_ORDER):
    match = match_of(setup, Choose(own))
    while match.game.phase is not Phase.FINAL:
        match.history.play(Refuse() if match.game.offer else Open(match.game.openable[0]))
    return match


def test_the_banker_has_every_line_that_the_model_counts_on(qapp):
    lines = remarks.lines()
    assert {topic: len(each) for topic, each in lines.items()} == {
        topic: topic.value.lines for topic in RemarkTopic
    }
    everything = [line for each in lines.values() for line in each]
    assert len(set(everything)) == len(everything)


def test_briefcases_close_ranks_only_while_the_banker_calls(app):
    app.open(match_of(IN_ORDER))
    case = app.scene.cases[9]
    first = case.area
    for number in (10, 1, 2):
        app.choose(f"Briefcase {number}")
        assert case.area == first
    app.choose("Briefcase 3")
    app.choose("No deal")
    second = case.area
    app.choose("Briefcase 4")
    assert (case.area, second.width() > first.width()) == (second, True)


def test_briefcases_set_off_in_turn_and_all_arrive_before_the_banker_shows(app):
    app.open(match_of(IN_ORDER, *FIRST_ROUND[:-1]))
    scene, numbers = app.scene, range(4, 10)
    starts = [scene.cases[number].area for number in numbers]
    app.freeze()
    app.choose("Briefcase 3", settle=False)
    while not isinstance(app.session.pacer.last_cue, Ringing):
        app.press("Space")
    moved, last_seen = set(), starts
    for percent in range(100):
        scene._frame(percent / 100)
        if not scene.picture.banker_calls:
            last_seen = [scene.cases[number].area for number in numbers]
            moved.add(sum(now != start for now, start in zip(last_seen, starts, strict=True)))
    assert moved == set(range(len(numbers) + 1))
    app.session.pacer.time_scale = 0
    app.press("Space")
    app.settle()
    app.choose("No deal")
    assert [scene.cases[number].area for number in numbers] == last_seen


def test_a_remark_is_spoken_and_comes_back_with_undo(app):
    app.open(match_of(IN_ORDER, *FIRST_ROUND[:-1]))
    app.choose("Briefcase 3")
    words = app.scene.call.bubble.state
    assert f"The banker: {words}".removesuffix(".") in app.said
    app.choose("No deal")
    app.press("Ctrl+Z")
    assert app.scene.call.bubble.state == words


def test_a_lesson_has_no_remarks(app):
    app.open(match_of(IN_ORDER, *FIRST_ROUND[:-1]))
    app.session.mode = Mode.LESSON
    app.choose("Briefcase 3")
    assert app.scene.call.bubble.state is None
    assert not [words for words in app.said if words.startswith("The banker:")]


@pytest.mark.parametrize(
    ("own", "other", "sounds"),
    [
        (10, 9, [Sound.GREAT, Sound.COUNT, Sound.TRIUMPH]),
        (1, 10, [Sound.DREADFUL, Sound.CONSOLATION]),
    ],
)
def test_the_last_two_stand_side_by_side_and_open_after_a_drum_roll(app, own, other, sounds):
    app.open(last_two(own))
    mine, theirs = app.scene.cases[own].area, app.scene.cases[other].area
    assert (mine.top(), mine.size()) == (theirs.top(), theirs.size())
    assert app.scene.stakes.state[1].amount == "100,000"
    app.choose(f"Briefcase {other}")
    assert app.heard == [Sound.DRUM_ROLL, Sound.LATCH, Sound.LATCH, *sounds]


def test_one_press_cuts_a_triumph_short_and_leaves_the_whole_prize(app):
    app.open(last_two(10))
    app.freeze()
    finale, seen = app.scene.finale, []
    app.choose("Briefcase 9", settle=False)
    while app.session.beat:
        seen.append(finale.prize.state)
        app.press("PgDown")
    assert [shown for shown in seen if shown] == ["0 denars"]
    assert finale.prize.state == "100,000 denars"
    assert (finale.confetti.state, app.scene.is_animating) == (None, False)
    assert finale.ribbon.state == "First place in the top ten!"


def test_the_last_two_treats_are_read_out_but_not_written_above_themselves(app):
    treats = WORD_BOARDS["treats"]
    app.open(last_two(9, Setup(treats, "standard", treats.amounts)))
    assert app.scene.prompt.detail == "The cinema or a day at the lake?"
    assert [each.label for each in app.scene.stakes.state] == ["The cinema", "A day at the lake"]
    assert app.scene.detail.state is None


def test_no_part_of_the_face_sticks_out_from_under_a_hint(app):
    app.open(match_of(IN_ORDER, *FIRST_ROUND))
    assert app.scene.hint.area.contains(app.scene.player.area)


def test_after_a_deal_the_own_briefcase_is_in_one_place_and_the_big_amounts_are_shown(app):
    app.open(match_of(IN_ORDER, *FIRST_ROUND, Accept()))
    app.freeze()
    app.choose("Open my briefcase", settle=False)
    assert (app.scene.spotlight.state.number, app.scene.cases[10].state) == (10, None)
    while app.session.beat:
        app.session.pacer.skip_beat()
    shown = [(case.number, case.amount) for case in app.scene.finale.whereabouts.state]
    assert shown == [(10, "100,000"), (9, "50,000"), (8, "10,000")]


@pytest.mark.parametrize(("own", "other"), [(10, 9), (1, 10)])
def test_the_parting_remark_is_read_out_once(app, own, other):
    app.open(last_two(own))
    app.choose(f"Briefcase {other}")
    words = app.scene.finale.bubble.state.removesuffix(".")
    assert [said for said in app.said if words in said] == [f"The banker: {words}"]


def test_keeping_has_a_button_beside_the_swap(app):
    app.open(last_two(10, Setup(replace(SHORT, swap=True), "standard", SHORT.amounts)))
    assert [each.label for each in app.prompt.options if each.tone] == [
        "Keep mine",
        "Swap briefcases",
    ]
    app.choose("Keep mine")
    assert app.game.winnings == 100_000


@pytest.mark.parametrize(("last", "temper"), [(9, Temper.SMUG), (2, Temper.WORRIED)])
def test_the_banker_does_not_sweat_over_a_last_offer_that_has_fallen(app, last, temper):
    match = match_of(IN_ORDER, Choose(1))
    for number in (10, 8, 7, 6, 5, 4, 3, last):
        if match.game.offer:
            match.history.play(Refuse())
        match.history.play(Open(number))
    app.open(match)
    assert app.scene.picture.temper is temper


def test_the_amount_on_the_card_is_spoken_but_not_written_above_it_too(app):
    app.open(match_of(IN_ORDER, *FIRST_ROUND))
    assert app.prompt.detail.startswith(f"The banker offers {app.scene.call.amount.state}")
    assert app.scene.detail.state == "Take it, or play on."
    app.choose("Deal")
    app.choose("Open my briefcase")
    assert app.prompt.headline.startswith("You win")
    assert (app.scene.headline.state, app.scene.detail.state) == ("Your briefcase held more.", None)
