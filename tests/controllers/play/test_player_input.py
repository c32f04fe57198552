"""The gate for input alone, without a window or a game."""

from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QKeyEvent, QKeySequence

from igroteka.controllers.common.page import Viewers
from igroteka.controllers.play.player_input import PlayerInput
from igroteka.views.scene.prompt import Option, Prompt, Tone, Typing

DURING_AN_ANIMATION = Prompt("Wait", typing=Typing.NUMBER)


def key(name, *, held=False):
    combination = QKeySequence(name)[0]
    text = name if len(name) == 1 else ""
    modifiers = combination.keyboardModifiers()
    return QKeyEvent(QEvent.Type.KeyPress, combination.key(), modifiers, text, held)


class Bench(QObject):
    """Twelve briefcases in rows of four."""

    viewers = Viewers.FAMILY

    def __init__(self):
        super().__init__()
        self.taken, self.is_saving = [], False
        self.input = PlayerInput(self.locate, lambda: self.is_saving, self)
        self.cases = [self.option(number, number=number) for number in range(1, 13)]
        self.board = Prompt("Open", "one", tuple(self.cases), typing=Typing.NUMBER)
        self.input.set_prompt(self.board)

    def option(self, what, **more):
        return Option(f"option {what}", partial(self.taken.append, what), **more)

    def locate(self, option):
        row, column = divmod(option.number - 1, 4)
        return QRectF(column * 10, row * 10, 8, 8)

    def press(self, *names):
        return [self.input.handle_key(key(name)) for name in names]


@pytest.fixture
def bench(english):
    return Bench()


def test_only_what_the_prompt_offers_can_be_taken(bench):
    bench.input.choose(bench.option(13, number=13))
    bench.input.choose(bench.cases[2])
    assert bench.taken == [3]


@pytest.mark.parametrize(
    ("keys", "taken"),
    [
        ("1 2 Return", [12]),
        ("0 7 Return", [7]),
        ("1 2 5 Return", [5]),
        ("1 2 Backspace Return", [1]),
        ("1 3 Return Return", []),
        ("4 Esc Return", []),
        ("Return Return", []),
        ("Left Return", [12]),
        ("Right Down Down Right Up Return", [6]),
        ("Space Space", [1]),
    ],
)
def test_keys_select_and_take(bench, keys, taken):
    assert all(bench.press(*keys.split()))
    assert bench.taken == taken


def test_shortcuts_letters_and_a_held_enter_are_left_alone(bench):
    bench.press("4")
    assert bench.press("Ctrl+1", "H") == [False, False]
    assert not bench.input.handle_key(key("Return", held=True))
    assert (bench.taken, bench.input.typed) == ([], "4")


def test_a_selection_outlasts_the_same_prompt_but_not_another(bench):
    bench.press("4")
    bench.input.set_prompt(bench.board)
    assert bench.input.displayed_prompt.detail == "Option 4: press Enter"
    bench.input.set_prompt(Prompt("Next team", options=bench.board.options))
    assert bench.input.selected is None


def test_a_number_typed_across_the_end_of_an_animation_stays_whole(bench):
    bench.input.set_prompt(DURING_AN_ANIMATION)
    bench.press("1")
    bench.input.set_prompt(bench.board)
    bench.press("2", "Return")
    assert bench.taken == [12]


def test_input_while_saving_goes_to_the_next_prompt_and_not_to_the_old_one(bench):
    bench.is_saving = True
    bench.input.choose(bench.cases[4])
    bench.press("1", "2")
    bench.is_saving = False
    bench.input.set_prompt(DURING_AN_ANIMATION)
    bench.input.run_queued()
    bench.input.set_prompt(bench.board)
    assert (bench.taken, bench.input.selected) == ([], bench.cases[11])


def test_queued_input_can_be_dropped(bench):
    bench.is_saving = True
    bench.press("3", "Return")
    bench.input.drop_queued()
    bench.is_saving = False
    bench.input.run_queued()
    assert (bench.taken, bench.input.typed) == ([], "")


def test_an_instant_digit_needs_no_enter(bench):
    bench.input.set_prompt(Prompt(options=tuple(bench.cases[:6]), typing=Typing.INSTANT_DIGIT))
    bench.press("7", "5")
    assert bench.taken == [5]


def test_only_a_button_that_repeats_stays_selected(bench):
    reveal = bench.option("reveal", tone=Tone.PLAIN, repeats=True)
    bench.input.set_prompt(Prompt(options=(reveal, bench.option("deal", tone=Tone.YES))))
    for _ in range(2):
        bench.input.select_next()
        bench.input.confirm()
        bench.input.confirm()
    assert bench.taken == ["reveal", "reveal", "deal"]


def test_an_amount_takes_the_full_stop_from_the_shortcut(bench):
    def entry(typed):
        bench.taken.append(typed)
        return ""

    bench.input.set_prompt(Prompt(typing=Typing.AMOUNT, entry=entry))
    assert [bench.input.overrides_shortcut(key(each)) for each in ".B"] == [True, False]
    bench.press("2")
    assert [bench.input.overrides_shortcut(key(each)) for each in ".B"] == [True, True]
    bench.press(".", "5", "Return")
    assert bench.taken == ["2.5"]
