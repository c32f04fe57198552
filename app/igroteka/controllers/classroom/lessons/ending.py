"""Work out what a class has learnt, and show it when the lesson ends."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.desktop.job import Job
from igroteka.models.lessons import findings
from igroteka.models.lessons.findings import Learnt
from igroteka.models.lessons.sitting import Sitting
from igroteka.views.classroom.lessons import flow_wording, wording
from igroteka.views.classroom.lessons.learnt import MOST_ON_A_PAGE, LearntExhibit
from igroteka.views.scene.prompt import Option, Prompt
from igroteka.views.wording.text import tr


class LessonEnding(QObject):
    """Answers that do not fit on the blackboard together are shown page by page."""

    def __init__(self, page: BlackboardPage, parent: QObject) -> None:
        super().__init__(parent)
        self._page = page
        self.job = Job(self)
        self._learnt: tuple[Learnt, ...] = ()
        self._first = 0

    def set_up(self, sitting: Sitting) -> None:
        self._learnt, self._first = (), 0
        self.job.run(partial(findings.learnt, sitting), self._take)

    def slide(self, sitting: Sitting, buttons: Sequence[Option], leave: Option) -> Slide:
        following, on = self._first + MOST_ON_A_PAGE, leave
        if len(self._learnt) > MOST_ON_A_PAGE:
            is_last = following >= len(self._learnt)
            turn = partial(self._turn_to, 0 if is_last else following)
            more = menus.button(tr("More answers"), turn, repeats=True)
            buttons, on = (*buttons, more), leave if is_last else more
        scores = list(enumerate(sitting.scores)) if any(sitting.scores) else []
        teams = tuple((flow_wording.teams(sitting, [team]), points) for team, points in scores)
        prompt = Prompt(tr("What we have learnt"), wording.summary(sitting), (*buttons, leave), on)
        return Slide(prompt, LearntExhibit(self._learnt[self._first : following], teams))

    def _take(self, learnt: tuple[Learnt, ...]) -> None:
        self._learnt = learnt
        self._page.refresh()

    def _turn_to(self, first: int) -> None:
        self._first = first
        self._page.refresh()
