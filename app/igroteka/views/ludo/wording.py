"""Everything that Ludo says about a game."""

from collections.abc import Sequence
from typing import Any

from igroteka.models.ludo import Advice, Colour, Game, Move, Reason
from igroteka.models.ludo.events import Captured, Finished, Moved, Rolled, Skipped, TurnPassed
from igroteka.models.ludo.setup import PEOPLE
from igroteka.models.match import Match
from igroteka.views.text import one_line, tr


def title() -> str:
    return tr("Ludo")


def blurb() -> str:
    return tr("A race home, for two to four players.")


def role_name(role: str) -> str:
    names: dict[str, str] = {
        Colour.RED: tr("Red", "player"),
        Colour.YELLOW: tr("Yellow", "player"),
        Colour.GREEN: tr("Green", "player"),
        Colour.BLUE: tr("Blue", "player"),
    }
    return names.get(role, role)


def colour_name(colour: Colour) -> str:
    return {
        Colour.RED: tr("Red", "colour"),
        Colour.YELLOW: tr("Yellow", "colour"),
        Colour.GREEN: tr("Green", "colour"),
        Colour.BLUE: tr("Blue", "colour"),
    }[colour]


def names(match: Match[Game]) -> Sequence[str]:
    return [
        one_line(seat.name) or role_name(colour)
        for seat, colour in zip(match.seats, match.game.colours, strict=True)
    ]


def name_of(colour: Colour, match: Match[Game]) -> str:
    return names(match)[match.game.colours.index(colour)]


def level(name: str) -> str:
    return {
        "random": tr("Random"),
        "casual": tr("Casual"),
        "tactician": tr("Tactician"),
        "expert": tr("Expert"),
        PEOPLE: tr("People"),
    }.get(name, name)


def who(bot: str | None) -> str:
    return tr("Person") if bot is None else tr("Computer: {level}").format(level=level(bot))


def preset(name: str) -> str:
    return {
        "standard": tr("Standard", "rules"),
        "classic": tr("Classic"),
        "house": tr("House rules"),
        "quick": tr("Quick game"),
    }[name]


def event(event: Any, match: Match[Game]) -> str:
    match event:
        case Rolled(colour, face):
            return tr("{name} rolls {face}").format(name=name_of(colour, match), face=face)
        case Moved(colour, move):
            return tr("{name}: {move}").format(name=name_of(colour, match), move=move_made(move))
        case Captured(colour, victim):
            return tr("{name} captures a piece of {victim}").format(
                name=name_of(colour, match), victim=name_of(victim.colour, match)
            )
        case Skipped(colour):
            return tr("{name} has no move").format(name=name_of(colour, match))
        case Finished(colour, 1):
            return tr("{name} wins!").format(name=name_of(colour, match))
        case Finished(colour, place):
            return tr("{name} takes place {place}").format(name=name_of(colour, match), place=place)
        case TurnPassed(_, colour):
            return turn(name_of(colour, match))
    return ""


def turn(name: str) -> str:
    return tr("{name} to play").format(name=name)


def move_made(move: Move) -> str:
    if move.enters:
        return tr("piece {piece} enters").format(piece=move.piece + 1)
    if move.reaches_home:
        return tr("piece {piece} gets home").format(piece=move.piece + 1)
    count = len(move.path)
    words = tr("piece {piece} moves {count} square(s)", "", count)
    return words.format(piece=move.piece + 1, count=count)


def move_offered(move: Move, match: Match[Game]) -> str:
    if move.victim is None:
        return move_made(move)
    return tr("{move} and captures a piece of {victim}").format(
        move=move_made(move), victim=name_of(move.victim.colour, match)
    )


def reason(advice: Advice, match: Match[Game]) -> str:
    words = {
        Reason.FINISHES: tr("It brings the last piece home."),
        Reason.ONLY_MOVE: tr("It is the only move."),
        Reason.CAPTURES: tr("It sends a piece of {other} back to the garage."),
        Reason.REACHES_HOME: tr("At home the piece is safe for good."),
        Reason.ENTERS: tr("It brings another piece into play."),
        Reason.ESCAPES: tr("It gets the piece out of the reach of {other}."),
        Reason.CLEARS_START: tr("It frees the start square for the next piece."),
        Reason.TAKES_RISK: tr("It moves on, though within the reach of {other}."),
        Reason.MOVES_UP_AT_HOME: tr("It moves up at home and risks nothing."),
        Reason.CHASES: tr("It closes in on a piece of {other}."),
        Reason.AVOIDS_RISK: tr("Another move would land within the reach of {other}."),
        Reason.ADVANCES: tr("It brings the piece nearer home."),
    }[advice.reason]
    return words.format(other=name_of(advice.other, match) if advice.other else "")


def face_allows(moves: Sequence[Move]) -> str:
    """In a word or two, for the odds of the next roll."""
    kinds = (
        (tr("enter"), any(move.enters for move in moves)),
        (tr("capture"), any(move.victim for move in moves)),
        (tr("get home"), any(move.reaches_home for move in moves)),
    )
    special = ", ".join(words for words, possible in kinds if possible)
    return special or (tr("move on") if moves else tr("no move"))


def progress(match: Match[Game]) -> str:
    game = match.game
    if game.is_over and game.winner:
        return event(Finished(game.winner, 1), match)
    count = sum(player.rolls for player in game.players)
    return tr("{count} roll(s) so far", "", count).format(count=count)
