"""Marks who is absent today."""

import math

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.controllers.common.services import Services
from igroteka.desktop import calendar
from igroteka.generated.classroom.ui_absent_dialog import Ui_AbsentDialog
from igroteka.views.widgets.tiles import NameTile
from igroteka.views.wording.text import one_line, tr

_MOST_ROWS = 8
_FEWEST_ROWS, _FEWEST_COLUMNS = 5, 3


class AbsentDialog(Dialog):
    """This dialog stores the absences before it emits `accepted`."""

    def __init__(self, services: Services, class_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_AbsentDialog())
        self._classes = services.library.classes
        school_class = self._classes.find(class_id)
        assert school_class is not None
        self._class = school_class
        pupils, present = school_class.pupils, school_class.present(calendar.today())
        words = tr("{name}: tap those who are absent")
        ui.headline.setText(words.format(name=one_line(school_class.name, 20)))
        self.tiles = [NameTile(name, school_class.names, self) for name in school_class.names]
        columns = max(_FEWEST_COLUMNS, math.ceil(len(pupils) / _MOST_ROWS))
        rows = math.ceil(len(pupils) / columns)
        for place, (pupil, tile) in enumerate(zip(pupils, self.tiles, strict=True)):
            tile.setChecked(pupil not in present)
            tile.toggled.connect(self._count)
            # Down the columns, as in the register.
            ui.tiles.addWidget(tile, place % rows, place // rows)
        for row in range(max(rows, _FEWEST_ROWS)):
            ui.tiles.setRowStretch(row, 1)
        ui.everyone.clicked.connect(self._mark_all_present)
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setFocus()
        self._count()

    @property
    def _absent(self) -> tuple[str, ...]:
        pupils = zip(self._class.pupils, self.tiles, strict=True)
        return tuple(pupil.id for pupil, tile in pupils if tile.isChecked())

    def accept(self) -> None:
        self._classes.keep(self._class.changed(absent=self._absent, absent_on=calendar.today()))
        super().accept()

    def _mark_all_present(self) -> None:
        for tile in self.tiles:
            tile.setChecked(False)

    def _count(self) -> None:
        ui, count = self.ui, len(self.tiles)
        present = count - len(self._absent)
        words = tr("Present: {present} of {count}") if present else tr("Someone must be present.")
        ui.count.setText(words.format(present=present, count=count))
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(present > 0)
