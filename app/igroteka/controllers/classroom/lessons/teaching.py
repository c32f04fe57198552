"""Take a class through the steps of one sitting."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons.class_tools import ClassTools
from igroteka.controllers.classroom.lessons.countdown import clock
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.controllers.classroom.lessons.subjects import Subjects
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common.page import Viewers
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.deals import DealsExhibit
from igroteka.views.classroom.exhibits.luck import LuckExhibit
from igroteka.views.classroom.lab.blackboard import BoardNote
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.classroom.lessons import hands, notes, wording
from igroteka.views.classroom.lessons.hands import HandsExhibit
from igroteka.views.classroom.lessons.pupils import TeamsExhibit
from igroteka.views.classroom.questions import view_of
from igroteka.views.drawing.exhibit import Exhibit, Notice
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.wording.text import tr

_STEP_WAIT_S = 0.25


class StepPhase(Enum):
    QUESTION = auto()
    TRYING = auto()
    HANDS = auto()
    ANSWER = auto()
    JUDGED_HANDS = auto()
    """The show of hands is shown again, with the right choice lit."""


class Teaching(QObject):
    """Page Down goes from a step's question to its choices, its answer and the next step."""

    play_requested = Signal()
    """The class is to play the briefcase game on, up to the step's question."""
    cover_requested = Signal()
    results_requested = Signal(str)
    """It carries the sitting's id."""
    ended = Signal()

    def __init__(self, page: BlackboardPage, sitting: Sitting, more: Callable[[], Cards]) -> None:
        super().__init__(page)
        self._page, self._more = page, more
        self.phase = StepPhase.QUESTION
        self.progress = SittingProgress(page.services, sitting, self)
        self.subjects = Subjects(page, self.progress, partial(self._show, StepPhase.QUESTION))
        self.tools = ClassTools(page, self.progress)

    @property
    def sitting(self) -> Sitting:
        return self.progress.sitting

    def resume(self) -> None:
        """Set the step up anew, as its game may have changed meanwhile."""
        self.phase, self.tools.opened = StepPhase.QUESTION, None
        self.subjects.set_up()

    def stop(self) -> None:
        self.subjects.stop()
        self.tools.countdown.stop()

    def slide(self) -> Slide:
        step, solved, seconds = (
            self.progress.step,
            self.subjects.solved,
            self.tools.countdown.seconds,
        )
        slide = self.tools.opened() if self.tools.opened else self._own_slide(step, solved)
        is_private = self._page.viewers is Viewers.CLASS_ON_OWN_SCREEN
        is_answered = self.phase in (StepPhase.ANSWER, StepPhase.JUDGED_HANDS)
        return slide._replace(
            notes=notes.for_the_teacher(
                step, solved, is_private=is_private, is_answered=is_answered
            )
            if step
            else (),
            board=slide.board._replace(badge="" if seconds is None else clock(seconds)),
            is_busy=self.subjects.is_working,
        )

    def _own_slide(self, step: Step | None, solved: Solved | None) -> Slide:
        if step is None:
            return self._ending()
        if self.progress.awaits_play:
            return self._playing_on(step)
        if solved is None:
            return Slide(Prompt(step.question, self._where()))
        if self.phase is StepPhase.TRYING and self.subjects.runner:
            return self.subjects.runner.slide()
        if solved.answer and self.phase in (StepPhase.HANDS, StepPhase.JUDGED_HANDS):
            return self._hands(solved, solved.answer)
        if solved.answer and self.phase is StepPhase.ANSWER:
            return self._answer(solved, solved.answer)
        return self._question(solved)

    # The slides.

    def _playing_on(self, step: Step) -> Slide:
        play = Option(tr("Play"), self.play_requested.emit, tone=Tone.YES)
        skip = menus.button(tr("Skip the step"), partial(self._go, 1))
        buttons = (self._back_a_step(), skip, self._more_button(), play)
        notice = Notice(view_of(step.setting).how_far_to_play(self.sitting.lesson.board))
        return Slide(Prompt(self.sitting.lesson.title, self._where(), buttons, play), notice)

    def _question(self, solved: Solved) -> Slide:
        buttons = [self._back_a_step()]
        setting = solved.step.setting
        if self.subjects.runner and setting.kind.can_be_tried:
            buttons.append(menus.button(tr("Try it"), partial(self._show, StepPhase.TRYING)))
        buttons.append(menus.button(tr("Timer"), self.tools.ask_for_time))
        if len(self.sitting.pupils) > 1:
            buttons.append(menus.button(tr("Pick a pupil"), self.tools.pick))
        buttons.append(self._more_button())
        if solved.answer:
            on = menus.button(tr("Vote"), partial(self._show, StepPhase.HANDS))
            buttons += [on, menus.button(tr("Answer"), partial(self._show, StepPhase.ANSWER))]
        else:
            on = self._next_step()
            buttons += [menus.button(tr("Points"), self.tools.ask_for_points), on]
        prompt = Prompt(solved.step.question, self._where(), tuple(buttons), on)
        view = view_of(setting)
        givens = view.givens(solved, self.sitting.names, self.subjects.runs)
        return Slide(prompt, givens, board=BoardNote(is_beside=view.is_beside_the_words))

    def _hands(self, solved: Solved, answer: Answer) -> Slide:
        vote, view = self.sitting.votes.get(self.sitting.step), view_of(solved.step.setting)
        raised = vote.hands if vote and hands.is_about(vote, answer) else ()
        if self.phase is StepPhase.JUDGED_HANDS:
            exhibit = HandsExhibit(answer.choices, raised, answer.choices.index(answer.right))
            buttons = [
                menus.button(tr("Back"), partial(self._show, StepPhase.ANSWER)),
                menus.button(tr("Points"), self.tools.ask_for_points),
                self._next_step(),
            ]
        else:
            names, runs = self.sitting.names, self.subjects.runs
            givens = None if raised else view.givens_at_the_vote(solved, names, runs)
            exhibit = HandsExhibit(answer.choices, raised, givens=givens)
            buttons = [
                menus.button(tr("Back"), partial(self._show, StepPhase.QUESTION)),
                menus.button(tr("Timer"), self.tools.ask_for_time),
                menus.button(tr("Count the hands"), partial(self.tools.count_hands, answer)),
                menus.button(tr("Answer"), partial(self._show, StepPhase.ANSWER)),
            ]
        detail = view.rules() or self._where()
        prompt = Prompt(solved.step.question, detail, tuple(buttons), buttons[-1])
        return Slide(prompt, exhibit, board=BoardNote(is_beside=exhibit.is_beside))

    def _answer(self, solved: Solved, answer: Answer) -> Slide:
        on = self._next_step()
        buttons = (
            menus.button(tr("Back"), partial(self._show, StepPhase.QUESTION)),
            menus.button(tr("Vote"), partial(self._show, StepPhase.JUDGED_HANDS)),
            menus.button(tr("Points"), self.tools.ask_for_points),
            self._more_button(),
            on,
        )
        headline = tr("Answer: {answer}").format(answer=wording.written(answer.right))
        prompt, view = (
            Prompt(headline, solved.step.question, buttons, on),
            view_of(solved.step.setting),
        )
        working = view.working(solved, self.sitting.names, self.subjects.runs)
        return Slide(prompt, working, board=BoardNote(is_beside=view.is_beside_the_words))

    def _ending(self) -> Slide:
        leave = menus.button(tr("Classroom"), self.ended.emit)
        results = menus.button(tr("Results"), partial(self.results_requested.emit, self.sitting.id))
        buttons = (self._back_a_step(), results, self._more_button(), leave)
        prompt = Prompt(self.sitting.lesson.title, wording.summary(self.sitting), buttons, leave)
        if any(self.sitting.scores):
            return Slide(prompt, TeamsExhibit.of(self.sitting))
        return Slide(prompt, Notice(tr("What we have learnt"), self.sitting.lesson.aim))

    def _where(self) -> str:
        sitting = self.sitting
        is_last = sitting.step == len(sitting.lesson.steps) - 1 > 0
        where = tr("Exit question") if is_last else wording.progress(sitting)
        return f"{wording.class_name(sitting)} · {where}" if sitting.class_name else where

    # Going on.

    def _show(self, phase: StepPhase) -> None:
        self.phase = phase
        if phase is StepPhase.ANSWER:
            self.tools.countdown.stop()
            self.progress.note_that_it_is_answered()
        self._page.refresh()

    def _next_step(self) -> Option:
        return menus.button(tr("Go on"), partial(self._go, 1))

    def _back_a_step(self) -> Option:
        back = partial(self._go, -1) if self.sitting.step else self.cover_requested.emit
        return menus.button(tr("Back"), back)

    def _go(self, steps: int) -> None:
        self.tools.countdown.stop()
        self.progress.keep(self.sitting.changed(step=self.sitting.step + steps))
        # So that the step is on the disk before it is shown, unless the disk is very slow.
        self._page.services.writer.wait(_STEP_WAIT_S)
        self.resume()
        self._page.refresh()
        if steps > 0 and self.progress.awaits_play:
            self.play_requested.emit()

    def _more_button(self) -> Option:
        def slide() -> Slide:
            cards: dict[MenuCard, Act] = {menus.card(tr("Teams"), "people"): self.tools.show_teams}
            cards |= self._debrief_cards()
            if (step := self.progress.step) and step.note and not self._page.shows_notes:
                cards[menus.card(tr("The teacher’s note"), "note")] = partial(self._show_note, step)
            for card, act in self._more().items():
                cards[card] = partial(self._close_and, act)
            return self.tools.menu(tr("More"), cards, self.sitting.lesson.title)

        return menus.button(tr("More"), partial(self.tools.open, slide))

    def _debrief_cards(self) -> Cards:
        if not (self.sitting.actions and (game := self.progress.match.game).is_over):
            return {}
        names = self.sitting.names
        exhibits: dict[MenuCard, Exhibit] = {
            menus.card(tr("Who dealt when"), "chart"): DealsExhibit(game, names),
            menus.card(tr("Luck or decision"), "scale"): LuckExhibit(game, names),
        }
        return {
            card: partial(self.tools.open, partial(self.tools.showing, card.title, exhibit))
            for card, exhibit in exhibits.items()
        }

    def _close_and(self, act: Act) -> None:
        self.tools.close()
        act()

    def _show_note(self, step: Step) -> None:
        solved = self.subjects.solved
        note = notes.NoteExhibit(step.note, solved.mistake if solved else "")
        self.tools.open(lambda: self.tools.showing(tr("The teacher’s note"), note))
