"""A quiz is played plainly, with briefcases and with Ludo."""

import pytest
from PySide6.QtWidgets import QTabWidget

from classroom import cells, sitting
from igroteka.controllers.classroom.quiz_game.page import QuizGamePage
from igroteka.controllers.common.page import Viewers
from igroteka.desktop.sound import Sound
from igroteka.models.lessons import quiz, report
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.settings import OwnQuestion
from igroteka.models.person import Person
from igroteka.models.quiz.actions import Pick, Reward
from igroteka.models.quiz.plays import Plainly
from igroteka.views.classroom.exhibits.podium import PodiumExhibit
from igroteka.views.scene import tap_guard
from quizzes import choose, labels, mark, open_cover, play_the_stage, settle, sums
from restarts import killed

WAYS = ["Just the questions", "With briefcases", "With Ludo"]
CLASS = SchoolClass("c", "VII-a", tuple(Person(f"p{n}", f"Pupil {n}x") for n in range(28)), 6)


@pytest.fixture(autouse=True)
def unguarded(monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)


def exhibit(app):
    return app.page.shown.exhibit


def start(app, way, count=4):
    open_cover(app, sums(count))
    choose(app, way)
    play_the_stage(app)


@pytest.mark.parametrize("way", WAYS)
def test_the_missed_questions_are_named_and_one_tap_plays_them_again(app, way):
    start(app, way)
    for right in ((1, 2, 3), (1,), (1, 2, 3, 4), ()):
        mark(app, *right)
        play_the_stage(app)
    if way != "With Ludo":
        assert isinstance(exhibit(app), PodiumExhibit) and Sound.TRIUMPH in app.heard
        assert app.prompt.headline == "Team 1 won!"
        choose(app, "Go on")
    assert exhibit(app).sentences() == ["1 + 100? Right: 1 of 4", "3 + 100? Right: 0 of 4"]
    stored = app.services.library.sittings.find(sitting(app).id)
    assert stored.is_finished and stored.scores == (3, 2, 2, 1)

    choose(app, "Play these again")
    play_the_stage(app)
    again = sitting(app)
    assert [step.question for step in again.lesson.steps] == ["1 + 100?", "3 + 100?"]
    assert again.id != stored.id and exhibit(app).question == "1 + 100?"
    assert isinstance(again.play, Plainly) == (way != "With Ludo")


@pytest.mark.parametrize("way", WAYS)
def test_a_wrong_tap_is_undone_even_after_the_game_has_answered(app, way):
    start(app, way)
    mark(app, 2)
    if way == "Just the questions":
        choose(app, "Back")
    while isinstance(app.page, QuizGamePage):
        app.press("Ctrl+Z")
        settle(app)
        app.qtbot.wait(1)
    assert [each.label for each in app.prompt.options if each.marked] == ["Team 2"]
    choose(app, "Team 2", "Team 3", "Go on")
    assert (sitting(app).step, sitting(app).points) == (1, {0: (2,)})


@pytest.mark.parametrize("way", WAYS)
def test_a_quiz_resumes_after_a_kill_with_the_marks_that_were_tapped(app, launch, way):
    start(app, way)
    mark(app, 1, 4)
    play_the_stage(app)
    choose(app, "Answer", "Team 3")
    before = sitting(app)
    app.await_writes()
    app = killed(app, launch)
    app.click(app.navigator.home.ui.classroom)
    choose(app, "Continue")
    assert sitting(app) == before and exhibit(app).is_revealed
    assert [each.label for each in app.prompt.options if each.marked] == ["Team 3"]


def test_a_quiz_that_was_left_on_the_stage_goes_on_there(app):
    start(app, "With briefcases")
    mark(app, 1, 2)
    offered = app.prompt
    app.press("Ctrl+K")
    choose(app, "Continue")
    assert isinstance(app.page, QuizGamePage) and app.prompt == offered


def test_only_a_screen_of_the_teachers_own_has_the_answer_before_its_time(app):
    start(app, "Just the questions")
    for viewers in (None, Viewers.CLASS_ON_THIS_SCREEN, Viewers.CLASS_ON_OWN_SCREEN):
        wall = app.page.present(viewers)
        notes = " ".join(note.text for note in app.page.teachers_notes)
        assert ("100" in notes) == (viewers is Viewers.CLASS_ON_OWN_SCREEN)
        assert not (wall or app.scene).exhibit.is_revealed


def test_the_timer_starts_with_the_question_and_stops_at_the_answer(app):
    start(app, "Just the questions")
    assert app.page.shown.board.corner.time in ("0:30", "0:29")
    choose(app, "Answer")
    assert app.page.shown.board.corner.time == ""


def test_a_clicker_marks_a_team_and_comes_to_go_on_after_the_last(app):
    start(app, "Just the questions")
    app.press("F5", "PgDown", *["PgUp"] * 4, "PgDown", "PgUp", "PgDown")
    assert (sitting(app).step, sitting(app).points) == (1, {0: (3,)})


def test_a_class_sees_its_teams_first_and_plays_ludo_on_six_arms(app):
    open_cover(app, sums(4), CLASS)
    choose(app, "Who plays?", "VII-a", "With Ludo")
    seats = [{*team.members} for team in exhibit(app).teams]
    whole = [
        {CLASS.pupils.index(p) for p in CLASS.pupils if p.id in t.members} for t in CLASS.lineup
    ]
    assert seats == whole
    choose(app, "Start")
    assert (len(app.game.players), app.game.rules.arms) == (6, 6)
    play_the_stage(app)
    for _ in range(4):
        mark(app, 6)
        play_the_stage(app)
    assert [each.team for each in report.standings(sitting(app)) if each.place == 1] == [5]


def test_eight_teams_play_ludo_two_to_a_colour(app):
    open_cover(app, sums(4))
    choose(app, "Who plays?", "8 teams", "With Ludo")
    assert (len(app.game.players), app.game.rules.arms) == (4, 4)


def test_another_round_keeps_a_classs_teams_and_starts_from_the_results_too(app):
    open_cover(app, sums(1), CLASS)
    choose(app, "Who plays?", "VII-a", "Just the questions", "Start")
    mark(app, 6)
    first = sitting(app)
    choose(app, "Go on", "Results")
    assert cells(app.dialog.ui.questions) == [["1. 0 + 100?", "100", "17%, missed"]]
    app.click(app.dialog.ui.resume)
    assert sitting(app).id != first.id and sitting(app).teams == first.teams


@pytest.mark.parametrize("menu", ["Shuffle…", "Who plays?"])
def test_escape_clears_a_selection_and_then_leaves_each_menu_in_turn(app, menu):
    open_cover(app, sums(4))
    cover = app.prompt
    choose(app, menu)
    opened = app.prompt
    app.press("Right", "Esc")
    assert app.prompt == opened != cover and app.page.player_input.selected is None
    app.press("Esc")
    assert app.prompt == cover
    app.press("Esc")
    assert app.prompt.headline == "Classroom"
    choose(app, "Quizzes")
    app.press("Esc")
    assert app.prompt.headline == "Classroom"


def test_shuffling_moves_questions_and_choices_but_not_what_is_right(app):
    open_cover(app, sums(12))
    choose(app, "Shuffle…", "Shuffle both", "Just the questions")
    steps = sitting(app).lesson.steps
    numbers = [int(step.question.split()[0]) for step in steps]
    assert numbers != sorted(numbers) == list(range(12))
    assert [step.own.right_answers for step in steps] == [(f"{at + 100}",) for at in numbers]
    assert len({step.own.right for step in steps}) == 3


def test_three_questions_are_too_few_for_the_briefcases(app):
    open_cover(app, sums(3))
    choose(app, "With briefcases")
    assert app.prompt.detail == "The briefcases need at least 4 questions."


def test_questions_beyond_the_briefcases_are_left_for_another_round(app):
    open_cover(app, sums(30))
    choose(app, "With briefcases")
    match = app.session.match
    while not match.game.is_over:
        match.history.play(Pick(match.game.closed[0]))
        match.history.play(Reward(()))
    ended = sitting(app).after(match.history)
    assert ended.is_finished and report.not_asked(ended) == sums(30).steps[26:]


def test_an_own_question_is_asked_between_the_steps_of_a_lesson(app):
    lesson, own = built_in()["next-roll"], OwnQuestion("open", written_answer="Vardar", seconds=45)
    steps = (quiz.step("Which river?", own), *lesson.steps)
    app.navigator.open_lesson(Prepared(lesson.changed(key="mine", steps=steps, activities=())))
    assert exhibit(app).question == "Which river?" and app.page.shown.board.corner.time == "0:45"
    choose(app, "Answer", "Team 2", "Go on")
    assert app.prompt.headline == lesson.steps[0].question and "Vote" in labels(app)
    assert report.questions(sitting(app))[0].right == 1


def test_a_class_that_is_made_on_the_cover_is_the_one_that_plays(app):
    open_cover(app, sums(4))
    choose(app, "Who plays?", "New class")
    app.dialog.ui.name.setText("VII-a")
    app.dialog.ui.pupils.setPlainText("Ana\nIva\nMarko\nSara")
    app.dialog.accept()
    choose(app, "Just the questions")
    assert app.prompt.detail == "VII-a: tap the pupils who are absent"


def test_the_cover_says_at_which_question_a_quiz_was_left(app):
    start(app, "Just the questions")
    mark(app, 1)
    app.press("Ctrl+K")
    choose(app, "Quizzes", "Sums")
    assert app.option("Continue").target.caption == "Question 2 of 4"


def test_a_long_question_leaves_room_for_its_answer_in_the_results(app):
    own = OwnQuestion("open", written_answer="It is far to go. " * 4)
    open_cover(app, quiz.new_quiz("long", "Long", [quiz.step("Why is it so? " * 20, own)]), CLASS)
    choose(app, "Who plays?", "VII-a", "Just the questions", "Start")
    mark(app, 1)
    choose(app, "Go on", "Results")
    table = app.dialog.ui.questions
    app.dialog.findChild(QTabWidget).setCurrentIndex(1)
    app.until(table.isVisible)
    assert table.columnWidth(0) > table.columnWidth(1) > table.columnWidth(0) / 2.5


def test_the_cover_lists_the_questions_only_on_a_screen_of_the_teachers_own(app):
    open_cover(app, sums(4))
    assert not app.page.shown.notes
    app.page.present(Viewers.CLASS_ON_OWN_SCREEN)
    assert any("3 + 100?" in note.text for note in app.page.shown.notes)
