"""Take a class through the steps of one sitting."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Signal

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons.running import RunningSitting
from igroteka.controllers.classroom.lessons.subjects import Subjects
from igroteka.controllers.classroom.menus import Cards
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


class StepPhase(Enum):
    QUESTION = auto()
    TRYING = auto()
    HANDS = auto()
    ANSWER = auto()
    JUDGED_HANDS = auto()
    """The show of hands is shown again, with the right choice lit."""


class Teaching(RunningSitting):
    """Page Down goes from a step's question to its choices, its answer and the next step."""

    play_requested = Signal()
    """The class is to play the briefcase game on, up to the step's question."""

    def __init__(self, page: BlackboardPage, sitting: Sitting, more: Callable[[], Cards]) -> None:
        super().__init__(page, sitting, more)
        self.phase = StepPhase.QUESTION
        self.subjects = Subjects(page, self.progress, partial(self._show, StepPhase.QUESTION))

    @property
    def is_working(self) -> bool:
        return self.subjects.is_working

    @property
    def solved(self) -> Solved | None:
        return self.subjects.solved

    def resume(self) -> None:
        super().resume()
        self.phase = StepPhase.QUESTION
        self.subjects.set_up()
        if (step := self.progress.step) and step.own and step.own.seconds:
            self.tools.countdown.start(step.own.seconds)

    def stop(self) -> None:
        super().stop()
        self.subjects.stop()

    def retranslate(self) -> None:
        self.subjects.set_up()

    def _own_slide(self) -> Slide:
        step, solved = self.progress.step, self.solved
        if step is None:
            return self._ending()
        if step.own:
            back, more = self._back_a_step(), self._more_button(self._own_cards)
            return self._asking(step, self._where(), back, more, self._next_step())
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
        buttons = (self._back_a_step(), skip, self._more_button(self._own_cards), play)
        notice = Notice(view_of(step.setting).how_far_to_play(self.sitting.lesson.board))
        return Slide(Prompt(self.sitting.lesson.title, self._where(), buttons, play), notice)

    def _question(self, solved: Solved) -> Slide:
        buttons = [self._back_a_step()]
        setting = solved.step.setting
        if self.subjects.runner and setting.kind.can_be_tried:
            buttons.append(menus.button(tr("Try it"), partial(self._show, StepPhase.TRYING)))
        buttons += [*self.tools.buttons(), self._more_button(self._own_cards)]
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
            self._more_button(self._own_cards),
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
        buttons = (self._back_a_step(), results, self._more_button(self._own_cards), leave)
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
        self.is_answered = phase in (StepPhase.ANSWER, StepPhase.JUDGED_HANDS)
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
        self._go_to(self.sitting.step + steps)
        if steps > 0 and self.progress.awaits_play:
            self.play_requested.emit()

    def _own_cards(self) -> Cards:
        cards = dict(self._debrief_cards())
        if (step := self.progress.step) and step.note and not self._page.shows_notes:
            cards[menus.card(tr("The teacher’s note"), "note")] = partial(self._show_note, step)
        return cards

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

    def _show_note(self, step: Step) -> None:
        solved = self.subjects.solved
        note = notes.NoteExhibit(step.note, solved.mistake if solved else "")
        self.tools.open(lambda: self.tools.showing(tr("The teacher’s note"), note))
