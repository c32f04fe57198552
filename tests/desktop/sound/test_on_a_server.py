"""Real effects, played to a PulseAudio server of the test's own and recorded there."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QResource

from igroteka.controllers.common.services import Services
from igroteka.desktop.sound import SILENCE_S, Mood, Sound, process
from sound_server import PROGRAMS, RATE, SoundServer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio is Linux's")

PATIENCE_MS = 40_000
SOUND = Sound.CAPTURE
MOOD = Mood.TIGHT_PULSE

# In one process, as on Windows and macOS. It plays until the test ends it.
PLAY_DIRECTLY = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer
from igroteka.desktop.sound import Sound
from igroteka.desktop.sound.effects import Effects
application = QCoreApplication()
effects = Effects(application)
effects.prepare()
timer = QTimer(interval=1000)
timer.timeout.connect(lambda: effects.play(Sound(sys.argv[1])))
timer.start()
print("prepared", flush=True)
application.exec()
"""


@pytest.fixture
def server(qtbot, monkeypatch):
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("IGROTEKA_REQUIRE_ALL") == "1" else pytest.skip
        give_up(f"needs {', '.join(missing)}")
    # Not tmp_path, which can be too long for the name of a socket.
    with tempfile.TemporaryDirectory() as folder:
        server = SoundServer(Path(folder))
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        try:
            server.start()
            qtbot.waitUntil(server.answers, timeout=PATIENCE_MS)
            yield server
        finally:
            server.close()


@pytest.fixture
def player(qapp, server, tmp_path):
    services = Services(tmp_path, tmp_path)
    services.preferences.set(volume=100)
    yield services.sound_player
    if output := services.sound_player._output:
        output._worker = None
    services.close()


def likeness(recorded, sound=SOUND):
    """How well the best-matching stretch of a recording matches a sound, up to 1.

    Music has to be there twice, with nothing between.
    """
    with wave.open(io.BytesIO(QResource(sound.resource).uncompressedData().data())) as file:
        rate = file.getframerate()
        source = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    seconds = sound.seconds - SILENCE_S
    if isinstance(sound, Mood):
        source, seconds = np.tile(source, 2), 2 * sound.seconds
    times = np.arange(round(seconds * RATE)) / RATE
    wanted = np.interp(times, np.arange(len(source)) / rate, source)
    heard = np.array(recorded[-5 * RATE :], float)
    if len(heard) <= len(wanted):
        return 0
    spectrum = np.fft.rfft(heard) * np.fft.rfft(wanted, len(heard)).conj()
    start = np.fft.irfft(spectrum, len(heard))[: len(heard) - len(wanted)].argmax()
    stretch = heard[start : start + len(wanted)]
    # By difference, so that the loudness counts too.
    return 1 - np.linalg.norm(stretch - wanted) / np.linalg.norm(wanted)


def worker_with(setting):
    """The command for a worker that is less patient than the real one."""
    script = f"from igroteka.desktop.sound import worker; worker.{setting}; worker.main()"
    return [sys.executable, "-c", script]


def is_heard(qtbot, server, play):
    """Play again and again, since a sound is dropped until the device is ready."""
    recorded, pause_ms = server.record(), round(SOUND.seconds * 1000)
    for _ in range(PATIENCE_MS // pause_ms):
        play(SOUND)
        qtbot.wait(pause_ms)
        if likeness(recorded()) > 0.8:
            return True
    return False


def test_a_device_that_comes_late_or_comes_back_is_played_on(qtbot, server):
    command = [sys.executable, "-c", PLAY_DIRECTLY, SOUND]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            assert app.stdout.readline() == "prepared\n"
            server.plug_in()
            assert is_heard(qtbot, server, lambda sound: None)
            server.unplug()
            server.plug_in()
            assert is_heard(qtbot, server, lambda sound: None)
        finally:
            app.kill()


def test_a_server_that_does_not_answer_is_heard_once_it_does(qtbot, server, player):
    server.plug_in()
    server.freeze()
    player.prepare()
    # More than a pipe holds.
    for _ in range(5000):
        player.play(Sound.STEP)
    server.thaw()
    assert is_heard(qtbot, server, player.play)


def test_a_worker_that_has_ended_is_replaced(qtbot, server, player, monkeypatch):
    monkeypatch.setattr(process, "RESTART_S", 0)
    server.plug_in()
    player.prepare()
    first = player._output._worker._process
    first.kill()
    first.wait()
    player.stop()
    assert is_heard(qtbot, server, player.play)


def test_a_server_that_restarts_is_heard_after_a_pause(qtbot, server, player, monkeypatch):
    monkeypatch.setattr(process, "command", lambda: worker_with("PAUSE_MS = 600"))
    server.plug_in()
    player.prepare()
    assert is_heard(qtbot, server, player.play)
    server.close()
    server.start()
    qtbot.waitUntil(server.answers, timeout=PATIENCE_MS)
    server.plug_in()
    assert is_heard(qtbot, server, player.play)


def test_music_loops_without_a_gap_and_outlives_a_restart(qtbot, server, player, monkeypatch):
    script = "from igroteka.desktop.sound import music, worker; music.LATE_MS = 700; worker.main()"
    monkeypatch.setattr(process, "command", lambda: [sys.executable, "-c", script])
    monkeypatch.setattr(process, "RESTART_S", 0)

    def await_the_music():
        server.plug_in()
        recorded = server.record()
        for _ in range(PATIENCE_MS // 800):
            # As a game does at each move.
            player.set_mood(MOOD)
            qtbot.wait(400)
            if likeness(recorded(), MOOD) > 0.95:
                return
        pytest.fail("the music is not heard")

    player._preferences.set(volume=0, music_volume=100)
    player.prepare()
    await_the_music()
    server.close()
    server.start()
    qtbot.waitUntil(server.answers, timeout=PATIENCE_MS)
    await_the_music()


def test_a_worker_that_finds_no_server_makes_way_for_another(server):
    server.close()
    with subprocess.Popen(worker_with("NO_DEVICE_MS = 100"), stdin=subprocess.PIPE) as worker:
        try:
            os.write(worker.stdin.fileno(), b"prepare\n")
            assert worker.wait(PATIENCE_MS / 1000) == 0
        finally:
            worker.kill()


def test_the_worker_ends_with_its_input_while_the_server_does_not_answer(qtbot, server):
    server.plug_in()
    with subprocess.Popen(process.command(), stdin=subprocess.PIPE, bufsize=0) as worker:
        try:
            worker.stdin.write(b"prepare\n")
            assert is_heard(
                qtbot, server, lambda sound: worker.stdin.write(f"play {sound} inf\n".encode())
            )
            server.freeze()
            worker.stdin.close()
            assert worker.wait(PATIENCE_MS / 1000) == 0
        finally:
            worker.kill()


def test_a_worker_that_is_stuck_ends_by_itself(server):
    server.freeze()
    ended = subprocess.run(
        worker_with("STUCK_S = 0.5"),
        input=b"prepare\n",
        capture_output=True,
        timeout=PATIENCE_MS / 1000,
    )
    assert ended.returncode == 1
    assert b"Timeout" in ended.stderr


def test_a_game_opens_and_the_app_quits_while_the_server_does_not_answer(server):
    server.freeze()
    script = """
from PySide6.QtCore import QTimer
from igroteka import cli
from igroteka.commands import play
application = play.create_application()
QTimer.singleShot(0, application.closeAllWindows)
raise SystemExit(cli.main(["--game", "ludo", "--demo"]))
"""
    command = [sys.executable, "-c", script]
    assert subprocess.run(command, timeout=PATIENCE_MS / 1000).returncode == 0
