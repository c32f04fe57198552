"""Put the review of a game into words and into a chart."""

from collections.abc import Sequence
from enum import Enum, auto

from igroteka.models.ludo import Game, Move
from igroteka.models.ludo.coach import explain
from igroteka.models.ludo.review import MoveChoice, Review, SwingCause, TurningPoint
from igroteka.models.match import Match
from igroteka.views.ludo import coach_wording, wording
from igroteka.views.ludo.colours import INKS
from igroteka.views.widgets.chart import Chart, Series
from igroteka.views.wording.text import number, percent, tr

Moment = MoveChoice | TurningPoint
_CARD_LETTERS = 96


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
        MomentKind.PEOPLE: tr("Well played! The coach found no mistake of yours."),
        MomentKind.TURNING_POINTS: tr("No single roll turned this game."),
        MomentKind.COMPUTERS: tr("The computer made no mistake."),
    }[topic]


def chart(review: Review, match: Match[Game]) -> Chart:
    """Return the chart of winning chances, with dots on people's mistakes and turning points."""
    mistakes = topics(review, match).get(MomentKind.PEOPLE)
    marked = [*(mistakes or ()), *review.turning_points]
    series = []
    for colour, name in zip(match.game.colours, wording.names(match), strict=True):
        values = tuple(chances[colour] for chances in review.chances)
        marks = tuple(moment.position for moment in marked if moment.colour is colour)
        series.append(Series(name, values, INKS[colour].main, marks))
    note = tr("Dots are mistakes and turning points. Click to go to a move.")
    if mistakes is not None and not mistakes:
        note = f"{nothing(MomentKind.PEOPLE)} {note}"
    return Chart(tr("Winning chances"), note, tr("Step"), series=tuple(series), written=percent)


def players(review: Review, match: Match[Game]) -> tuple[list[str], list[list[str]]]:
    rows = [
        [
            wording.name_of(colour, match),
            ("+" if review.luck[colour] >= 0.005 else "") + number(review.luck[colour] * 100),
            "–" if accuracy is None else percent(accuracy),
        ]
        for colour, accuracy in review.accuracy.items()
    ]
    return [tr("Name"), tr("Luck"), tr("Accuracy")], rows


def headline(moment: Moment, index: int, count: int) -> str:
    if isinstance(moment, TurningPoint):
        return tr("Turning point {number} of {count}").format(number=index, count=count)
    return tr("Mistake {number} of {count}").format(number=index, count=count)


def row(moment: Moment, match: Match[Game], *, answer: bool) -> str:
    """Word a moment for the list. A mistake's `answer` takes some milliseconds to work out."""
    step = tr("Step {step}.").format(step=number(moment.position))
    if isinstance(moment, TurningPoint):
        return f"{step} {explanation(moment, match)}"
    words = tr("{name} moved piece {piece} ({points}).").format(
        name=wording.name_of(moment.colour, match),
        piece=moment.played.piece + 1,
        points=number(-100 * moment.loss, 1),
    )
    return f"{step} {words} {_in_full(moment, match) if answer else ''}".strip()


def explanation(moment: Moment, match: Match[Game]) -> str:
    if isinstance(moment, MoveChoice):
        return _on_the_card(moment, moment.best, moment.played, match)
    if moment.after > moment.before:
        words = tr("The chance of {name} rises from {before} to {after}.")
    else:
        words = tr("The chance of {name} falls from {before} to {after}.")
    name = wording.name_of(moment.colour, match)
    swing = words.format(name=name, before=_percent(moment.before), after=_percent(moment.after))
    return f"{swing} {_cause(moment, match)}"


def verdict(choice: MoveChoice, tried: Move, match: Match[Game]) -> tuple[str, str]:
    """Judge a second try at a move, in a headline and a sentence or two."""
    if choice.would_be_a_mistake(tried):
        is_better = choice.loss_by(tried) < choice.loss
        words = tr("Better, but not the best") if is_better else tr("There is a better move")
        return words, _on_the_card(choice, choice.best, tried, match)
    is_best = tried.source == choice.best.source
    words = tr("The best move!") if is_best else tr("As good as the best!")
    return words, _on_the_card(choice, tried, choice.played, match)


def _on_the_card(choice: MoveChoice, better: Move, worse: Move, match: Match[Game]) -> str:
    """Give the reason, without its figures if they would make the text too small for a class."""
    chances = tr("Chance: {chance}, not {less}.").format(
        chance=_percent(choice.chance_after(better)), less=_percent(choice.chance_after(worse))
    )
    advice = explain(match.history.at(choice.position), better, worse, choice.ranked)
    whys = (
        coach_wording.difference(advice, match),
        coach_wording.reason(advice.reason, advice.other, match),
    )
    texts = (f"{chances} {why}" for why in whys)
    return next((text for text in texts if len(text) <= _CARD_LETTERS), chances)


def _in_full(choice: MoveChoice, match: Match[Game]) -> str:
    best, played = choice.best, choice.played
    words = tr("Winning chance: {chance} with piece {best}, {less} with piece {piece}.").format(
        best=best.piece + 1,
        chance=_percent(choice.chance_after(best)),
        piece=played.piece + 1,
        less=_percent(choice.chance_after(played)),
    )
    advice = explain(match.history.at(choice.position), best, played, choice.ranked)
    return f"{words} {coach_wording.difference(advice, match)}"


def _percent(share: float) -> str:
    return percent(share).replace(" ", "\N{NO-BREAK SPACE}")


def _cause(point: TurningPoint, match: Match[Game]) -> str:
    words = {
        SwingCause.WIN: tr("{name} rolls {face} and wins."),
        SwingCause.MISTAKE: tr("{name} rolls {face} and moves the wrong piece."),
        SwingCause.CAPTURE: tr("{name} rolls {face} and captures a piece of {victim}."),
        SwingCause.MISSED_CAPTURE: tr("{name} rolls {face} and misses a capture."),
        SwingCause.MISSED_HOME: tr("{name} rolls {face} and does not get a piece home."),
        SwingCause.NO_MOVE: tr("{name} rolls {face} and has no move."),
        SwingCause.HOME: tr("{name} rolls {face} and gets a piece home."),
        SwingCause.ENTRY: tr("{name} rolls {face} and brings a piece in."),
        SwingCause.INTO_DANGER: tr("{name} rolls {face} and lands in danger."),
        SwingCause.MOVE: tr("{name} rolls {face}: {move}."),
    }[point.cause]
    move = point.move
    return words.format(
        name=wording.name_of(point.roller, match),
        face=point.face,
        victim=wording.name_of(move.victims[0].colour, match) if move and move.victims else "",
        move=wording.move_made(move) if move else "",
    )
