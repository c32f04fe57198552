"""What the back row sees of the briefcase game, also with long names and long amounts."""

import random
from dataclasses import replace
from decimal import Decimal

import pytest
from PySide6.QtCore import QSizeF

from igroteka.desktop import language
from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Figures, bots
from igroteka.models.deal.actions import Accept, Refuse
from igroteka.models.deal.events import Opened
from igroteka.models.match import Seat
from igroteka.views.classroom.exhibits.revealed import RevealedGame
from igroteka.views.deal import lesson_wording, remarks, wording
from igroteka.views.deal.lesson_wording import FigureKind
from igroteka.views.deal.match_picture import picture_of
from igroteka.views.deal.revealed_figure import Tab, TabKey, WorkingNote
from igroteka.views.deal.scene import DealScene
from igroteka.views.scene.prompt import Overlay, Prompt
from igroteka.views.theme import Theme
from igroteka.views.wording.text import figure
from legibility import contrast, read, writings_in
from tour import TEAMS, deal_match

SMALL, WIDE = QSizeF(800, 600), QSizeF(1280, 720)
ADVICE = (FigureKind.ADVICE, FigureKind.ATTITUDES)
CLASSES = tuple(Seat(f"Истражувачи од шесто одделение {letter}") for letter in "абвгдежз")
TREAT = (
    "Прошетка до езерото со целото одделение следниот петок, со ручек на тревата, сладолед за "
    "секого и уште еден слободен час по избор на учениците што ќе го освојат првото место број"
)
TREATS = deal.make_board("Награди", [(Decimal(n), f"{TREAT} {n}") for n in range(1, 27)], "поени")
RICHES = deal.make_board(
    "Богатство", [(Decimal("888888888800.88") + n, "") for n in range(26)], "MKD"
)


@pytest.fixture
def show(qapp, english):
    """Puts a match on a projector's scene of that size."""
    scene = DealScene(qapp)
    scene.set_theme(Theme.CONTRAST)

    def show(match, size=SMALL):
        scene.resize(size)
        scene.show_position(picture_of(match, match.game))
        return scene

    language.switch("mk")
    yield show
    scene.deleteLater()


def written_on(part, scene):
    room = part.area.adjusted(-1, -1, 1, 1)
    return [each for each in writings_in(scene) if room.contains(each.area)]


def staggered(board, seats, until):
    """Each team deals a round after the one before it."""
    match, rng = deal_match(lambda game: True, seats, board), random.Random(2)
    while not until(game := match.game):
        answer = Accept if game.round == game.turn + 2 else Refuse
        match.history.play(answer(game.turn) if game.offer else bots.next_action(game, rng))
    return match


@pytest.mark.parametrize("theme", Theme)
def test_opened_amounts_stay_on_the_ladder_struck_through(show, theme):
    match = deal_match(lambda game: game.round == 2)
    scene = show(match)
    scene.set_theme(theme)
    picture, writings = read(scene)
    struck = [each for each in writings if each.struck]
    opened = {figure(case.amount) for case in match.game.briefcases if case.is_open}
    assert (len(opened), {each.fitted for each in struck}) == (6, opened)
    for each in struck:
        assert contrast(each.ink, picture.pixelColor(each.area.center().toPoint())) >= 7


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=["4:3", "16:9"])
def test_teams_and_prizes_with_long_names_can_be_told_apart(family, show, size):
    scene = show(deal_match(lambda game: game.round == 1, CLASSES, TREATS), size)
    names = [
        each
        for tile in scene.tiles[:8]
        for each in written_on(tile, scene)
        if "Истраж" in each.text
    ]
    assert [each.fitted[-2:] for each in names] == [f" {letter}" for letter in "абвгдежз"]
    labels = [each for each in writings_in(scene) if each.text.startswith("Прошетка")]
    assert len({each.fitted for each in labels}) == 26
    assert min(each.height for each in names + labels) >= 1 / 36

    scene = show(staggered(TREATS, CLASSES, lambda game: game.is_over), size)
    ranked = [
        each.fitted for each in written_on(scene.finale.ranking, scene) if "Истраж" in each.text
    ]
    assert sorted(name[-1] for name in ranked) == sorted("абвгдежз")


@pytest.mark.parametrize("seats", [CLASSES[:1], CLASSES], ids=["alone", "teams"])
def test_an_opened_prize_is_whole_and_legible(family, show, seats):
    match = deal_match(lambda game: game.left_to_open == 5, seats, TREATS)
    (event,) = (each for each in match.game.events if isinstance(each, Opened))
    scene = show(match)
    scene.perform(event, 0)
    label = TREATS.label(event.briefcase.tier)
    (written,) = (each for each in written_on(scene.spotlight, scene) if each.text == label)
    assert (written.fitted, written.height >= 1 / 36) == (label, True)
    assert label in wording.event(event, match)
    assert "Прошетка" not in wording.opened(event, TREATS, is_headline=True)


@pytest.mark.parametrize("last_round", [2, 6, None])
def test_twelve_digits_are_whole_everywhere(family, show, last_round):
    match = staggered(RICHES, TEAMS, lambda game: game.is_over or game.round - 1 == last_round)
    writings = writings_in(show(match))
    # In a family, the player whose turn it is stands in place of the offers.
    match.of_class = True
    scene = show(match)
    writings += writings_in(scene)
    assert [each.text for each in writings if each.text.count(".") > 2 and not each.is_whole] == []
    offers = [each for each in written_on(scene.offers, scene) if len(each.text) > 3][1:]
    assert [each.fitted for each in offers] == [figure(each.amount) for each in match.game.offers]
    assert min(each.height for each in offers) >= 1 / 56
    if match.game.is_over:
        (held,) = written_on(scene.cases[match.game.own], scene)
        assert (held.fitted, held.height >= 1 / 56) == (figure(match.game.own_amount), True)


@pytest.mark.parametrize("board", deal.BOARDS)
@pytest.mark.parametrize("banker_calls", [True, False])
def test_the_longest_workings_are_legible(family, show, board, banker_calls):
    match = deal_match(
        lambda game: game.offer if banker_calls else game.round == 2, TEAMS, deal.BOARDS[board]
    )
    subject, scene = RevealedGame(match.game, (), Attitude.CAUTIOUS, {}), show(match)
    figures = [each for each in FigureKind if lesson_wording.value(each, Figures.of(match.game))]
    tabs = [subject.tab(each, is_revealed=True, is_lit=False) for each in (*figures, *ADVICE)]
    for which in figures:
        note = WorkingNote(subject.exhibit(which), (*tabs, Tab(TabKey(), "Тргни")))
        scene.set_overlay(Overlay(notes={WorkingNote: note}))
        scene.refresh()
        written = writings_in(scene)
        assert {tab.value for tab in tabs if tab.value} <= {each.fitted for each in written}
        assert [each.text for each in written if not each.is_whole or each.height < 1 / 36] == []


@pytest.mark.parametrize("teams", [1, 8, 40])
def test_the_bankers_longest_remarks_are_legible(family, show, teams):
    match = deal_match(lambda game: game.offer, (Seat("Ана"),) * teams)
    scene = show(match)
    calling = replace(picture_of(match, match.game), offer_stands=False)
    lines = [line for each in remarks.lines().values() for line in each]
    for line in sorted(lines, key=len)[-3:]:
        scene.set_overlay(Overlay(Prompt(remark=line)))
        scene.show_position(calling)
        (written,) = written_on(scene.call.bubble, scene)
        assert (written.fitted, written.height >= 1 / 36) == (line, True)
