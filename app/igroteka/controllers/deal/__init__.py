"""Plugs the briefcase game into the main window."""
