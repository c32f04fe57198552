"""The one interface through which a game plugs into the main window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from igroteka.controllers.host import Host
from igroteka.controllers.panel import Panel
from igroteka.controllers.services import Services
from igroteka.controllers.setup_dialog import SetupDialog
from igroteka.controllers.stage import Stage
from igroteka.desktop import tuning
from igroteka.views.rule_card import RuleCard
from igroteka.views.scene import GameScene


@dataclass(frozen=True)
class Plugin:
    host: Host[Any]
    demo_bot: str
    scene: Callable[[QObject], GameScene]
    setup_dialog: Callable[[Services, QWidget], SetupDialog]
    rules: Callable[[Any], Sequence[RuleCard]]
    """Takes the game's set-up."""
    panels: Sequence[Callable[[Stage, Services, QWidget], Panel]]
    """The first is the teacher's."""


@cache
def load(kind: str) -> Plugin:
    plugin: Plugin = import_module(f"igroteka.controllers.{kind}.plugin").PLUGIN
    tuning.keep_what_is_loaded()
    return plugin
