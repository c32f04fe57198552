import subprocess
import sys
import time

import pytest

from igroteka.desktop import single_instance
from igroteka.desktop.single_instance import NoAnswer, Request, SingleInstance
from igroteka.desktop.storage import files
from matches import SAMPLES


def start(*words, **options):
    return subprocess.Popen([sys.executable, "-m", "igroteka", *words], **options)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_second_start_hands_its_file_to_the_first_and_a_kill_frees_the_lock(qapp, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    folder = files.data_folder()
    with start("--game", "deal") as first:
        try:
            until(lambda: list(folder.glob("games/deal-*")))
            assert start("ludo-1.igroteka", cwd=SAMPLES).wait() == 0
            until(lambda: list(folder.glob("games/ludo-*")))
            assert first.poll() is None and not SingleInstance(folder).claim()
        finally:
            first.kill()
    after = SingleInstance(folder)
    until(after.claim)
    after.release()


def test_a_start_takes_over_from_a_copy_that_was_quitting(qapp, tmp_path, monkeypatch):
    first, second = SingleInstance(tmp_path), SingleInstance(tmp_path)
    assert first.claim()
    monkeypatch.setattr(single_instance.time, "sleep", lambda seconds: first.release())
    assert second.claim_or_hand_over(Request(demo=True))
    second.release()
    assert not list(tmp_path.glob("requests/*"))


def test_a_start_that_gets_no_answer_gives_up_and_leaves_no_request(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(single_instance, "_PATIENCE_S", 0.1)
    first = SingleInstance(tmp_path)
    assert first.claim()
    with pytest.raises(NoAnswer):
        SingleInstance(tmp_path).claim_or_hand_over(Request())
    first.release()
    assert not list(tmp_path.glob("requests/*"))


def test_the_app_starts_where_no_lock_can_be_made(qapp, tmp_path):
    (tmp_path / "data").touch()
    assert SingleInstance(tmp_path / "data").claim_or_hand_over(Request())
