"""The tests touch nothing of the developer's, and Qt's notes about the system fail none of them."""

import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QStandardPaths, qWarning

from igroteka.desktop.storage import files
from product import ROOT

Location = QStandardPaths.StandardLocation
FOLDERS = {
    files.data_folder: Location.AppDataLocation,
    files.config_folder: Location.AppConfigLocation,
    files.documents_folder: Location.DocumentsLocation,
}
WHILE_COLLECTING = files.data_folder()


@pytest.mark.parametrize("folder", FOLDERS)
def test_each_test_has_an_empty_folder_of_its_own(own_folder, folder):
    assert folder() == own_folder
    assert own_folder.parent == WHILE_COLLECTING
    (own_folder / "left behind").touch(exist_ok=False)


def test_an_app_that_a_test_starts_keeps_its_files_in_that_folder(own_folder):
    program = """
from PySide6.QtCore import QTimer
from igroteka import cli
from igroteka.commands import play
application = play.create_application()
QTimer.singleShot(0, application.closeAllWindows)
raise SystemExit(cli.main([]))
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
    assert (own_folder / "settings.json").exists()


def test_no_process_starts_without_that_folder(monkeypatch):
    command = [sys.executable, "-c", ""]
    with pytest.raises(RuntimeError, match="real folders"):
        subprocess.run(command, env={"PATH": os.environ["PATH"]})
    monkeypatch.delenv(files.FOLDER_VARIABLE)
    with pytest.raises(RuntimeError, match="real folders"):
        subprocess.run(command)


def test_only_one_module_looks_for_the_users_folders():
    looking = re.compile(r"QStandardPaths|Path\.home|homePath|APPDATA|XDG_(DATA|CONFIG)_HOME")
    sources = (ROOT / "app").rglob("*.py")
    assert [path.name for path in sources if looking.search(path.read_text("utf-8"))] == [
        "files.py"
    ]


@pytest.mark.parametrize("folder", FOLDERS)
def test_without_the_variable_the_folders_are_the_systems(monkeypatch, tmp_path, folder):
    monkeypatch.delenv(files.FOLDER_VARIABLE)
    monkeypatch.setattr(QStandardPaths, "writableLocation", {FOLDERS[folder]: str(tmp_path)}.get)
    assert folder() == tmp_path


def test_the_offscreen_platforms_missing_font_on_macos_fails_no_test(qapp):
    """Without the exception in conftest.py, pytest-qt fails this test for the warning."""
    qWarning(
        "Populating font family aliases took 54 ms. Replace uses of missing font family "
        '"Sans Serif" with one that exists to avoid this cost. '
    )
