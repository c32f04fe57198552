"""Take a class through the steps of one sitting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lab.trial_runner import TrialRunner
from igroteka.controllers.classroom.lessons import who_is_here
from igroteka.controllers.classroom.lessons.class_tools import with_row
from igroteka.controllers.classroom.lessons.ending import LessonEnding
from igroteka.controllers.classroom.lessons.games import LessonGames
from igroteka.controllers.classroom.lessons.practising import Practising
from igroteka.controllers.classroom.lessons.running import RunningSitting
from igroteka.controllers.classroom.lessons.step_slide import StepPhase, step_slide
from igroteka.controllers.classroom.lessons.subjects import Subjects
from igroteka.controllers.classroom.lessons.vote_counter import VoteCounter
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.models.lessons import flow
from igroteka.models.lessons.activities import Activity, ActivityKind
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.debrief import DebriefExhibit
from igroteka.views.classroom.exhibits.opening import OpeningExhibit
from igroteka.views.classroom.exhibits.our_rolls import OurRolls
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.classroom.lab.choice_row import ChoiceRowState
from igroteka.views.classroom.lessons import flow_wording, notes, wording
from igroteka.views.classroom.questions import view_of
from igroteka.views.drawing.exhibit import Exhibit, Notice
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.wording.text import tr


class Teaching(RunningSitting):
    """Page Down goes from a step's question to its choices, its answer and the next step."""

    play_requested = Signal(object)
    """It carries the match that the class is to play on, as far as the lesson needs."""

    def __init__(self, page: BlackboardPage, sitting: Sitting, more: Callable[[], Cards]) -> None:
        if not sitting.has_begun:
            sitting = sitting.changed(activity=flow.places(sitting.lesson)[0].activity)
        super().__init__(page, sitting, more)
        self.games, self._ending = LessonGames(self.progress), LessonEnding(page, self)
        self._takes_the_register = bool(sitting.class_id) and not sitting.has_begun
        self.games.reached.connect(self._leave_the_game)
        self.phase = StepPhase.QUESTION
        self.subjects = Subjects(page, self.progress, partial(self._show, StepPhase.QUESTION))
        self.practice = Practising(page, self.progress, self.tools)

    @property
    def is_working(self) -> bool:
        jobs = (self._ending.job, self.practice.job)
        return self.subjects.is_working or any(job.is_running for job in jobs)

    @property
    def is_before_its_step(self) -> bool:
        return self._takes_the_register or self.practice.shown is not None

    @property
    def takes_points(self) -> bool:
        return super().takes_points and self.practice.shown is None

    @property
    def solved(self) -> Solved | None:
        return self.subjects.solved

    def resume(self) -> None:
        super().resume()
        self.practice.stop()
        self.phase = StepPhase.QUESTION
        self._set_up()
        step = None if self._takes_the_register else self.progress.step
        if step and step.own and step.own.seconds:
            self.tools.countdown.start(step.own.seconds)

    def stop(self) -> None:
        super().stop()
        self.practice.stop()
        self.subjects.stop()
        self._ending.job.cancel()

    def retranslate(self) -> None:
        self._set_up()

    def _set_up(self) -> None:
        self.subjects.set_up()
        self._ending.job.cancel()
        if flow.current(self.sitting) is None:
            self._ending.set_up(self.sitting)

    def slide(self) -> Slide:
        return self.practice.slide() if self.practice.shown else super().slide()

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
        told = [notes.of_an_activity(activity)]
        buttons = [self._back_a_step(), self._more_button()]
        exhibit: Exhibit
        match kind:
            case ActivityKind.BRIEFCASE_RULES:
                exhibit = OpeningExhibit(self.sitting.lesson.board)
                on = menus.button(tr("Choose our briefcase"), self.play) if awaits_play else on
            case ActivityKind.LUDO_RULES:
                exhibit = OpeningExhibit(None)
            case ActivityKind.LUDO if awaits_play:
                return self._playing_on(flow_wording.title(kind))._replace(notes=told)
            case ActivityKind.LUDO:
                exhibit = Notice(tr("The game is over"), flow_wording.ludo_result(self.sitting))
                buttons.append(menus.button(tr("Back to the game"), self.play))
            case ActivityKind.DEBRIEF if awaits_play:
                return self._playing_on(tr("We play the game to its end."))._replace(notes=told)
            case ActivityKind.DEBRIEF:
                exhibit = DebriefExhibit(self.progress.match.game)
        prompt = Prompt(flow_wording.title(kind), self._where(), (*buttons, on), on)
        return Slide(prompt, exhibit, told)

    def _question(self, solved: Solved) -> Slide:
        answer, runner, runs = solved.answer, self.subjects.runner, self.subjects.runs
        is_answered = self.phase is StepPhase.ANSWER
        slide = step_slide(solved, self.sitting.names, runs, self._where(), is_answered=is_answered)
        played = self.sitting.ludo if view_of(solved.step.setting).shows_our_rolls else None
        if played and not is_answered and (rolls := played.rolls()):
            slide = slide._replace(exhibit=OurRolls(rolls))
        if answer:
            slide = self._with_choices(slide, answer)
        else:
            on = self._next_step()
            said = self._model_answer(tr("Answer"))
            slide = with_row(
                slide, (*self._opening_buttons(), self._points_button(), *said, on), on
            )
        return _trying(slide, runner) if runner and self.phase is StepPhase.TRYING else slide

    def _opening_buttons(self) -> list[Option]:
        buttons, step = [self._back_a_step()], self.progress.step
        if (runner := self.subjects.runner) and step and step.setting.kind.can_be_tried:
            buttons.append(menus.button(tr("Try it"), partial(self._show, StepPhase.TRYING)))
            if runner.analysis.inquiry.is_of_plain_dice:
                buttons.append(menus.button(tr("Real dice"), runner.ask_for_tallies))
        return [*buttons, *self.tools.buttons(), self._more_button(self._own_cards)]

    def _with_choices(self, slide: Slide, answer: Answer) -> Slide:
        texts = tuple(map(wording.choice_text, answer.choices))
        right, more = answer.choices.index(answer.right), self._more_button(self._own_cards)
        counting = VoteCounter(self.tools, self.progress, texts, right)
        choices = ChoiceRowState(texts, are_shown=True, hands=counting.hands)
        back = menus.button(tr("Back"), partial(self._show, StepPhase.QUESTION))
        reveal = menus.button(tr("Answer"), partial(self._show, StepPhase.ANSWER))
        if self.phase is StepPhase.ANSWER:
            choices, on = choices._replace(right=right), self._next_step()
            buttons = (
                back,
                *self.tools.picker(),
                more,
                self._points_button(),
                *self.practice.buttons(),
                *self._model_answer(tr("In words")),
                on,
            )
            slide = with_row(slide, buttons, on)
        elif self.phase is StepPhase.VOTE:
            buttons = (back, *self.tools.buttons(), more, counting.button(), reveal)
            slide = with_row(slide, buttons, reveal)
            slide = slide._replace(prompt=counting.taking_keys(slide.prompt))
        else:
            choices = ChoiceRowState(texts)
            vote = menus.button(tr("Vote"), partial(self._show, StepPhase.VOTE))
            slide = with_row(slide, (*self._opening_buttons(), reveal, vote), vote)
        return slide._replace(board=slide.board._replace(choices=choices))

    def _model_answer(self, label: str) -> list[Option]:
        """Return the button that shows the step's answer in words, if it has one."""
        step = self.progress.step
        if not (step and step.model_answer.strip()):
            return []

        def show() -> None:
            self.tools.show(step.question, notes.ModelAnswerExhibit(step.model_answer))
            self.progress.note_that_it_is_answered()

        return [menus.button(label, show)]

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
        self.is_answered = phase is StepPhase.ANSWER
        self.tools.put_away()
        if self.is_answered:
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

    def _first_under_more(self) -> list[Option]:
        """Offer a fresh question, unless it stands in the row, as it does beside an answer."""
        return [] if self.phase is StepPhase.ANSWER else self.practice.buttons()

    def _own_cards(self) -> Cards:
        cards = dict[MenuCard, Act]()
        if (step := self.progress.step) and step.note and not self._page.shows_notes:
            cards[menus.card(tr("The teacher’s note"), "note")] = partial(self._show_note, step)
        return cards

    def _show_note(self, step: Step) -> None:
        solved = self.subjects.solved
        note = notes.NoteExhibit(step.note, solved.mistake if solved else "")
        self.tools.show(tr("The teacher’s note"), note)


def _trying(slide: Slide, runner: TrialRunner) -> Slide:
    """Put the trial under the step's question, and turn the cards of its menus into buttons."""
    prompt = runner.slide().prompt
    cards = [menus.button(each.label, each.act) for each in prompt.options if not each.tone]
    options = (*prompt.buttons, *cards)
    prompt = replace(prompt, headline=slide.prompt.headline, options=options)
    return slide._replace(prompt=prompt, exhibit=runner.own_slide().exhibit)
