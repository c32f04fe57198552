"""Where the boards put squares and pieces."""

from itertools import combinations, pairwise, product

import pytest
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainterPath

from igroteka.models.ludo import GARAGE, Colour, Rules
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.rules import TRACKS
from igroteka.views.drawing.painting import around, grown
from igroteka.views.ludo.board import garage_outline
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.layout import arrange, in_garage
from igroteka.views.ludo.spots import spots

AREA = QRectF(0, 0, 600, 600)


@pytest.mark.parametrize("track", TRACKS)
@pytest.mark.parametrize("colour", FOUR_COLOURS)
def test_a_route_goes_from_cell_to_cell_and_touches_none_twice(track, colour):
    geometry = Geometry.of(AREA, Rules(track=track))
    route = geometry.route(colour)
    assert {round(QLineF(*hop).length() / geometry.cell, 1) for hop in pairwise(route)} <= {1, 1.4}
    assert len({point.toTuple() for point in route}) == geometry.board.last_step + 1
    assert all(AREA.contains(point) for point in route)
    assert not any(
        geometry.garage(each).contains(point) for each in FOUR_COLOURS for point in route
    )


@pytest.mark.parametrize("seated", [(), tuple(Colour)])
def test_six_arms_keep_their_squares_apart_and_off_the_garages(seated):
    geometry = Geometry.of(QRectF(0, 0, 682, 712), Rules(arms=6), seated)
    routes, cell = [geometry.route(colour) for colour in Colour], geometry.cell
    assert all(QLineF(*hop).length() < 1.1 * cell for route in routes for hop in pairwise(route))
    squares = [*routes[0][:48], *(home for route in routes for home in route[48:])]
    assert len(squares) == 48 + 6 * 4
    assert min(QLineF(*two).length() for two in combinations(squares, 2)) > 0.99 * cell
    for colour in Colour:
        outline = garage_outline(geometry, colour)
        assert geometry.area.contains(outline.boundingRect())
        assert not any(outline.intersects(around(square, 0.6 * cell)) for square in squares)


@pytest.mark.parametrize("colour", Colour)
def test_on_six_arms_a_waiting_piece_stands_well_clear_of_the_track(colour):
    geometry = Geometry.of(QRectF(0, 0, 682, 712), Rules(arms=6), tuple(Colour))
    yard, cell = QPainterPath(), geometry.cell
    yard.addRoundedRect(geometry.yard(colour), *[geometry.yard_radius(colour)] * 2)
    for square in map(geometry.square, range(geometry.board.track)):
        kept_clear = QPainterPath()
        kept_clear.addEllipse(square, 0.65 * cell, 0.65 * cell)
        assert not yard.intersects(kept_clear)
        for piece in range(4):
            assert QLineF(square, geometry.place(colour, piece, GARAGE)).length() > 1.15 * cell


@pytest.mark.parametrize("charts", [False, True])
@pytest.mark.parametrize("width", [960, 1280])
@pytest.mark.parametrize("switches", [{"arms": 6}, *({"track": track} for track in TRACKS)])
def test_nothing_in_a_garage_covers_anything_else(switches, width, charts):
    rules = Rules(partners=True, **switches)
    scene = QRectF(0, 0, width, 720)
    areas = arrange(scene, rules.board, clock=True, histogram=charts, odds=charts)
    assert all(scene.contains(area) for area in areas if not area.isEmpty())
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))
    geometry = Geometry.of(areas.board, rules, rules.board.colours)
    for colour, name_width in product(geometry.seated, (0, 200)):
        shown = in_garage(geometry, colour, name_width)
        assert all(geometry.garage(colour).contains(area) for area in shown)
        assert not any(area.intersects(geometry.yard(colour)) for area in shown)
        assert min(min(area.width(), area.height()) for area in shown) >= 22
        assert not any(grown(one, -0.1).intersects(other) for one, other in combinations(shown, 2))


@pytest.mark.parametrize("track", TRACKS)
def test_stars_are_marked_only_where_they_are_safe(track):
    assert not Geometry.of(AREA, Rules(track=track)).stars
    assert len(Geometry.of(AREA, Rules(track=track, safe_stars=True)).stars) == 8


@pytest.mark.parametrize("count", range(1, 25))
def test_pieces_on_one_star_stand_apart_and_on_it(count):
    geometry = Geometry.of(AREA, Rules(track=52) if count <= 16 else Rules(arms=6))
    pieces = [(colour, piece) for piece in range(4) for colour in geometry.board.colours][:count]
    standing = spots(geometry, {piece: geometry.board.step(piece[0], 8) for piece in pieces})
    for one, other in combinations(standing.values(), 2):
        assert QLineF(one.foot, other.foot).length() > one.size * 0.6
    for spot in standing.values():
        assert QLineF(spot.foot, geometry.square(8)).length() < geometry.cell * 0.7
