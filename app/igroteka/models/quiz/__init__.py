"""This package holds the rules of the games that a quiz can be played as."""
