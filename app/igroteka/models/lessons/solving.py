"""A step together with what it is about, and its answer."""

from dataclasses import dataclass, replace
from fractions import Fraction

import msgspec

from igroteka.models import deal, ludo
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.run import Run
from igroteka.models.lessons import game_positions
from igroteka.models.lessons.answer import Answer, Money, Probability, Word
from igroteka.models.lessons.asks import OfAmounts, OfTrial
from igroteka.models.lessons.lesson import Lesson, Step
from igroteka.models.lessons.of_briefcases import ATTITUDES, of_amounts, of_ending
from igroteka.models.lessons.of_ludo import of_roll
from igroteka.models.lessons.of_trial import of_trial
from igroteka.models.lessons.settings import AtRound, AtTheEnd, OnTheBench, Position

Subject = deal.Game | ludo.Game | Run


@dataclass(frozen=True, eq=False)
class Solved:
    step: Step
    subject: Subject | None
    """None away from the class, for a question about what the class itself will roll."""
    answer: Answer | None
    is_example: bool = False
    """Whether the subject is an example game, which stands in for the class's own."""

    @property
    def mistake(self) -> str:
        """The step's usual mistake, or nothing where that reasoning gives no wrong answer."""
        setting = self.step.setting
        varies = isinstance(setting, AtRound | AtTheEnd) or setting.ask is OfTrial.FREQUENCY
        if varies and setting.ask and self.subject and not (self.answer and self.answer.usual):
            return ""
        return self.step.mistake

    @property
    def is_telling(self) -> bool:
        """Whether there is an answer that takes working out, as a chance of 0 or 1 does not."""
        if self.answer is None or self.answer.right in (Word.NO_MODE, Word.EITHER):
            return False
        right = self.answer.right
        return right != Money(Fraction(0)) and not (
            isinstance(right, Probability) and right.value in (0, 1)
        )

    @property
    def is_the_same_in_every_game(self) -> bool:
        """Whether no shuffle of the board could change the answer."""
        ask, game = self.step.setting.ask, self.subject
        if ask is OfAmounts.MODE and isinstance(game, deal.Game):
            return len(set(game.board.amounts)) == len(game.board.amounts)
        return ask is OfAmounts.ABOVE_LARGEST


def solve(step: Step, subject: Subject) -> Solved:
    """Advice can take too long for the UI thread."""
    answer = None
    match step.setting, subject:
        case AtRound(ask), deal.Game() as game if ask:
            answer = of_amounts(ask, game)
        case AtTheEnd(ask), deal.Game() as game if ask:
            answer = of_ending(ask, game)
        case Position(_, ask), ludo.Game() as position if ask:
            answer = of_roll(ask, position)
        case OnTheBench(_, ask, trials), Run() as run if ask:
            answer = of_trial(ask, run, trials)
    return Solved(step, subject, answer)


def on_paper(lesson: Lesson) -> list[Solved]:
    return [preview(lesson, step) for step in lesson.steps]


def preview(lesson: Lesson, step: Step) -> Solved:
    """Solve a step without a class. An example game stands in for the one that it will play."""
    setting = step.setting
    if isinstance(setting, Position):
        return solve(step, setting.game())
    if isinstance(setting, OnTheBench):
        if _needs_the_class(setting):
            return Solved(step, None, None)
        return solve(step, Run(analyse(setting.inquiry)))
    solved = solve(step, _example(lesson, step, setting))
    return replace(solved, is_example=not _is_the_start(setting))


def _example(lesson: Lesson, step: Step, setting: AtRound | AtTheEnd) -> deal.Game:
    """Return the position that suits the step, and the others at the same moment, best."""
    seeds = game_positions.EXAMPLE_SEEDS
    games = (game_positions.example(lesson.board, lesson.banker, seed) for seed in seeds)
    positions = (game_positions.position(setting, each) for each in games)
    # Advice takes too long to be worked out for many games.
    if setting.ask in (None, *ATTITUDES) or _is_the_start(setting):
        return next(positions)
    moment = msgspec.structs.replace(setting, ask=None)
    others = [
        each
        for each in lesson.steps
        if msgspec.structs.replace(each.setting, ask=None) == moment
        and each.setting.ask not in (None, *ATTITUDES)
    ]
    merits = {}
    for game in positions:
        own, *rest = (_merit(solve(each, game)) for each in (step, *others))
        if all(map(all, (own, *rest))):
            return game
        merits[own, sum(map(sum, rest))] = game
    return merits[max(merits)]


def _merit(example: Solved) -> tuple[bool, bool]:
    """Return whether an example is telling, and whether it shows the usual mistake."""
    if example.is_the_same_in_every_game:
        return True, True
    return example.is_telling, bool(example.answer and example.answer.usual)


def _is_the_start(setting: AtRound | AtTheEnd) -> bool:
    return isinstance(setting, AtRound) and not setting.round


def _needs_the_class(setting: OnTheBench) -> bool:
    return setting.ask is OfTrial.FREQUENCY or setting.inquiry.has_secret
