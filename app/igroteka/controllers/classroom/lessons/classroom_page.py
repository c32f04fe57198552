"""The classroom's front page lists the lessons, and leads to the lab, classes and results."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.classes.classes_dialog import ClassesDialog
from igroteka.controllers.classroom.classes.results_dialog import ResultsDialog
from igroteka.controllers.classroom.lessons.progress import another_round
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common.private_dialog import require_privacy
from igroteka.controllers.common.services import Services
from igroteka.desktop import language
from igroteka.generated.classroom.ui_blackboard_page import Ui_BlackboardPage
from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lessons import catalogue, report, understanding
from igroteka.models.lessons.lesson import Lesson, Prepared
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.sitting import Sitting
from igroteka.views.classroom.lab.blackboard import BoardNote
from igroteka.views.classroom.lab.cards import CardPicture, DevicesPicture, MenuCard, Pictogram
from igroteka.views.classroom.lessons import quiz_wording
from igroteka.views.classroom.questions import view_of
from igroteka.views.classroom.questions.written import ChoicesPicture
from igroteka.views.wording.text import one_line, tr

_TILES_TO_A_PAGE, _CARDS_TO_A_PAGE = 15, 12


class ClassroomPage(BlackboardPage):
    lesson_chosen = Signal(object)
    """It carries the `Prepared` lesson whose cover is to be shown."""
    start_requested = Signal(object)
    """It carries a `Prepared` lesson that has a class, and so can start at once."""
    resume_requested = Signal(object)
    lab_requested = Signal()
    _record_left = Signal()
    """A class's page has closed to start a lesson."""

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(services, parent)
        self.ui = self.set_up(Ui_BlackboardPage())
        self._turned = 0
        self._opened: tuple[Callable[[], str], Callable[[], Cards]] | None = None
        """This is the headline and the cards of a menu that stands in place of the lessons."""

    @property
    def calm_title(self) -> str:
        return tr("Igroteka")

    def enter(self) -> None:
        self._turned, self._opened = 0, None
        super().enter()

    def slide(self) -> Slide:
        if self._opened:
            headline, inner = self._opened
            cards = self._paged(inner())
            return Slide(menus.submenu(headline(), cards, self._close, tr("Classroom")))
        buttons = [
            menus.button(tr("Lab", "a button in the classroom"), self.lab_requested.emit),
            menus.button(tr("Classes"), self._open_classes),
            menus.button(tr("Results"), self.open_results),
            menus.button(tr("More"), partial(self._open, lambda: tr("More"), self._more)),
        ]
        doors = self._doors()
        cards = {**doors, **self._paged(self._lessons(are_quizzes=False))}
        prompt = menus.menu(tr("Classroom"), cards, buttons, tr("Lessons in probability"))
        return Slide(prompt, board=BoardNote(doors=len(doors)))

    def open_results(self, sitting_id: str = "") -> None:
        """Open the list of results, or the result of the sitting with that id."""
        dialog = ResultsDialog(self.services, self.window())
        dialog.resume_requested.connect(self.resume_requested)
        dialog.round_requested.connect(self._play_the_missed)
        dialog.print_requested.connect(partial(self._print_result, dialog))
        dialog.finished.connect(self.refresh)
        dialog.open()
        if sitting_id and self.services.library.sittings.find(sitting_id):
            dialog.show_result(sitting_id)

    def _play_the_missed(self, sitting: Sitting) -> None:
        self.resume_requested.emit(another_round(self.services, sitting, report.missed(sitting)))

    def _print_result(self, parent: QWidget, sitting: Sitting) -> None:
        from igroteka.controllers.classroom import printing

        printing.print_results(self.services, sitting, parent)

    def _doors(self) -> Cards:
        """Return the large cards, which lead to the quizzes and to what was left unfinished."""
        quizzes = partial(self._lessons, are_quizzes=True)
        new = MenuCard("new", tr("New quiz"), Pictogram("plus"), tr("In any subject"))
        kept = MenuCard("quizzes", tr("Quizzes"), ChoicesPicture(), tr("Ready to play"))
        doors: dict[MenuCard, Act] = {
            new: self._write_a_quiz,
            kept: partial(self._open, lambda: tr("Quizzes"), quizzes),
        }
        if sitting := self.services.library.sittings.latest_unfinished():
            title = understanding.retitled(sitting, language.current()).lesson.title
            parts = one_line(sitting.class_name, 12), one_line(title, 24)
            caption = " · ".join(filter(None, parts))
            card = MenuCard("continue", tr("Continue"), caption=caption, is_current=True)
            doors[card] = partial(self.resume_requested.emit, sitting)
        return doors

    def _lessons(self, *, are_quizzes: bool) -> Cards:
        built_in = [Prepared(each) for each in catalogue.shipped(language.current()).values()]
        library, cards = self.services.library, dict[MenuCard, Act]()
        for prepared in (*library.lessons.all(), *built_in):
            if prepared.lesson.is_quiz != are_quizzes:
                continue
            lesson, known = prepared.lesson, library.classes.find(prepared.class_id)
            caption = tr("My lesson")
            if lesson.is_quiz:
                caption = quiz_wording.questions(len(lesson.steps))
            elif known:
                caption = tr("Mine, for {who}").format(who=one_line(known.name, 12))
            elif prepared in built_in:
                caption = lesson.topic
            card = MenuCard(lesson.key, lesson.title, _picture(lesson), caption)
            signal = self.start_requested if known else self.lesson_chosen
            cards[card] = partial(signal.emit, prepared)
        return cards

    def _write_a_quiz(self) -> None:
        from igroteka.controllers.classroom import editor

        dialog = editor.QuizDialog(self.services, None, self.window())
        dialog.kept.connect(self.lesson_chosen)
        dialog.open()

    def _more(self) -> Cards:
        # Only now, as loading them would make the classroom slow to open.
        from igroteka.controllers.classroom import editor, printing

        services, window = self.services, self.window()
        open_file = partial(editor.ask_to_import, services, window, self.lesson_chosen.emit)
        print_board = partial(printing.print_ludo_board, services, window)
        return {
            menus.card(tr("Open a lesson file"), "folder"): open_file,
            menus.card(tr("Print a test"), "printer"): partial(
                printing.print_test, services, window
            ),
            menus.card(tr("Print a Ludo board"), "printer"): print_board,
        }

    def _open_classes(self) -> None:
        dialog = ClassesDialog(self.services, self.window())
        dialog.record_requested.connect(self.open_record)
        self._record_left.connect(dialog.accept)
        dialog.finished.connect(self.refresh)
        dialog.open()

    def open_record(self, school_class: SchoolClass) -> None:
        """Open the class's page, unless the class could see it."""
        from igroteka.controllers.classroom.classes.record_dialog import RecordDialog

        if require_privacy(self):
            dialog = RecordDialog(self.services, school_class, self.window())
            dialog.accepted.connect(self._record_left)
            dialog.start_requested.connect(self.start_requested)
            dialog.resume_requested.connect(self.resume_requested)
            dialog.open()

    def _open(self, headline: Callable[[], str], cards: Callable[[], Cards]) -> None:
        self._turned, self._opened = 0, (headline, cards)
        self.refresh()

    def _close(self) -> None:
        self._turned, self._opened = 0, None
        self.refresh()

    def _paged(self, cards: Cards) -> Cards:
        most = _CARDS_TO_A_PAGE if self._opened else _TILES_TO_A_PAGE
        return menus.paged(cards, self._turned, self._turn_to, most)

    def _turn_to(self, page: int) -> None:
        self._turned = page
        self.refresh()


def _picture(lesson: Lesson) -> CardPicture:
    """Draw a trial if most steps are about trials, and otherwise what the first step asks."""
    settings = [step.setting for step in lesson.steps]
    trials = [each.trial for each in settings if each.trial]
    if 2 * len(trials) > len(settings):
        # A tile has no room for the sign that a secret device wears.
        is_secret = any(each.has_secret for each in trials)
        return Pictogram("question") if is_secret else DevicesPicture(trials[0].apparatus)
    return view_of(settings[0]).card_picture() or DevicesPicture((Briefcases(lesson.board),))
