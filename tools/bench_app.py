"""Measures the running app against its targets. It needs Linux and a real X server."""

import argparse
import contextlib
import gc
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from PySide6.QtGui import QAction

from igroteka.commands import play
from igroteka.controllers.common.services import Services
from igroteka.controllers.pages.game_page import GamePage
from igroteka.controllers.window.main_window import MainWindow
from igroteka.desktop import language
from igroteka.desktop.storage import files
from igroteka.desktop.storage.settings import SETTINGS_FILE, Settings, WindowGeometry
from igroteka.models import catalogue, documents, ludo, saves
from igroteka.models.deal import Phase, bots
from igroteka.models.deal.actions import Decide, Open
from igroteka.models.ludo.setup import Setup as LudoSetup
from igroteka.models.match import Match, Seat
from tour import TEAMS, can_capture, deal_match, ludo_match, refusing_match

# Every program ends the same way: as soon as its window has been painted.
_UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
def until_painted(*_):
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sendPostedEvents()
    os._exit(0)
QApplication.exec = until_painted
"""
_BARE = "application = QApplication([]); window = QMainWindow(); window.show(); application.exec()"
_IGROTEKA = "from igroteka.cli import main; main([])"
_SIX = LudoSetup(tuple(ludo.Colour), rules=ludo.PRESETS["standard"].on_arms(6))
_IDLE_MS = 0.3
_STUCK_S = 300


class Figure(NamedTuple):
    name: str
    value: float
    limit: float


class Spans:
    """Runs the event loop, and notes how long each turn of it works: logic, painting and flush."""

    def __init__(self, page: GamePage) -> None:
        self.by_animation: dict[str, list[float]] = {}
        self.computing: dict[str, list[float]] = {}
        """The same turns in processor time, which leaves out waiting for the host or for X."""
        self._page = page

    def wait(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while (began := time.perf_counter()) < deadline:
            computed = time.thread_time()
            QCoreApplication.processEvents()
            # A timer's tick posts the scene's update, which in turn posts the repaint.
            QCoreApplication.sendPostedEvents()
            QCoreApplication.sendPostedEvents()
            spent, beat = (time.perf_counter() - began) * 1000, self._page.session.beat
            if spent > _IDLE_MS:
                name = (
                    type(beat.cue).__name__
                    if beat and self._page.scene_sync.scene.is_animating
                    else ""
                )
                self.by_animation.setdefault(name, []).append(spent)
                self.computing.setdefault(name, []).append((time.thread_time() - computed) * 1000)
            time.sleep(0.001)


def start(window: Callable[[], MainWindow]) -> Iterator[Figure]:
    """The time to the finished home page, against that to a bare window."""
    times: dict[str, list[float]] = {_BARE: [], _IGROTEKA: []}
    with tempfile.TemporaryDirectory() as cache:
        # The first round compiles the bytecode, as installing does, and is not counted.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        for program in islice(cycle(times), 21 * len(times)):
            began = time.perf_counter()
            command = [sys.executable, "-c", _UNTIL_PAINTED + program]
            subprocess.run(command, check=True, env=environment)
            times[program].append(time.perf_counter() - began)
    bare, home = (statistics.median(each[1:]) * 1000 for each in times.values())
    yield Figure(f"home page, {home:.0f} ms against {bare:.0f} ms", home / bare, 2.0)


def rest(window: Callable[[], MainWindow]) -> Iterator[Figure]:
    """Of the app's own command, in a process that holds nothing of this tool."""
    for match in (deal_match(lambda game: game.round == 3), ludo_match(can_capture)):
        with _app_with(match) as app:
            time.sleep(5)
            began = _processor_seconds(app)
            time.sleep(20)
            spent = _processor_seconds(app) - began
        yield Figure(f"CPU while {match.setup.kind} waits, %", spent / 20 * 100, 1)
    playing = {
        "deal": deal_match(lambda game: True, [Seat(bot="casual")]),
        "ludo": ludo_match(lambda game: True, seats=[Seat(bot="casual")] * 4),
        "ludo with experts": ludo_match(lambda game: True, seats=[Seat(bot="expert")] * 4),
        "ludo with six experts": ludo_match(lambda game: True, _SIX, [Seat(bot="expert")] * 6),
    }
    for name, match in playing.items():
        with _app_with(match) as app:
            sizes = []
            for _ in range(60):
                time.sleep(1)
                sizes.append(_megabytes("Rss", app) + sum(map(_own_megabytes, _children(app))))
        yield Figure(f"memory in {name}, MB", max(sizes), 150)


@contextlib.contextmanager
def _app_with(match: Match[Any]) -> Iterator[int]:
    """Gives the id of a process that has opened this game at 1280 × 720."""
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, f"game{saves.SUFFIX}")
        files.write(game, saves.encode(match))
        settings = Settings(language="mk", geometry=WindowGeometry(100, 100, 1280, 720))
        Path(folder, "igroteka").mkdir()
        files.write(Path(folder, "igroteka", SETTINGS_FILE), documents.encode(settings))
        environment = os.environ | {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}
        with subprocess.Popen([sys.executable, "-m", "igroteka", game], env=environment) as app:
            try:
                yield app.pid
                if app.poll() is not None:
                    raise RuntimeError(f"the app ended with status {app.returncode}")
            finally:
                app.kill()


def frames(window: Callable[[], MainWindow]) -> Iterator[Figure]:
    """Full screen, and with a second screen, presenting."""
    main = window()
    presenting = len(main.screen().virtualSiblings()) > 1
    if presenting:
        main.projector.start()
    limit = 16 if presenting or main.screen().size().height() > 1080 else 8
    seats = (Seat(), *[Seat(bot="expert")] * 5)
    family = main.services.library.people.enrol(TEAMS[:6])
    for title, match, play_on in (
        ("deal", deal_match(lambda game: True), partial(_play, 26)),
        ("deal for six", deal_match(lambda game: True, family), _play_a_party),
        (
            "ludo",
            ludo_match(lambda game: game.current.rolls > 30, _SIX, seats),
            partial(_play, 120),
        ),
    ):
        page = main.navigator.game(match.setup.kind)
        page.loader.open(match)
        if danger := page.findChild(QAction, "action_danger"):
            danger.setChecked(True)
        _wait(2)
        spans = Spans(page)
        play_on(page, spans.wait)
        animations = {
            name: each for name, each in spans.by_animation.items() if name and len(each) > 100
        }
        tails = {name: statistics.quantiles(each, n=100)[-1] for name, each in animations.items()}
        busiest = max(tails, key=tails.__getitem__)
        median = statistics.median(animations[busiest])
        name = f"{title}: frame of {busiest} (median {median:.1f}), 99th percentile, ms"
        yield Figure(name, tails[busiest], limit)
        yield Figure(f"{title}: longest stall, ms", max(map(max, spans.by_animation.values())), 50)
        tail = max(statistics.quantiles(spans.computing[name], n=100)[-1] for name in animations)
        longest = max(map(max, spans.computing.values()))
        yield Figure(f"{title}: that percentile in processor time, ms", tail, 16)
        yield Figure(f"{title}: longest stall in processor time, ms", longest, math.inf)


def show(window: Callable[[], MainWindow]) -> Iterator[Figure]:
    """Each animation of the briefcase game's first call, and of a triumph, in processor time."""
    main = window()
    limit = 16 if main.screen().size().height() > 1080 else 8
    page = main.navigator.game("deal")
    spans = Spans(page)
    first_call = refusing_match(lambda game: game.left_to_open == 1)
    last_two = refusing_match(lambda game: game.phase is Phase.FINAL)
    for match in (first_call, last_two):
        page.loader.open(match)
        _wait(1)
        page.session.play(Open(match.game.openable[0]))
        _until(lambda: page.session.is_ready, spans.wait)
    for name, each in spans.computing.items():
        if name:
            yield Figure(
                f"median of {len(each)} frames of {name}, ms", statistics.median(each), limit
            )


def leaks(window: Callable[[], MainWindow]) -> Iterator[Figure]:
    """The two games take turns, without waits."""
    main, sizes = window(), {}
    main.showNormal()
    main.resize(800, 600)
    for number, kind in enumerate(islice(cycle(catalogue.GAMES), 200), 1):
        main.navigator.start_demo(kind)
        _watch_to_the_end(main.navigator.game(kind))
        gc.collect()
        sizes[number] = _megabytes("Rss"), _megabytes("Anonymous")
    # The system may drop pages of the libraries, which would hide a leak in the first figure.
    for what, early, late in zip(("resident", "allocated"), sizes[20], sizes[200], strict=True):
        name = f"{what} after 200 demos, {late:.1f} MB against {early:.1f} MB, % more"
        yield Figure(name, (late / early - 1) * 100, 5)


def noise(window: Callable[[], MainWindow]) -> Iterator[Figure]:
    """The machine's own part in slow frames: one sum of about 3 ms, 60 times a second."""

    def timed(terms: int) -> float:
        began = time.perf_counter()
        sum(term * term for term in range(terms))
        return (time.perf_counter() - began) * 1000

    terms, times = round(50_000 * 3 / statistics.median(timed(50_000) for _ in range(50))), []
    for _ in range(1000):
        times.append(timed(terms))
        time.sleep(0.013)
    name = f"the same sum (median {statistics.median(times):.1f}), 99th percentile, ms"
    yield Figure(name, statistics.quantiles(times, n=100)[-1], math.inf)


def _play(actions: int, page: GamePage, wait: Callable[[float], None]) -> None:
    """As a person who refuses every offer, and who asks for a hint first."""
    rng, session, player_input = random.Random(1), page.session, page.player_input
    goal = session.position + actions
    while True:
        _until(lambda: session.is_ready and bool(player_input.prompt.options), wait)
        if session.position >= goal:
            return
        if page.hints.is_available:
            page.hints.request()
            _until(lambda: page.scene_sync.scene.hint.state is not None, wait)
        options = player_input.prompt.options
        QTimer.singleShot(
            0, partial(player_input.choose, options[1] if options[0].tone else rng.choice(options))
        )


def _play_a_party(page: GamePage, wait: Callable[[float], None]) -> None:
    """One player deals at each offer until two are left. A hint would forfeit the trophies."""
    rng, session = random.Random(1), page.session
    while not (game := session.game).is_over:
        action = bots.next_action(game, rng)
        if game.offer is not None:
            action = Decide(game.asked[2:3])
        QTimer.singleShot(0, partial(session.play, action))
        _until(lambda: session.is_ready, wait)
    wait(10)


def _watch_to_the_end(page: GamePage) -> None:
    page.session.pacer.time_scale, match = 0, page.session.match
    _until(lambda: bool(match.game.is_over), _wait)


def _until(done: Callable[[], bool], wait: Callable[[float], None]) -> None:
    deadline = time.monotonic() + _STUCK_S
    wait(0.2)
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("the game is stuck")
        wait(0.2)


def _wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def _megabytes(field: str, process: int | str = "self") -> float:
    """`Rss` is all that is resident, shared libraries included; `Anonymous` leaves files out."""
    lines = Path(f"/proc/{process}/smaps").read_text(encoding="utf-8").splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) * 1024 / 1e6


def _own_megabytes(process: str) -> float:
    """What the sound worker adds: the libraries that it shares with the app are counted there."""
    return _megabytes("Private_Clean", process) + _megabytes("Private_Dirty", process)


def _children(process: int) -> list[str]:
    found = subprocess.run(["pgrep", "-P", str(process)], capture_output=True, text=True)
    return found.stdout.split()


def _processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
    user, system = map(int, fields[11:13])
    return (user + system) / os.sysconf("SC_CLK_TCK")


def _machine_ticks() -> tuple[int, int]:
    """How long the processors have worked, and how long they wanted to but were lent elsewhere."""
    fields = Path("/proc/stat").read_text(encoding="utf-8").split()[1:9]
    user, nice, system, _idle, _waiting, interrupts, soft_interrupts, stolen = map(int, fields)
    return user + nice + system + interrupts + soft_interrupts, stolen


def main() -> int:
    measures: dict[str, Any] = {
        each.__name__: each for each in (start, rest, frames, show, leaks, noise)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:

        def window() -> MainWindow:
            play.create_application()
            language.switch("mk")
            made = MainWindow(Services(Path(folder), Path(folder), 1))
            made.showFullScreen()
            _wait(1)
            return made

        missed, before = False, _machine_ticks()
        for figure in measures[options.measure](window):
            missed |= figure.value > figure.limit
            verdict = "MISSED" if figure.value > figure.limit else "met"
            target = f" (at most {figure.limit}: {verdict})" if figure.limit < math.inf else ""
            print(f"{figure.name}: {figure.value:.2f}{target}", flush=True)
    working, stolen = (now - then for now, then in zip(_machine_ticks(), before, strict=True))
    print(f"taken by the host of this virtual machine: {stolen / (working + stolen):.0%}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
