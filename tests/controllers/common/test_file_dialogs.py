import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from igroteka.controllers.common import file_dialogs
from igroteka.models import saves


def test_on_macos_a_dialog_is_run_and_not_merely_shown_and_its_file_is_used(app, monkeypatch):
    """Cocoa shows a dialog that blocks every window only in exec()."""
    path, run, ran = app.folder / "игра.igroteka", QFileDialog.exec, []

    def answer():
        field = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)

    def run_and_answer(dialog):
        QTimer.singleShot(0, answer)
        ran.append(run(dialog))

    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    monkeypatch.setattr(QFileDialog, "exec", run_and_answer)
    app.start("deal")
    app.press("Ctrl+Shift+S")
    app.until(lambda: ran, seconds=10)
    app.await_writes()
    saved = saves.decode(path.read_bytes())
    app.start("ludo")
    app.press("Ctrl+O")
    app.until(lambda: len(ran) == 2, seconds=10)
    assert app.session.match.id == saved.id
    assert app.window.findChildren(QFileDialog) == []


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ('VII/2: "Што?" ', "VII 2 Што.xlsx"),
        ("...", "Igroteka.xlsx"),
        ("я" * 300, "я" * 100 + ".xlsx"),
    ],
    ids=["forbidden", "empty", "long"],
)
def test_the_name_that_is_offered_is_one_that_every_system_allows(app, name, offered):
    file_dialogs.export_table(app.window, app.services.writer, name, [["a"]])
    assert app.dialog.findChild(QLineEdit, "fileNameEdit").text() == offered


def test_the_notice_of_an_export_replaces_the_last_and_goes_by_itself(app):
    notices = app.window.notices
    for name in ("a.csv", "b.xlsx"):
        file_dialogs.export_table(app.window, app.services.writer, name, [["a"]])
        app.choose_file(app.folder / name)
        assert notices.ui.text.text().startswith(f"“{name}” is saved in “test_the_notice")
        assert (notices.isVisible(), app.dialog) == (True, None)
    notices.findChild(QTimer).setInterval(0)
    app.until(lambda: not notices.isVisible(), seconds=10)


def test_saving_a_game_posts_no_notice(app):
    app.start("deal")
    app.press("Ctrl+Shift+S")
    app.choose_file(app.folder / "a")
    assert (app.folder / "a.igroteka").exists() and not app.window.notices.isVisible()


def test_a_notice_that_is_covered_waits_until_it_is_seen(app):
    notices = app.window.notices
    notices.findChild(QTimer).setInterval(0)
    notices.parentWidget().hide()
    notices.post_briefly("Saved")
    app.await_writes()
    assert notices.ui.text.text() == "Saved"
    notices.parentWidget().show()
    app.until(lambda: not notices.ui.text.text(), seconds=10)
