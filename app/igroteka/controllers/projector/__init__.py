"""Places the class's view on a screen, with the teacher's buttons."""
