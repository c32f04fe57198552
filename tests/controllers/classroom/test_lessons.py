"""Lessons, taught through the real window."""

import time
from decimal import Decimal

import msgspec
import pytest

from classroom import choices, choose, enter, labels, play_to_the_question, settle, sitting
from driver import Button
from igroteka.controllers.classroom.lessons import class_tools, running
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.desktop import language, screens
from igroteka.desktop.sound import Sound
from igroteka.desktop.storage.library.database import Database
from igroteka.models import deal
from igroteka.models.chance import Chance
from igroteka.models.lab.tally import Tally
from igroteka.models.lessons import catalogue, lesson_file
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.team_ludo import TeamLudo
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.views.classroom.lessons import results_export, results_wording
from igroteka.views.scene import tap_guard
from igroteka.views.wording.text import figure
from legibility import writings_in
from sample_people import class_of

LESSONS = catalogue.built_in("en")
SEVENTH = class_of("a", "7-a", ("Ана", "Shpëtim", "Ѓорѓи", "<b>Çelik</b>"), teams=2)


@pytest.fixture(autouse=True)
def unguarded(monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)


def lit(app):
    """Return the choice that the slide shows as the right one."""
    shown = app.page.shown.board.choices
    return shown.texts[shown.right]


def notes(app):
    return dict(app.page.teachers_notes if app.page.has_a_console else app.page.ui.notes.notes)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_page_down_goes_through_each_question_its_choices_and_its_answer(app, lesson):
    enter(app)
    app.navigator.open_lesson(Prepared(lesson))
    settle(app)
    for step in sitting(app).lesson.steps:
        settle(app)
        if "Play" in labels(app):
            app.press("PgDown")
            settle(app)
        play_to_the_question(app)
        if app.prompt.headline == "How our game went":
            choose(app, "Go on")
        assert app.prompt.headline == step.question
        if not step.setting.ask:
            choose(app, "Answer")
            assert app.scene.exhibit.sentences() == [step.model_answer]
            choose(app, "Back", "Go on")
            continue
        app.press("PgDown")
        assert choices(app).are_shown and choices(app).right is None
        app.press("PgDown")
        assert lit(app)
        assert writings_in(app.scene) and any(app.scene.exhibit.sentences())
        app.press("PgDown")
    assert app.services.library.sittings.find(sitting(app).id).is_finished


def test_a_lesson_is_three_clicks_from_the_home_page_and_a_look_at_it_leaves_no_result(app):
    enter(app, SEVENTH)
    choose(app, "What is typical?", "7-a")
    assert (app.prompt.headline, sitting(app).pupils) == (
        LESSONS["averages"].steps[0].question,
        SEVENTH.pupils,
    )
    choose(app, "Answer")
    assert lit(app) == "10,810"
    assert app.services.library.sittings.all() == []


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_is_three_clicks_from_the_home_page_on_a_first_run_too(app, lesson):
    enter(app)
    choose(app, lesson.title, "Start")
    assert catalogue.translated(sitting(app).lesson, "en") == lesson
    assert app.prompt.detail == f"Step 1 of {len(lesson.steps)}"


def test_a_class_that_is_made_on_the_cover_can_sit_the_lesson_at_once(app):
    enter(app)
    choose(app, "The next roll", "New class")
    app.dialog.ui.name.setText("7-b")
    app.dialog.ui.pupils.setPlainText("Ана\nArta")
    app.click_button(Button.Ok)
    assert "Start without names" in labels(app)
    choose(app, "7-b")
    assert sitting(app).names == ("Ана", "Arta")


def test_only_a_teachers_own_lesson_can_be_deleted(app):
    own = msgspec.structs.replace(LESSONS["averages"], key="own", title="Mine")
    app.services.library.lessons.keep(Prepared(own))
    enter(app)
    choose(app, "The next roll")
    assert "Delete" not in labels(app)
    choose(app, "Back", "Mine", "Delete")
    app.answer("Delete")
    assert app.prompt.headline == "Classroom" and "Mine" not in labels(app)


def test_a_prepared_lesson_starts_in_one_step_with_its_board_and_new_briefcases_each_time(app):
    board = deal.make_board(
        "Mine", [(Decimal(each), "") for each in (1, 2, 3, 4, 5, 6, 7, 8, 9, 55)]
    )
    own = msgspec.structs.replace(LESSONS["averages"], key="own", title="Mine", board=board)
    app.services.library.lessons.keep(Prepared(own, SEVENTH.id))
    enter(app, SEVENTH)
    orders = []
    for _ in range(2):
        choose(app, "Mine", "Answer")
        assert lit(app) == "10"
        choose(app, "Go on")
        orders.append(sitting(app).match().setup.briefcases)
        app.press("Ctrl+K")
    assert orders[0] != orders[1]
    assert [each.class_name for each in app.services.library.sittings.all()] == ["7-a", "7-a"]


def test_the_game_waits_at_the_offer_until_the_question_is_asked(app):
    enter(app, SEVENTH)
    choose(
        app,
        "Wise or lucky?",
        "7-a",
        "Play",
        "Briefcase 1",
        "Briefcase 2",
        "Briefcase 3",
        "Briefcase 4",
    )
    game = sitting(app).match().game
    assert (app.navigator.game_page, game.undecided) == (None, (0, 1, 2, 3))
    choose(app, "Answer")
    better = sum(amount > game.offer for amount in game.closed_amounts)
    assert lit(app) == f"{better}/7"
    choose(app, "Go on")
    assert app.game.offer == game.offer and "Nobody says deal" in labels(app)


def test_a_lesson_resumes_after_a_quit_in_its_game_although_another_was_played(launch, app):
    enter(app, SEVENTH)
    choose(app, "Wise or lucky?", "7-a", "Play", "Briefcase 7", "Briefcase 2")
    game = app.game
    app.start("deal")
    app.choose("Briefcase 1")
    app.quit()
    again = launch()
    enter(again)
    assert again.option("Continue").target.caption == "7-a · Wise or lucky?"
    choose(again, "Continue", "Play")
    assert again.game == game


def test_hands_show_before_the_answer_and_points_and_tallies_outlast_a_quit(launch, app):
    enter(app, SEVENTH)
    choose(app, "A suspect die", "7-a", "Vote", "Count the hands", "3", "0")
    assert labels(app) == ["Back", "0", "1", "Done"]
    choose(app, "1")
    assert (choices(app).hands, choices(app).right) == ((3, 0, 1, 0), None)
    choose(
        app,
        "Answer",
        "Points",
        "Team 2",
        "Team 1",
        "Team 1",
        "Done",
        "Go on",
        "Try it",
        "More",
        "The groups’ tallies",
    )
    app.dialog.pooled.emit([Tally({"6": 7, "1": 23})])
    app.dialog.discard()
    choose(app, "Question", "Answer", "Go on")
    app.quit()
    again = launch()
    enter(again)
    choose(again, "Continue", "Answer")
    assert lit(again) == "7/30"
    assert (sitting(again).scores, sitting(again).votes[0].hands) == ((0, 1), (3, 0, 1, 0))


def test_the_picker_takes_everybody_once_and_writes_names_as_typed(app):
    enter(app, SEVENTH)
    choose(app, "The next roll", "7-a", "Pick a pupil")
    picked = []
    for _ in SEVENTH.pupils:
        picked += [each.text for each in writings_in(app.scene) if each.text in SEVENTH.names]
        choose(app, "Pick a pupil")
    assert sorted(picked) == sorted(SEVENTH.names)


def test_the_timer_counts_down_beside_the_question_and_rings(app, monkeypatch):
    monkeypatch.setattr(class_tools, "_TIMES", (1,))
    enter(app)
    choose(app, "The next roll", "Number of pupils", "28", "Timer", "0:01")
    assert "0:01" in [each.text for each in writings_in(app.scene)]
    app.until(lambda: Sound.PHONE in app.heard)
    assert "0:00" in [each.text for each in writings_in(app.scene)]
    assert len(sitting(app).pupils) == 28


@pytest.mark.parametrize(("count", "presents"), [(1, False), (1, True), (2, True)])
def test_only_a_screen_of_the_teachers_own_tells_the_answer_early(
    app, qapp, monkeypatch, count, presents
):
    monkeypatch.setattr(screens, "connected", lambda: qapp.screens()[:count])
    enter(app)
    app.navigator.open_lesson(Prepared(LESSONS["next-roll"]))
    settle(app)
    if presents:
        app.press("F5")
    step = LESSONS["next-roll"].steps[0]
    assert (step.note in notes(app).values()) == ((count, presents) != (1, True))
    assert notes(app).get("Answer", "").startswith("2/6") == (count == 2)
    assert notes(app).get("The usual wrong answer", "").startswith("1/6") == (count == 2)


def test_absent_pupils_are_left_out_of_a_lesson_that_has_started(app):
    enter(app, SEVENTH)
    choose(app, "Wise or lucky?", "7-a", "More", "Who is absent?")
    app.click(app.dialog.tiles[0])
    app.click_button(Button.Ok)
    choose(app, "Play")
    assert app.game.taking_part == (1, 2, 3)


def test_a_lesson_follows_the_language_and_the_lab_leads_back_to_it(app):
    enter(app)
    app.navigator.open_lesson(Prepared(LESSONS["next-roll"]))
    settle(app)
    language.switch("mk")
    app.press("Ctrl+L", "Ctrl+L")
    assert app.prompt.headline == catalogue.built_in("mk")["next-roll"].steps[0].question


def test_a_colleagues_file_opens_from_the_file_menu(app):
    path = app.folder / f"theirs{lesson_file.SUFFIX}"
    theirs = msgspec.structs.replace(LESSONS["two-dice"], key="theirs", title="Theirs")
    path.write_bytes(lesson_file.encode(theirs))
    app.press("Ctrl+O")
    app.choose_file(path)
    assert app.prompt.headline == "Theirs"


def test_a_relative_frequency_keeps_its_trials_and_hands_over_later_trials_and_a_quit(launch, app):
    enter(app, SEVENTH)
    choose(app, "A suspect die", "7-a", "Answer", "Go on", "Answer", "Go on", "Try it", "+10")
    choose(app, "Question", "Vote", "Count the hands", "4")
    asked = choices(app)
    assert any(each.endswith("/40") for each in asked.texts) and asked.hands[0] == 4
    choose(app, "Answer", "Go on")
    assert app.navigator.lesson.teaching.subjects.runner.run.trials == 1000
    choose(app, "Back", "Vote")
    assert choices(app) == asked
    app.quit()
    again = launch()
    enter(again)
    choose(again, "Continue", "Vote")
    assert choices(again) == asked


def test_the_groups_few_real_rolls_are_not_replaced_by_the_computers_after_a_quit(launch, app):
    enter(app, SEVENTH)
    choose(app, "A suspect die", "7-a", "Answer", "Go on", "Answer", "Go on")
    choose(app, "Try it", "More", "The groups’ tallies")
    app.dialog.pooled.emit([Tally({"6": 2, "1": 5}), Tally({"3": 4})])
    app.dialog.discard()
    app.quit()
    again = launch()
    enter(again)
    choose(again, "Continue", "Answer")
    assert lit(again) == "2/11"


def type_tallies(app, *counts):
    choose(app, "Try it", "More", "The groups’ tallies")
    table = app.dialog.ui.groups
    app.tap(table.viewport(), table.visualItemRect(table.item(0, 6 - len(counts))).center())
    for count in counts:
        app.type(str(count))
        app.press("Return")
    app.click_button(Button.Ok)
    choose(app, "Question")


def test_tallies_that_are_corrected_at_a_later_step_correct_the_answer(launch, app):
    enter(app, SEVENTH)
    choose(app, "A suspect die", "7-a", "Answer", "Go on", "Answer", "Go on")
    type_tallies(app, 5, 5, 5, 5, 5, 50)
    choose(app, "Answer")
    assert lit(app) == "50/75"
    choose(app, "Go on")
    type_tallies(app, 5)
    choose(app, "Back", "Answer")
    assert lit(app) == "5/30"
    app.quit()
    again = launch()
    enter(again)
    choose(again, "Continue", "Answer")
    assert lit(again) == "5/30"


def on_the_wall(app):
    return " ".join(each.text for each in writings_in(app.scene))


def go_to(app, key, step):
    lesson = LESSONS[key]
    enter(app)
    app.navigator.open_lesson(Prepared(msgspec.structs.replace(lesson, steps=lesson.steps[step:])))
    settle(app)


@pytest.mark.parametrize(
    ("key", "step"), [("two-dice", 2), ("suspect-die", 5), ("wait-for-six", 3)]
)
def test_try_it_points_at_no_event_that_the_question_is_not_about(app, key, step):
    go_to(app, key, step)
    choose(app, "Try it", "+1")
    assert not {"Event:", "event:", "No", "Yes!"} & set(on_the_wall(app).split())
    choose(app, "+100")
    assert "event" not in on_the_wall(app).lower()
    assert not any(bar.is_lit for bar in app.scene.exhibit.bars)


def test_try_it_leaves_a_relative_frequency_for_the_class_to_find(app):
    go_to(app, "suspect-die", 2)
    choose(app, "Try it")
    assert app.scene.exhibit.sentences()[0] == "30 trials"


@pytest.mark.parametrize(
    ("key", "step", "told", "kept_back"),
    [("two-dice", 1, "(6, 6)", "12"), ("not-put-back", 0, "10 − 1 = 9", "90")],
)
def test_an_answers_working_keeps_the_next_answer_back(app, key, step, told, kept_back):
    go_to(app, key, step)
    choose(app, "Answer")
    said = " ".join(app.scene.exhibit.sentences())
    written = [each.text for each in writings_in(app.scene) if each.text not in choices(app).texts]
    assert told in said and kept_back not in said + " ".join(written)


def test_the_mystery_dies_weights_stay_off_a_screen_that_the_class_may_see(app):
    go_to(app, "suspect-die", 4)
    choose(app, "Answer")
    assert "Model answer" in notes(app) and "The weight of each face" not in notes(app)


def test_the_wall_gives_the_rules_that_a_ludo_question_needs(app):
    go_to(app, "next-roll", 3)
    assert "Only a six brings" in on_the_wall(app) and "exact roll" in on_the_wall(app)
    choose(app, "Vote")
    assert "Only a six brings" in on_the_wall(app)


def test_a_count_of_outcomes_cannot_be_tried(app):
    go_to(app, "two-dice", 1)
    assert "Vote" in labels(app) and "Try it" not in labels(app)


def test_the_note_names_no_mistake_that_is_right_in_this_game(app):
    board = deal.Board("own", (Decimal(1), Decimal(2), Decimal(3), Decimal(4)), (1, 1))
    enter(app)
    app.navigator.open_lesson(Prepared(msgspec.structs.replace(LESSONS["averages"], board=board)))
    settle(app)
    choose(app, "Answer")
    assert lit(app) and list(notes(app)) == ["5 minutes"]


def test_only_the_working_and_the_lit_choice_give_the_answer(app):
    go_to(app, "next-roll", 1)
    choose(app, "Answer")
    assert (app.prompt.detail, lit(app)) == ("Step 1 of 6", "3/6")
    assert "Answer" not in notes(app)
    assert app.page.shown.board.choices.sentences()[-1] == "Answer: 3/6"


def test_results_name_a_built_in_lesson_in_the_apps_language_and_store_it_as_it_was(app):
    taught = new_sitting(app.services, catalogue.built_in("mk")["next-roll"]).changed(step=1)
    app.services.library.sittings.save(taught)
    enter(app)
    assert app.option("Continue").target.caption == "The next roll"
    app.choose("Results", settle=False)
    ui = app.dialog.ui
    assert ui.table.model().index(0, 0).data() == ui.lesson.itemText(1) == "The next roll"
    app.dialog.show_result(taught.id)
    assert ui.title.text() == "The next roll"
    assert app.services.library.sittings.find(taught.id) == taught


def test_a_teams_points_reach_the_results_of_a_lesson_without_names(app):
    enter(app)
    choose(app, "The next roll", "Start", "Answer", "Points", "Team 3", "Done")
    rows = results_wording.pupils(sitting(app))[1]
    assert [row[1:] for row in rows] == [["1", "0"], ["2", "0"], ["3", "1"], ["4", "0"]]
    exported = [row for name, row in results_export.rows([sitting(app)]) if name == "Pupils"][1:]
    assert [row[3:6] for row in exported][2] == ["The whole team", 3, 1]


def test_a_teams_number_and_enter_give_it_the_point(app):
    enter(app, SEVENTH)
    choose(app, "The next roll", "7-a", "Answer", "Points")
    app.press("2", "Return", "PgDown")
    assert sitting(app).scores == (0, 1) and lit(app)


def test_a_game_that_is_undone_past_a_question_asks_it_of_the_new_position(app):
    enter(app, SEVENTH)
    choose(app, "Wise or lucky?", "7-a", "Play")
    play_to_the_question(app)
    choose(app, "Answer", "Go on")
    app.press("Ctrl+Z")
    app.settle()
    app.press("Ctrl+K")
    choose(app, "Continue", "Back", "Play", "Briefcase 9")
    game = sitting(app).match().game
    choose(app, "Answer")
    assert app.scene.exhibit.game.closed_amounts == game.closed_amounts


def test_the_last_answer_finishes_a_lesson_and_its_point_still_counts(app):
    lesson = LESSONS["next-roll"]
    enter(app, SEVENTH)
    app.navigator.open_lesson(
        Prepared(msgspec.structs.replace(lesson, steps=lesson.steps[:2]), "a")
    )
    choose(app, "Answer", "Go on")
    assert app.prompt.detail == "7-a · Exit question"
    choose(app, "Answer", "Points", "Team 1", "Done")
    kept = app.services.library.sittings.find(sitting(app).id)
    assert (kept.is_finished, kept.points) == (True, {1: (0,)})
    choose(app, "Back", "Back")
    assert sitting(app).step == 0 and app.services.library.sittings.find(kept.id) == kept
    choose(app, "Answer", "Go on", "Answer", "Go on", "Results")
    assert app.dialog.ui.about.isVisible() and app.dialog.ui.about.text().startswith("7-a")


def test_page_down_on_the_cover_starts_with_the_lessons_own_class(app):
    enter(app, SEVENTH)
    app.navigator.show_cover(Prepared(LESSONS["next-roll"], SEVENTH.id))
    app.press("PgDown")
    assert sitting(app).pupils == SEVENTH.pupils


def test_a_class_that_has_all_dealt_is_led_on_to_the_next_questions_offer(app):
    enter(app, SEVENTH)
    choose(app, "Wise or lucky?", "7-a", "Play")
    play_to_the_question(app)
    choose(app, "Answer", "Go on", "All say deal")
    choose(app, app.prompt.buttons[0].label)
    assert app.prompt.headline == "All took the deal. What if we had played on?"
    assert labels(app)[-2:] == ["Open our briefcase", "Open them"]
    choose(app, "Briefcase 5", "Briefcase 6", "Briefcase 7")
    assert app.scene.exhibit.exhibit.game.round == 3


def test_the_largest_board_stays_legible_over_the_choices(app):
    board = max(deal.BOARDS.values(), key=lambda each: len(each.amounts))
    enter(app)
    app.navigator.open_lesson(Prepared(msgspec.structs.replace(LESSONS["averages"], board=board)))
    settle(app)
    choose(app, "Vote")
    written = writings_in(app.scene)
    assert {"A", "D", *map(figure, board.amounts)} <= {each.text for each in written}
    assert min(each.height for each in written) * app.scene.sceneRect().height() >= 22


def test_the_counts_leave_a_relative_frequency_for_the_class_to_find(app):
    enter(app, SEVENTH)
    choose(app, "A suspect die", "7-a", "Answer", "Go on", "Answer", "Go on")
    assert app.scene.exhibit.sentences()[0] == "30 trials"


def test_continue_in_the_classroom_leads_to_a_lessons_game_with_its_questions(launch, app):
    enter(app, SEVENTH)
    choose(app, "Wise or lucky?", "7-a", "Play", "Briefcase 7", "Briefcase 2")
    app.quit()
    again = launch()
    assert not again.navigator.home.cards["deal"].ui.resume.isVisible()
    enter(again)
    choose(again, "Continue", "Play", "Briefcase 3", "Briefcase 4")
    assert again.prompt.headline == LESSONS["risk-and-luck"].steps[0].question


def test_a_step_is_on_the_disk_before_it_is_shown(app, monkeypatch):
    monkeypatch.setattr(running, "_STEP_WAIT_S", 60)
    write, written, on_disk = Database.rebuild, [], {}

    def write_slowly(*arguments, **options):
        time.sleep(0.05)
        write(*arguments, **options)
        written.append(True)

    monkeypatch.setattr(Database, "rebuild", write_slowly)
    enter(app)
    app.navigator.open_lesson(Prepared(LESSONS["next-roll"]))
    settle(app)
    app.page.updated.connect(lambda: on_disk.setdefault(sitting(app).step, bool(written)))
    choose(app, "Answer", "Go on")
    assert on_disk == {0: False, 1: True}


def test_a_model_answer_reaches_the_wall_only_when_the_teacher_asks(app):
    step = LESSONS["fair-games"].steps[-1]
    enter(app)
    app.navigator.open_lesson(Prepared(LESSONS["fair-games"].changed(steps=(step,), activities=())))
    settle(app)
    assert "In words" not in labels(app) and step.model_answer not in notes(app).values()
    choose(app, "Answer")
    assert notes(app)["Model answer"] == step.model_answer
    choose(app, "In words")
    assert app.scene.exhibit.sentences() == [step.model_answer]


def test_the_lesson_on_streaks_shows_each_colours_own_rolls(app):
    played = TeamLudo.for_teams(2)
    history = played.match("", Chance(1)).history
    while history.game.rolls < 12:
        history.play(Roll(1))
        moves = history.game.legal_moves
        history.play(Play(moves[0].piece) if moves else Skip())
    begun = new_sitting(app.services, LESSONS["six-due"])
    enter(app)
    app.navigator.resume_lesson(begun.changed(step=1, ludo=played.after(history, 360)))
    settle(app)
    assert [faces for _, faces in app.scene.exhibit.rolls] == [(1,) * 6] * 2
    assert app.scene.exhibit.sentences()[0].endswith("without a six: 6.")


def test_a_sitting_keeps_the_numbers_that_it_drew_through_a_quit(launch, app):
    lesson = LESSONS["fair-games"]
    enter(app)
    app.navigator.open_lesson(Prepared(lesson.changed(steps=lesson.steps[-2:], activities=())))
    settle(app)
    choose(app, "Answer", "Go on")
    question = app.prompt.headline
    assert question in [each.question for each in lesson.steps[-1].variety.variants]
    app.quit()
    again = launch()
    enter(again)
    choose(again, "Continue")
    assert again.prompt.headline == question and not sitting(again).lesson.steps[-1].variety
