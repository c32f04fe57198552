"""Screens, the projector and paper are all drawn with this toolkit."""
