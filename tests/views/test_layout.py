"""Every page and dialog, held to what can be measured of being whole and legible."""

import pytest
from PySide6.QtCore import QPointF, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QScrollArea,
    QWidget,
)

from driver import match_of
from igroteka import languages
from igroteka.controllers.play.accessible_items import AccessibleItems
from igroteka.desktop import language
from igroteka.models.lab import Experiment
from igroteka.models.ludo.actions import Roll
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from igroteka.views import theme
from igroteka.views.drawing import lettering, painting
from igroteka.views.widgets.scene_view import SceneView
from legibility import contrast, read, writings_in
from tour import Tour, can_capture, deal_match, ludo_match, wait

TRANSLATED = [code for code in languages.TABLE if code != languages.SOURCE]
INSIDE_800_BY_600 = QSize(796, 562)


@pytest.fixture
def quick_tours(results, known_reviews, monkeypatch):
    """Most of a tour's time goes on results that are the same on every tour."""
    run = Experiment.run

    def last_snapshot(experiment, *arguments):
        if (key := (experiment.key, *arguments)) not in results:
            results[key] = list(run(experiment, *arguments))[-1:]
        return results[key]

    monkeypatch.setattr(Experiment, "run", last_snapshot)


def settle(app):
    """Advice shows only once the game is saved as assisted, and is laid out later still."""
    app.await_writes()
    wait()


def paint_in_one_family(window, family):
    """The checks measure for themselves. Painting can only raise, whatever the family."""
    window.setUpdatesEnabled(family == "DejaVu Sans")


def shown(window, kind):
    """Without the widgets that stand for a scene's things to screen readers, and draw nothing."""
    visible = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
    unseen = [widget for widget in visible if isinstance(widget, AccessibleItems)]
    return [
        widget
        for widget in visible
        if isinstance(widget, kind)
        and widget.window() is window.window()
        and not any(each.isAncestorOf(widget) for each in unseen)
    ]


def clipped_widgets(window):
    """Labels and buttons that are smaller than their text, or that reach out of the window."""
    scroll_areas = shown(window, QScrollArea)
    for widget in shown(window, QLabel | QAbstractButton | QComboBox):
        if isinstance(widget, QLabel) and widget.wordWrap():
            whole = widget.height() >= widget.heightForWidth(widget.width())
        elif isinstance(widget, QComboBox):
            whole = widget.fontMetrics().horizontalAdvance(widget.currentText()) < widget.width()
        else:
            whole = widget.size().expandedTo(widget.minimumSizeHint()) == widget.size()
        area = QRect(widget.mapTo(window, widget.rect().topLeft()), widget.size())
        scrolls = any(each.isAncestorOf(widget) for each in scroll_areas)
        within = window.rect().contains(area) or (scrolls and area.right() < window.width())
        if not (whole and within) or widget.objectName() == "qt_toolbar_ext_button":
            yield widget.objectName() or widget.text()


def illegible(scene):
    """Text that is faint, small or cut."""
    picture, writings = read(scene)
    assert writings
    for each in writings:
        middle = each.area.center()
        grounds = [
            picture.pixelColor(round(middle.x()), round(middle.y() + dy)) for dy in (-8, 0, 8)
        ]
        ratio = min(contrast(each.ink, ground) for ground in grounds)
        if ratio < 7 or each.height < lettering.SMALLEST_TEXT / scene.height() or not each.is_whole:
            yield each.text, each.fitted, ratio, each.height * scene.height()


def unnamed_controls(window):
    buddies = [label.buddy() for label in shown(window, QLabel)]
    for widget in shown(window, QWidget):
        inner = isinstance(
            widget.parent(), QComboBox | QAbstractItemView
        ) or widget.objectName().startswith("qt_")
        if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not (
            inner or widget.focusProxy()
        ):
            interface = QAccessible.queryAccessibleInterface(widget)
            labelled = any(buddy is widget for buddy in buddies)
            if not (labelled or interface.text(QAccessible.Text.Name)):
                yield widget.objectName() or type(widget).__name__


@pytest.mark.parametrize(
    ("code", "size"),
    [
        *(pytest.param(code, INSIDE_800_BY_600, id=f"{code}-800x600") for code in TRANSLATED),
        pytest.param("en", INSIDE_800_BY_600 / 2, id="800x600-at-200%"),
        pytest.param("mk", QSize(1920, 1080), id="1920x1080"),
    ],
)
def test_every_page_and_dialog_is_whole_and_its_controls_are_named(
    family, quick_tours, app, code, size
):
    language.switch(code)
    app.window.setMinimumSize(size.boundedTo(app.window.minimumSize()))
    app.window.resize(size)
    paint_in_one_family(app.window, family)
    faults = {}
    for name, window in Tour(app.window).everything():
        settle(app)
        found = [*clipped_widgets(window), *unnamed_controls(window)]
        if window.size().boundedTo(size) != window.size():
            found.append(window.size())
        for view in shown(window, SceneView):
            writings = writings_in(view.scene())
            found += [each.text for each in writings if not each.is_whole]
            found += [
                each.text for each in writings if not view.scene().sceneRect().contains(each.area)
            ]
        if found:
            faults[name] = found
    assert faults == {}


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_back_row_can_read_all_that_the_audience_is_shown(family, quick_tours, app, code):
    language.switch(code)
    app.press("F5")
    for window in (app.window, app.window.projector.audience):
        paint_in_one_family(window, family)
    tour, faults = Tour(app.window), {}
    games = tour.briefcases, tour.ludo
    lab = tour.lab, tour.problems
    for name, audience in (
        stop
        for part in (*games, *lab, tour.quiz_stage, tour.quiz, tour.lesson, tour.person_page)
        for stop in part()
    ):
        app.page.set_wall_touched(True)
        settle(app)
        found = list(clipped_widgets(audience))
        for widget in shown(audience, QLabel | QAbstractButton):
            if widget.font().pixelSize() < audience.height() / 36:
                found.append((widget.text(), widget.font().pixelSize()))
        for view in shown(audience, SceneView):
            for shape in (QSizeF(16, 9), QSizeF(view.viewport().size())):
                view.scene().resize(shape)
                found += illegible(view.scene())
        if found:
            faults[name] = found
    assert faults == {}


@pytest.mark.parametrize(("name", "least"), [("LIGHT", 4.5), ("DARK", 4.5), ("CONTRAST", 7)])
def test_widget_text_stands_out_in_every_theme(name, least):
    colours = theme.Theme[name].colours
    grounds = (colours.window, colours.base, colours.hover, colours.notice)
    pairs = [(ink, ground) for ink in (colours.text, colours.muted) for ground in grounds]
    assert min(contrast(*pair) for pair in [*pairs, (colours.on_accent, colours.accent)]) >= least


@pytest.mark.parametrize("name", ["Ш" * 300, "<b>Ана</b>", "%1 {0} &x", "مريم 李明"])
def test_any_name_is_written_as_typed_and_moves_nothing(app, name):
    for match in (
        lambda seat: ludo_match(can_capture, seats=(seat,) * 4),
        lambda seat: deal_match(lambda game: game.offer, (seat,) * 8),
    ):
        app.open(match(Seat("Ана")))
        plain = app.window.size(), [each.area for each in writings_in(app.scene)]
        app.open(match(Seat(name)))
        wait()
        writings = writings_in(app.scene)
        assert (app.window.size(), [each.area for each in writings]) == plain
        assert sum(name[:30] in each.text for each in writings) >= 5


@pytest.mark.parametrize("colour", FOUR_COLOURS)
def test_the_die_can_be_seen_whoever_plays(app, colour):
    app.open(match_of(Setup(first=colour), Roll(6)))
    picture, _ = read(app.scene)
    die = app.scene.turn_card.die.area
    face = picture.pixelColor(die.center().toPoint())
    pip = picture.pixelColor((die.center() + (die.bottomRight() - die.center()) * 0.39).toPoint())
    tray = picture.pixelColor(die.topLeft().toPoint())
    assert min(contrast(face, pip), contrast(face, tray)) > 7


def test_the_scene_fills_its_view_and_rearranges(app):
    app.start("ludo")
    boards = []
    for size in (QSize(800, 600), QSize(1600, 700)):
        app.window.resize(size)
        wait()
        view = app.page.ui.view
        filled = view.mapFromScene(app.scene.sceneRect()).boundingRect()
        assert filled.contains(view.viewport().rect().adjusted(1, 1, -1, -1))
        boards.append(app.scene.pieces.geometry.area)
    assert boards[0].left() < boards[1].left()
    assert boards[1].right() < app.scene.turn_card.paper.area.left()


def test_the_board_has_smooth_edges(app):
    """Without smoothing, the rim of a field is either ink or paper, and no shade between."""
    app.start("ludo")
    wait()
    view = app.page.ui.view
    middle = app.scene.markings.reach.area.center()
    cell = app.scene.markings.reach.area.width() / 13
    field = painting.around(middle - QPointF(cell, 3 * cell), cell * 0.9)
    picture = view.grab(view.mapFromScene(field).boundingRect()).toImage()
    points = ((x, y) for x in range(picture.width()) for y in range(picture.height()))
    shades = {picture.pixelColor(*point).lightness() for point in points}
    assert len(shades & set(range(60, 190))) > 20
