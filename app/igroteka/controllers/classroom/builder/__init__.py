"""A teacher builds a trial in this dialog."""
