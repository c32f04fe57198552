"""This package holds the classroom's front page, and the page on which a lesson is taught."""
