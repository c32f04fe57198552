"""Turns clicks, keys and a clicker's two buttons into one of the prompt's options."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from igroteka.controllers.common.page import Page
from igroteka.controllers.play.scene_sync import S, ScenePair
from igroteka.views.scene.prompt import Option, Prompt, Typing
from igroteka.views.theme import Theme
from igroteka.views.wording.text import tr

Key = Qt.Key

_REMARK_MS, _LONG_REMARK_MS = 2500, 8000
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_SHORTCUT_MODIFIERS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class PlayerInput(QObject):
    """All of a person's input passes here, and what the prompt does not offer is dropped.

    Nothing is selected when a prompt appears, so no repeated key can answer a question unread.
    `locate` gives an option's place on the screen, for the arrow keys. While `is_outdated` says
    that the next prompt is on its way, input is queued for that prompt.
    """

    selection_changed = Signal()
    """`selected` or `displayed_prompt` has changed, under the same prompt."""
    selection_described = Signal(str)
    """The selection or a remark has been put into words for a screen reader."""

    def __init__(
        self, locate: Callable[[Option], QRectF], is_outdated: Callable[[], bool], page: Page
    ) -> None:
        super().__init__(page)
        self.prompt = Prompt()
        self.selected: Option | None = None
        self.typed = ""
        self._page = page
        self._locate, self._is_outdated = locate, is_outdated
        self._queued: deque[Callable[[], None]] = deque()
        self._remark = ""
        self._remark_timer = QTimer(self, singleShot=True)
        self._remark_timer.timeout.connect(self._hide_remark)

    @property
    def displayed_prompt(self) -> Prompt:
        """Return the prompt, with a remark or the typed text in place of its detail."""
        if self._remark:
            words = self._remark
        elif not self.typed or self._types_ahead:
            return self.prompt
        elif self.prompt.entry or self.selected:
            label = self.selected.label if self.selected else ""
            typed = label[:1].upper() + label[1:] or self.typed
            words = tr("{typed}: press Enter").format(typed=typed)
        else:
            reasons = {str(number): why for number, why in self.prompt.refusals}
            plain = tr("You cannot choose number {typed}").format(typed=self.typed)
            words = reasons.get(self.typed, plain)
        return replace(self.prompt, detail=words)

    def set_prompt(self, prompt: Prompt) -> None:
        """Take the next prompt. If it differs, clear the selection but keep any typed digits."""
        ahead = self.typed if self._types_ahead and prompt.typing is self.prompt.typing else ""
        if prompt != self.prompt:
            was = self.selected
            self._clear()
            if was and was.marked is not None and (same := prompt.option_for(was.target)):
                self.selected = same
                self.selection_described.emit(same.label)
            elif was and was.repeats and prompt.slider and was in prompt.options:
                self.selected = was
        self.prompt = prompt
        if ahead:
            self.selected, self.typed = self._numbered(ahead), ahead
            if self.selected:
                self.selection_described.emit(self.selected.label)

    def run_queued(self) -> None:
        """Handle the input that came while the prompt was outdated."""
        while self._queued and not self._is_outdated():
            self._queued.popleft()()

    def drop_queued(self) -> None:
        self._queued.clear()

    def choose(self, option: Option | None) -> None:
        """Take the option, if the prompt has it."""
        self._submit(partial(self._choose, option))

    def preview(self, option: Option) -> None:
        """Select the option that a finger has tapped, and say that a second tap takes it."""
        self._submit(partial(self._preview, option))

    def enter(self, text: str) -> str:
        """Pass a whole text to the prompt's `entry`. Return why it is refused, or ""."""
        entry = self.prompt.entry
        return entry(text) if entry and not self._is_outdated() else ""

    def slide(self, step: int) -> None:
        """Move the prompt's slider, which drops what was typed or selected."""
        if (slider := self.prompt.slider) and not self._is_outdated():
            self._clear()
            self.selection_changed.emit()
            slider.move(step)

    def select_next(self) -> None:
        self._submit(partial(self._select_next, 1))

    def confirm(self) -> None:
        """Take what is typed or selected, or else the next step if there is no choice."""
        self._submit(self._confirm)

    def select(self, option: Option | None, typed: str = "") -> None:
        self.selected, self.typed, self._remark = option, typed, ""
        self.selection_changed.emit()
        self.selection_described.emit(option.label if option else self.displayed_prompt.detail)

    def remark(self, text: str) -> None:
        """Show why an option has done nothing, in place of the prompt's detail."""
        self._show_remark(text, _LONG_REMARK_MS)

    def overrides_shortcut(self, event: QKeyEvent) -> bool:
        """Say whether a key that is also a shortcut belongs to what is being typed."""
        text = _character(event)
        if event.key() == Key.Key_Escape:
            return bool(self.typed or self._queued)
        if text.isalpha():
            return bool(self.typed) and self._types_amount(text)
        return self._types_amount(text) or bool(text and self._queued)

    def handle_key(self, event: QKeyEvent) -> bool:
        """Handle the key if it is one that plays the game, and return whether it is."""
        key, text = event.key(), _character(event)
        if event.modifiers() & _SHORTCUT_MODIFIERS and not text:
            return False
        if self.prompt.ends_at_any_key and (text or key in _ARROWS) and not event.isAutoRepeat():
            self.choose(self.prompt.default)
            if not _is_digit(text):
                return True
        if key in _ARROWS:
            self._submit(partial(self._move_selection, *_ARROWS[Key(key)]))
            return True
        if event.isAutoRepeat():
            return False
        commands: dict[int, Callable[[], None]] = {
            Key.Key_Return: self._confirm,
            Key.Key_Enter: self._confirm,
            Key.Key_Escape: self._escape,
            Key.Key_Backspace: lambda: self._type(self.typed[:-1]),
            Key.Key_Space: partial(self._type_character, " "),
        }
        if key in commands:
            self._submit(commands[key])
        elif _is_digit(text) or self._types_amount(text) or (text and self._is_outdated()):
            self._submit(partial(self._type_character, text))
        else:
            return False
        return True

    def _types_amount(self, text: str) -> bool:
        """Say whether the character joins a typed amount. A wrong one does too, to be seen."""
        if self.prompt.typing is Typing.COUNT:
            return bool(text and self.typed) or _is_digit(text) or text == "-"
        begins = text != " " or bool(self.typed)
        return self.prompt.typing is Typing.AMOUNT and bool(text) and begins

    def _type_character(self, text: str) -> None:
        if _is_digit(text) or self._types_amount(text):
            self._type(self.typed + text)
        elif text == " ":
            self._do_whatever_is_next()

    def _submit(self, command: Callable[[], None]) -> None:
        self._queued.append(command)
        self.run_queued()

    def _choose(self, option: Option | None) -> None:
        # The prompt's own copy, because equal options of two prompts may act differently.
        offered = (*self.prompt.options, self.prompt.default)
        chosen = next((each for each in offered if each and each == option), None)
        if chosen is None:
            return
        slider = self.prompt.slider
        if self.typed and self.prompt.entry and slider and chosen == slider.confirm:
            self._confirm()
            return
        repeats = chosen.repeats or (chosen.marked is not None and not self.typed)
        stays = self._types_ahead or (repeats and chosen == self.selected)
        if not stays and (self.selected or self.typed or self._remark):
            self._clear()
            self.selection_changed.emit()
        chosen.act()

    def _preview(self, option: Option) -> None:
        if option in self.prompt.options:
            self.selected, self.typed = option, ""
            self._show_remark(tr("Tap it again to move it"), _LONG_REMARK_MS)

    def _select_next(self, step: int) -> None:
        if self.prompt.ends_at_any_key:
            self._choose(self.prompt.default)
            return
        options = [each for each in self.prompt.options if self._first_in_stack(each) == each]
        if self.prompt.default and any(each.marked is not None for each in options):
            # A clicker reaches the step that follows the marking before the other buttons.
            options.sort(key=lambda each: each.tone is not None and each != self.prompt.default)
        if self.selected in self.prompt.options:
            here = options.index(self._first_in_stack(self.selected))
            self.select(options[(here + step) % len(options)])
        elif options:
            self.select(options[0 if step > 0 else -1])

    def _first_in_stack(self, option: Option) -> Option:
        """Return the first option on the same square, as stacked pieces are one choice."""
        if not option.previews:
            return option
        place = self._locate(option)
        return next(each for each in self.prompt.options if self._locate(each) == place)

    def _confirm(self) -> None:
        if self.typed and self.prompt.entry:
            typed = self.typed
            self._clear()
            if refusal := self.prompt.entry(typed):
                self._show_remark(refusal, _LONG_REMARK_MS)
        elif self.typed and not (self.selected or self._types_ahead):
            self.select(None)
        elif option := self.selected or self.prompt.default:
            self._choose(option)
            if option.leads_on:
                self._select_next(1)
        elif self.prompt.options and not self.prompt.is_a_result:
            self._show_remark(self._how_to_go_on())

    def _escape(self) -> None:
        if self.prompt.back and not (self.selected or self.typed):
            self._choose(self.prompt.back)
        else:
            self.select(None)

    def _how_to_go_on(self) -> str:
        if any(option.marked for option in self.prompt.options):
            if self._page.viewers.include_a_class:
                return tr("To confirm: Page Up, then Page Down")
            return tr("To confirm: the right arrow, then Enter")
        if self._page.viewers.include_a_class:
            return tr("Choose first: tap, or press Page Up or the left arrow")
        return tr("Choose first: click, or use the arrow keys")

    def _do_whatever_is_next(self) -> None:
        on_board = any(not each.tone and each.marked is None for each in self.prompt.options)
        if on_board and not (self.selected or self.prompt.default or self.typed):
            self._select_next(1)
        else:
            self._confirm()

    def _type(self, typed: str) -> None:
        typing = self.prompt.typing
        if typing in (Typing.AMOUNT, Typing.COUNT):
            self.select(None, typed)
            return
        if len(typed) > (2 if typing is Typing.NUMBER else 1):
            typed = typed[-1]
        if typing is Typing.INSTANT_DIGIT:
            self._choose(self._numbered(typed))
        elif self._types_ahead or any(option.number for option in self.prompt.options):
            self.select(self._numbered(typed), typed)

    def _numbered(self, typed: str) -> Option | None:
        if self.prompt.typing is Typing.AMOUNT:
            return None
        numbered = {str(option.number): option for option in self.prompt.options if option.number}
        return numbered.get(typed.lstrip("0"))

    @property
    def _types_ahead(self) -> bool:
        """Say whether digits are kept through an animation, so that 12 does not become 2."""
        return self.prompt.typing in (Typing.NUMBER, Typing.AMOUNT) and not self.prompt.options

    def _move_selection(self, across: int, down: int) -> None:
        """Select the next option in order for left and right, and the nearest for up and down."""
        if across and self.prompt.slider:
            self.slide(self.prompt.slider.at + across)
            return
        if across or self.selected is None:
            self._select_next(across or down)
            return
        here = self._locate(self.selected).center()
        offsets = {option: self._locate(option).center() - here for option in self.prompt.options}
        ahead = [option for option, offset in offsets.items() if offset.y() * down > 1]
        if ahead:
            self.select(min(ahead, key=lambda option: offsets[option].manhattanLength()))
        elif not self.selected.number:
            self._select_next(down)

    def _show_remark(self, remark: str, milliseconds: int = _REMARK_MS) -> None:
        self._remark = remark
        self._remark_timer.start(milliseconds)
        self.selection_changed.emit()
        self.selection_described.emit(remark)

    def _hide_remark(self) -> None:
        self._remark = ""
        self.selection_changed.emit()

    def _clear(self) -> None:
        self.selected, self.typed, self._remark = None, "", ""


class PromptedPage(Page):
    """Passes keys and the clicker to the `player_input` that the subclass makes for `scenes`."""

    player_input: PlayerInput
    scenes: ScenePair[Any]
    _is_wall_touched = False

    def listen_to(self, scene: S) -> S:
        """Pass the options that are clicked or tapped in the scene to `player_input`. Return it."""
        # The page's own scene is made before `player_input`, which is therefore looked up late.
        scene.option_chosen.connect(lambda option: self.player_input.choose(option))
        scene.option_touched.connect(lambda option: self.player_input.preview(option))
        return scene

    def set_theme(self, theme: Theme) -> None:
        self.scenes.set_theme(theme)

    def set_wall_touched(self, is_touched: bool) -> None:
        self._is_wall_touched = is_touched
        self.place_controls()

    def place_controls(self) -> None:
        """Show each scene with or without its buttons, as suits those who are looking at it."""
        self.scenes.show_own_as_the_wall(self.has_a_console)
        if wall := self.scenes.of_class:
            wall.show_controls(self._is_wall_touched or not self.has_a_clean_wall)

    def confirm(self) -> None:
        self.player_input.confirm()

    def select_next(self) -> None:
        self.player_input.select_next()

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.player_input.handle_key(event)

    def overrides_shortcut(self, event: QKeyEvent) -> bool:
        return self.player_input.overrides_shortcut(event)


def _character(event: QKeyEvent) -> str:
    """Return what the key types. Ctrl or Alt types nothing, but both are Windows' AltGr."""
    held = event.modifiers() & _SHORTCUT_MODIFIERS
    is_shortcut = bool(held) and held != _SHORTCUT_MODIFIERS
    return event.text() if event.text().isprintable() and not is_shortcut else ""


def _is_digit(text: str) -> bool:
    return text.isascii() and text.isdigit()
