"""Igroteka is an app with two family games, the briefcase game and Ludo, and a classroom."""

__version__ = "2.0.0"
