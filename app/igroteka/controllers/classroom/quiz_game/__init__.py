"""This package runs the game of a quiz between its questions."""
