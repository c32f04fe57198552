"""These modules draw and word what the probability lab shows."""
