"""Gather from a match all that the briefcase game's scene draws."""

from igroteka.models.deal import Game, Phase, fortunes, match_facts
from igroteka.models.faces import Face
from igroteka.models.match import Match
from igroteka.views.deal import prizes
from igroteka.views.deal.picture import StudioPicture, TeamPicture
from igroteka.views.deal.wording import names


def picture_of(match: Match[Game], game: Game) -> StudioPicture:
    at_once, standing = match_facts.decides_at_once(match), game.phase is Phase.OFFER
    taking_part = game.taking_part
    # A player keeps their face while the computer stands in for them.
    faces = [
        who if isinstance(who, Face) else seat.face or None
        for who, seat in zip(match.portraits, match.seats, strict=True)
    ]
    teams = tuple(
        TeamPicture(
            name,
            game.prize(index),
            game.place(index),
            answers_now=not at_once and index in (game.undecided or game.picking)[:1],
            has_refused=standing and player.is_in and index not in game.undecided,
            dealt_in=player.dealt_in,
            is_away=index not in taking_part,
            tier=game.prize_tier(index),
            face=None if match_facts.is_crowded(match) else faces[index],
            swaps=player.swaps,
        )
        for index, (name, player) in enumerate(zip(names(match), game.players, strict=True))
    )
    others = (number for number in game.openable if number != game.own)
    return StudioPicture(
        game.board,
        tuple(prizes.on_tier(game.board, tier, short=True) for tier in range(len(game.briefcases))),
        game.own,
        {case.number: case.tier for case in game.briefcases if case.is_open},
        game.round,
        game.left_to_open if game.phase is Phase.OPEN else 0,
        tuple(offer.amount for offer in game.offers),
        banker_calls=standing or game.phase is Phase.AWAIT_OFFER,
        offer=game.offer,
        teams=teams,
        is_over=game.is_over,
        offer_stands=standing,
        at_once=at_once,
        is_counted=match_facts.is_counted(match),
        last_other=next(others) if game.phase is Phase.FINAL else None,
        big_amounts=tuple((case.number, case.tier) for case in fortunes.big_amounts(game)),
        cleared=match_facts.cleared(match, game),
        temper=match_facts.temper(match, game),
        ending=fortunes.ending(match, game),
        owner=teams[0].name if len(teams) == 1 and match.seats[0].name else "",
        on_turn=match_facts.on_turn(match, game),
        asks_swap=bool(game.picking),
    )
