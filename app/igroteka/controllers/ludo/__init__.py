"""How Ludo plugs into the main window."""
