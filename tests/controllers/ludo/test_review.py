"""The review of a finished game, and trying a mistake again."""

import msgspec
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from driver import match_of
from igroteka.desktop import language
from igroteka.desktop.sound import Sound
from igroteka.models import saves
from igroteka.models.ludo import Colour, Move
from igroteka.models.match import Seat
from igroteka.views.ludo.picture import ReviewNote
from igroteka.views.scene import tap_guard
from ludo_matches import accuracy_of_the_worst, finished
from tour import wait


@pytest.fixture(autouse=True)
def every_click_is_deliberate(monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)


def open_review(app, match):
    app.open(match)
    app.choose("Review", settle=False)
    panel = app.page.panels[2]
    app.until(lambda: panel.review)
    wait()
    return panel


@pytest.fixture
def panel(known_reviews, app):
    return open_review(app, finished(every=2))


def own_mistakes(panel):
    return [mistake for mistake in panel.review.mistakes if mistake.colour == "red"]


def rows(panel):
    return [panel.ui.moments.item(row).text() for row in range(panel.ui.moments.count())]


def click_piece(app, move):
    app.click_at(app.scene.place_of(move))


def on_chart(view, position, chance):
    plot = view.ui.plot
    return plot.mapToParent(plot.point_in(plot.area(), position, chance)).toPoint()


def moves_shown(app):
    note = app.scene.note(ReviewNote)
    return note.move, note.played


def open_details(app):
    app.choose("Details", settle=False)
    wait()


def test_a_family_sees_three_costly_moments_and_then_its_best_move_without_figures(app, panel):
    *costliest, finest = panel.review.highlights("red")
    assert costliest == own_mistakes(panel)[:3] and not app.page.sidebar.is_open
    for number, mistake in enumerate(costliest, 1):
        assert (app.page.chart, app.session.position) == (None, mistake.position)
        assert app.prompt.headline == f"Tricky moment {number} of 3"
        assert app.prompt.detail.startswith(f"Piece {mistake.best.piece + 1} was better than piece")
        assert not set("%/") & set(app.prompt.detail.replace("</b>", ""))
        assert moves_shown(app) == (mistake.best, mistake.played)
        assert not app.scene.review_card.sheet.state.is_praise and Sound.CHEER not in app.heard
        app.choose("Next")
    assert (app.prompt.headline, moves_shown(app)) == ("Your best move!", (finest.played, None))
    assert app.scene.review_card.sheet.state.is_praise and Sound.CHEER in app.heard
    assert [each.label for each in app.prompt.buttons] == ["Details", "Done"]


def test_several_people_are_chosen_by_their_faces(known_reviews, app):
    panel = open_review(app, finished(worst=("green",), seats=(Seat("Ана"), Seat("Марко"))))
    assert [c for c, face in app.scene.review_card.faces.items() if face.state] == ["red", "green"]
    app.choose("Ана")
    assert app.prompt.headline == "No mistakes!"
    app.choose("Next")
    app.choose("Марко")
    assert app.session.position == panel.review.mistakes[0].position
    assert app.scene.note(ReviewNote).who == "green"


def test_a_seat_with_a_helper_is_not_praised_for_the_helpers_moves(known_reviews, app):
    match = finished(worst=("green",))
    helped = msgspec.structs.replace(match.setup, helped=(Colour.RED,))
    panel = open_review(app, match_of(helped, *match.history.done, seats=match.seats))
    assert app.prompt.headline == "A good team"
    assert not app.scene.review_card.sheet.state.is_praise
    assert panel.ui.players.item(0, 2).text() == "–"


def test_the_details_lie_behind_one_button_and_close_at_a_rematch(app, panel):
    open_details(app)
    assert panel.ui.players.isVisible() and app.page.ui.chart.isVisible()
    assert panel.ui.players.item(0, 1).text().isalpha()
    assert len(rows(panel)) == len(own_mistakes(panel)) < len(panel.review.mistakes)
    assert all(row.startswith("<b>Ана</b> moved piece") for row in rows(panel))
    app.click_row(panel.ui.moments, 1)
    assert app.session.position == own_mistakes(panel)[1].position
    app.choose("Done")
    app.choose("Play again")
    assert not app.page.sidebar.is_open and panel.review is None


def test_the_two_pieces_that_a_mistake_names_carry_their_numbers(app, panel):
    first, *_ = own_mistakes(panel)
    numbers = {pawn.state.number for pawn in app.scene.pieces.pawns.values() if pawn.state}
    assert numbers - {None} == {first.best.piece + 1, first.played.piece + 1}


def test_the_computers_mistakes_have_a_list_of_their_own(app, panel):
    open_details(app)
    app.pick(panel.ui.topic, panel.ui.topic.itemText(2))
    assert len(rows(panel)) == len(panel.review.mistakes) - len(own_mistakes(panel))
    app.click_row(panel.ui.moments, 0)
    assert app.session.game.current.colour == "green"
    app.choose("Done")
    assert app.session.is_ready and moves_shown(app) == (None, None)


def test_a_faultless_player_is_praised(known_reviews, app):
    panel = open_review(app, finished(worst=("green",)))
    assert app.prompt.headline == "No mistakes!" and app.scene.review_card.sheet.state.is_praise
    open_details(app)
    assert panel.ui.nothing.isVisible() and panel.ui.nothing.text().startswith("Well played!")
    assert [panel.ui.players.item(row, 2).text() for row in (0, 1)] == [
        "100%",
        accuracy_of_the_worst(),
    ]


@pytest.mark.parametrize("preset", ["classic", "international"])
def test_a_second_try_hides_the_answer_is_judged_and_changes_nothing(app, preset):
    panel = open_review(app, finished(preset=preset))
    mistake, saved = own_mistakes(panel)[0], saves.encode(app.session.match)
    app.await_writes()
    files = {path: path.read_bytes() for path in app.folder.rglob("*") if path.is_file()}

    app.choose("Try again")
    assert moves_shown(app) == (None, None)
    assert "better" not in rows(panel)[0] + app.prompt.detail
    click_piece(app, mistake.played)
    assert app.prompt.headline == "There is a better move"
    app.choose("Try again")
    click_piece(app, mistake.best)
    assert app.prompt.headline == "The best move!"
    assert app.scene.review_card.sheet.state.is_praise
    app.choose("Try again")
    app.choose("Answer")
    assert moves_shown(app) == (mistake.best, mistake.played)

    app.await_writes()
    assert saves.encode(app.session.match) == saved
    assert {path: path.read_bytes() for path in app.folder.rglob("*") if path.is_file()} == files


def test_a_second_try_by_keys(app, panel):
    app.press("Right", "Return", str(own_mistakes(panel)[0].best.piece + 1), "Return")
    assert app.prompt.headline == "The best move!"
    app.press("Space")
    assert app.prompt.headline.startswith("Tricky moment 2 of")


def test_the_whole_review_by_touch_on_the_projector(app, panel):
    def tap(area):
        QTest.qWait(QGuiApplication.styleHints().mouseDoubleClickInterval() + 20)
        app.tap(view.viewport(), view.mapFromScene(area.center()))

    app.press("F5")
    wait()
    audience = app.window.projector.audience
    view, chart, mistake = audience.ui.view, audience.ui.chart, own_mistakes(panel)[0]
    scene = view.scene()
    tap(scene.area_of(app.option("Try again")))
    tap(scene.place_of(mistake.best))
    assert isinstance(scene.pointed_at.target, Move)
    tap(scene.place_of(mistake.best))
    assert scene.prompt.headline == "The best move!"

    tap(scene.area_of(app.option("Details")))
    wait()
    assert chart.isVisible()
    app.tap(chart, on_chart(chart, 10, -0.05))
    assert view.isVisible() and app.session.game.rolls == pytest.approx(10, abs=2)
    tap(scene.area_of(app.option("Details")))
    wait()
    assert chart.ui.close_chart.height() >= 44
    app.tap(chart.ui.close_chart)
    assert view.isVisible() and app.session.is_ready


def test_a_click_on_the_chart_goes_to_that_move(app, panel):
    chart, mistake = app.page.ui.chart, own_mistakes(panel)[0]
    open_details(app)
    assert chart.chart.series[0].name == "<b>Ана</b>"
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=on_chart(chart, 40, -0.05))
    assert app.page.chart is None and app.session.game.rolls == pytest.approx(40, abs=2)

    app.choose("Details", settle=False)
    wait()
    roll = app.session.match.history.at(mistake.position).rolls
    dot = on_chart(chart, roll, panel.review.chances[mistake.position]["red"])
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=dot)
    assert app.session.position == mistake.position and app.option("Try again")


def test_a_turning_point_names_whose_chance_went_where(app, panel):
    point = panel.review.turning_points[0]
    open_details(app)
    app.pick(panel.ui.topic, panel.ui.topic.itemText(1))
    app.click_row(panel.ui.moments, 0)
    assert app.session.game.face == point.face
    name = panel.ui.players.item(app.game.colours.index(point.colour), 0).text()
    assert (
        f"The chance for {name} fell from {point.before:.0%} to {point.after:.0%}."
        in rows(panel)[0]
    )
    assert f"rolled {point.face}" in app.prompt.detail


def test_undo_in_the_middle_of_a_try_returns_to_real_play(app, panel):
    app.choose("Try again")
    app.press("Ctrl+Z")
    assert panel.review is None and not app.prompt.buttons


def test_a_review_does_not_outlive_its_game(app, panel):
    app.press("F9")
    app.open(finished(preset="quick", game_id="other"))
    assert (panel.review, app.page.chart) == (None, None)
    assert moves_shown(app) == (None, None)


def test_an_open_review_tab_does_not_cover_the_standings(app):
    app.open(finished(seats=(Seat(), Seat()), preset="quick"))
    app.page.panels[2].attention_requested.emit()
    app.until(lambda: app.page.panels[2].review)
    assert app.page.ui.view.isVisible() and app.scene.standings.state


def test_the_review_follows_the_language(app, panel):
    open_details(app)
    language.switch("mk")
    app.until(lambda: app.page.ui.chart.ui.title.text() == "Шанси за победа", seconds=5)
    assert app.page.ui.chart.ui.close_chart.text() == "Затвори"
    assert rows(panel)[0].startswith("<b>Ана</b>: потег со")


def test_one_tap_on_the_projector_leaves_a_mistake(app, panel):
    app.press("F5")
    wait()
    view = app.window.projector.audience.ui.view
    done = view.scene().area_of(app.option("Done"))
    app.tap(view.viewport(), view.mapFromScene(done.center()))
    assert app.session.is_ready and view.scene().standings.state


def test_the_risks_make_way_for_a_mistakes_two_moves(app, panel):
    app.press("T")
    assert {tag.state.caption.text for tag in app.scene.markings.tags.shown} == {"Better", "Played"}
    app.choose("Try again")
    assert app.scene.markings.tags.shown
