"""This module makes a board from a teacher's prizes."""

from collections.abc import Iterable
from decimal import Decimal

from igroteka.models.deal.board import BOARDS, SIZES, Board


def propose_rounds(size: int) -> tuple[int, ...]:
    """Return how many briefcases each round should open on a board of that size.

    A built-in board of that size lends its rounds. Otherwise each opens a quarter of what is
    closed.
    """
    if size not in SIZES:
        raise ValueError(f"a board has {SIZES[0]} to {SIZES[-1]} amounts, not {size}")
    for board in BOARDS.values():
        if len(board.amounts) == size:
            return board.rounds
    rounds: list[int] = []
    while (closed := size - sum(rounds)) > 2:
        rounds.append((closed + 1) // 4)
    return tuple(rounds)


def make_board(
    name: str,
    prizes: Iterable[tuple[Decimal, str]],
    currency: str = "",
    rounds: Iterable[int] | None = None,
    swap: bool = False,
) -> Board:
    """Make a board from (amount, label) pairs in any order. Without `rounds`, propose them."""
    ladder = sorted(prizes, key=lambda prize: prize[0])
    labels = tuple(label.strip() for _, label in ladder)
    return Board(
        name.strip(),
        tuple(amount for amount, _ in ladder),
        propose_rounds(len(ladder)) if rounds is None else tuple(rounds),
        swap,
        currency.strip(),
        labels if any(labels) else (),
    )
