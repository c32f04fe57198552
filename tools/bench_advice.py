"""Time the advice for 20 closed briefcases, and how long it holds up another thread."""

import argparse
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from igroteka.models import deal
from igroteka.models.deal.advice import MOST_CLOSED
from igroteka.models.deal.banker import Banker
from igroteka.models.deal.money import LARGEST

TARGET_SECONDS = 1.0
# The most work there is: an offer after every briefcase.
LONGEST = deal.make_board(
    "19 rounds", [(LARGEST // 3**step, "") for step in range(21)], rounds=[1] * 19
)


def first_offer(board: deal.Board, banker: Banker) -> deal.Game:
    game = deal.Game.start(board, banker, board.amounts).choose(1)
    while game.offer is None:
        game = game.open(game.openable[0])
    assert len(game.closed_amounts) == MOST_CLOSED
    return game


def measure(game: deal.Game) -> tuple[float, float]:
    """Seconds for the advice in a worker thread, and the main thread's longest wait meanwhile."""
    with ThreadPoolExecutor(1) as pool:
        start = tick = time.perf_counter()
        advice = pool.submit(deal.advise, game)
        longest = 0.0
        while not advice.done():
            time.sleep(0.001)
            before, tick = tick, time.perf_counter()
            longest = max(longest, tick - before)
        advice.result()
        return time.perf_counter() - start, longest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = max(1, parser.parse_args().repeats)

    slowest, wait = measure(first_offer(deal.BOARDS["denar"], deal.BANKERS["standard"]))
    print(f"first call, which loads numpy: {slowest:.2f} s, longest wait {wait * 1000:.0f} ms")
    print(f"{'board':10} {'banker':9} {'median s':>9} {'worst s':>8} {'longest wait ms':>16}")
    for board in (deal.BOARDS["denar"], deal.BOARDS["us"], LONGEST):
        for name, banker in deal.BANKERS.items():
            game = first_offer(board, banker)
            times, waits = zip(*(measure(game) for _ in range(repeats)), strict=True)
            slowest = max(slowest, *times)
            print(
                f"{board.name:10} {name:9} {statistics.median(times):9.2f} {max(times):8.2f}"
                f" {max(waits) * 1000:16.0f}"
            )
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
