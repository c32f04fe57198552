"""This module gives today's date and the time, which the models cannot ask for."""

from PySide6.QtCore import QDate, QDateTime

from igroteka.models.spreadsheet import Day


def today() -> Day:
    now = QDate.currentDate()
    return Day(now.year(), now.month(), now.day())


def now() -> int:
    """Return the milliseconds since 1970."""
    return QDateTime.currentMSecsSinceEpoch()
