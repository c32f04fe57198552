"""Paces Ludo, and asks its players."""

from collections.abc import Callable, Iterator
from functools import partial

from igroteka.controllers.host import Beat, Hint, Host
from igroteka.controllers.table import Table
from igroteka.desktop.settings import Pace
from igroteka.desktop.sound import Sound
from igroteka.models import ludo
from igroteka.models.history import Action
from igroteka.models.ludo import Advice, Game, Phase
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.board import FACES, SIX
from igroteka.models.ludo.coach import reason_for
from igroteka.models.ludo.events import Captured, Finished, Moved, Rolled, Skipped, TurnPassed
from igroteka.models.ludo.moves import needs_a_six
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Match
from igroteka.views.ludo import wording
from igroteka.views.ludo.picture import AwaitingNextTurn, Picture, Spinning, Target
from igroteka.views.prompt import Option, Prompt, Tone
from igroteka.views.text import percent, tr

# A game has some 400 rolls, most of them the computers'.
_BRISK = 0.42
_CAPTION_MS = 1100


class LudoHost(Host[Game]):
    def picture(self, match: Match[Game], game: Game) -> Picture:
        colours = game.colours
        names = dict(zip(colours, wording.names(match), strict=True))
        roles = dict(zip(colours, (wording.who(seat.bot) for seat in match.seats), strict=True))
        return Picture(game, names, roles)

    def script(self, table: Table[Game], before: Game, after: Game) -> Iterator[Beat]:
        person = table.match.is_person(before) and not table.is_reviewing
        by_hand = person and table.settings.pace is Pace.BY_HAND
        reading = _CAPTION_MS if table.is_demo else 0

        def ms(normal: int) -> int:
            return normal if person or table.is_demo else round(normal * _BRISK)

        for event in after.events:
            match event:
                case Rolled(colour):
                    if not _enters_rolls(table, before):
                        spin = Spinning(colour)
                        yield Beat(spin, ms(620), 0, Sound.RATTLE, held=by_hand, suspense=True)
                    yield Beat(event, ms(220), reading or (60 if person else 170), Sound.LAND)
                case Moved(_, move):
                    hops = len(move.path)
                    motion = ms(380) if move.enters else ms(170) * hops
                    yield Beat(event, motion, reading, Sound.STEP, repeats=hops)
                    if move.reaches_home and len(after.finished) == len(before.finished):
                        yield Beat(None, 0, ms(300), Sound.HOME)
                case Captured():
                    yield Beat(event, 520, reading or 250, Sound.CAPTURE)
                case Skipped():
                    yield Beat(event, 0, reading or ms(700), Sound.SKIP if person else None)
                case Finished():
                    yield Beat(event, 0, 0 if after.is_over else 1800, Sound.WIN)
                case TurnPassed(colour):
                    if by_hand:
                        yield Beat(AwaitingNextTurn(colour), held=True)
                    yield Beat(event)

    def automatic(self, table: Table[Game]) -> Action[Game] | Callable[[], Action[Game]] | None:
        game, match = table.game, table.match
        bot = match.seats[game.turn].bot
        if game.phase is Phase.ROLL:
            return Roll.fair(game, match.chance) if bot else None
        if not game.legal_moves:
            return Skip()
        if len(game.legal_moves) == 1 and (bot or table.settings.play_forced_moves):
            return Play(game.legal_moves[0].piece)
        if bot:
            rng = match.chance.generator(table.position)
            return lambda: Play(ludo.bot(bot).choose(game, rng).piece)
        return None

    def is_decision(self, table: Table[Game], game: Game) -> bool:
        if game.phase is Phase.ROLL:
            return _enters_rolls(table, game)
        choice = 2 if table.settings.play_forced_moves else 1
        return len(game.legal_moves) >= choice and table.match.is_person(game)

    def prompt(self, table: Table[Game]) -> Prompt:
        game, match = table.game, table.match
        if game.is_over and game.winner:
            count = sum(player.rolls for player in game.players)
            detail = tr("It took {count} roll(s)", "", count).format(count=count)
            return Prompt(wording.event(Finished(game.winner, 1), match), detail)
        if table.beat:
            return _during(table, table.beat)
        headline = wording.turn(wording.names(match)[game.turn])
        if not match.is_person(game):
            return Prompt(headline, tr("The computer is playing"))
        if _enters_rolls(table, game) and game.phase is Phase.ROLL:
            faces = (
                Option(str(face), partial(table.play, Roll(face)), face, number=face)
                for face in FACES
            )
            detail = tr("Roll your die, then click its face or press 1 to 6")
            return Prompt(headline, detail, tuple(faces), instant=True)
        if game.phase is Phase.ROLL:
            roll = Option(
                tr("Roll the die"), lambda: table.play(Roll.fair(game, match.chance)), Target.DIE
            )
            return Prompt(headline, _why_roll(game), (roll,), default=roll)
        moves = tuple(
            Option(
                wording.move_offered(move, match),
                partial(table.play, Play(move.piece)),
                target=move,
                number=move.piece + 1,
            )
            for move in game.legal_moves
        )
        detail = tr("Click a piece to move it") if moves else _no_move(game)
        return Prompt(headline, detail, moves, default=moves[0] if len(moves) == 1 else None)

    def caption(self, table: Table[Game], before: Game, cue: object) -> str:
        match cue:
            case Spinning():
                return tr("Each face has one chance in six")
            case Rolled(_, face) if face == SIX:
                return tr("A six: a piece may enter, and another roll follows")
            case Rolled(_, face):
                return tr("The roll is {face}").format(face=face)
            case Captured():
                return tr("A captured piece goes back to its garage")
            case Skipped():
                return _no_move(before)
        # After a move, its reason stays up while the turn passes.
        for event in () if table.game.is_over else table.game.events:
            if isinstance(event, Moved):
                advice = Advice(event.move, 0, *reason_for(before, event.move))
                return f"{wording.event(event, table.match)}. {wording.reason(advice, table.match)}"
            if isinstance(event, Skipped):
                return wording.event(event, table.match)
        return ""

    def hint(self, table: Table[Game]) -> Callable[[], Hint] | None:
        game, match = table.game, table.match
        if not (game.legal_moves and match.is_person(game)):
            return None

        def think() -> Hint:
            ranked = ludo.hint(game)
            if len(ranked) == 1:
                return Hint(wording.reason(ranked[0], match), ranked[0].move, helps=False)
            best = tr("Best: {move}.").format(move=wording.move_made(ranked[0].move))
            each = ", ".join(
                tr("piece {piece}: {chance}").format(
                    piece=advice.move.piece + 1, chance=percent(advice.chance, 1)
                )
                for advice in ranked
            )
            chances = tr("Winning chances: {chances}.").format(chances=each)
            return Hint(f"{best} {wording.reason(ranked[0], match)} {chances}", ranked[0].move)

        return think


def _enters_rolls(table: Table[Game], game: Game) -> bool:
    setup = table.match.setup
    return isinstance(setup, Setup) and setup.real_die and table.match.is_person(game)


def _during(table: Table[Game], beat: Beat) -> Prompt:
    match, before = table.match, table.before
    headline = wording.turn(wording.names(match)[before.turn])
    match beat.cue:
        case Spinning() if match.is_person(before):
            stop = Option(tr("Stop the die"), table.nudge, Target.SPINNING_DIE)
            detail = tr("Click the die again to stop it") if beat.held else ""
            return Prompt(headline, detail, (stop,), default=stop)
        case AwaitingNextTurn():
            go_on = Option(tr("Next turn"), table.nudge, tone=Tone.YES)
            skipped = isinstance(table.game.events[0], Skipped)
            return Prompt(headline, _no_move(before) if skipped else "", (go_on,), default=go_on)
        case Skipped():
            return Prompt(headline, _no_move(before))
        case Captured() | Finished():
            return Prompt(headline, wording.event(beat.cue, match))
        case TurnPassed():
            return Prompt(wording.event(beat.cue, match))
    return Prompt(headline, "" if match.is_person(before) else tr("The computer is playing"))


def _why_roll(game: Game) -> str:
    if game.tries > 1:
        count = game.tries
        return tr("Click the die: {count} try(s) for a six", "", count).format(count=count)
    if game.events and not isinstance(game.events[-1], TurnPassed):
        return tr("Roll again: click the die")
    return tr("Click the die, or press Space")


def _no_move(game: Game) -> str:
    if needs_a_six(game.rules, game.current):
        return tr("No move with a {face}: it takes a six to get out").format(face=game.face)
    return tr("No move with a {face}").format(face=game.face)
