"""Shows the panels as tabs beside a game, and gathers what they add to it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QTabWidget

from igroteka.controllers.common.page import Viewers
from igroteka.controllers.play.panel import Panel
from igroteka.views.widgets.chart import Chart


class Sidebar(QObject):
    toggled = Signal()
    content_changed = Signal()
    """A panel has changed what it adds to the scenes."""

    def __init__(self, tabs: QTabWidget, panels: Sequence[Panel]) -> None:
        super().__init__(tabs)
        self._tabs, self.panels = tabs, panels
        for panel in panels:
            tabs.addTab(panel, panel.windowTitle())
            panel.windowTitleChanged.connect(self._name_tabs)
            panel.content_changed.connect(self.content_changed)
            panel.attention_requested.connect(self._bring_up_sender)
        tabs.hide()

    @property
    def is_open(self) -> bool:
        return not self._tabs.isHidden()

    @property
    def chart(self) -> Chart | None:
        return next((panel.chart for panel in self.panels if panel.chart), None)

    def hide_chart(self) -> None:
        for panel in self.panels:
            panel.hide_chart()
        self.content_changed.emit()

    def reset(self) -> None:
        for panel in self.panels:
            panel.reset()

    def set_open(self, is_open: bool) -> None:
        self._tabs.setVisible(is_open)
        self.toggled.emit()

    def refresh(self, viewers: Viewers) -> None:
        for panel in self.panels:
            panel.viewers = viewers
            panel.refresh()
        self._show_useful_tabs()

    def _show_useful_tabs(self) -> None:
        for index, panel in enumerate(self.panels):
            if panel.has_a_tab != self._tabs.isTabVisible(index):
                self._tabs.setTabVisible(index, panel.has_a_tab)

    def bring_up(self, panel: Panel) -> None:
        self._show_useful_tabs()
        self._tabs.setCurrentWidget(panel)
        self.set_open(True)

    def _bring_up_sender(self) -> None:
        if isinstance(panel := self.sender(), Panel):
            self.bring_up(panel)

    def _name_tabs(self) -> None:
        for index, panel in enumerate(self.panels):
            self._tabs.setTabText(index, panel.windowTitle())
