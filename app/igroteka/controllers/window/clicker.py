"""Lets a clicker's two buttons work a page, and tells the teacher the keys."""

import sys
from functools import partial

from igroteka.controllers.common.notice_bar import notices_of
from igroteka.controllers.projector.projector import Placement
from igroteka.controllers.window.part import WindowPart
from igroteka.views.wording.text import tr


class Clicker(WindowPart):
    def set_up(self) -> None:
        ui, projector = self._ui, self._projector
        self._notices, self._keys = notices_of(self._window), ""
        ui.action_confirm.triggered.connect(partial(self._click, confirms=True))
        ui.action_select_next.triggered.connect(partial(self._click, confirms=False))
        projector.started.connect(self._explain)
        projector.stopped.connect(lambda: self._notices.withdraw(self._keys))
        self._navigator.page_switched.connect(self._make_room)
        projector.swap_refused.connect(self._explain_refused_swap)

    def _click(self, *, confirms: bool) -> None:
        """Pass a button on to the page, or only bring the picture back if the screen is blank."""
        projector = self._projector
        if projector.is_blank:
            projector.blank(False)
            return
        projector.hide_banner()
        page = projector.audience.page if projector.audience else self._navigator.page
        (page.confirm if confirms else page.select_next)()

    def _explain(self) -> None:
        """List the keys on the teacher's screen, or say once how to get such a screen."""
        projector = self._projector
        self._notices.withdraw(self._keys)
        if projector.placement is not Placement.SAME_SCREEN:
            self._keys = tr(
                "Page Down: next step or confirm · Page Up: choose · "
                "B: blank · Esc: leave · F2: all keys"
            )
            self._notices.post(self._keys)
        elif projector.audience and not self._services.settings.told_how_to_extend:
            self._services.preferences.set(told_how_to_extend=True)
            advice = _how_to_extend()
            projector.audience.show_banner(advice)
            self._notices.post(advice)

    def _make_room(self) -> None:
        """Take the list of keys away when a console comes, as that needs the room."""
        if self._navigator.page.has_a_console:
            self._notices.withdraw(self._keys)

    def _explain_refused_swap(self) -> None:
        text = tr(
            "Igroteka cannot move its window here. Drag this window to the other screen, and "
            "the class view will swap places with it."
        )
        self._notices.post(text)


def _how_to_extend() -> str:
    how = {
        "win32": tr("press Windows+P and choose Extend"),
        "darwin": tr("open System Settings, Displays, and choose Extended display"),
    }.get(sys.platform, tr("open the system’s display settings and turn mirroring off"))
    words = tr("Does a projector mirror this screen? To keep the answers to yourself, {how}.")
    return words.format(how=how)
