"""Write the teacher's notes about a lesson and its steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.run import Run
from igroteka.models.lessons import flow
from igroteka.models.lessons.activities import Activity, ActivityKind
from igroteka.models.lessons.lesson import Lesson, Step
from igroteka.models.lessons.pace import LessonTime
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits import own_wording
from igroteka.views.classroom.lab import notes as lab_notes
from igroteka.views.classroom.lab.choice_row import letter
from igroteka.views.classroom.lessons import flow_wording, wording
from igroteka.views.classroom.lessons.facts import ages, minutes
from igroteka.views.deal.wording import board_name
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.widgets.notes_view import Note
from igroteka.views.wording.text import tr


class AnswerNote(Note):
    """The console shows this note apart from the others, and large."""


def time_used(pace: LessonTime) -> str:
    return tr("{used} of {planned} min").format(used=pace.used, planned=pace.planned)


def delay(pace: LessonTime) -> str:
    """Say how far behind its plan the lesson is, if it is."""
    return tr("{minutes} min behind").format(minutes=pace.behind) if pace.behind else ""


def coming_next(sitting: Sitting, *, is_before_its_step: bool) -> str:
    """Say which step follows the one on the blackboard, or which one is about to be shown."""
    is_itself_a_game = sitting.activity in (ActivityKind.BRIEFCASE_RULES, ActivityKind.LUDO)
    index = flow.position(sitting) + (is_itself_a_game or not is_before_its_step)
    if part := next(iter(flow.parts(sitting.lesson)[index:]), None):
        words = part.question if isinstance(part, Step) else flow_wording.title(part.kind)
        return tr("Next: {step}").format(step=words)
    return "" if sitting.is_finished else tr("Next: the end")


def during_the_game(sitting: Sitting) -> list[Note]:
    """Return the note of the step to which the game leads."""
    step = flow.current(sitting)
    if not isinstance(step, Step):
        return [of_an_activity(step)] if step else []
    answer = own_wording.answer(step.own) if step.own else ""
    told = (Note(tr("The next answer"), answer), Note(tr("Note"), step.note))
    return [note for note in told if note.text]


def of_an_activity(activity: Activity) -> Note:
    heading = minutes(activity.minutes) if activity.minutes else tr("Note")
    return Note(heading, flow_wording.meaning(activity.kind))


def outline(lesson: Lesson) -> list[Note]:
    board = board_name(lesson.board) if lesson.uses_the_board else ""
    facts = Note(f"{ages(lesson)} · {minutes(lesson.minutes)}", board)
    questions = (f"{number}. {step.question}" for number, step in enumerate(lesson.steps, 1))
    listed = Note(tr("Questions"), "\n\n".join(questions))
    return [listed] if lesson.is_quiz else [facts, listed]


def for_the_teacher(
    step: Step, solved: Solved | None, *, is_private: bool, is_answered: bool, is_quiz: bool = False
) -> list[Note]:
    """Return a step's notes. They give the answer only in private, until the slide shows it."""
    notes = [Note(tr("Note") if is_quiz else minutes(step.minutes), step.note)]
    if is_quiz and not step.note:
        notes = []
    if own := step.own:
        if not (is_private or is_answered):
            return notes
        answers = (
            AnswerNote(tr("Answer"), own_wording.answer(own)),
            Note(tr("Explanation"), own.explanation),
        )
        mistake = [Note(tr("The usual wrong answer"), step.mistake)] if step.mistake else []
        return [*(each for each in answers if each.text and not is_answered), *notes, *mistake]
    if solved is None:
        return notes
    answer = solved.answer
    if step.setting.ask and not answer:
        notes.append(Note(tr("Answer"), tr("In this position the question has no answer.")))
    if not (is_private or is_answered):
        return notes
    if step.model_answer:
        notes.insert(0, Note(tr("Model answer"), step.model_answer))
    if answer and not is_answered:
        choice = letter(answer.choices.index(answer.right))
        notes.insert(0, AnswerNote(tr("Answer"), f"{wording.written(answer.right)}  ({choice})"))
    usual = wording.choice_text(answer.usual) if answer and answer.usual else ""
    if told := "\n".join(filter(None, (usual, solved.mistake))):
        notes.append(Note(tr("The usual wrong answer"), told))
    run = solved.subject
    if is_private and isinstance(run, Run) and run.analysis.inquiry.has_secret:
        notes.append(lab_notes.secret(run.analysis.inquiry))
    return notes


@dataclass(frozen=True)
class ModelAnswerExhibit:
    text: str

    def sentences(self) -> Sequence[str]:
        return [self.text]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        card = paint.at_most(rect, 1000, 420)
        draw_card(painter, card, inks, lit=True)
        paint.write(painter, paint.grown(card, -36, -24), self.text, inks.on_lit, 40, wrap=True)


@dataclass(frozen=True)
class NoteExhibit:
    """This shows the note to a teacher who has only the class's screen. It omits the answer."""

    note: str
    mistake: str

    def sentences(self) -> Sequence[str]:
        mistake = tr("The usual wrong answer") + f": {self.mistake}"
        return [self.note, mistake] if self.mistake else [self.note]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        texts = self.sentences()
        rows = paint.rows(rect, *(len(each) + 60 for each in texts))
        for text, row in zip(texts, rows, strict=True):
            paint.write(painter, row, text, inks.text, 30, wrap=True)
