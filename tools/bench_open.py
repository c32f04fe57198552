"""Time the opening of saved games: reading the file, validating it and replaying it."""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from igroteka.desktop.storage import files
from igroteka.models import catalogue, deal, ludo, saves
from igroteka.models.chance import Chance
from igroteka.models.deal import actions as deal_actions
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.board import FACES
from igroteka.models.match import Match

TARGET_MS = 50
LARGEST_RATIO = 12
"""For ten times the actions."""


def new_match(kind: str, seed: int = 0) -> Match[Any]:
    lineup = catalogue.first_lineup(kind)
    return Match("bench", lineup.setup, lineup.seats, Chance(seed))


def ludo_game(seed: int, length: int | None = None) -> Match[ludo.Game]:
    """A whole game of four casual players. For a given `length`, a loaded die delays the end."""
    match, rng = new_match("ludo", seed), random.Random(seed)
    while not (game := match.game).is_over and len(match.history) != length:
        if game.face is None:
            match.history.play(_loaded(game, rng) if length else Roll.fair(game, match.chance))
        elif game.legal_moves:
            match.history.play(Play(ludo.bot("casual").choose(game, rng).piece))
        else:
            match.history.play(Skip())
    return match


def _loaded(game: ludo.Game, rng: random.Random) -> Roll:
    """It shuns home and favours captures, so that the pieces keep moving to the last action."""

    def haste(face: int) -> tuple[bool, bool, bool]:
        rolled = game.roll(face)
        homing = [move for move in rolled.legal_moves if move.reaches_home]
        peaceful = not any(move.victims for move in rolled.legal_moves)
        return any(rolled.play(move).is_over for move in homing), bool(homing), peaceful

    return Roll(min(rng.sample(FACES, len(FACES)), key=haste))


def deal_game() -> Match[deal.Game]:
    match = new_match("deal")
    match.history.play(deal_actions.Choose(1))
    while not (game := match.game).is_over:
        offered = game.offer is not None
        match.history.play(
            deal_actions.Refuse() if offered else deal_actions.Open(game.openable[0])
        )
    return match


def milliseconds(matches: list[Match[Any]], repeats: int) -> list[float]:
    """Medians of processor time. The games take turns, so that a busy spell hits them alike."""
    times: list[list[float]] = [[] for _ in matches]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}{saves.SUFFIX}") for index in range(len(matches))]
        for path, match in zip(paths, matches, strict=True):
            path.write_bytes(saves.encode(match))
        for _ in range(repeats):
            for path, taken in zip(paths, times, strict=True):
                start = time.process_time()
                saves.decode(files.read(path))
                taken.append((time.process_time() - start) * 1000)
    return [statistics.median(taken) for taken in times]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    repeats = max(1, parser.parse_args().repeats)

    usual = sorted(map(ludo_game, range(21)), key=lambda match: len(match.history))[10]
    games: dict[str, Match[Any]] = {
        "briefcases, to the end": deal_game(),
        "Ludo, the median of 21": usual,
        "Ludo, ten times that": ludo_game(0, 10 * len(usual.history)),
        "Ludo, at the limit": ludo_game(0, saves.MAX_ACTIONS),
    }
    times = milliseconds(list(games.values()), repeats)
    print(f"{'game':24} {'actions':>8} {'kB':>6} {'ms':>7}")
    for (name, match), taken in zip(games.items(), times, strict=True):
        print(
            f"{name:24} {len(match.history):8} {len(saves.encode(match)) / 1000:6.0f} {taken:7.1f}"
        )
    ratio = times[2] / times[1]
    print(f"ten times the actions take {ratio:.1f} times as long")
    return int(max(times[:2]) >= TARGET_MS or ratio > LARGEST_RATIO)


if __name__ == "__main__":
    raise SystemExit(main())
