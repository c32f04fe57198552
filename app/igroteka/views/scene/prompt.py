"""These values say what a scene asks of the players, and what it shows over the position."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Typing(Enum):
    """This says what the digit keys mean while a prompt stands."""

    DIGIT = auto()
    """One digit selects the option of that number."""
    INSTANT_DIGIT = auto()
    """One digit takes the option of that number, without Enter."""
    NUMBER = auto()
    """One or two digits select the option of that number."""
    AMOUNT = auto()
    """All characters make an amount, for the `entry` of this prompt or of the one to come."""
    COUNT = auto()
    """This is like AMOUNT, but only a digit or a minus begins it, so letters stay shortcuts."""


class Tone(Enum):
    """A tone gives a button its colours."""

    YES = auto()
    NO = auto()
    PLAIN = auto()


class Symbol(Enum):
    """A symbol shows what an answer to the banker brings. The briefcase is always on the right."""

    MONEY = auto()
    GIFT = auto()
    BROOM = auto()
    BRIEFCASE = auto()


@dataclass(frozen=True)
class Option:
    """An option can be chosen now. With a tone it is a button, or else a thing on the board."""

    label: str
    act: Callable[[], object] = field(compare=False)
    target: Hashable = None
    tone: Tone | None = None
    number: int | None = None
    """Typing this number picks the option."""
    repeats: bool = False
    """An option that repeats decides nothing, so it may stay selected for the next press."""
    previews: bool = False
    """A finger cannot hover, so its first tap only selects the option, and a second takes it."""
    marked: bool | None = None
    """This is set for a thing that a choice marks or clears, which then stays selected."""
    leads_on: bool = False
    """Confirming this option selects the next, so a row of them takes one press each."""
    enabled: bool = True
    """A disabled button only keeps its place, so that no other grows into it."""
    symbol: Symbol | None = None


@dataclass(frozen=True)
class Slider:
    """A slider stands `at` one of its steps. It, its lowest and its highest are given in words."""

    steps: int
    at: int
    value: str
    low: str
    high: str
    confirm: Option
    """This option takes the value, or else what has been typed in its place."""
    move: Callable[[int], object] = field(compare=False)


@dataclass(frozen=True)
class Prompt:
    headline: str = ""
    detail: str = ""
    options: tuple[Option, ...] = ()
    default: Option | None = None
    """This is the next step when there is nothing to choose. A click on empty space takes it."""
    typing: Typing = Typing.DIGIT
    entry: Callable[[str], str] | None = field(default=None, compare=False)
    """This function takes a typed amount, and returns why it is refused or an empty text."""

    disabled: tuple[Option, ...] = ()
    """These buttons are drawn after those of `options`, and cannot be chosen."""
    remark: str = ""
    """A character of the game says this while the prompt stands."""
    refusals: tuple[tuple[int, str], ...] = ()
    """No option has these numbers. Each comes with the reason to show when it is typed."""
    slider: Slider | None = None
    """The left and right arrows move it."""
    ends_at_any_key: bool = False
    """Any key takes the default, and not only those that confirm."""
    is_a_result: bool = False
    """It tells how a game has ended. No choice is due, so a stray key brings no reminder."""
    back: Option | None = None
    """Esc takes this option, unless there is a selection to clear."""

    @property
    def buttons(self) -> tuple[Option, ...]:
        return (*(option for option in self.options if option.tone), *self.disabled)

    def option_for(self, target: Hashable) -> Option | None:
        return next((option for option in self.options if option.target == target), None)


@dataclass(frozen=True)
class Overlay:
    """An overlay holds all that a scene shows besides the position."""

    prompt: Prompt = Prompt()
    selected: Option | None = None
    notes: Mapping[type, object] = field(default_factory=dict)
    """The panels add these notes, such as revealed figures or the odds, each under its type."""
    typed: str = ""
