"""The order in which figures are revealed is tested here without a window."""

from deal_games import at_final, at_offer, started
from igroteka.controllers.deal.revealed_figures import ADVICE, RevealedFigures
from igroteka.views.deal.lesson_wording import FigureKind

AT_AN_OFFER = at_offer(started(), 1)
HIDDEN = RevealedFigures().following(AT_AN_OFFER)


def clicked_through(figures):
    while figure := figures.next_for_a_clicker:
        figures = figures.reveal(figure)
    return figures


def test_the_figure_that_was_revealed_last_covers_the_stage():
    figures = HIDDEN.reveal(FigureKind.RANGE).reveal(FigureKind.MODE)
    assert (HIDDEN.on_stage, figures.on_stage) == (None, FigureKind.MODE)
    assert figures.hide(FigureKind.MODE).on_stage is FigureKind.RANGE
    assert figures.reveal(FigureKind.RANGE).revealed == (FigureKind.MODE, FigureKind.RANGE)


def test_a_figure_that_is_put_away_stays_revealed():
    figures = HIDDEN.reveal(FigureKind.MEAN).put_away()
    assert (figures.on_stage, figures.revealed) == (None, (FigureKind.MEAN,))
    assert figures.next is FigureKind.MEDIAN


def test_a_clicker_stops_before_the_advice():
    figures = clicked_through(HIDDEN)
    assert figures.revealed == tuple(FigureKind)[:7]
    assert figures.next is FigureKind.ADVICE


def test_what_was_put_away_comes_back_before_the_advice():
    assert clicked_through(HIDDEN).put_away().next is FigureKind.CHANCE


def test_figures_about_an_offer_need_one():
    available = RevealedFigures().following(started()).available
    assert FigureKind.MEAN in available
    assert {FigureKind.SHARE, FigureKind.CHANCE, *ADVICE}.isdisjoint(available)


def test_other_figures_or_a_hidden_result_hide_everything():
    figures = HIDDEN.reveal(FigureKind.MEAN)
    assert figures.following(AT_AN_OFFER) == figures
    assert figures.following(at_offer(started(), 2)).revealed == ()
    assert figures.following(None) == RevealedFigures()


def test_the_offers_share_gives_the_mean_away():
    assert HIDDEN.reveal(FigureKind.SHARE).tells_the_mean
    assert not HIDDEN.reveal(FigureKind.MEDIAN).tells_the_mean


def test_a_finished_game_has_a_debrief_that_starts_anew_each_time():
    final = at_final(started())
    figures = clicked_through(HIDDEN.following(final.open(final.openable[0])))
    assert figures.revealed == (FigureKind.DEALS, FigureKind.LUCK)
    assert figures.put_away().next is FigureKind.DEALS
