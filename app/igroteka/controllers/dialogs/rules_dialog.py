"""Shows the illustrated rules of every game, as they are in force."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.controllers.games import GAMES
from igroteka.generated.dialogs.ui_rule_card import Ui_RuleCard
from igroteka.generated.dialogs.ui_rules_dialog import Ui_RulesDialog
from igroteka.generated.dialogs.ui_rules_page import Ui_RulesPage
from igroteka.views import errors

_SCROLLING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class RulesDialog(Dialog):
    def __init__(self, setup_of: Callable[[str], Any], first: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_RulesDialog()
        self.set_up(self.ui)
        for kind, game in GAMES.items():
            self.ui.games.addTab(self._page(kind, setup_of(kind)), game.wording.title())
        self.ui.games.setCurrentIndex(list(GAMES).index(first))

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Scroll the rules even while the focus is on the tabs, where it starts."""
        scroll = self.ui.games.currentWidget().findChild(QScrollArea)
        if scroll and event.key() in _SCROLLING:
            scroll.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _page(self, kind: str, setup: Any) -> QWidget:
        page, page_ui = QWidget(self), Ui_RulesPage()
        page_ui.setupUi(page)
        for rule in GAMES[kind].plugin.rules(setup):
            card, card_ui = QWidget(page), Ui_RuleCard()
            card_ui.setupUi(card)
            card_ui.picture.show_drawing(rule.drawing, QSizeF(300, 150))
            card_ui.title.setText(rule.title)
            card_ui.text.setText(rule.text)
            page_ui.cards_layout.addWidget(card)
        return page
