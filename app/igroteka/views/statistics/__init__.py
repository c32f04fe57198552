"""This package shows the records and rankings of finished games."""
