"""How much of a file is read at all."""

MAX_BYTES = 4_000_000
MAX_DEPTH = 16
