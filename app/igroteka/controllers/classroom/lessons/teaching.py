"""Take a class through the steps of one sitting."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Signal

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons import who_is_here
from igroteka.controllers.classroom.lessons.ending import Ending
from igroteka.controllers.classroom.lessons.games import LessonGames
from igroteka.controllers.classroom.lessons.running import RunningSitting
from igroteka.controllers.classroom.lessons.subjects import Subjects
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.models.lessons import flow
from igroteka.models.lessons.activities import Activity, ActivityKind
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.debrief import DebriefExhibit
from igroteka.views.classroom.exhibits.opening import OpeningExhibit
from igroteka.views.classroom.lab.blackboard import BoardNote
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.classroom.lessons import flow_wording, hands, notes, wording
from igroteka.views.classroom.lessons.facts import minutes
from igroteka.views.classroom.lessons.hands import HandsExhibit
from igroteka.views.classroom.questions import view_of
from igroteka.views.drawing.exhibit import Exhibit, Notice
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.widgets.notes_view import Note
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

    play_requested = Signal(object)
    """It carries the match that the class is to play on, as far as the lesson needs."""

    def __init__(self, page: BlackboardPage, sitting: Sitting, more: Callable[[], Cards]) -> None:
        if not sitting.has_begun:
            sitting = sitting.changed(activity=flow.places(sitting.lesson)[0].activity)
        super().__init__(page, sitting, more)
        self.games, self._ending = LessonGames(self.progress), Ending(page, self)
        self._takes_the_register = bool(sitting.class_id) and not sitting.has_begun
        self.games.reached.connect(self._leave_the_game)
        self.phase = StepPhase.QUESTION
        self.subjects = Subjects(page, self.progress, partial(self._show, StepPhase.QUESTION))

    @property
    def is_working(self) -> bool:
        return self.subjects.is_working or self._ending.job.is_running

    @property
    def solved(self) -> Solved | None:
        return self.subjects.solved

    def resume(self) -> None:
        super().resume()
        self.phase = StepPhase.QUESTION
        self._set_up()
        step = None if self._takes_the_register else self.progress.step
        if step and step.own and step.own.seconds:
            self.tools.countdown.start(step.own.seconds)

    def stop(self) -> None:
        super().stop()
        self.subjects.stop()
        self._ending.job.cancel()

    def retranslate(self) -> None:
        self._set_up()

    def _set_up(self) -> None:
        self.subjects.set_up()
        self._ending.job.cancel()
        if flow.current(self.sitting) is None:
            self._ending.set_up(self.sitting)

    def _own_slide(self) -> Slide:
        step, solved = self.progress.step, self.solved
        if self._takes_the_register:
            return self._register()
        if isinstance(part := flow.current(self.sitting), Activity):
            return self._activity(part)
        if step is None:
            return self._ended()
        if step.own:
            back, more = self._back_a_step(), self._more_button(self._own_cards)
            return self._asking(step, self._where(), back, more, self._next_step())
        if self.progress.awaits_play:
            return self._playing_on(
                view_of(step.setting).how_far_to_play(self.sitting.lesson.board)
            )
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

    def _register(self) -> Slide:
        back = menus.button(tr("Back"), self.cover_requested.emit)
        on = menus.button(tr("Go on"), partial(self._take_the_register, False))
        return who_is_here.slide(self._page, self.progress, (back, self._more_button(), on))

    def _take_the_register(self, is_shown: bool) -> None:
        self._takes_the_register = is_shown
        self.resume()
        self._page.refresh()

    def _playing_on(self, words: str) -> Slide:
        play = Option(tr("Play"), self.play, tone=Tone.YES)
        skip = menus.button(tr("Skip the step"), partial(self._go, 1))
        buttons = (self._back_a_step(), skip, self._more_button(self._own_cards), play)
        return Slide(Prompt(self.sitting.lesson.title, self._where(), buttons, play), Notice(words))

    def _activity(self, activity: Activity) -> Slide:
        kind, on, awaits_play = activity.kind, self._next_step(), self.progress.awaits_play
        notes = [
            Note(
                minutes(activity.minutes) if activity.minutes else tr("Note"),
                flow_wording.meaning(kind),
            )
        ]
        buttons = [self._back_a_step(), self._more_button()]
        exhibit: Exhibit
        match kind:
            case ActivityKind.BRIEFCASE_RULES:
                exhibit = OpeningExhibit(self.sitting.lesson.board)
                on = menus.button(tr("Choose our briefcase"), self.play) if awaits_play else on
            case ActivityKind.LUDO_RULES:
                exhibit = OpeningExhibit(None)
            case ActivityKind.LUDO if awaits_play:
                return self._playing_on(flow_wording.title(kind))._replace(notes=notes)
            case ActivityKind.LUDO:
                exhibit = Notice(tr("The game is over"), flow_wording.ludo_result(self.sitting))
                buttons.append(menus.button(tr("Back to the game"), self.play))
            case ActivityKind.DEBRIEF if awaits_play:
                return self._playing_on(tr("We play the game to its end."))._replace(notes=notes)
            case ActivityKind.DEBRIEF:
                exhibit = DebriefExhibit(self.progress.match.game)
        prompt = Prompt(flow_wording.title(kind), self._where(), (*buttons, on), on)
        return Slide(prompt, exhibit, notes)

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

    def _ended(self) -> Slide:
        leave = menus.button(tr("Classroom"), self.ended.emit)
        results = menus.button(tr("Results"), partial(self.results_requested.emit, self.sitting.id))
        buttons = (self._back_a_step(), results, self._more_button(self._own_cards))
        return self._ending.slide(self.sitting, buttons, leave)

    def _where(self) -> str:
        sitting = self.sitting
        if self.progress.step is None:
            return wording.class_name(sitting) if sitting.class_name else ""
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
        if flow.position(self.sitting):
            return menus.button(tr("Back"), partial(self._go, -1))
        register = partial(self._take_the_register, True)
        return menus.button(
            tr("Back"), register if self.sitting.class_id else self.cover_requested.emit
        )

    def _go(self, steps: int) -> None:
        self._go_to(*flow.places(self.sitting.lesson)[flow.position(self.sitting) + steps])
        if steps > 0 and self._is_in_a_game:
            self.play()

    @property
    def _is_in_a_game(self) -> bool:
        """Return whether the lesson goes on in a game, with nothing to be shown before."""
        is_the_opening = self.sitting.activity is ActivityKind.BRIEFCASE_RULES
        return self.progress.awaits_play and not is_the_opening

    def play(self) -> None:
        self.play_requested.emit(self.games.visit())

    def _leave_the_game(self) -> None:
        if self.sitting.activity in (ActivityKind.BRIEFCASE_RULES, ActivityKind.LUDO):
            self._go(1)
        if not self._is_in_a_game:
            self.progress.question_reached.emit()

    def _own_cards(self) -> Cards:
        cards = dict[MenuCard, Act]()
        if (step := self.progress.step) and step.note and not self._page.shows_notes:
            cards[menus.card(tr("The teacher’s note"), "note")] = partial(self._show_note, step)
        return cards

    def _show_note(self, step: Step) -> None:
        solved = self.subjects.solved
        note = notes.NoteExhibit(step.note, solved.mistake if solved else "")
        self.tools.open(lambda: self.tools.showing(tr("The teacher’s note"), note))
