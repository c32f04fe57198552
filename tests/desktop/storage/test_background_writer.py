import threading
from functools import partial

import pytest

from disks import held, room_for, stalled
from igroteka.desktop.storage import background_writer, files
from igroteka.desktop.storage.background_writer import BackgroundWriter, FileKind


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game"


def write(writer, path, data, then=None):
    writer.submit(path, FileKind.GAME, partial(files.write, path, data), then)


def test_writes_return_before_the_disk_has_them_and_land_in_order(writer, path):
    with stalled():
        for data in (b"first", b"second", b"third"):
            write(writer, path, data)
        writer.wait(0.01)
        assert writer.is_writing(path) and not path.exists()
    writer.wait()
    assert path.read_bytes() == b"third"


def test_the_caller_is_told_on_the_ui_thread_once_the_file_is_there(writer, path, qtbot):
    seen = []
    write(writer, path, b"x", lambda: seen.append((threading.current_thread(), path.read_bytes())))
    qtbot.waitUntil(lambda: bool(seen))
    assert seen == [(threading.main_thread(), b"x")]


def test_a_failed_write_is_owed_and_lands_by_itself(qapp, path, qtbot, monkeypatch):
    monkeypatch.setattr(background_writer, "_RETRY_MS", 10)
    writer, ended = BackgroundWriter(), []
    with room_for(2):
        write(writer, path, b"owed", lambda: ended.append(True))
        qtbot.waitUntil(lambda: bool(ended))
        assert list(writer.owed) == [path]
    qtbot.waitUntil(lambda: not writer.owed)
    writer.close()
    assert (path.read_bytes(), ended) == (b"owed", [True])


def test_a_retry_never_replaces_a_later_write(writer, path):
    with room_for(2):
        write(writer, path, b"old")
        writer.wait()
    with stalled():
        write(writer, path, b"new")
        writer.retry()
    writer.flush()
    assert (path.read_bytes(), writer.owed) == (b"new", {})


def test_a_file_is_waited_for_two_seconds_but_not_again_while_it_is_owed(writer, path):
    allowed = []

    def fail(patience):
        allowed.append(patience)
        raise OSError

    for _ in range(2):
        writer.submit(path, FileKind.GAME, fail)
        writer.wait()
    assert allowed == [2, 0]


def test_a_file_that_a_scanner_holds_for_a_while_is_written_without_a_word(writer, path):
    with held(path.name, attempts=10):
        write(writer, path, b"kept")
        writer.wait()
    assert (path.read_bytes(), writer.owed) == (b"kept", {})


def test_a_file_of_the_users_is_not_owed(writer, path, qtbot):
    errors = []
    writer.write_once(path / "nowhere", b"x", errors.append)
    qtbot.waitUntil(lambda: bool(errors))
    assert (type(errors[0]), writer.owed) == (FileNotFoundError, {})
