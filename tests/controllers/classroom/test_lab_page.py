import csv

import pytest

from driver import Button
from igroteka.controllers.classroom.lab.runner import View
from igroteka.desktop import screens
from igroteka.desktop.sound import Sound
from igroteka.models.chance import Chance
from igroteka.models.lab import EXPERIMENTS, gallery
from igroteka.views.classroom.devices import view_of_device
from igroteka.views.classroom.exhibits.title import TitleExhibit
from igroteka.views.classroom.lab import experiment_wording, wording
from lab_page import choose, enter
from legibility import writings_in


def written(scene):
    return [each.text for each in writings_in(scene)]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("key", gallery.ready(Chance(1)))
def test_the_clicker_alone_runs_and_explains_each_ready_trial(app, lab, key):
    if gallery.ready(Chance(1))[key].problem:
        choose(app, "Word problems")
    app.press("F5")
    title, audience = wording.ready_title(key), app.window.projector.audience.ui.view
    while getattr(lab.player_input.selected, "label", "") != title:
        app.press("PgUp")
    seen = []
    while not seen or app.prompt.headline == title:
        app.press("PgDown")
        app.until(lambda: not lab.is_working and not lab.pacer.beat)
        seen.append((lab.runner.view, lab.runner.run.trials))
        assert audience.scene().exhibit == (lab.scene.exhibit or TitleExhibit("Probability lab"))
        assert written(audience.scene())
    assert [trials for _, trials in seen[:6]] == [0, 1, 10, 100, 1000, 1000]
    assert [view for view, _ in seen[4:7]] == [View.COUNTS, View.FREQUENCY, View.GRAPH]
    assert (seen[-1][0], app.prompt.headline) == (View.CONCLUSION, "Probability lab")


def test_one_trial_is_acted_out_and_counted_only_when_it_has_landed(app, lab):
    choose(app, "Two dice", "+1")
    lab.pacer.time_scale = 1000
    choose(app, "+1")
    assert app.rattling and not any("Sum" in text for text in written(lab.scene))
    assert any("of 1 trial" in text for text in written(lab.scene))
    lab.pacer.skip_beat()
    lab.scene.finish_animation()
    assert (app.heard[-1], app.rattling) == (Sound.LAND, False)
    assert any(text.startswith(f"Sum: {sum(lab.runner.run.last)}") for text in written(lab.scene))


def test_quick_presses_all_add_up_and_counts_come_without_the_answer(app, lab):
    choose(app, "Two dice")
    for label in ("+1,000", "+10", "+1", "+100"):
        app.choose(label, settle=False)
    app.until(lambda: not lab.is_working)
    hits, texts = lab.runner.run.counts[7], written(lab.scene)
    assert f"The event: {hits} of 1,111 trials" in texts
    assert not any("%" in text or text == "Exact" for text in texts)
    choose(app, "Results", "Relative frequency")
    assert f"{hits}/1,111" in written(lab.scene)
    choose(app, "Explain", "Exact chance", "Results", "Running graph")
    assert "Exact" in written(lab.scene)


def test_a_run_stops_at_a_million_and_says_so(app, lab):
    choose(app, "An uneven spinner", "+10", "More", "Up to a million", "+1")
    assert lab.runner.run.trials == 1_000_000
    assert "at most 1,000,000 trials" in app.prompt.detail


def test_earlier_runs_and_the_groups_tallies_stand_beside_the_new_one(app, lab):
    choose(app, "The mystery die", "+100", "More", "The groups’ tallies")
    app.type("4")
    app.press("Return")
    app.type("6")
    app.click_button(Button.Ok)
    assert lab.runner.run.counts == {1: 4, 2: 6}
    choose(app, "+10")
    for _ in range(3):
        choose(app, "More", "Compare with a new run", "+1,000")
    legend = [text for text in written(lab.scene) if text.startswith(("Earlier", "By hand", "Now"))]
    assert legend == ["By hand: 10", "Earlier: 1,000", "Earlier: 1,000", "Now: 1,000"]


@pytest.mark.parametrize("count", [1, 2])
def test_the_mystery_dies_weights_are_beside_the_board_only_on_the_teachers_own_screen(
    app, lab, qapp, monkeypatch, count
):
    monkeypatch.setattr(screens, "connected", lambda: qapp.screens()[:count])
    choose(app, "The mystery die")
    assert not lab.ui.notes.notes
    app.press("F5")
    weights = view_of_device(lab.runner.analysis.inquiry.apparatus[0]).contents()
    assert (weights in [note.text for note in lab.ui.notes.notes]) == (count == 2)


def test_a_teachers_trial_is_kept_for_the_next_start_and_can_be_deleted(launch, app, lab):
    choose(app, "Two from a bag", "More", "Change the trial")
    app.dialog.ui.name.setText("<b>7-б</b>")
    app.dialog.accept()
    app.until(lambda: app.prompt.headline == "<b>7-б</b>")
    app.quit()
    again = launch()
    again.press("Ctrl+L")
    choose(again, "My trials", "<b>7-б</b>")
    assert again.page.runner.analysis.chance == (6, 20)
    choose(again, "More", "Delete the trial")
    again.answer("Delete")
    assert again.services.library.trials.all() == []
    assert "Two dice" in written(again.scene) and "My trials" not in written(again.scene)


def test_a_look_at_the_gallery_or_another_page_loses_no_run(app, lab):
    choose(app, "Two dice", "+100")
    app.press("G")
    choose(app, "Back")
    app.press("Alt+Home", "Ctrl+L")
    assert (app.prompt.headline, lab.runner.run.trials) == ("Two dice", 100)


def test_a_run_is_exported_with_its_counts(app, lab):
    choose(app, "Two dice", "+100", "More", "Save for Excel")
    app.choose_file(app.folder / "run.csv")
    rows = rows_of(app.folder / "run.csv")
    assert {
        int(row["Sum"]): int(row["Count"]) for row in rows if row["Count"] != "0"
    } == lab.runner.run.counts
    assert [row["Sum"] for row in rows if row["In the event"] == "yes"] == ["7"]


def test_a_screen_reader_is_told_each_result(app, lab):
    choose(app, "Two dice", "+10")
    assert app.said[-1].startswith(f"The event: {lab.runner.run.frequency.above} of 10 trials")


@pytest.mark.parametrize("experiment", EXPERIMENTS.values(), ids=EXPERIMENTS)
def test_each_experiment_runs_and_shows_its_exact_values_only_when_asked(app, lab, experiment):
    choose(app, "From the games", experiment_wording.question(experiment).title)
    enter(app, 8)
    assert lab.runner.snapshot.trials == 8
    assert not {"Exact", "95% interval"} & set(written(lab.scene))
    app.press("R")
    assert "95% interval" in written(lab.scene)
    app.press("R")
    assert len(lab.scene.exhibit.rows) == len(experiment.keys)


@pytest.mark.parametrize("stop", ["Stop", "leave"])
def test_a_long_experiment_fills_in_live_and_can_be_stopped(app, lab, stop):
    choose(app, "From the games", "Does going first help?")
    app.type("100000")
    app.press("Return")
    app.until(lambda: lab.runner.snapshot and lab.runner.snapshot.trials)
    app.press("Alt+Home") if stop == "leave" else choose(app, stop)
    done = lab.runner.snapshot.trials
    app.qtbot.wait(200)
    assert lab.runner.snapshot.trials == done < 100_000


def test_other_rules_clear_the_results_and_the_export_says_how_to_repeat_the_run(app, lab):
    choose(app, "From the games", "Does going first help?")
    enter(app, 8)
    choose(app, "More", "Rules", "Quick game")
    assert lab.runner.snapshot is None and "Quick game" in app.prompt.detail
    enter(app, 40)
    choose(app, "More", "Save for Excel")
    app.choose_file(app.folder / "first.csv")
    rows = rows_of(app.folder / "first.csv")
    *_, again = lab.runner.experiment.run(40, int(rows[0]["Seed"]), "quick")
    assert (rows[0]["Rules"], again) == ("Quick game", lab.runner.snapshot)


@pytest.mark.parametrize("preset", ["international", "british"])
def test_the_games_can_be_played_on_the_board_of_52(app, lab, preset):
    choose(app, "From the games", "Does going first help?", "More", "Rules", preset.title())
    enter(app, 40)
    snapshot = lab.runner.snapshot
    *_, standard = lab.runner.experiment.run(40, snapshot.seed)
    assert (snapshot.preset, snapshot.trials) == (preset, 40)
    assert snapshot.rows != standard.rows


def test_dealing_takes_any_board_and_banker_and_says_which(app, lab):
    choose(app, "From the games", "Which round is best for a deal?", "More", "Board")
    choose(app, app.prompt.options[3].label, "More", "Banker")
    choose(app, app.prompt.options[1].label)
    enter(app, 50)
    snapshot = lab.runner.snapshot
    experiment = snapshot.experiment
    assert (experiment.board.name, experiment.banker, len(snapshot.rows)) == ("short", "tv", 6)
    assert experiment_wording.setting(experiment) in app.prompt.detail


@pytest.mark.parametrize(
    ("question", "guess", "conclusion", "verdict"),
    [
        (
            "How long is the wait for a six?",
            "6",
            "The first six comes most often on roll 1.",
            "Our guess “Highest: 6” was wrong.",
        ),
        (
            "Do the faces even out?",
            "All about equal",
            "No result is clearly highest: the differences may just be luck.",
            "Our guess “All about equal” was right.",
        ),
        (
            "Which round is best for a deal?",
            "Back",
            "Highest, and too close to tell apart: a deal in round 5, 6, 7, 8, 9, or no deal.",
            "",
        ),
    ],
)
def test_an_experiment_ends_with_its_conclusion(app, lab, question, guess, conclusion, verdict):
    choose(app, "From the games", question, "Guess", guess)
    enter(app, 20_000)
    choose(app, "Explain", "Conclusion")
    assert lab.scene.exhibit.sentences() == (conclusion, f"20,000 trials. {verdict}")
