"""Word the coach's hints, reasons and risks, and the captions of a demo."""

from collections.abc import Sequence
from fractions import Fraction

from igroteka.models.ludo import Colour, Game, Move
from igroteka.models.ludo.board import SIX
from igroteka.models.ludo.coach import Advice, reason_for
from igroteka.models.ludo.events import Captured, Moved, Rolled, Skipped
from igroteka.models.ludo.reasons import ComparedChances, Reason
from igroteka.models.ludo.risk import Danger
from igroteka.models.match import Match
from igroteka.views.ludo.picture import Risks, Spinning, Teasing
from igroteka.views.ludo.turn_wording import no_move
from igroteka.views.ludo.wording import event, move_made, name_of
from igroteka.views.wording.text import percent, tr

SLIGHT_RISK = Fraction(1, 100)
_PLAIN_DENOMINATOR = 36
"""Longer fractions are written as percentages, which a child can weigh."""


def reason(why: Reason, other: Colour | None, match: Match[Game]) -> str:
    """Give the reason for a move, without figures and without naming another move."""
    words = {
        Reason.FINISHES: tr("It brings the last piece home."),
        Reason.ONLY_MOVE: tr("It is the only move."),
        Reason.CAPTURES: tr("It captures a piece from {other}."),
        Reason.CAPTURES_MORE: tr("It captures a piece from {other} that has come further."),
        Reason.CAPTURES_LEADER: tr("It captures {other}, the bigger rival."),
        Reason.REACHES_HOME: tr("At home the piece is safe for good."),
        Reason.ROLLS_AGAIN: tr("It gets home, and that earns another roll."),
        Reason.ENTERS_COLUMN: tr("In its own column the piece is safe for good."),
        Reason.ENTERS: tr("It brings another piece into play."),
        Reason.ESCAPES: tr("It gets the piece away from {other}."),
        Reason.AVOIDS_RISK: tr("Moving another piece would help {other} to capture."),
        Reason.REACHES_STAR: tr("On a star nobody can capture it."),
        Reason.KEEPS_STAR: tr("Another piece can then stay safe on its star."),
        Reason.FORMS_BLOCKADE: tr("It forms a blockade, which nobody can capture or pass."),
        Reason.KEEPS_BLOCKADE: tr("It keeps the blockade together."),
        Reason.CLEARS_START: tr("It frees the start square for the next piece."),
        Reason.MOVES_UP_AT_HOME: tr("It moves up at home, and the other pieces can wait."),
        Reason.CHASES: tr("It gives you more chances to capture a piece from {other}."),
        Reason.CLOSES_IN: tr("It closes in on {other}."),
        Reason.NEARS_HOME: tr("It gives you more chances to get a piece home."),
        Reason.KEEPS_MOVES: tr("Fewer rolls will then be wasted."),
        Reason.STAYS_BEHIND: tr("Another piece can then stay behind {other}, and not overtake."),
        Reason.PASSES_START: tr("It gets past the start square of {other}."),
        Reason.PULLS_AWAY: tr("It pulls away from {other}, just behind it."),
        Reason.MOST_TO_LOSE: tr("This piece has more to lose, so it should get home first."),
        Reason.ADVANCES: tr("It brings the piece nearer home."),
        Reason.AS_GOOD: tr("Another move is just as good."),
    }[why]
    return words.format(other=name_of(other, match) if other else "")


def plain_reason(advice: Advice, match: Match[Game]) -> str:
    """Say in one sentence without figures why the move beats its rival."""
    why = reason(advice.reason, advice.other, match)
    if advice.rival and advice.reason is Reason.AVOIDS_RISK:
        return next(iter(_plain_gain(advice.move, advice.rival, match)), why)
    return why


def difference(advice: Advice, match: Match[Game]) -> str:
    """Say why the move beats its rival, with the figures on which that rests."""
    why, figures = reason(advice.reason, advice.other, match), advice.figures
    if advice.rival is None:
        return why
    rival = advice.rival.piece + 1
    if advice.reason is Reason.AS_GOOD:
        return tr("Piece {piece} is just as good: take your pick.").format(piece=rival)
    sentences = [why]
    if figures and figures.piece is not None:
        if advice.reason is Reason.AVOIDS_RISK:
            sentences = _plain_gain(advice.move, advice.rival, match)
        sentences.append(_risk(figures, figures.piece, advice.move, advice.rival))
    elif figures:
        words = tr("The chance is {after}, against {instead} after moving piece {piece}.")
        after, instead = _sixths(figures.after), _sixths(figures.after_rival)
        sentences.append(words.format(after=after, instead=instead, piece=rival))
    if advice.is_close and advice.reason is not Reason.FINISHES:
        sentences.append(tr("But piece {piece} is about as good.").format(piece=rival))
    return " ".join(sentences)


def _plain_gain(move: Move, rival: Move, match: Match[Game]) -> list[str]:
    """Say what the move itself gains, for a reason that speaks only of its rival."""
    if move.reaches_home and not rival.reaches_home:
        return [reason(Reason.REACHES_HOME, None, match)]
    return [reason(Reason.ENTERS, None, match)] if move.enters else []


def _risk(figures: ComparedChances, piece: int, move: Move, rival: Move) -> str:
    if piece == move.piece and figures.before == figures.after_rival:
        words = tr("The risk of capture falls from {instead} to {after}.")
    elif piece == rival.piece and figures.before == figures.after:
        words = tr(
            "Moving piece {rival} would raise its risk of capture from {after} to {instead}."
        )
    else:
        words = tr(
            "The risk of capture for piece {piece} is then {after}; after moving piece {rival} it"
            " would be {instead}."
        )
    both = figures.after, figures.after_rival
    after, instead = (risk_in_words(each, both) for each in both)
    return words.format(piece=piece + 1, rival=rival.piece + 1, after=after, instead=instead)


def _sixths(chance: Fraction) -> str:
    return f"{chance * SIX}/{SIX}" if chance else "0"


def hint(best: Advice, match: Match[Game]) -> str:
    """Tell a child which piece to move, and why."""
    what = tr("Move piece {piece}.").format(piece=best.move.piece + 1)
    return f"{what} {plain_reason(best, match)}"


def hint_with_chances(best: Advice, game: Game, match: Match[Game]) -> str:
    why = difference(best, match)
    if best.rival is None:
        return why
    what = tr("Best: {move}.").format(move=move_made(best.move))
    return " ".join((what, why, chances(best, game)))


def chances(best: Advice, game: Game) -> str:
    # A line should not break between a piece and its chance.
    item = tr("piece {piece}: {chance}").replace(" ", "\N{NO-BREAK SPACE}")
    each = ", ".join(
        item.format(piece=move.piece + 1, chance=percent(chance, 1))
        for move, chance in best.chances.items()
    )
    if game.winner is None:
        return tr("Winning chances: {chances}.").format(chances=each)
    words = tr("Chances of place {place}: {chances}.")
    return words.format(place=len(game.finished) + 1, chances=each)


def danger_word(danger: Danger) -> str:
    return {
        Danger.NONE: tr("Safe", "piece"),
        Danger.SLIGHT: tr("Low risk"),
        Danger.SOME: tr("Careful"),
        Danger.GREAT: tr("Danger!"),
    }[danger]


def danger(known: Risks, match: Match[Game]) -> str:
    """List the pieces at risk, for a screen reader."""
    item = tr("{name}, piece {piece}: {risk}")
    each = "; ".join(
        item.format(
            name=name_of(colour, match),
            piece=piece + 1,
            risk=risk_in_words(risk) if known.in_figures else danger_word(Danger.of(risk)),
        )
        for (colour, piece), risk in known.by_piece.items()
        if risk
    )
    return tr("Risk of capture: {risks}").format(risks=each) if each else tr("No piece is at risk")


def caption(cue: object, before: Game, after: Game, match: Match[Game]) -> str:
    """Return the caption that explains a cue in a demo."""
    match cue:
        case Spinning():
            return tr("Each face has one chance in six")
        case Rolled(_, face) if face == SIX:
            return tr("A six: a piece may come out, and you roll again")
        case Rolled(_, face):
            return tr("The roll is {face}").format(face=face)
        case Captured() | Teasing():
            return tr("A captured piece goes back to its garage")
        case Skipped():
            return no_move(before)
    # After a move, its reason stays up while the turn passes.
    for each in () if after.is_over else after.events:
        if isinstance(each, Moved):
            return f"{event(each, match)}. {reason(*reason_for(before, each.move), match)}"
        if isinstance(each, Skipped):
            return event(each, match)
    return ""


def risk_on_a_tag(risk: Fraction) -> str:
    """Write a risk, which is an estimate unless a capture is impossible or certain."""
    if risk in (0, 1):
        return str(risk)
    if risk < SLIGHT_RISK:
        return f"<{percent(SLIGHT_RISK)}"
    return f"\N{ALMOST EQUAL TO}{_risk_figure(risk, [risk])}"


def risk_in_words(risk: Fraction, beside: Sequence[Fraction] = ()) -> str:
    """Write the risk in the same unit as those `beside` it: nobody can weigh 5% against 7/36."""
    if risk in (0, 1):
        return str(risk)
    if risk < SLIGHT_RISK:
        return tr("less than {chance}").format(chance=percent(SLIGHT_RISK))
    return tr("about {chance}").format(chance=_risk_figure(risk, [risk, *beside]))


def _risk_figure(risk: Fraction, compared: Sequence[Fraction]) -> str:
    written = {each for each in compared if each >= SLIGHT_RISK}
    if all(each.denominator <= _PLAIN_DENOMINATOR for each in written):
        return str(risk)
    are_alike = len({percent(each) for each in written}) < len(written)
    return percent(risk, 1 if are_alike else 0)
