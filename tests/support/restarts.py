"""Ends a copy of the app while an editor is open, and tells what became of its draft."""

import shutil

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from igroteka.desktop.storage.library.database import SqlTable


def stored_drafts(app):
    """Return the drafts that are on the disk half a second from now."""
    QTest.qWait(500)
    app.await_writes()
    database = app.services.library.tables.database
    return list(database.rows(SqlTable.DRAFTS)) if database.path.exists() else []


def killed(app, launch):
    """Start again from the files as they were before the app could do anything about its end."""
    stored_drafts(app)
    data, copy = app.folder / "data", app.folder / "at-the-kill"
    shutil.copytree(data, copy)
    app.quit()
    shutil.rmtree(data)
    copy.rename(data)
    return launch(seed=2)


def is_back(dialog):
    lines = [each.text() for each in dialog.findChildren(QLabel) if each.isVisible()]
    return "Your unfinished changes are back." in lines
