"""Word the figures, the advice, the chart and the table of rounds for a class."""

from collections.abc import Sequence
from enum import Enum, auto

from igroteka.models.attitude import Attitude
from igroteka.models.deal import Advice, Board, Figures, Game
from igroteka.models.deal.advice import first_advised_round
from igroteka.models.deal.figures import opened_for
from igroteka.models.lab.analysis import Ratio
from igroteka.models.spreadsheet import Cell, Day, Share
from igroteka.views.deal import prizes
from igroteka.views.drawing.formula import MINUS, all_forms, comes_to, spoken
from igroteka.views.widgets.chart import Chart, Series
from igroteka.views.wording.attitudes import attitudes
from igroteka.views.wording.text import as_percent, figure, money, tr


class FigureKind(Enum):
    """A teacher can reveal these figures, and a lesson does so in this order."""

    MEAN = auto()
    MEDIAN = auto()
    MODE = auto()
    RANGE = auto()
    EXPECTED = auto()
    SHARE = auto()
    CHANCE = auto()
    ADVICE = auto()
    ATTITUDES = auto()
    """This shows the advice for all three attitudes to risk."""
    DEALS = auto()
    LUCK = auto()
    """This figure and the one before it are shown after the game."""

    def attitudes(self, chosen: Attitude) -> tuple[Attitude, ...]:
        """Return the attitudes to risk whose advice this figure shows."""
        return {FigureKind.ADVICE: (chosen,), FigureKind.ATTITUDES: tuple(Attitude)}.get(self, ())


def name(which: FigureKind, attitude: Attitude) -> str:
    """Return a name for the figure that is short enough for a tab."""
    return {
        FigureKind.MEAN: tr("Mean", "short, beside its working"),
        FigureKind.MEDIAN: tr("Median"),
        FigureKind.MODE: tr("Mode"),
        FigureKind.RANGE: tr("Range"),
        FigureKind.EXPECTED: tr("Expected value"),
        FigureKind.SHARE: tr("Share", "of the offer in the mean"),
        FigureKind.CHANCE: tr("Beats the offer"),
        FigureKind.ADVICE: tr("Advice: {attitude}").format(attitude=attitudes()[attitude]),
        FigureKind.ATTITUDES: tr("All three"),
        FigureKind.DEALS: tr("Who stopped when"),
        FigureKind.LUCK: tr("Luck or decision"),
    }[which]


def value(which: FigureKind, figures: Figures) -> str:
    """Write the figure without its working, or nothing if `figures` does not give it."""
    first, *others = [figure(mode) for mode in figures.modes] or [tr("none")]
    return {
        FigureKind.MEAN: figure(figures.mean),
        FigureKind.MEDIAN: figure(figures.median),
        FigureKind.MODE: f"{first}; …" if others else first,
        FigureKind.RANGE: figure(figures.range),
        FigureKind.EXPECTED: figure(figures.mean),
        FigureKind.SHARE: "" if figures.share is None else as_percent(figures.share),
        FigureKind.CHANCE: "" if figures.better is None else f"{figures.better}/{figures.count}",
    }.get(which, "")


def working(which: FigureKind, figures: Figures) -> str:
    """Write the figure with its working on one line, for the teacher."""
    result = value(which, figures)
    if which is FigureKind.MEAN:
        return f"{figure(figures.total)} : {figures.count} {spoken(comes_to(figures.mean))}"
    if which is FigureKind.MEDIAN and len(figures.middle) > 1:
        return f"({' + '.join(map(figure, figures.middle))}) : 2 = {result}"
    if which is FigureKind.MODE and figures.modes:
        return "; ".join(map(figure, figures.modes))
    if which is FigureKind.RANGE:
        return f"{figure(figures.closed[-1])} {MINUS} {figure(figures.closed[0])} = {result}"
    if which is FigureKind.CHANCE and figures.better is not None:
        return spoken(all_forms(Ratio(figures.better, figures.count)))
    return result


def answer(advice: Advice) -> str:
    if advice.is_a_tie:
        return tr("Either", "deal or no deal")
    return tr("Deal") if advice.take else tr("No deal")


def advice_sentence(advice: Advice, currency: str, attitude: Attitude) -> str:
    words = tr("For a player who is {attitude}, playing on is worth as much as a sure {amount}.")
    parts = [
        tr("Take the deal.") if advice.take else tr("Refuse the offer."),
        words.format(attitude=attitudes()[attitude], amount=money(advice.play_on, currency)),
    ]
    if advice.assumed_banker:
        parts.append(tr("This assumes that the standard banker makes the later offers."))
    return " ".join(parts)


def plain_advice(advice: Advice, game: Game) -> str:
    """Tell a child what to do, and give one fact about the board that speaks for it."""
    figures = Figures.of(game)
    lower, upper, highest = figures.middle[0], figures.middle[-1], figures.closed[-1]
    if advice.take and upper < advice.offer:
        why = tr("Most of the closed briefcases hold less than that.")
    elif advice.take:
        why = tr("Playing on is not worth the risk.")
    elif lower > advice.offer:
        why = tr("Most of the closed briefcases hold more than that.")
    elif highest > advice.offer:
        words = tr("One briefcase still holds {amount}, so you can hope for more.")
        best = max(case.tier for case in game.briefcases if not case.is_open)
        if game.board.label(best):
            words = tr("You can still hope for this: {amount}.")
        why = words.format(amount=prizes.on_tier(game.board, best))
    else:
        why = tr("A better offer may come.")
    return " ".join((tr("Take the offer!") if advice.take else tr("Play on!"), why))


def ask_later(board: Board) -> str:
    words = tr("It is too early to tell. Ask again in round {round}.")
    return words.format(round=first_advised_round(board))


def too_early(board: Board) -> str:
    words = tr("Too many briefcases are closed: advice comes from round {round} on.")
    return words.format(round=first_advised_round(board))


def chart(game: Game, rounds: int) -> Chart:
    """Return a chart of the offers and the means in the first `rounds` rounds."""
    offers = game.offers[:rounds]
    return Chart(
        title=tr("Offer and mean, round by round"),
        across=tr("Round"),
        labels=tuple(str(each) for each in range(1, len(game.board.rounds) + 1)),
        series=(
            Series(tr("Mean"), tuple(float(each.mean) for each in offers)),
            Series(tr("Offer"), tuple(float(each.amount) for each in offers)),
        ),
        written=lambda value: figure(round(value, 2)),
    )


def spreadsheet(game: Game, names: Sequence[str], today: Day) -> list[list[Cell]]:
    """Return a row for each round, then the teams' prizes and places. Hidden values are empty."""
    answers = {True: tr("Deal"), False: tr("No deal"), None: ""}
    headings = [
        *(tr("Round"), tr("Opened"), tr("Mean"), tr("Median"), tr("Offer")),
        tr("Chance to beat the offer"),
    ]
    table: list[list[Cell]] = [[*headings, *names]]
    for offer in game.offers:
        figures = Figures.of(offer)
        opened = " | ".join(money(each, game.board.currency) for each in opened_for(game, offer))
        chance = None if figures.chance is None else Share(figures.chance)
        said = (
            answers[player.took(offer)] if team in game.taking_part else ""
            for team, player in enumerate(game.players)
        )
        table.append([offer.round, opened, offer.mean, figures.median, offer.amount, chance, *said])
    teams, up_to_the_teams = range(len(names)), [None] * (len(headings) - 1)
    places = (
        game.place(team) if game.is_over and team in game.taking_part else None for team in teams
    )
    if game.swappers:
        swaps = (tr("Swapped") if team in game.swappers else "" for team in teams)
        table.append([tr("Final swap"), *up_to_the_teams, *swaps])
    return [
        *table,
        [],
        [tr("Prize"), *up_to_the_teams, *map(game.prize, teams)],
        [tr("Place", "in a ranking"), *up_to_the_teams, *places],
        [],
        [tr("The last briefcase"), game.other_amount],
        [tr("Our briefcase"), game.own_amount],
        [tr("Currency"), game.board.currency],
        [tr("Date"), today],
    ]
