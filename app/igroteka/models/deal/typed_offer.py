"""This module reads the offer that a person types in the banker's place."""

from decimal import Decimal
from fractions import Fraction

from igroteka.models.deal.game import Game
from igroteka.models.deal.money import LARGEST, mean
from igroteka.models.tables.amounts import currency_code, parse_money
from igroteka.models.tables.refusal import Cause, Unreadable

# From here on a separator was more likely meant as a decimal mark, as in 33.333 %.
_UNLIKELY_PERCENT = 1000


def read_offer(text: str, game: Game) -> Decimal:
    """Read an amount, or a percentage of the mean, or raise `Unreadable`.

    A percentage is rounded down to the board's unit, as an offer is, but not to nothing.
    """
    text = text.strip()
    try:
        amount, currency = parse_money(text.removesuffix("%"))
    except Unreadable as error:
        raise Unreadable(error.cause, text) from None
    if not text.endswith("%"):
        ours = game.board.currency
        if currency.casefold() not in ("", (currency_code(ours) or ours).casefold()):
            raise Unreadable(Cause.MIXED_CURRENCIES, text)
        return amount
    if currency or amount >= _UNLIKELY_PERCENT:
        raise Unreadable(Cause.AMBIGUOUS_AMOUNT, text)
    unit = game.board.unit
    units = mean(game.closed_amounts) * Fraction(amount) / 100 // Fraction(unit)
    offer = unit * max(units, 1 if amount else 0)
    if offer > LARGEST:
        raise Unreadable(Cause.TOO_LARGE, text)
    return offer
