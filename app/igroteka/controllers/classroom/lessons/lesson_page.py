"""A lesson is taught on this page."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom import menus, printing
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.classes.absent_dialog import RegisterDialog
from igroteka.controllers.classroom.classes.teams_dialog import TeamsDialog
from igroteka.controllers.classroom.lessons.cover import Cover, LessonCover
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.controllers.classroom.lessons.quiz_cover import QuizCover
from igroteka.controllers.classroom.lessons.quizzing import Quizzing
from igroteka.controllers.classroom.lessons.running import RunningSitting
from igroteka.controllers.classroom.lessons.teaching import Teaching
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common.page import Viewers
from igroteka.controllers.common.services import Services
from igroteka.desktop import language
from igroteka.generated.classroom.ui_blackboard_page import Ui_BlackboardPage
from igroteka.models.lessons import catalogue, variety
from igroteka.models.lessons.lesson import Lesson, Prepared
from igroteka.models.lessons.sitting import Sitting
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.classroom.lessons import wording
from igroteka.views.scene.prompt import Option, Prompt
from igroteka.views.wording.text import tr

_NAMES_IN_A_ROW = 6


class LessonPage(BlackboardPage):
    """This page shows a lesson's or a quiz's cover, and then its `Teaching` or `Quizzing`."""

    lesson_changed = Signal(object)
    """It carries the `RunningLesson` that the games are to follow, or None."""
    game_requested = Signal(object)
    """It carries the lesson's match."""
    quiz_game_requested = Signal(object)
    """It carries a quiz's `StageVisit`."""
    question_reached = Signal()
    attendance_changed = Signal()
    classroom_requested = Signal()
    results_requested = Signal(str)
    """It carries the id of the sitting that has ended."""

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(services, parent)
        self.ui = self.set_up(Ui_BlackboardPage())
        self.cover: Cover | None = None
        self.teaching: RunningSitting | None = None
        services.library.people.names_changed.connect(self._fetch_names)
        services.library.sitting_replaced.connect(self._drop_sitting)

    @property
    def is_working(self) -> bool:
        return self.teaching is not None and self.teaching.is_working

    @property
    def shows_notes(self) -> bool:
        """Return whether to show the notes: on a private screen, or while nothing is presented."""
        return self.viewers is not Viewers.CLASS_ON_THIS_SCREEN

    @property
    def is_teaching(self) -> bool:
        return self.teaching is not None

    @property
    def calm_title(self) -> str:
        return self.cover.prepared.lesson.title if self.cover else ""

    def slide(self) -> Slide:
        shown = self.cover or self.teaching
        return shown.slide() if shown else Slide(Prompt())

    def show_cover(self, prepared: Prepared) -> None:
        self._clear()
        self.cover = (QuizCover if prepared.lesson.is_quiz else LessonCover)(self, prepared)
        self.cover.replaced.connect(self.show_cover)
        self.cover.sitting_chosen.connect(self._teach_at_once)
        self.cover.left.connect(self.classroom_requested)
        self.refresh()

    def start(self, prepared: Prepared) -> None:
        """Start the lesson at its first step, with its class if it has one. A quiz asks how."""
        school_class = self.services.library.classes.find(prepared.class_id)
        if prepared.lesson.is_quiz:
            self.show_cover(prepared)
        else:
            self.teach(new_sitting(self.services, prepared.lesson, school_class))

    def teach(self, sitting: Sitting) -> None:
        self._clear()
        sitting = sitting.changed(lesson=_in_this_language(sitting.lesson))
        self.teaching = teaching = (Quizzing if sitting.play else Teaching)(
            self, sitting, self._more
        )
        if isinstance(teaching, Quizzing):
            teaching.quiz_game_requested.connect(self.quiz_game_requested)
            teaching.round_requested.connect(self._teach_at_once)
        else:
            teaching.play_requested.connect(self.game_requested)
        teaching.progress.question_reached.connect(self.question_reached)
        teaching.cover_requested.connect(self._back_to_the_cover)
        teaching.results_requested.connect(self.results_requested)
        teaching.ended.connect(self.classroom_requested)
        self.lesson_changed.emit(teaching.games if isinstance(teaching, Teaching) else None)
        teaching.resume()
        self.refresh()

    def begin(self) -> None:
        """Go on to the game's page if a quiz has just been started, or was left there."""
        if isinstance(self.teaching, Quizzing):
            self.teaching.begin()

    def celebrate(self) -> None:
        if isinstance(self.teaching, Quizzing):
            self.teaching.celebrate()

    def enter(self) -> None:
        if self.teaching:
            self.teaching.come_back()
        super().enter()

    def leave(self) -> None:
        super().leave()
        if self.teaching:
            self.teaching.leave()

    def retranslate(self) -> None:
        if self.cover:
            prepared = self.cover.prepared
            self.cover.prepared = Prepared(_in_this_language(prepared.lesson), prepared.class_id)
        if teaching := self.teaching:
            lesson = _in_this_language(teaching.sitting.lesson)
            teaching.progress.sitting = teaching.sitting.changed(lesson=lesson)
            teaching.retranslate()
        super().retranslate()

    def _teach_at_once(self, sitting: Sitting) -> None:
        self.teach(sitting)
        self.begin()

    def _clear(self) -> None:
        if self.teaching:
            self.teaching.stop()
        for old in filter(None, (self.cover, self.teaching)):
            old.deleteLater()
        self.cover = self.teaching = None
        self.lesson_changed.emit(None)

    def _back_to_the_cover(self) -> None:
        if self.teaching:
            lesson = self.teaching.sitting.lesson
            ready = catalogue.examples(language.current()).get(lesson.key)
            ready = ready or catalogue.translated(lesson, language.current())
            own = self.services.library.lessons.find(lesson.key)
            self.show_cover(own or Prepared(ready or lesson))

    def _more(self) -> Cards:
        assert self.teaching is not None
        sitting, cards = self.teaching.sitting, dict[MenuCard, Act]()
        if 0 < len(sitting.attendance.absent) <= _NAMES_IN_A_ROW:
            cards[menus.card(tr("A latecomer"), "people")] = self._ask_who_has_come
        if self.can_mark_absences:
            cards[menus.card(tr("Who is absent?"), "tally")] = self.ask_who_is_absent
        if sitting.class_name and not sitting.has_begun:
            cards[menus.card(tr("Change the teams"), "people")] = self._change_the_teams
        print_sheet = partial(printing.print_lesson, self.services, sitting.lesson, self.window())
        return cards | {
            menus.card(tr("Print the sheet"), "printer"): print_sheet,
            menus.card(tr("Change the lesson or the class"), "edit"): self._back_to_the_cover,
            menus.card(tr("Classroom"), "classroom"): self.classroom_requested.emit,
        }

    @property
    def can_mark_absences(self) -> bool:
        return self.teaching is not None and len(self.teaching.sitting.pupils) > 1

    def ask_who_is_absent(self) -> None:
        """Let the teacher mark latecomers and leavers, whatever the class is looking at."""
        if not self.teaching:
            return
        progress, sitting = self.teaching.progress, self.teaching.sitting
        names = [wording.pupil_name(sitting, at) for at in range(len(sitting.pupils))]
        absent = sitting.attendance.absent
        dialog = RegisterDialog(wording.class_name(sitting), names, absent, self.window())
        dialog.accepted.connect(lambda: progress.mark_absent(dialog.absent))
        dialog.accepted.connect(self.refresh)
        dialog.accepted.connect(self.attendance_changed)
        dialog.open()

    def _ask_who_has_come(self) -> None:
        """Offer the absent pupils in the row of buttons, so that an open question stays."""
        assert self.teaching is not None
        progress, tools = self.teaching.progress, self.teaching.tools

        def admit(pupil: int) -> None:
            progress.mark_absent({*progress.sitting.attendance.absent} - {pupil})
            tools.close()
            self.attendance_changed.emit()

        def names() -> list[Option]:
            return [
                replace(
                    menus.button(wording.pupil_name(progress.sitting, at), partial(admit, at)),
                    target=at,
                )
                for at in progress.sitting.attendance.absent
            ]

        tools.offer(names, tr("Who has arrived?"))

    def _change_the_teams(self) -> None:
        def seat_again() -> None:
            if known := self.services.library.classes.find(sitting.class_id):
                seated = sitting.of_class(known)
                self.teach(seated.in_at_most(sitting.play.teams[-1]) if sitting.play else seated)

        assert self.teaching is not None
        sitting = self.teaching.sitting
        dialog = TeamsDialog(self.services, sitting.class_id, self.window())
        dialog.accepted.connect(seat_again)
        dialog.open()

    def _fetch_names(self) -> None:
        if self.teaching:
            self.teaching.progress.fetch_names()
            if isinstance(self.teaching, Quizzing):
                self.teaching.retranslate()
            self.refresh()
        elif self.cover:
            self.show_cover(self.cover.prepared)

    def _drop_sitting(self, sitting_id: str) -> None:
        """Stop teaching a sitting that was deleted or restored, as a step would undo that."""
        if self.teaching and self.teaching.sitting.id == sitting_id:
            self._back_to_the_cover()


def _in_this_language(lesson: Lesson) -> Lesson:
    """Translate a built-in lesson or example. A changed one with the same key stays as it is."""
    shipped = catalogue.translated(lesson, language.current())
    return variety.drawn_like(shipped, lesson) if shipped else lesson
