"""Corrects a player's name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.generated.dialogs.ui_name_dialog import Ui_NameDialog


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
