"""This module tells the player in turn what can be done, and why."""

from fractions import Fraction

from igroteka.models.ludo import Colour, Game, Move
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.events import (
    Moved,
)
from igroteka.models.ludo.game import TOO_MANY_SIXES
from igroteka.models.ludo.moves import by_colour
from igroteka.models.ludo.odds import Odds
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Match
from igroteka.views.ludo.wording import move_made, name_of, names, names_of, turn
from igroteka.views.wording.text import tr


def whose_turn(game: Game, match: Match[Game]) -> str:
    name, mover = names(match)[game.turn], game.mover.colour
    words = turn(name)
    if mover is not game.current.colour:
        words = tr("{name} to play for {partner}").format(name=name, partner=name_of(mover, match))
    # A clock announces the last round itself, just above these words.
    has_clock = isinstance(match.setup, Setup) and match.setup.minutes > 0
    if game.round.is_last and not has_clock:
        return tr("Last round: {turn}").format(turn=words)
    return words


def turns_owed(game: Game, colour: Colour) -> str:
    """Say how many turns a team of a quiz still has in this round, if it has any."""
    count = (game.round.earned or ()).count(game.colours.index(colour))
    return tr("Turns: {count}").format(count=count) if count else ""


def why_roll(game: Game) -> str:
    if (count := game.tries) > 1:
        return tr("Click the die: {count} try(s) for a six", "", count).format(count=count)
    if game.rolls_again:
        return why_again(game) or tr("Roll again: click the die")
    return tr("Click the die to roll")


def why_again(game: Game) -> str:
    """Say what is special about the roll that is due: a bonus, or the risk of a third six."""
    if not game.rolls_again:
        return ""
    if game.sixes == TOO_MANY_SIXES - 1:
        return tr("Another roll, but a third six loses the turn")
    first = game.events[0]
    if game.rules.bonus_roll and isinstance(first, Moved):
        if first.move.victims:
            return tr("A capture earns another roll")
        if first.move.reaches_home:
            return tr("A piece home earns another roll")
    return ""


def sixes(game: Game) -> str:
    """Say what the six just rolled means, if `three_sixes` makes it special."""
    if game.is_third_six:
        return tr("A third six in a row: you lose your turn")
    if game.face and game.sixes == TOO_MANY_SIXES - 1:
        return tr("A second six: a third would lose the turn")
    return ""


def stopped_by(owner: str) -> str:
    return tr("A blockade by {name} stops this piece").format(name=owner)


def what_to_move(game: Game) -> str:
    """Tell a person who has a move what to click."""
    if game.blocked:
        return tr("A blockade is in the way: click a piece that can move")
    if game.sixes == TOO_MANY_SIXES - 1:
        return tr("A second six: click a piece. A third loses the turn")
    if len(game.legal_moves) == 1:
        return tr("One move: click the piece or the die")
    if game.mover is not game.current:
        return tr("Click one of your partner’s pieces")
    return tr("Click a piece to move it")


def no_move(game: Game) -> str:
    if game.is_third_six:
        return sixes(game)
    if game.blocked:
        return tr("No move with a {face}: a blockade is in the way").format(face=game.face)
    if game.needs_a_six:
        return tr("No move with a {face}: you need a six to come out").format(face=game.face)
    return tr("No move with a {face}").format(face=game.face)


def move_offered(move: Move, match: Match[Game]) -> str:
    if not move.victims:
        return move_made(move)
    count, victim = len(move.victims), names_of(by_colour(move.victims), match)
    if count > 1:
        words = tr("{move} and captures {count} piece(s) from {victim}", "", count)
    else:
        words = tr("{move} and captures a piece from {victim}")
    return words.format(move=move_made(move), count=count, victim=victim)


def face_allows(rolled: Game) -> str:
    """Say in a word or two what the roll allows, for the list of odds."""
    moves = rolled.legal_moves
    if rolled.is_third_six:
        return tr("third six", "odds")
    if rolled.blocked and not moves:
        return tr("blocked", "odds")
    kinds = (
        (tr("come out"), any(move.enters for move in moves)),
        (tr("capture"), any(move.victims for move in moves)),
        (tr("get home"), any(move.reaches_home for move in moves)),
    )
    special = ", ".join(words for words, possible in kinds if possible)
    return special or (tr("move on") if moves else tr("no move"))


def next_roll_chances(game: Game) -> dict[str, str]:
    """Say what the roll that is due may allow, and give each chance as a fraction."""

    def fraction(faces: set[int]) -> str:
        counted, reduced = f"{len(faces)}/{len(FACES)}", str(Fraction(len(faces), len(FACES)))
        return counted if counted == reduced else f"{counted} = {reduced}"

    odds = Odds.of(game)
    return {
        tr("To come out"): fraction(odds.enter),
        tr("To capture"): fraction(odds.capture),
        tr("To get home"): fraction(odds.home),
    }
