"""This module names Ludo's players and tells what has happened in a game."""

from collections.abc import Iterable, Sequence
from typing import Any

from igroteka.models.ludo import Colour, Game, Move, highlights
from igroteka.models.ludo.board import SIX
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
from igroteka.models.ludo.highlights import Award, AwardKind, Lead, PlayerHighlights
from igroteka.models.ludo.moves import by_colour
from igroteka.models.ludo.setup import PEOPLE
from igroteka.models.match import Match, Seat
from igroteka.models.names import told_apart
from igroteka.views.ludo.picture import Celebration, RollOffCue, Teasing
from igroteka.views.wording.text import one_line_each, tr

# Yellow comes first, as the first computer at a family's table sits there.
SIBLINGS = (Colour.YELLOW, Colour.GREEN, Colour.BLUE, Colour.RED, Colour.PURPLE, Colour.BLACK)


def title() -> str:
    return tr("Ludo")


def blurb() -> str:
    return tr("A race home, for two to six players.")


def role_name(role: str) -> str:
    names: dict[str, str] = {
        Colour.RED: tr("Red", "player"),
        Colour.YELLOW: tr("Yellow", "player"),
        Colour.GREEN: tr("Green", "player"),
        Colour.BLUE: tr("Blue", "player"),
        Colour.PURPLE: tr("Purple", "player"),
        Colour.BLACK: tr("Black", "player"),
    }
    return names.get(role, role)


def colour_name(colour: Colour) -> str:
    return {
        Colour.RED: tr("Red", "colour"),
        Colour.YELLOW: tr("Yellow", "colour"),
        Colour.GREEN: tr("Green", "colour"),
        Colour.BLUE: tr("Blue", "colour"),
        Colour.PURPLE: tr("Purple", "colour"),
        Colour.BLACK: tr("Black", "colour"),
    }[colour]


def character_name(level: str, colour: Colour) -> str:
    """Name the character who plays that colour at that level, whoever else is at the table."""
    family = {
        "random": (
            tr("Hoppy"),
            tr("Skippy"),
            tr("Fluffy"),
            tr("Nibbles"),
            tr("Flopsy"),
            tr("Clover"),
        ),
        "casual": (
            tr("Bruno"),
            tr("Teddy"),
            tr("Honey"),
            tr("Grumbles"),
            tr("Bramble"),
            tr("Fudge"),
        ),
        "tactician": (
            tr("Foxy"),
            tr("Sly"),
            tr("Ginger"),
            tr("Rusty"),
            tr("Amber"),
            tr("Dash"),
        ),
        "expert": (
            tr("Hoot"),
            tr("Sage"),
            tr("Blinky"),
            tr("Tawny"),
            tr("Luna"),
            tr("Twig"),
        ),
    }[level]
    return family[SIBLINGS.index(colour)]


def names(match: Match[Game]) -> Sequence[str]:
    return seat_names(match.game.colours, match.seats)


def seat_names(colours: Sequence[Colour], seats: Sequence[Seat]) -> list[str]:
    """Name the seats for the set-up and for play: a guest by colour, a computer by character."""
    stand_ins = [
        character_name(seat.bot, colour) if seat.bot else role_name(colour)
        for colour, seat in zip(colours, seats, strict=True)
    ]
    return told_apart(one_line_each(seat.name for seat in seats), stand_ins)


def name_of(colour: Colour, match: Match[Game]) -> str:
    return names(match)[match.game.colours.index(colour)]


def names_of(colours: Iterable[Colour], match: Match[Game]) -> str:
    """Name one player, or several with an “and” before the last."""
    *others, last = (name_of(colour, match) for colour in colours)
    words = tr("{first} and {second}")
    return words.format(first=", ".join(others), second=last) if others else last


def level(name: str) -> str:
    return {
        "random": tr("Random"),
        "casual": tr("Casual"),
        "tactician": tr("Tactician"),
        "expert": tr("Expert"),
        PEOPLE: tr("People"),
    }.get(name, name)


def preset(name: str) -> str:
    return {
        "standard": tr("Standard", "rules"),
        "classic": tr("Classic"),
        "house": tr("House rules"),
        "quick": tr("Quick game"),
        "international": tr("International", "rules"),
        "british": tr("British", "rules"),
    }[name]


def event(event: Any, match: Match[Game]) -> str:
    match event:
        case RollOffCue(picture, rounds, has_landed=True):
            rolls = ", ".join(f"{picture.names[each]}: {face}" for each, face in rounds[-1].items())
            return f"{rolls}. {event.headline}"
        case Rolled(colour, face):
            return tr("{name} rolled {face}").format(name=name_of(colour, match), face=face)
        case Moved(colour, move, Colour() as roller):
            name, partner = name_of(roller, match), name_of(colour, match)
            who = tr("{name}, for {partner}").format(name=name, partner=partner)
            return tr("{name}: {move}").format(name=who, move=move_made(move))
        case Moved(colour, move):
            return tr("{name}: {move}").format(name=name_of(colour, match), move=move_made(move))
        case Captured(colour, (victim, *others)):
            count, loser = 1 + len(others), names_of(by_colour(event.victims), match)
            if others:
                words = tr("{name} captured {count} piece(s) from {victim}", "", count)
            else:
                words = tr("{name} captured piece {piece} from {victim}")
            name = name_of(colour, match)
            return words.format(name=name, count=count, piece=victim.piece + 1, victim=loser)
        case Skipped(colour):
            return _skipped(event, match).format(name=name_of(colour, match))
        case FinishedFirstOfPair():
            return f"{has_finished(event, match)} {plays_on(event, match)}"
        case Finished(colour, place) if place == 1 or match.game.rules.partners:
            winners = next(side for side in match.game.sides if colour in side)
            return tr("{name} won!").format(name=names_of(winners, match))
        case Finished(colour, place):
            return tr("Place {place}: {name}").format(name=name_of(colour, match), place=place)
        case TurnPassed(_, Colour() as colour):
            return turn(name_of(colour, match))
        case TurnsEarned(()):
            return tr("Nobody has earned a turn")
        case TurnsEarned():
            return tr("Turns earned: {names}").format(names=earners(event, match))
        case LastRound(is_complete=is_complete):
            return tr("That was the last round") if is_complete else tr("The last round!")
        case Teasing():
            return teasing()
        case Celebration():
            # A winner who has finished was announced then, but the leader of an early finish not.
            why = why_won(match.game)
            result = [progress(match).rstrip("!"), why] if why else []
            return ". ".join([*result, *award_sentences(match)])
    return ""


def has_finished(finish: FinishedFirstOfPair, match: Match[Game]) -> str:
    return tr("{name} finished!").format(name=name_of(finish.colour, match))


def plays_on(finish: FinishedFirstOfPair, match: Match[Game]) -> str:
    return tr("Now playing for {partner}").format(partner=name_of(finish.partner, match))


def who_will_win() -> str:
    return tr("Then whoever has most pieces at home wins")


def why_won(game: Game) -> str:
    """Say what decided a game that finished early. Any other game needs no reason."""
    match highlights.lead(game):
        case Lead.PIECES_AT_HOME:
            count = highlights.at_home(game, game.winners)
            return tr("Most pieces at home: {count}").format(count=count)
        case Lead.STEPS if highlights.at_home(game, game.winners):
            return tr("Level on pieces at home, but further along")
        case Lead.STEPS:
            return tr("Nobody is home, so the furthest along wins")
        case Lead.NONE:
            return tr("Level on pieces at home, and just as far along")
    return ""


def earners(earned: TurnsEarned, match: Match[Game]) -> str:
    """Name those who have earned turns, in the order of play."""
    twice = tr("{name} (twice)")
    named = {colour: name_of(colour, match) for colour in earned.colours}
    return ", ".join(twice.format(name=n) if c in earned.twice else n for c, n in named.items())


def _skipped(skip: Skipped, match: Match[Game]) -> str:
    """Say why a turn was skipped. The event does not tell, so the position before it is read."""
    rules, history = match.game.rules, match.history
    if rules.blockades or (rules.three_sixes and skip.face == SIX):
        for position in range(len(history), 0, -1):
            if history.at(position).events[0] is skip:
                before = history.at(position - 1)
                if before.is_third_six:
                    return tr("{name} lost the turn to a third six")
                if before.blocked:
                    return tr("A blockade stopped {name}")
                break
    return tr("{name} had no move")


def teasing() -> str:
    return tr("Don’t get angry!")


def news(player: PlayerHighlights) -> str:
    """Sum up what has just happened to a player in two or three words, for the garage."""
    if len(player.lost_pieces) > 1:
        return tr("Captured: {count}").format(count=len(player.lost_pieces))
    if player.losses:
        return tr("Captured!")
    return tr("{count} turns, no six").format(count=player.wait) if player.waits_long else ""


def feat(award: Award) -> str:
    count = award.amount
    words = {
        AwardKind.CAPTURES: tr("Most captures: {count}"),
        AwardKind.SIXES: tr("Most sixes: {count}"),
        AwardKind.WAIT: tr("Longest wait: {count} turn(s)", "", count),
    }
    return words[award.feat].format(count=count)


def award_sentences(match: Match[Game]) -> list[str]:
    """Word the awards of a finished game, and the running score unless it is a quiz."""
    game = match.game
    sentences = [
        f"{feat(award)}, " + (", ".join(name_of(c, match) for c in award.holders) or tr("nobody"))
        for award in highlights.awards(highlights.highlights_of(match.history, game), game.colours)
    ]
    if game.is_quiz:
        return sentences
    score = highlights.running_score(match.earlier, game)
    wins = ", ".join(f"{names_of(side, match)} {score[side[0]]}" for side in game.sides)
    return [*sentences, tr("Wins so far") + f": {wins}"]


def turn(name: str) -> str:
    return tr("{name} to play").format(name=name)


def move_made(move: Move) -> str:
    if move.enters:
        return tr("piece {piece} comes out").format(piece=move.piece + 1)
    if move.reaches_home:
        return tr("piece {piece} gets home").format(piece=move.piece + 1)
    count = len(move.path)
    words = tr("piece {piece} moves {count} square(s)", "", count)
    return words.format(piece=move.piece + 1, count=count)


def progress(match: Match[Game]) -> str:
    game = match.game
    first = [side for side in game.sides if side[0] in game.winners]
    if len(first) > 1:
        winners = ", ".join(names_of(side, match) for side in first)
        return tr("A shared win: {names}").format(names=winners)
    if game.is_over and game.winner:
        return event(Finished(game.winner, 1), match)
    count = game.rolls
    return tr("{count} roll(s) so far", "", count).format(count=count)
