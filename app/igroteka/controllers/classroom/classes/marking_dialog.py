"""Lets the teacher tap the pupils who were wrong."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.private_dialog import PrivateDialog
from igroteka.desktop import calendar, language
from igroteka.generated.classroom.ui_marking_dialog import Ui_MarkingDialog
from igroteka.models.lessons import understanding
from igroteka.models.lessons.marks import Mark, Marks
from igroteka.models.lessons.sitting import Sitting
from igroteka.views.classroom.lessons import record_wording, wording
from igroteka.views.classroom.lessons.mark_signs import MarkTile
from igroteka.views.drawing import name_grid
from igroteka.views.wording.text import one_line, tr

_MOST_ROWS, _FEWEST_ROWS, _FEWEST_COLUMNS = 8, 5, 3


class MarkingDialog(PrivateDialog):
    """The teacher taps who was wrong. Each tap goes to `keep` at once, so nothing can be lost."""

    paged_down = Signal()
    """The teacher has closed the dialog with the key that goes on in a lesson."""

    def __init__(self, sitting: Sitting, keep: Callable[[Marks], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_MarkingDialog())
        self._sitting, self._keep = sitting, keep
        # Only here can a sheet's absences be given. A lesson has its register.
        self._cycle = [Mark.UNDERSTOOD, Mark.NOT_YET, *[Mark.ABSENT] * sitting.is_sheet]
        marks = understanding.marks_to_edit(sitting)
        pupils = [each for each in sitting.pupils if marks.get(each.id) in self._cycle]
        names = tuple(each.name for each in pupils)
        self.tiles = {each.id: MarkTile(each.name, names, self) for each in pupils}
        columns = max(_FEWEST_COLUMNS, math.ceil(len(sitting.pupils) / _MOST_ROWS))
        # An absent pupil leaves a gap, so that the teacher finds each name where it always is.
        places = name_grid.places(len(sitting.pupils), columns)
        for pupil, place in zip(sitting.pupils, places, strict=True):
            if tile := self.tiles.get(pupil.id):
                tile.clicked.connect(partial(self._tap, pupil.id))
                ui.tiles.addWidget(tile, *place)
        for row in range(max(ui.tiles.rowCount(), _FEWEST_ROWS)):
            ui.tiles.setRowStretch(row, 1)
        title = understanding.retitled(sitting, language.current()).lesson.title
        about = wording.class_name(sitting), one_line(title)
        ui.about.setText(" · ".join(about))
        ui.second_tap.setVisible(sitting.is_sheet)
        ui.all_right.clicked.connect(self._mark_all_right)
        ui.take_back.clicked.connect(lambda: self._store({}))
        ui.done_button.clicked.connect(self.accept)
        ui.done_button.setFocus()
        QShortcut(QKeySequence(Qt.Key.Key_PageDown), self, self._page_down).setAutoRepeat(False)
        self._show()

    def _tap(self, pupil: str) -> None:
        marks, cycle = understanding.marks_to_edit(self._sitting), self._cycle
        self._store(marks | {pupil: cycle[(cycle.index(marks[pupil]) + 1) % len(cycle)]})

    def _mark_all_right(self) -> None:
        self._store(understanding.marks_to_edit(self._sitting))
        self.accept()

    def _store(self, by_pupil: dict[str, Mark]) -> None:
        marks = self._sitting.marks.replaced(by_pupil, calendar.now())
        self._sitting = self._sitting.changed(marks=marks)
        self._keep(marks)
        self._show()

    def _show(self) -> None:
        ui, marks = self.ui, self._sitting.marks
        shown = understanding.marks_to_edit(self._sitting)
        for pupil, tile in self.tiles.items():
            is_open = not marks and shown[pupil] is Mark.UNDERSTOOD
            tile.show_mark(Mark.NOT_MARKED if is_open else shown[pupil])
        words = tr("Right: {share}") if marks else tr("Not marked yet")
        ui.count.setText(words.format(share=record_wording.right(marks)))
        ui.take_back.setEnabled(bool(marks))
        # A slip of the finger must not undo a dozen taps.
        ui.all_right.setEnabled(not marks.wrong)

    def _page_down(self) -> None:
        self.accept()
        self.paged_down.emit()
