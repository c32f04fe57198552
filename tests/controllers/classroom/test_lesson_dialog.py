import threading

import pytest
from msgspec.structs import astuple, replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from classroom import question_rows
from driver import Button
from igroteka.controllers.classroom.builder.trial_dialog import DEVICES_KIND
from igroteka.controllers.classroom.editor import LessonDialog, ask_to_import, import_file, share
from igroteka.desktop import language
from igroteka.desktop.job import Job
from igroteka.desktop.storage import reading
from igroteka.models import deal
from igroteka.models.lessons import editing, lesson_file, solving
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import MOST_STEPS, MOST_WORKED_STEPS, Prepared, Step
from igroteka.models.lessons.settings import BriefcaseRound, LabTrial, OwnQuestion
from igroteka.views.classroom.lessons import preview_wording
from igroteka.views.classroom.questions import view_of
from matches import OWN_BOARD, SAMPLES
from sample_people import class_of

AVERAGES = built_in()["averages"]
OWN = replace(AVERAGES, key="own")


class Editor:
    def __init__(self, app, lesson=AVERAGES, row=None):
        self.app, self.kept = app, []
        self.dialog = LessonDialog(app.services, Prepared(lesson), app.window)
        self.dialog.kept.connect(self.kept.append)
        self.dialog.open()
        app.activate()
        self.ui, self.step = self.dialog.ui, self.dialog.ui.step.ui
        if row is not None:
            self.go_to(row)

    def go_to(self, row):
        bar, steps = self.ui.tabs.tabBar(), self.ui.steps
        self.app.tap(bar, bar.tabRect(1).center())
        row = question_rows(steps)[row]
        steps.scrollToItem(steps.item(row))
        self.app.click_row(steps, row)

    def write(self, box, text):
        box.setFocus()
        QGuiApplication.clipboard().setText(text)
        self.app.press("Ctrl+A", "Ctrl+V" if text else "Del")

    def choose(self, button, name):
        self.app.tap(button)
        buttons = self.app.dialog.findChildren(QAbstractButton)
        self.app.tap(next(each for each in buttons if name in " ".join(each.text().split())))

    def keep(self, *answers):
        self.app.click_button(Button.Ok)
        for answer in answers:
            self.app.answer(answer)
        return self.kept[0].lesson if self.kept else None

    @property
    def card(self):
        card = self.step.card
        self.app.until(lambda: not card.findChildren(Job)[0].is_running)
        return [label.text() for label in (card.ui.answer, card.ui.usual, card.ui.remark)]

    @property
    def problem(self):
        return self.ui.problem.text() if self.ui.problem.isVisible() else ""


def own_lessons(app):
    return [each.lesson for each in app.services.library.lessons.all()]


def test_a_built_in_lesson_is_kept_as_a_copy_with_its_board_banker_and_class(app):
    app.services.library.boards.replace(None, OWN_BOARD)
    app.services.library.classes.keep(class_of("7b", "VII-б", ("Ана",)))
    editor = Editor(app)
    editor.write(editor.ui.title, "<b>Средина</b>")
    app.pick(editor.ui.board, OWN_BOARD.name)
    app.pick(editor.ui.banker, "A person is the banker")
    app.pick(editor.ui.school_class, "VII-б")
    editor.ui.youngest.setFocus()
    app.press(*["Up"] * 4)
    lesson = editor.keep()
    changes = {"title": "<b>Средина</b>", "board": OWN_BOARD, "banker": "teacher", "ages": (15, 15)}
    assert lesson.key not in built_in()
    assert editor.kept == [Prepared(replace(AVERAGES, key=lesson.key, **changes), "7b")]
    app.await_writes()
    assert reading.lessons(app.folder / "data") == editor.kept


def test_an_own_lesson_is_changed_in_its_place_and_keeps_a_board_that_is_not_listed(app):
    own = replace(OWN, board=OWN_BOARD)
    app.services.library.lessons.keep(Prepared(own, "deleted"))
    editor = Editor(app, own)
    editor.write(editor.ui.aim, "")
    editor.keep()
    assert app.services.library.lessons.all() == [Prepared(replace(own, aim=""))]


def test_the_answer_follows_a_board_that_is_made_on_the_spot(app):
    editor = Editor(app)
    assert editor.card[:2] == ["Answer: 10,810", "Usual wrong answer: 50,050"]
    app.click(editor.ui.new_board)
    app.activate(app.dialog)
    for amount in ("1", "2", "3", "10"):
        app.type(amount)
        app.press("Return")
    app.dialog.accept()
    assert editor.card[:2] == ["Answer: 4", "Usual wrong answer: 5.50"]
    assert [editor.keep().board] == app.services.library.boards.all()


def test_a_question_is_added_in_two_taps(app):
    editor = Editor(app, row=3)
    editor.choose(editor.ui.add, "Chance of more than the offer")
    assert editor.ui.total.text() == "9 steps · 45 minutes"
    assert editor.card[2].startswith("For an example game.")
    question = "What is the chance that our briefcase holds more than the offer?"
    assert editor.keep().steps[4] == Step(BriefcaseRound("beats-offer", 1), question)


def test_activities_are_timed_moved_removed_and_added_and_keep_their_places(app):
    editor = Editor(app, row=0)
    app.click_row(editor.ui.steps, 0)
    assert editor.ui.activity.isVisible() and not editor.ui.earlier.isEnabled()
    editor.ui.activity_minutes.setFocus()
    app.press("Up")
    app.click(editor.ui.later)
    editor.go_to(7)
    app.click(editor.ui.earlier)
    app.click_row(editor.ui.steps, 9)
    app.click(editor.ui.remove)
    editor.go_to(2)
    editor.choose(editor.ui.add, "The teams play Ludo")
    assert editor.ui.total.text() == "8 steps · 43 minutes"
    lesson = editor.keep()
    assert lesson.steps == AVERAGES.steps
    assert list(map(astuple, lesson.activities)) == [("briefcase-rules", 3, 1), ("ludo", 5, 3)]


def test_steps_are_reworded_timed_moved_and_dropped(app):
    editor = Editor(app, row=1)
    editor.write(editor.step.question, "Медијана?")
    editor.write(editor.step.note, "One\nTwo")
    editor.step.minutes.setFocus()
    app.press("Up")
    app.click(editor.ui.earlier)
    assert editor.ui.steps.currentRow() == 1
    editor.go_to(2)
    app.click(editor.ui.remove)
    first, second, _, *rest = AVERAGES.steps
    reworded = replace(second, question="Медијана?", note="One\nTwo", minutes=5)
    assert editor.keep("&Yes, the same").steps == (reworded, first, *rest)


COMMITTEES = "How many committees of 3 from 10?"


def reworded(app):
    editor = Editor(app, built_in()["next-roll"], row=0)
    editor.write(editor.step.question, COMMITTEES)
    return editor


def test_what_the_app_works_out_stands_under_the_wording_and_is_asked_about(app):
    editor = reworded(app)
    worked_out = "The app works out: Red is to roll. What is the chance that a capture is possible?"
    assert editor.step.card.ui.question.text() == worked_out
    editor.go_to(3)
    assert editor.keep() is None
    assert app.dialog.ui.text.text() == f"Your question: {COMMITTEES}\n\n{worked_out}"
    app.click_button(Button.Cancel)
    assert (editor.kept, editor.ui.steps.currentRow()) == ([], 2)


def test_a_question_that_is_no_longer_the_same_loses_the_old_answer(app):
    step = reworded(app).keep("&No, show no answer").steps[0]
    assert (step.question, step.setting.ask, step.mistake) == (COMMITTEES, None, "")


def test_a_new_wording_is_confirmed_before_it_is_shared_and_only_once(app, tmp_path):
    editor = reworded(app)
    app.click(editor.ui.share)
    app.answer("&Yes, the same")
    app.choose_file(tmp_path / "a")
    assert editor.keep().steps[0].question == COMMITTEES


def test_the_apps_words_follow_the_ask_and_a_teachers_stay(app):
    editor = Editor(app, row=0)
    editor.write(editor.step.note, "Mine")
    app.pick(editor.step.ask, "Range")
    assert editor.step.question.toPlainText().startswith("What is the range")
    assert editor.step.mistake.toPlainText() == ""
    app.pick(editor.step.ask, "Mean")
    assert editor.keep().steps[0] == replace(AVERAGES.steps[0], note="Mine")


def test_a_step_is_set_to_an_offer_a_position_and_a_trial(app):
    editor = Editor(app, row=3)
    editor.choose(editor.step.which, "Offer 5")
    editor.go_to(0)
    app.pick(editor.step.kind, "A Ludo position")
    editor.choose(editor.step.which, "Getting home")
    assert editor.card[0] == "Answer: 3/6 = 1/2 = 0.5 = 50%"
    editor.go_to(1)
    app.pick(editor.step.kind, "A trial of the lab")
    editor.choose(editor.step.which, "An uneven spinner")
    app.pick(editor.step.ask, "Expected number of times")
    assert editor.card[0] == "Answer: 20"
    app.pick(editor.step.kind, "Briefcases, at the end")
    app.pick(editor.step.kind, "A trial of the lab")
    steps = editor.keep("&Yes, the same").steps
    spinner = editing.ready_trials()["spinner"]
    assert steps[1].setting == LabTrial(spinner, "expected-count", 60)
    assert steps[3] == replace(AVERAGES.steps[3], setting=BriefcaseRound("range", -1))


def test_a_trial_is_built_for_a_step_and_an_ask_that_it_lacks_gives_way(app):
    editor = Editor(app, built_in()["fair-games"], row=4)
    editor.choose(editor.step.which, "Build a new one")
    app.tap(app.dialog.tiles[DEVICES_KIND])
    app.click_button(Button.Ok)
    assert editor.step.ask.currentText() == "Chance of the event"
    assert editor.card[0].startswith("Answer: 1/6")
    editor.choose(editor.step.which, "Build a new one")
    app.tap(app.dialog.tiles["two-groups"])
    app.click_button(Button.Ok)
    assert editor.card[0].startswith("Answer: 26/30")


def test_a_position_without_an_answer_says_why(app):
    board = deal.Board("own", deal.BOARDS["denar"].amounts, (2, 2, 20))
    step = Step(BriefcaseRound("bold-advice", 1), "Deal?")
    assert Editor(app, replace(OWN, board=board, steps=(step,))).card == [
        "No answer here",
        "",
        "Advice needs at most 20 closed briefcases: choose offer 3 or later.",
    ]


def test_the_dialog_works_on_while_an_answer_takes_long(app, monkeypatch):
    release, preview = threading.Event(), solving.preview
    monkeypatch.setattr(solving, "preview", lambda *both: release.wait(20) and preview(*both))
    editor = Editor(app, row=1)
    editor.write(editor.step.question, "Meanwhile")
    assert editor.step.card.ui.remark.text() == "Working it out…"
    release.set()
    assert editor.card[0] == "Answer: 700"


@pytest.mark.parametrize(
    ("field", "text", "problem"),
    [
        ("question", "", "This step needs a question."),
        ("question", "ш" * 201, "Shorten this text from 201 to 200 characters."),
        ("mistake", "ш" * 1001, "Shorten this text from 1001 to 1000 characters."),
    ],
    ids=["blank", "question", "mistake"],
)
def test_a_text_past_its_limit_is_shown_whole_and_not_kept(app, field, text, problem):
    editor = Editor(app, row=2)
    box = getattr(editor.step, field)
    editor.write(box, text)
    editor.go_to(0)
    assert (editor.keep(), own_lessons(app), editor.problem) == (None, [], problem)
    assert (editor.ui.steps.currentRow(), box.toPlainText()) == (3, text)


def test_the_number_of_steps_has_stated_limits(app):
    editor = Editor(app, replace(OWN, steps=OWN.steps[:1]), row=0)
    app.click(editor.ui.remove)
    assert editor.problem == "A lesson needs at least one step."
    app.press("Esc")
    editor = Editor(app, replace(OWN, steps=OWN.steps[:1] * MOST_WORKED_STEPS), row=0)
    editor.choose(editor.ui.add, "Median")
    assert editor.problem == "A lesson has at most 30 steps besides your own questions."
    editor.choose(editor.ui.add, "Your own question")
    editor.write(editor.step.own.ui.question, "Why?")
    app.pick(editor.step.kind, "A trial of the lab")
    assert (editor.keep(), editor.problem[:30]) == (None, "A lesson has at most 30 steps ")
    editor.dialog.discard()
    editor = Editor(app, replace(OWN, steps=(Step(OwnQuestion(), "Why?"),) * MOST_STEPS), row=0)
    app.click(editor.ui.add)
    assert editor.problem == "A lesson has at most 200 steps."


def test_nothing_typed_is_lost_without_a_question(app):
    editor = Editor(app, row=0)
    editor.write(editor.step.note, "Mine")
    app.click(editor.ui.remove)
    app.click_button(Button.Cancel)
    app.press("Esc")
    app.answer("&Keep")
    assert [lesson.steps[0].note for lesson in own_lessons(app)] == ["Mine"]


def test_looking_at_every_step_changes_nothing(app):
    for lesson in map(built_in().get, ("suspect-die", "not-put-back")):
        editor = Editor(app, lesson, row=0)
        app.press(*["Down"] * len(lesson.steps), "Esc")
        assert (app.dialog, editor.kept) == (None, [])


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_ask_of_every_setting_has_a_name_a_question_and_a_preview(english, code):
    language.switch(code)
    settings = list(editing.templates())
    settings += map(LabTrial, editing.ready_trials().values())
    settings += [step.setting for step in built_in()["not-put-back"].steps[-2:]]
    for setting in settings:
        asked = [editing.asking(setting, kind) for kind in editing.offered_kinds(setting)]
        assert len({view_of(each).name() for each in asked}) == len(asked)
        for each in asked:
            lesson = replace(OWN, steps=(Step(each, view_of(each).question()),), activities=None)
            assert lesson_file.decode(lesson_file.encode(lesson)) == lesson
            assert preview_wording.preview(solving.preview(lesson, lesson.steps[0])).answer


def test_a_shared_file_holds_the_lesson_as_edited_and_no_class(app, tmp_path):
    app.services.library.classes.keep(class_of("7b-id", "VII-б", ("Ана",)))
    editor = Editor(app, OWN)
    app.pick(editor.ui.school_class, "VII-б")
    editor.write(editor.ui.title, "Mine")
    app.click(editor.ui.share)
    app.choose_file(tmp_path / "Час 26.12")
    data = (tmp_path / "Час 26.12.igrolesson").read_bytes()
    assert lesson_file.decode(data) == replace(OWN, title="Mine")
    assert not any(word in data.decode() for word in ("7b-id", "VII-б", "Ана"))


def test_the_name_that_is_proposed_suits_any_disk(app):
    share(app.services, replace(OWN, title="1/2 or 1/3: which?"), app.window)
    assert app.dialog.findChild(QLineEdit, "fileNameEdit").text() == "1 2 or 1 3 which.igrolesson"


def test_a_colleagues_lesson_neither_replaces_another_nor_comes_twice(app, tmp_path):
    taken, path = [], tmp_path / "a.igrolesson"
    other = replace(OWN, title="Other")
    for lesson in (OWN, OWN, other, other, replace(AVERAGES, title="Third")):
        path.write_bytes(lesson_file.encode(lesson))
        import_file(app.services, path, app.window, taken.append)
    keys = [each.lesson.key for each in taken]
    assert keys == ["own", "own", keys[2], keys[2], keys[4]]
    assert keys[4] not in built_in()
    assert [each.title for each in own_lessons(app)] == ["Third", "Other", OWN.title]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lesson_file.encode(OWN)[:-40], "The file is cut off: its end is missing."),
        ((SAMPLES / "ludo-1.igroteka").read_bytes(), "It is not an Igroteka lesson."),
        (
            lesson_file.encode(replace(OWN, steps=OWN.steps[:1] * 1000)),
            "The lesson has too many steps about the games and the lab. The limit is 30.",
        ),
    ],
    ids=["cut-off", "a-game", "1000-steps"],
)
def test_a_damaged_lesson_is_refused_with_its_cause(app, tmp_path, data, cause):
    taken, path = [], tmp_path / "a.igrolesson"
    path.write_bytes(data)
    ask_to_import(app.services, app.window, taken.append)
    app.choose_file(path)
    assert (app.dialog.ui.text.text(), taken, own_lessons(app)) == (cause, [], [])


def test_a_typed_number_is_taken_before_its_box_is_left_or_else_refused(app):
    editor = Editor(app, built_in()["suspect-die"], row=1)
    editor.step.minutes.setFocus()
    app.press("Ctrl+A", "0", "Ctrl+Return")
    assert editor.problem == "Choose a whole number from 1 to 90."
    app.press("Ctrl+A", "7")
    editor.step.trials.setFocus()
    app.press("Ctrl+A", "9", "0")
    # As its shortcut does, this leaves the focus in the box.
    editor.ui.later.click()
    step = editor.dialog.prepared.lesson.steps[2]
    assert (step.setting.ask, step.setting.trials, step.minutes) == ("expected-count", 90, 7)


def test_a_step_keeps_its_variants_until_its_question_is_changed(app):
    editor = Editor(app, built_in()["fair-games"], row=4)
    step, edits = editor.ui.step, []
    step.edited.connect(edits.append)
    step.ui.model_answer.setPlainText("Compare the products.")
    assert edits[-1].variety and edits[-1].model_answer == "Compare the products."
    step.ui.question.setPlainText("Is 15 against 10 fair?")
    assert edits[-1].variety is None
