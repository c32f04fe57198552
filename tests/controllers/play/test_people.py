"""The family's names and faces, from the picker to play, files and statistics."""

import pytest
from PySide6.QtTest import QTest

from driver import Button
from igroteka.models import saves
from igroteka.models.faces import Face
from igroteka.models.ludo import Colour
from igroteka.models.match import Seat


def open_setup(app, kind):
    app.navigator.go_home()
    app.navigator.ask_for_setup(kind)
    return app.dialog


def tap(app, caption):
    picker = app.dialog
    tiles = (*picker.members, picker.guest, picker.new, *picker.others)
    app.click(next(tile for tile in tiles if tile.caption == caption))


def test_a_new_member_is_a_name_and_a_face_and_if_alone_is_seated_in_the_other_game(app):
    form = open_setup(app, "deal")
    app.click(form.faces[0])
    assert app.dialog.windowTitle() == "Player: who plays"
    tap(app, "New player")
    QTest.keyClicks(app.dialog.ui.name, " Tom  & Ana ")
    app.click(app.dialog.faces[Face.BUN])
    app.click_button(Button.Ok)
    assert form.faces[0].caption == "Tom & Ana"
    app.click(form.start_button)
    assert (app.scene.player.state[0], app.scene.stand.state) == (Face.BUN, "Tom & Ana")
    saved = saves.decode(saves.encode(app.session.match))
    assert saved.seats == (Seat("Tom & Ana", face=Face.BUN),)

    form = open_setup(app, "ludo")
    app.click(form.start_button)
    assert app.session.match.portraits == (Face.BUN, "casual", "casual", "casual")


def test_a_member_who_is_seated_again_swaps_places_and_guests_differ(app):
    (ana,) = app.services.library.people.enrol([Seat("Ana")])
    form = open_setup(app, "deal")
    app.pick(form.ui.teams, "3 players")
    for place in (0, 2):
        app.click(form.faces[place])
        tap(app, "Ana")
    seats = form.lineup().seats
    assert (seats[2], [seat.name for seat in seats]) == (ana, ["", "", "Ana"])
    assert len({seat.face for seat in seats}) == 3


def test_a_member_is_changed_but_not_to_a_taken_name_and_is_taken_off_the_list(app):
    people = app.services.library.people
    ana, _ = people.enrol([Seat("Ana"), Seat("Zoë")])
    form = open_setup(app, "deal")
    form.seating.put(1, ana)
    app.click(form.faces[0])
    app.click(app.dialog.ui.change)
    app.dialog.ui.name.setText(" ZOE\N{COMBINING DIAERESIS}")
    app.press("Return")
    assert app.dialog.ui.problem.text() == "There is already a player called Zoë."
    app.dialog.ui.name.setText("Anna")
    app.click(app.dialog.faces[Face.PUFFS])
    app.click_button(Button.Ok)
    assert form.lineup().seats == (Seat("Anna", person=ana.person, face=Face.PUFFS),)

    app.click(form.faces[0])
    app.click(app.dialog.ui.change)
    app.click(app.dialog.ui.take_off)
    app.click(form.faces[0])
    assert app.dialog.ui.change.isHidden()
    assert [tile.caption for tile in app.dialog.members] == ["Zoë"]
    assert form.lineup().seats[0].person == ""

    tap(app, "New player")
    QTest.keyClicks(app.dialog.ui.name, "anna")
    app.click_button(Button.Ok)
    assert form.lineup().seats[0].person == ana.person


@pytest.mark.parametrize(("member", "computer"), [("Ana", "Blinky"), ("blinky", "Blinky 2")])
def test_a_computer_keeps_the_name_that_the_set_up_showed(app, member, computer):
    (seat,) = app.services.library.people.enrol([Seat(member)])
    form = open_setup(app, "ludo")
    form.seating.put(Colour.RED, seat)
    app.click(form.seats[3].ui.face)
    tap(app, computer)
    app.click(form.start_button)
    match = app.session.match
    for each in (match, saves.decode(saves.encode(match)), app.page.loader.lineups.rematch(match)):
        assert app.page.wording.names(each) == [member, "Bruno", "Teddy", computer]
