"""Turn a briefcase game into a table for a spreadsheet."""

from collections.abc import Sequence

from igroteka.models.deal import Decision, Figures, Game, round_table
from igroteka.models.deal.rounds import last_opened
from igroteka.models.spreadsheet import Cell, Day, Share
from igroteka.views.wording.text import money, tr


def rows(game: Game, names: Sequence[str], today: Day) -> list[list[Cell]]:
    """Return a row for each round, then the teams' prizes and places. Hidden values are empty."""
    answers = {Decision.DEAL: tr("Deal"), Decision.NO_DEAL: tr("No deal"), None: ""}
    headings = [
        *(tr("Round"), tr("Opened"), tr("Mean"), tr("Median"), tr("Offer")),
        tr("Chance to beat the offer"),
    ]
    table: list[list[Cell]] = [[*headings, *names]]
    for row, offer in zip(round_table(game), game.offers, strict=True):
        figures = Figures.of(offer)
        opened = " | ".join(money(amount, game.board.currency) for amount in row.opened)
        chance = None if figures.chance is None else Share(figures.chance)
        decisions = (answers[decision] for decision in row.decisions)
        table.append([row.number, opened, row.mean, figures.median, row.offer, chance, *decisions])
    teams, up_to_the_teams = range(len(names)), [None] * (len(headings) - 1)
    places = (game.place(team) if game.is_over else None for team in teams)
    return [
        *table,
        [],
        [tr("Prize"), *up_to_the_teams, *map(game.prize, teams)],
        [tr("Place", "in a ranking"), *up_to_the_teams, *places],
        [],
        [tr("The last briefcase"), last_opened(game)],
        [tr("Your briefcase"), game.own_amount],
        [tr("Currency"), game.board.currency],
        [tr("Date"), today],
    ]
