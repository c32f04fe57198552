"""Word a puzzle's question, and after the try its answer."""

from igroteka.models.challenges.puzzles import (
    LudoPuzzle,
    OfferPuzzle,
    OfferReason,
    Puzzle,
    PuzzleProgress,
    of_the_day,
)
from igroteka.models.ludo import PRESETS, Game, Move
from igroteka.models.match import Match
from igroteka.views.ludo import coach_wording, review_wording, rules_wording
from igroteka.views.wording.text import money, tr


def title(puzzle: Puzzle, progress: PuzzleProgress, day: int) -> str:
    if puzzle == of_the_day(day):
        return tr("Today’s puzzle")
    if progress.is_own(puzzle):
        return tr("From your own game")
    return tr("Puzzles: level {level}").format(level=progress.level)


def verdict(*, is_right: bool) -> str:
    return tr("That’s right!") if is_right else tr("Good try!")


def which_piece(puzzle: LudoPuzzle, *, is_own: bool) -> str:
    """Ask for the move, and explain unusual rules unless the solver has played by them."""
    question = tr("Which piece is the best one to move?")
    if puzzle.rules == PRESETS["standard"]:
        return question
    if is_own:
        return f"{question} ({rules_wording.name(puzzle.rules)})"
    rules = rules_wording.summary(puzzle.rules)
    return f"{question} {rules_wording.name(puzzle.rules)}: {rules}"


def why_that_piece(puzzle: LudoPuzzle, tried: Move, match: Match[Game]) -> str:
    why = coach_wording.plain_reason(puzzle.answer(tried), match)
    return (
        why
        if puzzle.is_right(tried)
        else f"{review_wording.better_piece(puzzle.best, tried)} {why}"
    )


def what_to_answer(puzzle: OfferPuzzle) -> str:
    if puzzle.answer().take:
        return tr("This offer is worth taking.")
    return tr("Here it is better to play on.")


def why_that_answer(puzzle: OfferPuzzle) -> str:
    """Return what the banker admits once the puzzle has been tried."""
    answer = puzzle.answer()
    words = {
        OfferReason.ALL_HOLD_MORE: tr("Every closed briefcase holds more than my offer."),
        OfferReason.ALL_HOLD_LESS: tr("Every closed briefcase holds less than my offer."),
        OfferReason.MOST_HOLD_MORE: tr("There is more in {more} of the {all} closed briefcases."),
        OfferReason.MOST_HOLD_LESS: tr("There is less in {less} of the {all} closed briefcases."),
        OfferReason.BELOW_AVERAGE: tr("I was stingy: the briefcases hold about {mean} on average."),
        OfferReason.ABOVE_AVERAGE: tr(
            "I was generous: the briefcases hold only about {mean} on average."
        ),
    }[answer.reason]
    mean = money(round(answer.mean), puzzle.board.currency)
    return words.format(all=len(puzzle.closed), more=answer.more, less=answer.less, mean=mean)
