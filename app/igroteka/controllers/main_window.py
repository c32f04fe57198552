"""The main window: it joins the menus to the controllers that do the work."""

from pathlib import Path

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolButton, QWidget

from igroteka.controllers.appearance import Appearance
from igroteka.controllers.file_menu import FileMenu
from igroteka.controllers.navigator import Navigator
from igroteka.controllers.notice import Notice
from igroteka.controllers.play_menu import PlayMenu
from igroteka.controllers.projector import Projector
from igroteka.controllers.services import Services
from igroteka.desktop import keyboard, screens
from igroteka.desktop.settings import Geometry
from igroteka.generated.ui_main_window import Ui_MainWindow
from igroteka.views import errors, wording
from igroteka.views.text import tr

Standard = QKeySequence.StandardKey

_SMALLEST_IN_PIXELS = (640, 460)


class MainWindow(QMainWindow):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.ui = ui = Ui_MainWindow()
        ui.setupUi(self)
        self.services = services
        self.setWindowIcon(QIcon(":/icons/igroteka.svg"))
        self._finish_tool_bar()
        self._add_platform_shortcuts()
        self._restore_geometry()

        self.notice = Notice(ui, services.troubles, self)
        self.navigator = navigator = Navigator(ui.pages, services)
        self.appearance = Appearance(self, ui, navigator, services.preferences)
        self.file_menu = FileMenu(self, ui, navigator, services)
        self.play_menu = PlayMenu(ui, navigator, self)
        self.projector = Projector(self, ui, navigator, self.notice)

        navigator.changed.connect(self._name_window)
        ui.action_home.triggered.connect(navigator.go_home)
        ui.action_lab.triggered.connect(navigator.go_to_lab)
        ui.action_quit.triggered.connect(self.close)
        ui.action_settings.triggered.connect(self._show_settings)
        ui.action_statistics.triggered.connect(self._show_statistics)
        ui.action_rules.triggered.connect(self._show_rules)
        ui.action_keys.triggered.connect(self._show_keys)
        ui.action_about.triggered.connect(self._show_about)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            assert isinstance(event, QKeyEvent)
            if self.navigator.page.wants(event):
                event.accept()
                return True
        return super().event(event)

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        page = self.navigator.page
        self.projector.hide_note()
        handled = keyboard.trigger_as_latin(event, self.actions() + page.actions()) or (
            not self.projector.is_blank and page.press(event)
        )
        event.setAccepted(handled)

    @errors.reported()
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.ui.retranslateUi(self)
            self._name_window()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.ui.action_full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @errors.reported()
    def dropEvent(self, event: QDropEvent) -> None:
        local = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
        if path := next(local, None):
            event.acceptProposedAction()
            self.file_menu.open(Path(path))

    @errors.reported()
    def closeEvent(self, event: QCloseEvent) -> None:
        """Nothing is asked, because everything is saved already."""
        area = self.normalGeometry()
        if area.isValid():
            geometry = Geometry(area.x(), area.y(), area.width(), area.height(), self.isMaximized())
            self.services.preferences.set(geometry=geometry)
        self.projector.stop()
        self.navigator.close()

    def _finish_tool_bar(self) -> None:
        """Designer can put neither a spacer into a tool bar nor its buttons in the tab order."""
        spacer = QWidget(self)
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.ui.tool_bar.insertWidget(self.ui.action_present, spacer)
        for button in self.ui.tool_bar.findChildren(QToolButton):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _add_platform_shortcuts(self) -> None:
        ui = self.ui
        for action, standard in (
            (ui.action_new, Standard.New),
            (ui.action_open, Standard.Open),
            (ui.action_save, Standard.Save),
            (ui.action_save_as, Standard.SaveAs),
            (ui.action_quit, Standard.Quit),
            (ui.action_undo, Standard.Undo),
            (ui.action_redo, Standard.Redo),
            (ui.action_settings, Standard.Preferences),
            (ui.action_full_screen, Standard.FullScreen),
            (ui.action_rules, Standard.HelpContents),
        ):
            others = [
                keys for keys in QKeySequence.keyBindings(standard) if keys != action.shortcut()
            ]
            action.setShortcuts([action.shortcut(), *others])
        # Clickers differ in what their buttons send.
        ui.action_blank.setShortcuts([ui.action_blank.shortcut(), QKeySequence(".")])
        ui.action_present.setShortcuts([ui.action_present.shortcut(), QKeySequence("Shift+F5")])
        # On the window too, so that they work while the menu bar is hidden.
        self.addActions([each for each in self.findChildren(QAction) if each.shortcuts()])

    def _restore_geometry(self) -> None:
        ratio = self.devicePixelRatioF()
        self.setMinimumSize(*(round(side / ratio) for side in _SMALLEST_IN_PIXELS))
        if saved := self.services.settings.geometry:
            area = QRect(saved.x, saved.y, saved.width, saved.height)
            area.setSize(area.size().expandedTo(self.minimumSize()))
            if saved.maximised:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        else:
            room = self.screen().availableGeometry()
            area = QRect(room.topLeft(), self.size().expandedTo(room.size() * 0.8))
            area.moveCenter(room.center())
        self.setGeometry(screens.pulled_onto_a_screen(area))

    def _name_window(self) -> None:
        parts = [tr("Igroteka")]
        if page := self.navigator.game_page:
            parts.insert(0, wording.of(page.kind).title())
            if page.keeper.path and not page.table.is_demo:
                # Qt would take [*] for the place of a "modified" mark.
                parts.insert(0, page.keeper.path.stem.replace("[*]", "[*][*]"))
        self.setWindowTitle(" – ".join(parts))

    # The dialogs are imported when they are wanted, to keep them out of the start.

    def _show_settings(self) -> None:
        from igroteka.controllers.settings_dialog import SettingsDialog

        SettingsDialog(self.services.preferences, self).open()

    def _show_statistics(self) -> None:
        from igroteka.controllers.statistics_dialog import StatisticsDialog

        StatisticsDialog(self.services.statistics.value, self.navigator.last_kind, self).open()

    def _show_rules(self) -> None:
        from igroteka.controllers.rules_dialog import RulesDialog

        RulesDialog(self.navigator.setup_in_force, self.navigator.last_kind, self).open()

    def _show_keys(self) -> None:
        from igroteka.controllers.keys_dialog import KeysDialog

        KeysDialog(self.navigator.page.actions() + self.actions(), self).open()

    def _show_about(self) -> None:
        from igroteka.controllers.about_dialog import AboutDialog

        AboutDialog(self).open()
