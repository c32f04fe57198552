"""A lesson's cover lets the teacher choose a class, or print or edit the lesson first."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from igroteka.controllers.classroom import editor, menus, printing
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.classes.class_dialog import ClassDialog
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common.dialogs import QuestionDialog
from igroteka.controllers.common.page import Viewers
from igroteka.desktop import calendar
from igroteka.models.lessons import understanding
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.school_class import MOST_PUPILS, SchoolClass
from igroteka.views.classroom.lab.cards import MenuCard, Pictogram
from igroteka.views.classroom.lessons import notes, wording
from igroteka.views.scene.prompt import Option, Typing
from igroteka.views.wording.text import one_line, tr

_MOST_RESUMED = 2
_CARDS_TO_A_PAGE = 12


class Cover(QObject):
    """A cover offers ways to begin, and to continue, print, edit or delete what it covers."""

    sitting_chosen = Signal(object)
    left = Signal()
    replaced = Signal(object)
    """It carries the `Prepared` lesson that an editor has kept."""

    def __init__(self, page: BlackboardPage, prepared: Prepared) -> None:
        super().__init__(page)
        self._page, self._services, self.prepared = page, page.services, prepared
        self._unfinished = page.services.library.sittings.unfinished(
            prepared.lesson.key, _MOST_RESUMED
        )
        self._taught = understanding.classes_taught(
            prepared.lesson.key, page.services.library.sittings.summaries.all().values()
        )
        self._opened: Callable[[], Slide] | None = None
        self._turned = 0

    def slide(self) -> Slide:
        lesson = self.prepared.lesson
        # A family that plays a quiz on this screen must not read its questions beforehand.
        is_secret = lesson.is_quiz and self._page.viewers is not Viewers.CLASS_ON_OWN_SCREEN
        outline = [] if is_secret else notes.outline(lesson)
        if self._opened:
            return self._opened()._replace(notes=outline)
        back = menus.button(tr("Back"), self.left.emit)
        buttons = [back, *self._own_buttons(), menus.button(tr("Print"), self._print)]
        if self._is_own:
            buttons.append(menus.button(tr("Edit"), self._edit))
            buttons.append(menus.button(tr("Delete"), self._ask_to_delete))
        else:
            buttons.append(menus.button(tr("Copy and edit"), self._edit))
        cards = self._paged({**self._to_continue(), **self._cards()})
        prompt = menus.menu(lesson.title, cards, buttons, self._detail(), back)
        usual = next((card for card in cards if card.is_current), None)
        if usual and not self._unfinished:
            prompt = replace(prompt, default=prompt.option_for(usual))
        return Slide(prompt, notes=outline)

    @property
    def _is_own(self) -> bool:
        return self._services.library.lessons.find(self.prepared.lesson.key) is not None

    def _to_continue(self) -> Cards:
        cards: dict[MenuCard, Act] = {}
        for each in self._unfinished:
            title = tr("Continue: {who}") if each.class_name else tr("Continue")
            title = title.format(who=wording.class_name(each))
            progress = wording.progress(each)
            card = MenuCard(each.id, title, Pictogram("next"), progress)
            cards[card] = partial(self.sitting_chosen.emit, each)
        return cards

    def _cards(self) -> Cards:
        raise NotImplementedError

    def _class_card(self, known: SchoolClass, caption: str, *, is_set: bool) -> MenuCard:
        if known.id in self._taught:
            caption = tr("Done already", "a class has had this lesson")
        return MenuCard(known.id, one_line(known.name), Pictogram("people"), caption, is_set)

    def _own_buttons(self) -> list[Option]:
        return []

    def _detail(self) -> str:
        return self.prepared.lesson.aim

    def _paged(self, cards: Cards) -> Cards:
        return menus.paged(cards, self._turned, self._turn_to, _CARDS_TO_A_PAGE)

    def _close(self) -> None:
        self._open(None)

    def _open(self, slide: Callable[[], Slide] | None) -> None:
        self._opened, self._turned = slide, 0
        self._page.refresh()

    def _turn_to(self, page: int) -> None:
        self._turned = page
        self._page.refresh()

    def _add_a_class(self) -> None:
        dialog = ClassDialog(self._services, None, self._page.window())
        dialog.accepted.connect(lambda: self._class_added(dialog.owner))
        dialog.open()

    def _class_added(self, class_id: str) -> None:
        self._page.refresh()

    def _print(self) -> None:
        printing.print_lesson(self._services, self.prepared.lesson, self._page.window())

    def _edit(self) -> None:
        dialog = _editor_of(self.prepared)(self._services, self.prepared, self._page.window())
        dialog.kept.connect(self.replaced)
        dialog.open()

    def _ask_to_delete(self) -> None:
        headline = tr("Delete “{name}”?").format(name=one_line(self.prepared.lesson.title))
        text = tr("Your classes’ results will stay.")
        QuestionDialog(self._page.window(), headline, text, {tr("Delete"): self._delete}).open()

    def _delete(self) -> None:
        library, lesson = self._services.library, self.prepared.lesson
        library.drafts.drop(_editor_of(self.prepared).draft_key(lesson))
        library.lessons.remove(lesson.key)
        self.left.emit()


class LessonCover(Cover):
    def _cards(self) -> Cards:
        cards: dict[MenuCard, Act] = {}
        for known in self._services.library.classes.all():
            caption = wording.pupils(len(known.present(calendar.today())))
            card = self._class_card(known, caption, is_set=known.id == self.prepared.class_id)
            cards[card] = partial(self._start, known)
        title = tr("Start without names") if cards or self._unfinished else tr("Start", "a lesson")
        start = MenuCard("start", title, Pictogram("next"), tr("All decide together"), not cards)
        count = MenuCard(
            "count", tr("Number of pupils"), Pictogram("trials"), tr("Each decides alone")
        )
        new = MenuCard("new", tr("New class"), Pictogram("plus"), tr("With their names"))
        return cards | {
            start: partial(self._start, None),
            count: partial(self._open, self._counts),
            new: self._add_a_class,
        }

    def _counts(self) -> Slide:
        cards = {
            MenuCard(count, str(count)): partial(self._start, None, count)
            for count in range(1, MOST_PUPILS + 1)
        }
        prompt = menus.submenu(
            tr("How many pupils are there?"), cards, self._close, self.prepared.lesson.title
        )
        numbered = (replace(each, number=int(each.label)) for each in prompt.options[:-1])
        return Slide(replace(prompt, options=(*numbered, *prompt.buttons), typing=Typing.NUMBER))

    def _start(self, school_class: SchoolClass | None, count: int = 1) -> None:
        self.sitting_chosen.emit(
            new_sitting(self._services, self.prepared.lesson, school_class, count)
        )


def _editor_of(prepared: Prepared) -> type[editor.QuizDialog | editor.LessonDialog]:
    return editor.QuizDialog if prepared.lesson.is_quiz else editor.LessonDialog
