"""The Ludo board and the table round it."""
