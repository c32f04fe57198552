"""Six arms, pairs and the dark theme, as the table shows them."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QPointF, QSizeF
from PySide6.QtGui import QColor

from driver import match_of
from igroteka.models.ludo import PRESETS, Colour, Rules
from igroteka.models.ludo.actions import Play, Roll
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.setup import Setup
from igroteka.views.ludo.colours import INKS
from igroteka.views.ludo.picture import TableNote
from igroteka.views.ludo.players import Sign
from igroteka.views.theme import Theme
from legibility import read
from tour import ludo_match

RED, YELLOW, GREEN, BLUE, PURPLE, BLACK = Colour
SIX = Setup(tuple(Colour), rules=Rules(arms=6))
PAIRS = Setup(rules=Rules(partners=True))


def sizes(app, setup, fills_the_screen):
    """A piece on the track, one in its garage, and the least way between two squares."""
    app.open(match_of(setup, Roll(6), Play(0)))
    if fills_the_screen:
        app.scene.resize(QSizeF(800, 600))
    pieces = app.scene.pieces
    ways = (QLineF(*two).length() for two in combinations(pieces.geometry.route(RED), 2))
    return pieces.pawns[RED, 0].area.width(), pieces.pawns[RED, 1].area.width(), min(ways)


@pytest.mark.parametrize("fills_the_screen", [False, True])
def test_no_board_has_smaller_pieces_than_the_standard_one_at_800_by_600(app, fills_the_screen):
    app.window.resize(800, 600)
    standard, six, international = (
        sizes(app, setup, fills_the_screen)
        for setup in (Setup(), SIX, Setup(rules=PRESETS["international"]))
    )
    assert all(ours >= theirs for ours, theirs in zip(six, standard, strict=True))
    assert min(international[:2]) >= standard[0]


def test_a_click_anywhere_on_a_square_of_six_arms_means_its_piece(app):
    app.open(match_of(SIX))
    pieces, cell = app.scene.pieces, app.scene.pieces.geometry.cell
    for step in range(1, 51):
        pieces.steps = {(BLACK, piece): step - 1 + piece for piece in range(3)}
        centre = pieces.place_of((BLACK, 1)).center()
        for x, y in ((0, 0), (0.35, 0), (-0.35, 0), (0, 0.35), (0, -0.35)):
            assert pieces.at(centre + QPointF(x, y) * cell, BLACK) == (BLACK, 1)


def test_each_garage_shows_its_partner_and_a_click_picks_the_partners_piece_too(app):
    def rolls_for_the_partner(game):
        return game.mover is not game.current and len(game.legal_moves) > 1

    setup = Setup(rules=replace(PRESETS["quick"], partners=True))
    app.open(ludo_match(rolls_for_the_partner, setup, match_of(setup).seats))
    game, scene = app.game, app.scene
    pairs = [scene.players[colour].pair.state for colour in FOUR_COLOURS]
    assert pairs == [(RED, GREEN), (YELLOW, BLUE), (GREEN, RED), (BLUE, YELLOW)]
    lit = {
        piece[0] for piece, pawn in scene.pieces.pawns.items() if pawn.state and pawn.state.movable
    }
    assert (lit, scene.turn_card.band.state[0]) == ({game.mover.colour}, game.current.colour)
    move = game.legal_moves[-1]
    app.click_at(scene.pieces.pawns[game.mover.colour, move.piece].area)
    assert app.game.player(game.mover.colour).pieces[move.piece] == move.target


def test_partners_on_one_square_stand_apart_and_each_can_be_clicked(app):
    app.open(match_of(PAIRS))
    pieces = app.scene.pieces
    pieces.steps |= {(RED, 0): 26, (GREEN, 0): 2}
    app.scene.refresh()
    red, green = (pieces.pawns[colour, 0].area for colour in (RED, GREEN))
    assert green.center().x() - red.center().x() > 0.6 * red.width()
    for colour in (RED, GREEN):
        assert pieces.at(pieces.place_of((colour, 0)).center(), colour) == (colour, 0)


def test_the_garages_hold_the_score_and_the_helpers_sign_and_the_clock_has_its_own_place(app):
    app.open(match_of(SIX))
    scene, note = app.scene, TableNote("9:59", helped=frozenset({PURPLE}))
    assert scene.clock.state is None
    scene.set_overlay(replace(scene.overlay, notes={TableNote: note}))
    scene.show_position(scene._picture._replace(score={BLACK: 2}))
    assert [each.badge.state for each in scene.players.values()] == [None] * 4 + [Sign.HELPED, None]
    assert [each.foot.state.words for each in scene.players.values()] == [""] * 5 + ["Wins: 2"]
    assert scene.clock.state == note
    assert scene.clock.area.bottom() < scene.turn_card.paper.area.top()


@pytest.mark.parametrize("setup", [Setup(first=YELLOW), Setup(SIX.colours, YELLOW, SIX.rules)])
def test_in_the_dark_theme_yellow_stays_yellow_and_the_track_light(app, setup):
    app.open(match_of(setup))
    app.scene.set_theme(Theme.DARK)
    picture, geometry = read(app.scene)[0], app.scene.pieces.geometry
    assert picture.pixelColor(geometry.square(1).toPoint()).lightness() > 200
    band = app.scene.turn_card.band.area.bottomLeft()
    garage = geometry.garage(YELLOW).bottomLeft()
    for corner in (band, garage):
        seen = picture.pixelColor((corner + QPointF(20, -5)).toPoint())
        assert abs(seen.hue() - QColor(INKS[YELLOW].main).hue()) < 5
        assert seen.value() > 230
