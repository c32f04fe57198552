"""Measure the rolls in a game of Ludo, and print `duration.ROLLS` and each switch's `length`."""

import argparse
import random
import statistics

import numpy as np

from igroteka.models.ludo import PRESETS, Game, Rules, bot
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.duration import ROLLS, usual_rolls
from igroteka.models.ludo.rules import SWITCHES, TRACKS
from igroteka.models.ludo.tournament import SEATINGS

MEASURED = [switch for switch in SWITCHES if switch.length]


def mean_rolls(rules: Rules, players: int, games: int, rng: random.Random) -> float:
    def rolls() -> int:
        game = Game.start(SEATINGS[players], rules)
        while not game.is_over:
            game = game.roll(rng.choice(FACES))
            game = game.play(bot("casual").choose(game, rng)) if game.legal_moves else game.skip()
        return game.rolls

    return statistics.fmean(rolls() for _ in range(games))


def random_rules(track: int, home_to_win: int, rng: random.Random) -> Rules:
    # Switches interact a little, so the fit is made where most games are: with few of them on.
    switches = {each.name: each.values[rng.random() < 0.35] for each in MEASURED}
    return Rules(track=track, home_to_win=home_to_win, **switches)


def print_table(sets: int, games: int, rng: random.Random) -> None:
    percentages = []
    for players, homes in ROLLS:
        sample = [random_rules(TRACKS[at % len(TRACKS)], homes, rng) for at in range(sets)]
        means = np.log([mean_rolls(rules, players, games, rng) for rules in sample])
        design = [
            [rules.track == track for track in TRACKS]
            + [switch.name in rules.switched_on for switch in MEASURED]
            for rules in sample
        ]
        fitted = np.exp(np.linalg.lstsq(np.array(design, float), means)[0]).tolist()
        percentages.append([round(100 * factor) for factor in fitted[len(TRACKS) :]])
        print(f"({players}, {homes}): {tuple(map(round, fitted[: len(TRACKS)]))},", flush=True)
    for switch, length in zip(MEASURED, zip(*percentages, strict=True), strict=True):
        print(switch.name, length)


def check_presets(games: int, rng: random.Random) -> None:
    for name, rules in PRESETS.items():
        for players in SEATINGS:
            estimate, mean = usual_rolls(rules, players), mean_rolls(rules, players, games, rng)
            print(f"{name}, {players}: {estimate:.0f} for {mean:.0f}, {estimate / mean - 1:+.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=180, help="sets of switches for each row")
    parser.add_argument("--games", type=int, default=16, help="games for each set")
    parser.add_argument("--check", action="store_true", help="hold the table to the presets")
    arguments, rng = parser.parse_args(), random.Random(1)
    if arguments.check:
        check_presets(arguments.games, rng)
    else:
        print_table(arguments.rules, arguments.games, rng)


if __name__ == "__main__":
    main()
