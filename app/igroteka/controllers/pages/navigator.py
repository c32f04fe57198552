"""Makes the pages when they are first needed, and brings one to the front."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from igroteka.controllers.common.page import Page
from igroteka.controllers.common.services import Services
from igroteka.controllers.games import GAMES
from igroteka.controllers.pages.home_page import HomePage
from igroteka.views.theme import Theme

if TYPE_CHECKING:
    from igroteka.controllers.challenges.ladder_page import LadderPage
    from igroteka.controllers.challenges.person_page import PersonPage
    from igroteka.controllers.challenges.puzzle_page import PuzzlePage
    from igroteka.controllers.classroom.lab.lab_page import LabPage
    from igroteka.controllers.classroom.lessons.classroom_page import ClassroomPage
    from igroteka.controllers.classroom.lessons.lesson_page import LessonPage
    from igroteka.controllers.classroom.lessons.running import RunningSitting
    from igroteka.controllers.classroom.quiz_game.page import QuizGamePage, QuizGameVisit
    from igroteka.controllers.pages.game_page import GamePage
    from igroteka.controllers.play.match_loader import RunningLesson
    from igroteka.models.challenges.puzzles import Puzzle
    from igroteka.models.lessons.lesson import Prepared
    from igroteka.models.lessons.sitting import Sitting
    from igroteka.views.scene.corner import CornerNote


class Navigator(QObject):
    """Owns the pages. All but the home page are imported late, to keep the start short."""

    page_switched = Signal()
    page_updated = Signal()
    """Another page is in front, or that page has changed."""
    seat_clicked = Signal(int)
    settings_requested = Signal()

    def __init__(self, stack: QStackedWidget, services: Services) -> None:
        super().__init__(stack)
        self._stack, self._services = stack, services
        self._games: dict[str, GamePage] = {}
        self._quiz_games: dict[type, QuizGamePage] = {}
        self._puzzle_pages: dict[type, PuzzlePage[Any, Any]] = {}
        self._lab: LabPage | None = None
        self._running_lesson: RunningLesson | None = None
        self.teaching: RunningSitting | None = None
        """This is the lesson or quiz that is under way, whichever page is in front."""
        self._back_from_the_lab: Callable[[], object] = self.go_home
        self.last_kind = next(iter(GAMES))
        self.home = self.new_home_page(stack)
        self.page: Page = self.home
        self._add(self.home)
        self.home.setFocus()
        self.page_updated.connect(self._run_the_clock)

    @property
    def game_page(self) -> "GamePage | None":
        """Return the page in front if it is a game, or else None."""
        return next((page for page in self._games.values() if page is self.page), None)

    @property
    def is_in_the_lab(self) -> bool:
        return self.page is self._lab

    @property
    def corner(self) -> "CornerNote | None":
        """Return the lesson's timer and the name picked, unless its blackboard shows them."""
        if self.teaching is None or self.page is self.lesson:
            return None
        corner = self.teaching.tools.corner
        return corner if self.page.is_teaching else corner._replace(name="")

    def new_home_page(self, parent: QWidget) -> HomePage:
        """Make a home page whose buttons lead to the games. The class's view has its own."""
        home = HomePage(self._services, parent)
        for kind, card in home.cards.items():
            card.ui.play.clicked.connect(partial(self.ask_for_setup, kind))
            card.ui.resume.clicked.connect(partial(self.resume, kind))
        home.ui.classroom.clicked.connect(self.go_to_classroom)
        home.ui.trophies.clicked.connect(lambda: self.go_to_person())
        home.ui.settings.clicked.connect(self.settings_requested)
        return home

    def game(self, kind: str) -> "GamePage":
        if kind not in self._games:
            from igroteka.controllers.pages.game_page import GamePage

            page = GamePage(GAMES[kind], self._services, self._stack)
            page.loader.loaded.connect(lambda: self._show_game(kind))
            page.home_requested.connect(self.go_home)
            page.ladder_requested.connect(self.go_to_ladder)
            page.seat_clicked.connect(self.seat_clicked)
            page.loader.lesson = self._running_lesson
            self._games[kind] = page
            self._add(page)
        return self._games[kind]

    @cached_property
    def person_page(self) -> "PersonPage":
        from igroteka.controllers.challenges.person_page import PersonPage

        page = PersonPage(self._services, self._stack)
        page.daily_puzzle_requested.connect(lambda person: self.go_to_puzzles(person, daily=True))
        page.puzzles_requested.connect(self.go_to_puzzles)
        page.ladder_requested.connect(self.go_to_ladder)
        page.home_requested.connect(self.go_home)
        page.setup_requested.connect(self.ask_for_setup)
        self._add(page)
        return page

    @cached_property
    def ladder(self) -> "LadderPage":
        from igroteka.controllers.challenges.ladder_page import LadderPage

        page = LadderPage(self._services, self._stack)
        page.game_requested.connect(lambda match, path: self.game("ludo").loader.open(match, path))
        page.back_requested.connect(self.go_to_person)
        self._add(page)
        return page

    @cached_property
    def classroom(self) -> "ClassroomPage":
        from igroteka.controllers.classroom.lessons.classroom_page import ClassroomPage

        page = ClassroomPage(self._services, self._stack)
        page.lesson_chosen.connect(self.show_cover)
        page.start_requested.connect(self.open_lesson)
        page.resume_requested.connect(self.resume_lesson)
        page.lab_requested.connect(self.go_to_lab)
        self._add(page)
        return page

    @cached_property
    def lesson(self) -> "LessonPage":
        from igroteka.controllers.classroom.lessons.lesson_page import LessonPage

        page = LessonPage(self._services, self._stack)
        page.lesson_changed.connect(self._set_lesson)
        page.game_requested.connect(lambda match: self.game(match.setup.kind).loader.load(match))
        page.quiz_game_requested.connect(self._visit_quiz_game)
        page.question_reached.connect(lambda: self._show(page))
        page.attendance_changed.connect(self._show_attendance)
        page.classroom_requested.connect(self.go_to_classroom)
        page.results_requested.connect(lambda sitting_id: self.classroom.open_results(sitting_id))
        self._add(page)
        return page

    @property
    def can_mark_absences(self) -> bool:
        return self._running_lesson is not None and self.lesson.can_mark_absences

    def _show_attendance(self) -> None:
        if game := self.game_page:
            game.session.settle_again()

    def _visit_quiz_game(self, visit: "QuizGameVisit") -> None:
        if visit.play not in self._quiz_games:
            from igroteka.controllers.classroom.quiz_game.page import QuizGamePage

            page = self._quiz_games[visit.play] = QuizGamePage(
                visit.play, self._services, self._stack
            )
            page.blackboard_requested.connect(self._leave_quiz_game)
            self._add(page)
        self._quiz_games[visit.play].receive(visit)
        self._show(self._quiz_games[visit.play])

    def _leave_quiz_game(self) -> None:
        self._show(self.lesson)
        self.lesson.celebrate()

    def import_lesson(self, path: Path) -> None:
        """Add a lesson's file to the library, and show its cover."""
        from igroteka.controllers.classroom import editor

        editor.import_file(self._services, path, self._stack.window(), self.show_cover)

    def setup_in_force(self, kind: str) -> Any:
        page = self._games.get(kind)
        if page and page.session.has_match:
            return page.session.match.setup
        return self._services.preferences.lineup(kind).setup

    def go_home(self) -> None:
        self._show(self.home)

    def go_to_person(self, person_id: str = "") -> None:
        """Show that member's page, or without an id the family's faces."""
        self.person_page.show_person(person_id)
        self._show(self.person_page)

    def go_to_ladder(self, person_id: str) -> None:
        self.ladder.show_person(person_id)
        self._show(self.ladder)

    def go_to_puzzles(self, person_id: str, *, daily: bool = False) -> None:
        """Pose the person's next puzzle, or else today's."""
        from igroteka.desktop import calendar
        from igroteka.models.challenges.puzzles import of_the_day

        choose = of_the_day if daily else self._services.library.puzzles.progress(person_id).next
        self.pose(person_id, choose(calendar.day_number()))

    def pose(self, person_id: str, puzzle: "Puzzle") -> None:
        from igroteka.models.challenges.puzzles import LudoPuzzle

        if (kind := type(puzzle)) not in self._puzzle_pages:
            page: PuzzlePage[Any, Any]
            if kind is LudoPuzzle:
                from igroteka.controllers.challenges.ludo_puzzle_page import LudoPuzzlePage

                page = LudoPuzzlePage(self._services, self._stack)
            else:
                from igroteka.controllers.challenges.offer_puzzle_page import OfferPuzzlePage

                page = OfferPuzzlePage(self._services, self._stack)
            page.next_requested.connect(self.go_to_puzzles)
            page.back_requested.connect(self.go_to_person)
            self._puzzle_pages[kind] = page
            self._add(page)
        self._puzzle_pages[kind].pose(person_id, puzzle)
        self._show(self._puzzle_pages[kind])

    def go_to_classroom(self) -> None:
        self._show(self.classroom)

    def show_cover(self, prepared: "Prepared") -> None:
        self.lesson.show_cover(prepared)
        self._show(self.lesson)

    def open_lesson(self, prepared: "Prepared") -> None:
        """Start the lesson at its first step."""
        self.lesson.start(prepared)
        self._show(self.lesson)

    def resume_lesson(self, sitting: "Sitting") -> None:
        self.lesson.teach(sitting)
        self._show(self.lesson)
        self.lesson.begin()

    def go_to_lab(self) -> None:
        if game := self.game_page:
            go_on = partial(game.loader.load, game.session.match)
            self._back_from_the_lab = self.go_home if game.session.is_demo else go_on
        elif not self.is_in_the_lab:
            self._back_from_the_lab = partial(self._show, self.page)
        if self._lab is None:
            from igroteka.controllers.classroom.lab.lab_page import LabPage

            self._lab = LabPage(self._services, self._stack)
            self._lab.left.connect(self.toggle_lab)
            self._add(self._lab)
        self._show(self._lab)

    def toggle_lab(self) -> None:
        """Go to the lab, or from there back to the page that was left for it."""
        if self.is_in_the_lab:
            self._back_from_the_lab()
        else:
            self.go_to_lab()

    def ask_for_setup(self, kind: str) -> None:
        self.game(kind).loader.ask_for_setup(with_a_clicker=self.page.viewers.include_a_class)

    def start(self, kind: str) -> None:
        """Start a game with the last set-up, without asking."""
        self.game(kind).loader.start(self._services.preferences.lineup(kind))

    def start_demo(self, kind: str) -> None:
        self.game(kind).loader.start_demo()

    def resume(self, kind: str) -> None:
        self.game(kind).loader.resume()

    def set_theme(self, theme: Theme) -> None:
        for page in self._stack.findChildren(Page):
            page.set_theme(theme)

    def _add(self, page: Page) -> None:
        self._stack.addWidget(page)
        page.set_theme(Theme.of(self._stack))
        page.updated.connect(self.page_updated)

    def _set_lesson(self, lesson: "RunningLesson | None") -> None:
        self._running_lesson, self.teaching = lesson, self.lesson.teaching
        if self.page in self._quiz_games.values():
            # Its sitting has been deleted or restored.
            self._show(self.lesson)
        for page in self._games.values():
            page.loader.lesson = lesson

    def _run_the_clock(self) -> None:
        """Count a lesson's time on its own pages, and in the lab if that was entered from them."""
        if self.teaching and not self.is_in_the_lab:
            self.teaching.clock.run(self.page.is_teaching)

    def _show_game(self, kind: str) -> None:
        self.last_kind = kind
        self._show(self._games[kind])

    def _show(self, page: Page) -> None:
        if page is not self.page:
            previous, self.page = self.page, page
            previous.leave()
            self._stack.setCurrentWidget(page)
            page.enter()
            self.page_switched.emit()
        self.page_updated.emit()
