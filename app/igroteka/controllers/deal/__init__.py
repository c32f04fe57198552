"""How the briefcase game plugs into the main window."""
