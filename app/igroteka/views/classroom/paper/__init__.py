"""This package makes the sheets that are printed or saved as a PDF."""
