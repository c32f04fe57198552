"""This tab of the lesson editor holds the title, the ages, the class, the board and the banker."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom.limited_text import LimitedText
from igroteka.controllers.common.item_views import chosen, fill
from igroteka.controllers.common.services import Services
from igroteka.controllers.deal.board_dialog import BoardDialog
from igroteka.generated.classroom.ui_lesson_dialog import Ui_LessonDialog
from igroteka.models.deal import BANKERS, BOARDS, Board
from igroteka.models.deal.board import is_built_in, with_amounts
from igroteka.models.deal.setup import TEACHER
from igroteka.models.lessons.lesson import (
    AGES,
    LONGEST_QUESTION,
    LONGEST_TITLE,
    Prepared,
)
from igroteka.views.deal import wording as deal_wording
from igroteka.views.wording.text import figure, one_line, tr


class LessonDetails(QObject):
    game_changed = Signal()
    """Another board or banker has been chosen."""

    def __init__(
        self, dialog: QWidget, ui: Ui_LessonDialog, services: Services, prepared: Prepared
    ) -> None:
        super().__init__(dialog)
        self._dialog, self.ui, self._services = dialog, ui, services
        self._first_board = prepared.lesson.board
        needed = tr("The lesson needs a title.")
        self.title = LimitedText(ui.title, ui.title_room, LONGEST_TITLE, needed)
        self.topic = LimitedText(ui.topic, ui.topic_room, LONGEST_TITLE)
        self.aim = LimitedText(ui.aim, ui.aim_room, LONGEST_QUESTION)
        self.show(prepared)
        youngest, oldest = ui.youngest, ui.oldest
        youngest.valueChanged.connect(lambda age: oldest.setValue(max(age, oldest.value())))
        oldest.valueChanged.connect(lambda age: youngest.setValue(min(age, youngest.value())))
        for choice in (ui.board, ui.banker):
            choice.currentIndexChanged.connect(self._on_game)
        ui.new_board.clicked.connect(lambda: self._edit_board(None))
        ui.edit_board.clicked.connect(lambda: self._edit_board(chosen(ui.board)))

    def ask_for_the_game(self, is_played: bool) -> None:
        """Show the board and the banker only if the lesson plays a game with them."""
        ui = self.ui
        board = (ui.board_label, ui.board, ui.new_board, ui.edit_board, ui.board_hint)
        for widget in (*board, ui.banker_label, ui.banker, ui.banker_hint):
            widget.setVisible(is_played)

    def show(self, prepared: Prepared) -> None:
        ui, lesson = self.ui, prepared.lesson
        self.title.show(lesson.title)
        self.topic.show(lesson.topic)
        self.aim.show(lesson.aim)
        for box, age in zip((ui.youngest, ui.oldest), lesson.ages, strict=True):
            box.setRange(AGES[0], AGES[-1])
            box.setValue(age)
        self._list_boards(lesson.board)
        bankers = {each: deal_wording.level(each) for each in (*BANKERS, TEACHER)}
        fill(ui.banker, bankers, lesson.banker)
        classes = {each.id: one_line(each.name) for each in self._services.library.classes.all()}
        fill(ui.school_class, {"": tr("No class")} | classes, prepared.class_id)
        self._describe_the_game()

    def _list_boards(self, current: Board) -> None:
        """List all boards and the lesson's own, as a colleague's board is stored nowhere else."""
        stored = with_amounts(self._services.library.boards.all())
        boards = (*BOARDS.values(), *stored, self._first_board, current)
        fill(self.ui.board, {board: deal_wording.board_name(board) for board in boards}, current)

    def _edit_board(self, old: Board | None) -> None:
        def keep(new: Board | None) -> None:
            self._services.library.boards.replace(old, new)
            if new and old == self._first_board:
                self._first_board = new
            self._list_boards(new or self._first_board)
            self._on_game()

        dialog = BoardDialog(old, self._dialog, needs_amounts=True)
        dialog.keep_drafts(self._services, ("board", old))
        dialog.edited.connect(keep)
        dialog.open()

    def _on_game(self) -> None:
        self._describe_the_game()
        self.game_changed.emit()

    def _describe_the_game(self) -> None:
        ui, board = self.ui, chosen(self.ui.board)
        ui.edit_board.setEnabled(not is_built_in(board))
        words = tr("Amounts: {count}, from {least} to {most}. Offers: {offers}.")
        least, most = figure(board.amounts[0]), figure(board.amounts[-1])
        count, offers = len(board.amounts), len(board.rounds)
        ui.board_hint.setText(words.format(count=count, least=least, most=most, offers=offers))
        ui.banker_hint.setText(deal_wording.banker_meaning(chosen(ui.banker)))
