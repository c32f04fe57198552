"""The person at the app that `kill_test.py` kills. It reports each position and step it sees."""

import hashlib
import random
import uuid
from typing import Any, NamedTuple

import msgspec
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialogButtonBox

from igroteka.controllers.classroom.classes.classes_dialog import ClassesDialog
from igroteka.controllers.classroom.classes.results_dialog import ResultsDialog
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.controllers.classroom.quiz_game.page import QuizGamePage
from igroteka.controllers.common.dialogs import QuestionDialog
from igroteka.controllers.window.main_window import MainWindow
from igroteka.models import documents
from igroteka.models.lessons.catalogue import built_in, examples
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.match import Lineup, Match, Seat
from igroteka.models.quiz.plays import Plainly, WithBriefcases, WithLudo
from igroteka.views.scene.prompt import Option
from monkey_trips import has_a_game, new_rules
from sample_people import class_of
from tour import FULL_CLASS

NEW_RULES, LESSON, LESSONS_GAME, DELETION = "new-rules", "lesson", "lessons-game", "deletion"
QUIZ = "quiz"
KEPT, DELETING, DELETED = "kept", "deleting", "deleted"
SCENARIOS = {
    "deal": "deal",
    "ludo": "ludo",
    NEW_RULES: "ludo",
    LESSON: "deal",
    LESSONS_GAME: "deal",
    QUIZ: "deal",
    DELETION: "deal",
}
"""With the game that each plays."""
_RESULTS_OPENED = 5
"""The latest, which a kill can have touched."""


class Sighting(NamedTuple):
    game: str
    position: int
    digest: str

    @classmethod
    def of(cls, match: Match[Any], position: int) -> "Sighting":
        played = documents.encode((match.setup, match.history.done[:position]))
        return cls(match.id, position, hashlib.sha256(played).hexdigest())


class Step(NamedTuple):
    sitting: str
    number: int


class Fate(NamedTuple):
    class_id: str
    stage: str


def doomed_class(class_id: str) -> SchoolClass:
    """Return a class whose names no other has, so that any byte of them can be traced."""
    return class_of(class_id, f"VII {class_id}", (f"Ана {class_id} {at}" for at in range(28)))


class Robot:
    def __init__(self, window: MainWindow, scenario: str) -> None:
        self._window, self._scenario, self._kind = window, scenario, SCENARIOS[scenario]
        self._navigator, self._services = window.navigator, window.services
        self._page = page = window.navigator.game(self._kind)
        self._services.preferences.set(muted=True)
        page.session.pacer.time_scale = 0
        page.session.beat_started.connect(self._report_position)
        page.session.settled.connect(self._report_position)
        timer = QTimer(window)
        if scenario in (LESSON, LESSONS_GAME, QUIZ):
            self._enter_the_classroom()
            timer.timeout.connect(lambda: self._teach())
        elif scenario == DELETION:
            timer.timeout.connect(lambda: self._delete_a_class())
        else:
            if page.loader.current_game.unfinished():
                self._navigator.resume(self._kind)
            else:
                self._start_a_game()
            timer.timeout.connect(lambda: self._play())
        timer.start()

    def _report_position(self) -> None:
        match = self._page.session.match
        print(*Sighting.of(match, match.history.position), flush=True)

    def _report_step(self) -> None:
        if teaching := self._navigator.lesson.teaching:
            print(*Step(teaching.sitting.id, teaching.sitting.step), flush=True)

    def _start_a_game(self) -> None:
        lineup = self._services.preferences.lineup(self._kind)
        if self._scenario == NEW_RULES:
            setup = msgspec.structs.replace(lineup.setup, rules=new_rules(random.Random()))
            lineup = Lineup(setup, lineup.seats)
        # A new member of the family, so that the library and the autosave have to agree.
        first = Seat(f"Ана {random.randrange(1000)}")
        self._page.loader.start(Lineup(lineup.setup, (first, *lineup.seats[1:])))

    def _play(self) -> None:
        session, player_input = self._page.session, self._page.player_input
        if session.is_ready and session.game.is_over:
            self._start_a_game()
        elif session.is_ready and player_input.prompt.options:
            player_input.choose(random.choice(player_input.prompt.options))
            # So that some kills fall on the writing of the settings.
            self._services.preferences.set(volume=random.randrange(101))

    def _enter_the_classroom(self) -> None:
        """Open the classes and each result, and press Continue if it is there."""
        services, navigator = self._services, self._navigator
        if not services.library.classes.all():
            services.library.classes.keep(FULL_CLASS)
            services.writer.wait()
        navigator.go_to_classroom()
        classes, results = (
            ClassesDialog(services, self._window),
            ResultsDialog(services, self._window),
        )
        classes.open()
        classes.close()
        results.open()
        for summary in services.library.sittings.all()[:_RESULTS_OPENED]:
            results.show_result(summary.id)
        results.close()
        navigator.lesson.updated.connect(self._report_step)
        if services.library.sittings.latest_unfinished():
            player_input = navigator.classroom.player_input
            (card,) = (each for each in player_input.prompt.options if each.label == "Continue")
            player_input.choose(card)
        else:
            self._start_a_lesson()

    def _start_a_lesson(self) -> None:
        (school_class,) = self._services.library.classes.all()
        if self._scenario == QUIZ:
            quiz = random.choice(list(examples("en").values()))
            play = random.choice([Plainly(), WithBriefcases(), WithLudo()])
            sitting = new_sitting(self._services, quiz, school_class)
            self._navigator.resume_lesson(sitting.changed(play=play))
            return
        wanted = self._scenario == LESSONS_GAME
        lesson = random.choice([each for each in built_in().values() if has_a_game(each) == wanted])
        lesson = lesson if wanted else lesson.changed(activities=())
        self._navigator.resume_lesson(new_sitting(self._services, lesson, school_class))

    def _teach(self) -> None:
        page = self._navigator.lesson
        assert page.teaching is not None
        if self._navigator.game_page:
            self._play_with_the_class()
        elif isinstance(stage := self._navigator.page, QuizGamePage):
            stage.session.pacer.time_scale = 0
            options = [each for each in stage.player_input.prompt.options if each.label != "Undo"]
            if stage.session.is_ready and options:
                stage.player_input.choose(random.choice(options))
        elif page.teaching.sitting.is_finished:
            self._start_a_lesson()
        elif page.is_working:
            return
        elif self._scenario == QUIZ:
            teams = [each for each in page.player_input.prompt.options if each.marked is not None]
            if teams and random.random() < 0.7:
                page.player_input.choose(random.choice(teams))
            else:
                page.confirm()
        elif random.random() < 0.3:
            # So that some kills fall on other writes than a step's.
            page.teaching.progress.keep(page.teaching.sitting.marked([random.randrange(4)]))
        else:
            page.confirm()

    def _delete_a_class(self) -> None:
        """Add a class with a result, have it backed up, and delete the oldest of three."""
        services, library = self._services, self._services.library
        new = doomed_class(uuid.uuid4().hex)
        library.classes.keep(new)
        sitting = new_sitting(services, built_in()["next-roll"], new)
        library.sittings.save(sitting.changed(id=new.id, step=len(sitting.lesson.steps)))
        # It backs the library up, as quitting does.
        library.close()
        services.writer.wait()
        print(*Fate(new.id, KEPT), flush=True)
        oldest, *others = library.classes.all()
        if len(others) < 2:
            return
        dialog = ClassesDialog(services, self._window)
        dialog.open()
        dialog.ui.table.selectRow(0)
        dialog.ui.remove.click()
        (question,) = dialog.findChildren(QuestionDialog)
        (box,) = question.findChildren(QDialogButtonBox)
        (delete,) = (each for each in box.buttons() if each.text() == "Delete the class")
        print(*Fate(oldest.id, DELETING), flush=True)
        delete.click()
        print(*Fate(oldest.id, DELETED), flush=True)
        dialog.close()

    def _play_with_the_class(self) -> None:
        player_input = self._page.player_input
        prompt = player_input.prompt
        options: list[Option] = [each for each in prompt.options if not each.tone]
        if self._page.session.is_ready and prompt.options:
            goes_on = prompt.default and (not options or random.random() < 0.3)
            chosen = prompt.default if goes_on else None
            player_input.choose(chosen or random.choice([*options, *prompt.buttons[:1]]))
