"""Reads pupils' names from a list as a school keeps it."""
