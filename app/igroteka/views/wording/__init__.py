"""This package translates, writes numbers, and holds texts of no single game, without a window."""
