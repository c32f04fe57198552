"""The set-up form and the editor behind it."""

from decimal import Decimal

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest

from driver import LEFT, Button
from igroteka.desktop import language
from igroteka.models.deal import BANKERS, BOARDS
from matches import SAMPLES


def open_form(app):
    app.click(app.navigator.home.cards["deal"].ui.play)
    return app.dialog


@pytest.fixture
def editor(app):
    app.click(open_form(app).ui.new_board)
    return app.dialog


def fill(editor, *amounts):
    editor.ui.amounts.setChecked(True)
    editor.prizes.fill((text, "") for text in amounts)


def type_list(app, editor, *texts):
    app.activate(editor)
    for text in texts:
        app.type(text)
        app.press("Return")


def names(editor):
    return [name for _, name in cells(editor)]


def test_the_form_starts_named_teams_on_the_chosen_board_and_banker(app):
    form = open_form(app)
    app.pick(form.ui.teams, "3 players")
    app.click(form.faces[1])
    app.click(app.dialog.new)
    QTest.keyClicks(app.dialog.ui.name, "Eagles")
    app.click_button(Button.Ok)
    app.click(form.ui.uk)
    app.click(form.ui.tv)
    assert form.ui.meaning.text() == "Offers round sums, as in the American show."
    app.click_button(Button.Ok)

    assert (app.game.board, app.game.banker) == (BOARDS["uk"], BANKERS["tv"])
    eagles = app.services.library.people.of("")["Eagles"]
    assert [seat.person for seat in app.session.match.seats] == ["", eagles.id, ""]
    assert app.session.match.setup.briefcases != BOARDS["uk"].amounts


def test_a_pasted_board_is_played_and_is_kept_for_another_day(launch, app, editor):
    QGuiApplication.clipboard().setText("без домашна\t0\nмолив\t10\nкнига\t1.000\nтопка\t250\n")
    editor.ui.more.setChecked(True)
    app.click(editor.ui.paste)
    app.click_button(Button.Ok)
    QTest.keyClicks(editor.ui.name, "Class 5")
    assert editor.ui.rounds.text() == "1, 1"
    app.click_button(Button.Save)
    app.click_button(Button.Ok)

    assert app.game.board.amounts == (0, 10, 250, 1000)
    assert app.scene.tiers[0].state.label == "без домашна"
    app.quit()
    assert open_form(launch()).board.name == "Class 5"


def test_bare_numbers_that_are_typed_as_prizes_are_amounts(app, editor):
    type_list(app, editor, "100", "20", "30", "40")
    app.click_button(Button.Save)
    assert app.dialog.board.amounts == (20, 30, 40, 100)


def test_words_are_typed_put_in_order_and_kept_as_chores(app, editor):
    rows = editor.prizes.rows
    type_list(app, editor, "bins", "dishes", "bread", "oops", "bath")
    assert not any(
        each.isVisible() for each in (editor.ui.currency, editor.ui.rounds, rows[0].amount)
    )
    app.click(rows[3].remove)
    app.click(rows[1].up)
    assert names(editor) == ["dishes", "bins", "bread", "bath"]
    grip, top = rows[3].grip, rows[0].grip.mapToGlobal(QPoint(5, 5))
    QTest.mousePress(grip, LEFT)
    QTest.mouseMove(grip, grip.mapFromGlobal(top))
    QTest.mouseRelease(grip, LEFT)
    app.press("Down", "Ctrl+Down")
    app.click(editor.ui.chores)
    app.click_button(Button.Save)
    board = app.dialog.board
    assert (board.labels, board.is_chores) == (("bath", "bins", "dishes", "bread"), True)
    app.click(app.dialog.ui.edit_board)
    assert cells(app.dialog)[0] == ("", "bath")
    app.click_button(Button.Save)
    assert app.dialog.board == board


def test_a_short_list_and_a_missing_amount_get_the_cursor(app, editor):
    type_list(app, editor, "a", "b", "c")
    app.click_button(Button.Save)
    assert editor.ui.problem.text() == "The list is too short. It needs at least 4."
    app.click(editor.ui.amounts)
    editor.prizes.focus(3)
    type_list(app, editor, "d", "5")
    app.click_button(Button.Save)
    assert editor.ui.problem.text() == "Row 1: The amount is missing."
    type_list(app, editor, "9", "8", "7")
    app.click_button(Button.Save)
    assert app.dialog.board.labels == ("d", "c", "b", "a")


def test_a_windows_1251_file_is_imported(app, editor):
    path = app.folder / "награди.csv"
    path.write_bytes(
        "износ;натпис\r\n0,50;бонбона\r\n1 000 ден.;топка\r\n5;\r\n20;\r\n".encode("cp1251")
    )
    editor.ui.more.setChecked(True)
    app.click(editor.ui.import_file)
    app.choose_file(path)
    app.click_button(Button.Ok)
    app.click_button(Button.Save)
    board = app.dialog.board
    assert (board.name, board.amounts) == ("награди", (Decimal("0.50"), 5, 20, 1000))


@pytest.mark.parametrize(
    ("amounts", "message"),
    [
        (("1", "2", "-3", "4"), "Row 3: “-3” is negative."),
        (("1", "two", "3", "4"), "Row 2: “two” is not a number."),
        (("$5", "€10", "$3", "4"), "Row 2: “€10” is in a different currency from the rest."),
        (("$5", "$10", "3 kg", "4"), "Row 3: “3 kg” is in a different currency from the rest."),
        (("1", "2", "3"), "There are too few amounts: a board needs at least 4."),
    ],
)
def test_a_bad_amount_is_refused_with_row_and_cause_and_nothing_is_lost(
    app, editor, amounts, message
):
    fill(editor, *amounts)
    app.click_button(Button.Save)
    assert app.dialog is editor
    assert editor.ui.problem.text() == message
    assert cells(editor)[1][0] == amounts[1]


def test_a_typed_label_may_be_no_longer_than_a_pasted_one(app, editor):
    fill(editor, *"1234")
    editor.prizes.rows[2].name.setText("x" * 201)
    app.click_button(Button.Save)
    assert editor.ui.problem.text() == f"Row 3: The label “{'x' * 59}…” is too long."
    assert editor.focusWidget() is editor.prizes.rows[2].name


def test_a_typed_currency_sign_holds_for_the_board(app, editor):
    fill(editor, "$1", "2", "$3", "4")
    app.click_button(Button.Save)
    assert app.dialog.board.currency == "USD"


def test_rounds_that_do_not_add_up_are_refused(app, editor):
    fill(editor, *"123456")
    editor.ui.rounds.setText("3, 3")
    app.click_button(Button.Save)
    assert editor.ui.problem.text() == "The rounds must be whole numbers that add up to 4."


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_board_comes_through_the_editor_unchanged_and_is_deleted_by_two_clicks(app, editor, code):
    language.switch(code)
    fill(editor, "0,50", "1234,56", "1000", "1000000")
    app.click_button(Button.Save)
    form, board = app.dialog, app.dialog.board
    app.click(form.ui.edit_board)
    app.click_button(Button.Save)
    assert (form.board, form.ui.own_boards.count()) == (board, 1)

    app.click(form.ui.edit_board)
    app.click(app.dialog.ui.delete_board)
    assert form.ui.own_boards.count() == 1
    app.click(app.dialog.ui.delete_board)
    assert (form.ui.own_boards.count(), form.ui.own_board.isVisible()) == (0, False)
    assert form.board == BOARDS["denar"]


def paste(app, editor, text):
    QGuiApplication.clipboard().setText(text.replace("|", "\n"))
    editor.ui.more.setChecked(True)
    app.click(editor.ui.paste)
    return app.dialog


def cells(dialog):
    return list(dialog.prizes.typed.values())


def answer(app, text):
    app.click(next(each for each in app.dialog.ui.buttons.buttons() if each.text() == text))


def test_an_import_is_shown_first_and_changes_nothing_if_it_is_cancelled(app, editor):
    fill(editor, "7")
    preview = paste(app, editor, "Class 5|Pen $1|Book $2|Ball $3|Trip $1,000|Total $1,006")
    assert ticked(preview) == [2, 3, 4, 5]
    assert preview.ui.summary.text().splitlines() == [
        "4 prizes found. $1; $2; $3; $1,000",
        "2 rows are left out.",
    ]
    assert preview.ui.buttons.button(Button.Ok).text() == "&Replace the prizes"
    app.press("Esc")
    assert (app.dialog, cells(editor)[0][0]) == (editor, "7")


def ticked(preview):
    grid = preview.ui.grid
    ticks = (grid.item(row, 0) for row in range(grid.rowCount()))
    return [int(tick.text()) for tick in ticks if tick.checkState() == Qt.CheckState.Checked]


def tap(preview, row, column):
    grid = preview.ui.grid
    QTest.mouseClick(
        grid.viewport(), LEFT, pos=grid.visualItemRect(grid.item(row - 1, column)).center()
    )


def test_a_row_that_may_be_a_sum_is_unticked_and_a_tap_takes_it(app, editor):
    preview = paste(app, editor, "a;1|b;10|c;100|d;1000|;1111")
    assert ticked(preview) == [1, 2, 3, 4]
    assert "more than one way" in preview.ui.problem.text()
    tap(preview, 5, 2)
    app.click_button(Button.Ok)
    assert cells(editor)[-1][0] == "1,111"


def test_rows_and_columns_are_chosen_with_the_keyboard(app, editor):
    preview = paste(app, editor, "a;1;70|b;10;9|c;100;300|d;1000;5|e;7;41")
    app.activate(preview)
    app.press("Down", "Space", "Shift+Tab", "Down", "Shift+Tab", "Up")
    assert (ticked(preview), list(preview.choice.roles)) == ([1, 3, 4, 5], [0, 2])
    app.press("Return")
    assert cells(editor) == [("70", "a"), ("300", "c"), ("5", "d"), ("41", "e")]


def test_lines_are_cut_in_another_way(app, editor):
    preview = paste(app, editor, "Pen 5|Room 1 500|Cup 20|Hat 30")
    name = "A label, a space, then the amount. Groups of digits are separate numbers"
    app.pick(preview.ui.tables, name)
    app.click_button(Button.Ok)
    assert cells(editor)[1] == ("500", "Room 1")


def test_a_column_of_words_that_is_pasted_into_a_row_becomes_a_list_of_words(app, editor):
    app.activate(editor)
    QGuiApplication.clipboard().setText("pencil\nbadge\nfilm\nno homework")
    app.press("Ctrl+V")
    assert app.dialog.ui.summary.text().endswith("The worst: pencil. The best: no homework.")
    app.click_button(Button.Ok)
    app.click_button(Button.Save)
    board = app.dialog.board
    assert (board.labels, board.words_only) == (("pencil", "badge", "film", "no homework"), True)


def test_a_faulty_row_is_named_and_can_be_unticked(app, editor):
    preview = paste(app, editor, "1|2|-3|4|5")
    assert preview.ui.problem.text() == "Row 3: “-3” is negative."
    assert not preview.ui.buttons.button(Button.Ok).isEnabled()
    tap(preview, 3, 0)
    app.click_button(Button.Ok)
    assert [amount for amount, _ in cells(editor)] == ["1", "2", "4", "5"]


def test_an_empty_paste_opens_no_grid(app, editor):
    assert paste(app, editor, " ") is editor
    assert editor.ui.problem.text().startswith("There are too few amounts")


@pytest.mark.parametrize("target", ["scroll", "name", "worst"])
def test_a_workbook_dropped_anywhere_on_the_editor_is_imported(app, editor, target):
    data, widget = QMimeData(), getattr(editor.ui, target)
    data.setUrls([QUrl.fromLocalFile(SAMPLES / "workbooks" / "prizes.xlsx")])
    place = widget.mapTo(editor, QPoint(20, widget.height() // 2))
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(place, Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QCoreApplication.sendEvent(editor.windowHandle(), event)
    app.click_button(Button.Ok)
    assert (cells(editor)[1], editor.ui.currency.currentText()) == (("12.50", "Молив"), "EUR")


def test_escape_closes_an_untouched_editor_at_once(app, editor):
    form = editor.parent()
    app.press("Esc")
    assert app.dialog is form


@pytest.mark.parametrize(("choice", "boards"), [("&Discard", 4), ("&Save", 5)])
def test_escape_asks_before_it_drops_what_was_typed(app, editor, choice, boards):
    form = editor.parent()
    fill(editor, *"1234")
    app.press("Esc")
    assert app.dialog.ui.headline.text() == "Save this board?"
    app.press("Esc")
    assert (app.dialog, cells(editor)[3][0]) == (editor, "4")
    app.click_button(Button.Cancel)
    answer(app, choice)
    assert (app.dialog, len(BOARDS) + form.ui.own_boards.count()) == (form, boards)


def test_a_list_of_words_takes_no_name_twice(app, editor):
    type_list(app, editor, "Pizza", "Film", "pizza", "Lake")
    editor.accept()
    assert editor.ui.problem.text() == "Row 3: “pizza” is already on the list."
