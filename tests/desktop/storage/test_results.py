import contextlib
import os
import sqlite3
from pathlib import Path

import pytest

from disks import room_for
from driver import match_of
from igroteka.desktop.storage import background_writer, files
from igroteka.desktop.storage.problems import NewerFile
from igroteka.desktop.storage.results import RESULTS_FILE, Results
from igroteka.models import documents
from igroteka.models.chance import Chance
from igroteka.models.deal import BOARDS, Phase
from igroteka.models.deal.actions import Choose, Open, Propose, Refuse
from igroteka.models.deal.setup import Setup
from igroteka.models.match import Seat
from igroteka.models.statistics import Record, Statistics
from igroteka.models.unwritable import WriteCause, cause_of
from matches import SAMPLES, SHORT_DEAL, played
from mutations import mutated


@pytest.fixture
def results(tmp_path, writer, problems):
    """Each call stands for another run of the app."""

    def start():
        writer.wait()
        return Results(tmp_path, writer, problems)

    return start


def game(game_id, seed=1):
    return played(SHORT_DEAL, seed=seed, game_id=game_id)


def version_1(*ids, match=None):
    record = Record.of(match or game("old"))
    return documents.encode(Statistics(records=dict.fromkeys(ids, record)))


def test_the_first_ending_of_a_game_is_the_one_that_counts(results):
    first, other = game("a"), game("a", seed=2)
    assert Record.of(first) != Record.of(other)
    results().count(first)
    later = results()
    later.count(other)
    assert later.read().records == results().read().records == {"a": Record.of(first)}


@pytest.mark.parametrize("name", ["statistics.json", "statistics.json.damaged-1"])
def test_a_file_of_version_1_over_4_mb_is_taken_whole_and_kept(results, tmp_path, problems, name):
    eight = played(Setup.shuffled(Chance(1), BOARDS["short"], teams=8))
    data = version_1(*map(str, range(4000)), match=eight)
    assert len(data) > documents.MAX_BYTES
    (tmp_path / name).write_bytes(data)
    before = results().read().records
    results().count(game("new"))
    assert (len(results().read().records), (tmp_path / name).read_bytes()) == (4001, data)
    (tmp_path / name).unlink()
    assert results().read().records == before | {"new": Record.of(game("new"))}
    assert problems.take() == []


def test_adding_a_result_rewrites_only_a_few_pages(results, tmp_path, writer):
    (tmp_path / "statistics.json").write_bytes(version_1(*map(str, range(3000))))
    versions = []
    for game_id in "ab":
        results().count(game(game_id))
        writer.wait()
        data = (tmp_path / RESULTS_FILE).read_bytes()
        versions.append({(at, data[at : at + 4096]) for at in range(0, len(data), 4096)})
    assert len(versions[1] - versions[0]) < 8 and len(versions[0]) > 80


def test_what_the_first_release_adds_after_the_import_is_taken_too(results, tmp_path):
    (tmp_path / "statistics.json").write_bytes(version_1("a"))
    results().count(game("b"))
    later = results()
    (tmp_path / "statistics.json").write_bytes(version_1("a", "c"))
    assert sorted(later.read().records) == ["a", "b", "c"]


def test_a_result_that_is_owed_is_shown_and_written_later(results, writer):
    running = results()
    with room_for(100):
        running.count(game("a"))
        running.count(game("b"))
        writer.flush()
        assert (len(writer.owed), sorted(running.read().records)) == (1, ["a", "b"])
    writer.flush()
    assert sorted(results().read().records) == ["a", "b"]


def test_another_copys_lock_is_named(results, tmp_path, writer, monkeypatch):
    monkeypatch.setattr(background_writer, "HELD_FILE_S", 0)
    with contextlib.closing(sqlite3.connect(tmp_path / RESULTS_FILE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        results().count(game("a"))
        writer.wait()
    assert [cause_of(owed.error) for owed in writer.owed.values()] == [WriteCause.LOCKED]


def test_a_damaged_file_is_set_aside_and_the_old_statistics_come_back(results, tmp_path, problems):
    (tmp_path / "statistics.json").write_bytes(version_1("old"))
    (tmp_path / RESULTS_FILE).write_bytes(b"no database" * 100)
    results().count(game("new"))
    assert sorted(results().read().records) == ["new", "old"]
    assert [problem.path.read_bytes() for problem in problems.take()] == [b"no database" * 100]


def test_a_file_with_a_damaged_row_is_closed_before_it_is_renamed(
    results, tmp_path, writer, problems, monkeypatch
):
    """Windows refuses to rename an open file. Linux does not, but it lists the open ones."""
    path, set_aside = (tmp_path / RESULTS_FILE).resolve(), files.set_aside

    def as_on_windows(damaged):
        assert str(path) not in map(os.path.realpath, Path("/proc/self/fd").glob("*"))
        return set_aside(damaged)

    for game_id in "abc":
        results().count(game(game_id))
    writer.wait()
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE games SET outcomes = '[' WHERE id = 'a'")
    monkeypatch.setattr(files, "set_aside", as_on_windows)
    results().read()
    assert [problem.path.name for problem in problems.take()] == [f"{RESULTS_FILE}.damaged-1"]


def test_a_newer_versions_file_is_left_alone(results, tmp_path, writer, problems):
    path = tmp_path / RESULTS_FILE
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 3")
    data, running = path.read_bytes(), results()
    running.count(game("a"))
    writer.wait()
    assert list(running.read().records) == ["a"]
    assert (problems.take(), path.read_bytes()) == ([NewerFile(path)], data)


def test_a_mutated_file_of_version_1_is_used_or_set_aside(results, tmp_path, problems):
    for number, data in enumerate(mutated((SAMPLES / "statistics-1.json").read_bytes(), 300)):
        path = tmp_path / "statistics.json"
        path.write_bytes(data)
        assert all(line.played for line in results().read().lines("deal")), number
        kept = [path, *(problem.path for problem in problems.take())][-1]
        assert kept.read_bytes() == data
        kept.unlink()


def sold(game_id, rung, banker="standard", teams=1, board=BOARDS["short"]):
    """A game that ends with the amount of that rung, counted from 1."""
    match = match_of(Setup(board, banker, board.amounts, teams), Choose(rung), game_id=game_id)
    while not (now := match.game).is_over:
        if now.phase is Phase.AWAIT_OFFER:
            match.history.play(Propose(board.amounts[0]))
        else:
            match.history.play(Refuse(now.turn) if now.offer else Open(now.openable[0]))
    return match


def place(results, match):
    results.count(match)
    return results.top_ten_place(match)


def test_a_prize_takes_its_place_behind_older_equals_in_this_run_and_the_next(results, tmp_path):
    (tmp_path / "statistics.json").write_bytes(version_1("old", match=sold("old", 8)))
    run = results()
    assert [place(run, sold(str(n), 5)) for n in range(10)] == [*range(2, 11), None]
    assert place(results(), sold("equal", 5)) is None
    assert [place(results(), sold(name, 9)) for name in "ab"] == [1, 2]
    assert place(results(), sold("dollars", 1, board=BOARDS["us"])) == 1


def test_games_that_cannot_be_compared_take_no_place(results):
    assisted = sold("assisted", 10)
    assisted.assisted = True
    for match in (assisted, sold("person", 10, "teacher"), sold("class", 10, teams=9)):
        assert place(results(), match) is None
    assert place(results(), sold("teams", 9, teams=8)) == 1
    assert place(results(), sold("alone", 2)) == 2
    assert place(results(), sold("alone", 10)) is None


def test_the_file_is_searched_for_the_top_ten_once(results, monkeypatch):
    place(results(), sold("a", 5))
    run = results()
    place(run, sold("b", 4))
    monkeypatch.delattr("igroteka.desktop.storage.results._highest")
    assert place(run, sold("c", 3)) == 3


def test_results_stay_in_the_order_of_the_games_when_names_are_taken_out(results):
    for game_id in "ba":
        results().count(game(game_id))
    results().forget_names(["b"])
    run = results()
    run.count(game("0"))
    assert list(run.read().records) == ["b", "a", "0"]


def test_an_accuracy_joins_only_the_ending_that_counts_and_only_once(results):
    first, other = game("a"), game("a", seed=2)
    results().count(first)
    for match, accuracy in ((other, 0.1), (first, 0.8), (first, 0.2)):
        results().rate("a", Record.of(match), [accuracy])
    assert results().read().records == {"a": Record.of(first).rated([0.8])}


def test_an_accuracy_brings_no_forgotten_name_back(results):
    match, run = played(SHORT_DEAL, seats=(Seat("Ана"),), game_id="a"), results()
    run.count(match)
    run.forget_names(["a"])
    run.rate("a", Record.of(match), [0.8])
    assert results().read().records == {"a": Record.of(match).anonymous().rated([0.8])}


def test_a_game_of_version_1_can_be_given_an_accuracy(results, tmp_path):
    (tmp_path / "statistics.json").write_bytes(version_1("old", "older"))
    record = Record.of(game("old"))
    results().rate("old", record, [0.8])
    assert results().read().records == {"old": record.rated([0.8]), "older": record}
