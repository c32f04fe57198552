"""This package words and draws the parts of a lesson that all kinds of question share."""
