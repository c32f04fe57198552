import threading

import pytest
from PySide6.QtWidgets import QApplication

from dialog_checks import faults
from igroteka.controllers.common import progress
from igroteka.controllers.common.form import open_dialogs_over
from igroteka.controllers.common.progress import ProgressDialog, Task
from igroteka.models.documents import Cause, UnreadableFile


@pytest.fixture
def gate(monkeypatch):
    """Holds work back until it is set. The dialog appears at once, and need not stay."""
    monkeypatch.setattr(progress, "_DELAY_MS", 0)
    monkeypatch.setattr(progress, "_LEAST_SHOWN_MS", 0)
    gate = threading.Event()
    yield gate
    gate.set()


def shown(app):
    app.until(lambda: isinstance(app.dialog, ProgressDialog), seconds=20)
    return app.dialog


def test_quick_work_runs_on_another_thread_and_shows_no_dialog(app, monkeypatch):
    monkeypatch.setattr(progress, "_DELAY_MS", 600_000)
    monkeypatch.setattr(ProgressDialog, "open", lambda dialog: pytest.fail("it was shown"))
    threads = []
    Task(app.window, "Work").run(
        lambda _: threading.current_thread(),
        lambda worker: threads.extend((worker, threading.current_thread())),
        pytest.fail,
    )
    app.await_tasks()
    assert [each is threading.main_thread() for each in threads] == [False, True]


def test_work_without_a_total_is_waited_for(app, gate):
    ended = []
    Task(app.window, "<b>Work").run(lambda _: gate.wait(), ended.append, print)
    dialog = shown(app)
    assert dialog.ui.bar.maximum() == 0
    gate.set()
    app.await_tasks()
    assert (ended, app.dialog) == ([True], None)


def test_a_dialog_that_has_appeared_does_not_vanish_at_once(app, gate, monkeypatch):
    monkeypatch.setattr(progress, "_LEAST_SHOWN_MS", 600_000)
    ended = []
    Task(app.window, "Work").run(lambda _: gate.wait(), ended.append, print)
    bar = shown(app).ui.bar
    gate.set()
    app.until(lambda: bar.value() == bar.maximum() > 0, seconds=20)
    app.press("Escape")
    app.await_tasks()
    assert (ended, app.dialog) == ([], None)


@pytest.mark.parametrize("error", [OSError("gone"), UnreadableFile(Cause.EMPTY)])
def test_trouble_with_a_file_is_handed_over_once_the_dialog_has_closed(app, gate, error):
    def work(_):
        gate.wait()
        raise error

    seen = []
    Task(app.window, "Work").run(work, pytest.fail, lambda why: seen.append((why, app.dialog)))
    shown(app)
    gate.set()
    app.await_tasks()
    assert seen == [(error, None)]


def test_a_fault_of_the_program_is_logged_and_leaves_no_dialog(app, gate, qtbot):
    with qtbot.captureExceptions() as raised:
        Task(app.window, "Work").run(lambda _: gate.wait() / 0, pytest.fail, pytest.fail)
        shown(app)
        gate.set()
        app.await_tasks()
    assert ([kind for kind, *_ in raised], app.dialog) == ([ZeroDivisionError], None)


def test_over_the_classs_view_it_is_fit_for_a_finger_and_enter_cancels_nothing(app, gate):
    open_dialogs_over(app.window, app.window)
    Task(app.window, "Ш" * 20 + " " + "Ш" * 20).run(lambda _: gate.wait(), pytest.fail, print)
    dialog = shown(app)
    assert faults(dialog) == []
    app.press("Return")
    assert QApplication.activeModalWidget() is dialog
    app.tap(dialog.ui.cancel)
    assert app.dialog is None
