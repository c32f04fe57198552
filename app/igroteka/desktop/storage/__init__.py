"""This package reads and writes the user's files."""
