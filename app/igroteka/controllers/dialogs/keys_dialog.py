"""Lists the keys and what they do."""

import sys
from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.controllers.common.item_views import fill_table
from igroteka.generated.dialogs.ui_keys_dialog import Ui_KeysDialog
from igroteka.views.wording.text import tr

NATIVE = QKeySequence.SequenceFormat.NativeText


class KeysDialog(Dialog):
    def __init__(self, actions: Iterable[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_KeysDialog()
        self.set_up(self.ui)
        rows = [
            (tr("Roll the die, or go on"), tr("Space")),
            (tr("Select a briefcase, a piece or a button"), tr("Arrow keys")),
            (tr("Select a briefcase or a piece by its number"), "1 … 26"),
            (
                tr("Take what is selected"),
                QKeySequence("Return").toString(NATIVE) if sys.platform == "darwin" else "Enter",
            ),
            (tr("Enter the roll of a real die"), "1 … 6"),
            (tr("Go to the next control"), "Tab"),
        ]
        rows += [
            (_name(action), action.shortcut().toString(NATIVE))
            for action in actions
            if action.shortcuts()
        ]
        rows.append((tr("While presenting: as Page Down, as Page Up"), tr("Right, Left")))
        fill_table(self.ui.table, [tr("What it does"), tr("Key")], rows, words=2)


def _name(action: QAction) -> str:
    """Return the action's text without "&" and "…". Its `iconText` may be only one word."""
    return action.text().replace("&", "").removesuffix("…")
