import os
from pathlib import Path

import pytest

from disks import blocked, held, room_for
from igroteka.desktop.storage import files
from igroteka.models.documents import MAX_BYTES
from igroteka.models.errors import DISK_FULL
from igroteka.views.wording.file_wording import unwritable


def test_a_file_is_replaced_and_nothing_is_left_beside_it(tmp_path):
    path = tmp_path / "Игри" / "недела 1.igroteka"
    path.parent.mkdir()
    files.write(path, b"a long first text")
    files.write(path, b"one\ntwo")
    assert files.read(path) == b"one\ntwo"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("size", [2_000, 200_000], ids=["buffered", "direct"])
def test_a_write_that_runs_out_of_room_leaves_the_old_file(tmp_path, size):
    path = tmp_path / "game"
    path.write_bytes(b"old")
    with pytest.raises(OSError) as raised, room_for(1000):
        files.write(path, b"x" * size)
    assert raised.value.errno in DISK_FULL
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("read-only", "The file “a” is read-only."),
        ("open in Excel", "open in another program"),
        ("ѓ" * 256, "The name is too long."),
        ("5/б", "There is no folder"),
        ("blocked/game", "There is no folder"),
        ("folder", "not a file"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_failure_has_its_own_cause_and_changes_nothing(tmp_path, name, cause):
    for each in ("read-only", "open in Excel"):
        (tmp_path / each).write_bytes(b"old")
    (tmp_path / "read-only").chmod(0o444)
    (tmp_path / "folder").mkdir()
    with blocked(tmp_path / "blocked"), held("open in Excel"):
        before = set(tmp_path.rglob("*"))
        with pytest.raises(OSError) as raised:
            files.write(tmp_path / name, b"new")
        assert set(tmp_path.rglob("*")) == before
    assert cause in unwritable(raised.value, Path("a"))
    assert {(tmp_path / each).read_bytes() for each in ("read-only", "open in Excel")} == {b"old"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions, and guards links")
def test_a_file_keeps_its_permissions_and_a_link_stays_a_link(tmp_path):
    path, link = tmp_path / ("x" * 255), tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    files.write(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_a_huge_file_is_read_only_far_enough_to_refuse_it(tmp_path):
    (tmp_path / "huge").write_bytes(bytes(2 * MAX_BYTES))
    assert len(files.read(tmp_path / "huge")) == MAX_BYTES + 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no pipes among its files")
def test_a_pipe_is_refused_rather_than_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(IsADirectoryError):
        files.read(tmp_path / "pipe")


def test_a_file_set_aside_never_replaces_an_earlier_one(tmp_path):
    for text in (b"first", b"second"):
        (tmp_path / "a.json").write_bytes(text)
        files.set_aside(tmp_path / "a.json")
    left = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert left == {"a.json.damaged-1": b"first", "a.json.damaged-2": b"second"}
