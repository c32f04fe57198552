"""Every test runs without a screen, in English, and away from the user's own files."""

import contextlib
import gc
import os
import tempfile
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QFont, QFontDatabase, qt_set_sequence_auto_mnemonic
from PySide6.QtWidgets import QApplication

import own_folders
from igroteka.desktop import language, tuning
from igroteka.desktop.storage import files
from igroteka.desktop.storage.background_writer import BackgroundWriter
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.views.scene import tap_guard

os.environ["QT_QPA_PLATFORM"] = "offscreen"
tuning.apply()
tuning.import_plainly()
if os.name == "nt":
    # The offscreen platform does not know where Windows keeps its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))


def pytest_configure(config):
    # Any other warning from Qt fails the test. These only list the offscreen platform's limits.
    config.addinivalue_line("qt_log_ignore", "This plugin does not support")
    # It asks for the font "Sans Serif", which macOS lacks.
    config.addinivalue_line("qt_log_ignore", 'Populating font family aliases .* "Sans Serif"')
    config.add_cleanup(own_folders.confine().cleanup)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, as the tests of sound mostly wait and listen."""
    return (yield) + 1


def pytest_collection_finish(session):
    tuning.freeze_loaded_objects()
    # Every test leaves a window's worth of cycles, and looking for them less often saves seconds.
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def own_folder():
    """Gives the app, and every copy of it that the test starts, an empty folder for its files."""
    shared = os.environ[files.FOLDER_VARIABLE]
    # Not by `monkeypatch`, which a test may undo.
    os.environ[files.FOLDER_VARIABLE] = folder = tempfile.mkdtemp(dir=shared)
    yield Path(folder)
    os.environ[files.FOLDER_VARIABLE] = shared


@pytest.fixture(scope="session")
def qapp():
    """With two screens. The path is relative, as Qt splits its argument at a drive's colon."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with contextlib.chdir(Path(__file__).parent):
        application = QApplication(["tests", "-platform", "offscreen:configfile=two_screens.json"])
    application.setStyle("Fusion")
    # On macOS, Alt with an underlined letter does nothing unless Qt is told so.
    qt_set_sequence_auto_mnemonic(True)
    return application


@pytest.fixture
def english(qapp):
    language.switch("en")
    yield
    language.switch("en")


@pytest.fixture
def launch(qtbot, tmp_path, english, monkeypatch):
    """Starts a copy of the app. All copies in one test share one data folder."""
    from driver import App

    App.patch_the_desktop(monkeypatch, tmp_path)
    copies = []

    def start(seed=1, **settings):
        copies.append(App(qtbot, tmp_path, seed, settings))
        return copies[-1]

    yield start
    for copy in copies:
        copy.quit()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == []


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def lab(app, monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)
    app.press("Ctrl+L")
    app.page.pacer.time_scale = 0
    return app.page


@pytest.fixture(scope="session")
def results():
    """What took long to work out, for later tests that need the same."""
    return {}


@pytest.fixture
def known_reviews(results, monkeypatch):
    """A game is reviewed once, however many tests look at its review."""
    from igroteka.controllers.ludo import review_panel

    review = review_panel.review

    def known_review(states, cancelled):
        if not results.get(key := tuple(states)):
            results[key] = review(states, cancelled)
        return results[key]

    monkeypatch.setattr(review_panel, "review", known_review)


@pytest.fixture
def problems(qapp):
    return StorageProblems()


@pytest.fixture
def writer(qapp):
    writer = BackgroundWriter()
    yield writer
    writer.close()
    writer.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(params=["DejaVu Sans", "Noto Sans", "Liberation Sans"])
def family(request, qapp):
    """Makes each common family the system's font in turn. Name it before `app`."""
    if not QFontDatabase.hasFamily(request.param):
        required = os.environ.get("IGROTEKA_REQUIRE_ALL") == "1"
        (pytest.fail if required else pytest.skip)(f"{request.param} is not installed")
    before = QApplication.font()
    font = QFont(before)
    font.setFamilies([request.param])
    QApplication.setFont(font)
    yield request.param
    QApplication.setFont(before)
