"""This is what taking a class through a lesson and through a quiz have in common."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons import marking
from igroteka.controllers.classroom.lessons.class_tools import ClassTools, with_row
from igroteka.controllers.classroom.lessons.lesson_clock import LessonClock
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.controllers.classroom.lessons.vote_counter import VoteCounter
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common.page import Viewers
from igroteka.desktop.sound import Sound
from igroteka.models.lessons.activities import ActivityKind
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.own_question import OwnQuestionExhibit
from igroteka.views.classroom.lab.blackboard import BoardNote
from igroteka.views.classroom.lab.team_strip import TeamKey, TeamScore
from igroteka.views.classroom.lessons import notes, wording
from igroteka.views.scene.prompt import Option, Prompt, Typing
from igroteka.views.wording.text import number, tr

_STEP_WAIT_S = 0.25


class RunningSitting(QObject):
    """Lessons and quizzes share this: the progress, the teacher's tools and own questions."""

    cover_requested = Signal()
    results_requested = Signal(str)
    """It carries the sitting's id."""
    ended = Signal()

    def __init__(self, page: BlackboardPage, sitting: Sitting, more: Callable[[], Cards]) -> None:
        super().__init__(page)
        self._page, self._more = page, more
        self.progress = SittingProgress(page.services, sitting, self)
        self.tools = ClassTools(page, self.progress)
        self.clock = LessonClock(self.progress)
        self.clock.ticked.connect(page.updated)
        page.services.closing.connect(self.stop)
        self._left_at: tuple[object, ...] | None = None
        """This is where the sitting stood when the teacher last left the blackboard."""
        self.is_answered = False
        """The class has been shown the current step's answer."""

    @property
    def sitting(self) -> Sitting:
        return self.progress.sitting

    @property
    def is_working(self) -> bool:
        return False

    @property
    def is_before_its_step(self) -> bool:
        """Return whether the blackboard shows something that comes before the current step."""
        return False

    @property
    def takes_points(self) -> bool:
        return not self.sitting.is_finished

    @property
    def solved(self) -> Solved | None:
        step = self.progress.step
        return Solved(step, None, None) if step else None

    def resume(self) -> None:
        """Set the step up anew, as its game may have changed meanwhile."""
        self.is_answered = False
        self.tools.put_away()

    def stop(self) -> None:
        self.tools.countdown.stop()
        self.clock.run(False)

    def leave(self) -> None:
        """Note where the sitting stands. The timer runs on, wherever the teacher goes."""
        self._left_at = self._place

    def come_back(self) -> None:
        """Go on just as the step was left, unless the game has moved meanwhile."""
        if self._left_at not in (None, self._place):
            self.resume()
        self._left_at = None

    @property
    def _place(self) -> tuple[object, ...]:
        return self.sitting.step, self.sitting.activity, self.sitting.moves

    def retranslate(self) -> None:
        """Word anew what is not worded each time that it is shown."""

    def slide(self) -> Slide:
        own = self._own_slide()
        own = marking.offered(own, self._page, self.progress, is_answered=self.is_answered)
        slide = self.tools.applied_to(own)
        if (step := self.progress.step) and not self.is_before_its_step:
            told = notes.for_the_teacher(
                step,
                self.solved,
                is_private=self._page.viewers is Viewers.CLASS_ON_OWN_SCREEN,
                is_answered=self.is_answered,
                is_quiz=self.sitting.play is not None,
            )
            if isinstance(slide.exhibit, notes.ModelAnswerExhibit):
                told = [each for each in told if each.text != slide.exhibit.text]
            slide = slide._replace(notes=told)
        return slide._replace(is_busy=self.is_working)

    def _own_slide(self) -> Slide:
        raise NotImplementedError

    def _go_to(self, step: int, activity: ActivityKind | None = None) -> None:
        self.tools.countdown.stop()
        self.progress.keep(self.sitting.changed(step=step, activity=activity))
        # So that the step is on the disk before it is shown, unless the disk is very slow.
        self._page.services.writer.wait(_STEP_WAIT_S)
        self.resume()
        self._page.refresh()

    def _more_button(self, own_cards: Callable[[], Cards] = dict) -> Option:
        """Return More. What would take the whole slide, as `own_cards` do, waits for the answer."""

        def buttons() -> list[Option]:
            found = self._first_under_more()
            if self.is_answered or not self._page.shown.board.has_a_question:
                found.append(menus.button(tr("Teams"), self.tools.show_teams))
                found += (menus.button(card.title, act) for card, act in own_cards().items())
            for card, act in self._more().items():
                found.append(menus.button(card.title, partial(self._close_and, act)))
            return found

        return menus.button(tr("More"), lambda: self.tools.offer(buttons))

    def _first_under_more(self) -> list[Option]:
        return []

    def _close_and(self, act: Act) -> None:
        self.tools.close()
        act()

    def _points_button(self) -> Option:
        return menus.button(tr("Points"), self.ask_for_points)

    def ask_for_points(self) -> None:
        def row(slide: Slide) -> Slide:
            teams = self._team_scores(self.sitting.points.get(self.sitting.step, ()))
            done = menus.button(tr("Done"), self.tools.close)
            slide = slide._replace(board=slide.board._replace(teams=teams))
            options = (*self._marking(teams), done)
            return with_row(slide, options, done, tr("Which teams got it right?"))

        self.tools.open_row(row)

    # A teacher's own question.

    def _asking(self, step: Step, where: str, back: Option, more: Option, on: Option) -> Slide:
        """Show the question, and once it is answered let the teacher mark the teams."""
        assert step.own is not None
        marks = self.sitting.points.get(self.sitting.step, ())
        teams = self._team_scores(marks if self.is_answered else ())
        own, counting = step.own, None
        if len(own.right) == 1:
            counting = VoteCounter(self.tools, self.progress, own.choices, own.right[0])
        if self.is_answered:
            hide = menus.button(tr("Back"), partial(self._reveal, False))
            everybody = menus.button(
                tr("All", "teams"), partial(self._mark, self.sitting.teams_present)
            )
            options = (*self._marking(teams), hide, *self.tools.picker(), everybody, on)
            prompt = Prompt("", tr("Which teams got it right?"), options, on, Typing.INSTANT_DIGIT)
        else:
            on = menus.button(tr("Answer"), partial(self._reveal, True)) if own.ask else on
            vote = [counting.button()] if counting else []
            prompt = Prompt("", where, (back, *self.tools.buttons(), more, *vote, on), on)
            prompt = counting.taking_keys(prompt) if counting else prompt
        picture = self._page.services.library.pictures.find(own.picture)
        hands = counting.hands if counting else ()
        exhibit = OwnQuestionExhibit(step.question, own, picture, self.is_answered, hands)
        board = BoardNote(is_whole=True, teams=teams if own.ask else ())
        return Slide(prompt, exhibit, board=board)

    def _team_scores(self, marks: Sequence[int]) -> tuple[TeamScore, ...]:
        sitting = self.sitting
        scores = sitting.changed(points=sitting.points | {sitting.step: tuple(marks)}).scores
        return tuple(
            TeamScore(wording.team_names(sitting)[team], number(score), team in marks)
            for team, score in enumerate(scores)
        )

    def _marking(self, teams: Sequence[TeamScore]) -> list[Option]:
        right = {index for index, team in enumerate(teams) if team.was_right}
        return [
            Option(
                team.name,
                partial(self._mark, right ^ {index}),
                TeamKey(index),
                number=index + 1,
                marked=team.was_right,
                # The last team keeps the selection, so one press too many skips no question.
                leads_on=index < len(teams) - 1,
            )
            for index, team in enumerate(teams)
        ]

    def _mark(self, teams: Sequence[int] | set[int]) -> None:
        self.progress.keep(self.sitting.marked(teams))
        self._page.services.sound_player.play(Sound.COUNT)
        self._page.refresh()

    def _reveal(self, is_answered: bool) -> None:
        self.is_answered = is_answered
        self.tools.put_away()
        self.tools.countdown.stop()
        if is_answered:
            self._page.services.sound_player.play(Sound.GOOD)
            self.progress.note_that_it_is_answered()
        self._page.refresh()
