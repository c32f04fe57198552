"""Repeated tries and counting problems are typed in the builder, run, and explained."""

import re
from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from igroteka.controllers.classroom.builder.trial_dialog import TrialDialog
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.arrangements import Group, Way
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.problems.counting import Asked, Counting
from igroteka.models.lab.problems.repetitions import Bound, Repetitions
from igroteka.views.classroom.problem_view import view_of_problem
from igroteka.views.scene import tap_guard
from legibility import writings_in

GIRLS_AND_BOYS = {"label_0": "girls", "size_0": "5", "taken_0": "2", "asked": 3}
GIRLS_AND_BOYS |= {"label_1": "<b>boys", "size_1": "4", "taken_1": "1"}
HUNDRED = {"success": "a faulty bulb", "chance": "5 %", "tries": "100"}


def enter(dialog, kind, entries):
    QTest.mouseClick(dialog.tiles[kind], Qt.MouseButton.LeftButton)
    for name, entry in entries.items():
        control = getattr(dialog.forms[kind].ui, name)
        if isinstance(control, QComboBox):
            for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * entry):
                QTest.keyClick(control, key)
        else:
            control.selectAll()
            QTest.keyClick(control, Qt.Key.Key_Delete)
            QTest.keyClicks(control, entry)


@pytest.mark.parametrize(
    ("kind", "entries", "chance", "shown"),
    [
        ("repetitions", HUNDRED | {"count": "100"}, Fraction(1, 20**100), "≈ 7.89 · 10⁻¹³¹"),
        ("counting", GIRLS_AND_BOYS, Fraction(40, 84), "A4 A5 B4"),
    ],
)
def test_a_typed_problem_is_run_and_explained_legibly(
    app, monkeypatch, kind, entries, chance, shown
):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)
    app.press("Ctrl+L")
    lab = app.page
    lab.pacer.time_scale = 0
    app.choose("Build", settle=False)
    enter(app.dialog, kind, entries)
    app.dialog.accept()
    app.until(lambda: lab.runner and not lab.is_working)
    runner, said = lab.runner, []
    assert runner.analysis.chance.value == chance
    for count in (1, 500):
        runner.add(count)
        app.until(lambda: not lab.is_working and not lab.pacer.beat)
    for view in runner.views:
        runner.show(view)
        said += lab.scene.exhibit.sentences()
        small = [each for each in writings_in(lab.scene) if each.height * lab.scene.height() < 21.9]
        assert not small, view
    assert any(shown in each for each in said)
    assert not any(re.search(r"≈ [01](\.0*)?%?( |$)(?!−|·)", each) for each in said)


@pytest.mark.usefixtures("english")
def test_what_cannot_be_is_told_with_its_cause_and_not_built(qtbot):
    dialog = TrialDialog(None, (), None)
    qtbot.addWidget(dialog, before_close_func=lambda each: each.done(0))
    dialog.built.connect(pytest.fail)
    for kind, entries, cause in (
        ("counting", {"size_0": "3", "taken_0": "5"}, "You cannot take 5 from 3"),
        ("counting", {"size_0": "101"}, "from 1 to 100"),
        ("counting", {"size_0": "7", "label_2": "cats"}, "Type a whole number"),
        ("counting", {"label_2": "", "asked": 2}, "needs a code"),
        ("repetitions", {"count": "2.5"}, "“2.5” is not a whole number"),
        ("repetitions", {"count": "6"}, "6 is more than 5"),
        ("repetitions", {"bound": 3, "count": "4", "up_to": "2"}, "smaller number first"),
        ("repetitions", {"tries": "101"}, "from 1 to 100"),
        ("repetitions", {"chance": "5"}, "type 5%"),
    ):
        enter(dialog, kind, entries)
        dialog.accept()
        assert cause in dialog.ui.problem.text()


@pytest.mark.usefixtures("english")
@pytest.mark.parametrize(
    ("problem", "shown"),
    [
        (Repetitions(100, "5 %", Bound.AT_LEAST, 1), "1 − P(0) = 1 − C₁₀₀⁰ · 0.05⁰ · 0.95¹⁰⁰"),
        (Repetitions(100, "1/2", Bound.AT_MOST, 99), "≈ 1 − 7.89 · 10⁻³¹"),
        (Repetitions(9, "1/3", Bound.BETWEEN, 1, 7), "1 − P(0) − P(8) − P(9)"),
        (Repetitions(3, "0,5", Bound.AT_LEAST, 0), "P(X ≥ 0) = 1"),
        (Counting(Way.CODE, (Group(100, 60),)), "1" + ",000" * 40),
        (Counting(Way.COMMITTEE, (Group(49, 6),)), "… and 13,983,7"),
        (Counting(Way.ORDER, (Group(5, 5),), Asked.FIRST), "P₄ = 4 · 3 · 2 · 1 = 24"),
    ],
)
def test_the_explanations_show_the_working(problem, shown):
    explanations = view_of_problem(problem).explanations(analyse(Inquiry((problem,))))
    assert any(shown in line for each in explanations for line in each.exhibit().sentences())
