"""This module decides who begins, by the highest roll."""

from collections.abc import Sequence

from igroteka.models.chance import Chance
from igroteka.models.ludo.board import FACES, Colour

RollOffRound = dict[Colour, int]


def roll_off(colours: Sequence[Colour], chance: Chance) -> list[RollOffRound]:
    """Return the rounds: everybody rolls, and those who tie for highest roll again.

    These draws have a purpose of their own, so the game's rolls are the same without them.
    """
    rounds: list[RollOffRound] = []
    while len(colours) > 1:
        draws = {each: chance.below(len(FACES), "roll-off", len(rounds), each) for each in colours}
        rounds.append({colour: FACES[draw] for colour, draw in draws.items()})
        colours = highest(rounds[-1])
    return rounds


def highest(faces: RollOffRound) -> list[Colour]:
    return [colour for colour, face in faces.items() if face == max(faces.values())]
