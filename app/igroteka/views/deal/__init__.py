"""The studio stage of the briefcase game."""
