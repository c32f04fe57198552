"""A printed question states what it is about, as there is no projector to look at."""

from functools import partial
from typing import NamedTuple

from igroteka.models import ludo
from igroteka.models.lab.apparatus import Apparatus, Bag, Briefcases, Coin, Die, Spinner
from igroteka.models.lessons.settings import LabTrial
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.paper import apparatus
from igroteka.views.classroom.paper.ludo import draw_position
from igroteka.views.classroom.questions import view_of
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import figure, tr


class Picture(NamedTuple):
    side: float
    draw: Drawing


def words(solved: Solved) -> str:
    """Return what both sheets say under a question. It tells nothing of an example game."""
    setting = solved.step.setting
    things = setting.inquiry.apparatus if isinstance(setting, LabTrial) else ()
    is_drawn = len(things) == 1 and apparatus.can_draw(things[0])
    told = (_of_apparatus(each, is_drawn=is_drawn) for each in things)
    return " ".join(filter(None, (*told, view_of(setting).printed_givens(solved))))


def picture(solved: Solved) -> Picture | None:
    if isinstance(solved.subject, ludo.Game):
        return Picture(620, partial(draw_position, solved.subject))
    if isinstance(setting := solved.step.setting, LabTrial):
        first, *others = setting.inquiry.apparatus
        if apparatus.can_draw(first) and not others:
            return Picture(290, partial(apparatus.draw, first))
    return None


def _of_apparatus(each: Apparatus, *, is_drawn: bool) -> str:
    name = tr("The trial: {apparatus}.").format(apparatus=lab_wording.apparatus_name(each))
    if isinstance(each, Coin) or (isinstance(each, Die) and (each.is_fair or each.secret)):
        return name
    if isinstance(each, Briefcases):
        return f"{name} ({'; '.join(map(figure, each.board.amounts))})"
    parts = []
    for thing, weight in each.device.weights.items():
        letter = f" ({lab_wording.initial(thing)})" if is_drawn and isinstance(thing, str) else ""
        parts.append(f"{lab_wording.thing_name(thing)}{letter}: {weight}")
    held = {
        Bag: tr("In the bag: {parts}."),
        Spinner: tr("Sizes of the sectors: {parts}."),
        Die: tr("Weights of the faces: {parts}."),
    }[type(each)]
    return f"{name} {held.format(parts=', '.join(parts))}"
