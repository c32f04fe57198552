"""Thousands of games at once, for the trainer, the expert's look-ahead and the lab.

Everything here needs numpy, so nothing imports it at start-up.
"""
