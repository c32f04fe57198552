"""Several people at the briefcases, through real taps."""

from dataclasses import replace

from driver import match_of
from igroteka.models.deal import BOARDS
from igroteka.models.deal.actions import Choose, Decide, Open, Pick
from igroteka.models.deal.setup import Setup
from igroteka.models.match import Seat

BOARD = replace(BOARDS["short"], swap=True)
FAMILY = tuple(map(Seat, ("Ana", "Boris", "Vera")))


def at_the_swap(seats):
    setup = Setup(BOARD, "standard", BOARD.amounts, len(seats))
    match = match_of(setup, Choose(10), seats=seats)
    while not (game := match.game).picking:
        match.history.play(Decide(()) if game.offer else Open(game.openable[0]))
    return match


def test_the_one_who_opens_stands_on_the_stage(app):
    app.open(match_of(Setup(BOARD, "standard", BOARD.amounts, 3), Choose(10), seats=FAMILY))
    for number, name in enumerate(("Ana", "Boris", "Vera"), 1):
        assert app.prompt.headline == f"{name}: open a briefcase"
        assert app.scene.headline.state == "Open a briefcase"
        assert app.scene.party.on_turn.state.team.name == name
        app.click_at(app.scene.cases[number].area)
        app.settle()
    assert app.scene.party.on_turn.state.team.name == "Ana"


def test_each_decides_the_swap_and_stands_behind_a_briefcase(app):
    app.open(at_the_swap(FAMILY))
    app.choose("Keep 10")
    app.choose("Keep 10")
    app.press("Ctrl+Z")
    assert app.prompt.headline == "Boris: keep or swap?"
    app.click_at(app.scene.cases[9].area)
    app.settle()
    app.choose("Swap for 9")
    sides = [[each.team.name for each in side.state] for side in app.scene.party.sides]
    assert sides == [["Ana"], ["Boris", "Vera"]]
    app.choose("Open both")
    assert (app.prompt.headline, app.prompt.detail) == ("Ana won!", "Keeping paid off!")


def test_a_crowd_decides_the_swap_at_once(app):
    app.open(at_the_swap((Seat(),) * 12))
    app.click_at(app.scene.tiles[1].area)
    app.choose("2\N{NO-BREAK SPACE}swap, 10\N{NO-BREAK SPACE}keep")
    assert app.session.match.history.done[-1] == Pick(tuple(range(2, 12)), (0, 1))


def test_a_family_of_several_has_the_swap_unless_they_turn_it_off(app):
    def form():
        app.navigator.go_home()
        app.navigator.ask_for_setup("deal")
        return app.dialog

    ui = form().ui
    for tile, has_swap in ((ui.more, True), (ui.fewer, False), (ui.more, True), (ui.swap, False)):
        app.click(tile)
        assert ui.swap.isChecked() == has_swap
    app.click(app.dialog.start_button)
    ui = form().ui
    app.click(ui.short)
    assert not ui.swap.isChecked()


def test_the_shared_briefcase_is_nobodys_own(app):
    setup = Setup(BOARDS["short"], "standard", BOARD.amounts, 3)
    match = match_of(setup, Choose(10), Open(1), Open(2), Open(3), seats=FAMILY)
    match.history.play(Decide(match.game.asked))
    app.open(match)
    assert app.scene.stand.state == "Our briefcase"
    app.choose("Open our briefcase")
    assert "In our briefcase: 100,000" in app.prompt.detail
