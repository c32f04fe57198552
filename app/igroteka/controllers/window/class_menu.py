"""Runs the Class menu. What needs a projector is listed only while presenting."""

from functools import partial

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.form import add_radio_item
from igroteka.controllers.projector.projector import Placement
from igroteka.controllers.window.part import WindowPart
from igroteka.desktop import screens
from igroteka.views.wording.text import in_menu, tr


class ClassMenu(WindowPart):
    def set_up(self) -> None:
        window, ui, preferences = self._window, self._ui, self._services.preferences
        navigator, projector = self._navigator, self._projector
        ui.action_figures.triggered.connect(lambda: navigator.page.show_teachers_panel())
        ui.action_show_in_lessons.triggered.connect(lambda on: preferences.set(show_in_lessons=on))
        ui.action_absent.triggered.connect(lambda: navigator.lesson.ask_who_is_absent())
        navigator.page_updated.connect(self._offer_absences)
        self._offer_absences()
        ui.menu_class.aboutToShow.connect(self._enable)
        ui.action_present.triggered.connect(projector.start)
        ui.action_stop.triggered.connect(projector.stop)
        ui.action_windowed.triggered.connect(projector.use_a_window)
        ui.action_swap.triggered.connect(lambda: projector.use_screen(screens.of(window)))
        ui.action_blank.triggered.connect(projector.blank)
        ui.action_picture.triggered.connect(self._export_picture)
        ui.menu_screens.aboutToShow.connect(self._list_screens)
        projector.state_changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        ui, projector, placement = self._ui, self._projector, self._projector.placement
        for action in (ui.action_stop, ui.action_blank, ui.action_picture):
            action.setVisible(placement is not Placement.OFF)
        ui.action_present.setVisible(placement is Placement.OFF)
        ui.action_swap.setVisible(placement is Placement.OTHER_SCREEN)
        ui.action_windowed.setChecked(projector.is_windowed)
        ui.action_blank.setChecked(projector.is_blank)
        ui.menu_screens.menuAction().setVisible(len(screens.separate()) > 1)
        ui.action_show_in_lessons.setChecked(self._services.settings.show_in_lessons)

    def _offer_absences(self) -> None:
        self._ui.action_absent.setVisible(self._navigator.can_mark_absences)

    def _list_screens(self) -> None:
        menu, audience = self._ui.menu_screens, self._projector.audience
        menu.clear()
        for screen in screens.separate():
            size = screen.size() * screen.devicePixelRatio()
            label = f"{in_menu(screen.name())} ({size.width()} × {size.height()})"
            use = partial(self._use_screen_named, screen.name())
            is_used = audience is not None and screens.of(audience) is screen
            add_radio_item(menu, label, use, chosen=is_used)

    def _use_screen_named(self, name: str) -> None:
        if screen := screens.named(name):
            self._projector.use_screen(screen)

    def _export_picture(self) -> None:
        if audience := self._projector.audience:
            audience.hide_banner()
            image = audience.ui.shown.grab().toImage()
            png = file_dialogs.SlowFormat(tr("Pictures (*.png)"), lambda _: _to_png(image))
            saver = file_dialogs.Saver(self._window, self._services.writer)
            saver.ask(tr("Export"), tr("Igroteka"), {".png": png})


def _to_png(image: QImage) -> bytes:
    """Compress the picture. Unlike a QPixmap, a QImage may be used on any thread."""
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
