"""The handshake, the two answers, and the offer of a person who is the banker."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from driver import match_of
from igroteka.controllers.play.session import Mode
from igroteka.desktop.sound import Sound
from igroteka.models.deal import BOARDS
from igroteka.models.deal.actions import Accept, Choose, Open, Refuse
from igroteka.models.deal.board import WORD_BOARDS
from igroteka.models.deal.remarks import RemarkTopic, remark
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.faces import Face
from igroteka.models.match import Seat
from igroteka.views.scene.prompt import Symbol
from legibility import writings_in

SHORT, TREATS, CHORES = BOARDS["short"], WORD_BOARDS["treats"], WORD_BOARDS["chores"]


def at_the_call(board=SHORT, banker="standard", players=1, **more):
    setup = Setup(board, banker, board.amounts, players, **more)
    return match_of(setup, Choose(10), Open(1), Open(2), Open(3), seats=(Seat(),) * players)


def shake_hands(app):
    app.freeze()
    app.choose("Deal", settle=False)
    app.scene.finish_animation()
    return app.scene.handshake


def test_a_deal_takes_the_stage_and_stays_in_sight_afterwards(app):
    app.open(at_the_call())
    handshake = shake_hands(app)
    writings = sorted(writings_in(app.scene), key=lambda each: -each.height)
    assert [each.text for each in writings] == ["5,950 denars", "Deal!", handshake.cue.reply]
    assert handshake.players.state == app.session.match.portraits
    assert (app.heard[-1], handshake.cue.reply.rstrip(".") in app.said[-1]) == (Sound.DEAL, True)
    app.click_at(handshake.sign.area)
    assert (handshake.sign.state, app.scene.count.state) == (None, None)
    assert app.scene.taken.state == (Symbol.MONEY, "5,950 denars")
    assert app.scene.tiers[9].state and app.scene.cases[9].state
    app.press("Ctrl+Z")
    app.await_saving()
    assert app.scene.taken.state is None


def test_any_key_ends_a_handshake_and_answers_for_nobody(app):
    app.open(at_the_call(players=4))
    replies = set()
    for dealt, key in enumerate(("Left", "PgUp", "Return", "X"), 1):
        replies.add(shake_hands(app).reply.state)
        app.press(key)
        assert (app.session.beat, app.page.player_input.selected) == (None, None)
        assert sum(not player.is_in for player in app.game.players) == dealt
        # A tap elsewhere, so that the next on Deal is not taken for a repeated one.
        app.click_at(app.scene.headline.area)
    assert len(replies) == 4


def test_a_lesson_shakes_hands_briefly_and_without_words(app):
    app.open(at_the_call())
    app.session.mode = Mode.LESSON
    assert shake_hands(app).reply.state is None
    assert app.session.beat.motion + app.session.beat.rest < 2000 * app.session.pacer.time_scale


@pytest.mark.parametrize(
    ("match", "symbol"),
    [
        (at_the_call(), Symbol.MONEY),
        (at_the_call(TREATS, players=2), Symbol.GIFT),
        (at_the_call(players=3, at_once=True), Symbol.MONEY),
        (at_the_call(CHORES), Symbol.BROOM),
    ],
    ids=["alone", "in turn", "at once", "chores"],
)
def test_the_offer_is_on_the_left_and_the_briefcase_on_the_right(app, match, symbol):
    app.open(match)
    for marks in ([], [0]):
        app.session.mark(marks)
        buttons = sorted(app.prompt.buttons, key=lambda each: app.scene.area_of(each).left())
        assert [each.symbol for each in buttons] == [symbol, Symbol.BRIEFCASE]


def test_each_new_game_opens_with_the_next_line(app):
    app.start("deal")
    seeds = [app.session.match.chance.seed]
    for begin in (app.page.loader.play_again, lambda: app.start("deal")):
        begin()
        seeds.append(app.session.match.chance.seed)
    assert [(seed - seeds[0]) % 12 for seed in seeds] == [0, 1, 2]


def test_the_offer_is_slid_to_by_arrows_and_by_a_clicker_and_is_spoken(app):
    app.open(at_the_call(banker=TEACHER))
    app.press("Return")
    assert (app.game.offer, app.scene.desk.amount.state) == (None, "5,950 denars")
    app.press("Right", "Right")
    assert app.said[-1] == "7,000 denars"
    app.press("PgUp", "PgDown", "PgDown", "PgDown", "PgUp", "PgDown")
    assert app.game.offer == 5000


def test_the_slider_follows_the_mouse_and_stops_at_its_end(app):
    app.open(at_the_call(banker=TEACHER))
    view, track = app.page.ui.view, app.scene.desk.track.area
    QTest.mousePress(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.mapFromScene(track.center())
    )
    beyond = view.mapFromScene(track.topLeft() - QPointF(60, 40))
    QTest.mouseMove(view.viewport(), beyond)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=beyond)
    app.press("Return")
    assert app.game.offer == 100


def test_on_a_list_of_words_the_slider_steps_through_the_prizes(app):
    app.open(at_the_call(TREATS, TEACHER))
    app.press(*["Right"] * 9, "Left")
    assert (app.scene.desk.amount.state, app.scene.desk.switch.state) == ("The cinema", None)
    app.choose("Make the offer")
    assert app.scene.call.amount.state == "The cinema"


def test_a_seed_repeats_a_game_whatever_was_played_before(launch):
    chances = []
    for _ in range(2):
        app = launch(seed=5)
        app.start("deal")
        chances.append(app.session.match.chance)
        app.click_at(app.scene.cases[1].area)
        app.settle()
        app.quit()
    assert chances[0] == chances[1]


def test_the_banker_owns_up_to_offering_the_worse_of_two_neighbours():
    match = at_the_call(TREATS)
    while len((game := match.game).offers) < len(TREATS.rounds):
        assert not game.offer or remark(match, game).topic is not RemarkTopic.NOTHING_BETWEEN
        match.history.play(Refuse() if game.offer else Open(game.openable[0]))
    assert (game.offer, remark(match, game).topic) == (9, RemarkTopic.NOTHING_BETWEEN)


def test_no_offers_are_listed_before_the_first_is_answered(app):
    app.open(at_the_call())
    assert app.scene.offers.state is None
    app.choose("No deal")
    assert len(app.scene.offers.state.amounts) == 1


def test_a_chore_ends_with_a_broom(app):
    match = at_the_call(CHORES)
    match.history.play(Accept())
    app.open(match)
    app.choose("Open my briefcase")
    assert app.scene.finale.emblem.state[1] is Symbol.BROOM


def test_a_handshake_names_those_who_deal_at_once(app):
    app.open(at_the_call(players=3, at_once=True))
    app.session.mark([0, 2])
    app.freeze()
    app.choose("2 say deal, 1 plays on", settle=False)
    assert app.prompt.headline == "Player 1, Player 3: deal!"


def test_a_person_who_is_the_banker_shakes_hands_as_a_person(app):
    app.open(at_the_call(TREATS, TEACHER))
    app.choose("Make the offer")
    assert isinstance(shake_hands(app).banker.state, Face)
