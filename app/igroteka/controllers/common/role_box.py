"""Heads a column of a grid with a combo box, which stays in view while the rows scroll."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QTableView

from igroteka.views import errors


class RoleBox(QComboBox):
    """This box lies over one section of the grid's header, and follows it."""

    def __init__(self, grid: QTableView, section: int) -> None:
        header = grid.horizontalHeader()
        super().__init__(header.viewport())
        self._grid, self.section = grid, section
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        header.sectionResized.connect(self.follow)
        header.geometriesChanged.connect(self.follow)
        grid.horizontalScrollBar().valueChanged.connect(self.follow)

    def sizeHint(self) -> QSize:
        """Make room for the chosen role only, so that more columns are in view."""
        width = self.fontMetrics().horizontalAdvance
        widest = max((width(self.itemText(at)) for at in range(self.count())), default=0)
        return super().sizeHint() - QSize(widest - width(self.currentText()), 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(super().sizeHint().width())
        super().showPopup()

    def follow(self) -> None:
        header = self._grid.horizontalHeader()
        left, width = header.sectionViewportPosition(self.section), header.sectionSize(self.section)
        self.setGeometry(left, 0, width - 1, header.height() - 1)

    @errors.reported()
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Scroll sideways to a box that Tab has reached."""
        if self.x() < 0 or self.geometry().right() > self._grid.viewport().width():
            left = self._grid.horizontalHeader().sectionPosition(self.section)
            self._grid.horizontalScrollBar().setValue(left)
        super().focusInEvent(event)

    @errors.reported()
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Let the grid scroll. A box that is under the pointer must not change its role."""
        event.ignore()
