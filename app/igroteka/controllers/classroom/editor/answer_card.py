"""This card shows what the app works out for a step, and its answer, beside a picture."""

from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Form
from igroteka.desktop.job import Job
from igroteka.generated.classroom.ui_answer_card import Ui_AnswerCard
from igroteka.models.lessons import solving
from igroteka.models.lessons.lesson import Lesson, Step
from igroteka.views.classroom.lessons import preview_wording
from igroteka.views.classroom.lessons.preview_wording import AnswerPreview
from igroteka.views.classroom.questions import view_of
from igroteka.views.wording import numpy_wording
from igroteka.views.wording.text import one_line, tr

_UNITS = QSizeF(150, 150)
_LONGEST_ANSWER, _LONGEST_REMARK = 60, 120


class AnswerCard(Form):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = self.set_up(Ui_AnswerCard())
        self._asked: object = None
        self._job = Job(self)
        self._job.refused.connect(lambda: self._show(AnswerPreview("", "", numpy_wording.notice())))

    @property
    def is_working(self) -> bool:
        return self._job.is_running

    def work_out(self, lesson: Lesson, step: Step) -> None:
        if (asked := (lesson.board, lesson.banker, step.setting)) == self._asked:
            return
        self._asked = asked
        view = view_of(step.setting)
        self.ui.picture.show_drawing(view.thumbnail(), _UNITS)
        self.ui.question.setText(preview_wording.worked_out(step.setting))
        self.ui.question.setVisible(step.setting.ask is not None)
        self.ui.picture.setVisible(view.has_picture_in_editor)
        self._show(AnswerPreview("", "", tr("Working it out…")))
        self._job.run(
            partial(solving.preview, lesson, step),
            lambda solved: self._show(preview_wording.preview(solved)),
        )

    def _show(self, preview: AnswerPreview) -> None:
        ui = self.ui
        for label, text in zip((ui.answer, ui.usual, ui.remark), preview, strict=True):
            longest = _LONGEST_REMARK if label is ui.remark else _LONGEST_ANSWER
            label.setText(one_line(text, longest))
            label.setToolTip(text if label.text() != text else "")
            label.setVisible(bool(text))
