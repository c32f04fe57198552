"""In these dialogs a teacher keeps classes and looks at their results."""
