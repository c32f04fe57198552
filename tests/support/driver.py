"""Works the real window as a user does: through clicks and keys."""

import functools
import os
import random
import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QPushButton,
)

from igroteka.controllers.common.progress import Task
from igroteka.controllers.common.services import Services
from igroteka.controllers.window.main_window import MainWindow
from igroteka.desktop import accessibility, awake
from igroteka.desktop.sound import Sound, SoundPlayer
from igroteka.desktop.storage import files
from igroteka.desktop.storage.settings import WindowGeometry
from igroteka.models import saves
from igroteka.models.chance import Chance
from igroteka.models.match import Match, Seat
from tour import front_dialog

LEFT = Qt.MouseButton.LeftButton
Button = QDialogButtonBox.StandardButton


def match_of(setup, *actions, seats=None, seed=1, game_id="test"):
    match = Match(game_id, setup, seats or (Seat(),) * setup.seat_count, Chance(seed))
    for action in actions:
        match.history.play(action)
    return match


def scene_texts(scene):
    """All that a scene's parts know, as text."""
    return sorted(repr(part.state) for part in scene.items() if part.state is not None)


@functools.cache
def touch_screen():
    return QTest.createTouchDevice()


class App:
    heard: list
    said: list
    rattling = False

    @classmethod
    def patch_the_desktop(cls, monkeypatch, folder):
        """Records what would reach the sound card and the screen reader."""
        cls.heard, cls.said, cls.rattling = [], [], False

        def play(sound_player, sound):
            cls.heard.append(sound)
            cls.rattling |= sound is Sound.RATTLE

        monkeypatch.setattr(SoundPlayer, "prepare", lambda sound_player: None)
        monkeypatch.setattr(SoundPlayer, "play", play)
        monkeypatch.setattr(
            SoundPlayer, "stop_loop", lambda sound_player: setattr(cls, "rattling", False)
        )
        monkeypatch.setattr(accessibility, "announce", lambda source, text: cls.said.append(text))
        monkeypatch.setattr(awake, "_stay_awake", lambda release: None)
        monkeypatch.setattr(files, "documents_folder", lambda: folder)
        # No test can cut the power, and a game waits for the disk at each of its many actions.
        monkeypatch.setattr(os, "fsync", lambda handle: None)

    def __init__(self, qtbot, folder, seed, settings):
        self.qtbot, self.folder = qtbot, folder
        self.services = Services(folder / "data", folder / "config", seed)
        place = self.services.settings.geometry or WindowGeometry(40, 40, 960, 600, maximised=False)
        self.services.preferences.set(**{"geometry": place} | settings)
        self.services.writer.wait()
        self.window = MainWindow(self.services)
        self.ui, self.navigator = self.window.ui, self.window.navigator
        self.is_running = True
        # Most tests leave the home page at once, and need not wait for its covers to be painted.
        self.window.setUpdatesEnabled(False)
        self.window.show()
        self.activate()
        self.window.setUpdatesEnabled(True)

    def quit(self):
        if self.is_running:
            self.is_running = False
            for dialog in self.window.findChildren(QDialog):
                dialog.close()
            if not self.window.close():
                self.answer("Quit anyway")
            self.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Where things are.

    @property
    def page(self):
        return self.navigator.page

    @property
    def session(self):
        return self.page.session

    @property
    def game(self):
        return self.session.match.game

    @property
    def scene(self):
        return self.page.ui.view.scene()

    @property
    def prompt(self):
        return self.scene.prompt

    @property
    def is_marked_assisted(self):
        mark, title = self.window.assisted_mark, self.window.windowTitle()
        assert bool(mark.text()) == ("(with help)" in title)
        return bool(mark.text()) and mark.isVisible()

    @property
    def dialog(self):
        return front_dialog(self.window)

    def on_screen(self, widget):
        """What its repaints have left there. `grab` would paint it afresh."""
        QTest.qWait(20)
        area = QRect(widget.mapTo(self.window, QPoint()), widget.size())
        return self.window.screen().grabWindow(self.window.winId(), *area.getRect()).toImage()

    # Time.

    def until(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        # Sleeping until an event leaves the processor to the app's threads and to other tests.
        alarm = QTimer(interval=2)
        alarm.start()
        while not condition():
            assert time.monotonic() < deadline, (
                f"stuck at {getattr(self.page, 'player_input', None) and self.prompt}"
            )
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def settle(self):
        """Until the session waits for a person."""
        self.until(
            lambda: self.prompt.options and (self.session.beat is None or self.session.beat.held)
        )

    def await_saving(self):
        """A change to the match begins to show once it is on the disk."""
        self.until(lambda: not (self.navigator.game_page and self.session.is_saving))

    def await_writes(self):
        """Until every write has ended, and the window has heard of it."""
        self.services.writer.wait()
        QCoreApplication.processEvents()

    def freeze(self):
        """From now on a beat lasts until it is skipped, however slow the machine is."""
        self.session.pacer.time_scale = 1000

    # Getting a game going.

    def start(self, kind):
        self.navigator.game(kind).session.pacer.time_scale = 0
        self.navigator.start(kind)
        self.settle()

    def open(self, match, *, settle=True):
        path = self.folder / "game.igroteka"
        path.write_bytes(saves.encode(match))
        self.navigator.game(match.setup.kind).session.pacer.time_scale = 0
        self.window.file_menu.open(path)
        QCoreApplication.processEvents()
        if settle:
            self.settle()

    # Input.

    def activate(self, window=None):
        wanted = window or self.dialog or self.window
        wanted.activateWindow()
        # A dialog may open by itself meanwhile, as after damage to the library.
        self.until(lambda: QApplication.activeWindow() in (wanted, window or self.dialog or wanted))

    def press(self, *keys, window=None):
        self.activate(window)
        for name in keys:
            combination = QKeySequence(name)[0]
            handle = (window or self.dialog or self.window).windowHandle()
            QTest.keyClick(handle, combination.key(), combination.keyboardModifiers())
        self.await_saving()

    def click(self, widget):
        assert widget.isVisible()
        # A check box takes clicks only on its box and its text.
        QTest.mouseClick(widget, LEFT, pos=QPoint(12, widget.height() // 2))
        self.await_saving()

    def click_button(self, which):
        self.click(self.dialog.findChild(QDialogButtonBox).button(which))

    def click_tool(self, action):
        self.click(self.ui.tool_bar.widgetForAction(action))

    def pick(self, box, text):
        """Walk a combo box to an entry with the arrow keys."""
        assert box.findText(text) >= 0, [box.itemText(index) for index in range(box.count())]
        self.activate(box.window())
        box.setFocus()
        steps = box.findText(text) - box.currentIndex()
        for _ in range(abs(steps)):
            QTest.keyClick(box, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)

    def choose_file(self, path):
        self.name_file(path)
        self.await_tasks()

    def await_tasks(self):
        """Until all slow work has ended, and what it made is written."""
        self.until(lambda: not any(task.is_running for task in self.window.findChildren(Task)))
        self.await_writes()

    def name_file(self, path):
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.press("Return")

    def answer(self, label):
        buttons = self.dialog.findChild(QDialogButtonBox).buttons()
        (button,) = (each for each in buttons if each.text() == label)
        self.click(button)

    def type(self, text, window=None):
        self.activate(window)
        for character in text:
            QTest.keyClick((window or self.dialog or self.window).windowHandle(), character)

    def click_at(self, area, *, double=False, view=None):
        view = view or self.page.ui.view
        point = view.mapFromScene(area.center())
        QTest.mouseClick(view.viewport(), LEFT, pos=point)
        if double:
            QTest.mouseDClick(view.viewport(), LEFT, pos=point)
        self.await_saving()

    def tap(self, widget, point=None):
        """With a finger, on the middle of the widget or on that point of it."""
        window = widget.window()
        point, handle = widget.mapTo(window, point or widget.rect().center()), window.windowHandle()
        assert widget.isVisible()
        QTest.touchEvent(handle, touch_screen()).press(0, point, handle).commit()
        QTest.touchEvent(handle, touch_screen()).release(0, point, handle).commit()
        QCoreApplication.processEvents()
        self.await_saving()

    def option(self, label):
        found = [option for option in self.prompt.options if option.label == label]
        assert found, self.prompt
        return found[0]

    def choose(self, label, *, settle=True, double=False):
        option = self.option(label)
        if option.tone and self.page.has_a_console:
            console = self.window.projector.console
            tools = {tool.text(): tool for tool in console.findChildren(QPushButton)}
            QCoreApplication.processEvents()
            self.click(console.ui.buttons.buttons.get(option) or tools[label])
        else:
            self.click_at(self.scene.area_of(option), double=double)
        if settle:
            self.settle()

    def play(self, until, seed=0, avoid=()):
        """Click at random on what the scene offers."""
        rng = random.Random(seed)
        self.settle()
        while not until():
            options = [option for option in self.prompt.options if option.label not in avoid]
            self.choose(rng.choice(options).label)

    def click_row(self, view, row):
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(view.item(row)).center())
