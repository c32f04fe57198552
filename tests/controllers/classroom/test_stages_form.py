"""A teacher types a problem of stages onto its tree."""

from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import Button
from igroteka.controllers.classroom.builder.trial_dialog import TrialDialog
from igroteka.controllers.classroom.lab.runner import OwnView, View
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.problems.stages import ANY, Happening, Stage, Stages
from igroteka.views.classroom.problem_view import view_of_problem
from legibility import writings_in


@pytest.fixture
def dialog(app):
    dialog = TrialDialog(None, (), app.window)
    dialog.inquiries = []
    dialog.built.connect(dialog.inquiries.append)
    dialog.open()
    app.activate()
    app.tap(dialog.tiles["stages"])
    yield dialog
    if not dialog.inquiries:
        dialog.restore(dialog.untouched)
        dialog.reject()


def fill(form, *texts):
    """Type each text over a field, from the tree's first, and press Tab."""
    form.edits[0, (), 0][0].setFocus(Qt.FocusReason.TabFocusReason)
    for text in texts:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Delete)
        QTest.keyClicks(QApplication.focusWidget(), text)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)


def test_a_draw_that_picks_the_bag_is_typed_built_and_explained(app, dialog):
    form = dialog.forms["stages"]
    fill(form, "1/3", "<b>bag A", "", "bag B", "3/7", "red", "", "blue", "1 in 10", "")
    assert form.edits[1, (1,), 1][0].placeholderText() == "9/10"
    assert [edit.text() for edit in form.edits[1, None, 0]] == ["red", "red"]
    assert QApplication.focusWidget() is form.ui.asked
    assert form.ui.asked.currentText() == "stage 1 gives “<b>bag A”"
    app.tap(dialog.ui.buttons.button(Button.Ok))
    [inquiry] = dialog.inquiries
    analysis = analyse(inquiry)
    assert analysis.chance.value == Fraction(15, 22)
    cards = view_of_problem(inquiry.problem).explanations(analysis)
    assert [card.exhibit().sentences()[-1] for card in cards] == [
        "Divide: 3/21 ÷ 22/105 = 15/22 ≈ 68.2%",
        *["Divide: 300/440 = 15/22 ≈ 68.2%"] * 2,
    ]


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (("5%", "90%"), "After “well”: the chances add up to 95%, and not to 100%."),
        (("5", ""), "After “well”: 5 is more than 1. For a percentage, type 5%."),
    ],
)
def test_a_wrong_fork_is_named_and_gets_the_cursor(app, dialog, last, cause):
    form = dialog.forms["stages"]
    fill(form, "1/200", "ill", "", "well", "0,95", "+", "", "-", *last)
    app.tap(dialog.ui.buttons.button(Button.Ok))
    assert not dialog.inquiries and dialog.ui.problem.text() == cause
    assert QApplication.focusWidget() in [form.edits[1, (1,), at][0] for at in (0, 1)]


def test_a_third_stage_that_depends_on_nothing_is_typed_once_and_kept_in_a_draft(app, dialog):
    form = dialog.forms["stages"]
    for box in (form.ui.has_third, form.ui.second_depends, form.ui.third_depends):
        box.setFocus()
        QTest.keyClick(box, Qt.Key.Key_Space)
    fill(form, *[".5", "hit", "", "miss"] * 3)
    app.pick(form.ui.asked, "exactly one stage gives “hit”")
    app.pick(form.ui.given, "nothing is given")
    draft = dialog.state
    dialog.restore(dialog.untouched)
    dialog.restore(draft)
    app.tap(dialog.ui.buttons.button(Button.Ok))
    assert analyse(dialog.inquiries[0]).chance.value == Fraction(3, 8)


BAGS = Stage(("The first bag, which is made of linen", "The second bag"), (("1/3", ""),))
MARBLES = Stage(
    ("a red marble with white stripes", "a plain blue marble", "непрозирно зелено џамлиште"),
    (("3/7", "2/7", ""), ("1/10", "4/10", "")),
)
COLOURS = Stage(("red", "blue", "green", "white"), (("1/7", "2/7", "1/11", ""),))
SHOTS = Stage(("hit", "miss"), (("0.85", ""),))


@pytest.mark.parametrize("stages", [(BAGS, MARBLES), (COLOURS,) * 3, (SHOTS,) * 3])
def test_long_labels_and_large_trees_can_be_read_from_the_back_row(family, app, stages):
    app.press("Ctrl+L")
    lab = app.page
    lab.pacer.time_scale = 0
    lab.open_trial(Inquiry((Stages(stages, Happening((0,)), Happening((ANY, 0))),)))
    app.until(lambda: lab.runner and not lab.is_working)
    lab.runner.add(1)
    app.until(lambda: not lab.is_working and not lab.pacer.beat)
    for view in (View.TASK, View.TRIAL, *map(OwnView, range(3))):
        lab.runner.show(view)
        written = writings_in(lab.scene)
        assert not [each.text for each in written if each.height * lab.scene.height() < 21.9], view
        assert all(each.is_whole for each in written), view
