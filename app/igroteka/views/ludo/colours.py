"""Ludo's artwork needs these colours besides the shared palette."""

INK = "#2b1d12"
"""Outlines and text are drawn in this brown."""

WOOD = "#a8703f"
DARK_TABLE = ("#182a2b", "#080f11")
FELT = "#2a4d48"
DARK_FELT = "#16302e"
STRAW = "#f6dfa8"
DARK_BOARD = ("#2b3544", "#1e2631")
DARK_CARD = "#222b36"
WALL = "#9b948a"
BRICK = "#8c2a1a"
BRASS = "#e9c46a"
ROSY = "#e2687c"

# The palette has the other shades of the four players.
DEEP_RED = "#94110d"
WARM_YELLOW = "#f9c827"
PALE_MINT = "#adf3d0"
DEEP_GREEN = "#0a4a2c"
BLUE = "#2469d2"
DARK_BLUE = "#0b2a63"

# Each animal has four coats, so that four computer players of one level can be told apart.
HARE_COATS = ("#d9d4d0", "#dcb88c", "#fbf7f2", "#b9b4c4")
BEAR_COATS = ("#b5773f", "#a8a09c", "#e8b45e", "#96623c")
FOX_COATS = ("#f0832c", "#e8733a", "#f5b45c", "#d9652f")
OWL_COATS = ("#8a6ab0", "#96704c", "#8894a6", "#c08a48")
