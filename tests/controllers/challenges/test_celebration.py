"""A new trophy is shown once, and the looks that trophies earn are used at the table."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from driver import match_of
from igroteka.models import deal, ludo
from igroteka.models.challenges.puzzles import LudoPuzzle, OfferPuzzle, shipped
from igroteka.models.challenges.trophies import Trophy
from igroteka.models.deal.actions import Choose, Decide, Open, Refuse
from igroteka.models.deal.setup import Setup as DealSetup
from igroteka.models.looks import BoardLook, DieLook
from igroteka.models.ludo.actions import Roll, Skip
from igroteka.models.ludo.setup import Setup
from igroteka.models.person import Person
from igroteka.views.challenges.trophy_drawings import draw_trophy
from igroteka.views.drawing.palette import LINEN
from igroteka.views.ludo.board_looks import SCENERIES, scenery_of
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.die_looks import STYLES
from igroteka.views.ludo.picture import LooksNote
from igroteka.views.theme import Theme
from legibility import contrast


def win_the_top_prize(app, person, game_id):
    board = deal.BOARDS["short"]
    setup = DealSetup(board, "standard", board.amounts)
    match = match_of(setup, Choose(10), seats=(person.seat,), game_id=game_id)
    while len((game := match.game).offers) < len(board.rounds):
        match.history.play(Refuse() if game.offer else Open(game.openable[0]))
    app.open(match)
    app.choose("No deal")
    app.play(lambda: app.game.is_over)


def test_new_trophies_take_turns_on_the_ending_clear_of_all_else_and_come_only_once(app):
    library = app.window.services.library
    ana = library.people.keep(Person(name="Ана"))
    win_the_top_prize(app, ana, "first")
    award, new = app.scene.award, [Trophy.LIGHT_TOUCH, Trophy.NERVES, Trophy.TOP_PRIZE]
    assert award.state.new == tuple((ana, each) for each in new)
    assert "New trophy for Ана: Jackpot." in app.page.celebration.words
    others = [*app.scene.buttons, *app.scene.tiers, app.scene.card, app.scene.stand]
    assert not any(each.state and each.area.intersects(award.area) for each in others)
    assert all(each.state and not each.area.isEmpty() for each in app.scene.tiers[:10])
    app.page.celebration.timer.start(0)
    app.until(lambda: award.state.shown > 0)

    app.choose("Play again")
    assert award.state is None
    win_the_top_prize(app, ana, "second")
    assert award.state is None
    assert library.trophies.of(ana.id) == set(new)

    library.trophies.choose(ana.id, DieLook.GOLD)
    library.trophies.choose(ana.id, BoardLook.SPACE)
    ana = library.people.find(ana.id)
    assert (ana.die, ana.board) == (DieLook.GOLD, BoardLook.WOOD)


def test_a_trophy_among_several_players_leaves_room_for_the_banker(app):
    keep, board = app.window.services.library.people.keep, deal.BOARDS["short"]
    seats = tuple(keep(Person(name=name)).seat for name in ("Ана", "Марко", "Вера"))
    match = match_of(DealSetup(board, "standard", board.amounts, 3), Choose(10), seats=seats)
    while len((game := match.game).offers) < len(board.rounds) or game.offer:
        match.history.play(Decide(()) if game.offer else Open(game.openable[0]))
    app.open(match)
    app.play(lambda: app.game.is_over)
    finale, award = app.scene.finale, app.scene.award
    assert award.state and finale.bubble.state
    for one, other in combinations((award, finale.bubble, finale.ranking), 2):
        assert not one.area.intersects(other.area)


@pytest.mark.parametrize("kind", [LudoPuzzle, OfferPuzzle])
def test_the_tenth_puzzle_brings_its_trophy_beside_the_buttons(app, kind):
    library = app.window.services.library
    ana = library.people.keep(Person(name="Ана"))
    *nine, tenth = [each for each in shipped() if isinstance(each, kind)][:10]
    for puzzle in nine:
        library.puzzles.add_try(ana.id, puzzle, True, 1)
    app.navigator.pose(ana.id, tenth)
    scene = app.navigator.page.scene
    if kind is LudoPuzzle:
        right = scene.prompt.option_for(tenth.best)
    else:
        right = app.option("Deal" if tenth.is_right(True) else "No deal")
    app.click_at(scene.area_of(right))
    assert scene.award.state.new == ((ana, Trophy.SHARP_EYE),)
    assert not scene.award.area.isEmpty()
    assert not any(each.state and each.area.intersects(scene.award.area) for each in scene.buttons)


def test_each_rolls_their_own_die_on_the_board_of_the_first_who_has_chosen_one(app):
    keep = app.window.services.library.people.keep
    seats = (
        keep(Person(name="Ана", die=DieLook.STARS, board=BoardLook.SPACE)).seat,
        keep(Person(name="Марко", die=DieLook.HEARTS)).seat,
        keep(Person(name="Вера", board=BoardLook.BEACH)).seat,
    )
    setup = Setup(tuple(ludo.Colour)[:3], first=ludo.Colour.YELLOW)
    app.open(match_of(setup, seats=seats))
    assert app.scene.note(LooksNote).board is BoardLook.BEACH
    assert app.scene.turn_card.die.die_look is DieLook.HEARTS
    app.open(match := match_of(setup, Roll(1), Skip(), Roll(1), Skip(), seats=seats))
    assert app.scene.turn_card.die.die_look is DieLook.STARS
    match.id, match.of_class = "of a class", True
    app.open(match)
    assert app.scene.note(LooksNote) == LooksNote()


@pytest.mark.parametrize("look", DieLook)
def test_pips_stand_out_on_every_die(look):
    style = STYLES[look]
    for paper in (style.top, style.shades[0]):
        assert contrast(style.ink, paper) >= 7


@pytest.mark.parametrize("chosen", SCENERIES)
def test_the_track_stands_out_on_every_board_and_high_contrast_keeps_the_plain_one(chosen):
    assert scenery_of(chosen, Theme.CONTRAST) is None
    for theme, line in ((Theme.LIGHT, INK), (Theme.DARK, LINEN)):
        for paper in SCENERIES[chosen].card(theme):
            assert contrast(line, paper) >= 9


def test_each_trophy_has_its_own_drawing_which_stays_in_its_square(qapp):
    drawn = set()
    for trophy in Trophy:
        image = QImage(96, 96, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_trophy(painter, QRectF(16, 16, 64, 64), trophy)
        assert not any(image.pixel(at, 14) or image.pixel(14, at) for at in range(96))
        drawn.add(bytes(image.constBits()))
    assert len(drawn) == len(Trophy)
