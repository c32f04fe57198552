"""This module limits how much of a file is read."""

MAX_BYTES = 4_000_000
MAX_PICTURE_BYTES = 20_000_000
"""A workbook of questions may hold this much in pictures, beside its `MAX_BYTES`."""
MAX_DEPTH = 16
LARGEST_AMOUNT = 999_999_999_999
