"""What the large workings write, and that the back row can read it."""

from decimal import Decimal
from unittest import mock

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from deal_games import at_offer, board_of, money, open_round, started
from igroteka.desktop import language
from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Figures
from igroteka.views.classroom.exhibits import averages
from igroteka.views.classroom.exhibits.advice import AdviceExhibit
from igroteka.views.classroom.exhibits.amounts import AmountsExhibit, FavourableExhibit
from igroteka.views.classroom.exhibits.deals import DealsExhibit
from igroteka.views.classroom.exhibits.debrief import DebriefExhibit
from igroteka.views.classroom.exhibits.luck import LuckExhibit
from igroteka.views.drawing import lettering, painting
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Theme

pytestmark = pytest.mark.usefixtures("qapp", "english")

ROOM = QRectF(0, 0, 920, 400)
RICHES = board_of(" ".join(f"{888 + n // 2}888888800.88" for n in range(26)))
SLOW = board_of(" ".join(str(n**3) for n in range(26)), (1,) * 24)
PUPILS = tuple(
    f"{name} {letter}" for name in ("Ана", "Ѓорѓи", "Çlirim", "Ива") for letter in "АБВГДЕЖ"
)


def writings(exhibit):
    """Each text with its size, its place and whether it is struck out."""
    found = []

    def write(painter, rect, text, ink, size=22, *, align=None, struck=False, **style):
        if text:
            pixels = lettering.fit(text, rect.size(), round(size), **style).pixels
            found.append((text, pixels, QRectF(rect), struck))

    picture = QImage(1, 1, QImage.Format.Format_RGB32)
    with mock.patch.object(painting, "write", write), QPainter(picture) as painter:
        exhibit.draw(painter, ROOM, Inks.of(Theme.CONTRAST))
    return found


def texts(exhibit):
    return [text for text, *_ in writings(exhibit)]


def finished(board, teams, rounds, own=None):
    """The teams deal in those rounds in turn, and never in round 0."""
    game = started(board, teams=teams, own=own)
    while not game.is_over:
        if game.offer is not None:
            game = game.decide(t for t in game.undecided if rounds[t % len(rounds)] == game.round)
        else:
            game = open_round(game) if game.anyone_in else game.open(game.own)
    return game


def test_the_givens_hold_the_amounts_their_count_and_the_offer_and_nothing_else():
    game = at_offer(started(), 1)
    amounts = ["100", "500", "1,000", "5,000", "10,000", "50,000", "100,000"]
    assert texts(AmountsExhibit(game)) == [*amounts, "Closed briefcases: 7", "Offer: 5,950 denars"]
    assert {"Small: under 1,000", "Big: from 1,000"} < set(texts(AmountsExhibit(game, True)))


def test_the_favourable_amounts_are_counted_and_placed_on_the_scale():
    written = texts(FavourableExhibit(at_offer(started(), 1), frozenset({5, 6})))
    assert written[5:9] == ["1", "50,000", "2", "100,000"]
    assert {"2/7", "0.286", "28.6%", "even chance"} < set(written)


def test_the_mean_without_the_largest_crosses_it_out():
    exhibit = averages.mean_of(Figures(money("1 2 7 90")), without_largest=True)
    assert [text for text, *_, struck in writings(exhibit) if struck] == ["90"]
    assert exhibit.sentences()[-1] == "Mean without the largest: sum/count = 10/3 ≈ 3.33"


def test_the_median_is_what_is_left_when_both_ends_are_crossed_out():
    exhibit = averages.median_of(Figures(money("0 0.01 0.02 9")))
    assert [text for text, *_, struck in writings(exhibit) if struck] == ["0", "9"]
    assert {"0.01 + 0.02", "0.015"} < set(texts(exhibit))


def test_equal_amounts_are_modes_and_share_a_term_of_the_expected_value():
    figures = Figures(money("2 2 7 7 9"))
    assert "2; 7" in texts(averages.mode_of(figures))
    assert averages.expected_value_of(figures).sentences()[:3] == [
        "2 · 2/5 = 4/5",
        "7 · 2/5 = 14/5",
        "9 · 1/5 = 9/5",
    ]


def test_a_share_of_nothing_is_explained():
    assert "Only zeros" in texts(averages.ShareExhibit(Figures(money("0 0"), Decimal(5))))[0]


def test_the_chart_names_a_whole_class_and_counts_one_without_names():
    game = finished("denar", 28, (3, 5, 7, 0, 5))
    assert set(PUPILS) < {text.rstrip(",") for text in texts(DealsExhibit(game, PUPILS))}
    assert DealsExhibit(game, ()).sentences()[-4:] == [
        "Round 3: 6 players",
        "Round 5: 11 players",
        "Round 7: 6 players",
        "Never stopped: 5 players",
    ]


@pytest.mark.parametrize(
    ("rounds", "own", "verdict"),
    [
        ((1, 0), 1, "For a neutral player, the richest were luckier, not wiser."),
        ((1, 0), 10, "The best decision for a neutral player also won the most."),
        ((5, 0), 10, "For a neutral player, the decisions tie and luck did the rest."),
    ],
)
def test_the_debrief_says_whether_the_richest_decided_best(rounds, own, verdict):
    assert verdict in texts(LuckExhibit(finished("short", 2, rounds, own)))


def test_the_debrief_upholds_a_deal_that_a_cautious_player_was_advised_to_take():
    game = at_offer(started("short", "tv", teams=2, own=1), 5)
    assert deal.advise(game).take and not deal.advise(game, 1).take
    said = texts(LuckExhibit(game.accept().refuse().open(10)))
    assert "neutral player" in said[-2]
    assert "Round 5 (1) *" in said
    assert said[-1] == "* For a cautious player, this deal was the right one."


def test_the_debrief_stars_only_the_deals_that_cautious_advice_would_take():
    said = texts(LuckExhibit(finished("short", 5, (1, 2, 3, 4, 5), 1)))
    advice = [deal.advise(at_offer(started(own=1), number)) for number in range(1, 6)]
    starred = [
        each.take and not each.offer >= Figures.of(at_offer(started(own=1), at)).mean
        for at, each in enumerate(advice, 1)
    ]
    assert [f"Round {at} (1) *" in said for at in range(1, 6)] == starred
    assert any(starred) and not all(starred)


def test_the_luck_of_never_dealing_has_a_row_even_if_all_dealt():
    said = LuckExhibit(finished("short", 2, (1, 2), 1), explains_never=True).sentences()
    assert "Never stopped: 0 players; Luck: −16,665.10; Decision: 0; Prize: 1" in said


def test_each_row_of_the_debrief_adds_up_to_the_cent():
    equation, *said = LuckExhibit(finished("us", 10, range(10))).sentences()
    rows = [each for each in said if "; " in each]

    def read(text):
        return Decimal(text.replace(",", "").replace("\N{MINUS SIGN}", "-"))

    assert len(rows) == 10
    for row in rows:
        luck, decision, prize = (read(part.split()[-1]) for part in row.split("; ")[1:])
        assert read(equation.split()[2]) + luck + decision == prize


@pytest.mark.parametrize(
    "board", ["short", "us", RICHES, SLOW], ids=["short", "us", "long", "slow"]
)
@pytest.mark.parametrize("code", ["mk", "sq"])
def test_every_exhibit_is_legible_and_stays_in_its_room(family, board, code):
    language.switch(code)
    first = at_offer(started(board), 1)
    last, figures = at_offer(started(board), len(first.board.rounds)), Figures.of(first)
    ended = finished(board, 40, range(len(first.board.rounds) + 1))
    advice = tuple((each, deal.advise(last, each.exponent)) for each in Attitude)
    kinds = ("mean_of", "median_of", "range_of", "mode_of", "expected_value_of", "ShareExhibit")
    exhibits = [
        AmountsExhibit(started(board), marks_big=True),
        FavourableExhibit(first, figures.beating),
        FavourableExhibit(last, frozenset()),
        *(getattr(averages, kind)(figures) for kind in kinds),
        AdviceExhibit(last, advice, Attitude.BOLD),
        AdviceExhibit(last, advice[:1], None),
        DealsExhibit(ended, (PUPILS * 2)[:40]),
        DealsExhibit(first, ()),
        DebriefExhibit(ended),
        LuckExhibit(ended),
    ]
    faults = [
        (type(exhibit).__name__, text, size)
        for exhibit in exhibits
        for text, size, place, _ in writings(exhibit)
        if size < lettering.SMALLEST_TEXT or not ROOM.adjusted(-1, -1, 1, 1).contains(place)
    ]
    assert faults == []
