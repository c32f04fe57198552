"""Take the teams through the questions of a quiz, and show its game between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons import who_is_here
from igroteka.controllers.classroom.lessons.progress import another_round
from igroteka.controllers.classroom.lessons.running import RunningSitting
from igroteka.controllers.classroom.menus import Cards
from igroteka.controllers.classroom.quiz_game.page import QuizGameVisit
from igroteka.controllers.play.pacing import Beat
from igroteka.desktop.sound import Sound
from igroteka.models.lessons import report
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.match import Seat
from igroteka.models.quiz.actions import Reward
from igroteka.models.quiz.plays import WithLudo
from igroteka.views.classroom.exhibits.missed import MissedExhibit
from igroteka.views.classroom.lab.team_strip import TeamScore
from igroteka.views.classroom.lessons import quiz_wording, wording
from igroteka.views.classroom.lessons.pupils import TeamsExhibit
from igroteka.views.drawing.exhibit import Exhibit, Notice
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.wording.text import tr

_PODIUM_MS = 3000


class Quizzing(RunningSitting):
    """Page Down goes from a question to its answer, and with the teams' marks on to the game."""

    quiz_game_requested = Signal(object)
    """It carries a `QuizGameVisit`."""
    round_requested = Signal(object)
    """It carries a new `Sitting`, with some of the questions."""

    def __init__(self, page: BlackboardPage, sitting: Sitting, more: Callable[[], Cards]) -> None:
        super().__init__(page, sitting, more)
        self._match = sitting.quiz_match()
        self._shows_teams = sitting.lists_pupils and not sitting.is_finished
        self._shows_podium = False
        self.retranslate()

    def begin(self) -> None:
        """Go to the game's page if a move is due, unless the class is to find its teams first."""
        is_new = not self.sitting.has_begun
        if self._match and not self._shows_teams and (is_new or self._is_in_the_game):
            # The class has not seen the question yet, so its time is to start on the way back.
            self.tools.countdown.stop()
            self._visit()
            self._left_at = ()

    def resume(self) -> None:
        super().resume()
        step, sitting = self.progress.step, self.sitting
        self.is_answered = sitting.step in sitting.points
        self._shows_podium = not (step or isinstance(sitting.play, WithLudo))
        is_asked = not (self.is_answered or self._shows_teams or self._is_in_the_game)
        if is_asked and step and step.own and step.own.time:
            self.tools.countdown.start(step.own.time)

    def retranslate(self) -> None:
        if self._match:
            self._match.seats = tuple(map(Seat, wording.team_names(self.sitting)))

    def celebrate(self) -> None:
        """Let the podium rise, if it is shown."""
        if self._shows_podium:
            podium = quiz_wording.podium(self.sitting)
            rise = Beat(lambda at: replace(podium, progress=at), _PODIUM_MS, sound=Sound.TRIUMPH)
            self._page.pacer.run([rise], self._page.pacer.stop)

    @property
    def is_before_its_step(self) -> bool:
        return self._shows_teams or self._is_in_the_game

    @property
    def _is_in_the_game(self) -> bool:
        game = self._match.game if self._match else None
        return game is not None and not (game.awaits_answers or game.is_over)

    def _own_slide(self) -> Slide:
        step = self.progress.step
        if step is None:
            return self._podium() if self._shows_podium else self._result()
        if self.is_before_its_step:
            return self._teams()
        is_anybody_right = self.sitting.points.get(self.sitting.step)
        on = menus.button(tr("Go on") if is_anybody_right else tr("Nobody"), self._go_on)
        where = wording.progress(self.sitting)
        return self._asking(step, where, self._back(), self._more_button(), on)

    def _team_scores(self, marks: Sequence[int]) -> tuple[TeamScore, ...]:
        teams = super()._team_scores(marks)
        return quiz_wording.in_the_game(teams, self._match.game) if self._match else teams

    def _teams(self) -> Slide:
        sitting = self.sitting
        label = tr("Continue") if sitting.has_begun else tr("Start", "a lesson")
        on = Option(label, self._start, tone=Tone.YES)
        buttons = (menus.button(tr("Back"), self.cover_requested.emit), self._more_button(), on)
        if sitting.lists_pupils:
            return who_is_here.slide(self._page, self.progress, buttons)
        prompt = Prompt(sitting.lesson.title, wording.class_name(sitting), buttons, on)
        return Slide(prompt, TeamsExhibit.of(sitting))

    def _podium(self) -> Slide:
        podium, on = quiz_wording.podium(self.sitting), menus.button(tr("Go on"), self._turn)
        buttons = (self._back(), on)
        return Slide(
            Prompt(quiz_wording.winners(podium), self.sitting.lesson.title, buttons, on), podium
        )

    def _result(self) -> Slide:
        sitting, leave = self.sitting, menus.button(tr("Classroom"), self.ended.emit)
        is_ludo = isinstance(sitting.play, WithLudo)
        buttons = [
            self._back() if is_ludo else menus.button(tr("Back"), self._turn),
            menus.button(tr("Results"), partial(self.results_requested.emit, sitting.id)),
        ]
        headline = tr("What we missed")
        exhibit: Exhibit = Notice(tr("Nothing was missed"), tr("Most teams knew every answer."))
        if rest := report.not_asked(sitting):
            label = tr("Play the other {count}").format(count=len(rest))
            buttons.append(menus.button(label, partial(self._play_again, rest)))
        if steps := report.missed(sitting):
            again = partial(self._play_again, steps)
            buttons.append(menus.button(tr("Play these again"), again))
            exhibit = MissedExhibit(tuple(q for q in report.questions(sitting) if q.was_missed))
        else:
            headline = sitting.lesson.title
        prompt = Prompt(headline, quiz_wording.summary(sitting), (*buttons, leave), leave)
        return Slide(prompt, exhibit)

    def _start(self) -> None:
        self._shows_teams = False
        self.resume()
        self._page.refresh()
        self.begin()

    def _turn(self) -> None:
        self._shows_podium = not self._shows_podium
        self._page.refresh()

    def _play_again(self, steps: Sequence[Step]) -> None:
        self.round_requested.emit(another_round(self._page.services, self.sitting, steps))

    def _go_on(self) -> None:
        marks = self.sitting.points.get(self.sitting.step, ())
        if self._match:
            self._visit(reward=Reward(marks))
        else:
            self.progress.keep(self.sitting.marked(marks))
            self._go_to(self.sitting.step + 1)
            self.celebrate()

    def _back(self) -> Option:
        if self._match:
            return menus.button(tr("Back"), partial(self._visit, goes_back=True))
        earlier = partial(self._go_to, self.sitting.step - 1)
        return menus.button(tr("Back"), earlier if self.sitting.step else self.cover_requested.emit)

    def _visit(self, reward: Reward | None = None, *, goes_back: bool = False) -> None:
        assert self._match is not None
        visit = QuizGameVisit(type(self.sitting.play), self._match, self._save, reward, goes_back)
        self.quiz_game_requested.emit(visit)

    def _save(self, then: Callable[[], None]) -> None:
        assert self._match is not None
        self.progress.keep(self.sitting.after(self._match.history))
        self._page.services.library.tables.write(then)
