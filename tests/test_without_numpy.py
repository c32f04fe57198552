"""Where numpy cannot load, the games play, and what needs it says why."""

import os
import subprocess
import sys

import pytest

from driver import match_of
from igroteka.models import deal, ludo, numerics
from igroteka.models.deal.actions import Choose, Open
from igroteka.models.deal.setup import Setup as DealSetup
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from igroteka.views.scene import tap_guard
from igroteka.views.wording import numpy_wording
from tour import can_capture, ludo_match

QUICK = Setup((ludo.Colour.RED, ludo.Colour.GREEN), rules=ludo.PRESETS["quick"])
SHORT = deal.BOARDS["short"]


@pytest.fixture
def app(launch, monkeypatch):
    def refuse(name):
        raise RuntimeError("NumPy was built with baseline optimizations")

    monkeypatch.setattr(numerics, "import_module", refuse)
    monkeypatch.setattr(numerics, "_failure", None)
    return launch()


def is_told(app):
    notices = app.window.notices
    return notices.isVisible() and notices.ui.text.text() == numpy_wording.notice()


def test_the_tactician_plays_for_the_expert_and_that_is_said_once(app):
    histories = []
    for level in ("expert", "tactician"):
        app.open(match_of(QUICK, seats=(Seat(bot=level),) * 2, game_id=level), settle=False)
        app.until(lambda: app.game.is_over)
        history = app.session.match.history
        histories.append([history.at(position) for position in range(history.position + 1)])
    assert histories[0] == histories[1]
    assert is_told(app)
    assert app.said.count(numpy_wording.notice()) == 1


@pytest.mark.parametrize("key", ["H", "W"])
def test_ludos_hint_and_chances_say_why_each_time_they_are_asked_for(app, key):
    app.open(ludo_match(can_capture))
    for _ in range(2):
        app.press(key)
        app.until(lambda: is_told(app))
        app.click(app.window.notices.ui.dismiss)
        assert not is_told(app)
    assert not app.session.match.assisted


@pytest.mark.parametrize("keys", ["H", "R" * 8])
def test_advice_says_why_and_does_not_mark_the_game(app, keys):
    setup = DealSetup(SHORT, "standard", SHORT.amounts)
    app.open(match_of(setup, Choose(10), Open(1), Open(2), Open(3)))
    app.press(*keys)
    app.until(lambda: is_told(app))
    assert "Notice" not in repr(app.scene.working.shown.state)
    assert not app.session.match.assisted


def test_the_review_says_why(app):
    app.open(ludo_match(lambda game: game.is_over, QUICK, (Seat(), Seat())))
    app.choose("Review", settle=False)
    waiting = app.page.panels[2].ui.waiting
    app.until(lambda: waiting.text() == numpy_wording.reason())
    assert waiting.isVisible()


def test_an_experiment_says_why_in_place_of_its_bars_and_a_trial_still_runs(app, monkeypatch):
    # In some fonts "+100" appears where "Run" was, and so quick a click there would be ignored.
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)
    app.navigator.go_to_lab()
    for label in ("From the games", "Do the faces even out?", "Run"):
        app.choose(label, settle=False)
    app.until(lambda: is_told(app))
    assert app.scene.exhibit.text == numpy_wording.reason()
    assert not app.page.is_working
    app.page.open_ready("two-dice")
    app.until(lambda: not app.page.is_working)
    app.choose("+100", settle=False)
    app.until(lambda: app.page.runner.run.trials == 100)


@pytest.fixture(params=["RuntimeError", "ImportError"])
def python(request, tmp_path):
    """Runs a Python in which numpy fails, which catches any import that nothing guards."""
    (tmp_path / "numpy.py").write_text(f"raise {request.param}('no\\nX86_V2')")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))

    def run(*arguments):
        return subprocess.run(
            [sys.executable, *arguments],
            env=os.environ | {"PYTHONPATH": path},
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_simulate_says_why_in_one_line(python, english):
    done = python("-m", "igroteka", "simulate", "faces", "--lang", "en")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"igroteka: {numpy_wording.reason()} (no X86_V2)\n"


def test_no_controller_needs_numpy_to_be_imported(python):
    script = """
import importlib, pkgutil
from igroteka import controllers
for module in pkgutil.walk_packages(controllers.__path__, "igroteka.controllers."):
    print(importlib.import_module(module.name).__name__)
"""
    done = python("-c", script)
    assert (done.returncode, done.stderr) == (0, "")
    assert "igroteka.controllers.ludo.review_panel" in done.stdout
