"""Describe a quiz's briefcases and scores for somebody who cannot see them."""

from igroteka.models.match import Match
from igroteka.models.quiz.briefcases import Game, Offered, Opened, Phase, Picked, ladder
from igroteka.views.classroom.quiz_game.picture import Paying, Ringing
from igroteka.views.deal.picture import TeamTarget, TierKey
from igroteka.views.wording.game_wording import Item, ItemGroup
from igroteka.views.wording.text import number, one_line_each, tr


def names(match: Match[Game]) -> tuple[str, ...]:
    return tuple(one_line_each(seat.name for seat in match.seats))


def items(match: Match[Game], game: Game) -> list[ItemGroup]:
    tiers, left = [], game.points_left
    for tier, points in enumerate(ladder(len(game.contents))):
        words = tr("{amount}: still in play") if points in left else tr("{amount}: opened")
        tiers.append(Item(words.format(amount=number(points)), TierKey(tier)))
    closed = tr("Briefcase {number}: closed")
    cases = [Item(closed.format(number=each), each, True, each) for each in game.closed]
    teams = [
        Item(score, TeamTarget(team), True, TeamTarget(team))
        for team, score in enumerate(_scores(match, game))
    ]
    return [
        ItemGroup(tr("Amounts"), tiers),
        ItemGroup(tr("Briefcases"), cases),
        ItemGroup(tr("Teams"), teams),
    ]


def position(match: Match[Game], game: Game) -> list[str]:
    """Tell the offer if one stands, the scores, the amounts left and the closed briefcases."""
    sentences = _scores(match, game)
    if game.phase is Phase.OFFER:
        sentences.insert(0, event(Offered(game.offer), match))
    if game.closed:
        amounts, numbers = "; ".join(map(number, game.points_left)), map(str, game.closed)
        sentences.append(tr("Amounts left: {amounts}").format(amounts=amounts))
        sentences.append(tr("Closed briefcases: {numbers}").format(numbers=", ".join(numbers)))
    return sentences


def event(cue: object, match: Match[Game]) -> str:
    """Return a sentence about an event or a cue, or an empty text if it needs none."""
    match cue:
        case Picked(team, picked):
            words = tr("{name}: briefcase {number}")
            return words.format(name=names(match)[team], number=picked)
        case Ringing():
            return tr("The banker is calling…")
        case Offered(points):
            return tr("The banker offers {amount}").format(amount=number(points))
        case Paying(opened):
            return event(opened, match)
        case Opened(gains=gains):
            teams = zip(names(match), gains, strict=True)
            return ". ".join([held(cue), *(f"{name}: +{number(n)}" for name, n in teams if n)])
    return ""


def held(opened: Opened) -> str:
    words = tr("Briefcase {number} held {amount}")
    return words.format(number=opened.number, amount=number(opened.points))


def _scores(match: Match[Game], game: Game) -> list[str]:
    words, teams = tr("{name}: {amount}"), zip(names(match), game.scores, strict=True)
    return [words.format(name=name, amount=number(score)) for name, score in teams]
