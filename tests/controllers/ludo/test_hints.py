"""The hint's words and figures, and the danger overlay."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF
from PySide6.QtTest import QTest

from driver import match_of
from igroteka.controllers.ludo.chance_panel import ChancePanel
from igroteka.desktop import screens
from igroteka.models.ludo import PRESETS, Colour, coach
from igroteka.models.ludo.actions import FinishEarly
from igroteka.models.ludo.coach import explain
from igroteka.models.ludo.reasons import Reason
from igroteka.models.ludo.risk import Danger
from igroteka.models.ludo.risk import risks as risks_in
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from igroteka.views.ludo import coach_wording
from igroteka.views.ludo.coach_wording import danger_word, risk_in_words, risk_on_a_tag
from ludo_play import rolled
from tour import can_capture, ludo_match

HOME = [49, 50, 51]
PEOPLE = (Seat(),) * 4


def tags(scene):
    return scene.markings.tags.shown


def figures(scene):
    """Each tag's text, by the piece that it points at."""

    def piece_of(tag):
        point, pawns = tag.state.caption.square, scene.pieces.pawns
        return min(scene.pieces.steps, key=lambda p: QLineF(pawns[p].area.center(), point).length())

    return {piece_of(tag): tag.state.caption.text for tag in tags(scene)}


def expected(game):
    return {piece: risk_on_a_tag(risk) for piece, risk in risks_in(game).items()}


def for_a_family(game):
    dangers = {piece: Danger.of(risk) for piece, risk in risks_in(game).items()}
    return {
        piece: danger_word(danger)
        for piece, danger in dangers.items()
        if danger >= Danger.SOME or piece[0] == game.mover.colour
    }


def compared(risks):
    return [risk_in_words(each, risks) for each in risks]


def is_dangerous(game):
    return game.rolls > 100 and not game.face and sum(map(bool, risks_in(game).values())) > 2


def ask_for_a_hint(app, *keys):
    app.open(ludo_match(can_capture))
    app.press(*keys, "H")
    app.until(lambda: app.scene.hint.state)
    return list(coach.hint(app.game).chances.items())


def point_at(app, area):
    view = app.page.ui.view
    point = view.viewport().mapTo(app.window, view.mapFromScene(area.center()))
    QTest.mouseMove(app.window.windowHandle(), point)


def words(game, gap=0.05, worded=coach_wording.difference):
    first, second = game.move_of(0), game.move_of(1)
    advice = explain(game, first, second, {first: {"red": 0.5 + gap}, second: {"red": 0.5}})
    return worded(advice, match_of(Setup(game.colours)))


def test_a_class_is_told_the_risk_that_makes_the_difference(qapp):
    game = rolled(5, red=[39, 5], green=[12, *HOME], blue=[1, *HOME])
    assert "The risk of capture falls from about 31% to about 5%." in words(game)
    to_safety = rolled(5, red=[43, 5], green=[16, *HOME], blue=[5, *HOME])
    assert "The risk of capture falls from about 11/36 to 0." in words(to_safety)
    assert words(rolled(4, red=[5, 20], green=[])) == (
        "Moving piece 2 would raise its risk of capture from less than 1% to about 1/6."
    )


def test_no_risk_is_a_long_fraction_and_all_odds_are_for_the_class(qapp):
    game = rolled(5, red=[46, 5], green=[19], blue=[8])
    assert "from about 35% to 0" in words(game)
    assert (
        words(game, worded=coach_wording.hint)
        == "Move piece 1. At home the piece is safe for good."
    )
    chase = rolled(4, red=[34, 5], green=[18, *HOME])
    assert "/" not in words(chase, worded=coach_wording.hint)
    assert "1/6, against 0 after moving piece 2" in words(chase)


def test_a_class_compares_no_fraction_finer_than_thirty_sixths(qapp):
    risks = Fraction(41, 216), Fraction(2, 9)
    assert compared(risks) == ["about 19%", "about 22%"]


def test_a_tag_passes_no_estimate_off_as_expected(qapp):
    risks = map(Fraction, ("0", "1/216", "1/36", "455/1296", "1"))
    assert list(map(risk_on_a_tag, risks)) == ["0", "<1%", "≈1/36", "≈35%", "1"]


def test_a_family_is_told_four_grades_of_risk(qapp):
    risks = map(Fraction, ("0", "1/216", "1/36", "1/6", "455/1296"))
    told = [danger_word(Danger.of(risk)) for risk in risks]
    assert told == ["Safe", "Low risk", "Careful", "Danger!", "Danger!"]


def test_the_hint_and_the_risks_work_in_a_last_round(app):
    match = ludo_match(can_capture)
    match.history.play(FinishEarly())
    app.open(match)
    app.press("T", "H")
    app.until(lambda: app.scene.hint.state)
    assert app.scene.pointed_at.target == coach.hint(app.game).move
    assert figures(app.scene) == for_a_family(app.game) != {}


def test_a_close_call_is_owned_up_to(qapp):
    assert "Piece 2 is just as good" in words(rolled(1, red=[8, 5], green=[]), gap=0)
    assert "piece 2 is about as good" in words(rolled(3, red=[30, 5], green=[9]), gap=0)


def test_every_reason_has_its_own_words(qapp):
    match = match_of(Setup())
    assert len({coach_wording.reason(why, Colour.RED, match) for why in Reason}) == len(Reason)


def test_a_familys_hint_has_no_figures_on_the_board_or_for_a_screen_reader(app):
    ask_for_a_hint(app)
    assert not tags(app.scene) and "%" not in app.said[-1]


def test_a_hint_puts_each_moves_chance_on_its_piece_for_a_class_until_a_move_is_made(app):
    ranked, colour = ask_for_a_hint(app, "F5"), app.game.current.colour
    assert figures(app.scene) == {(colour, move.piece): f"{p:.1%}" for move, p in ranked}
    assert f"{ranked[1][1]:.1%}" in app.said[-1]
    app.press("Return")
    assert not tags(app.scene)


@pytest.mark.parametrize("count", [1, 2])
def test_a_class_sees_a_hints_chances_only_on_the_teachers_own_screen(app, monkeypatch, count):
    available = screens.separate()[:count]
    monkeypatch.setattr(screens, "separate", lambda: available)
    app.open(ludo_match(can_capture))
    app.press("F5", "H")
    app.until(lambda: app.scene.hint.state)
    audience = app.page.scene_sync.scenes.of_class
    assert figures(app.scene)
    assert figures(audience) == (figures(app.scene) if count == 1 else {})
    app.press("Return")
    assert not tags(audience)


def test_pointing_at_another_piece_shows_its_path_during_a_hint(app):
    (best, _), (second, _), *_ = ask_for_a_hint(app)
    assert app.scene.markings.preview.state.moved.move == best
    point_at(app, app.scene.place_of(second))
    app.until(lambda: app.scene.markings.preview.state.moved.move == second, seconds=5)
    assert app.scene.hint.state
    point_at(app, app.scene.turn_card.tray)
    app.until(lambda: app.scene.markings.preview.state.moved.move == best, seconds=5)


def test_a_click_on_the_box_shows_every_risk_and_does_not_mark_the_game(app):
    app.open(ludo_match(is_dangerous, seats=PEOPLE))
    assert not tags(app.scene)
    app.page.show_teachers_panel()
    box = app.page.findChild(ChancePanel).ui.danger
    app.click(box)
    assert figures(app.scene) == expected(app.game)
    assert not any(a.area.intersects(b.area) for a, b in combinations(tags(app.scene), 2))
    assert "Roughly how likely" in box.toolTip().replace("\n", " ")
    assert not app.session.match.assisted
    app.click(box)
    assert not tags(app.scene)


def test_the_risks_follow_the_game_and_undo(app):
    app.open(ludo_match(is_dangerous, seats=PEOPLE))
    app.press("T")
    start = app.game
    app.play(until=lambda: app.game.rolls > start.rolls + 5)
    assert figures(app.scene) == for_a_family(app.game) != for_a_family(start)
    app.press("Ctrl+Z")
    app.settle()
    assert figures(app.scene) == for_a_family(app.game)


def test_the_risks_do_not_give_away_a_roll_that_still_spins(app):
    app.open(ludo_match(is_dangerous, seats=PEOPLE))
    app.press("T")
    before = figures(app.scene)
    app.freeze()
    app.press("Space")
    assert for_a_family(app.game) != before
    assert figures(app.scene) == before


@pytest.mark.parametrize("shown_to_a_class", [False, True])
def test_a_stack_has_one_tag(app, shown_to_a_class):
    def has_a_stack_at_risk(game):
        at_risk = [(c, game.player(c).pieces[p]) for (c, p), r in risks_in(game).items() if r]
        return not game.face and len(set(at_risk)) < len(at_risk)

    setup = Setup(rules=replace(PRESETS["standard"], stack=True))
    app.open(ludo_match(has_a_stack_at_risk, setup, PEOPLE))
    app.page.show_teachers_panel()
    app.press(*(["F5"] if shown_to_a_class else []), "T")
    risks = {(c, app.game.player(c).pieces[p]): r for (c, p), r in risks_in(app.game).items()}
    shown = (t.state.caption.text for t in tags(app.page.scene_sync.scenes.of_class or app.scene))
    assert sorted(shown) == sorted(map(risk_on_a_tag, risks.values()))


def test_a_screen_reader_is_told_the_risks(app):
    app.open(ludo_match(is_dangerous, seats=PEOPLE))
    (colour, piece), risk = max(risks_in(app.game).items(), key=lambda each: each[1])
    sentence = f"{colour.title()}, piece {piece + 1}: {danger_word(Danger.of(risk))}"
    for key, is_told in (("I", False), ("T", True), ("I", True)):
        app.said.clear()
        app.press(key)
        assert (sentence in " ".join(app.said)) == is_told


def test_two_risks_are_given_in_the_same_unit(qapp):
    assert compared([Fraction(7, 36), Fraction(0)]) == ["about 7/36", "0"]
    mixed = [Fraction(7, 36), Fraction(71, 1296)]
    assert compared(mixed) == ["about 19%", "about 5%"]
    near = [Fraction(7, 36), Fraction(247, 1296)]
    assert compared(near) == ["about 19.4%", "about 19.1%"]


def test_a_move_that_avoids_a_risk_is_credited_with_getting_home(qapp):
    assert words(rolled(4, red=[45, 20], green=[])) == (
        "At home the piece is safe for good. "
        "Moving piece 2 would raise its risk of capture from less than 1% to about 1/6."
    )
