"""This package draws the Ludo board and the table round it, and words what the game says."""
