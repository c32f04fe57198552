"""Stacks, blockades, sixes and the board of 52, through clicks, keys and taps."""

from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from driver import match_of
from igroteka.desktop.storage.settings import Pace
from igroteka.models.ludo import GARAGE, PRESETS, Colour
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.events import Skipped
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from igroteka.views.ludo import description, turn_wording, wording
from igroteka.views.ludo.picture import ReviewNote, Teasing
from igroteka.views.ludo.stacks import Stack

RED, YELLOW, GREEN, BLUE, *_ = Colour
RED_STACK = "6a 6b 1a 1- 1b 1-"
"""Red's first two pieces stand on step 1."""
YELLOW_STACK = "6a 6a 5a 6a 6b 1a 6b 1b 1b"
"""Red stands on 11 and 1, and two of yellow on red's step 14."""
SHARED_STAR = "6a 6a 5a 6a 6b 6- 2a"
"""One of red and two of yellow stand on yellow's start."""


def played(preset, script, **setup):
    """Each word is a roll, and then the letter of the piece that moves, or a dash for no move."""
    actions = []
    for face, *rest in script.split():
        actions += [Roll(int(face)), *(Skip() if x == "-" else Play("abcd".index(x)) for x in rest)]
    return match_of(Setup((RED, YELLOW), rules=PRESETS[preset], **setup), *actions)


def pawn(app, colour, piece):
    return app.scene.pieces.pawns[colour, piece].area


def on_view(app, colour, piece):
    return app.page.ui.view.mapFromScene(pawn(app, colour, piece).center())


def tap(app, colour, piece):
    app.tap(app.page.ui.view.viewport(), on_view(app, colour, piece))


def stacks(app):
    return [stack.state for stack in app.scene.pieces.stacks if stack.state]


def stopped(app):
    moves = (each.state.moved.move for each in app.scene.markings.move_marks.stopped if each.state)
    return [(move.source, move.target) for move in moves]


def skip_to(app, kind):
    while not isinstance(app.session.beat.cue, kind):
        app.session.pacer.skip_beat()


@pytest.mark.parametrize(("piece", "after"), [(0, (4, 1)), (1, (1, 4))])
@pytest.mark.parametrize("by_key", [False, True])
def test_the_chosen_piece_leaves_a_stack(app, piece, after, by_key):
    app.open(played("international", f"{RED_STACK} 3"))
    assert [(stack.wall, stack.numbers) for stack in stacks(app)] == [(None, (1, 2))]
    if by_key:
        app.press(str(piece + 1), "Return")
    else:
        app.click_at(pawn(app, RED, piece))
    app.settle()
    assert app.game.player(RED).pieces[:2] == after
    assert not stacks(app)


def test_a_line_parts_the_numbers_of_a_stack(app):
    app.open(played("international", f"{RED_STACK} 3"))
    (keys,) = (item.keys for item in app.scene.items() if isinstance(item, Stack) and item.keys)
    picture = QImage((keys.size() * 4).toSize(), QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        app.scene.render(painter, source=keys)
    column = (picture.pixelColor(picture.width() // 2, y) for y in range(picture.height()))
    assert all(pixel.lightness() > 200 for pixel in column)


def test_a_stack_is_one_choice_for_the_arrows(app):
    app.open(played("international", f"{RED_STACK} 6"))
    visited = []
    for _ in range(4):
        app.press("Right")
        visited.append(app.scene.pointed_at.target.source)
    assert visited == [1, GARAGE, 1, GARAGE]
    app.press("2", "Right")
    assert app.scene.pointed_at.target.source == GARAGE


def test_a_stack_that_alone_can_move_is_moved_by_the_die(app):
    app.open(played("international", f"{RED_STACK} 3"))
    assert app.prompt.detail == "One move: click the piece or the die"
    app.click_at(app.scene.turn_card.die.area)
    assert app.game.player(RED).pieces[:2] == (4, 1)


def test_a_second_tap_anywhere_on_a_stack_moves_the_piece_of_the_first(app):
    app.open(played("international", f"{RED_STACK} 3"))
    tap(app, RED, 1)
    assert app.scene.markings.preview.state.moved.move.target == 4
    assert app.game.player(RED).pieces[:2] == (1, 1)
    tap(app, RED, 0)
    assert app.game.player(RED).pieces[:2] == (1, 4)


def test_taps_on_another_colour_on_a_shared_star_find_the_own_piece(app):
    app.open(played("international", f"{SHARED_STAR} 6c 6d 6- 2"))
    assert len({pawn(app, YELLOW, piece).center().toTuple() for piece in range(4)}) == 4
    tap(app, YELLOW, 3)
    tap(app, YELLOW, 3)
    assert app.game.player(RED).pieces[0] == 15


def test_a_captured_stack_goes_home_at_once_and_earns_a_roll(app):
    app.open(played("international", f"{YELLOW_STACK} 3"))
    assert "captures 2 pieces from Yellow" in app.prompt.options[0].label
    app.freeze()
    app.click_at(pawn(app, RED, 0))
    skip_to(app, Teasing)
    assert app.prompt.detail == "Red captured 2 pieces from Yellow"
    assert [app.scene.pieces.steps[YELLOW, piece] for piece in range(4)] == [GARAGE] * 4
    assert app.scene.players[YELLOW].foot.state.words == "Captured: 2"
    app.session.pacer.skip_beat()
    app.settle()
    assert app.said.count(wording.teasing()) == 1
    assert app.prompt.detail == "A capture earns another roll"


@pytest.mark.parametrize("how", ["point", "click", "tap"])
def test_a_blocked_piece_says_so_and_shows_the_blockade(app, how):
    app.open(played("british", f"{YELLOW_STACK} 4"))
    before = app.game
    assert [stack.wall for stack in stacks(app)] == [YELLOW]
    assert "blockade" in app.prompt.detail
    assert not stopped(app)
    if how == "point":
        QTest.mouseMove(app.page.ui.view.viewport(), on_view(app, RED, 0))
    elif how == "click":
        app.click_at(pawn(app, RED, 0))
    else:
        tap(app, RED, 0)
    assert app.scene.turn_card.detail.state == "A blockade by Yellow stops this piece"
    assert stopped(app) == [(11, 14)]
    assert app.game is before

    app.click_at(pawn(app, RED, 1))
    app.settle()
    assert app.game.player(RED).pieces[:2] == (11, 5)
    assert not stopped(app)


def test_a_roll_lost_to_a_blockade_shows_it(launch):
    app = launch(pace=Pace.BY_HAND)
    app.open(played("british", "6a 6a 5a 6a 6b 1a 1a 1b", real_die=True))
    app.press("4")
    app.until(lambda: app.prompt.buttons)
    assert app.prompt.detail == "No move with a 4: a blockade is in the way"
    assert stopped(app) == [(12, 14)]
    assert "A blockade stopped Red" in app.said
    app.choose("Next turn")
    assert not stopped(app)


def test_the_second_six_warns_and_the_third_says_that_it_is_one(app):
    app.open(played("british", "6a 6a", real_die=True))
    assert app.prompt.detail == "Another roll, but a third six loses the turn"
    app.freeze()
    app.press("6")
    app.session.pacer.skip_beat()
    app.until(lambda: app.session.beat and isinstance(app.session.beat.cue, Skipped))
    assert app.prompt.detail == "A third six in a row: you lose your turn"
    assert "Red lost the turn to a third six" in app.said


@pytest.mark.parametrize("ways", [{(RED, 0): [1, 2, 3]}, {(RED, 2): [GARAGE, 0, 1]}])
def test_no_piece_jumps_when_one_leaves_or_joins_a_stack(app, ways):
    app.open(played("international", RED_STACK))
    scene, frames = app.scene, []

    def record():
        frames.append([pawn(app, RED, piece) for piece in range(4)])

    record()
    hop = scene.pieces.hop(ways)
    for frame in range(201):
        hop(frame / 200)
        record()
    scene.refresh()
    record()
    changes = [pair for both in pairwise(frames) for pair in zip(*both, strict=True)]
    assert max(QLineF(a.topLeft(), b.topLeft()).length() for a, b in changes) < 5
    assert frames[0][1].center() - frames[-1][1].center() != QPointF()


def test_a_move_played_is_drawn_and_named_beside_the_better_one(app):
    app.open(played("international", f"{YELLOW_STACK} 3"))
    better, made = app.game.legal_moves
    scene, marks = app.scene, app.scene.markings.move_marks
    scene.set_overlay(
        replace(scene.overlay, notes={ReviewNote: ReviewNote(move=better, played=made)})
    )
    scene.refresh()
    assert (scene.markings.preview.state.moved.move, marks.played.state.moved.move) == (
        better,
        made,
    )
    assert [tag.state.caption.text for tag in scene.markings.tags.shown] == ["Better", "Played"]


def test_a_screen_reader_hears_of_blockades(app):
    match = played("british", f"{YELLOW_STACK} 4")
    text = " ".join(description.position(match, match.game))
    assert "piece 1 on square 12 (stopped by a blockade)" in text
    assert "piece 2 on square 15 (in a blockade)" in text


@pytest.mark.parametrize("preset", ["international", "british"])
def test_a_whole_game_is_played_by_clicks(app, preset):
    setup = Setup((RED, GREEN), rules=PRESETS[preset])
    app.open(match_of(setup, seats=(Seat("Ана"), Seat(bot="casual")), seed=3))
    app.play(until=lambda: app.game.is_over)
    match = app.session.match
    assert app.game.player(app.game.winner).pieces == (56,) * 4
    assert "piece 4 at the finish" in " ".join(description.position(match, app.game))
    places = {pawn(app, app.game.winner, piece).center().toTuple() for piece in range(4)}
    assert len(places) == 4


def test_a_blocked_pieces_number_shows_what_stops_it(app):
    app.open(played("british", f"{YELLOW_STACK} 4"))
    app.press("1")
    assert app.scene.turn_card.detail.state == "A blockade by Yellow stops this piece"
    assert app.said[-1] == "A blockade by Yellow stops this piece"
    assert stopped(app) == [(11, 14)]
    app.press("3")
    assert app.scene.turn_card.detail.state == "You cannot choose number 3"
    assert not stopped(app)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("6a 6a 5a 6a 6b 1a 1a 1b", ["move on", *["blocked"] * 4, "come out"]),
        ("6a 6a", [*["move on"] * 5, "third six"]),
    ],
)
def test_the_odds_say_why_a_face_allows_no_move(app, script, words):
    app.open(played("british", script))
    app.press("O")
    game = app.scene.odds.state.game
    assert [turn_wording.face_allows(game.roll(face)) for face in range(1, 7)] == words
