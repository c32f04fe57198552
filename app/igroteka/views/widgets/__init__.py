"""This package holds the custom widgets, and scales all widgets with their window."""
