"""What a family meets: a short way into a game, and none of the teacher's controls."""

import pytest
from PySide6.QtWidgets import QDialogButtonBox

from igroteka.controllers.ludo.chance_panel import ChancePanel
from igroteka.desktop import screens
from tour import ludo_match


@pytest.fixture
def at_home(qapp, monkeypatch, launch):
    monkeypatch.setattr(screens, "connected", lambda: qapp.screens()[:1])
    return launch()


def tools(app):
    return [
        each.iconText() for each in app.ui.tool_bar.actions() if each.text() and each.isVisible()
    ]


def tabs(app):
    bar = app.page.ui.panels
    return [bar.tabText(index) for index in range(bar.count()) if bar.isTabVisible(index)]


@pytest.mark.parametrize("kind", ["deal", "ludo"])
def test_on_a_first_run_a_game_starts_in_two_clicks(at_home, kind):
    at_home.click(at_home.page.cards[kind].ui.play)
    at_home.click_button(QDialogButtonBox.StandardButton.Ok)
    at_home.settle()
    assert at_home.dialog is None and at_home.page.kind == kind
    assert at_home.prompt.options and at_home.session.match.is_person(at_home.game)


def test_the_tool_bar_holds_what_the_page_can_use(at_home):
    app = at_home
    assert tools(app) == ["Home", "Rules", "Mute"]
    app.start("ludo")
    assert tools(app) == ["Home", "New game", "Rules", "Undo", "Redo", "Hint", "Moves", "Mute"]
    app.click_tool(app.ui.action_home)
    app.click(app.page.ui.classroom)
    assert tools(app) == ["Home", "Projector", "Mute"]


def test_a_second_screen_brings_the_projector_button(app):
    assert "Projector" in tools(app)


def test_the_lesson_tab_comes_from_the_class_menu(at_home):
    at_home.start("deal")
    at_home.press("F9")
    assert tabs(at_home) == ["Moves"]
    at_home.ui.action_figures.trigger()
    assert tabs(at_home) == ["Moves", "Figures"] and at_home.page.panels[1].isVisible()


def test_ludo_offers_the_review_at_the_end_and_the_dice_lesson_to_a_teacher(at_home):
    app = at_home
    app.start("ludo")
    chance = app.page.findChild(ChancePanel)
    app.page.sidebar.bring_up(chance)
    assert tabs(app) == ["Moves", "Chance"]
    assert chance.ui.danger.isVisible() and not chance.ui.odds.isVisible()
    app.ui.action_figures.trigger()
    assert chance.ui.odds.isVisible() and chance.ui.histogram.isVisible()
    app.open(ludo_match(lambda game: game.is_over))
    assert tabs(app) == ["Moves", "Chance", "Review"]
