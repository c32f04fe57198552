"""Defines the base class of the pages whose scene asks with a `Prompt`."""

from PySide6.QtGui import QKeyEvent

from igroteka.controllers.common.page import Page
from igroteka.controllers.play.player_input import PlayerInput


class PromptedPage(Page):
    """Passes keys and the clicker to the `player_input` that the subclass makes."""

    player_input: PlayerInput

    def confirm(self) -> None:
        self.player_input.confirm()

    def select_next(self) -> None:
        self.player_input.select_next()

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.player_input.handle_key(event)

    def overrides_shortcut(self, event: QKeyEvent) -> bool:
        return self.player_input.overrides_shortcut(event)
