"""This package draws and words the stage on which a quiz is played with briefcases."""
