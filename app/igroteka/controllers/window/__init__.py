"""Holds the main window, with its menus, shortcuts and appearance."""
