"""Holds the dialogs that the menus open."""

from igroteka.controllers.dialogs.help_dialogs import AboutDialog, KeysDialog, RulesDialog
from igroteka.controllers.dialogs.settings_dialog import SettingsDialog
from igroteka.controllers.dialogs.statistics_dialog import StatisticsDialog

__all__ = ["AboutDialog", "KeysDialog", "RulesDialog", "SettingsDialog", "StatisticsDialog"]
