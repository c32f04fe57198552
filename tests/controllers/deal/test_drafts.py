"""The board editor's draft."""

from driver import Button
from matches import OWN_BOARD
from restarts import is_back, killed, stored_drafts


def open_editor(app, button="new_board"):
    app.click(app.navigator.home.cards["deal"].ui.play)
    if button == "edit_board":
        app.click(app.dialog.ui.own_board)
    app.click(getattr(app.dialog.ui, button))
    return app.dialog.ui


def type_amounts(app, table, *amounts):
    """The last cell is still being edited afterwards."""
    table.setCurrentCell(0, 0)
    table.setFocus()
    for amount in amounts[:-1]:
        app.type(amount)
        app.press("Return")
        app.until(lambda: table.state() != table.State.EditingState)
    app.type(amounts[-1])
    assert table.state() == table.State.EditingState


def test_a_cell_that_is_being_edited_outlasts_a_kill_and_the_board_can_be_saved(app, launch):
    type_amounts(app, open_editor(app).prizes, "1", "2", "3", "40")
    app = killed(app, launch)
    ui = open_editor(app)
    assert is_back(app.dialog)
    assert (ui.prizes.item(3, 0).text(), ui.rounds.text()) == ("40", "1, 1")
    app.click_button(Button.Save)
    assert [board.amounts for board in app.services.library.boards.all()] == [(1, 2, 3, 40)]
    assert stored_drafts(app) == []


def test_what_is_no_amount_comes_back_to_its_own_board_only(app, launch):
    app.services.library.boards.replace(None, OWN_BOARD)
    ui = open_editor(app, "edit_board")
    assert stored_drafts(app) == []
    ui.rounds.setFocus()
    app.type(", x")
    rounds = ui.rounds.text()
    type_amounts(app, ui.prizes, "1.2.")
    app = killed(app, launch)
    open_editor(app)
    assert not is_back(app.dialog)
    app.press("Esc", "Esc")
    ui = open_editor(app, "edit_board")
    assert (ui.prizes.item(0, 0).text(), ui.rounds.text()) == ("1.2.", rounds)
    app.click_button(Button.Cancel)
    app.answer("&Discard")
    assert (app.services.library.boards.all(), stored_drafts(app)) == ([OWN_BOARD], [])
