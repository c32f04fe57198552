"""The runners of trials and of experiments share this base class."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common.dialogs import NumberPad
from igroteka.desktop.job import Job
from igroteka.desktop.storage.settings import Animation
from igroteka.models.lab.typed import Guess
from igroteka.models.lab.typed_chance import UnreadableChance
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.classroom.lab.chance_wording import unreadable_chance
from igroteka.views.scene.prompt import Option
from igroteka.views.wording.text import number, tr

T = TypeVar("T")
_SNAPSHOT_S = 0.035


class View(Enum):
    TASK = auto()
    TRIAL = auto()
    COUNTS = auto()
    FREQUENCY = auto()
    GRAPH = auto()
    # The explanations, which are hidden until they are chosen.
    SPACE = auto()
    TREE = auto()
    CHANCE = auto()
    TWO_WAY = auto()
    EXPECTED = auto()
    INTERVALS = auto()
    TABLE = auto()
    CONCLUSION = auto()

    @property
    def explains(self) -> bool:
        return self.value >= View.SPACE.value

    def card(self) -> MenuCard:
        title, icon = {
            View.TASK: (tr("The problem"), "note"),
            View.TRIAL: (tr("The trial"), "die"),
            View.COUNTS: (tr("Counts"), "histogram"),
            View.FREQUENCY: (tr("Relative frequency"), "table"),
            View.GRAPH: (tr("Running graph"), "chart"),
            View.SPACE: (tr("Sample space"), "grid"),
            View.TREE: (tr("Tree"), "tree"),
            View.CHANCE: (tr("Exact chance"), "scale"),
            View.TWO_WAY: (tr("Two events"), "overlap"),
            View.EXPECTED: (tr("Expected value"), "sum"),
            View.INTERVALS: (tr("Intervals"), "interval"),
            View.TABLE: (tr("Intervals as a table"), "table"),
            View.CONCLUSION: (tr("Conclusion"), "conclusion"),
        }[self]
        return menus.card(title, icon)


@dataclass(frozen=True)
class OwnView:
    """This is one of a word problem's own explanations, which come before the usual ones."""

    index: int
    explains = True

    @property
    def value(self) -> float:
        return View.SPACE.value - 1 / (self.index + 2)


AnyView = View | OwnView


class Runner(QObject):
    """A runner drives one trial or experiment on a `BlackboardPage`, with its views and menus.

    The page sets `then`, which follows the last view, and `more`, its own cards of that menu.
    """

    def __init__(self, page: BlackboardPage, view: View) -> None:
        super().__init__(page)
        self.page = page
        self.view: AnyView = view
        self.job = Job(self)
        self.then: Act = page.refresh
        self.more: Callable[[], Cards] = dict
        self.explains = True
        """A lesson turns this off, as its answer explains the trial. A button then calls `then`."""
        self._menu: tuple[Callable[[], str], Callable[[], Cards]] | None = None

    # What each runner provides.

    @property
    def views(self) -> Sequence[AnyView]:
        """Return the views on offer, in the order in which a class meets them."""
        raise NotImplementedError

    def own_slide(self) -> Slide:
        raise NotImplementedError

    def own_cards(self) -> Cards:
        """Return the cards that this runner adds to the menu under More."""
        raise NotImplementedError

    def card_of(self, view: AnyView) -> MenuCard:
        assert isinstance(view, View)
        return view.card()

    def note_guess(self, guess: Guess | None) -> None:
        """Keep the chance that the class has guessed, or with None forget it."""
        raise NotImplementedError

    def is_worth_a_stop(self, view: AnyView) -> bool:
        """Return whether Page Down stops at that view."""
        return True

    # What the page calls.

    def slide(self) -> Slide:
        slide = self.own_slide()
        if self._menu is None:
            return slide
        headline, cards = self._menu
        close = partial(self.show, self.view)
        prompt = menus.submenu(headline(), cards(), close, slide.prompt.headline)
        return Slide(replace(prompt, default=prompt.back), notes=slide.notes)

    def stop(self) -> None:
        self.job.cancel()

    def show(self, view: AnyView) -> None:
        self.view, self._menu = view, None
        self.page.refresh()

    @property
    def next_explanation(self) -> AnyView | None:
        return next((view for view in self._later_views() if view.explains), None)

    # Subclasses use these.

    def open_menu(self, headline: Callable[[], str], cards: Callable[[], Cards]) -> None:
        self._menu = headline, cards
        self.page.refresh()

    def menu_buttons(self) -> list[Option]:
        def button(name: Callable[[], str], cards: Callable[[], Cards]) -> Option:
            return menus.button(name(), partial(self.open_menu, name, cards))

        results = button(lambda: tr("Results"), partial(self._view_cards, explains=False))
        more = button(lambda: tr("More"), self._more_cards)
        if not self.explains:
            return [results, more, menus.button(tr("Question"), self.then)]
        explain = button(lambda: tr("Explain"), partial(self._view_cards, explains=True))
        return [results, explain, more]

    def ask_for_a_chance(self, question: str) -> None:
        NumberPad(question, self.take_guess, self.page.window(), chance=True).open()

    def take_guess(self, text: str) -> str:
        """Note the typed guess, or return why it is refused. An empty text takes the guess back."""
        try:
            self.note_guess(Guess.read(text) if text.strip() else None)
        except UnreadableChance as error:
            return unreadable_chance(error)
        self.show(self.view)
        return ""

    def next_view(self) -> Option:
        if view := next(iter(self._later_views()), None):
            return Option(self.card_of(view).title, partial(self.show, view))
        return Option(tr("Go on"), self.then)

    def stream(self, start: Callable[[], Iterable[T]], take: Callable[[T], None]) -> None:
        """Start the work on the job's thread, and space its snapshots out so that bars grow."""
        is_still = self.page.services.settings.animation is Animation.OFF
        seconds = 0 if is_still else _SNAPSHOT_S * self.page.pacer.time_scale
        self.job.stream(lambda: _spaced(start(), seconds), take)

    def _later_views(self) -> list[AnyView]:
        later = (view for view in self.views if view.value > self.view.value)
        later = (view for view in later if self.explains or not view.explains)
        return list(filter(self.is_worth_a_stop, later))

    def _more_cards(self) -> Cards:
        def close_and(act: Act) -> None:
            self.show(self.view)
            act()

        cards = {**self.own_cards(), **self.more()}
        return {card: partial(close_and, act) for card, act in cards.items()}

    def _view_cards(self, *, explains: bool) -> Cards:
        views = (view for view in self.views if view.explains == explains)
        return {
            self.card_of(view)._replace(is_current=view is self.view): partial(self.show, view)
            for view in views
        }


def refused_count(most: int) -> str:
    return tr("The trials must be a whole number from 1 to {most}.").format(most=number(most))


def _spaced(snapshots: Iterable[T], seconds: float) -> Iterator[T]:
    due = 0.0
    for snapshot in snapshots:
        time.sleep(max(0, due - time.monotonic()))
        due = time.monotonic() + seconds
        yield snapshot
