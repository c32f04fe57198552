"""Teaches lessons and looks after classes through the real window."""

from pathlib import Path


def enter(app, *classes):
    for each in classes:
        app.services.library.classes.keep(each)
    app.navigator.game("deal").session.pacer.time_scale = 0
    app.navigator.lesson.pacer.time_scale = 0
    app.click(app.navigator.home.ui.classroom)


def settle(app):
    app.settle() if app.navigator.game_page else app.until(
        lambda: not app.navigator.lesson.is_working
    )


def choose(app, *labels):
    for label in labels:
        app.choose(label, settle=False)
        settle(app)


def labels(app):
    return [option.label for option in app.prompt.options]


def play_to_the_question(app):
    """Nobody deals."""
    while "To the question" not in labels(app):
        refusals = [each for each in ("No deal", "Nobody deals") if each in labels(app)]
        briefcases = [each for each in labels(app) if each.startswith("Briefcase")]
        choose(app, (refusals or briefcases)[0])
    choose(app, "To the question")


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
