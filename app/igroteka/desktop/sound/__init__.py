"""This package plays the app's sounds, and stays silent where the system has no sound."""

from igroteka.desktop.sound.player import SoundPlayer
from igroteka.desktop.sound.sounds import SILENCE_S, Mood, Sound

__all__ = ["SILENCE_S", "Mood", "Sound", "SoundPlayer"]
