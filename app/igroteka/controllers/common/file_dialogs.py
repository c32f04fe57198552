"""Asks for a file to open or to save, and writes the latter."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget
from shiboken6 import isValid

from igroteka.controllers.common.dialogs import MessageDialog, QuestionDialog
from igroteka.controllers.common.form import centre_on_parent, main_window_of, show_modal
from igroteka.controllers.common.notice_bar import notices_of
from igroteka.controllers.common.progress import Progress, Task
from igroteka.desktop.storage import files
from igroteka.desktop.storage.background_writer import BackgroundWriter
from igroteka.models.documents import UnreadableFile
from igroteka.models.errors import DISK_FULL
from igroteka.views import errors
from igroteka.views.widgets import icons, zoom
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import one_line, tr

if TYPE_CHECKING:
    from igroteka.models.spreadsheet import Cell

_LAST_FOLDER = "lastFolder"
_NOT_IN_A_NAME = r'[\x00-\x1f<>:"/\\|?*·]'
"""Names lose the "·" of titles, and what Windows forbids, as a file may be taken there."""
_LONGEST_NAME = 100

_ICONS = {
    "backButton": "back",
    "forwardButton": "forward",
    "toParentButton": "earlier",
    "newFolderButton": "plus",
    "listModeButton": "grid",
    "detailModeButton": "moves",
}

Saved = Callable[[Path, bytes], object]


class Format(NamedTuple):
    """A file of this format is made on the UI thread, because it is painted or takes no time."""

    name_filter: str
    encode: Callable[[], bytes]


class SlowFormat(NamedTuple):
    """A file of this format is made on another thread, with progress and Cancel."""

    name_filter: str
    encode: Callable[[Progress], bytes]


def local_file(data: QMimeData) -> Path | None:
    """Return the first file that was dropped or pasted."""
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class DropTarget(QObject):
    """Lets a window take a dropped file."""

    def __init__(self, window: QWidget, take: Callable[[Path], object]) -> None:
        super().__init__(window)
        self._take = take
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if isinstance(event, QDropEvent) and (path := local_file(event.mimeData())):
                # As a copy: after a move, the file manager would delete the file.
                event.setDropAction(Qt.DropAction.CopyAction)
                event.accept()
                if event.type() == QEvent.Type.Drop:
                    self._take(path)
                return True
        return False


def ask_to_open(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, [kinds, tr("All files (*)")])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: then(Path(path)))
    _show(dialog)


class Saver:
    """Writes a user's file in the background, and tells of a failure.

    A notice says when it is written, unless there is a `saved` to call instead.
    """

    def __init__(
        self, parent: QWidget, writer: BackgroundWriter, saved: Saved | None = None
    ) -> None:
        self._own_window, self._main = parent.window(), main_window_of(parent)
        self._writer, self._saved = writer, saved

    def ask(self, title: str, name: str, formats: Mapping[str, Format | SlowFormat]) -> None:
        """Offer the formats, which are given by their suffixes, and write the chosen file."""
        suffixes = {each.name_filter: suffix for suffix, each in formats.items()}
        dialog = _file_dialog(self._own_window, title, list(suffixes))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(_fit_for_a_file(name) + (usual := next(iter(formats))))

        def save(chosen: str) -> None:
            # Qt's default suffix would take the end of "Lesson 26.12.2026" for one, and add none.
            is_as_chosen = Path(chosen).suffix.lower() in formats
            suffix = "" if is_as_chosen else suffixes.get(dialog.selectedNameFilter(), usual)
            path = Path(chosen + suffix)
            start = partial(self._make_and_write, path, formats[path.suffix.lower()])
            if is_as_chosen or not files.exists(path):
                start()
            else:
                headline = tr("“{name}” already exists").format(name=one_line(path.name))
                text = tr("Do you want to replace it?")
                QuestionDialog(self._own_window, headline, text, {tr("Replace"): start}).open()

        dialog.fileSelected.connect(save)
        _show(dialog)

    def _make_and_write(self, path: Path, chosen: Format | SlowFormat) -> None:
        """Write the file only once all its bytes are made, so that Cancel keeps the old file."""
        write = partial(self.write, path, is_typed=True)
        if isinstance(chosen, Format):
            write(chosen.encode())
        else:
            text = tr("Saving “{name}”…").format(name=one_line(path.name))
            Task(self._main, text).run(chosen.encode, write, partial(self._say_not_made, path))

    def write(self, path: Path, data: bytes, *, is_typed: bool = False) -> None:
        def finish(error: OSError | None) -> None:
            if error:
                why = file_wording.unwritable(error, path)
                # A name that has served before is not at fault: its disk has been taken away.
                if is_typed and isinstance(error, FileNotFoundError):
                    why += " " + tr("A file’s name cannot contain a slash.")
                self._say_not_saved(path, why)
            elif self._saved:
                self._saved(path, data)
            else:
                name, folder = one_line(path.name), one_line(path.parent.name or path.anchor)
                text = tr("“{name}” is saved in “{folder}”.").format(name=name, folder=folder)
                notices_of(self._window).post_briefly(text)

        self._writer.write_once(path, data, finish)

    @property
    def _window(self) -> QWidget:
        """Return the window that has asked for the file, or the main one once that has closed."""
        own = self._own_window
        return own if isValid(own) and own.isVisible() else self._main

    def _say_not_made(self, path: Path, error: OSError | UnreadableFile) -> None:
        if isinstance(error, OSError) and error.errno in DISK_FULL:
            # That is the disk of the temporary files, which need not be the chosen one.
            self._say_not_saved(path, tr("This computer’s disk is full."))
        else:
            self._say_not_saved(path, tr("Its contents could not be prepared."))

    def _say_not_saved(self, path: Path, why: str) -> None:
        headline = tr("“{name}” cannot be saved").format(name=one_line(path.name))
        MessageDialog(self._window, headline, why).open()


def export_table(
    parent: QWidget, writer: BackgroundWriter, name: str, rows: Sequence[Sequence["Cell"]]
) -> None:
    # It loads XlsxWriter, which is slow to import.
    from igroteka.desktop.storage import spreadsheets

    formats = {
        ".xlsx": SlowFormat(tr("Excel workbooks (*.xlsx)"), lambda _: spreadsheets.to_xlsx(rows)),
        ".csv": SlowFormat(tr("CSV tables (*.csv)"), lambda _: spreadsheets.to_regional_csv(rows)),
    }
    Saver(parent, writer).ask(tr("Save for Excel"), name, formats)


def _file_dialog(parent: QWidget, title: str, name_filters: list[str]) -> QFileDialog:
    main = main_window_of(parent)
    folder = main.property(_LAST_FOLDER) or str(files.documents_folder())
    dialog = QFileDialog(parent.window(), title, folder)

    def remember_folder(chosen: str) -> None:
        if files.exists(Path(chosen).parent):
            main.setProperty(_LAST_FOLDER, str(Path(chosen).parent))

    dialog.fileSelected.connect(remember_folder)
    dialog.setNameFilters(name_filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    # Qt's own dialog, used where the system has none, has black icons in any theme.
    for button in dialog.findChildren(QToolButton):
        button.setProperty("iconName", _ICONS.get(button.objectName()))
    icons.apply(dialog)
    centre_on_parent(dialog, QSize(700, 460) * zoom.of(parent))
    return dialog


def _show(dialog: QFileDialog) -> None:
    if QGuiApplication.platformName() == "cocoa":
        # There a dialog that blocks every window appears only in exec(). A sheet, from open(),
        # would leave the menus and their one-letter shortcuts at work behind it.
        QTimer.singleShot(0, dialog, dialog.exec)
    else:
        show_modal(dialog)


def _fit_for_a_file(name: str) -> str:
    words = re.sub(_NOT_IN_A_NAME, " ", name).split()
    return " ".join(words)[-_LONGEST_NAME:].strip(". ") or tr("Igroteka")
