import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driver import match_of
from igroteka.desktop import language
from igroteka.models.ludo import GARAGE, Colour
from igroteka.models.ludo.actions import Play, Roll
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from tour import deal_match

RED_PIECE = (Colour.RED, 0)


@pytest.fixture
def ui(app):
    setup, seats = Setup((Colour.RED, Colour.BLUE)), (Seat("<b>Ана</b>"), Seat())
    app.open(match_of(setup, Roll(6), Play(0), Roll(1), Play(0), seats=seats))
    app.press("F9")
    return app.page.panels[0].ui


def rows(ui):
    return [ui.moves.item(row).text().splitlines() for row in range(ui.moves.count())]


def test_the_moves_are_listed_in_words_in_the_current_language(ui):
    assert rows(ui) == [
        ["1. <b>Ана</b> rolled 6"],
        ["2. <b>Ана</b>: piece 1 comes out"],
        ["3. <b>Ана</b> rolled 1"],
        ["4. <b>Ана</b>: piece 1 moves 1 square", "Blue to play"],
    ]
    language.switch("mk")
    QTest.qWait(1)
    assert rows(ui)[0] == ["1. <b>Ана</b>: падна 6"]


def test_the_list_follows_undo_and_keeps_a_spinning_die_secret(app, ui):
    app.freeze()
    app.press("Space")
    assert len(rows(ui)) == 4
    app.press("Ctrl+Z")
    assert len(rows(ui)) == 3


def test_stepping_back_shows_the_past_and_changes_nothing(app, ui):
    game = app.game
    app.click(ui.previous)
    assert app.scene.pieces.steps[RED_PIECE] == 0
    QTest.keyClick(ui.slider, Qt.Key.Key_Home)
    assert app.scene.pieces.steps[RED_PIECE] == GARAGE
    app.click_at(app.scene.turn_card.die.area)
    app.click_row(ui.moves, 1)
    assert app.prompt.headline == "Step 2 of 4"

    app.choose("Back to the game")
    assert (app.game, app.scene.pieces.steps[RED_PIECE]) == (game, 1)
    assert not app.session.match.assisted


def test_a_finished_game_is_replayed_to_its_end(app):
    app.open(deal_match(lambda game: game.is_over))
    app.press("F9")
    positions = []
    app.session.settled.connect(lambda: positions.append(app.session.position))
    app.click(app.page.panels[0].ui.replay)
    app.until(lambda: not app.session.shows_the_past)
    assert sorted(set(positions)) == list(range(app.session.match.history.position + 1))
    assert app.option("Play again")
