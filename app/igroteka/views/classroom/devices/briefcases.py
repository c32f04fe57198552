"""Briefcases are drawn as in the game, and an amount as a plate."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import Enum
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.deal import Board
from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.devices.briefcases import Briefcases, BriefcasesLimit
from igroteka.views.classroom.device_view import DeviceView, name_of_draws
from igroteka.views.deal.briefcase import CaseState, draw_briefcase
from igroteka.views.deal.wording import board_name
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, NIGHT
from igroteka.views.wording.text import figure, one_line, short_money, tr

_MOST_LISTED_AMOUNTS = 12


class BriefcasesView(DeviceView[Briefcases]):
    model = Briefcases
    has_wide_outcomes = True

    def kind_name(self) -> str:
        return tr("Briefcases")

    def name(self) -> str:
        words = tr("{count} briefcase(s) out of {total}", "", self.apparatus.times)
        return name_of_draws(words, self.apparatus)

    def contents(self, *, with_letters: bool = False) -> str:
        return one_line(board_name(self.apparatus.board))

    def caption(self) -> str:
        amounts = self.apparatus.board.amounts
        if len(amounts) <= _MOST_LISTED_AMOUNTS:
            return tr("Amounts: {amounts}").format(amounts="; ".join(map(figure, amounts)))
        words = tr("Amounts from {least} to {most}")
        return words.format(least=figure(min(amounts)), most=figure(max(amounts)))

    def sheet_text(self, *, is_drawn: bool) -> str:
        return f"({'; '.join(map(figure, self.apparatus.board.amounts))})"

    def labels(self) -> Mapping[str, str]:
        return {"board": tr("Board"), "replace": tr("Put back each time")}

    def choices(self, field: str, boards: Sequence[Board]) -> Mapping[Any, str]:
        return {board: board_name(board) for board in boards}

    @staticmethod
    def refusals() -> Mapping[Enum, str]:
        words = tr("{first} briefcases cannot be opened out of {second} without putting back.")
        return {BriefcasesLimit.TOO_FEW: words}

    def draw_outcome(self, painter: QPainter, rect: QRectF, thing: Thing) -> None:
        height, ink = min(rect.height(), max(34, rect.width() / 3)), self.inks.stroke(GOLD)
        plate = paint.grown(paint.around(rect.center(), rect.width(), height), -1)
        paint.slab(painter, plate, height / 5, self.inks.fill(NIGHT), ink, 1.5)
        words = self.outcome_name(thing)
        paint.write(painter, paint.grown(plate, -3, 0), words, ink, height * 0.66, bold=True)

    def draw_device(
        self, painter: QPainter, rect: QRectF, thing: Thing | None, motion: float, index: int
    ) -> None:
        state = CaseState(index + 1)
        if thing is not None:
            amount = short_money(Decimal(thing), self.apparatus.board.currency)
            state = state._replace(lift=1 - motion, amount=amount)
        draw_briefcase(painter, rect, state, moving=True)
