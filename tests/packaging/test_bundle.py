"""How the app behaves when it finds itself in a bundle."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from igroteka.commands import self_test
from igroteka.desktop import bundle, language, system_dialog
from igroteka.desktop.sound import Sound, player, process
from igroteka.desktop.storage import spreadsheets

NOTICES = "Qt, by The Qt Company\nGNU LESSER GENERAL PUBLIC LICENSE"


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "bundle"
    folder.mkdir()
    (folder / "weights.npz").touch()
    (folder / bundle.NOTICES).write_text(NOTICES, "utf-8")
    (folder / bundle.INVENTORY).write_text(f"{bundle.NOTICES}\nweights.npz", "utf-8")
    monkeypatch.setattr(bundle, "folder", lambda: folder)
    return folder


@pytest.fixture
def failure(english, capsys):
    def run():
        assert self_test.run("en") == 1
        return capsys.readouterr().err

    return run


def test_about_shows_the_bundles_notices_after_the_apps_licence(app, home):
    app.ui.action_about.trigger()
    text = app.dialog.ui.licences.toPlainText()
    assert text.startswith("MIT License")
    assert text.endswith(NOTICES)


def test_outside_a_bundle_there_are_no_notices():
    assert bundle.folder() is None
    assert bundle.notices() == ""


@pytest.mark.parametrize("name", ["weights.npz", bundle.NOTICES, bundle.INVENTORY])
def test_self_test_names_a_file_that_the_bundle_lost(home, failure, name):
    (home / name).unlink()
    assert f"missing or broken: {name}" in failure()


def test_self_test_fails_in_a_bundle_without_its_platform_plugin(home, failure, monkeypatch):
    monkeypatch.setitem(self_test._PLATFORM_PLUGINS, sys.platform, "qabsent")
    assert "platforms/qabsent" in failure()


def test_self_test_fails_in_a_bundle_without_the_sound_library(home, failure, monkeypatch):
    monkeypatch.setitem(self_test._PLATFORM_PLUGINS, sys.platform, "qoffscreen")
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    assert "PySide6.QtMultimedia" in failure()


def test_self_test_fails_without_a_sound(failure, monkeypatch):
    monkeypatch.setattr(Sound, "resource", ":/sounds/absent.wav")
    assert "absent.wav" in failure()


def test_self_test_fails_without_a_translation(failure, monkeypatch):
    monkeypatch.setitem(language.LANGUAGES, "eo", "Esperanto")
    assert "eo.qm" in failure()


def test_self_test_fails_if_the_sound_process_cannot_run(failure, monkeypatch):
    monkeypatch.setattr(player, "HAS_SOUND_SERVER", True)
    monkeypatch.setattr(process, "command", lambda: [sys.executable, "-m", "absent"])
    assert "the process that plays the sounds" in failure()


def test_self_test_fails_if_a_workbook_comes_back_changed(failure, monkeypatch):
    to_xlsx = spreadsheets.to_xlsx
    monkeypatch.setattr(spreadsheets, "to_xlsx", lambda rows: to_xlsx(rows[:-1]))
    assert "workbook" in failure()


@pytest.mark.parametrize("library", ["python_calamine", "wakepy", "xlrd"])
def test_self_test_names_a_library_that_does_not_load(failure, monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    assert library in failure()


@pytest.mark.parametrize("showing", ["None", "time.sleep(600)"])
def test_self_test_ends_if_a_file_dialog_never_appears_or_never_returns(showing):
    program = f"""
import time, types
from igroteka.commands import self_test
from igroteka.controllers.common import file_dialogs
file_dialogs.show_modal = lambda dialog: {showing}
self_test._DIALOGS_STUCK_S = 0.5
self_test.catalogue = types.SimpleNamespace(GAMES=())
self_test.run("en")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=240)
    assert done.returncode == 1 and b"a file dialog never appeared" in done.stderr


def test_self_test_passes_on_macos_only_if_its_dialogs_are_run(english, capsys, monkeypatch):
    """Cocoa is played by its rule: a dialog that blocks every window appears only in exec()."""
    running, run = [], QFileDialog.exec

    def run_as_cocoa(dialog):
        running.append(dialog)
        run(dialog)
        running.pop()

    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    monkeypatch.setattr(QFileDialog, "exec", run_as_cocoa)
    monkeypatch.setattr(system_dialog, "_cocoa_shows_a_modal_window", lambda: bool(running))
    assert self_test.run("en") == 0
    assert "file dialogs: opened and closed" in capsys.readouterr().out
