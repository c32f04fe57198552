"""What somebody who cannot see the screen is told, and can find."""

import re
from collections import Counter

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from driver import match_of
from igroteka.models.deal import BOARDS
from igroteka.models.deal.actions import Choose, Open
from igroteka.models.deal.setup import Setup
from igroteka.models.ludo.actions import Play, Roll
from igroteka.models.match import Seat
from matches import TWO_AT_LUDO
from tour import can_capture, ludo_match

SHORT = BOARDS["short"]
FIRST_ROUND = (Choose(10), Open(1), Open(2), Open(3))


def objects(app):
    """Every named object under the page, as a screen reader walks them."""

    def walk(node):
        if not node.state().invisible:
            yield node.text(QAccessible.Text.Name), node
            for index in range(node.childCount()):
                yield from walk(node.child(index))

    return dict(walk(QAccessible.queryAccessibleInterface(app.page)))


def deal(amounts=SHORT.amounts, actions=FIRST_ROUND):
    return match_of(Setup(SHORT, "standard", amounts), *actions)


def test_the_ladder_and_the_briefcases_are_objects_with_their_state(app):
    app.open(deal(actions=FIRST_ROUND[:2]))
    found = objects(app)
    assert {
        "1 denar: opened",
        "100,000 denars: still in play",
        "Briefcase 1: open, 1 denar",
        "Briefcase 10: yours",
    } <= found.keys()
    case, view = found["Briefcase 2: closed"], app.page.ui.view
    middle = view.mapToGlobal(view.mapFromScene(app.scene.place_of(2).center()))
    assert case.rect().contains(middle)
    case.object().click()
    app.await_saving()
    app.settle()
    assert "Briefcase 2: open, 10 denars" in objects(app)


def test_nothing_that_is_read_out_depends_on_what_the_closed_briefcases_hold(app):
    def told(amounts):
        app.open(deal(amounts))
        app.press("I")
        return app.said[-1], list(objects(app))

    words, names = told(SHORT.amounts)
    assert (words, names) == told(SHORT.amounts[:3] + SHORT.amounts[:2:-1])
    assert words.endswith(
        "Amounts left: 100; 500; 1,000; 5,000; 10,000; 50,000; 100,000. Briefcase 10 is yours. "
        "Closed briefcases: 4, 5, 6, 7, 8, 9. Offers so far: 5,950"
    )


def test_the_die_and_the_pieces_are_objects_and_one_key_reads_them_out(app):
    seats = (Seat("Ana"), Seat("Ben", "casual"))
    app.open(match_of(TWO_AT_LUDO, Roll(3), Play(0), Roll(2), Play(0), Roll(6), seats=seats))
    assert {"The die shows 6", "Ana: piece 1 on square 4", "Ben: piece 2 in the garage"} <= set(
        objects(app)
    )
    app.press("I")
    assert app.said[-1].endswith(
        "The die shows 6. Squares count from 1 to 40, from the start square of Ana. "
        "Ana: piece 1 on square 4, 3 in the garage. Ben: piece 1 on square 23, 3 in the garage"
    )


def test_a_capture_names_the_piece_and_undo_says_what_it_took_back(app):
    app.open(ludo_match(can_capture))
    option = next(each for each in app.prompt.options if each.target.victims)
    (victim,) = option.target.victims
    owner = app.page.wording.name_of(victim.colour, app.session.match)
    app.choose(option.label)
    assert any(
        said.endswith(f"captured piece {victim.piece + 1} from {owner}") for said in app.said
    )
    app.said.clear()
    app.press("Ctrl+Z")
    assert re.match(rf"Undone: .*: piece {option.number} ", app.said[0])


@pytest.mark.parametrize(
    ("match", "label"),
    [
        (lambda: match_of(TWO_AT_LUDO, seats=(Seat(), Seat(bot="casual"))), "Roll the die"),
        (lambda: deal(actions=FIRST_ROUND[:3]), "Briefcase 3"),
    ],
    ids=["ludo", "deal"],
)
def test_no_sentence_is_said_twice_for_one_action(app, match, label):
    app.open(match())
    app.said.clear()
    app.choose(label)
    sentences = Counter(each for said in app.said for each in re.split(r"[.?!] ", said))
    assert len(sentences) > 1 and max(sentences.values()) == 1


@pytest.mark.parametrize("keys", [[], ["F5"], ["F5", "Ctrl+L"], ["Ctrl+L", "F5", "Esc"]], ids=str)
@pytest.mark.parametrize("count", [1, 2])
def test_no_focus_is_nameless(app, qapp, monkeypatch, keys, count):
    monkeypatch.setattr("igroteka.desktop.screens.connected", lambda: qapp.screens()[:count])
    app.press(*keys)
    assert QAccessible.queryAccessibleInterface(QApplication.focusWidget()).text(
        QAccessible.Text.Name
    )
