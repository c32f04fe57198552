"""Inks are the colours that a drawing takes on a screen, on a projector or on paper."""

from typing import NamedTuple

from igroteka.views.theme import Theme


class Inks(NamedTuple):
    """`text`, `muted` and `accent` have a contrast of 7:1 on `ground` and on `card`."""

    ground: str
    card: str
    line: str
    text: str
    muted: str
    accent: str
    """Exact values and answers are written in this colour."""
    lit: str
    """The outcomes that belong to an event are filled with this colour."""
    on_lit: str
    bar: str
    earlier: tuple[str, ...]
    """Earlier runs that are shown beside the new one take these colours."""
    is_paper: bool = False
    """On paper nothing is coloured or shaded, because a photocopier blots or loses that."""

    @classmethod
    def of(cls, theme: Theme) -> "Inks":
        return {Theme.LIGHT: LIGHT, Theme.DARK: DARK, Theme.CONTRAST: PROJECTOR}[theme]

    def fill(self, colour: str) -> str:
        """Return the fill for a thing that has a colour of its own. On paper it stays white."""
        return self.card if self.is_paper else colour

    def stroke(self, colour: str) -> str:
        """Return the ink for a line or a label that has a colour of its own: black on paper."""
        return self.text if self.is_paper else colour


LIGHT = Inks(
    "#f6efe2", "#fffdf8", "#a89a83", "#2a211a", "#54483d", "#8c1330",
    "#ffc93c", "#1f1500", "#3566b5", ("#8a7f72", "#2c9c74", "#a565c9"),
)  # fmt: skip
DARK = Inks(
    "#171b29", "#232839", "#646d8f", "#eef0f7", "#bcc2d4", "#7fe9ff",
    "#ffd256", "#1a1400", "#5f8fe0", ("#9aa0b4", "#4fcf8b", "#d39bf2"),
)  # fmt: skip
PROJECTOR = Inks(
    "#000000", "#161a26", "#9aa3bd", "#ffffff", "#d6d9e3", "#7fe9ff",
    "#ffe14d", "#000000", "#6ea1f7", ("#b9bdc9", "#5fe39d", "#e0aaff"),
)  # fmt: skip
PAPER = Inks(
    "#ffffff", "#ffffff", "#000000", "#000000", "#595959", "#000000",
    "#ffffff", "#000000", "#ffffff", ("#595959",) * 3, is_paper=True,
)  # fmt: skip
