"""Gather what a class has learnt in a lesson, with the figures that it has found."""

from contextlib import suppress
from typing import NamedTuple

from igroteka.models import deal
from igroteka.models.history import History
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, Quantity
from igroteka.models.lessons.settings import BriefcaseSetting, LabTrial
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.numerics import NumpyUnavailable


class Learnt(NamedTuple):
    text: str
    label: str = ""
    """This says what the figure is."""
    figure: Quantity | str | None = None


def learnt(sitting: Sitting) -> tuple[Learnt, ...]:
    """Return the lesson's findings or, if it has none, its answered questions. This can be slow."""
    steps, history = sitting.lesson.steps, sitting.match().history
    found = []
    if any(step.finding for step in steps):
        for at, step in enumerate(steps):
            if finding := step.finding:
                figure = _figure(sitting, history, at) if finding.label else None
                found.append(Learnt(finding.text, finding.label if figure else "", figure))
        return tuple(found)
    figures = (_figure(sitting, history, at) for at in range(len(steps)))
    pairs = zip(steps, figures, strict=True)
    return tuple(Learnt(step.question, figure=figure) for step, figure in pairs if figure)


def _figure(sitting: Sitting, history: History[deal.Game], at: int) -> Quantity | str | None:
    if own := sitting.lesson.steps[at].own:
        return "; ".join(own.right_answers)
    # The step itself has shown no answer in these cases: a damaged run, an impossible condition.
    with suppress(ValueError, NumpyUnavailable):
        if answer := _answer(sitting, history, at):
            return answer.right
    return None


def _answer(sitting: Sitting, history: History[deal.Game], at: int) -> Answer | None:
    """Return the answer that the class has had, or None if it never had the game or the trials."""
    setting = sitting.lesson.steps[at].setting
    if isinstance(setting, BriefcaseSetting):
        is_reached = setting.is_reached(history.game)
        return setting.answer(setting.position(history)) if is_reached else None
    if isinstance(setting, LabTrial):
        analysis = analyse(setting.loaded(sitting.chance("secret")))
        if kept := sitting.runs.get(at):
            return setting.answer(kept.run(analysis))
        return None if setting.kind.depends_on_the_class else setting.answer(Run(analysis))
    return setting.answer(setting.fixed_subject())  # type: ignore[arg-type]
