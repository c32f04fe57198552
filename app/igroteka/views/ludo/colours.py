"""Ludo's artwork needs these colours besides the shared palette."""

from typing import NamedTuple

from igroteka.models.ludo import Colour
from igroteka.views.drawing import palette
from igroteka.views.theme import Theme

INK = palette.OUTLINE
"""Outlines and text are drawn in this brown."""

WOOD = "#a8703f"
DARK_TABLE = ("#182a2b", "#080f11")
FELT = "#2a4d48"
DARK_FELT = "#16302e"
STRAW = "#f6dfa8"
DARK_STRAW = "#e6c583"
DARK_BOARD = ("#2b3544", "#1e2631")
DARK_CARD = "#222b36"
WALL = "#9b948a"
BRICK = "#8c2a1a"
BRASS = "#e9c46a"
ROSY = "#e2687c"

# Each of these has a table's middle and edge, and a board's top and bottom: light, and then dark.
MEADOW = (
    ("#6aae4c", "#2f6b33", "#f0f8d8", "#dcedb4"),
    ("#1b3a22", "#08150d", "#24382b", "#19291f"),
)
BEACH = (("#45c2d6", "#14709f", "#fff4d9", "#fbe0ae"), ("#10384d", "#06141f", "#3a3329", "#2a251d"))
SPACE = (("#35277a", "#0b1029", "#f4efff", "#dfdcfa"), ("#1d1547", "#05071a", "#302c52", "#221f3d"))

# The palette has the other shades of the players.
DEEP_RED = "#94110d"
WARM_YELLOW = "#f9c827"
PALE_MINT = "#adf3d0"
DEEP_GREEN = "#0a4a2c"
BLUE = "#2469d2"
DARK_BLUE = "#0b2a63"
PURPLES = ("#f3e2fd", "#e6c2fc", "#cf8df5", "#4d1673", "#c885f0", "#1c042e")
BLACKS = ("#dedfe4", "#777a86", "#25262c", "#000000", "#1a1b20", palette.WHITE)
CHARCOAL = "#43454f"

# Each animal has six coats, so that six computer players of one level can be told apart.
HARE_COATS = ("#d9d4d0", "#dcb88c", "#fbf7f2", "#b9b4c4", "#f3cfd0", "#b08c6c")
BEAR_COATS = ("#b5773f", "#a8a09c", "#e8b45e", "#96623c", "#c98a68", "#efe9de")
FOX_COATS = ("#f0832c", "#e8733a", "#f5b45c", "#d9652f", "#b9bec9", "#e6d3b3")
OWL_COATS = ("#8a6ab0", "#96704c", "#8894a6", "#c08a48", "#5fa39a", "#d8d2c6")


class Surface(NamedTuple):
    """A surface has a background colour, and a colour for the text on it."""

    paper: str
    ink: str


def card_surface(theme: Theme) -> Surface:
    if theme is Theme.DARK:
        return Surface(DARK_CARD, palette.LINEN)
    return Surface(palette.WHITE if theme is Theme.CONTRAST else palette.IVORY, INK)


class Shades(NamedTuple):
    pale: str
    light: str
    main: str
    deep: str
    band: str
    on_band: str
    """Text in this colour has a contrast of 7:1 on `band`."""


# Red is dark and green is light, so that they differ also for those who see both as one hue. The
# green leans to blue, which keeps it apart from yellow for them. They see purple as a blue,
# so it is much lighter than blue.
INKS = {
    Colour.RED: Shades(
        palette.PALE_RED, palette.LIGHT_RED, palette.RED, palette.MAROON, DEEP_RED, palette.WHITE
    ),
    Colour.YELLOW: Shades(
        palette.PALE_YELLOW,
        palette.LIGHT_YELLOW,
        palette.YELLOW,
        palette.BRONZE,
        WARM_YELLOW,
        palette.SOOT,
    ),
    Colour.GREEN: Shades(
        palette.PALE_GREEN,
        PALE_MINT,
        palette.LIGHT_GREEN,
        DEEP_GREEN,
        palette.GREEN,
        palette.GREEN_BLACK,
    ),
    Colour.BLUE: Shades(
        palette.PALE_BLUE, palette.LIGHT_BLUE, BLUE, DARK_BLUE, palette.DEEP_BLUE, palette.WHITE
    ),
    Colour.PURPLE: Shades(*PURPLES),
    Colour.BLACK: Shades(*BLACKS),
}


def band_of(colour: Colour, theme: Theme) -> Surface:
    """Return the colours for a large area in the player's colour, and for the text on it."""
    inks = INKS[colour]
    is_lost_in_the_dark = colour is Colour.BLACK and theme is Theme.DARK
    return Surface(CHARCOAL if is_lost_in_the_dark else inks.band, inks.on_band)
