"""Holds the main window, with its menus, shortcuts, clicker and appearance."""
