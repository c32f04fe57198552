import sys
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QRect, Qt
from PySide6.QtGui import QGuiApplication, QImage, QKeyEvent
from PySide6.QtWidgets import QMenuBar, QToolBar

from driver import match_of, scene_texts
from igroteka.controllers.common.page import Viewers
from igroteka.controllers.projector.projector import Placement
from igroteka.desktop import awake, screens
from igroteka.desktop.sound import Sound
from igroteka.models.deal import BOARDS
from igroteka.models.deal.actions import Choose, Open
from igroteka.models.deal.setup import Setup
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Prepared
from tour import can_capture, deal_match, ludo_match

SHORT = BOARDS["short"]
SETUP = Setup(SHORT, "standard", SHORT.amounts)
FIRST_ROUND = (Choose(10), Open(1), Open(2), Open(3))


@pytest.fixture
def cable(qapp, monkeypatch):
    """The offscreen platform cannot lose a screen, so this hides it and sends Qt's signal."""
    laptop, beamer = qapp.screens()

    def plug(plugged):
        monkeypatch.setattr(screens, "connected", lambda: [laptop, beamer][: 1 + plugged])
        (qapp.screenAdded if plugged else qapp.screenRemoved).emit(beamer)

    return plug


def audience(app):
    return app.window.projector.audience


def test_with_two_screens_the_audience_fills_the_other_and_the_laptop_keeps_the_controls(app):
    app.open(match_of(SETUP))
    app.press("F5")
    assert audience(app).isFullScreen()
    assert audience(app).geometry() == QGuiApplication.screens()[1].geometry()
    assert not audience(app).findChildren(QMenuBar) + audience(app).findChildren(QToolBar)
    assert "Page Down" in app.window.notices.ui.text.text()
    assert not audience(app).ui.banner.isVisible()
    assert app.ui.tool_bar.isVisible()
    assert app.page.panels[1].isVisible()


def test_the_bars_first_coming_moves_nothing_on_the_other_screen(app, qapp):
    app.open(match_of(SETUP))
    app.press("F5")
    area = audience(app).ui.view.geometry()
    audience(app).show_bar()
    qapp.processEvents()
    assert audience(app).bar.isVisible() and audience(app).ui.view.geometry() == area


def test_with_one_screen_the_game_goes_full_screen_and_escape_brings_all_back(app, cable):
    cable(False)
    app.open(match_of(SETUP))
    app.press("F5", "F5")
    assert app.window.isFullScreen()
    assert audience(app).ui.view.isVisible()
    assert not app.ui.menu_bar.isVisible()
    app.press("4", "Return")
    assert app.game.own == 4

    app.press("Esc", "Esc")
    assert audience(app) is None
    assert not app.window.isFullScreen()
    assert app.page.ui.view.isVisible()


def test_mirrored_screens_count_as_one(qapp, monkeypatch):
    monkeypatch.setattr(screens, "connected", lambda: [qapp.screens()[0]] * 2)
    assert screens.separate() == [qapp.screens()[0]]


def test_unplugging_mid_animation_moves_the_class_to_the_laptop_and_replugging_back(app, cable):
    app.open(match_of(SETUP, Choose(10)))
    app.press("F5")
    app.freeze()
    app.press("5", "Return")
    window = audience(app)
    cable(False)
    assert not window.isVisible()
    assert (app.dialog, app.window.isFullScreen()) == (None, True)
    assert audience(app).window() is app.window

    app.session.pacer.skip_beat()
    cable(True)
    assert audience(app).isFullScreen()
    assert audience(app).ui.view.scene().spotlight.state.amount == "500"


@pytest.mark.parametrize("windowed", [False, True])
def test_when_two_screens_become_one_the_teachers_notes_are_not_on_it(app, cable, windowed):
    """Windows and macOS report Duplicate as they do unplugging."""
    app.navigator.open_lesson(Prepared(built_in("en")["next-roll"]))
    (app.ui.action_windowed if windowed else app.ui.action_present).trigger()
    assert app.page.isVisible()
    cable(False)
    assert app.window.isFullScreen() and audience(app).ui.view.isVisible()
    assert not app.page.isVisible() and not app.ui.tool_bar.isVisible()

    cable(True)
    assert app.page.isVisible() and audience(app).screen().name() == "projector"
    cable(False)
    app.press("Esc")
    assert app.page.isVisible() and not app.window.isFullScreen()


def test_a_view_in_a_window_stays_there_when_the_only_screen_changes_its_size(launch, cable, qapp):
    cable(False)
    app = launch()
    app.ui.action_windowed.trigger()
    qapp.screens()[0].geometryChanged.emit(QRect())
    assert app.window.projector.placement is Placement.WINDOWED


@pytest.mark.parametrize(("shift", "is_kept"), [((0, 37), True), ((-1024, 0), False)])
def test_a_view_below_a_notch_is_left_alone_and_one_on_another_screen_is_not(
    app, qapp, shift, is_kept
):
    app.press("F5")
    view = audience(app)
    view.setGeometry(view.geometry().translated(*shift))
    qapp.screens()[0].geometryChanged.emit(QRect())
    assert (audience(app) is view) == is_kept


def test_a_projector_plugged_in_during_a_lesson_takes_the_audience_view_over(app, cable):
    cable(False)
    app.press("F5")
    cable(True)
    assert app.window.projector.placement is Placement.OTHER_SCREEN
    assert not app.window.isFullScreen()


def test_a_screen_plugged_in_beside_the_audience_window_becomes_the_classs_own(app, cable):
    cable(False)
    app.window.projector.use_a_window(True)
    app.window.projector.start()
    assert app.navigator.page.viewers is Viewers.CLASS_ON_THIS_SCREEN
    cable(True)
    assert app.navigator.page.viewers is Viewers.CLASS_ON_OWN_SCREEN


def test_the_swap_key_exchanges_the_screens(app):
    laptop, beamer = (screen.geometry() for screen in QGuiApplication.screens())
    app.press("F5", "F6")
    assert audience(app).geometry() == laptop
    assert beamer.contains(app.window.geometry())


def test_the_picker_lists_the_screens_and_presents_on_the_one_picked(app):
    app.ui.menu_screens.aboutToShow.emit()
    entries = app.ui.menu_screens.actions()
    assert [entry.text() for entry in entries] == ["laptop (1920 × 1080)", "projector (1024 × 768)"]
    entries[1].trigger()
    assert audience(app).screen().name() == "projector"


def test_the_windowed_view_is_an_ordinary_window_and_closing_it_ends_the_lesson(app):
    app.ui.action_windowed.trigger()
    assert audience(app).isVisible()
    assert not audience(app).isFullScreen()
    audience(app).close()
    assert app.window.projector.placement is Placement.OFF


def test_the_screen_is_kept_awake_while_presenting_and_only_then(app, monkeypatch):
    held = threading.Event()

    def stay_awake(release):
        held.set()
        release.wait()
        held.clear()

    monkeypatch.setattr(awake, "_stay_awake", stay_awake)
    app.start("deal")
    assert not held.is_set()
    app.press("F5")
    app.until(held.is_set)
    app.press("Esc")
    app.until(lambda: not held.is_set())


@pytest.mark.parametrize("from_audience", [False, True])
def test_the_clicker_runs_a_whole_game_from_either_window(app, from_audience):
    app.open(match_of(SETUP))
    app.press("F5")
    window = audience(app) if from_audience else None
    while not app.game.is_over:
        app.press("PgUp", *["PgUp"] * bool(app.game.offer), "PgDown", window=window)
        app.settle()
    assert len(app.game.offers) == 5
    assert app.game.winnings == 1


@pytest.mark.parametrize(
    "match",
    [
        lambda: match_of(SETUP),
        lambda: match_of(SETUP, *FIRST_ROUND),
        lambda: deal_match(lambda game: game.is_over),
        lambda: ludo_match(can_capture),
    ],
    ids=["choice", "offer", "ending", "move"],
)
def test_page_down_alone_decides_nothing_however_often_it_is_pressed(app, match):
    app.open(match())
    app.press("F5")
    before = app.game
    app.press(*["PgDown"] * 3)
    assert app.game is before


def test_a_double_press_does_not_answer_for_the_next_team(app):
    app.open(match_of(Setup(SHORT, "standard", SHORT.amounts, 2), *FIRST_ROUND))
    app.press("F5", "PgUp", "PgDown")
    app.settle()
    app.press("PgDown")
    assert app.game.undecided == (1,)


@pytest.mark.parametrize("key", ["B", "."])
def test_a_blank_screen_shows_nothing_and_the_next_press_only_brings_it_back(app, key):
    app.open(match_of(SETUP, *FIRST_ROUND))
    app.press("F5", "PgUp", key)
    picture = audience(app).grab().toImage()
    black = QImage(picture)
    black.fill("black")
    assert picture == black

    app.press("Return", "PgDown")
    assert audience(app).ui.view.isVisible()
    assert app.game.offer is not None


def test_a_click_on_the_audience_view_plays_and_its_sound_comes_once(app):
    app.open(match_of(SETUP))
    app.press("F5")
    view = audience(app).ui.view
    app.click_at(view.scene().cases[3].area, view=view)
    assert (app.game.own, app.heard) == (3, [Sound.CHOOSE])


def test_the_audience_sees_the_same_whatever_the_closed_briefcases_hold(app):
    def seen(amounts):
        app.open(match_of(Setup(SHORT, "standard", amounts), *FIRST_ROUND))
        app.press("F5", "Backspace", "H")
        app.until(lambda: app.scene.hint.state)
        texts = scene_texts(audience(app).ui.view.scene())
        assert not any("playing on" in text.lower() for text in texts)
        return texts, audience(app).grab().toImage()

    assert seen(SHORT.amounts) == seen(SHORT.amounts[:3] + SHORT.amounts[:2:-1])


def test_the_audience_view_is_exported_as_a_picture(app):
    app.open(match_of(SETUP))
    app.press("F5")
    app.ui.action_picture.trigger()
    app.choose_file(app.folder / "час")
    without_the_bar = 768 - audience(app).bar.sizeHint().height()
    assert QImage(str(app.folder / "час.png")).size().toTuple() == (1024, without_the_bar)


def test_the_clicker_starts_a_game_from_the_home_page(app, cable):
    cable(False)
    app.open(match_of(SETUP, Choose(3)))
    app.press("Alt+Home", "F5", "PgDown")
    assert app.page is app.navigator.home
    app.press("PgUp", "PgDown")
    assert app.game.own == 3
    assert audience(app).ui.view.isVisible()


def test_the_clicker_gets_through_the_set_up_form(app):
    app.press("F5", "PgUp", "PgDown")
    app.press("PgDown")
    assert app.prompt.headline == "Choose your briefcase"


def test_with_one_screen_a_hint_is_shown_on_its_card_beside_the_board(app, cable):
    cable(False)
    app.open(ludo_match(can_capture))
    app.press("F5", "H")
    wall = audience(app).ui.view.scene()
    app.until(lambda: "Best:" in (wall.hint.state or ""))
    assert not wall.hint.area.intersects(wall.pieces.geometry.area)


def test_a_blank_screen_stays_blank_when_two_become_one_until_a_press_brings_it_back(app, cable):
    app.open(match_of(SETUP))
    app.press("F5", "B")
    cable(False)
    assert audience(app).ui.blank.isVisible()
    app.press("PgDown", "4", "Return")
    assert app.game.own == 4


def test_with_one_screen_a_hint_goes_when_the_move_is_clicked(app, cable):
    cable(False)
    app.open(ludo_match(can_capture))
    app.press("F5", "H")
    view = audience(app).ui.view
    app.until(lambda: view.scene().hint.state)
    app.click_at(view.scene().area_of(app.prompt.options[0]), view=view)
    app.until(lambda: view.scene().hint.state is None)


@pytest.mark.parametrize(("back", "forward"), [("Left", "Right"), ("Up", "Down")])
def test_a_clicker_that_sends_arrows_runs_a_game_from_the_home_page(app, back, forward):
    app.navigator.game("deal").session.pacer.time_scale = 0
    app.press("F5", back, forward)
    app.press(forward)
    app.press(back, forward)
    app.settle()
    assert app.game.own == 1
    app.press("Esc")
    app.press("Right", "Right")
    assert (app.session.position, app.page.player_input.selected.number) == (1, 3)


def test_while_presenting_a_list_on_the_laptop_keeps_its_arrows(app):
    app.open(match_of(SETUP, *FIRST_ROUND))
    app.press("F5")
    app.page.ui.panels.setCurrentIndex(0)
    app.page.panels[0].ui.moves.setFocus()
    app.press("Up")
    assert app.session.position == 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems send F5, Esc and a full stop")
@pytest.mark.parametrize(
    ("play", "blank"),
    [((433, 0), (439, 0)), ((9, 0x100811A9), (9, 0x100811AF))],
    ids=["code", "symbol"],
)
def test_the_play_and_blank_buttons_of_an_r400_work_on_linux(app, play, blank):
    def press(native):
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, *native, 0)
        QCoreApplication.sendEvent(app.window.focusWidget(), event)
        return audience(app) is not None, app.window.projector.is_blank

    seen = [press(button) for button in (play, blank, blank, play)]
    assert seen == [(True, False), (True, True), (True, False), (False, False)]


def test_going_from_mirrored_to_extended_screens_and_back_is_noticed(app, qapp, monkeypatch):
    laptop, beamer = qapp.screens()
    for connected, placement in (
        ([laptop, laptop], Placement.SAME_SCREEN),
        ([laptop, beamer], Placement.OTHER_SCREEN),
        ([laptop, laptop], Placement.SAME_SCREEN),
    ):
        monkeypatch.setattr(screens, "connected", lambda connected=connected: connected)
        beamer.geometryChanged.emit(QRect())
        app.window.projector.start()
        assert app.window.projector.placement is placement


def test_how_to_extend_the_screens_is_said_once_and_covers_nothing(launch, qapp, monkeypatch):
    monkeypatch.setattr(screens, "connected", lambda: qapp.screens()[:1])
    for told in (True, False):
        app = launch()
        app.press("F5")
        banner = audience(app).ui.banner
        assert (banner.isVisible(), "mirror" in banner.text()) == (told, told)
        others = audience(app).ui.shown, audience(app).bar
        assert not (told and any(banner.geometry().intersects(each.geometry()) for each in others))
        app.quit()


def test_a_swap_that_the_system_ignores_is_reported_and_leaves_the_controls_free(app, monkeypatch):
    app.press("F5")
    before = app.window.geometry()
    monkeypatch.setattr(app.window, "setGeometry", lambda area: None)
    app.press("F6")
    app.until(lambda: "cannot move its window" in app.window.notices.ui.text.text())
    assert (audience(app).screen().name(), app.window.geometry()) == ("projector", before)
    app.window.move(QGuiApplication.screens()[1].geometry().topLeft())
    app.until(lambda: audience(app).screen().name() == "laptop")


def test_where_no_window_has_a_position_a_swap_goes_through_full_screen(app, monkeypatch):
    monkeypatch.setattr(screens, "can_place_windows", lambda: False)
    app.press("F5", "F6")
    app.until(lambda: audience(app).screen().name() == "laptop")
    assert app.window.isFullScreen()
    app.press("Esc")
    assert not app.window.isFullScreen()


def test_where_no_window_has_a_position_it_is_sized_for_the_smallest_screen(qapp, monkeypatch):
    monkeypatch.setattr(screens, "can_place_windows", lambda: False)
    assert screens.moved_onto_a_screen(QRect(0, 0, 2000, 500)).size().toTuple() == (1020, 500)


def test_a_window_leaves_full_screen_before_it_is_hidden(app, monkeypatch):
    app.press("F5")
    window, states = audience(app), []
    window.windowHandle().visibleChanged.connect(lambda: states.append(window.isFullScreen()))
    app.press("Esc")
    assert states == [False]
