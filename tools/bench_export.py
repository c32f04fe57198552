"""Measures the export of all results, for 100 classes and 5,000 sittings of 28 pupils.

The data is made by another process, so that it does not count towards the peak of memory. That
peak is read from /proc, so this runs on Linux only.
"""

import argparse
import multiprocessing
import random
import re
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog

from igroteka.controllers.classroom.classes.results_dialog import ResultsDialog
from igroteka.controllers.common.services import Services
from igroteka.controllers.window.main_window import MainWindow
from igroteka.desktop.storage.library import Library
from igroteka.models.deal.actions import Decide
from igroteka.models.deal.bots import next_action
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.sitting import Sitting, Vote
from igroteka.models.spreadsheet import Day
from offscreen import open_screens, run_app
from sample_people import class_of

_CLASSES, _PUPILS = 100, 28
_TICK_MS = 5


def school_class(group: int) -> SchoolClass:
    names = (f"Ученик Презименовски {group}-{place}" for place in range(_PUPILS))
    return class_of(f"c{group}", f"VII-{group}", names)


def finished_sitting(number: int) -> Sitting:
    """Return a sitting with a vote at each step, and a whole game in which pupils deal."""
    lessons = [each for each in built_in().values() if each.uses_the_board]
    lesson, group, rng = lessons[number % len(lessons)], number % _CLASSES, random.Random(number)
    pupils = school_class(group).pupils
    day = Day(2026, 1 + number % 12, 1 + number % 28)
    sitting = Sitting(f"s{number}", lesson, day, number, pupils, f"c{group}", f"VII-{group}")
    match, actions = sitting.match(), []
    while not match.game.is_over:
        dealing = tuple(team for team in match.game.undecided if rng.random() < 0.15)
        action = Decide(dealing) if match.game.undecided else next_action(match.game, rng)
        assert action is not None
        match.history.play(action)
        actions.append(action)
    steps = range(len(lesson.steps))
    return sitting.changed(
        step=len(steps),
        actions=tuple(actions),
        votes=dict.fromkeys(steps, Vote(("1/2", "1/3", "1/4", "2/7"), (4, 14, 7, 3), 1)),
        points={step: (step % 4,) for step in steps},
    )


def fill_library(library: Library, sittings: int) -> None:
    with library.tables.transaction():
        for group in range(_CLASSES):
            library.classes.keep(school_class(group))
        for number in range(sittings):
            library.sittings.save(finished_sitting(number))


def fill(folder: Path, count: int) -> None:
    open_screens((800, 600))
    services = Services(folder, folder)
    fill_library(services.library, count)
    services.close()


def peak_megabytes() -> float:
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6


def export(path: Path, window: MainWindow) -> None:
    results = ResultsDialog(window.services, window)
    results.open()
    results.ui.export_all.click()
    (chooser,) = results.findChildren(QFileDialog)
    before, ticks = peak_megabytes(), list[float]()
    timer = QTimer(window, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)

    def tick() -> None:
        ticks.append(time.perf_counter())
        if len(ticks) == 1:
            chooser.fileSelected.emit(str(path))
            chooser.close()
        elif path.exists():
            timer.stop()
            stall = max(later - earlier for earlier, later in pairwise(ticks))
            print(
                f"{ticks[-1] - ticks[0]:.1f} s, the longest stall {stall * 1000:.0f} ms,"
                f" a peak of {peak_megabytes():.0f} MB ({before:.0f} MB before),"
                f" a file of {path.stat().st_size / 1e6:.1f} MB,"
                f" {time.process_time():.1f} s of processor time since the start"
            )
            results.close()
            window.close()

    timer.timeout.connect(tick)
    # The dialogs' first painting is no part of the export.
    QTimer.singleShot(1000, timer.start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sittings", type=int, default=5000)
    count = parser.parse_args().sittings
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        filler = multiprocessing.get_context("spawn").Process(target=fill, args=(folder, count))
        filler.start()
        filler.join()
        open_screens((1280, 720))
        run_app(folder, partial(export, folder / "results.xlsx"))


if __name__ == "__main__":
    main()
