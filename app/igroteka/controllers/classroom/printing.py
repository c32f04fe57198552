"""Shows a lesson's sheet, a Ludo board or a class's results, to print or to save as a PDF."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.form import Dialog
from igroteka.controllers.common.services import Services
from igroteka.desktop import accessibility
from igroteka.desktop.job import Job
from igroteka.desktop.storage.background_writer import BackgroundWriter
from igroteka.generated.classroom.ui_print_dialog import Ui_PrintDialog
from igroteka.models.lessons import solving
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.ludo.rules import BOARDS
from igroteka.views.classroom.paper.document import A4
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.classroom.paper.ludo import board_to_play_on
from igroteka.views.classroom.paper.printout import Printout
from igroteka.views.classroom.paper.results import results_sheet
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import PAPER
from igroteka.views.wording.text import one_line, tr


def print_lesson(services: Services, lesson: Lesson, parent: QWidget) -> None:
    dialog = PrintDialog(services.writer, parent)

    def offer(steps: list[solving.Solved]) -> None:
        pupils, teacher = (lesson_sheet(lesson, steps, with_answers=each) for each in (False, True))
        dialog.offer({tr("For pupils"): pupils, tr("With answers"): teacher})

    job = Job(dialog)
    job.refused.connect(dialog.reject)
    job.run(partial(solving.on_paper, lesson), offer)
    dialog.open()


def print_ludo_board(services: Services, parent: QWidget) -> None:
    """Offer each size of board, the last game's first. All have stars if that game had them."""
    last = services.preferences.lineup("ludo").setup.rules
    words = tr("Track of {count} squares")
    sheet = partial(board_to_play_on, with_stars=last.safe_stars)
    tracks = sorted(BOARDS, key=lambda track: track != last.track)
    dialog = PrintDialog(services.writer, parent)
    dialog.offer({words.format(count=track): sheet(BOARDS[track]) for track in tracks})
    dialog.open()


def print_results(services: Services, sitting: Sitting, parent: QWidget) -> None:
    printout = results_sheet(sitting)
    dialog = PrintDialog(services.writer, parent)
    dialog.offer({printout.title: printout})
    dialog.open()


class PrintDialog(Dialog):
    """The buttons are disabled until `offer` gives the dialog something to print."""

    def __init__(self, writer: BackgroundWriter, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_PrintDialog())
        self._writer = writer
        self._printouts: list[Printout] = []
        self._page = 0
        ui.version.currentIndexChanged.connect(ui.saved.clear)
        ui.version.currentIndexChanged.connect(lambda: self._show_page(0))
        ui.previous.clicked.connect(lambda: self._show_page(self._page - 1))
        ui.next.clicked.connect(lambda: self._show_page(self._page + 1))
        ui.print_button.clicked.connect(self._print)
        ui.save.clicked.connect(self._save)

    @property
    def printout(self) -> Printout:
        return self._printouts[self.ui.version.currentIndex()]

    def offer(self, versions: Mapping[str, Printout]) -> None:
        ui, self._printouts = self.ui, list(versions.values())
        ui.version.addItems(list(versions))
        ui.version.setVisible(len(versions) > 1)
        for control in (ui.version, ui.print_button, ui.save):
            control.setEnabled(True)
        ui.print_button.setFocus()

    def _show_page(self, number: int) -> None:
        ui, printout, self._page = self.ui, self.printout, number
        ui.page.setText(printout.page_name(number))
        ui.previous.setEnabled(number > 0)
        ui.next.setEnabled(number + 1 < printout.page_count)
        ui.preview.setAccessibleDescription(printout.title)
        ui.preview.show_drawing(partial(_draw_paper, printout, number), A4)

    def _print(self) -> None:
        from igroteka.controllers.classroom import printer

        printer.ask_to_print(self, self.printout)

    def _save(self) -> None:
        printout = self.printout
        pdf = file_dialogs.Format(tr("PDF documents (*.pdf)"), printout.to_pdf)
        self.ui.saved.clear()
        title, name = tr("Save as PDF"), printout.title
        file_dialogs.Saver(self, self._writer, self._confirm).ask(title, name, {".pdf": pdf})

    def _confirm(self, path: Path, _: bytes) -> None:
        # The dialog may have been closed during the write.
        if isValid(self):
            text = tr("The PDF is saved in “{folder}”.")
            self.ui.saved.setText(text.format(folder=one_line(path.parent.name or path.anchor, 20)))
            accessibility.announce(self, self.ui.saved.text())


def _draw_paper(printout: Printout, number: int, painter: QPainter, rect: QRectF) -> None:
    paper = paint.inside(paint.grown(rect, -10), A4.width() / A4.height())
    paint.box(painter, paper, 0, PAPER.ground, paint.pen(PAPER.muted, 6))
    printout.draw(number, painter, paper)
