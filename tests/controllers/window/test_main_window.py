import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QRect, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from driver import Button
from igroteka import __version__
from igroteka.desktop import language
from igroteka.desktop.storage.settings import Animation, WindowGeometry
from igroteka.models.catalogue import GAMES
from igroteka.views.theme import Theme
from tour import deal_match, wait


def test_the_language_is_switched_live_in_menus_scenes_and_standard_buttons(app):
    app.open(deal_match(lambda game: game.offer))
    app.press("Alt+Home")
    app.click(app.page.languages["mk"])
    app.until(lambda: app.ui.action_new.text() == "&Нова игра…")
    app.click(app.page.cards["deal"].ui.resume)
    app.settle()
    app.press("Ctrl+,")
    wait()

    assert app.prompt.headline == "Важи или не важи?"
    assert app.window.windowTitle() == "game – Сѐ или нешто – Игротека"
    assert app.scene.call.amount.state == "10.707 денари"
    assert app.scene.tiers[-1].state.amount == "1.000.000"
    assert app.dialog.ui.buttons.button(Button.Close).text() == "Затвори"
    assert app.services.settings.language == "mk"


def test_settings_take_effect_at_once_and_are_remembered(launch, app):
    app.start("ludo")
    app.press("M", "Ctrl+,")
    assert app.services.settings.muted
    ui = app.dialog.ui
    app.pick(ui.theme, "High contrast")
    app.pick(ui.animation, "Off")
    app.click(ui.forced)
    app.click(ui.roll_off)
    app.click(ui.by_hand)
    ui.volume.setFocus()
    app.press("Left")
    assert app.scene.theme is Theme.CONTRAST
    app.quit()

    again = launch()
    settings = again.services.settings
    assert settings.pace == "by_hand" and settings.roll_off
    assert (settings.animation, settings.volume, settings.play_forced_moves) == (
        Animation.OFF,
        65,
        True,
    )
    assert Theme.of(again.window) is Theme.CONTRAST


def test_the_first_window_takes_the_middle_of_the_screen(launch):
    area, room = launch(geometry=None).window.geometry(), QGuiApplication.primaryScreen().geometry()
    assert (area.size(), area.center()) == (room.size() * 0.8, room.center())


def test_the_window_comes_back_where_it_was(launch, app):
    app.window.setGeometry(120, 90, 900, 640)
    app.quit()
    assert launch().window.geometry() == QRect(120, 90, 900, 640)


def test_a_window_left_on_a_screen_that_is_gone_is_pulled_back(launch):
    app = launch(geometry=WindowGeometry(-9000, 7000, 9000, 700))
    assert QGuiApplication.primaryScreen().geometry().contains(app.window.geometry())


def test_f11_enters_and_leaves_full_screen(app):
    app.press("F11")
    assert app.window.isFullScreen()
    app.press("F11")
    assert not app.window.isFullScreen()


def test_no_two_actions_share_a_key(app):
    for kind in GAMES:
        app.start(kind)
        actions = app.window.actions() + app.page.actions()
        keys = [keys.toString() for action in actions for keys in action.shortcuts()]
        assert len(keys) == len(set(keys)) > 20


@pytest.mark.parametrize(("letter", "shown"), [("Н", "DealSetupDialog"), ("Т", "PersonPage")])
def test_shortcuts_work_with_a_macedonian_layout(app, letter, shown):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.ControlModifier)
    QCoreApplication.sendEvent(app.window.focusWidget(), event)
    assert type(app.dialog or app.page).__name__ == shown


def test_a_game_is_started_from_the_home_page_by_keyboard(app):
    card = app.navigator.home.cards["ludo"]
    for _ in range(12):
        if not card.ui.play.hasFocus():
            app.press("Tab")
    app.press("Return")
    app.press("Return")
    assert app.page.kind == "ludo"
    assert app.window.focusWidget() is app.page.ui.view


def test_the_list_of_keys_has_the_games_own_keys_too(app):
    app.start("ludo")
    app.press("F2")
    table = app.dialog.ui.table
    keys = {table.item(row, 0).text(): table.item(row, 1).text() for row in range(table.rowCount())}
    assert keys["Roll the die, or go on"] == "Space"
    projector = "⌥⌘P" if sys.platform == "darwin" else "F5"
    assert (keys["Projector"], keys["Show winning chances"]) == (projector, "W")


def test_statistics_show_a_finished_game_under_the_name_as_typed(app):
    app.open(deal_match(lambda game: not game.anyone_in))
    app.choose("Open my briefcase")
    app.press("Ctrl+T")
    app.choose("Who is the best?", settle=False)
    lines = [tile.words for tile in app.scene.tiles if tile.words.startswith("1: ")]
    assert lines == ["1: Ана, 1 of 1", "1: Ана, 93,463 denars"]


def test_about_gives_the_version_and_the_licence(app):
    app.ui.action_about.trigger()
    assert __version__ in app.dialog.ui.version.text()
    assert "MIT License" in app.dialog.ui.licences.toPlainText()


@pytest.mark.parametrize("kind", GAMES)
def test_one_seed_gives_one_game_and_another_seed_another(launch, kind):
    def played(seed):
        app = launch(seed)
        app.start(kind)
        app.play(until=lambda: app.session.position > 9)
        match = app.session.match
        app.quit()
        return match.setup, match.history.done

    assert played(7) == played(7) != played(8)


@pytest.mark.parametrize(
    ("preferred", "code"),
    [(["mk-MK", "en"], "mk"), (["de-DE", "en-GB"], "en"), (["sq-XK", "mk"], "sq"), (["tr"], "en")],
)
def test_the_first_language_comes_from_the_system(preferred, code):
    assert language.first_known(preferred) == code


def test_an_error_while_a_page_is_translated_is_reported_and_the_app_lives(app, monkeypatch):
    app.start("ludo")
    monkeypatch.setattr(app.page, "retranslate", lambda: 1 / 0)
    with app.qtbot.captureExceptions() as errors:
        language.switch("mk")
        wait()
    assert {kind for kind, _, _ in errors} == {ZeroDivisionError}


def test_on_macos_the_menus_and_the_key_list_show_its_own_keys_first(launch, monkeypatch):
    macs = {QKeySequence.StandardKey.Redo: [QKeySequence("Ctrl+Shift+Z")]}
    monkeypatch.setattr(QKeySequence, "keyBindings", lambda standard: macs.get(standard, []))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        app = launch()
    assert [keys.toString() for keys in app.ui.action_redo.shortcuts()] == [
        "Ctrl+Shift+Z",
        "Ctrl+Y",
    ]
    app.press("F2")
    table = app.dialog.ui.table
    keys = {table.item(row, 0).text(): table.item(row, 1).text() for row in range(table.rowCount())}
    # Only a Qt that is built for macOS writes keys with its symbols.
    shown = ("⇧⌘Z", "⌥⌘P") if sys.platform == "darwin" else ("Ctrl+Shift+Z", "Ctrl+Alt+P")
    assert (keys["Redo"], keys["Projector"]) == shown


def test_tab_reaches_the_tool_bar_although_macos_would_pass_over_it(launch):
    macs = Qt.TabFocusBehavior.TabFocusTextControls
    QGuiApplication.styleHints().setTabFocusBehavior(macs)
    app, reached = launch(), []
    for _ in range(12):
        app.press("Tab")
        reached.append(app.window.focusWidget())
    assert app.ui.tool_bar.widgetForAction(app.ui.action_mute) in reached


def test_choices_that_exclude_each_other_are_radio_items(app):
    app.start("ludo")
    ui = app.ui
    for menu in (ui.menu_screens, ui.menu_seats):
        menu.aboutToShow.emit()
    for menu in (ui.menu_screens, *ui.menu_seats.findChildren(QMenu)):
        (group,) = {each.actionGroup() for each in menu.actions() if each.isCheckable()}
        assert group.isExclusive() and len(group.actions()) > 1
