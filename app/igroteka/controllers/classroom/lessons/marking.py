"""Offer to mark the pupils after a lesson's exit question, and at the end of a quiz."""

from dataclasses import replace
from functools import partial

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.classes.marking_dialog import MarkingDialog
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.controllers.common.page import Viewers
from igroteka.controllers.common.private_dialog import require_privacy
from igroteka.models.lessons.marks import Marks
from igroteka.views.wording.text import tr


def offered(
    slide: Slide, page: BlackboardPage, progress: SittingProgress, *, is_answered: bool
) -> Slide:
    """Return the slide with a button for the marking before its last, if that is due."""
    sitting = progress.sitting
    is_exit = sitting.step == len(sitting.lesson.steps) - 1 and not sitting.play
    is_due = sitting.is_finished or (is_exit and is_answered)
    if not (is_due and sitting.class_name) or page.viewers is Viewers.CLASS_ON_THIS_SCREEN:
        return slide
    mark = menus.button(tr("Who was wrong?"), partial(_open, page, progress))
    options = slide.prompt.options
    return slide._replace(
        prompt=replace(slide.prompt, options=(*options[:-1], mark, *options[-1:]))
    )


def _open(page: BlackboardPage, progress: SittingProgress) -> None:
    def keep(marks: Marks) -> None:
        progress.keep(progress.sitting.changed(marks=marks))

    if require_privacy(page):
        dialog = MarkingDialog(progress.sitting, keep, page.window())
        dialog.paged_down.connect(page.confirm)
        dialog.open()
