from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from igroteka.desktop import accessibility


def test_an_announcement_reaches_qts_accessibility_layer(qtbot, monkeypatch):
    widget, events = QWidget(), []
    qtbot.addWidget(widget)
    monkeypatch.setattr(QAccessible, "updateAccessibility", events.append)
    accessibility.announce(widget, "Ана фрла 6")
    accessibility.announce(widget, "")
    assert [(event.type(), event.message()) for event in events] == [
        (QAccessible.Event.Announcement, "Ана фрла 6")
    ]
