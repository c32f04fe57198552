import pytest

from igroteka.models.ludo import Colour
from monkey import Monkey
from monkey_checks import Fault, is_stale
from monkey_coverage import Coverage
from tour import can_capture, ludo_match


def test_a_short_run_of_random_input_breaks_nothing(app):
    monkey = Monkey(app.window, app.folder, seed=1)
    while monkey.inputs < 1200:
        monkey.act()
    assert monkey.checks > 3
    counts = monkey.coverage.counts
    assert counts["Place"].total() == monkey.inputs
    assert len(counts["Place"]) > 10 and counts["Input"]["tap"] > 50


def test_a_dialog_that_got_no_input_is_listed():
    assert "0 TallyDialog" in map(str.strip, Coverage().lines())


def test_the_monkey_notices_a_piece_that_is_drawn_in_the_wrong_place(app):
    app.open(ludo_match(can_capture))
    pieces = app.scene.pieces
    pawn = next(iter(pieces.pawns.values()))
    pawn.place(pawn.area.translated(50, 0))
    with pytest.raises(Fault, match="disagrees"):
        Monkey(app.window, app.folder, seed=1).check_scenes()


def test_the_monkey_notices_a_cache_that_holds_an_old_picture(app):
    app.open(ludo_match(can_capture))
    app.page.ui.view.grab()
    assert not is_stale(app.page.ui.view)
    app.scene.players[Colour.RED].plate.draw = lambda painter, rect, state: None
    assert is_stale(app.page.ui.view)
