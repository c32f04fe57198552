"""These exhibits show a class how the briefcase game's figures are worked out."""
