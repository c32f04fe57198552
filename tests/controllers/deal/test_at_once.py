"""A class that answers the banker together, through taps, keys and a clicker."""

import pytest
from PySide6.QtWidgets import QPushButton

from driver import Button, match_of
from igroteka.controllers.play.accessible_items import AccessibleItems
from igroteka.models.deal import BOARDS
from igroteka.models.deal.actions import Choose, Decide, Open, Refuse
from igroteka.models.deal.setup import Setup
from igroteka.models.match import Seat
from igroteka.views.deal import ranking
from igroteka.views.deal.tiles import TileStatus
from tour import PUPILS, class_match

SHORT = BOARDS["short"]
FIRST_ROUND = (Choose(10), Open(1), Open(2), Open(3))


def at_the_offer(app, seats):
    seats = tuple(Seat(each) if isinstance(each, str) else each for each in seats)
    setup = Setup(SHORT, "standard", SHORT.amounts, len(seats), at_once=True)
    app.open(match_of(setup, *FIRST_ROUND, seats=seats))


def answers(app):
    return app.session.match.history.done[len(FIRST_ROUND) :]


def marked(app):
    tiles = enumerate(app.scene.tiles)
    return [team for team, tile in tiles if tile.state and tile.state.standing is TileStatus.MARKED]


@pytest.mark.parametrize("count", [6, 40])
def test_taps_mark_and_clear_and_one_button_confirms(app, count):
    at_the_offer(app, PUPILS[:count])
    assert [each.label for each in app.prompt.buttons] == ["All say deal", "Nobody says deal"]
    for team in (4, 2, count - 1, 2):
        app.click_at(app.scene.tiles[team].area, double=True)
    assert (marked(app), answers(app)) == ([4, count - 1], [])
    app.choose(f"2 say deal, {count - 2} play on")
    assert answers(app) == [Decide((4, count - 1))]
    assert app.scene.tiles[4].state.standing is TileStatus.DEALS
    app.press("Ctrl+Z")
    assert (len(app.game.undecided), marked(app)) == (count, [])


def test_all_deal_only_marks_however_often_it_is_tapped(app):
    at_the_offer(app, PUPILS[:12])
    app.choose("All say deal", double=True)
    assert (marked(app), answers(app)) == (list(range(12)), [])
    app.choose("12 say deal, nobody plays on")
    assert answers(app) == []
    app.press("PgUp", "PgDown")
    assert answers(app) == [Decide(tuple(range(12)))]


def test_a_pupils_number_marks_and_no_repeated_key_decides(app):
    at_the_offer(app, PUPILS)
    app.press("3", "Return", "7", "Return", "4", "0", "Return")
    app.press(*["Return", "Space", "PgDown"] * 3)
    assert (marked(app), answers(app)) == ([2, 6, 39], [])
    assert "3 say deal, 37 play on" in app.said
    app.press("Right", "Return")
    assert answers(app) == [Decide((2, 6, 39))]


def test_with_marks_set_a_key_says_how_to_confirm_them(app):
    at_the_offer(app, PUPILS[:12])
    assert app.scene.detail.state == "Tap everybody who says deal, then confirm."
    app.press("3", "Return", "Return")
    assert app.scene.detail.state == "To confirm: the right arrow, then Enter"
    app.press("F5", "PgDown")
    assert app.scene.detail.state == "To confirm: Page Up, then Page Down"
    app.press("PgUp", "PgDown")
    assert answers(app) == [Decide((2,))]


def test_a_clicker_keeps_its_place_among_the_pupils(app):
    at_the_offer(app, PUPILS[:3])
    app.press("PgUp", "PgUp", "PgUp", "PgDown", "PgUp", "PgUp", "PgDown")
    assert marked(app) == [0, 2]
    app.press("PgUp", "PgDown")
    assert answers(app) == [Decide((0, 2))]


def test_without_names_a_count_is_tapped_typed_or_entered_on_the_pad(app):
    at_the_offer(app, [""] * 28)
    app.choose("7 say deal")
    assert len(marked(app)) == 7
    app.press("2", "9", "Return")
    assert (app.prompt.detail, len(marked(app))) == ("Give a whole number from 0 to 28.", 7)
    app.press("0", "Return")
    assert marked(app) == []
    app.choose("Type a number")
    app.click(app.dialog.ui.key_5)
    app.click_button(Button.Ok)
    app.press("PgDown", "PgDown")
    assert answers(app) == []
    app.press("PgUp", "PgDown")
    app.settle()
    assert app.prompt.detail == "Round 2 of 5 · 23 of 28 still in"


def test_a_computer_among_the_pupils_answers_for_itself(app):
    at_the_offer(app, ["Ана", Seat(bot="casual"), "Ben"])
    app.choose("Ben: plays on")
    app.choose("1 says deal, 1 plays on")
    assert answers(app) == [Refuse(1), Decide((2,))]


def test_a_screen_reader_can_mark_a_pupil_and_hear_who_is_in(app):
    at_the_offer(app, PUPILS[:9])
    buttons = app.page.findChild(AccessibleItems).findChildren(QPushButton)
    (button,) = (each for each in buttons if each.accessibleName() == "Ана Стојанова: still in")
    button.click()
    assert (marked(app), button.isChecked()) == ([5], True)
    app.choose("1 says deal, 8 play on")
    assert "1 says deal, 8 play on. Deal: Ана Стојанова. The banker: " in "\n".join(app.said)
    app.window.ui.action_read.trigger()
    assert "Still in: Александра Стојановска, " in app.said[-1]
    assert app.said[-1].endswith("5,950 denars: Ана Стојанова")


def test_the_ending_groups_those_with_the_same_prize(app):
    app.open(class_match(lambda game: game.is_over))
    ranks, game = ranking.ranks(app.scene.finale.ranking.state), app.game
    assert len(ranks) == len({game.prize(team) for team in range(40)})
    assert [team.name for rank in ranks for team in rank] == [PUPILS[t] for t in game.standings]
