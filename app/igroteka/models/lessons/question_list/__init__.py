"""Reads a teacher's questions from a table or from a written test."""
