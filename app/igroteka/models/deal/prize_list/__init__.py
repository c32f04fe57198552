"""Reads a teacher's list of prizes, and single amounts. `prizes` is the way in."""
