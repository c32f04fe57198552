"""Each of these is one of Qt's controls, with one thing changed."""

from PySide6.QtCore import QMimeData, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QPlainTextEdit,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from igroteka.views import errors
from igroteka.views.theme import Theme
from igroteka.views.widgets import zoom
from igroteka.views.widgets.illustration import Drawing, draw_scaled

_MARGIN = 5
_HEIGHT = 60


class PictureButton(QPushButton):
    """This button shows a vector drawing above its text. Without one it is an ordinary button."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawing: Drawing | None = None
        self.setAutoDefault(False)

    def show_drawing(self, drawing: Drawing | None) -> None:
        self._drawing = drawing
        self.update()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self.text() else QSize()

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing is None:
            super().paintEvent(event)
            return
        option = QStyleOptionButton()
        self.initStyleOption(option)
        margin, colours = _MARGIN * zoom.of(self), Theme.of(self).colours
        room = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        with QStylePainter(self) as painter:
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            if self.text():
                is_lit = self.isChecked() or self.isDefault()
                painter.setPen(QColor(colours.on_accent if is_lit else colours.text))
                below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(room.adjusted(-margin, 0, margin, 1), below, self.text())
                room.setHeight(room.height() - self.fontMetrics().height())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_scaled(painter, room, self._drawing, _HEIGHT)


class TouchCheckBox(QCheckBox):
    """This check box takes a finger anywhere, whereas Qt's takes it only on its box and text."""

    def hitButton(self, point: QPoint) -> bool:  # noqa: N802
        return self.rect().contains(point)


class NameBox(QComboBox):
    """This narrow combo box abridges a long name, and opens its list as wide as the names need."""

    def shown_text(self) -> str:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        field = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        return self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, field.width() - 2
        )

    @errors.reported()
    def showPopup(self) -> None:
        view = self.view()
        needed = view.sizeHintForColumn(0) + 2 * view.verticalScrollBar().sizeHint().width()
        view.setMinimumWidth(min(needed, self.window().width()))
        super().showPopup()

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = self.shown_text()
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class ListEdit(QPlainTextEdit):
    """This editor lets its owner decide what a paste or a drop puts in."""

    pasted = Signal(str)

    def replace_text(self, text: str) -> None:
        """Replace the whole text. Unlike `setPlainText`, this can be undone."""
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.verticalScrollBar().setValue(0)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:  # noqa: N802
        return source.hasText() and not source.hasUrls()

    @errors.reported()
    def insertFromMimeData(self, source: QMimeData) -> None:  # noqa: N802
        self.pasted.emit(source.text())
