"""This module opens a new game with a roll-off, where the settings ask for one."""

from collections.abc import Iterator
from functools import partial

import msgspec

from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.session import GameSession
from igroteka.desktop.sound import Sound
from igroteka.desktop.storage.settings import Settings
from igroteka.models.chance import Chance
from igroteka.models.ludo import Game
from igroteka.models.ludo.roll_off import RollOffRound, highest, roll_off
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Match
from igroteka.views.ludo import wording
from igroteka.views.ludo.roll_off import how_to_skip
from igroteka.views.ludo.roll_off_cue import Roller, RollOffCue
from igroteka.views.scene.prompt import Option, Prompt
from igroteka.views.wording.text import tr


def decide(setup: Setup, chance: Chance, settings: Settings) -> Setup:
    if not settings.roll_off:
        return setup
    (winner,) = highest(roll_off(setup.colours, chance)[-1])
    return msgspec.structs.replace(setup, first=winner)


def beats(match: Match[Game], settings: Settings) -> Iterator[Beat]:
    colours, names = match.game.colours, wording.names(match)
    latest: RollOffRound = {}
    for faces in roll_off(colours, match.chance) if settings.roll_off else ():
        latest |= faces
        rollers = tuple(
            Roller(each, name, seat.bot, latest[each], each in faces, each in highest(faces))
            for each, name, seat in zip(colours, names, match.seats, strict=True)
        )
        landed = RollOffCue(rollers, has_landed=True)
        yield Beat(RollOffCue(rollers, has_landed=False), 800, 100, Sound.RATTLE)
        yield Beat(landed, 0, 1700 if landed.winner else 1100, Sound.LAND)


def prompt(session: GameSession[Game], cue: RollOffCue) -> Prompt:
    skip = Option(tr("Next step"), partial(session.browse, None))
    return Prompt(cue.headline, how_to_skip(), default=skip)
