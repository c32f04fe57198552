"""Arranging a class's teams, and marking who is here, through the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from classroom import enter, files_holding, sitting
from driver import Button
from igroteka.controllers.classroom.classes.teams_dialog import TeamsDialog
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.desktop import calendar
from igroteka.models.lessons import catalogue
from igroteka.models.lessons.teams import Team
from igroteka.models.quiz.plays import Plainly
from igroteka.views.classroom.lessons import results_export, results_wording
from igroteka.views.classroom.paper.results import results_sheet
from igroteka.views.deal.tiles import TileStatus
from paper import words
from sample_people import class_of
from sat_lessons import LESSON
from tour import PUPILS

CLASS = class_of("c", "7-a", PUPILS[:12])
OWLS = "<b>Бувови"
NAMED = CLASS.with_teams([Team(name=OWLS), *[Team()] * 5])


def arrange(app):
    dialog = TeamsDialog(app.services, "c", app.window)
    dialog.open()
    app.activate()
    return dialog


def members(dialog):
    return [set(team.members) for team in dialog.state.teams]


def test_pupils_are_moved_by_finger_mouse_and_keys_and_the_draft_outlives_a_quit(launch):
    app = launch()
    app.services.library.classes.keep(CLASS)
    dialog = arrange(app)
    (a, b, c), (d, e, f), third, fourth = (team.members for team in CLASS.lineup)
    app.tap(dialog.tiles[a])
    app.tap(dialog.boxes[1].ui.number)
    app.click(dialog.tiles[b])
    app.click(dialog.tiles[d])
    dialog.tiles[e].setFocus()
    app.press("3")
    tile, box = dialog.tiles[f], dialog.boxes[3]
    QTest.mousePress(tile, Qt.MouseButton.LeftButton)
    target = tile.mapFromGlobal(box.mapToGlobal(box.rect().center()))
    QTest.mouseRelease(tile, Qt.MouseButton.LeftButton, pos=target)
    expected = [{c, d}, {a, b}, {*third, e}, {*fourth, f}]
    assert members(dialog) == expected
    dialog.boxes[0].ui.name.setFocus()
    app.type("team 2")
    app.click_button(Button.Ok)
    assert "same name" in dialog.ui.problem.text()
    dialog.boxes[0].ui.name.setFocus()
    app.press("End")
    app.type("b")
    app.quit()
    app = launch()
    assert members(arrange(app)) == expected
    app.click_button(Button.Ok)
    kept = app.services.library.classes.find("c")
    assert [set(team.members) for team in kept.lineup] == expected
    assert kept.team_names == ("team 2b", "", "", "")


def test_points_follow_the_sittings_and_stay_when_the_teams_are_drawn_again(app):
    library = app.services.library
    library.classes.keep(CLASS)
    won = [new_sitting(app.services, LESSON, CLASS).marked([1]) for _ in range(2)]
    for each in won:
        library.sittings.save(each)
    dialog = arrange(app)
    assert not dialog.boxes[1].ui.points.isVisible()
    before = members(dialog)
    app.click(dialog.ui.counting)
    app.click(dialog.ui.draw)
    assert members(dialog) != before and dialog.boxes[1].ui.points.text() == "2"
    app.pick(dialog.ui.count, "3 teams")
    app.click_button(Button.Ok)
    library.delete_sitting(won[0].id)
    shown = [box.ui.points.text() for box in arrange(app).boxes if box.isVisible()]
    assert shown == ["0", "1", "0"]


def test_a_team_s_name_is_in_every_result_until_its_class_is_deleted(app):
    library = app.services.library
    library.classes.keep(NAMED.changed(absent=("c-0",), absent_on=calendar.today()))
    library.sittings.save(new_sitting(app.services, LESSON, library.classes.find("c")))
    kept = library.sittings.find(library.sittings.all()[0].id)
    first = [PUPILS[0], OWLS, "absent"]
    assert (
        results_wording.pupils(kept)[1][0] == list(results_export.rows([kept]))[1][1][3:6] == first
    )
    assert OWLS in words(results_sheet(kept))
    app.navigator.ask_for_setup("ludo")
    app.pick(app.dialog.ui.school_class, app.dialog.ui.school_class.itemText(1))
    app.click_button(Button.Ok)
    shown = [(team.name, len(team.members)) for team in app.scene.roster.state.teams]
    assert shown == [(f"{OWLS} + Team 5", 3), ("Teams 2+6", 4), ("Team 3", 2), ("Team 4", 2)]
    app.press("PgDown")
    app.play(until=lambda: len(app.session.match.history))
    library.delete_class("c")
    assert not files_holding(app, "Бувови")
    assert "Бувови" not in app.session.match.seats[0].name


def test_a_tap_marks_a_pupil_absent_and_back_and_moves_nobody(app):
    enter(app, CLASS)
    quiz = next(iter(catalogue.examples("en").values()))
    app.navigator.resume_lesson(new_sitting(app.services, quiz, CLASS).changed(play=Plainly()))
    places, teams = (
        [app.scene.area_of(app.option(each)) for each in CLASS.names],
        sitting(app).teams,
    )
    for at in (2, 5, 2):
        app.click_at(places[at])
    assert (sitting(app).attendance.absent, sitting(app).teams) == ((5,), teams)
    assert app.prompt.detail == "7-a · Present: 11 of 12"
    assert places == [app.scene.area_of(app.option(each)) for each in CLASS.names]
    assert app.services.library.classes.find("c").absent == ("c-5",)


def test_a_leaver_is_marked_at_an_offer_and_no_tile_moves(app):
    enter(app, CLASS.changed(absent=("c-0",), absent_on=calendar.today()))
    app.navigator.resume_lesson(
        new_sitting(app.services, LESSON, app.services.library.classes.find("c"))
    )
    teaching = app.navigator.lesson.teaching
    teaching.progress.keep(teaching.sitting.changed(step=len(LESSON.steps) - 1, activity=None))
    teaching.play()
    app.settle()
    while not app.game.offer:
        app.press("PgDown")
        app.settle()
    tiles = app.scene.tiles[:12]
    places = [tile.area for tile in tiles]
    assert places[0].left() == places[1].left()
    app.press("Ctrl+U")
    for at in (0, 7):
        app.click(app.dialog.tiles[at])
    app.click_button(Button.Ok)
    assert [at for at, tile in enumerate(tiles) if tile.state.standing is TileStatus.AWAY] == [7]
    assert places == [tile.area for tile in tiles]
    assert app.game.asked == (0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11)
    app.choose("All say deal")
    app.press("PgUp", "PgDown")
    app.settle()
    while not app.game.offer:
        app.press("PgDown")
        app.settle()
    assert (app.prompt.detail, app.prompt.default.label) == (
        "Everybody here took the deal",
        "Go on",
    )
