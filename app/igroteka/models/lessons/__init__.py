"""This package holds lessons, their questions, classes, and what a class did in a lesson."""
