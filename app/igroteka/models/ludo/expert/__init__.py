"""This package holds the learned evaluator behind the expert, the hints and the review.

Everything here needs numpy, so nothing imports it at start-up.
"""
