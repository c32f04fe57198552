"""This module paces Ludo, and asks its players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from igroteka.controllers.play.pacing import Beat, at_computer_speed
from igroteka.controllers.play.plugin import GamePresenter, Hint, HintRequest
from igroteka.controllers.play.session import GameSession
from igroteka.desktop.sound import Mood, Sound
from igroteka.desktop.storage.settings import Pace
from igroteka.models.ludo import Colour, Game, Move, Phase, coach
from igroteka.models.ludo.actions import Play, Roll
from igroteka.models.ludo.board import FACES, PIECES
from igroteka.models.ludo.coach import Advice
from igroteka.models.ludo.events import (
    Captured,
    Finished,
    FinishedFirstOfPair,
    LastRound,
    Moved,
    Rolled,
    Skipped,
    TurnPassed,
    TurnsEarned,
)
from igroteka.models.ludo.highlights import highlights_of, running_score
from igroteka.models.ludo.setup import has_a_helper
from igroteka.models.match import Match
from igroteka.views.ludo import coach_wording, turn_wording, wording
from igroteka.views.ludo.picture import (
    AwaitingNextTurn,
    BoardPicture,
    Celebration,
    Cheering,
    RollOffCue,
    Spinning,
    Target,
    Teasing,
)
from igroteka.views.ludo.roll_off import how_to_skip
from igroteka.views.scene.prompt import Option, Prompt, Tone, Typing
from igroteka.views.wording.text import tr

# A game has some 400 rolls, most of them the computers'.
_COMPUTER_TIME_SHARE = 0.42
_CAPTION_MS = 1100
_SURPRISE_MS = 2200
_CONFETTI_MS = 3000
_FINISHES = Finished, FinishedFirstOfPair


class LudoPresenter(GamePresenter[Game]):
    def picture(self, match: Match[Game], game: Game) -> BoardPicture:
        names = dict(zip(game.colours, wording.names(match), strict=True))
        levels = {colour: seat.bot for colour, seat in zip(game.colours, match.seats, strict=True)}
        highlights, score = highlights_of(match.history, game), running_score(match.earlier, game)
        portraits = dict(zip(game.colours, match.portraits, strict=True))
        return BoardPicture(game, names, levels, portraits, highlights, score)

    def script(self, session: GameSession[Game], before: Game, after: Game) -> Iterator[Beat]:
        beats = list(_action(session, before, after))
        if not (session.match.is_person(before) or session.is_demo or after.is_over):
            rolls = before.phase is Phase.ROLL
            beats = at_computer_speed(beats, session.settings, unhurried=rolls)
        yield from beats
        if after.is_over:
            triumph = any(_is_applauded(session.match, winner) for winner in after.winners)
            yield Beat(
                Celebration(self.picture(session.match, after), with_confetti=triumph),
                _CONFETTI_MS if triumph else 0,
                sound=Sound.TRIUMPH if triumph else Sound.CONSOLATION,
            )

    def prompt(self, session: GameSession[Game]) -> Prompt:
        game, match = session.game, session.match
        if session.beat:
            return _during(session, session.beat)
        if game.is_over and game.winner:
            return _ending(match)
        if game.awaits_answers:
            return _between_rounds(match)
        headline = turn_wording.whose_turn(game, match)
        if not match.is_person(game):
            return Prompt(headline, _computer_plays(game))
        if game.phase is Phase.ROLL and session.is_decision(game):
            faces = (
                Option(str(face), partial(session.play, Roll(face)), face, number=face)
                for face in FACES
            )
            how = tr("Roll your die, then click its face or press 1 to 6")
            detail = turn_wording.why_again(game) or how
            return Prompt(headline, detail, tuple(faces), typing=Typing.INSTANT_DIGIT)
        if game.phase is Phase.ROLL:
            roll = Option(
                tr("Roll the die"), lambda: session.play(Roll.fair(game, match.chance)), Target.DIE
            )
            return Prompt(headline, turn_wording.why_roll(game), (roll,), default=roll)
        moves = tuple(
            Option(
                turn_wording.move_offered(move, match),
                partial(session.play, Play(move.piece)),
                target=move,
                number=move.piece + 1,
                previews=True,
            )
            for move in _moves_by_piece(game)
        )
        detail = turn_wording.what_to_move(game) if moves else turn_wording.no_move(game)
        refusals = tuple(
            (piece + 1, turn_wording.stopped_by(wording.name_of(blockade.colour, match)))
            for piece, blockade in game.blocked.items()
        )
        only = moves[0] if len(game.legal_moves) == 1 else None
        return Prompt(headline, detail, moves, only, refusals=refusals)

    def music(self, session: GameSession[Game]) -> Mood | None:
        return None if session.game.is_over else Mood.LUDO

    def caption(self, session: GameSession[Game], cue: object) -> str:
        if isinstance(cue, Rolled) and (words := turn_wording.sixes(session.game)):
            return words
        if isinstance(cue, Spinning) and (words := turn_wording.why_again(session.before)):
            return words
        return coach_wording.caption(cue, session.before, session.game, session.match)

    def hint(self, session: GameSession[Game]) -> HintRequest[Advice] | None:
        game, match = session.game, session.match
        if not (game.legal_moves and match.is_person(game)):
            return None

        def describe(best: Advice) -> Hint:
            has_a_choice = best.rival is not None
            return Hint(
                coach_wording.hint(best, match),
                best.move,
                helps=has_a_choice and not has_a_helper(match, game),
                with_sums=coach_wording.hint_with_chances(best, game, match),
                marks=best if has_a_choice else None,
            )

        return HintRequest(lambda: coach.hint(game), describe)


def _moves_by_piece(game: Game) -> list[Move]:
    """Return a move for each piece that can be chosen: each of a stack, but one from the garage."""
    moves = {move for piece in range(PIECES) if (move := game.move_of(piece))}
    return sorted(moves, key=lambda move: (game.mover.pieces.index(move.source), move.piece))


def _computer_plays(game: Game) -> str:
    return turn_wording.why_again(game) or turn_wording.sixes(game) or tr("The computer is playing")


def _action(session: GameSession[Game], before: Game, after: Game) -> Iterator[Beat]:
    person = session.match.is_person(before) and not session.shows_the_past
    by_hand = person and session.settings.pace is Pace.BY_HAND
    finishes = any(isinstance(event, _FINISHES) for event in after.events)
    reading = _CAPTION_MS if session.is_demo else 0

    def ms(normal: int) -> int:
        return normal if person or session.is_demo else round(normal * _COMPUTER_TIME_SHARE)

    for event in after.events:
        match event:
            case Rolled():
                # A real die's face is entered, so there is nothing to spin.
                if not session.is_decision(before):
                    yield Beat(Spinning(), ms(620), 0, Sound.RATTLE, held=by_hand, suspense=True)
                yield Beat(event, ms(220), reading or (60 if person else 170), Sound.LAND)
            case Moved(colour, move):
                hops = len(move.path)
                motion = ms(380) if move.enters else ms(170) * hops
                yield Beat(event, motion, reading, Sound.STEP, repeats=hops)
                if move.reaches_home and not finishes:
                    yield Beat(Cheering(colour, (move.piece,)), 300, 0, Sound.HOME)
                    if person:
                        yield Beat(Cheering(colour, (move.piece,)), 300, 0, Sound.CHEER)
            case Captured():
                if session.has_music_and_remarks:
                    yield Beat(event, 440, 0, Sound.CAPTURE)
                    yield Beat(Teasing(event), 420, reading or 400, Sound.SULK)
                else:
                    yield Beat(event, 520, reading or 250, Sound.CAPTURE)
            case Skipped():
                # A blockade or a third six comes as a surprise, and takes longer to read.
                pause = _SURPRISE_MS if before.blocked or before.is_third_six else 700
                yield Beat(event, 0, reading or ms(pause), Sound.SKIP if person else None)
            case Finished(colour) | FinishedFirstOfPair(colour):
                steps = enumerate(after.player(colour).pieces)
                home = tuple(piece for piece, step in steps if after.rules.board.is_home(step))
                applause = Sound.CHEER if after.is_over else Sound.WIN
                sound = applause if _is_applauded(session.match, colour) else Sound.HOME
                yield Beat(Cheering(colour, home, jumps=3), 1200, 0, sound)
                yield Beat(event, 0, 1200 if isinstance(event, Finished) else _SURPRISE_MS)
            case TurnPassed():
                if by_hand and event.to:
                    yield Beat(AwaitingNextTurn(), held=True)
                yield Beat(event)
            case TurnsEarned(colours):
                yield Beat(event, 0, 1600, Sound.GOOD if colours else Sound.SKIP)
            case LastRound():
                yield Beat(event, 0, 1400 if event.is_complete else _SURPRISE_MS, Sound.OFFER)


def _skip_celebration(session: GameSession[Game]) -> None:
    while session.beat and isinstance(session.beat.cue, (Cheering, *_FINISHES)):
        session.pacer.skip_beat()


def _is_applauded(match: Match[Game], colour: Colour) -> bool:
    """Return whether that colour gets applause. A computer gets it only if no person plays.

    A person's partner is applauded like the person.
    """
    game = match.game
    seats = (match.seats[game.colours.index(each)] for each in game.rules.side(colour))
    return any(seat.bot is None for seat in seats) or all(seat.bot for seat in match.seats)


def _ending(match: Match[Game]) -> Prompt:
    count = match.game.rolls
    detail = tr("It took {count} roll(s)", "", count).format(count=count)
    return Prompt(wording.progress(match), detail)


def _between_rounds(match: Match[Game]) -> Prompt:
    """Return what stands while a quiz asks its next question. Its page adds the way there."""
    if match.setup.automatic(match, True):
        return Prompt(tr("That was the last round"))
    rules = (
        tr("A right answer earns a turn, and two in a row earn two"),
        tr("A team with a shield cannot be captured"),
    )
    return Prompt(tr("Time for a question"), rules[match.game.round.asked % len(rules)])


def _during(session: GameSession[Game], beat: Beat) -> Prompt:
    match, before = session.match, session.before
    headline = turn_wording.whose_turn(before, match)
    cut_short = Option(tr("Go on"), session.pacer.skip_beat)
    match beat.cue:
        case Spinning() if match.is_person(before):
            stop = Option(tr("Stop the die"), session.pacer.skip_beat, Target.SPINNING_DIE)
            detail = tr("Click the die again to stop it") if beat.held else ""
            return Prompt(headline, detail, (stop,), default=stop)
        case RollOffCue():
            skip = Option(tr("Next step"), partial(session.browse, None))
            return Prompt(beat.cue.headline, how_to_skip(), default=skip)
        case AwaitingNextTurn():
            go_on = Option(tr("Next turn"), session.pacer.skip_beat, tone=Tone.YES)
            skipped = isinstance(session.game.events[0], Skipped)
            detail = turn_wording.no_move(before) if skipped else ""
            return Prompt(headline, detail, (go_on,), default=go_on)
        case Skipped():
            return Prompt(headline, turn_wording.no_move(before))
        case Captured():
            return Prompt(headline, wording.event(beat.cue, match))
        case Teasing(capture):
            return Prompt(headline, wording.event(capture, match), default=cut_short)
        case Cheering() | Finished() | FinishedFirstOfPair():
            finish = next((e for e in session.game.events if isinstance(e, _FINISHES)), None)
            if finish is None:
                return Prompt(headline, tr("A piece is home!"), default=cut_short)
            skip = Option(tr("Go on"), partial(_skip_celebration, session))
            # The last round may end with this move, and then somebody else may have won.
            if isinstance(finish, FinishedFirstOfPair):
                detail = "" if session.game.is_over else wording.plays_on(finish, match)
                return Prompt(wording.has_finished(finish, match), detail, default=skip)
            if session.game.is_over:
                return replace(_ending(match), default=skip)
            return Prompt(wording.event(finish, match), default=skip)
        case Celebration():
            return replace(_ending(match), default=cut_short)
        case TurnPassed(to=Colour()):
            return Prompt(turn_wording.whose_turn(session.game, match))
        case TurnsEarned(colours) if colours:
            return Prompt(tr("Turns earned!"), wording.earners(beat.cue, match), default=cut_short)
        case LastRound(is_complete=False):
            return Prompt(wording.event(beat.cue, match), wording.who_will_win(), default=cut_short)
        case TurnsEarned() | LastRound():
            return Prompt(wording.event(beat.cue, match), default=cut_short)
    return Prompt(headline, "" if match.is_person(before) else _computer_plays(before))
