"""Quit the app at random moments: it must be gone at once, with status 0 and nothing to say.

The app runs in a process of its own. The monkey uses it for a while, and in most runs something
slow is then set going, so that the quit lands in the middle of it.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog

from igroteka.controllers.classroom.lab.lab_page import LabPage
from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.controllers.deal.board_dialog import BoardDialog
from igroteka.controllers.window.main_window import MainWindow
from igroteka.models.deal.advice import can_advise
from igroteka.models.lab import EXPERIMENTS, MAX_TRIALS
from igroteka.models.match import Seat
from monkey import Monkey
from offscreen import run_app
from tour import Tour, deal_match, ludo_match, wait

_LONGEST_S = 1
_STUCK_S = 120


def _lab(tour: Tour, rng: random.Random) -> None:
    tour.window.navigator.go_to_lab()
    lab = tour.window.navigator.page
    assert isinstance(lab, LabPage)
    if rng.random() < 0.5:
        lab.open_experiment(rng.choice(list(EXPERIMENTS.values())))
    else:
        lab.open_ready("heads-in-ten")
        wait(lambda: lab.runner)
    lab.player_input.enter(str(MAX_TRIALS))


def _advice(tour: Tour, rng: random.Random) -> None:
    tour.seat(deal_match(lambda game: game.offer is not None and can_advise(game))).hints.request()


def _experts(tour: Tour, rng: random.Random) -> None:
    tour.seat(
        ludo_match(lambda game: True, seats=[Seat(bot="expert")] * 4)
    ).session.pacer.time_scale = 0


def _review(tour: Tour, rng: random.Random) -> None:
    player_input = tour.seat(ludo_match(lambda game: game.is_over)).player_input
    player_input.choose(player_input.prompt.buttons[1])


MOMENTS: dict[str, Callable[[Tour, random.Random], None]] = {
    "monkey": lambda tour, rng: None,
    "lab": _lab,
    "advice": _advice,
    "experts": _experts,
    "review": _review,
}


def play(folder: Path, moment: str, seed: int) -> int:
    """The process that quits. It prints the time at which it was asked to."""
    rng = random.Random(seed)

    def use_and_quit(window: MainWindow) -> None:
        monkey, inputs = Monkey(window, folder, seed), rng.randrange(60)
        while monkey.inputs < inputs:
            monkey.act()
        # An editor with changes would rightly hold the quit up with its question.
        for dialog in window.findChildren(QDialog):
            if isinstance(dialog, EditingDialog | BoardDialog):
                dialog.discard()
        MOMENTS[moment](Tour(window), rng)
        QTimer.singleShot(rng.randrange(200), quit_now)

    def quit_now() -> None:
        print(time.time(), flush=True)
        QApplication.quit()

    return run_app(folder, use_and_quit, seed)


class Ending(NamedTuple):
    seconds: float
    complaints: list[str]


def quit_once(moment: str, seed: int) -> Ending:
    environment = {"QT_QPA_PLATFORM": "offscreen"} | os.environ
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, "--play", moment, "--seed", str(seed), "--in", folder]
        app = subprocess.run(
            command, capture_output=True, encoding="utf-8", env=environment, timeout=_STUCK_S
        )
        seconds = time.time() - float(app.stdout or "nan")
        logged = [path.read_text(encoding="utf-8") for path in Path(folder).glob("*.log")]
    said = [line for line in app.stderr.splitlines() if "plugin does not support" not in line]
    return Ending(seconds, [f"status {app.returncode}"] * bool(app.returncode) + said + logged)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quits", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", choices=MOMENTS, help=argparse.SUPPRESS)
    parser.add_argument("--in", dest="folder", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        return play(options.folder, options.play, options.seed)
    longest, unclean = dict.fromkeys(MOMENTS, 0.0), 0
    for seed, moment in enumerate(islice(cycle(MOMENTS), options.quits), options.seed):
        seconds, complaints = quit_once(moment, seed)
        longest[moment] = max(longest[moment], seconds)
        if complaints:
            unclean += 1
            print(f"{moment}, seed {seed}:", *complaints, sep="\n")
    for moment, seconds in longest.items():
        print(f"{moment}: gone after {seconds:.2f} s at most")
    print(f"{unclean} of {options.quits} did not end cleanly")
    return int(unclean > 0 or max(longest.values()) > _LONGEST_S)


if __name__ == "__main__":
    sys.exit(main())
