"""Holds the dialogs that the menus open: about, keys, name, rules, settings and statistics."""
