"""This package connects Ludo to the main window."""
