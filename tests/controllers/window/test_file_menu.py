import codecs
import errno
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest

from disks import blocked, room_for, unplugged
from driver import Button
from igroteka.desktop import language
from igroteka.desktop.storage import spreadsheets
from igroteka.models import saves
from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.errors import ReadOnlyFile
from igroteka.views.wording import file_wording
from matches import REFUSED, SAMPLES, SHORT_DEAL, played

WORDS = {
    Cause.EMPTY: "is empty",
    Cause.CUT_OFF: "cut off",
    Cause.FOREIGN: "not an Igroteka file",
    Cause.NEWER: "newer version",
    Cause.DAMAGED: "damaged at “seed”",
    Cause.ILLEGAL_ACTION: "Action 2 ",
    Cause.TOO_LARGE: "4 MB",
    Cause.TOO_DEEP: "16 levels",
    Cause.TOO_LONG: "30,000 actions",
}


def drop(app, url):
    """Whether the window took it."""
    data = QMimeData()
    data.setUrls([url])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    # To the window system's window, so that Qt finds the widget as it does for a real drag.
    middle, handle = QPoint(400, 300), app.window.windowHandle()
    entering = QDragEnterEvent(middle, *rest)
    QCoreApplication.sendEvent(handle, entering)
    if entering.isAccepted():
        QCoreApplication.sendEvent(handle, QDropEvent(QPointF(middle), *rest))
    return entering.isAccepted()


def choose_recent(app, text):
    menu = app.ui.menu_recent
    menu.popup(QPoint(100, 100))
    (action,) = (action for action in menu.actions() if text in action.text())
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def open_a_briefcase(app):
    app.choose(f"Briefcase {app.game.openable[0]}")


def test_save_asks_for_a_name_once_and_save_as_every_time(app, tmp_path):
    app.start("deal")
    app.press("Ctrl+S")
    app.choose_file(tmp_path / "недела")
    app.choose("Briefcase 7")
    app.press("Ctrl+S")
    app.await_writes()
    first = saves.encode(app.session.match)
    assert (app.dialog, (tmp_path / "недела.igroteka").read_bytes()) == (None, first)
    app.press("Ctrl+Shift+S")
    app.choose_file(tmp_path / "second.igroteka")
    open_a_briefcase(app)
    app.press("Ctrl+S")
    app.await_writes()
    assert (tmp_path / "second.igroteka").read_bytes() == saves.encode(app.session.match)
    assert (tmp_path / "недела.igroteka").read_bytes() == first


@pytest.mark.parametrize("begin", ["start", "start_demo"])
def test_another_game_is_never_saved_over_the_last_ones_file(app, begin):
    app.open(played(SHORT_DEAL, 2))
    before = (app.folder / "game.igroteka").read_bytes()
    getattr(app.navigator, begin)("deal")
    app.press("Ctrl+S")
    assert app.dialog is not None
    assert (app.folder / "game.igroteka").read_bytes() == before


def test_playing_leaves_an_opened_file_alone_and_so_does_a_save_that_fails(app):
    app.open(played(SHORT_DEAL, 1))
    before = (app.folder / "game.igroteka").read_bytes()
    open_a_briefcase(app)
    with room_for(100):
        app.press("Ctrl+S")
        app.await_writes()
    assert app.dialog.ui.text.text() == "The disk is full."
    assert (app.folder / "game.igroteka").read_bytes() == before


def test_open_reads_a_file_with_a_mark_crlf_and_a_cyrillic_path(app, tmp_path):
    path, data = tmp_path / "Мои игри" / "час.igroteka", (SAMPLES / "deal-1.igroteka").read_bytes()
    path.parent.mkdir()
    path.write_bytes(codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n"))
    assert not app.ui.action_save.isEnabled()
    app.press("Ctrl+O")
    app.choose_file(path)
    assert app.game == saves.decode(data).game


def test_a_dropped_file_opens_on_any_page_and_a_link_is_not_taken(app):
    assert not drop(app, QUrl("mailto:nobody"))
    for kind in ("deal", "ludo"):
        assert drop(app, QUrl.fromLocalFile(SAMPLES / f"{kind}-1.igroteka"))
        assert app.page.kind == kind


def test_a_refused_file_names_its_cause_and_changes_nothing(app, tmp_path):
    app.open(played(SHORT_DEAL, 4))
    match, settings = app.session.match, app.services.settings
    before, path = saves.encode(match), tmp_path / "%1 {name}.igroteka"
    for cause, data in REFUSED.items():
        path.write_bytes(data)
        drop(app, QUrl.fromLocalFile(path))
        assert path.name in app.dialog.ui.headline.text()
        assert WORDS[cause] in app.dialog.ui.text.text()
        app.press("Esc")
        assert path.read_bytes() == data
    assert app.session.match is match and app.services.settings == settings
    assert [entry.path.read_bytes() for entry in app.services.saved_games.newest_first()] == [
        before
    ]


@pytest.mark.parametrize("cause", Cause)
def test_each_cause_is_translated(english, cause):
    error = UnreadableFile(cause, "4000000")
    in_english = file_wording.unreadable(error)
    language.switch("mk")
    assert file_wording.unreadable(error) != in_english


def test_a_replaced_game_is_among_the_recent_ones(app):
    match = played(SHORT_DEAL, 5)
    app.open(match)
    app.start("deal")
    choose_recent(app, "Round 2 of 5")
    assert (app.game, app.dialog) == (match.game, None)


def test_recent_files_outlast_a_restart_and_one_that_is_gone_says_so(launch):
    app = launch()
    app.open(played(SHORT_DEAL, 2))
    open_a_briefcase(app)
    app.quit()
    app = launch()
    choose_recent(app, "game.igroteka")
    assert app.session.match.history.position == 2
    (app.folder / "game.igroteka").unlink()
    choose_recent(app, "game.igroteka")
    assert app.dialog.ui.text.text() == "There is no such file."


def test_choosing_the_game_in_progress_does_not_set_it_back_to_an_old_autosave(app):
    app.open(played(SHORT_DEAL, 1))
    with room_for(100):
        open_a_briefcase(app)
    choose_recent(app, "Round 1 of 5")
    assert app.session.match.history.position == 2
    assert app.page.loader.current_game.path == app.folder / "game.igroteka"


@pytest.mark.parametrize("disk", [blocked, unplugged])
def test_a_save_into_a_place_that_cannot_be_written_says_so(app, tmp_path, disk):
    app.start("deal")
    (tmp_path / "stick").mkdir()
    app.press("Ctrl+S")
    app.choose_file(tmp_path / "stick" / "game.igroteka")
    with disk(tmp_path / "stick"):
        app.press("Ctrl+S")
        app.await_writes()
    assert app.dialog.ui.text.text() == "There is no folder “stick”."


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Час 26.12.2026", "Час 26.12.2026.igroteka"), ("5.b", "5.b.igroteka"), ("a.IGROTEKA",) * 2],
)
def test_a_name_with_full_stops_gets_the_suffix(app, tmp_path, typed, name):
    app.start("deal")
    app.press("Ctrl+S")
    app.choose_file(tmp_path / typed)
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == [name]


def test_a_file_that_only_the_suffix_makes_the_same_is_not_replaced_unasked(app, tmp_path):
    path = tmp_path / "5.b.igroteka"
    path.write_bytes(b"earlier")
    app.start("deal")
    app.press("Ctrl+S")
    app.choose_file(tmp_path / "5.b")
    assert path.read_bytes() == b"earlier"
    app.answer("Replace")
    app.await_writes()
    assert path.read_bytes() == saves.encode(app.session.match)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("5/б", "There is no folder “5”. A file’s name cannot contain a slash."),
        ("x" * 250, "The name is too long."),
    ],
    ids=["slash", "long"],
)
def test_a_name_that_cannot_be_used_says_why_and_makes_nothing(app, tmp_path, name, message):
    app.start("deal")
    app.press("Ctrl+S")
    app.choose_file(tmp_path / name)
    assert app.dialog.ui.text.text() == message
    assert sorted(path.name for path in tmp_path.iterdir()) == ["config", "data"]


CODES = ("ENOSPC", "EROFS", "EACCES", "EBUSY", "ENAMETOOLONG", "EINVAL", "ENOENT", "EISDIR", "EIO")
WRITE_ERRORS = [ReadOnlyFile(), *(OSError(getattr(errno, code), code) for code in CODES)]


@pytest.mark.parametrize("cause", WRITE_ERRORS)
def test_each_cause_of_a_failed_write_has_its_own_translated_words(english, cause):
    def words(cause):
        return file_wording.unwritable(cause, Path("a", "b"))

    in_english = words(cause)
    assert [words(other) for other in WRITE_ERRORS].count(in_english) == 1
    language.switch("mk")
    assert words(cause) != in_english


@pytest.mark.parametrize("suffix", [".csv", ".XLSX"])
def test_a_list_of_prizes_dropped_on_the_window_is_offered_for_import(app, tmp_path, suffix):
    rows = [["молив", 10], ["гума", 20], ["книга", 300], ["топка", 4000]]
    path = tmp_path / f"награди{suffix}"
    path.write_bytes(
        spreadsheets.to_regional_csv(rows) if suffix == ".csv" else spreadsheets.to_xlsx(rows)
    )
    assert drop(app, QUrl.fromLocalFile(path))
    app.press("Return")
    app.click_button(Button.Save)
    assert app.dialog.board.amounts == (10, 20, 300, 4000)


def test_save_as_begins_in_the_folder_that_was_used_last(app, tmp_path):
    (tmp_path / "stick").mkdir()
    app.start("deal")
    for name in (tmp_path / "stick" / "first", "second"):
        app.press("Ctrl+Shift+S")
        app.choose_file(name)
    assert sorted(path.stem for path in (tmp_path / "stick").iterdir()) == ["first", "second"]
