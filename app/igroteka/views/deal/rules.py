"""Explain the rules of the board in play, with pictures."""

from functools import partial

from igroteka.models.deal import Board
from igroteka.views.deal import drawings, prizes
from igroteka.views.widgets.illustration import RuleCard
from igroteka.views.wording.text import money, tr


def cards(board: Board) -> list[RuleCard]:
    choosing = tr(
        "Each of the {count} briefcases hides an amount from {low} to {high}. "
        "Choose one. It is yours, and stays closed until the end."
    ).format(
        count=len(board.amounts),
        low=money(board.amounts[0], board.currency),
        high=money(board.amounts[-1], board.currency),
    )
    opening = tr(
        "Open the others, this many in each round: {rounds}. "
        "What you see cannot be in your briefcase, so hope for small amounts."
    ).format(rounds=", ".join(map(str, board.rounds)))
    if board.words_only:
        choosing, opening = _without_amounts(board)
    calling = tr(
        "After each round the banker offers to buy your briefcase, knowing no more than you do. "
        "“Deal” takes the offer, for good. “No deal” plays on."
    )
    ending = tr("Refuse every offer and you win what your briefcase holds.")
    if board.is_chores:
        ending = tr("Refuse every offer and you do the job that your briefcase holds.")
    if board.swap:
        ending += " " + tr("Before it is opened, you may swap it for the other one left.")
    ending += " " + tr(
        "Several players share one briefcase and take turns to open the others. Each decides alone."
    )
    return [
        RuleCard(drawings.choosing, tr("Choose your briefcase"), choosing),
        RuleCard(partial(drawings.opening, board), tr("Open the others"), opening),
        RuleCard(drawings.calling, tr("Deal or no deal?"), calling),
        RuleCard(partial(drawings.ending, board), tr("The end"), ending),
    ]


def _without_amounts(board: Board) -> tuple[str, str]:
    """Explain choosing and opening for a list of words."""
    choosing = tr(
        "Each briefcase hides one thing from the list. The worst: {low}. The best: {high}. "
        "Choose one. It is yours, and stays closed until the end."
    ).format(low=prizes.on_tier(board, 0), high=prizes.on_tier(board, len(board.amounts) - 1))
    opening = tr(
        "Open the others, this many in each round: {rounds}. "
        "What you see cannot be in your briefcase, so hope to see the worst."
    ).format(rounds=", ".join(map(str, board.rounds)))
    return choosing, opening
