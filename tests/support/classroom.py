"""Teaches lessons and looks after classes through the real window."""

from pathlib import Path

from PySide6.QtCore import QTimer

from igroteka.views.wording.text import tr


def enter(app, *classes):
    for each in classes:
        app.services.library.classes.keep(each)
    app.navigator.game("deal").session.pacer.time_scale = 0
    app.navigator.lesson.pacer.time_scale = 0
    app.click(app.navigator.home.ui.classroom)


def wait(app):
    """Wait until the teacher can act, whichever page the lesson has gone on to."""
    if app.navigator.game_page:
        session = app.session

        def is_still():
            return session.is_ready and not session.pacer.findChild(QTimer).isActive()

        app.until(lambda: not app.navigator.game_page or is_still())
    app.until(lambda: not app.navigator.lesson.is_working)


def settle(app):
    _skip_the_opening(app)
    wait(app)


def _skip_the_opening(app):
    """Put a lesson that has just been started at its first question.

    test_flow.py goes through the opening as a teacher does.
    """
    page = app.navigator.lesson
    teaching = page.teaching
    if app.page is page and teaching and not (teaching.sitting.step or teaching.sitting.play):
        if app.prompt.headline == tr("Who is here?"):
            app.prompt.default.act()
        if teaching.sitting.activity:
            teaching.progress.sitting = teaching.sitting.changed(activity=None)
            teaching.resume()
            page.refresh()
        wait(app)


def choose(app, *labels):
    _skip_the_opening(app)
    for label in labels:
        app.choose(label, settle=False)
        settle(app)


def labels(app):
    return [option.label for option in app.prompt.options]


def choices(app):
    return app.page.shown.board.choices


def play_to_the_question(app):
    """Nobody deals."""
    while app.navigator.game_page:
        refusals = [
            each for each in ("Go on", "No deal", "Nobody says deal") if each in labels(app)
        ]
        briefcases = [each for each in labels(app) if each.startswith("Briefcase")]
        choose(app, (refusals or briefcases)[0])


def sitting(app):
    return app.navigator.lesson.teaching.sitting


def tap_row(app, table, row):
    app.tap(table.viewport(), table.visualItemRect(table.item(row, 0)).center())


def cells(table):
    columns = range(table.columnCount())
    return [[table.item(row, at).text() for at in columns] for row in range(table.rowCount())]


def files_holding(app, *names):
    app.services.writer.flush()
    kept = (path for part in ("data", "config") for path in (app.folder / part).rglob("*"))
    return {
        path.parent.name if path.suffix == ".igroteka" else path.name
        for path in kept
        if path.is_file() and any(name.encode() in path.read_bytes() for name in names)
    }


def recent_games(app):
    """Return the entries of the menu that are autosaves."""
    app.ui.menu_recent.aboutToShow.emit()
    entries = (each for each in app.ui.menu_recent.actions() if each.data())
    return [each for each in entries if app.services.saved_games.holds(Path(each.data()))]


def question_rows(steps):
    """Return the rows of the editor's list that hold questions, which are numbered."""
    return [row for row in range(steps.count()) if steps.item(row).text()[0].isdigit()]
