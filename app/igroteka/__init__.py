"""Igroteka: the briefcase game and Ludo."""

__version__ = "1.0.0"
