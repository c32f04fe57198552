"""Put the review of a game into words and into a chart."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto

from igroteka.models.ludo import Colour, Game, Move
from igroteka.models.ludo.coach import explain
from igroteka.models.ludo.review import MoveChoice, Review, SwingCause, TurningPoint
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Match
from igroteka.views.ludo import coach_wording, wording
from igroteka.views.ludo.colours import INKS
from igroteka.views.widgets.chart import Chart, Series
from igroteka.views.wording.text import number, percent, tr

Moment = MoveChoice | TurningPoint
_LUCKY, _VERY_LUCKY = 0.1, 0.35
"""The dice have added at least this much to the chance of a player who is called so."""


class MomentKind(Enum):
    """The review lists its moments under these topics."""

    PEOPLE = auto()
    TURNING_POINTS = auto()
    COMPUTERS = auto()


def topics(review: Review, match: Match[Game]) -> dict[MomentKind, Sequence[Moment]]:
    """Group the moments by topic. There is no topic for people or computers if none played."""
    seats = zip(match.game.colours, match.seats, strict=True)
    people = {colour for colour, seat in seats if seat.bot is None}
    theirs = [each for each in review.mistakes if each.colour not in people]
    found: dict[MomentKind, Sequence[Moment]] = {}
    if people:
        found[MomentKind.PEOPLE] = [each for each in review.mistakes if each.colour in people]
    found[MomentKind.TURNING_POINTS] = review.turning_points
    if len(people) < len(match.seats):
        found[MomentKind.COMPUTERS] = theirs
    return found


def title(topic: MomentKind, count: int) -> str:
    words = {
        MomentKind.PEOPLE: tr("Your mistakes: {count}"),
        MomentKind.TURNING_POINTS: tr("Turning points: {count}"),
        MomentKind.COMPUTERS: tr("The computer’s mistakes: {count}"),
    }
    return words[topic].format(count=number(count))


def nothing(topic: MomentKind) -> str:
    return {
        MomentKind.PEOPLE: tr("Well played! You made no mistakes."),
        MomentKind.TURNING_POINTS: tr("No single roll turned this game."),
        MomentKind.COMPUTERS: tr("The computer made no mistakes."),
    }[topic]


def charted_positions(match: Match[Game]) -> list[int]:
    """Return the position that the chart shows for each roll, between the start and the end."""
    history = match.history
    rolls = [history.at(at).rolls for at in range(history.position + 1)]
    return [*(bisect_left(rolls, roll) for roll in range(rolls[-1] + 1)), history.position]


def chart(review: Review, match: Match[Game]) -> Chart:
    """Return the chart of winning chances, with dots on people's mistakes and turning points."""
    mistakes = topics(review, match).get(MomentKind.PEOPLE)
    marked = [*(mistakes or ()), *review.turning_points]
    series, positions = [], charted_positions(match)
    for side in match.game.sides:
        values = tuple(review.chances[at][side[0]] for at in positions)
        marks = tuple(
            bisect_left(positions, each.position) for each in marked if each.colour in side
        )
        series.append(Series(wording.names_of(side, match), values, INKS[side[0]].main, marks))
    note = tr("Dots are mistakes and turning points. Click to go to a move.")
    return Chart(tr("Winning chances"), note, tr("Rolls"), series=tuple(series), written=percent)


def players(review: Review, match: Match[Game]) -> tuple[list[str], list[list[str]]]:
    """Return the table of luck and accuracy. A seat with a helper earns no accuracy."""
    rows = [
        [
            wording.name_of(colour, match),
            _luck(review.luck[colour]),
            "–" if accuracy is None or is_helped(colour, match) else percent(accuracy),
        ]
        for colour, accuracy in review.accuracy.items()
    ]
    return [tr("Name"), tr("Luck"), tr("Accuracy")], rows


def is_helped(colour: Colour, match: Match[Game]) -> bool:
    return isinstance(match.setup, Setup) and colour in match.setup.helped


def _luck(luck: float) -> str:
    if abs(luck) < _LUCKY:
        return tr("Average", "luck")
    if luck > 0:
        return tr("Great", "luck") if luck >= _VERY_LUCKY else tr("Good", "luck")
    return tr("Awful", "luck") if luck <= -_VERY_LUCKY else tr("Bad", "luck")


def roll_reached(game: Game, match: Match[Game]) -> str:
    words = tr("Roll {number} of {count}")
    return words.format(number=number(game.rolls), count=number(match.game.rolls))


def row(moment: Moment, match: Match[Game], *, answer: bool) -> str:
    """Word a moment for the list. A mistake's `answer` takes some milliseconds to work out."""
    if isinstance(moment, TurningPoint):
        return f"{_cause(moment, match)} {_swing(moment, match)}"
    words = tr("{name} moved piece {piece}.").format(
        name=wording.name_of(moment.colour, match), piece=moment.played.piece + 1
    )
    fall = tr("The winning chance fell from {before} to {after}.").format(
        before=percent(moment.chance_after(moment.best)),
        after=percent(moment.chance_after(moment.played)),
    )
    return f"{words} {fall} {_better(moment, moment.played, match) if answer else ''}".strip()


def on_the_card(moment: Moment, among: Sequence[Moment], match: Match[Game]) -> tuple[str, str]:
    """Return a headline and a sentence or two for one of those moments, in a child's words."""
    place = among.index(moment) + 1
    if isinstance(moment, TurningPoint):
        words = tr("Turning point {number} of {count}")
        return words.format(number=place, count=len(among)), _cause(moment, match)
    mistakes = sum(isinstance(each, MoveChoice) and each.is_mistake for each in among)
    if moment.is_mistake:
        headline = tr("Tricky moment {number} of {count}").format(number=place, count=mistakes)
        return headline, _better(moment, moment.played, match)
    why, piece = _why(moment, moment.played, moment.runner_up, match), moment.played.piece + 1
    if mistakes:
        chosen = tr("You chose piece {piece}.").format(piece=piece)
        return tr("Your best move!"), f"{chosen} {why}"
    finest = tr("Your best move was with piece {piece}.").format(piece=piece)
    return tr("No mistakes!"), f"{finest} {why}"


def no_moment(*, is_helped: bool, has_chosen: bool) -> tuple[str, str]:
    """Return a headline and a sentence for a player with neither a mistake nor a best move."""
    if not has_chosen:
        return tr("The die decided"), tr("You never had two moves to choose from.")
    if is_helped:
        return tr("A good team"), tr("You and the helper made no mistakes.")
    return tr("No mistakes!"), tr("All your moves were good.")


def verdict(choice: MoveChoice, tried: Move, match: Match[Game]) -> tuple[str, str]:
    """Judge a second try at a move, in a headline and a sentence or two."""
    if choice.would_be_a_mistake(tried):
        is_better = choice.loss_by(tried) < choice.loss
        words = tr("Better, but not the best") if is_better else tr("There is a better move")
        return words, _better(choice, tried, match)
    is_best = tried.source == choice.best.source
    words = tr("The best move!") if is_best else tr("As good as the best!")
    return words, _why(choice, tried, choice.played, match)


def better_piece(best: Move, worse: Move) -> str:
    words = tr("Piece {best} was better than piece {piece}.")
    return words.format(best=best.piece + 1, piece=worse.piece + 1)


def _better(choice: MoveChoice, worse: Move, match: Match[Game]) -> str:
    return f"{better_piece(choice.best, worse)} {_why(choice, choice.best, worse, match)}"


def _why(choice: MoveChoice, better: Move, worse: Move, match: Match[Game]) -> str:
    advice = explain(match.history.at(choice.position), better, worse, choice.ranked)
    return coach_wording.plain_reason(advice, match)


def _swing(point: TurningPoint, match: Match[Game]) -> str:
    if point.after > point.before:
        words = tr("The chance for {name} rose from {before} to {after}.")
    else:
        words = tr("The chance for {name} fell from {before} to {after}.")
    name = wording.names_of(match.game.rules.side(point.colour), match)
    return words.format(name=name, before=percent(point.before), after=percent(point.after))


def _cause(point: TurningPoint, match: Match[Game]) -> str:
    words = {
        SwingCause.WIN: tr("{name} rolled {face} and won."),
        SwingCause.MISTAKE: tr("{name} rolled {face} and moved the wrong piece."),
        SwingCause.CAPTURE: tr("{name} rolled {face} and captured a piece from {victim}."),
        SwingCause.MISSED_CAPTURE: tr("{name} rolled {face} and missed a capture."),
        SwingCause.MISSED_HOME: tr("{name} rolled {face} and did not get a piece home."),
        SwingCause.NO_MOVE: tr("{name} rolled {face} and had no move."),
        SwingCause.HOME: tr("{name} rolled {face} and got a piece home."),
        SwingCause.ENTRY: tr("{name} rolled {face} and brought a piece out."),
        SwingCause.INTO_DANGER: tr("{name} rolled {face} and landed in danger."),
        SwingCause.MOVE: tr("{name} rolled {face}: {move}."),
    }[point.cause]
    move = point.move
    return words.format(
        name=wording.name_of(point.roller, match),
        face=point.face,
        victim=wording.name_of(move.victims[0].colour, match) if move and move.victims else "",
        move=wording.move_made(move) if move else "",
    )
