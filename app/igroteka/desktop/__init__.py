"""The edge to the system: files, settings, sound, screens, language and threads."""
