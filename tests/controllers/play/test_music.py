"""Which music is heard when, through the real window."""

from PySide6.QtCore import Qt

from driver import match_of
from igroteka.desktop.sound import Mood
from igroteka.desktop.storage.settings import Animation
from igroteka.models.deal import BOARDS
from igroteka.models.deal.actions import Choose
from igroteka.models.deal.setup import Setup
from igroteka.models.lessons import catalogue
from igroteka.models.lessons.lesson import Prepared


def music(app):
    return app.services.sound_player.music


def test_each_game_has_its_tune_and_the_home_page_none(app):
    assert music(app) is None
    app.start("ludo")
    assert music(app) is Mood.LUDO
    app.start("deal")
    assert music(app) is Mood.DEAL
    app.click_tool(app.ui.action_home)
    assert music(app) is None


def test_a_pulse_tightens_under_the_offers_and_the_ending_has_no_music(app):
    board = BOARDS["short"]
    app.open(match_of(Setup(board, "standard", board.amounts, 1), Choose(10)))
    pulses = []
    for number in range(1, 10):
        app.choose(f"Briefcase {number}")
        if app.game.offer:
            pulses.append(music(app))
            app.choose("No deal")
            assert music(app) is Mood.DEAL
    assert list(dict.fromkeys(pulses)) == [Mood.SLOW_PULSE, Mood.STEADY_PULSE, Mood.TIGHT_PULSE]
    assert app.game.is_over and music(app) is None


def test_music_waits_while_the_window_is_minimised_or_the_projector_blank(app):
    app.start("ludo")
    app.window.setWindowState(Qt.WindowState.WindowMinimized)
    assert music(app) is None
    app.window.showNormal()
    assert music(app) is Mood.LUDO
    app.window.projector.start()
    app.press("B")
    assert music(app) is None
    app.window.projector.stop()
    assert music(app) is Mood.LUDO


def test_a_lesson_has_music_only_if_the_settings_ask_for_it(app):
    app.navigator.game("deal").session.pacer.time_scale = 0
    (lesson,) = (each for each in catalogue.built_in("en").values() if "Wise" in each.title)
    app.navigator.open_lesson(Prepared(lesson))
    app.choose("Choose our briefcase")
    assert app.navigator.game_page and music(app) is None
    app.ui.action_show_in_lessons.trigger()
    assert music(app) is Mood.DEAL


def test_the_settings_turn_the_music_off_and_set_the_computers_speed(app):
    app.start("ludo")
    app.press("M")
    app.ui.action_settings.trigger()
    app.dialog.ui.music_volume.setFocus()
    app.press("Home")
    assert app.services.settings.muted
    app.press("End")
    assert (music(app), app.services.settings.music_volume) == (Mood.LUDO, 100)
    app.press("Home")
    assert (music(app), app.services.settings.volume) == (None, 70)
    app.pick(app.dialog.ui.computer_speed, "Instant")
    assert app.services.settings.computer_speed is Animation.OFF
