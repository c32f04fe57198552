"""Shows the messages and questions that any controller may need."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.generated.common.ui_message_dialog import Ui_MessageDialog
from igroteka.generated.common.ui_name_dialog import Ui_NameDialog
from igroteka.views.wording.text import one_line, tr


class MessageDialog(Dialog):
    """Shows a message. Unlike a QMessageBox, it grows with the zoom and never renders HTML."""

    def __init__(self, parent: QWidget, headline: str, text: str) -> None:
        super().__init__(parent)
        self.ui = Ui_MessageDialog()
        self.set_up(self.ui)
        self.ui.headline.setText(headline)
        self.ui.text.setText(text)


class QuestionDialog(MessageDialog):
    """Shows a message with a button for each answer. Cancel, Esc and closing it do nothing."""

    def __init__(
        self,
        parent: QWidget,
        headline: str,
        text: str,
        answers: Mapping[str, Callable[[], object]],
        *,
        harmless: str | None = None,
    ) -> None:
        """Enter gives the `harmless` answer or else cancels, so a stray press loses nothing."""
        super().__init__(parent, headline, text)
        box = self.ui.buttons
        box.setStandardButtons(QDialogButtonBox.StandardButton.Cancel)
        default = box.button(QDialogButtonBox.StandardButton.Cancel)
        for label, act in answers.items():
            button = box.addButton(label, QDialogButtonBox.ButtonRole.ActionRole)
            button.setAutoDefault(False)
            button.clicked.connect(self.accept)
            button.clicked.connect(lambda _=False, act=act: act())
            if label == harmless:
                default = button
        default.setDefault(True)
        default.setFocus()


class NameDialog(Dialog):
    """Asks for a seat's name. `unnamed` is what the seat is called while it has none."""

    def __init__(
        self, name: str, unnamed: str, rename: Callable[[str], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_NameDialog()
        self.set_up(ui)
        ui.name.setText(name)
        ui.name.setPlaceholderText(unnamed)
        ui.name.selectAll()
        ui.everywhere.setVisible(bool(name))
        self.accepted.connect(lambda: rename(ui.name.text().strip()))


def cannot_open(parent: QWidget, path: Path, why: str) -> None:
    headline = tr("“{name}” cannot be opened").format(name=one_line(path.name))
    MessageDialog(parent, headline, why).open()
