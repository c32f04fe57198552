"""An action waits for the disk, and the window does not."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from disks import stalled
from driver import LEFT, scene_texts
from igroteka.desktop.job import Job
from igroteka.models import saves
from igroteka.models.chance import Chance
from igroteka.models.deal import BOARDS
from igroteka.models.deal.setup import TEACHER, Setup
from matches import SHORT_DEAL, played


@pytest.fixture
def app(app):
    app.open(played(SHORT_DEAL, 1))
    app.freeze()
    return app


def open_a_briefcase(app):
    """Not through the driver, which waits for the disk."""
    view = app.page.ui.view
    area = app.scene.area_of(app.prompt.options[0])
    QTest.mouseClick(view.viewport(), LEFT, pos=view.mapFromScene(area.center()))
    assert app.session.is_saving


def on_disk(app):
    return saves.decode(app.services.saved_games.latest("deal").path.read_bytes())


def test_nothing_of_an_action_is_seen_or_heard_until_it_is_saved(app):
    before = scene_texts(app.scene), list(app.heard), list(app.said)
    with stalled():
        open_a_briefcase(app)
        QTest.qWait(30)
        assert (scene_texts(app.scene), app.heard, app.said) == before
        assert on_disk(app).history.position == 1
    app.await_saving()
    assert (app.scene.spotlight.state is not None, on_disk(app).history.position) == (True, 2)


def test_a_second_click_while_saving_opens_no_second_briefcase(app):
    second = app.scene.area_of(app.prompt.options[1])
    with stalled() as wake_soon:
        open_a_briefcase(app)
        wake_soon()
        app.click_at(second)
    assert app.session.match.history.position == on_disk(app).history.position == 2


@pytest.mark.parametrize(("key", "position"), [("Ctrl+Z", 1), ("Alt+Home", 2)])
def test_undoing_or_leaving_while_saving_keeps_the_disk_in_step(app, key, position):
    match = app.session.match
    with stalled() as wake_soon:
        open_a_briefcase(app)
        wake_soon()
        app.press(key)
        app.await_writes()
        assert saves.encode(on_disk(app)) == saves.encode(match)
    assert match.history.position == position


def test_keys_during_a_save_do_not_hold_the_window_up_and_are_not_lost(app):
    number = app.game.openable[-1]
    with stalled():
        open_a_briefcase(app)
        for digit in str(number):
            QTest.keyClick(app.window.windowHandle(), digit)
        assert app.session.is_saving
    app.await_saving()
    app.session.pacer.skip_beat()
    app.session.pacer.skip_beat()
    assert app.page.player_input.selected.number == number


def test_each_step_of_an_action_refreshes_the_scene_and_the_window_once(app, monkeypatch):
    seen, refresh = [], app.scene.refresh
    monkeypatch.setattr(app.scene, "refresh", lambda: (seen.append("scene"), refresh()))
    app.page.updated.connect(lambda: seen.append("window"))
    app.page.player_input.choose(app.prompt.options[0])
    app.await_saving()
    app.session.pacer.skip_beat()
    app.session.pacer.skip_beat()
    assert app.session.is_ready
    assert seen == ["scene", "window"] * len(["lid", "amount", "next prompt"])


def test_closing_the_window_waits_for_the_save(app):
    with stalled() as wake_soon:
        open_a_briefcase(app)
        wake_soon()
        app.window.close()
        assert on_disk(app).history.position == 2


def test_a_hint_that_comes_after_the_choice_does_not_mark_the_game_assisted(launch):
    app = launch()
    app.start("deal")
    app.play(lambda: app.game.offer is not None)
    app.freeze()
    with stalled():
        app.page.hints.request()
        (job,) = (each for each in app.page.findChildren(Job) if each.is_running)
        app.page.player_input.choose(app.option("No deal"))
        app.until(lambda: not job.is_running)
        assert (app.session.match.assisted, app.scene.hint.state) == (False, None)


def test_leaving_for_the_home_page_does_not_wait_for_the_disk(app):
    with stalled():
        open_a_briefcase(app)
        app.press("Alt+Home")
        assert app.page is app.navigator.home and on_disk(app).history.position == 1


def test_an_offer_typed_during_a_save_keeps_every_character(app):
    app.open(played(Setup.shuffled(Chance(1), BOARDS["short"], TEACHER), 3))
    app.press("F5")
    app.freeze()
    with stalled():
        open_a_briefcase(app)
        app.type("1 200.5")
    app.await_saving()
    app.press("Return", "Return", "Return")
    assert str(app.game.offer) == "1200.50"


def test_redo_right_after_undo_is_not_dropped(app):
    with stalled():
        for key in (Qt.Key.Key_Z, Qt.Key.Key_Y):
            QTest.keyClick(app.window.windowHandle(), key, Qt.KeyboardModifier.ControlModifier)
    app.await_saving()
    assert app.session.position == 1
