"""Time the lab's exact answers and a million trials, at the limit of outcomes."""

import argparse
import contextlib
import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from itertools import islice

from igroteka.models import deal, lab
from igroteka.models.deal.money import LARGEST
from igroteka.models.lab.analysis import Analysis, analyse
from igroteka.models.lab.apparatus import Apparatus
from igroteka.models.lab.devices.bag import Bag
from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.inquiry import (
    Aspect,
    Event,
    Inquiry,
    Measure,
    Prizes,
    Relation,
    token,
    trial_of,
)
from igroteka.models.lab.run import MOST_TRIALS, Run
from igroteka.models.lab.trial import MAX_OUTCOMES, MAX_STAGES

EXACT_SECONDS, MILLION_SECONDS, REFUSAL_SECONDS = 1.0, 2.0, 0.01


def loaded_die(faces: int, times: int = 1) -> Die:
    return Die(tuple(99 - face % 99 for face in range(faces)), times=times)


def briefcases(size: int, seed: int) -> Briefcases:
    """With amounts so scattered that nearly every outcome has a sum of its own."""
    cents = random.Random(seed).sample(range(int(LARGEST) * 100), size)
    return Briefcases(deal.make_board("scattered", [(Decimal(each) / 100, "") for each in cents]))


TRIALS: dict[str, tuple[Apparatus, ...]] = {
    "5 loaded dice": (loaded_die(10, times=5),),
    "3 dice, with a tree": (loaded_die(100, times=2), loaded_die(10)),
    "3 stages of briefcases": (briefcases(25, 1), briefcases(25, 2), loaded_die(100)),
    "5 boards": tuple(briefcases(10, seed) for seed in range(5)),
    "10 stages": (Bag((99, 98, 97, 96, 95), times=5), Bag((99, 98), times=5)),
    "10 stages, 5 boards": (*(briefcases(5, seed) for seed in range(5)), loaded_die(2, times=5)),
}


def inquiries(apparatus: tuple[Apparatus, ...]) -> Iterator[Inquiry]:
    """Those with the most values, each with a second event and a hundred prizes."""
    outcomes = list(islice(trial_of(apparatus).ways, 100))
    has_numbers = not isinstance(apparatus[0], Bag)
    second = Event(Measure(Aspect.ALL_SAME), Relation.IS, "no")
    if has_numbers:
        second = Event(Measure(Aspect.DIFFERENCE), Relation.AT_LEAST, "1")
    for aspect in (Aspect.OUTCOME, Aspect.SUM) if has_numbers else (Aspect.OUTCOME,):
        tokens = [token(Measure(aspect).reader()(each)) for each in outcomes]
        prizes = Prizes(Decimal("0.50"), tuple((each, Decimal(n)) for n, each in enumerate(tokens)))
        event = Event(Measure(aspect), Relation.IS_NOT, tokens[0])
        yield Inquiry(apparatus, event, second, True, prizes)


def run_a_million(analysis: Analysis) -> None:
    deque(Run(analysis).extended(MOST_TRIALS, random.Random(1)), maxlen=1)


def refuse(make: Callable[[], object]) -> None:
    with contextlib.suppress(lab.TooManyOutcomes):
        make()
        raise SystemExit("a trial past the limit was not refused")


def seconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


def measure(apparatus: tuple[Apparatus, ...], repeats: int) -> tuple[list[float], list[float]]:
    """Seconds for the exact answers, and for a million trials. Each starts from a new trial."""
    timed, asked = partial(seconds, repeats=repeats), list(inquiries(apparatus))
    event, given = asked[-1].event.happens(), (asked[-1].second or asked[-1].event).happens()
    exact = [
        timed(lambda: trial_of(apparatus).outcomes),
        timed(lambda: trial_of(apparatus).probability(event, given)),
        max(timed(partial(analyse, each)) for each in asked),
    ]
    return exact, [
        timed(lambda: trial_of(apparatus).sample(MOST_TRIALS, seed=1)),
        max(timed(partial(run_a_million, analyse(each))) for each in asked),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = max(1, parser.parse_args().repeats)

    missed = False
    headings = ("outcomes s", "probability s", "analyse s", "sample s", "run s")
    print(f"{'trial':23} {'size':>7}", *(f"{each:>13}" for each in headings))
    for name, apparatus in TRIALS.items():
        exact, million = measure(apparatus, repeats)
        missed |= max(exact) >= EXACT_SECONDS or max(million) >= MILLION_SECONDS
        figures = (f"{each:13.2f}" for each in exact + million)
        print(f"{name:23} {trial_of(apparatus).size:7}", *figures, flush=True)

    huge = lab.Device(dict.fromkeys(range(MAX_OUTCOMES + 1), 1))
    too_large: list[Callable[[], object]] = [
        partial(lab.Trial, [huge] * MAX_STAGES),
        partial(lab.Trial.draws, huge, MAX_STAGES, replace=False),
        partial(trial_of, [loaded_die(100, times=MAX_STAGES)]),
        partial(trial_of, [Bag((99,) * 6, times=MAX_STAGES)]),
    ]
    refusal = max(seconds(partial(refuse, each), repeats) for each in too_large)
    print(f"slowest refusal past the limit: {refusal * 1000:.2f} ms")
    return int(missed or refusal >= REFUSAL_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
