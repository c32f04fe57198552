import itertools
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QObject

from igroteka.desktop.job import Job


@pytest.fixture
def job(qapp):
    owner = QObject()
    job = Job(owner)
    yield job
    job.cancel()


def test_work_runs_off_the_ui_thread_and_is_delivered_on_it(job, qtbot):
    threads = []
    with qtbot.waitSignal(job.finished):
        job.run(
            threading.current_thread,
            lambda worker: threads.extend([worker, threading.current_thread()]),
        )
    assert [thread is threading.main_thread() for thread in threads] == [False, True]


def test_new_work_replaces_the_old_whose_result_is_dropped(job, qtbot):
    results, go = [], threading.Event()
    job.run(lambda: go.wait() and "old", results.append)
    with qtbot.waitSignal(job.finished):
        job.run(lambda: go.set() or "new", results.append)
    qtbot.wait(30)
    assert results == ["new"]


def test_cancelling_ends_an_endless_stream(job, qtbot):
    ended = threading.Event()

    def endless():
        try:
            yield from itertools.count()
        finally:
            ended.set()

    job.stream(endless, lambda result: job.cancel())
    qtbot.waitUntil(ended.is_set)
    assert not job.is_running


def test_an_error_in_the_work_is_raised_on_the_ui_thread(job, qtbot):
    with qtbot.captureExceptions() as errors, qtbot.waitSignal(job.finished):
        job.run(lambda: 1 / 0, print)
    assert [kind for kind, _, _ in errors] == [ZeroDivisionError]


def test_quitting_cancels_work_that_would_keep_the_process_alive():
    script = """
import time
from PySide6.QtCore import QCoreApplication, QTimer
from igroteka.desktop.job import Job
def endless(cancelled):
    while not cancelled():
        time.sleep(0.01)
application = QCoreApplication()
Job(application).run_checking(endless, print)
QTimer.singleShot(50, application.quit)
application.exec()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
