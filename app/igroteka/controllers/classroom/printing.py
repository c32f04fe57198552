"""Opens the dialog that prints a lesson's sheet, a Ludo board or a class's results."""

from functools import partial

from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom.print_dialog import PrintDialog
from igroteka.controllers.common.services import Services
from igroteka.desktop.job import Job
from igroteka.models.lessons import solving
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.ludo.rules import BOARDS
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.classroom.paper.ludo import board_to_play_on
from igroteka.views.classroom.paper.results import results_sheet
from igroteka.views.wording.text import tr


def print_lesson(services: Services, lesson: Lesson, parent: QWidget) -> None:
    dialog = PrintDialog(services.writer, parent)

    def offer(steps: list[solving.Solved]) -> None:
        sheet = partial(lesson_sheet, lesson, steps)
        dialog.offer(
            {
                tr("For pupils"): sheet(with_answers=False),
                tr("With answers"): sheet(with_answers=True),
            }
        )

    job = Job(dialog)
    job.refused.connect(dialog.reject)
    job.run(partial(solving.on_paper, lesson), offer)
    dialog.open()


def print_ludo_board(services: Services, parent: QWidget) -> None:
    """Offer each size of board, the last game's first. All have stars if that game had them."""
    last = services.preferences.lineup("ludo").setup.rules
    dialog = PrintDialog(services.writer, parent)
    dialog.offer(
        {
            tr("Track of {count} squares").format(count=track): board_to_play_on(
                BOARDS[track], with_stars=last.safe_stars
            )
            for track in sorted(BOARDS, key=lambda track: track != last.track)
        }
    )
    dialog.open()


def print_results(services: Services, sitting: Sitting, parent: QWidget) -> None:
    printout = results_sheet(sitting)
    dialog = PrintDialog(services.writer, parent)
    dialog.offer({printout.title: printout})
    dialog.open()
