"""Drives the real window with seeded random input, and stops at the first thing that is wrong."""

import argparse
import faulthandler
import random
import re
import sys
import tempfile
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar
from unittest import mock

from PySide6.QtCore import QMessageLogContext, QPoint, QSettings, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QWidget,
)

import monkey_hand as hand
from igroteka.controllers.classroom.blackboard_page import BlackboardPage
from igroteka.controllers.common.services import Services
from igroteka.controllers.pages.game_page import GamePage
from igroteka.controllers.play.player_input import PromptedPage
from igroteka.controllers.window.main_window import MainWindow
from igroteka.desktop import awake, language
from igroteka.desktop.sound import SoundPlayer
from igroteka.desktop.storage import files
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.widgets.scene_view import SceneView
from monkey_checks import check_files, check_game, check_progress
from monkey_coverage import Coverage, circumstances_of, place_of
from monkey_trips import Trips, sample_files
from offscreen import open_screens
from tour import PASTED, PUPILS, front_dialog

T = TypeVar("T")

PLAYING_KEYS = ("Space", "Return", "PgDown", "PgUp", "Left", "Down", "Backspace", *"01234567")
OTHER_KEYS = (
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Esc", "Tab", "F9", *"HRCODWPM+-B."),
    *("Ctrl+N", "Ctrl+L", "Ctrl+T", "Ctrl+,", "Ctrl+S", "Alt+Home", "F1", "F2", "F5", "F6", "F11"),
)
DIALOG_KEYS = ("Tab", "Tab", "Space", "Return", "Down", "Up", "Del", "Backspace", "Ctrl+A", *"0137")
TEXTS = (
    *("", " ", "0", "-1", "12", "2,5", "1e99", "50%", "9" * 30, "VII-б", "Çlirim", "{0} %1 &x"),
    *("<b>a</b>", "Ѓ" * 300, PASTED, "\n".join(PUPILS), "Ана\tАна\nАна\tАна"),
)
_FIELDS = (QLineEdit, QPlainTextEdit)
_CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, QTabBar, *_FIELDS)
_CHECK_EVERY, _LOOK_EVERY, _PROBE_EVERY, _REPORT_EVERY = 10, 10, 400, 1000
_STAY = 60
"""The inputs between two trips."""


class Monkey:
    def __init__(self, window: MainWindow, folder: Path, seed: int) -> None:
        self._window, self._folder, self._rng = window, folder, random.Random(seed)
        self.inputs = self.checks = 0
        """Clicks, touches and keys so far; and comparisons of the scenes with the model."""
        self.coverage = Coverage()
        self.trail: deque[str] = deque(maxlen=25)
        """The latest inputs, in words."""
        self._checked_at = self._probed_at = 0
        self._arrived_at = -_STAY
        self._tried: Counter[tuple[str, str]] = Counter()
        self._files, self._trips = sample_files(folder), Trips(window, self._rng)
        # It would end the run at once. Quitting has a test of its own.
        window.ui.action_quit.setEnabled(False)
        anywhere: dict[Callable[[], object], float] = {
            self._change_a_setting: 0.6,
            self._resize: 0.2,
        }
        self._on_a_page = anywhere | {
            self._choose_an_option: 42,
            self._use_a_control: 4,
            self._use_the_bar: 3,
            self._point_anywhere: 10,
            lambda: self._press(PLAYING_KEYS): 34,
            lambda: self._press(OTHER_KEYS): 3,
            self._take_a_command: 1.5,
            lambda: window.file_menu.open(self._rng.choice(self._files)): 0.5,
            self._hand_over: 0.2,
            self._change_the_pace: 1,
        }
        self._in_a_dialog = anywhere | {
            self._use_a_control: 62,
            self._paste: 10,
            self._point_anywhere: 8,
            lambda: self._press(DIALOG_KEYS): 15,
            lambda: self._press(PLAYING_KEYS + OTHER_KEYS): 3,
            lambda: self._front.close(): 2,
        }

    def act(self) -> None:
        with confined(self._folder):
            self._answer_file_dialogs()
            if self.inputs >= self._arrived_at + _STAY:
                self._move_on()
            else:
                weights = self._on_a_page if self._front is self._window else self._in_a_dialog
                self._rng.choices(list(weights), list(weights.values()))[0]()
            hand.pump()
            self._answer_file_dialogs()
            if self.inputs >= self._checked_at + _CHECK_EVERY:
                self.check_scenes()
            if self.inputs >= self._probed_at + _PROBE_EVERY:
                self._probed_at = self.inputs
                if self._board:
                    check_progress(self._board)
                check_files(self._window.services)

    def check_scenes(self) -> None:
        page = self._window.navigator.game_page
        if page and not (page.session.beat or page.session.is_saving):
            self.checks, self._checked_at = self.checks + 1, self.inputs
            check_game(page, looks=self.checks % _LOOK_EVERY == 0)

    @property
    def _board(self) -> GamePage | BlackboardPage | None:
        page = self._window.navigator.page
        return page if isinstance(page, GamePage | BlackboardPage) else None

    @property
    def _front(self) -> QWidget:
        on_top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return on_top or front_dialog(self._window) or self._window

    def _move_on(self) -> None:
        """Leave the dialogs as a user would, and then take a trip."""
        if self._front is self._window:
            self._arrived_at = self.inputs
            self.trail.append("a trip")
            self._trips.take_one()
        elif self._rng.random() < 0.6:
            self._press(["Esc"])
        else:
            self._use_a_control()

    def _give(self, what: str, give: Callable[[], str], place: str = "") -> None:
        """Make one input, which returns its kind, and count it for where it was made."""
        window, front = self._window, self._front
        place, circumstances = place or place_of(window, front), [*circumstances_of(window, front)]
        self.trail.append(f"{place}: {what}")
        if gesture := give():
            self.trail[-1] += f" ({gesture})"
            self.inputs += 1
            self.coverage.add(place, circumstances, gesture)

    def _least_tried(self, things: Sequence[T], name: Callable[[T], str]) -> T:
        """Any of them, but more likely one whose name has seldom been chosen in this place."""
        place = place_of(self._window, self._front)
        keys = [(place, re.sub(r"\d+", "", name(each))) for each in things]
        alike = Counter(keys)
        weights = [1 / (1 + self._tried[key]) / alike[key] ** 0.5 for key in keys]
        (index,) = self._rng.choices(range(len(things)), weights)
        self._tried[keys[index]] += 1
        return things[index]

    def _point(self, widget: QWidget, point: QPoint, what: str, place: str = "") -> None:
        window = widget.window()
        self._give(
            what, lambda: hand.point_at(window, widget.mapTo(window, point), self._rng), place
        )

    def _choose_an_option(self) -> None:
        page = self._window.navigator.page
        if not isinstance(page, PromptedPage):
            self._use_a_control()
        elif options := page.player_input.prompt.options:
            audience = self._window.projector.audience
            views = (audience or page).findChildren(SceneView) + page.findChildren(SceneView)
            option = self._least_tried(options, lambda each: each.label)
            for view in views:
                scene = view.scene()
                if view.isVisible() and isinstance(scene, GameScene):
                    is_drawn = scene.shows_controls or not option.tone
                    if is_drawn and option in scene.prompt.options:
                        point = view.mapFromScene(scene.area_of(option).center())
                        self._point(view, point, option.label)
                        return
            # The console has the buttons as ordinary ones.
            self._use_a_control()

    def _use_a_control(self, within: QWidget | None = None, place: str = "") -> None:
        within, rng = within or self._front, self._rng
        controls = [
            each
            for each in within.findChildren(QWidget)
            if isinstance(each, _CONTROLS) and each.isVisible() and each.isEnabled()
        ]
        if not controls:
            self._point_anywhere()
            return
        control = self._least_tried(controls, _name)
        for area in within.findChildren(QScrollArea):
            if area.isAncestorOf(control):
                area.ensureWidgetVisible(control)
        point = control.rect().center()
        if not isinstance(control, QAbstractButton):
            # Nearer the top, where a short list has its rows.
            point = QPoint(
                int(control.width() * rng.random()), int(control.height() * rng.random() ** 2)
            )
        self._point(control, point, _name(control), place)

    def _use_the_bar(self) -> None:
        console = self._window.projector.console
        if console and self._window.navigator.page.has_a_console and self._rng.random() < 0.7:
            self._use_a_control(console.ui.foot, "the console")
        elif audience := self._window.projector.audience:
            audience.show_bar()
            hand.pump()
            if audience.bar.isVisible():
                self._use_a_control(audience.bar, "the projector's bar")
        elif self._rng.random() < 0.2:
            self._press(["F5"])

    def _point_anywhere(self) -> None:
        front, rng = self._front, self._rng
        if front is self._window and rng.random() < 0.5:
            front = self._window.projector.audience or front
        point = QPoint(rng.randrange(front.width()), rng.randrange(front.height()))
        self._point(front, point, str(point.toTuple()))

    def _press(self, keys: Sequence[str]) -> None:
        key = self._rng.choice(keys)

        def press() -> str:
            hand.press(self._front, key)
            return "key"

        self._give(key, press)

    def _paste(self) -> None:
        """Over the text of a field, or else into whatever has the focus."""
        front, text = self._front, self._rng.choice(TEXTS)
        QApplication.clipboard().setText(text)
        self.trail.append(f"copied {text[:20]!r}")
        fields = [each for each in front.findChildren(QWidget) if isinstance(each, _FIELDS)]
        if (shown := [each for each in fields if each.isVisible()]) and self._rng.random() < 0.7:
            field = self._rng.choice(shown)
            field.setFocus()
            field.selectAll()
        self._press(["Ctrl+V"])

    def _take_a_command(self) -> None:
        """One of the menus' or the page's, most of which no random click would find."""
        window = self._window
        menus = window.ui.menu_bar.findChildren(QMenu)
        actions: list[QAction] = [action for menu in menus for action in menu.actions()]
        actions += window.navigator.page.actions()
        usable = [each for each in actions if each.objectName() and each.isEnabled()]
        action = self._least_tried(usable, QAction.objectName)

        def trigger() -> str:
            action.trigger()
            return "command"

        self._give(action.objectName(), trigger)

    def _answer_file_dialogs(self) -> None:
        """At once, so that no input can lead one out of our folder."""
        while isinstance(front := self._front, QFileDialog):
            saving = front.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            wanted = [each for each in self._files if each.suffix in front.nameFilters()[0]]
            offered = wanted * 3 + self._files
            path = self._folder / "written" if saving else self._rng.choice(offered)
            self.trail.append(f"chose {path.name}")
            front.reject()
            front.fileSelected.emit(str(path))

    def _hand_over(self) -> None:
        page = self._window.navigator.game_page
        if page and not (session := page.session).is_demo:
            bot = self._rng.choice([None, None, *session.match.setup.bots])
            session.hand_over(self._rng.randrange(len(session.match.seats)), bot)

    def _change_the_pace(self) -> None:
        """Mostly fast, to get far; sometimes slow, to land in the middle of animations."""
        if page := self._board:
            pacer = page.session.pacer if isinstance(page, GamePage) else page.pacer
            pacer.time_scale = self._rng.choice([0, 0, 0.02, 0.02, 0.2, 1])

    def _change_a_setting(self) -> None:
        rng, settings = self._rng, self._window.services.settings
        self.trail.append("other settings")
        language.switch(self._least_tried(list(language.LANGUAGES), str))
        self._window.services.preferences.set(
            theme=rng.choice(["system", "light", "dark", "contrast"]),
            pace=rng.choice(list(type(settings.pace))),
            animation=rng.choice(list(type(settings.animation))),
            play_forced_moves=rng.random() < 0.5,
        )

    def _resize(self) -> None:
        self._window.resize(self._rng.randint(640, 1100), self._rng.randint(460, 700))


@contextmanager
def confined(folder: Path) -> Iterator[None]:
    """Meanwhile the computer has no printer, and the user's documents are in that folder."""
    with (
        mock.patch("PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames", list),
        mock.patch.object(files, "documents_folder", lambda: folder),
    ):
        yield


def _name(control: QWidget) -> str:
    return control.objectName() or control.accessibleName() or type(control).__name__


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    faults: list[object] = []

    def on_message(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind is not QtMsgType.QtDebugMsg and "This plugin does not support" not in text:
            faults.append(text)

    def on_exception(*details: object) -> None:
        sys.__excepthook__(*details)  # type: ignore[arg-type]
        faults.append(details[1])

    faulthandler.enable()
    open_screens((1280, 720), (800, 600))
    qInstallMessageHandler(on_message)
    sys.excepthook = on_exception
    language.switch("mk")
    with (
        tempfile.TemporaryDirectory() as folder,
        # The monkey finds the mute button, and the projector would keep the real screen awake.
        mock.patch.object(SoundPlayer, "prepare", lambda player: None),
        mock.patch.object(awake, "_stay_awake", lambda release: None),
    ):
        # Qt's file dialog keeps its history there.
        QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)
        window = MainWindow(Services(Path(folder), Path(folder), options.seed))
        window.resize(800, 600)
        window.show()
        monkey = Monkey(window, Path(folder), options.seed)
        while monkey.inputs < options.inputs and not faults:
            goal = min(monkey.inputs + _REPORT_EVERY, options.inputs)
            try:
                while monkey.inputs < goal and not faults:
                    monkey.act()
            except Exception:
                on_exception(*sys.exc_info())
            print(f"{monkey.inputs} inputs, {monkey.checks} checks, faults: {faults}", flush=True)
        failure = [*faults, "The last inputs", *monkey.trail]
        print(*(failure if faults else monkey.coverage.lines()), sep="\n")
        window.close()
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
