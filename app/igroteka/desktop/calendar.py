"""This module gives today's date, which the models cannot ask for."""

from PySide6.QtCore import QDate

from igroteka.models.spreadsheet import Day


def today() -> Day:
    now = QDate.currentDate()
    return Day(now.year(), now.month(), now.day())
