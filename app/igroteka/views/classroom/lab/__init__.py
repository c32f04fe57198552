"""What the probability lab shows."""
