"""The hint and the chance panel."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale

from driver import match_of
from igroteka.models import ludo
from igroteka.models.ludo import PRESETS, Colour, coach
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from igroteka.views.ludo import coach_wording, turn_wording
from igroteka.views.wording import text
from tour import can_capture, deal_match, ludo_match

TWO = Setup((Colour.RED, Colour.GREEN))


def test_a_familys_hint_names_the_piece_and_a_reason_without_the_chances(app):
    app.open(ludo_match(can_capture))
    app.press("H")
    app.until(lambda: app.scene.hint.state)
    piece = app.scene.pointed_at.target.piece + 1
    assert app.scene.hint.state.startswith(f"Move piece {piece}. ")
    assert app.scene.hint.state == coach_wording.hint(coach.hint(app.game), app.session.match)
    assert "Winning chances" not in app.scene.hint.state


def test_a_classs_hint_selects_the_best_move_gives_each_chance_and_marks_the_game(app):
    app.open(ludo_match(can_capture))
    best = coach.hint(app.game)
    app.press("F5", "H")
    app.until(lambda: app.scene.hint.state)

    assert app.scene.pointed_at.target == best.move
    assert all(f"{chance:.1%}" in app.scene.hint.state for chance in best.chances.values())
    assert app.is_marked_assisted
    app.press("Return")
    assert app.scene.hint.state is None


def test_a_hint_is_dropped_when_the_game_has_moved_on(app, monkeypatch):
    moved, hint = threading.Event(), coach.hint
    monkeypatch.setattr(coach, "hint", lambda game: moved.wait(30) and hint(game))
    app.open(ludo_match(can_capture))
    app.freeze()
    app.press("H", "Right", "Return")
    moved.set()
    app.qtbot.wait(150)
    assert app.scene.hint.state is None
    assert not app.session.match.assisted


def test_winning_chances_are_off_until_asked_for(app):
    app.open(ludo_match(can_capture))
    plates = {colour: app.scene.players[colour].foot for colour in app.game.colours}
    assert [plate.state.chance for plate in plates.values()] == [None] * 4
    app.press("W")
    app.until(lambda: plates[Colour.RED].state.chance)
    assert {colour: plate.state.chance for colour, plate in plates.items()} == ludo.winning_chances(
        app.game
    )


def test_the_odds_show_what_each_face_would_do(app):
    red_behind_green = (
        Roll(6),
        Play(0),
        *(Roll(6), Play(0)) * 3,
        Roll(2),
        Play(0),
        Roll(6),
        Play(0),
        Roll(1),
        Play(0),
    )
    app.open(match_of(TWO, *red_behind_green))
    app.press("O")
    game = app.scene.odds.state.game
    allowed = [turn_wording.face_allows(game.roll(face)) for face in range(1, 7)]
    assert allowed == [*["move on"] * 4, "capture", "come out"]
    chances = turn_wording.next_roll_chances(game)
    assert chances == {"To come out": "1/6", "To capture": "1/6", "To get home": "0/6 = 0"}


def test_the_odds_stay_for_a_turn_and_hide_when_it_passes(app):
    app.open(match_of(TWO, Roll(6), Play(0)))
    app.press("O")
    turn = app.game.turn
    while app.game.turn == turn:
        assert app.scene.odds.state
        app.choose(app.prompt.options[0].label)
    assert not app.scene.odds.state
    app.press("O")
    assert app.scene.odds.state


def test_the_histogram_counts_a_roll_only_when_it_lands(app):
    app.open(match_of(TWO, Roll(2), Skip(), Roll(2), Skip(), Roll(5), Skip()))
    app.press("D")
    app.freeze()
    app.press("Space")
    assert app.scene.histogram.state == (0, 2, 0, 0, 1, 0)
    app.press("Space")
    assert sum(app.scene.histogram.state) == 4


def test_the_panel_sets_each_players_rolls_against_a_fair_die(app):
    app.open(match_of(TWO, Roll(2), Skip(), Roll(2), Skip(), Roll(5), Skip()))
    app.page.show_teachers_panel()
    assert app.page.panels[1].ui.rolls.accessibleDescription() == (
        "Red: 0, 1, 0, 0, 1, 0. Expected count: 0.3; Green: 0, 1, 0, 0, 0, 0. Expected count: 0.2"
    )


def test_a_roll_leaves_the_panel_as_a_full_repaint_would(app):
    app.open(match_of(TWO, Roll(2), Skip()))
    app.page.show_teachers_panel()
    rolls = app.page.panels[1].ui.rolls
    before = app.on_screen(rolls)
    app.freeze()
    app.press("Space", "Space")
    after = app.on_screen(rolls)
    rolls.update()
    assert before != after == app.on_screen(rolls)


def test_after_a_win_the_hint_gives_the_chances_of_the_next_place(app):
    setup = Setup(rules=replace(PRESETS["quick"], play_for_places=True))
    app.open(
        ludo_match(lambda game: game.winner and len(game.legal_moves) > 1, setup, (Seat(),) * 4)
    )
    app.press("F5", "H")
    app.until(lambda: app.scene.hint.state)
    assert "Chances of place 2: piece" in app.scene.hint.state


@pytest.mark.parametrize("kind", ["ludo", "deal"])
def test_a_hint_is_worded_on_the_ui_thread(app, monkeypatch, kind):
    def locale():
        threads.add(threading.current_thread())
        return QLocale()

    threads, locale.languageToCode = set(), QLocale.languageToCode
    app.open(ludo_match(can_capture) if kind == "ludo" else deal_match(lambda game: game.offer))
    monkeypatch.setattr(text, "QLocale", locale)
    app.press("H")
    app.until(lambda: app.scene.hint.state)
    assert threads == {threading.main_thread()}
