"""Screens of any size without a display, for the tools."""

import json
import os
import tempfile
from contextlib import chdir
from pathlib import Path

from igroteka.controllers import application


def open_screens(*sizes: tuple[int, int], scale: float = 1) -> None:
    """Make the application, with screens of these sizes in pixels from left to right."""
    screens, x = [], 0
    for number, (width, height) in enumerate(sizes):
        area = {"x": x, "y": 0, "width": round(width / scale), "height": round(height / scale)}
        screens.append({"name": f"screen {number}", "dpr": scale, **area})
        x += area["width"]
    # The path is relative, because Qt would split it at a drive's colon.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("screens.json").write_text(json.dumps({"screens": screens}), encoding="utf-8")
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"
        application.create()
