from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from dialog_checks import faults
from driver import Button
from igroteka.controllers.classroom.lab.tally_dialog import TallyDialog
from igroteka.controllers.common.form import open_dialogs_over
from igroteka.desktop import language
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.devices.coin import Coin
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.inquiry import Aspect, Event, Inquiry, Measure, Relation
from igroteka.models.lab.tally import MOST_GROUPS, Tally

OUTCOME, SUM = Measure(Aspect.OUTCOME), Measure(Aspect.SUM)
COIN = Inquiry((Coin(),), Event(OUTCOME, Relation.IS, "heads"))


def opened(app, inquiry=COIN, groups=()):
    dialog, pooled = TallyDialog(analyse(inquiry), groups, app.window), []
    dialog.pooled.connect(pooled.append)
    dialog.open()
    app.activate()
    return dialog.ui, pooled


def row_of(table, row=0):
    return [table.item(row, column).text() for column in range(table.columnCount())]


def headings(table):
    return [table.horizontalHeaderItem(column).text() for column in range(table.columnCount())]


def tap_cell(app, table, row, column):
    app.tap(table.viewport(), table.visualItemRect(table.item(row, column)).center())


def test_keys_fill_row_after_row_and_an_empty_row_leads_to_the_button(app):
    ui, pooled = opened(app)
    app.press("1", "2", "Return", "8", "Tab", "Return", "5", "Enter")
    assert (row_of(ui.groups), row_of(ui.sums)) == (["12", "8", "20"], ["12", "13", "25"])
    app.press("Tab", "Tab")
    assert QApplication.focusWidget() is ui.buttons.button(Button.Ok)
    app.press("Return")
    assert pooled == [[Tally({"heads": 12, "tails": 8}), Tally({"tails": 5})]]


def test_a_finger_adds_corrects_and_removes_groups(app):
    ui, pooled = opened(app, groups=[Tally({"heads": 31}), Tally({"heads": 4, "tails": 6})])
    for key in (ui.key_7, ui.next, ui.key_2, ui.key_0, ui.key_9, ui.erase):
        app.tap(key)
    tap_cell(app, ui.groups, 1, 1)
    app.tap(ui.key_5)
    tap_cell(app, ui.groups, 0, 0)
    app.tap(ui.erase)
    assert row_of(ui.groups) == ["3", "0", "3"]
    app.tap(ui.remove)
    app.tap(ui.buttons.button(Button.Ok))
    assert pooled == [[Tally({"heads": 4, "tails": 5}), Tally({"heads": 7, "tails": 20})]]


def test_a_bad_count_is_refused_until_it_is_corrected(app):
    ui, pooled = opened(app, groups=[Tally({"heads": 999_990})])
    app.type("1.5")
    app.press("Return", "Ctrl+Return")
    assert ui.problem.isVisible()
    assert ui.problem.text() == "“1.5” is not a count. Use only digits."
    assert (ui.groups.currentColumn(), row_of(ui.sums)[0], pooled) == (0, "999,990", [])
    app.press("Backspace", "Backspace", "1")
    assert ui.problem.text() == "All groups together can have at most 1,000,000 trials."
    app.press("Backspace", "0", "Ctrl+Return")
    assert pooled == [[Tally({"heads": 999_990}), Tally({"heads": 10})]]


def test_of_many_values_only_hits_and_misses_are_asked(app):
    ui, pooled = opened(app, Inquiry((Die(times=3),), Event(SUM, Relation.IS, "10")))
    assert headings(ui.groups) == ["The event happened", "It did not", "Total"]
    app.press("3", "Return", "9", "Ctrl+Return")
    assert pooled == [[Tally(hits=3, misses=9)]]


def test_a_condition_leaves_out_what_it_rules_out(app):
    events = Event(OUTCOME, Relation.IS, "6"), Event(OUTCOME, Relation.EVEN)
    ui, _ = opened(app, Inquiry((Die(),), *events, is_conditional=True))
    assert headings(ui.groups) == ["2", "4", "6", "Total"]
    assert "only the trials in which the outcome is even" in ui.advice.text()


def test_the_last_group_is_the_fortieth(app):
    ui, _ = opened(app, groups=[Tally({"heads": 1})] * MOST_GROUPS)
    app.tap(ui.next)
    app.tap(ui.next)
    assert (ui.groups.currentRow(), ui.problem.text()) == (39, "There is room for 40 groups.")


def test_escape_asks_before_counts_are_lost(app):
    _, pooled = opened(app)
    app.press("4", "Esc")
    app.answer("&Keep")
    assert (app.dialog, pooled) == (None, [[Tally({"heads": 4})]])


def test_two_dice_fit_a_small_projector_in_macedonian(app):
    language.switch("mk")
    app.window.resize(800, 600)
    open_dialogs_over(app.window, app.window)
    ui, _ = opened(app, Inquiry((Die(times=2),), Event(SUM, Relation.IS, "7")), [Tally({"7": 150})])
    assert faults(app.dialog) == []
    assert app.dialog.size().toTuple() == (760, 530)
    assert not ui.groups.horizontalScrollBar().isVisible()
    assert min(ui.groups.rowHeight(0), *map(ui.groups.columnWidth, range(12))) >= 44


def test_a_pasted_block_fills_the_rows_and_a_bad_one_changes_nothing(app):
    ui, pooled = opened(app, groups=[Tally({"heads": 1})])
    for text, problem in {
        "3\t4\n5\t6\t7": "A row needs 2 counts, but pasted row 2 has 3.",
        "3\t4.5": "“4.5” is not a count. Use only digits.",
        "1 1\n" * 40: "There is room for 40 groups.",
        "1 1\n" * 10_000: "There is room for 40 groups.",
        "999999 1": "All groups together can have at most 1,000,000 trials.",
        "3\t4\r\n5\t\r\n": "",
    }.items():
        QGuiApplication.clipboard().setText(text)
        app.press("Ctrl+V")
        assert ui.problem.text() == problem
    app.press("9", "Ctrl+Return")
    groups = {"heads": 1}, {"heads": 3, "tails": 4}, {"heads": 5}, {"heads": 9}
    assert pooled == [[*map(Tally, groups)]]
