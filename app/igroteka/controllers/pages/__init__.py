"""Holds the home page, the page of a game, and the navigation between pages."""
