"""This module gathers Ludo's parts into the plugin that the main window uses."""

from igroteka.controllers.ludo import roll_off
from igroteka.controllers.ludo.chance_panel import ChancePanel
from igroteka.controllers.ludo.presenter import LudoPresenter
from igroteka.controllers.ludo.review_panel import ReviewPanel
from igroteka.controllers.ludo.setup_dialog import LudoSetupDialog
from igroteka.controllers.play.plugin import GamePlugin
from igroteka.views.ludo import description, rules
from igroteka.views.ludo.inks import INKS
from igroteka.views.ludo.scene import LudoScene

PLUGIN = GamePlugin(
    presenter=LudoPresenter(),
    demo_bot="casual",
    decide_opening=roll_off.decide,
    opening_beats=roll_off.beats,
    scene=LudoScene,
    description=description,
    setup_dialog=LudoSetupDialog,
    rules=lambda setup: rules.cards(setup.rules),
    panels=lambda session, _, parent: [ChancePanel(session, parent), ReviewPanel(session, parent)],
    seat_colours=lambda game: [(INKS[each].band, INKS[each].on_band) for each in game.colours],
)
