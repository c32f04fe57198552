import csv
import io
import itertools
import json
from fractions import Fraction

import pytest

from igroteka.models import deal, lab
from igroteka.models.lab.exact import expected_offer
from igroteka.models.lab.results import average, share

EVERY = pytest.mark.parametrize("experiment", lab.EXPERIMENTS.values(), ids=lab.EXPERIMENTS)


def last(key, trials, seed=1, preset="quick"):
    *_, snapshot = lab.EXPERIMENTS[key].run(trials, seed, preset)
    return snapshot


@EVERY
@pytest.mark.parametrize("trials", [1, 12])
def test_snapshots_grow_to_the_number_of_trials(experiment, trials):
    snapshots = list(experiment.run(trials, 1, "quick"))
    done = [snapshot.trials for snapshot in snapshots]
    assert done == sorted(done) and done[-1] == trials
    for snapshot in snapshots:
        assert tuple(row.key for row in snapshot.rows) == experiment.keys
        assert all(0 <= row.low <= row.estimate <= row.high for row in snapshot.rows)
    if experiment.board is None:
        assert sum(row.estimate for row in snapshot.rows) == pytest.approx(1)


@EVERY
def test_a_seed_repeats_its_run(experiment):
    assert last(experiment.key, 6) == last(experiment.key, 6)


def test_other_seeds_give_other_results_negative_ones_too():
    assert len({last("faces", 500, seed).rows for seed in (-1, 0, 1, 2**70)}) == 4


def test_the_preset_matters_only_where_ludo_is_played():
    assert last("first-move", 99).rows != last("first-move", 99, preset="classic").rows
    assert last("faces", 99) == last("faces", 99, preset="classic")


@EVERY
def test_the_largest_run_reports_early_and_can_be_dropped(experiment):
    assert experiment.default_trials <= lab.MAX_TRIALS
    assert next(experiment.run(lab.MAX_TRIALS, 1)).trials < 100


@pytest.mark.parametrize(
    ("trials", "preset", "cause"),
    [(0, "quick", "1 to 100000"), (100_001, "quick", "1 to 100000"), (5, "odd", "no preset")],
)
def test_bad_arguments_are_refused_before_any_work(trials, preset, cause):
    with pytest.raises(ValueError, match=cause):
        lab.EXPERIMENTS["faces"].run(trials, 1, preset)


@pytest.mark.parametrize("key", ["faces", "wait-for-six", "deal-round"])
def test_many_trials_come_close_to_the_exact_answers(key):
    for row in last(key, lab.MAX_TRIALS).rows:
        assert abs(row.estimate - row.exact) < row.high - row.low < row.exact / 4


@pytest.mark.parametrize("key", ["first-move", "strategies"])
def test_no_exact_answer_is_claimed_for_ludo(key):
    assert {row.exact for row in last(key, 1).rows} == {None}


@pytest.mark.parametrize(
    ("name", "after_round"), [*(("short", n) for n in range(1, 6)), ("denar", 8), ("denar", 9)]
)
def test_the_expected_offer_is_the_average_of_every_offer_the_banker_could_make(name, after_round):
    board = deal.BOARDS[name]
    closed = len(board.amounts) - sum(board.rounds[:after_round])
    offers = [
        deal.BANKERS["standard"].offer(board, after_round, amounts)
        for amounts in itertools.combinations(board.amounts, closed)
    ]
    assert expected_offer(board, after_round) == Fraction(sum(offers)) / len(offers)


def test_no_offer_on_the_denar_board_needs_raising_to_one():
    board = deal.BOARDS["denar"]
    for after_round, opened in enumerate(itertools.accumulate(board.rounds), 1):
        assert deal.BANKERS["standard"].offer(board, after_round, board.amounts[:-opened]) > 1


def test_the_intervals_match_worked_cases():
    row = share("heads", 5, 10)
    assert (row.low, row.high) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    # With 0, 0, 10 and 10 beside them, the six values' mean is 5 and their variance 102/6.
    row = average("prize", 4 + 6, 16 + 36, 2, ends=(0, 10), exact=5)
    reach = 1.96 * (102 / 6 / 3) ** 0.5
    assert (row.low, row.high) == pytest.approx((5 - reach, 5 + reach), abs=1e-3)


@pytest.mark.parametrize(("key", "unit"), [("first-move", "share"), ("deal-round", "MKD")])
def test_csv_and_json_hold_the_same_figures(key, unit):
    snapshot = last(key, 10, seed=7)
    lines = list(csv.DictReader(io.StringIO(lab.to_csv(snapshot))))
    document = json.loads(lab.to_json(snapshot))
    assert (document["experiment"], document["seed"], document["unit"]) == (key, 7, unit)
    for line, entry, row in zip(lines, document["rows"], snapshot.rows, strict=True):
        assert (line["key"], line["trials"]) == (str(row.key), "10")
        assert float(line["estimate"]) == entry["estimate"] == row.estimate
        assert (float(line["exact"]) if line["exact"] else None) == entry["exact"] == row.exact
