"""The probability lab has a gallery, and runners for trials and experiments."""
