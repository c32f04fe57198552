"""Holds the teacher's pages and dialogs."""
