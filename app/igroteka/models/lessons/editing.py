"""These are the changes that a teacher can make to a setting. Every result is valid."""

from functools import cache

from igroteka.models.chance import Chance
from igroteka.models.lab import gallery
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lessons import catalogue
from igroteka.models.lessons.questions.base import QuestionKind
from igroteka.models.lessons.questions.written import MultipleChoice
from igroteka.models.lessons.settings import (
    BriefcaseEnding,
    BriefcaseRound,
    LabTrial,
    LudoPosition,
    OwnQuestion,
    Setting,
)

OWN_TEMPLATE = OwnQuestion(MultipleChoice.key)
"""A teacher's own question starts from this."""
_SOME_TRIALS = 60


@cache
def templates() -> tuple[Setting, ...]:
    """Return a setting to start from for each thing that the app works out answers about."""
    trial = LabTrial(next(iter(ready_trials().values())))
    return BriefcaseRound(), BriefcaseRound(round=1), BriefcaseEnding(), positions()[0], trial


def template_of(setting: Setting) -> Setting:
    alike = [each for each in (*templates(), OWN_TEMPLATE) if type(each) is type(setting)]
    return alike[setting.is_at_an_offer]


def from_template(template: Setting, kind: QuestionKind) -> Setting:
    """Return the template with that kind of question, unless it was made for one of its own."""
    return template if template.ask and kind.key else asking(template, kind)


def offered_kinds(setting: Setting) -> list[QuestionKind]:
    """Return the kinds that can be asked of the setting, with the one to talk about last."""
    return sorted(setting.possible_kinds(), key=lambda kind: kind.key is None)


def asking(setting: Setting, kind: QuestionKind) -> Setting:
    """Return the setting with that kind, or with its first kind if that one does not suit it."""
    if kind.key is None:
        return setting.changed(ask=None)
    if kind not in setting.possible_kinds():
        kind = offered_kinds(setting)[0]
    if kind.needs_trials and not getattr(setting, "trials", 0):
        return setting.changed(ask=kind.key, trials=_SOME_TRIALS)
    return setting.changed(ask=kind.key)


def with_trial(setting: LabTrial, inquiry: Inquiry) -> Setting:
    return asking(LabTrial(inquiry, None, setting.trials), setting.kind)


def ready_trials() -> dict[str, Inquiry]:
    # Any face may be the mystery die's heavy one here, as each sitting shuffles them.
    return gallery.ready(Chance(0))


@cache
def positions() -> tuple[LudoPosition, ...]:
    """Return the built-in lessons' positions, each with the question that it was made for."""
    settings = (step.setting for lesson in catalogue.built_in().values() for step in lesson.steps)
    by_sides = {each.sides: each for each in settings if isinstance(each, LudoPosition)}
    return tuple(by_sides.values())
