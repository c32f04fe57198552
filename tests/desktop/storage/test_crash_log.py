import logging
import sys

import pytest

from disks import blocked
from igroteka import __version__
from igroteka.desktop.storage import crash_log


@pytest.fixture
def crash(monkeypatch, tmp_path):
    """Raises into a newly installed hook, and gives how often the user was told."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging, "raiseExceptions", True)

    def crash(text):
        told, root = [], logging.getLogger()
        # pytest's own handlers would pass the unencodable text on to its other processes.
        monkeypatch.setattr(root, "handlers", [])
        crash_log.install(tmp_path / "data" / "igroteka.log", lambda: told.append(True))
        try:
            raise RuntimeError(text)
        except RuntimeError:
            sys.excepthook(*sys.exc_info())
        handler = root.handlers[-1]
        root.removeHandler(handler)
        handler.close()
        return len(told)

    return crash


def test_an_exception_is_logged_with_the_version_and_its_traceback(crash, tmp_path):
    assert crash("Ана \udcff") == 1
    log = (tmp_path / "data" / "igroteka.log").read_text("utf-8")
    assert __version__ in log and "Traceback" in log and "RuntimeError" in log


def test_no_message_is_logged_not_even_a_cause(crash, tmp_path):
    name = "Ана"
    try:
        {}[name]
    except KeyError:
        crash(name)
    log = (tmp_path / "data" / "igroteka.log").read_text("utf-8")
    assert "KeyError" in log and "RuntimeError" in log and "in crash" in log and name not in log


def test_the_user_is_told_also_when_the_log_cannot_be_written(crash, tmp_path, capsys):
    with blocked(tmp_path / "data"):
        assert crash("lost") == 1
    assert capsys.readouterr().err == ""


def test_a_full_log_rolls_over_and_only_one_is_kept(crash, tmp_path):
    log = tmp_path / "data" / "igroteka.log"
    log.parent.mkdir()
    for filling in ("a", "b"):
        log.write_text(filling * 499_990)
        crash("lost")
    assert sorted(path.name for path in log.parent.iterdir()) == [log.name, f"{log.name}.1"]
    assert log.with_suffix(".log.1").read_text() == "b" * 499_990
    assert "RuntimeError" in log.read_text() and log.stat().st_size < 5000
