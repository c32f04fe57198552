"""Pupils who have dealt predict, by teams, whether each later offer is higher than the last."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from igroteka.models import deal


class Prediction(msgspec.Struct, frozen=True):
    """This holds what the teams have said about one round's offer."""

    higher: tuple[int, ...]
    lower: tuple[int, ...]
    right: tuple[int, ...] = ()
    """These teams earn a point. None does before the offer, or if it equals the last."""

    @classmethod
    def of(cls, teams: Iterable[int], higher: Iterable[int]) -> "Prediction":
        """Return the prediction in which those of the teams say higher, and the others lower."""
        asked, rising = set(teams), set(higher)
        return cls(tuple(sorted(asked & rising)), tuple(sorted(asked - rising)))


def predicting(game: deal.Game, teams: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Return the teams that may predict now: those with a pupil who has dealt, as a round begins.

    Once a briefcase of the round is open, it would be too easy.
    """
    if game.phase is not deal.Phase.OPEN or game.left_to_open < game.board.rounds[game.round - 1]:
        return ()
    dealt = {pupil for pupil, player in enumerate(game.players) if not player.is_in} - game.away
    return tuple(team for team, members in enumerate(teams) if (dealt - game.away) & {*members})


def settled(predictions: Mapping[int, Prediction], game: deal.Game) -> dict[int, Prediction]:
    """Judge the predictions, which are keyed by round, and drop those of rounds that are undone."""
    found = {}
    for number, said in predictions.items():
        if 2 <= number <= game.round:
            last, *offer = (each.amount for each in game.offers[number - 2 : number])
            right: tuple[int, ...] = ()
            if offer and offer[0] != last:
                right = said.higher if offer[0] > last else said.lower
            found[number] = msgspec.structs.replace(said, right=right)
    return found
