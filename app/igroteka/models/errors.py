"""This module defines the error that every game raises."""


class IllegalAction(ValueError):
    """The rules do not allow this now. The message is for programmers, not for players."""
