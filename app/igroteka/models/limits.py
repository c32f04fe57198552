"""This module limits how much of a file is read."""

MAX_BYTES = 4_000_000
MAX_DEPTH = 16
LARGEST_AMOUNT = 999_999_999_999
