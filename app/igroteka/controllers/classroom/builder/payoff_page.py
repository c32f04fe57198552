"""The teacher gives a trial a bet or prizes here."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from igroteka.controllers.classroom.builder.draft_page import DraftPage
from igroteka.controllers.classroom.typed_digits import TypedDigits
from igroteka.generated.classroom.ui_payoff_page import Ui_PayoffPage
from igroteka.models.lab.draft import FIRST_BET, MOST_PRIZES
from igroteka.models.lab.inquiry import Bet, Prizes, Value
from igroteka.views.classroom.lab import wording
from igroteka.views.wording.text import figure, signed, tr


class PayoffPage(DraftPage):
    """The page remembers both the bet and the prizes, so that switching loses neither."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_PayoffPage())
        self.prizes = ui.amounts.findChildren(QPushButton)
        self._bet, self._prizes = FIRST_BET, Prizes()
        ui.nothing.clicked.connect(lambda: self._use(None))
        ui.bet.clicked.connect(lambda: self._use(self._bet))
        ui.prizes.clicked.connect(lambda: self._use(self._prizes))
        ui.if_yes.clicked.connect(lambda: self._ask(ui.if_yes_label, self._bet, "if_yes"))
        ui.if_no.clicked.connect(lambda: self._ask(ui.if_no_label, self._bet, "if_no"))
        ui.stake.clicked.connect(lambda: self._ask(ui.stake_label, self._prizes, "stake"))
        TypedDigits(ui.stake)
        for button in (ui.if_yes, ui.if_no, *self.prizes):
            TypedDigits(button, signed=True)
        for index, button in enumerate(self.prizes):
            button.clicked.connect(lambda _=False, index=index: self._ask_prize(index))

    def refresh(self) -> None:
        ui, payoff = self.ui, self.draft.payoff
        ui.nothing.setChecked(payoff is None)
        ui.bet.setChecked(isinstance(payoff, Bet))
        ui.prizes.setChecked(isinstance(payoff, Prizes))
        if isinstance(payoff, Bet):
            self._bet = payoff
            ui.kinds.setCurrentWidget(ui.bet_page)
            _show(ui.if_yes, ui.if_yes_label.text(), signed(payoff.if_yes))
            _show(ui.if_no, ui.if_no_label.text(), signed(payoff.if_no))
        elif payoff:
            self._prizes = payoff
            ui.kinds.setCurrentWidget(ui.prizes_page)
            self._show_prizes(payoff)
        else:
            ui.kinds.setCurrentWidget(ui.nothing_page)

    def _show_prizes(self, payoff: Prizes) -> None:
        ui, values = self.ui, self.draft.prized_values
        _show(ui.stake, ui.stake_label.text(), figure(payoff.stake))
        ui.own_note.setVisible(not values)
        ui.each_note.setVisible(bool(values))
        for index, button in enumerate(self.prizes):
            button.setVisible(index < len(values))
        for button, value in zip(self.prizes, values, strict=False):
            amount = signed(payoff.prize(value))
            name = tr("For {value}").format(value=wording.short_name(value))
            button.setText(f"{name}\n{amount}")
            button.setAccessibleName(f"{_prize_name(value)}: {amount}")

    def _use(self, payoff: Bet | Prizes | None) -> None:
        if self.draft.can_have_prizes or not isinstance(payoff, Prizes):
            self.shared.change(lambda draft: draft.with_payoff(payoff))
        else:
            self.refresh()
            words = tr("Prizes need numbers, or at most {most} values. Look at something else.")
            self.shared.refused.emit(words.format(most=MOST_PRIZES))

    def _ask(self, label: QLabel, payoff: Bet | Prizes, field: str) -> None:
        """Ask for one amount of the payoff. Only a bet's can be negative."""
        self.ask_amount(
            label.text(),
            lambda draft, amount: draft.with_payoff(replace(payoff, **{field: amount})),
            signed=isinstance(payoff, Bet),
        )

    def _ask_prize(self, index: int) -> None:
        value = self.draft.prized_values[index]
        self.ask_amount(
            _prize_name(value), lambda draft, amount: draft.with_prize(value, amount), signed=True
        )


def _show(button: QPushButton, name: str, amount: str) -> None:
    button.setText(amount)
    button.setAccessibleName(f"{name}: {amount}")


def _prize_name(value: Value) -> str:
    return tr("Prize for {value}").format(value=wording.value_name(value))
