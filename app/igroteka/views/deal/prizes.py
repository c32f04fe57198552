"""Word a prize or an offer. Every view of the briefcase game does so through `worded`."""

from decimal import Decimal

from igroteka.models.deal import Board, Game
from igroteka.models.deal.advice import compare
from igroteka.models.deal.board import WORD_BOARDS
from igroteka.views.wording.text import money, one_line, short_money, tr

_LONGEST_NAME = 400
"""Names are cut to this length. Only a save that was edited by hand has a longer one."""
_LONGEST_SHORT_NAME = 40


def worded(board: Board, amount: Decimal, tier: int | None = None, *, short: bool = False) -> str:
    """Return a prize's name, or else its amount, which `short` writes as on the ladder.

    Give the `tier` of what a briefcase holds, and none for an offer. An offer is money, except in
    a list of words. A name cannot be declined, so put it after a colon or on a line of its own.
    """
    called = one_line(name(board, amount, tier), _LONGEST_SHORT_NAME if short else _LONGEST_NAME)
    return called or (short_money if short else money)(amount, board.currency)


def name(board: Board, amount: Decimal, tier: int | None = None) -> str:
    """Return the name that `worded` gives, or nothing where that gives money."""
    if board.words_only:
        tier = int(amount) - 1
    label = "" if tier is None else one_line(board.label(tier), _LONGEST_NAME)
    return _translations().get(label, label) if _is_ready(board) else label


def amount_on(board: Board, tier: int) -> str:
    """Return the amount that the ladder shows on a tier. A list of words shows none."""
    return "" if board.words_only else short_money(board.amounts[tier], board.currency)


def on_tier(board: Board, tier: int, *, short: bool = False) -> str:
    return worded(board, board.amounts[tier], tier, short=short)


def won(game: Game, team: int, *, short: bool = False) -> str:
    """Word what the team takes home, or return nothing while that is not settled."""
    prize = game.prize(team)
    return "" if prize is None else worded(game.board, prize, game.prize_tier(team), short=short)


def best(game: Game) -> str:
    """Say what those in first place take home."""
    board, team = game.board, game.winners[0]
    if not name(board, game.prize(team) or Decimal(0), game.prize_tier(team)):
        return tr("The best prize is {amount}").format(amount=won(game, team))
    words = tr("The easiest job: {prize}") if board.is_chores else tr("The best prize: {prize}")
    return words.format(prize=won(game, team, short=True))


def announced(board: Board, amount: Decimal, tier: int | None) -> str:
    """Tell a lone player what they take home. Nobody wins a chore."""
    if not (called := one_line(name(board, amount, tier), _LONGEST_SHORT_NAME)):
        return tr("You win {amount}").format(amount=worded(board, amount))
    words = tr("Your job: {prize}") if board.is_chores else tr("You won {prize}")
    return words.format(prize=_in_a_sentence(board, called))


def hope(board: Board) -> str:
    """Say what to hope for in opening briefcases, with a place for the `round`."""
    if board.is_chores:
        return tr("{round}: hope to open the hard jobs")
    if board.words_only:
        return tr("{round}: hope to open the small prizes")
    return tr("{round}: hope for small amounts")


def at_stake(game: Game) -> str:
    """Ask which of the last two prizes it will be if either has a name, or else give the rule."""
    board, tiers = game.board, sorted(case.tier for case in game.briefcases if not case.is_open)
    if len(tiers) != 2 or not any(map(board.label, tiers)):
        return tr("You win what is in your briefcase")
    return one_or_the_other(board, tiers)


def one_or_the_other(board: Board, tiers: list[int]) -> str:
    one, other = (on_tier(board, tier, short=True) for tier in tiers)
    return tr("{one} or {other}?").format(one=one, other=_in_a_sentence(board, other))


def hint(game: Game) -> str:
    """Advise on an offer from a list of words, by counting the prizes on either side of it."""
    better, worse = compare(game)
    words = tr("Better than the offer: {better}. Worse: {worse}.")
    if better == worse:
        advice = tr("It could go either way.")
    else:
        advice = tr("Play on!") if better > worse else tr("Take the deal.")
    return f"{advice} {words.format(better=better, worse=worse)}"


def _in_a_sentence(board: Board, called: str) -> str:
    """Drop the capital of a ready prize. A typed one may be a proper name, and stays as it is."""
    return called[:1].lower() + called[1:] if _is_ready(board) else called


def _is_ready(board: Board) -> bool:
    return board.name in WORD_BOARDS and WORD_BOARDS[board.name].labels == board.labels


def _translations() -> dict[str, str]:
    return {
        "An apple": tr("An apple"),
        "A lollipop": tr("A lollipop"),
        "Popcorn": tr("Popcorn"),
        "Chocolate": tr("Chocolate"),
        "Ice cream": tr("Ice cream"),
        "Pancakes": tr("Pancakes"),
        "A late bedtime": tr("A late bedtime"),
        "Pizza": tr("Pizza"),
        "The cinema": tr("The cinema"),
        "A day at the lake": tr("A day at the lake"),
        "Cleaning the bathroom": tr("Cleaning the bathroom"),
        "Peeling peppers": tr("Peeling peppers"),
        "Washing up": tr("Washing up"),
        "Dusting": tr("Dusting"),
        "Hanging out the washing": tr("Hanging out the washing"),
        "Emptying the bin": tr("Emptying the bin"),
        "Going for bread": tr("Going for bread"),
        "Laying the table": tr("Laying the table"),
        "Watering the flowers": tr("Watering the flowers"),
        "A day off": tr("A day off"),
    }
