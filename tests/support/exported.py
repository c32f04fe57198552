"""Workbooks of several sheets, as the app's own writer makes them."""

from igroteka.desktop.storage import spreadsheets


def to_workbook(sheets):
    return spreadsheets.stream_workbook((name, row) for name in sheets for row in sheets[name])
