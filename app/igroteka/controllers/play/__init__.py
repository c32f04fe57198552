"""Runs any game, with its session, pacing, input, scenes, hints and panels."""
