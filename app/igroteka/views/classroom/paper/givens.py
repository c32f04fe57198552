"""A printed question states what it is about, as there is no projector to look at."""

from functools import partial

from igroteka.models import ludo
from igroteka.models.lab.apparatus import Apparatus
from igroteka.models.lessons.settings import LabTrial
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.devices import view_of_device
from igroteka.views.classroom.paper.ludo import draw_position
from igroteka.views.classroom.paper.parts import SideFigure
from igroteka.views.classroom.questions import view_of
from igroteka.views.drawing.inks import PAPER
from igroteka.views.wording.text import tr


def words(solved: Solved) -> str:
    """Return what both sheets say under a question. It tells nothing of an example game."""
    setting = solved.step.setting
    things = setting.inquiry.apparatus if isinstance(setting, LabTrial) else ()
    is_drawn = len(things) == 1 and view_of_device(things[0]).is_drawn_on_sheet
    told = (_of_apparatus(each, is_drawn=is_drawn) for each in things)
    return " ".join(filter(None, (*told, view_of(setting).printed_givens(solved))))


def picture(solved: Solved) -> SideFigure | None:
    if isinstance(solved.subject, ludo.Game):
        return SideFigure(620, partial(draw_position, solved.subject))
    if isinstance(setting := solved.step.setting, LabTrial):
        first, *others = setting.inquiry.apparatus
        if view_of_device(first).is_drawn_on_sheet and not others:
            return SideFigure(290, view_of_device(first, PAPER).draw)
    return None


def _of_apparatus(each: Apparatus, *, is_drawn: bool) -> str:
    view = view_of_device(each)
    name = tr("The trial: {apparatus}.").format(apparatus=view.name())
    return f"{name} {view.sheet_text(is_drawn=is_drawn)}".rstrip()
