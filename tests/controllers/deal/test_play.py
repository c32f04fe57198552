"""The briefcase game through clicks and keys."""

from dataclasses import replace
from decimal import Decimal

import pytest

from driver import Button, match_of, scene_texts
from igroteka.desktop.sound import Sound
from igroteka.models.deal import BOARDS, Phase
from igroteka.models.deal.actions import Choose, Open, Refuse
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.match import Seat
from legibility import writings_in
from tour import deal_match

DENAR, SHORT, US = BOARDS["denar"], BOARDS["short"], BOARDS["us"]
FIRST_ROUND = (Choose(10), Open(1), Open(2), Open(3))


def in_order(board=SHORT, banker="standard", teams=1):
    """Briefcase 1 holds the least."""
    return Setup(board, banker, board.amounts, teams)


def click_case(app, number, **how):
    app.click_at(app.scene.cases[number].area, **how)


def ending(app):
    finale = app.scene.finale
    if finale.ranking.state is None:
        return [(finale.label.state, finale.prize.state)]
    room = finale.ranking.area.adjusted(-1, -1, 1, 1)
    texts = [each.text for each in writings_in(app.scene) if room.contains(each.area)]
    rows = zip(texts[::3], texts[1::3], texts[2::3], strict=True)
    return [(f"{place} {name}".replace("\xa0", " "), prize) for place, name, prize in rows]


def test_refusing_every_offer_of_the_worked_case_wins_the_million(app):
    app.open(match_of(in_order(DENAR)))
    app.choose("Briefcase 26")
    offers = []
    for number in range(1, 26):
        assert app.scene.tiers[number - 1].state.gone is False
        app.choose(f"Briefcase {number}")
        assert app.scene.tiers[number - 1].state.gone is True
        if app.game.offer:
            offers.append(app.scene.call.amount.state)
            app.choose("No deal")

    assert offers == [
        f"{amount:,} denars"
        for amount in (23108, 38495, 69848, 141875, 366666, 430000, 512500, 616666, 750000)
    ]
    assert app.prompt.headline == "You win 1,000,000 denars"
    assert app.scene.cases[26].state.amount == "1,000,000"
    assert app.heard.count(Sound.PHONE) == 9


def test_after_a_deal_the_own_briefcase_is_revealed_beside_the_prize(app):
    app.open(match_of(in_order(), *FIRST_ROUND))
    app.choose("Deal")
    app.choose("Open my briefcase")
    assert ending(app) == [("Your prize", "5,950 denars")]
    assert (app.scene.cases[10].state.amount, app.scene.offers.state.amounts) == (
        "100,000",
        ("5,950",),
    )


def test_a_player_who_has_dealt_can_play_on_and_keeps_the_prize(app):
    app.open(match_of(in_order(), *FIRST_ROUND))
    app.choose("Deal")
    for number in range(4, 10):
        app.choose(f"Briefcase {number}")
    assert "The banker would have offered 75,000 denars" in app.said
    assert dict(ending(app))["Your prize"] == "5,950 denars"


def test_the_screen_says_how_many_are_left_to_open(app):
    app.open(match_of(in_order(), Choose(10)))
    headlines = []
    for number in (1, 2, 3):
        headlines.append(app.prompt.headline)
        app.choose(f"Briefcase {number}")
    assert headlines == [
        "Open 3 briefcases",
        "Open 2 more briefcases",
        "Open one more briefcase",
    ]
    assert app.prompt.headline == "Deal or no deal?"


def test_the_own_briefcase_opens_neither_by_click_nor_by_number(app):
    app.open(match_of(in_order(), Choose(7)))
    click_case(app, 7, double=True)
    app.press("7")
    assert app.prompt.detail == "You cannot choose number 7"
    app.press("Return")
    assert app.session.match.history.position == 1


def test_a_double_click_opens_one_briefcase_and_still_shows_its_amount(app):
    app.open(match_of(in_order(), Choose(10)))
    app.freeze()
    click_case(app, 1, double=True)
    assert app.game.left_to_open == 2
    assert app.scene.spotlight.state.number == 1


def test_a_click_during_a_reveal_only_hurries_it(app):
    app.open(match_of(in_order(), Choose(10)))
    app.freeze()
    click_case(app, 1)
    click_case(app, 2)
    assert app.scene.spotlight.state.amount == "1"
    click_case(app, 3)
    assert (app.session.beat, app.game.left_to_open) == (None, 2)


def test_no_briefcase_opens_while_an_offer_stands(app):
    app.open(match_of(in_order(), Choose(10), Open(1), Open(2)))
    place = app.scene.cases[4].area
    app.choose("Briefcase 3")
    app.click_at(place)
    app.press("4", "Return", "Space", "Space")
    assert app.session.match.history.position == 4


def test_no_frame_depends_on_what_the_closed_briefcases_hold(app):
    """Two games that differ only in their hidden amounts must look and sound the same."""

    def frames(amounts):
        app.open(match_of(Setup(SHORT, "standard", amounts), game_id=str(hash(amounts))))
        app.freeze()
        app.said.clear()
        seen = []
        for action in (*FIRST_ROUND, Refuse(), Open(4)):
            app.session.play(action)
            app.await_saving()
            while app.session.beat:
                seen.append(scene_texts(app.scene))
                app.scene.finish_animation()
                seen.append((scene_texts(app.scene), app.page.ui.view.accessibleDescription()))
                app.session.pacer.skip_beat()
        return seen, list(app.said), app.page.ui.view.grab().toImage()

    assert frames(SHORT.amounts) == frames(SHORT.amounts[:4] + SHORT.amounts[:3:-1])


def test_an_amount_is_not_shown_before_its_lid_lifts(app):
    app.open(match_of(in_order(), Choose(1)))
    app.freeze()
    click_case(app, 10)
    assert app.scene.spotlight.state.amount == ""
    assert not app.scene.tiers[9].state.gone
    assert "100,000" not in app.prompt.headline + app.prompt.detail


def test_the_open_briefcase_goes_before_the_phone_comes(app):
    app.open(match_of(in_order(), Choose(10), Open(1), Open(2)))
    app.freeze()
    for number in (3, 4, 4):
        click_case(app, number)
    scene, seen = app.scene, []
    animation = scene._animation
    for share in (0.01, 0.08, 0.5):
        animation.setCurrentTime(round(animation.duration() * share))
        seen.append(
            (bool(scene.spotlight.state), scene.cases[4].opacity(), scene.call.amount.state)
        )
    assert seen == [(True, 0.25, None), (False, 0.25, None), (False, 0, "?")]


def test_clicks_hurry_the_bankers_call_but_never_reach_the_answer(app):
    app.open(match_of(in_order(), Choose(10), Open(1), Open(2)))
    app.freeze()
    for number in (3, *[4] * 8):
        click_case(app, number)
    assert (app.prompt.headline, app.prompt.options) == ("The banker offers", ())


def test_the_last_button_names_the_briefcase_that_it_opens(app):
    app.open(match_of(in_order(), Choose(10)))
    app.play(until=lambda: app.game.phase is Phase.FINAL, avoid=["Deal"])
    (last,) = app.game.openable
    app.choose(f"Open briefcase {last}")
    assert app.game.is_over


def test_a_whole_game_is_played_by_keyboard(app):
    app.open(match_of(in_order()))
    app.press("1", "0", "Return")
    app.settle()
    app.press("Right", "Down")
    assert app.scene.pointed_at.target > 2
    assert app.scene.cases[app.scene.pointed_at.target].state.pointed_at
    while not app.game.is_over:
        app.press("Esc", "Left", "Return")
        app.settle()
    assert app.game.winnings == 100_000


def test_declining_a_new_game_keeps_the_game(app):
    app.open(match_of(in_order(), *FIRST_ROUND))
    before = app.game
    app.click_tool(app.ui.action_new)
    app.click_button(Button.Cancel)
    assert app.game is before
    app.choose("No deal")
    assert app.game.round == 2


def test_taking_back_a_choice_is_free_but_an_opened_briefcase_marks_the_game(app):
    app.open(match_of(in_order(), Choose(10)))
    app.press("Ctrl+Z")
    assert (app.game.phase, app.is_marked_assisted) == (Phase.CHOOSE, False)
    app.choose("Briefcase 9")
    app.choose("Briefcase 1")
    app.press("Ctrl+Z")
    assert app.scene.cases[1].state is not None
    assert app.is_marked_assisted


def test_taking_back_an_answer_marks_the_game(app):
    app.open(match_of(in_order(), *FIRST_ROUND, Refuse()))
    app.press("Ctrl+Z")
    assert app.option("Deal")
    assert app.is_marked_assisted


@pytest.mark.parametrize(("swap", "prize"), [(False, "$1,000,000"), (True, "$750,000")])
def test_the_last_two_briefcases_may_be_swapped_on_the_us_board(app, swap, prize):
    match = match_of(in_order(US), Choose(26))
    while match.game.phase is not Phase.FINAL:
        match.history.play(Refuse() if match.game.offer else Open(match.game.openable[0]))
    app.open(match)
    if swap:
        app.choose("Swap briefcases")
    app.choose(f"Briefcase {26 if swap else 25}")
    assert dict(ending(app))["Your prize"] == prize


def test_teams_answer_in_turn_and_are_ranked_at_the_end(app):
    seats = (Seat("Орли"), Seat("%1 {0}"), Seat())
    app.open(match_of(in_order(teams=3), *FIRST_ROUND, seats=seats))
    asked = []
    for answer in ("Deal", "No deal", "No deal"):
        asked.append(app.prompt.headline)
        app.choose(answer, double=True)
    assert asked == [f"{name}: deal or no deal?" for name in ("Орли", "%1 {0}", "Player 3")]
    for label in ("Briefcase 4", "Briefcase 5", "No deal", "Deal"):
        app.choose(label)
    app.play(until=lambda: app.game.is_over, avoid=["Deal"])
    assert ending(app) == [
        ("1. %1 {0}", "100,000 denars"),
        ("2. Player 3", "11,066 denars"),
        ("3. Орли", "5,950 denars"),
    ]


def test_the_teacher_types_an_offer_and_a_bad_one_is_refused(app):
    app.open(match_of(in_order(banker=TEACHER), *FIRST_ROUND))
    app.press("0", "Return")
    assert app.prompt.detail == "An offer must be more than zero."
    app.press(*"12.5009", "Backspace", "Return")
    app.settle()
    assert app.game.offer == Decimal(12500)


@pytest.mark.parametrize(
    ("offer", "words"),
    [
        (1, "Play on! Most of the closed briefcases hold more than that."),
        (10000, "Play on! One briefcase still holds 100,000 denars, so you can hope for more."),
        (90000, "Take the offer! Most of the closed briefcases hold less than that."),
    ],
)
def test_a_familys_hint_speaks_plainly(app, offer, words):
    app.open(match_of(in_order(banker=TEACHER), *FIRST_ROUND))
    app.press(*str(offer), "Return")
    app.settle()
    app.press("H")
    app.until(lambda: app.scene.hint.state)
    assert app.scene.hint.state == words


def test_a_classs_hint_gives_cautious_advice_and_marks_the_game(app):
    app.open(deal_match(lambda game: game.offer, board=SHORT))
    app.press("F5", "H")
    app.until(lambda: app.scene.hint.state)
    assert "For a player who is cautious, playing on is worth" in app.scene.hint.state
    assert app.session.match.assisted


def test_a_number_that_is_out_is_not_taken_for_its_last_digit(app):
    app.open(match_of(in_order(), Choose(10)))
    app.press("1", "5", "Return")
    assert app.game.left_to_open == 3


def test_a_number_typed_across_the_end_of_a_reveal_is_kept_whole(app):
    app.open(match_of(in_order(DENAR), Choose(26)))
    app.freeze()
    app.press("5", "Return", "1", "Return", "Return", "2")
    assert app.scene.pointed_at.target == 12


def test_going_back_to_an_earlier_save_marks_the_game(app):
    saved = match_of(in_order(), Choose(10))
    app.open(saved)
    app.open(saved)
    assert not app.session.match.assisted
    app.choose("Briefcase 1")
    app.open(saved)
    assert app.is_marked_assisted


def test_a_finished_game_that_is_looked_at_does_not_hide_the_one_in_progress(launch, app):
    app.open(match_of(in_order(), *FIRST_ROUND))
    app.open(deal_match(lambda game: game.is_over))
    assert app.page.loader.current_game.unfinished().game.offer == 5950
    app.quit()
    assert launch().services.current_games["deal"].unfinished().game.offer == 5950


@pytest.mark.parametrize(
    ("early", "late", "offer"), [("1", "2000", 12000), ("1234", "5", 12345), ("1.", "50", 1.5)]
)
def test_an_offer_typed_across_the_end_of_a_reveal_is_kept_whole(app, early, late, offer):
    app.open(match_of(in_order(banker=TEACHER), *FIRST_ROUND[:-1]))
    app.freeze()
    click_case(app, 3)
    app.press(*early, "Return", "Return", *late, "Return")
    assert app.game.offer == offer


def test_a_hint_that_comes_too_early_names_the_first_round_with_advice(app):
    board = replace(DENAR, name="slow", rounds=(1, 1, 1, 3, 18))
    app.open(match_of(in_order(board), Choose(26), Open(1)))
    app.press("H")
    app.until(lambda: app.scene.hint.state)
    assert app.scene.hint.state == "It is too early to tell. Ask again in round 4."
    app.press("F5", "H")
    app.until(lambda: "advice comes from round 4 on" in app.scene.hint.state)


def test_a_rising_lid_leaves_the_stage_as_a_full_repaint_would(app):
    app.start("deal")
    app.choose("Briefcase 26")
    app.session.pacer.time_scale = 0.5
    app.choose("Briefcase 1", settle=False)
    app.freeze()
    app.until(lambda: not app.scene.is_animating)
    view = app.page.ui.view.viewport()
    stepped = app.on_screen(view)
    view.update()
    assert (app.scene.spotlight.state.lift, stepped) == (1, app.on_screen(view))


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("25 000", Decimal(25000)),
        ("1 000 000", Decimal(1000000)),
        (".5", Decimal("0.50")),
        ("70%", Decimal(16660)),
        ("500 den", Decimal(500)),
        ("-5", "“-5” is negative."),
        ("5k", "“5k” is ambiguous."),
        ("5m", "“5m” is ambiguous."),
        ("1e6", "“1e6” is ambiguous."),
        ("$500", "“$500” is not in this board’s currency."),
        ("1" * 20, f"“{'1' * 20}” is too large."),
    ],
    ids=str,
)
@pytest.mark.parametrize("presenting", [False, True])
def test_a_typed_offer_is_read_whole_or_refused_with_its_cause(app, typed, result, presenting):
    app.open(match_of(in_order(banker=TEACHER), *FIRST_ROUND))
    app.press(*["F5"] * presenting)
    app.type(typed)
    assert (app.game.offer, app.prompt.detail) == (None, f"{typed}: press Enter")
    app.press("Return")
    if isinstance(result, str):
        assert app.game.offer is None and app.prompt.detail.startswith(result)
    else:
        assert app.game.offer == result
    assert not (app.services.settings.muted or app.window.projector.is_blank)
