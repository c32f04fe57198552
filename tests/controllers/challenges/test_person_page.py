from decimal import Decimal

import pytest
from PySide6.QtWidgets import QDialogButtonBox

from igroteka.models.challenges.ladder import RUNGS
from igroteka.models.challenges.trophies import Trophy
from igroteka.models.faces import Face
from igroteka.models.looks import BoardLook, DieLook
from igroteka.models.match import Outcome
from igroteka.models.person import Person
from igroteka.models.statistics import Contender, Record
from igroteka.views.challenges.page.cards import Door
from igroteka.views.scene.tap_guard import TapGuard


@pytest.fixture(autouse=True)
def every_click_is_deliberate(monkeypatch):
    monkeypatch.setattr(TapGuard, "allows", lambda *arguments: True)


def member(app, name):
    return app.services.library.people.keep(Person(name=name))


def count(app, game, person="", role="red", **fields):
    shelf = app.services.library.results.shelf
    outcome = Outcome("", role, "casual", True, person=person, **fields)
    shelf.put(f"game-{len(shelf.all())}", Record(game, False, (outcome,)))


def click(app, *targets):
    for target in targets:
        app.click_at(app.scene.area_of(app.prompt.option_for(target)))


def words(app):
    return [tile.words for tile in app.scene.tiles if tile.words]


def test_the_first_step_makes_a_member_whose_page_changes_the_name_and_the_face(app):
    app.click(app.page.ui.trophies)
    app.press("Return")
    app.type("Mila")
    app.click_button(QDialogButtonBox.StandardButton.Ok)
    assert app.prompt.headline == "Mila" and "dares you" in app.prompt.default.label
    click(app, Door.NAME_AND_FACE)
    app.activate(app.dialog)
    app.dialog.ui.name.clear()
    app.click(app.dialog.faces[Face.BUN])
    app.type("Nona")
    app.click_button(QDialogButtonBox.StandardButton.Ok)
    (nona,) = app.services.library.people.offered()
    assert (app.prompt.headline, nona.face) == ("Nona", Face.BUN)
    click(app, Door.BACK)
    assert words(app) == ["Nona", "New player", "Back"]
    click(app, nona, Door.NAME_AND_FACE)
    app.click(app.dialog.ui.take_off)
    assert words(app) == ["New player", "Back"]


def test_only_an_earned_look_can_be_chosen_and_the_others_say_how(app):
    ana, _ = member(app, "Ана"), member(app, "Ben")
    count(app, "ludo", ana.id, feats=(Trophy.FIRST_WIN,))
    app.press("Ctrl+T")
    click(app, ana, Door.LOOKS, BoardLook.MEADOW, DieLook.GOLD)
    ana = app.services.library.people.find(ana.id)
    assert (ana.board, ana.die) == (BoardLook.MEADOW, DieLook.PLAIN)
    assert "To get it: " in app.said[-1]
    app.press("Esc")
    click(app, Door.TROPHIES)
    assert app.prompt.headline == f"Trophies: 1 of {len(Trophy)}"
    app.press("Right")
    assert "You have it" in app.said[-1]
    app.press("Esc", "Esc")
    assert app.prompt.headline == "Who are you?"


def test_guests_and_former_members_keep_their_figures_and_every_currency_its_list(app):
    gone = member(app, "Gone")
    for index in range(10):
        count(app, "deal", member(app, f"Cousin {index}").id, prize=Decimal(5), currency="MKD")
    count(app, "deal", gone.id, prize=Decimal(7), currency="USD")
    count(app, "ludo")
    app.services.library.people.stop_offering(gone)
    app.press("Ctrl+T")
    assert "Gone" not in words(app)
    click(app, Door.HALL, Door.MORE_PLAYERS, Door.OTHER_CURRENCY)
    assert {"1: Gone, 1 of 1", "1: Red, 1 of 1", "1: Gone, $7"} <= set(words(app))
    click(app, Contender("Gone"))
    assert words(app)[0].endswith("Best prize: $7")


def test_a_trophy_as_the_goal_opens_its_game_with_the_person_seated(app, monkeypatch):
    monkeypatch.setattr("igroteka.desktop.calendar.day_number", lambda: 3)
    ana, _ = member(app, "Ана"), member(app, "Ben")
    count(app, "ludo", ana.id, feats=(Trophy.FIRST_WIN,))
    app.press("Ctrl+T")
    click(app, ana)
    assert app.prompt.default.label.startswith("Your next trophy")
    click(app, Door.AIM)
    app.press("Return")
    assert (app.page.kind, app.session.match.seats[0].person) == ("ludo", ana.id)


def test_a_clicker_reaches_a_persons_ladder_on_the_projector_and_comes_back(app):
    for name in ("Ana", "Ben"):
        member(app, name)
    app.press("Ctrl+T", "F5", "PgUp", "PgUp", "PgDown")
    assert app.page.scenes.of_class.prompt.headline == "Ben"
    app.press("PgDown")
    assert app.page is app.navigator.ladder
    app.press(*["PgUp"] * (len(RUNGS) + 1), "PgDown")
    assert app.page.scenes.of_class.prompt.headline == "Ben"
