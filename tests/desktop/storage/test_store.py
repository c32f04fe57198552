from pathlib import Path
from unittest import mock

import pytest

from disks import blocked
from igroteka.desktop.storage.saved_games import RecentGames
from igroteka.desktop.storage.store import Store
from igroteka.models.documents import Cause
from matches import SAMPLES
from mutations import mutated


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "recent.json"


@pytest.fixture
def store(path, writer, problems):
    return lambda: Store(path, RecentGames(), writer, problems)


@pytest.fixture
def add(writer):
    def add(store, name):
        store.change(store.value.starting_with(name))
        writer.wait()

    return add


def test_a_change_is_kept_and_told_and_one_that_changes_nothing_is_neither(
    store, add, path, writer
):
    first, told = store(), []
    first.value_changed.connect(lambda: told.append(True))
    first.change(first.value)
    writer.wait()
    assert not path.exists()
    add(first, "a")
    assert (store().value.files, told) == (("a",), [True])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", Cause.EMPTY), (b'{"format": "igroteka-recent", "version": 0}', Cause.DAMAGED)],
)
def test_an_unreadable_file_is_set_aside_whole(store, add, path, problems, data, cause):
    path.parent.mkdir()
    path.write_bytes(data)
    add(store(), "a")
    (problem,) = problems.take()
    assert (problem.error.cause, problem.path.read_bytes()) == (cause, data)
    assert store().value.files == ("a",)


def test_a_newer_versions_file_is_left_alone_and_changes_stay_in_memory(store, add, path, problems):
    data = b'{"format": "igroteka-recent", "version": 2}'
    path.parent.mkdir()
    path.write_bytes(data)
    add(running := store(), "a")
    (problem,) = problems.take()
    assert (problem.path, problem.is_newer, running.value.files) == (path, True, ("a",))
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == {path: data}


def test_a_file_that_was_out_of_reach_at_the_start_is_not_replaced(store, add, path, problems):
    add(store(), "a")
    with mock.patch.object(Path, "open", side_effect=PermissionError):
        running = store()
    add(running, "b")
    (problem,) = problems.take()
    assert (problem.was_set_aside, problem.is_newer, store().value.files) == (False, False, ("a",))


def test_changes_that_cannot_be_written_are_owed_and_written_later(store, add, path, writer):
    running = store()
    add(running, "a")
    with blocked(path.parent):
        add(running, "b")
        add(running, "c")
    assert list(writer.owed) == [path]
    writer.flush()
    assert store().value.files == ("c", "b", "a")


def test_a_mutated_file_is_used_or_set_aside(store, path, problems):
    path.parent.mkdir()
    for data in mutated((SAMPLES / "recent-1.json").read_bytes(), 300):
        path.write_bytes(data)
        store()
        assert [path, *(problem.path for problem in problems.take())][-1].read_bytes() == data
