from collections import Counter
from dataclasses import replace

import pytest
from shiboken6 import isValid

from igroteka.models.deal import BOARDS, make_board
from igroteka.models.deal.setup import TEACHER
from igroteka.models.faces import Face
from igroteka.models.match import Seat
from igroteka.views.deal.wording import board_name


def open_form(app):
    app.navigator.go_home()
    app.navigator.ask_for_setup("deal")
    return app.dialog


@pytest.mark.parametrize("name", ["denar", "us"])
def test_the_swap_is_a_choice_that_changes_nothing_else(app, name):
    form, board = open_form(app), BOARDS[name]
    app.click(getattr(form.ui, name))
    assert form.ui.swap.isChecked() == board.swap
    app.click(form.ui.swap)
    app.click(form.start_button)

    match = app.session.match
    assert match.setup.board == replace(board, swap=not board.swap)
    assert match.setup.briefcases == match.chance.shuffled(board.amounts)
    assert board_name(match.setup.board) == board_name(board)
    assert open_form(app).board == match.setup.board


def test_a_board_and_a_banker_are_chosen_apart(app):
    form = open_form(app)
    assert form.ui.denar.isChecked() and form.ui.standard.isChecked()
    app.click(form.ui.short)
    app.click(form.ui.teacher)
    app.press("PgDown")
    assert (app.game.board, app.session.match.setup.banker) == (BOARDS["short"], TEACHER)


def test_one_of_several_own_boards_is_picked_from_a_list(app):
    prizes = [(amount, "") for amount in BOARDS["short"].amounts]
    first, second = make_board("A", prizes), make_board("B & C", prizes[:5])
    app.services.library.boards.replace(None, first)
    app.services.library.boards.replace(None, second)
    form = open_form(app)
    assert not form.ui.edit_board.isEnabled()
    app.pick(form.ui.own_boards, "B & C")
    assert (form.board, form.ui.own_board.caption) == (second, "B & C")
    assert form.ui.edit_board.isEnabled()


def test_players_are_added_and_named_by_taps(app):
    _, vera = app.services.library.people.enrol([Seat("Ana"), Seat("Vera")])
    form = open_form(app)
    for tile in (form.ui.fewer, form.ui.more, form.ui.more, form.ui.fewer, form.faces[1]):
        app.click(tile)
    app.click(app.dialog.members[1])
    app.click(form.start_button)
    assert app.session.match.seats == (Seat(face=Face.HEADPHONES), vera)
    assert [each.name for each in app.services.library.people.offered()] == ["Vera", "Ana"]


def test_plus_stays_under_the_finger(app):
    form, places = open_form(app), set()
    for _ in range(10):
        app.qtbot.wait(5)
        places.add(form.ui.more.mapTo(form, form.ui.more.rect().center()).toTuple())
        app.click(form.ui.more)
    assert (len(places), form.lineup().setup.teams) == (1, 11)


def test_long_names_of_own_boards_can_be_read_in_their_list(app):
    prizes = [(amount, "") for amount in BOARDS["short"].amounts]
    first, second = (make_board(f"Prizes for the end of the year, class {c}", prizes) for c in "AB")
    app.services.library.boards.replace(None, first)
    app.services.library.boards.replace(None, second)
    box = open_form(app).ui.own_boards
    assert box.shown_text().endswith("…")
    app.click(box)
    assert box.view().viewport().width() >= box.view().sizeHintForColumn(0)
    box.hidePopup()


@pytest.mark.parametrize(("players", "rows"), [(4, [4]), (5, [3, 2]), (6, [3, 3]), (8, [4, 4])])
def test_a_family_stands_in_even_rows(app, players, rows):
    form = open_form(app)
    for _ in range(players - 1):
        app.click(form.ui.more)
    app.qtbot.wait(5)
    assert list(Counter(face.y() for face in form.faces if face.isVisible()).values()) == rows


def test_a_face_that_changes_rows_leaves_no_dangling_layout_item(app):
    """One that PySide still takes for alive crashes the app on Windows."""
    ui = open_form(app).ui
    app.pick(ui.teams, "4 players")
    item = ui.first_row_layout.itemAt(3)
    app.click(ui.more)
    assert ui.second_row_layout.indexOf(ui.face_4) == 0 and not isValid(item)
