"""This card shows what the app works out for a step, and its answer."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Form
from igroteka.desktop.job import Job
from igroteka.generated.classroom.ui_answer_card import Ui_AnswerCard
from igroteka.models.lessons import solving
from igroteka.models.lessons.lesson import Lesson, Step
from igroteka.views.classroom.lessons import preview_wording
from igroteka.views.classroom.lessons.preview_wording import AnswerPreview
from igroteka.views.wording import numpy_wording
from igroteka.views.wording.text import one_line, tr

_LONGEST_ANSWER, _LONGEST_REMARK = 60, 120


class AnswerCard(Form):
    solved = Signal(object)
    """It carries the step once it is `Solved`, and None while it is being worked out."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = self.set_up(Ui_AnswerCard())
        self._asked: object = None
        self._job = Job(self)
        self._job.refused.connect(lambda: self._show(AnswerPreview("", "", numpy_wording.notice())))

    def work_out(self, lesson: Lesson, step: Step) -> None:
        if (asked := (lesson.board, lesson.banker, step.setting, step.variety)) == self._asked:
            return
        self._asked = asked
        self.solved.emit(None)
        self.ui.question.setText(preview_wording.worked_out(step.setting))
        self.ui.question.setVisible(step.setting.ask is not None)
        self._show(AnswerPreview("", "", tr("Working it out…")))
        self._job.run(partial(solving.preview, lesson, step), self._take)

    def _take(self, solved: solving.Solved) -> None:
        self._show(preview_wording.preview(solved))
        self.solved.emit(solved)

    def _show(self, preview: AnswerPreview) -> None:
        ui = self.ui
        for label, text in zip((ui.answer, ui.usual, ui.remark), preview, strict=True):
            longest = _LONGEST_REMARK if label is ui.remark else _LONGEST_ANSWER
            label.setText(one_line(text, longest))
            label.setToolTip(text if label.text() != text else "")
            label.setVisible(bool(text))
