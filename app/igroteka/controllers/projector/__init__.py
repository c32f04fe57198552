"""Places the class's view on a screen, and handles the teacher's clicker."""
