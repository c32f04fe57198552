"""Counts where the monkey's inputs have gone."""

import pkgutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtWidgets import QWidget

from igroteka import controllers
from igroteka.controllers.classroom.lab.lab_page import LabPage
from igroteka.controllers.classroom.lessons.lesson_page import LessonPage
from igroteka.controllers.common.form import Dialog
from igroteka.controllers.ludo.chance_panel import ChancePanel
from igroteka.controllers.ludo.review_browser import ReviewBrowser
from igroteka.controllers.pages.game_page import GamePage
from igroteka.controllers.play.session import Mode
from igroteka.controllers.window.main_window import MainWindow
from igroteka.desktop import language
from igroteka.models import ludo

_BASES = ("EditingDialog", "SetupDialog")


class Coverage:
    def __init__(self) -> None:
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, place: str, circumstances: list[str], gesture: str) -> None:
        self.counts["Place"][place] += 1
        self.counts["With"].update(circumstances)
        self.counts["Input"][gesture] += 1
        self.counts["Language"][language.current()] += 1

    def lines(self) -> Iterator[str]:
        """A dialog or a language that got no input is listed with 0."""
        self.counts["Place"].update(dict.fromkeys(_dialogs(), 0))
        self.counts["Language"].update(dict.fromkeys(language.LANGUAGES, 0))
        for heading, counts in self.counts.items():
            yield heading
            yield from (f"{count:8} {name}" for name, count in counts.most_common())


def place_of(window: MainWindow, front: QWidget) -> str:
    page = window.navigator.page
    if front is not window:
        return type(front).__name__ if front.inherits("QDialog") else "a menu or a list"
    if isinstance(page, GamePage):
        if page.session.mode is Mode.LESSON:
            return "a lesson's game"
        if stop := next((walk.stop for walk in page.findChildren(ReviewBrowser)), None):
            return "the review, trying again" if stop.is_trying else "the review"
        return f"{page.kind}, a demo" if page.session.is_demo else page.kind
    if isinstance(page, LessonPage):
        if page.teaching is None:
            return "a lesson's cover"
        return f"a lesson {'with' if page.teaching.sitting.class_id else 'without'} a class"
    if isinstance(page, LabPage) and page.runner:
        return f"LabPage, {type(page.runner).__name__}"
    return type(page).__name__


def circumstances_of(window: MainWindow, front: QWidget) -> Iterator[str]:
    if window.projector.audience:
        yield "the projector"
    page = window.navigator.game_page
    if front is window and page and isinstance(game := page.session.game, ludo.Game):
        yield f"Ludo's rules: {game.rules.preset or 'a mix'}"
        if page.findChildren(ChancePanel)[0].ui.action_danger.isChecked():
            yield "the danger overlay"


def _dialogs() -> set[str]:
    for module in pkgutil.walk_packages(controllers.__path__, f"{controllers.__name__}."):
        import_module(module.name)
    found: list[type] = [Dialog]
    for each in found:
        found += each.__subclasses__()
    return {each.__name__ for each in found[1:]}.difference(_BASES)
