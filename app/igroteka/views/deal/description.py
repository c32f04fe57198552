"""Describe a position of the briefcase game for somebody who cannot see it."""

from igroteka.models.deal import Briefcase, Game, fortunes, match_facts
from igroteka.models.deal.events import Opened
from igroteka.models.match import Match
from igroteka.views.deal import prizes, wording
from igroteka.views.deal.picture import TeamTarget, TierKey
from igroteka.views.wording.game_wording import Item, ItemGroup
from igroteka.views.wording.text import figure, money, tr


def items(match: Match[Game], game: Game) -> list[ItemGroup]:
    gone = {case.tier for case in game.briefcases if case.is_open}
    tiers = []
    for tier in range(len(game.board.amounts)):
        words = tr("{amount}: opened") if tier in gone else tr("{amount}: still in play")
        tiers.append(Item(words.format(amount=_prize(game, tier)), TierKey(tier)))
    cases = [
        Item(_briefcase(game, case), case.number, True, case.number) for case in game.briefcases
    ]
    groups = [
        ItemGroup(tr("Prizes") if game.board.labels else tr("Amounts"), tiers),
        ItemGroup(tr("Briefcases"), cases),
    ]
    if match_facts.decides_at_once(match):
        teams = [
            Item(_team(game, team, name), TeamTarget(team), True, TeamTarget(team))
            for team, name in enumerate(wording.names(match))
        ]
        groups.append(ItemGroup(tr("Players"), teams))
    return groups


def position(match: Match[Game], game: Game) -> list[str]:
    """Describe the amounts left, the closed briefcases, the offers and each team's deal."""
    closed = [case for case in game.briefcases if not case.is_open]
    # By tier, so that the order tells nothing of where they are.
    amounts = "; ".join(_prize(game, tier, short=True) for tier in sorted(c.tier for c in closed))
    numbers = ", ".join(str(case.number) for case in closed if case.number != game.own)
    made = (offer.amount for offer in game.offers)
    offers = "; ".join(prizes.name(game.board, amount) or figure(amount) for amount in made)
    left = tr("Prizes left: {amounts}") if game.board.labels else tr("Amounts left: {amounts}")
    sentences = [
        amounts and not game.is_over and left.format(amounts=amounts),
        game.own and tr("Briefcase {number} is yours").format(number=game.own),
        numbers and tr("Closed briefcases: {numbers}").format(numbers=numbers),
        offers and tr("Offers so far: {offers}").format(offers=offers),
    ]
    sentences += (wording.opened(Opened(case), game.board) for case in fortunes.big_amounts(game))
    if not match_facts.is_counted(match):
        picks = zip(wording.names(match), (each.swaps for each in game.players), strict=True)
        sentences += (wording.side(name, swaps) for name, swaps in picks if swaps is not None)
    elif game.swappers:
        sentences.append(wording.swapping(len(game.swappers)))
    if match_facts.decides_at_once(match):
        sentences += _groups(match, game)
    else:
        for team, name in enumerate(wording.names(match)):
            if game.prize(team) is not None:
                sentences.append(_team(game, team, name))
    return [sentence for sentence in sentences if isinstance(sentence, str) and sentence]


def _groups(match: Match[Game], game: Game) -> list[str]:
    """Name those still playing, and then the winners of each prize from the largest down."""
    names, sentences = wording.names(match), []
    by_prize: dict[str, list[str]] = {"": []}
    for team in game.standings:
        by_prize.setdefault(prizes.won(game, team), []).append(names[team])
    for prize, group in by_prize.items():
        who = wording.players(len(group)) if match_facts.is_counted(match) else ", ".join(group)
        what = prize or tr("Still in")
        sentences += [f"{what}: {who}"] if group else []
    return sentences


def _team(game: Game, team: int, name: str) -> str:
    if team not in game.taking_part:
        return tr("{name}: absent").format(name=name)
    if (prize := game.prize(team)) is None:
        return tr("{name}: still in").format(name=name)
    if called := prizes.name(game.board, prize, game.prize_tier(team)):
        return f"{name}: {called}"
    return tr("{name}: {amount}").format(name=name, amount=money(prize, game.board.currency))


def _prize(game: Game, tier: int, *, short: bool = False) -> str:
    board = game.board
    amount = figure(board.amounts[tier]) if short else money(board.amounts[tier], board.currency)
    called = prizes.name(board, board.amounts[tier], tier)
    return f"{called} ({amount})" if called and not board.words_only else called or amount


def _briefcase(game: Game, case: Briefcase) -> str:
    if case.is_open:
        words = tr("Briefcase {number}: open, {amount}")
        return words.format(number=case.number, amount=prizes.on_tier(game.board, case.tier))
    own = case.number == game.own
    words = tr("Briefcase {number}: yours") if own else tr("Briefcase {number}: closed")
    return words.format(number=case.number)
