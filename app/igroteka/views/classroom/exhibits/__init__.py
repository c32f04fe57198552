"""The working of the briefcase game's figures, large."""
