"""Measure the rolls in a game of Ludo, and print the table of models/ludo/duration.py."""

import argparse
import random
import statistics

import numpy as np

from igroteka.models.ludo import PRESETS, Game, Rules, bot
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.duration import SWITCHES, switched, usual_rolls
from igroteka.models.ludo.rules import HOMES_TO_WIN, TRACKS
from igroteka.models.ludo.tournament import SEATINGS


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
    switches = {name: rng.random() < 0.35 for name in SWITCHES}
    return Rules(track=track, home_to_win=home_to_win, **switches)


def print_table(sets: int, games: int, rng: random.Random) -> None:
    for players in SEATINGS:
        for homes in HOMES_TO_WIN:
            sample = [random_rules(TRACKS[at % len(TRACKS)], homes, rng) for at in range(sets)]
            means = np.log([mean_rolls(rules, players, games, rng) for rules in sample])
            design = np.array(
                [[*(rules.track == each for each in TRACKS), *switched(rules)] for rules in sample],
                float,
            )
            fitted = np.exp(np.linalg.lstsq(design, means)[0]).tolist()
            by_track = tuple(round(rolls) for rolls in fitted[: len(TRACKS)])
            percentages = tuple(round(100 * factor) for factor in fitted[len(TRACKS) :])
            print(f"    ({players}, {homes}): ({by_track}, {percentages}),", flush=True)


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
