"""This package draws the briefcase game as a television studio, and words what it says."""
