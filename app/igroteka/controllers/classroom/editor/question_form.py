"""This form edits one of a teacher's own questions, beside its slide."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QWidget

from igroteka.controllers.classroom.editor.editor_pictures import EditorPictures
from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.form import EventWatcher, Form
from igroteka.controllers.common.item_views import chosen, fill
from igroteka.desktop import keyboard, picture_import
from igroteka.desktop.storage import files
from igroteka.generated.classroom.ui_question_form import Ui_QuestionForm
from igroteka.models.lessons.pictures import MOST_SOURCE_BYTES, BadPicture
from igroteka.models.lessons.questions.written import MOST_CHOICES, OpenQuestion
from igroteka.models.lessons.quiz import Fault
from igroteka.models.lessons.quiz_draft import QuestionDraft
from igroteka.views import errors
from igroteka.views.classroom.exhibits.own_question import OwnQuestionExhibit
from igroteka.views.classroom.lessons import editor_wording, question_wording
from igroteka.views.widgets.controls import TouchCheckBox
from igroteka.views.widgets.typing_box import TypingBox
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import tr

RIGHT_KEY, KIND_KEY = "Ctrl+R", "Ctrl+T"
_TIMES = (0, 10, 20, 30, 45, 60, 90, 120, 180, 300, 600)
_PICTURE_SUFFIXES = ".png .jpg .jpeg .jfif .heic .heif .webp .avif .gif .bmp .tif .tiff .svg"
_PAST_A_LIMIT = (
    Fault.QUESTION_TOO_LONG,
    Fault.CHOICE_TOO_LONG,
    Fault.ANSWER_TOO_LONG,
    Fault.EXPLANATION_TOO_LONG,
    Fault.TOO_MANY_LINES,
)


def key_name(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def add_key(form: QWidget, keys: str, act: Callable[[], object], *, repeats: bool = False) -> None:
    """Give the form a shortcut as an action, which `keyboard.trigger_as_latin` can find too."""
    action = QAction(form, autoRepeat=repeats)
    action.setShortcut(keys)
    action.triggered.connect(lambda: act())
    form.addAction(action)


class QuestionForm(Form):
    edited = Signal(object)
    """It carries the changed `QuestionDraft`."""
    finished = Signal()
    """Enter was pressed at the question's end."""
    refused = Signal(str)
    """It says why a picture was not taken, or that a text has grown too long."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_QuestionForm())
        self.draft = QuestionDraft()
        self.takes_list: Callable[[str | Path], bool] = lambda _: False
        """The owner returns True if it reads that pasted text or that file as many questions."""
        self.ticks: list[TouchCheckBox] = []
        self.choices: list[TypingBox] = []
        for at in range(MOST_CHOICES):
            self._add_choice_row(at)
        rows = (each for row in zip(self.ticks, self.choices, strict=True) for each in row)
        order = (ui.question, *rows, ui.answer, ui.explanation, ui.kind, ui.revealed, ui.picture)
        for first, second in pairwise((*order, ui.no_picture, ui.time)):
            self.setTabOrder(first, second)
        self.setFocusProxy(ui.question)
        ui.question.least_lines = 3
        ui.kind.setToolTip(key_name(KIND_KEY))

        fields = {"text": ui.question, "written_answer": ui.answer, "explanation": ui.explanation}
        for field, box in fields.items():
            box.textChanged.connect(partial(self._on_text, field, box))
        for box in self._boxes:
            box.takes_paste = partial(self._takes_paste, box)
            box.entered.connect(partial(self._go_on_from, box))
        ui.kind.currentIndexChanged.connect(self._on_kind)
        ui.time.currentIndexChanged.connect(lambda: self._change(seconds=chosen(ui.time)))
        ui.revealed.toggled.connect(self._show_slide)
        ui.picture.clicked.connect(self._ask_for_a_picture)
        ui.no_picture.clicked.connect(self._remove_the_picture)
        EventWatcher(ui.slide, QEvent.Type.Resize, ui.slide.fit_to_width)
        EventWatcher(ui.fields, QEvent.Type.Resize, self._keep_the_cursor_in_sight)
        add_key(self, RIGHT_KEY, self._mark_the_focused_choice)
        add_key(
            self,
            KIND_KEY,
            lambda: ui.kind.setCurrentIndex((ui.kind.currentIndex() + 1) % ui.kind.count()),
        )

    def offer(self, pictures: EditorPictures, *, to_talk_about: bool) -> None:
        self._pictures, self._kinds = pictures, editor_wording.kinds()
        if to_talk_about:
            self._kinds[None] = tr("A question to talk about")

    def edit(self, draft: QuestionDraft) -> None:
        ui, self.draft = self.ui, draft
        fill(ui.kind, self._kinds, draft.ask)
        ui.question.show_text(draft.text)
        ui.answer.show_text(draft.written_answer)
        ui.explanation.show_text(draft.explanation)
        self._show_kind()

    def go_to_fault(self) -> None:
        """Put the cursor into the box that has the question's first fault."""
        ui, texts = self.ui, [box.text for box in self.choices]
        match self.draft.fault:
            case Fault.NO_QUESTION | Fault.QUESTION_TOO_LONG:
                box = ui.question
            case Fault.TOO_FEW_CHOICES | Fault.BLANK_CHOICE:
                box = self.choices[texts.index("")]
            case Fault.CHOICE_TOO_LONG:
                box = self.choices[texts.index(max(texts, key=len))]
            case Fault.SAME_CHOICE_TWICE:
                box = next(each for at, each in enumerate(self.choices) if each.text in texts[:at])
            case Fault.EXPLANATION_TOO_LONG:
                box = ui.explanation
            case Fault.TOO_MANY_LINES:
                shown = (each for each in self._boxes if not each.isHidden())
                box = max(shown, key=lambda each: len(each.text.splitlines()))
            case _:
                box = self._first_answer or ui.question
        self._focus(box)

    def take_file(self, path: Path) -> None:
        """Take a file that was dropped or pasted: a list of questions, or else a picture."""
        if path.suffix.lower() in _PICTURE_SUFFIXES.split() or not self.takes_list(path):
            self._open_picture(path)

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(keyboard.trigger_as_latin(event, self.actions()))

    @errors.reported()
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take a picture that is dragged from another program. Files go to the window."""
        data = event.mimeData()
        event.setAccepted(data.hasImage() and not file_dialogs.local_file(data))

    @errors.reported()
    def dropEvent(self, event: QDropEvent) -> None:
        # As a copy: after a move, the other program would delete its picture.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take_image(event.mimeData())

    # Typing.

    def _add_choice_row(self, at: int) -> None:
        tick, box, row = TouchCheckBox(self.ui.fields), TypingBox(self.ui.fields), QHBoxLayout()
        name = tr("Choice {number}").format(number=at + 1)
        box.setPlaceholderText(name)
        box.setAccessibleName(name)
        tick.setAccessibleName(tr("Choice {number} is right").format(number=at + 1))
        tick.setToolTip(key_name(RIGHT_KEY))
        box.textChanged.connect(lambda: self._take(self.draft.with_choice(at, box.text)))
        tick.clicked.connect(lambda: self._take(self.draft.toggled(at)))
        row.setSpacing(0)
        row.addWidget(tick)
        row.addWidget(box, 1)
        self.ui.choices_layout.addLayout(row)
        self.ticks.append(tick)
        self.choices.append(box)

    @property
    def _boxes(self) -> list[TypingBox]:
        return [self.ui.question, *self.choices, self.ui.answer, self.ui.explanation]

    @property
    def _first_answer(self) -> TypingBox | None:
        return next((box for box in (*self.choices, self.ui.answer) if not box.isHidden()), None)

    def _go_on_from(self, box: TypingBox) -> None:
        draft, following = self.draft, None
        if box is self.ui.question:
            following = self._first_answer
        elif box in self.choices and (at := self.choices.index(box)) + 1 < MOST_CHOICES:
            is_settled = draft.kind.has_one_right_choice and at in draft.choices.right
            if at < len(draft.choices.filled) and not is_settled:
                following = self.choices[at + 1]
        if following and not following.isHidden():
            self._focus(following)
        else:
            self.finished.emit()

    def _focus(self, box: TypingBox) -> None:
        box.setFocus()
        self._keep_the_cursor_in_sight()

    def _keep_the_cursor_in_sight(self) -> None:
        if isinstance(box := self.focusWidget(), TypingBox):
            point = box.mapTo(self.ui.fields, box.cursorRect().center())
            self.ui.scroll.ensureVisible(point.x(), point.y(), 0, box.fontMetrics().height())

    def _mark_the_focused_choice(self) -> None:
        for tick, box in zip(self.ticks, self.choices, strict=True):
            if tick.hasFocus() or box.hasFocus():
                tick.click()

    def _on_kind(self) -> None:
        was_in_an_answer = any(box.hasFocus() for box in self._boxes[1:-1])
        self.draft = self.draft.of_kind(chosen(self.ui.kind), editor_wording.truth_words())
        self._show_kind()
        if was_in_an_answer:
            self._focus(self._first_answer or self.ui.question)
        self.edited.emit(self.draft)

    def _on_text(self, field: str, box: TypingBox) -> None:
        self._change(**{field: box.text})

    def _change(self, **fields: object) -> None:
        self._take(self.draft.changed(**fields))

    def _take(self, draft: QuestionDraft) -> None:
        self.draft = draft
        self._refresh()
        self.edited.emit(draft)
        if (fault := draft.fault) and fault in _PAST_A_LIMIT:
            self.refused.emit(question_wording.fault(fault))

    # Showing.

    def _show_kind(self) -> None:
        ui, draft = self.ui, self.draft
        for box, text in zip(
            self.choices, (*draft.choices.texts, *[""] * MOST_CHOICES), strict=False
        ):
            box.show_text(text)
        name = tr("Model answer") if draft.ask == OpenQuestion.key else tr("Answer")
        ui.answer.setPlaceholderText(name)
        ui.answer.setAccessibleName(name)
        ui.answer.setVisible(draft.kind.has_written_answer)
        # The usual time stands for None, so that it follows the kind.
        usual, own = draft.kind.usual_seconds, draft.seconds
        times = sorted({*_TIMES, own or 0})
        keys = {None if each == usual != own else each: each for each in times}
        fill(ui.time, {key: editor_wording.time(each) for key, each in keys.items()}, own)
        self._refresh()

    def _refresh(self) -> None:
        """Show all that follows from the draft but its texts, with one empty choice to go on in."""
        ui, draft, counts = self.ui, self.draft, self.draft.kind.choice_counts
        in_use = [at for at, box in enumerate(self.choices) if box.hasFocus()]
        last = max([len(draft.choices.filled), *in_use, *draft.choices.right])
        count = min(max(last + 1, counts[0]), counts[-1])
        for at, (tick, box) in enumerate(zip(self.ticks, self.choices, strict=True)):
            tick.setChecked(at in draft.choices.right)
            tick.setVisible(at < count)
            box.setVisible(at < count)
        ui.choices_label.setVisible(bool(count))
        ui.no_picture.setVisible(bool(draft.picture))
        self._show_slide()

    def _show_slide(self) -> None:
        draft, is_revealed = self.draft, self.ui.revealed.isChecked()
        text = draft.text or tr("The class will see your question like this")
        picture = self._pictures.find(draft.picture)
        self.ui.slide.show_slide(OwnQuestionExhibit(text, draft.own, picture, is_revealed))

    # Pictures.

    def _takes_paste(self, box: TypingBox, data: QMimeData) -> bool:
        if path := file_dialogs.local_file(data):
            self.take_file(path)
        elif is_a_picture(data):
            self.take_image(data)
        else:
            return box is self.ui.question and not box.text and self.takes_list(data.text())
        return True

    def _ask_for_a_picture(self) -> None:
        kinds = tr("Pictures (*.png *.jpg *.jpeg)")
        file_dialogs.ask_to_open(self, tr("Choose a picture"), kinds, self._open_picture)

    def _open_picture(self, path: Path) -> None:
        self._take_picture(lambda: picture_import.from_file(files.read(path, MOST_SOURCE_BYTES)))

    def take_image(self, data: QMimeData) -> None:
        self._take_picture(lambda: picture_import.from_image(QImage(data.imageData() or QImage())))

    def _take_picture(self, make: Callable[[], bytes]) -> None:
        try:
            self._change(picture=self._pictures.keep(make()))
        except BadPicture as error:
            self.refused.emit(editor_wording.picture_fault(error.fault))
        except OSError as error:
            self.refused.emit(file_wording.unreadable(error))

    def _remove_the_picture(self) -> None:
        self.ui.picture.setFocus()
        self._change(picture="")


def is_a_picture(data: QMimeData) -> bool:
    # Word and Excel add a picture to copied text, and a browser adds an address to a picture.
    text = data.text().strip()
    return data.hasImage() and (not text or text.startswith(("http://", "https://", "data:")))
