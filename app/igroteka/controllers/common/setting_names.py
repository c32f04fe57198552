"""Names the choices that the settings offer."""

from igroteka.desktop.storage.settings import Animation
from igroteka.views.wording.text import tr


def themes() -> dict[str, str]:
    return {
        "system": tr("As the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
        "contrast": tr("High contrast"),
    }


def animations() -> dict[Animation, str]:
    return {
        Animation.SLOW: tr("Slow"),
        Animation.NORMAL: tr("Normal"),
        Animation.FAST: tr("Fast"),
        Animation.OFF: tr("Off"),
    }


def computer_speeds() -> dict[Animation, str]:
    return animations() | {Animation.OFF: tr("Instant")}
