"""The UI thread may read while the writer's thread is making the library's file."""

import threading
from pathlib import Path

from igroteka.desktop.storage.library.database import Database
from matches import OWN_BOARD


def test_a_file_that_appears_during_a_read_is_not_taken_for_a_lost_one(computer, monkeypatch):
    library, rebuild, exists = computer.library, Database.rebuild, Path.exists
    computer.data.writer.wait()
    may_write = threading.Event()

    def rebuild_later(*arguments, **options):
        may_write.wait(60)
        rebuild(*arguments, **options)

    def look_and_let_the_write_end(path):
        found = exists(path)
        if path == computer.file and threading.current_thread() is threading.main_thread():
            may_write.set()
            computer.data.writer.wait()
        return found

    monkeypatch.setattr(Database, "rebuild", rebuild_later)
    library.boards.replace(None, OWN_BOARD)
    monkeypatch.setattr(Path, "exists", look_and_let_the_write_end)
    assert library.trials.all() == []
    assert may_write.is_set() and not computer.data.problems.take()


def test_a_row_outlives_the_file_that_is_set_aside_just_after_its_write(computer, monkeypatch):
    library, write = computer.library, Database.write
    library.drafts.keep("first", 1)
    computer.data.writer.wait()
    is_written, may_end = threading.Event(), threading.Event()

    def write_and_wait(*arguments):
        write(*arguments)
        is_written.set()
        may_end.wait(60)

    monkeypatch.setattr(Database, "write", write_and_wait)
    library.boards.replace(None, OWN_BOARD)
    assert is_written.wait(60)
    with library.tables.transaction():
        computer.file.write_bytes(b"")
        library.trials.all()
        may_end.set()
    assert computer.start().library.boards.all() == [OWN_BOARD]
