"""These exhibits explain a trial. The teacher reveals them one at a time."""
