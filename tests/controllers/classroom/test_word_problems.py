from fractions import Fraction

from PySide6.QtWidgets import QAbstractButton

from driver import Button
from igroteka.controllers.classroom.builder.problem_form import FORMS
from igroteka.controllers.classroom.builder.trial_dialog import DEVICES_KIND
from igroteka.controllers.classroom.lab.runner import OwnView, View
from igroteka.models.lab.problems import PROBLEMS
from igroteka.models.lab.problems.birthdays import Birthdays
from lab_page import choose, enter
from legibility import writings_in

WORDS = "<b>Ana</b> rolled a die, and wonders about it. " * 8 + "Is a six likely?"


def written(lab):
    return " ".join(each.text for each in writings_in(lab.scene))


def test_each_kind_opens_with_an_example_that_runs_and_is_kept(app, lab):
    kinds = [model for model in PROBLEMS if FORMS[model].is_a_kind]
    assert kinds
    for model in kinds:
        choose(app, "Build")
        app.tap(app.dialog.tiles[model.__struct_config__.tag])
        assert not app.dialog.is_changed
        app.click_button(Button.Ok)
        app.until(lambda: not lab.is_working)
        assert (lab.runner.view, app.dialog) == (View.TASK, None)
        choose(app, "+10")
        app.press("R")
        assert lab.runner.view == OwnView(0)
        app.press("G")
    kept = [type(each.problem) for each in lab.services.library.trials.all()]
    assert kept == kinds


def test_the_words_come_first_and_their_end_stays_beside_the_run(app, lab):
    choose(app, "Build")
    dialog = app.dialog
    app.tap(dialog.tiles[DEVICES_KIND])
    dialog.ui.words.setPlainText(WORDS * 2)
    app.click_button(Button.Ok)
    assert dialog.ui.problem.text().startswith("Shorten this text")
    assert dialog.focusWidget() is dialog.ui.words
    dialog.ui.words.setPlainText(WORDS)
    app.click_button(Button.Ok)
    app.until(lambda: not lab.is_working)
    assert WORDS in written(lab)
    choose(app, "+100")
    assert "Is a six likely?" in written(lab) and WORDS not in written(lab)


def test_a_size_that_cannot_be_is_refused_in_its_box_and_outlasts_a_quit(app, launch, lab):
    choose(app, "Word problems", "Shared birthdays", "More", "Change the trial")
    app.type("3x")
    app.quit()
    app = launch()
    app.press("Ctrl+L")
    choose(app, "Word problems", "Shared birthdays", "More", "Change the trial")
    app.press("Alt+3", "Ctrl+Return")
    assert "from 2 to 80" in app.dialog.ui.problem.text()
    assert app.dialog.focusWidget().selectedText() == "3x"
    enter(app, "30")
    assert app.page.runner.analysis.inquiry.problem == Birthdays(30)


def test_a_guess_is_tapped_or_typed_and_stays_on_the_graph(app, lab):
    choose(app, "Word problems", "Three briefcases", "Our guess: ?")
    keys = {each.text(): each for each in app.dialog.findChildren(QAbstractButton)}
    for key in "3/2":
        app.tap(keys[key])
    app.click_button(Button.Ok)
    assert "more than 1" in app.dialog.ui.problem.text()
    app.click_button(Button.Cancel)
    enter(app, "50 %")
    assert (lab.runner.runs.guess.chance, lab.runner.run.trials) == (Fraction(1, 2), 0)
    choose(app, "+100", "Explain", "Case by case", "Results", "Running graph")
    assert "Our guess 50 %" in written(lab) and "Exact 0.667" in written(lab)
    choose(app, "More", "Start again")
    assert "Our guess: ?" in written(lab)


def test_an_experiment_keeps_a_guessed_chance_on_its_bars(app, lab):
    choose(app, "From the games", "How long is the wait for a six?", "Guess", "Guess its chance")
    enter(app, "1/4")
    enter(app, "100")
    assert "Our guess: 1/4" in written(lab)


def test_back_leaves_the_gallery_for_the_page_that_opened_the_lab(app, lab):
    app.choose("Back", settle=False)
    assert app.navigator.page is app.navigator.home


def test_a_counting_trial_gives_its_verdict_once(app, lab):
    choose(app, "Word problems", "A team of three", "+1")
    verdict = lab.scene.exhibit.sentences()[1]
    assert verdict in ("Outcome: favourable", "Outcome: not favourable")
