"""Gathers the parts of the briefcase game that `GamePage` needs."""

from igroteka.controllers.deal import congratulations
from igroteka.controllers.deal.lesson_panel import LessonPanel
from igroteka.controllers.deal.presenter import DealPresenter
from igroteka.controllers.deal.setup_dialog import DealSetupDialog
from igroteka.controllers.play.plugin import GamePlugin
from igroteka.views.deal import description, rules
from igroteka.views.deal.scene import DealScene

PLUGIN = GamePlugin(
    presenter=DealPresenter(),
    demo_bot="casual",
    scene=DealScene,
    description=description,
    setup_dialog=DealSetupDialog,
    rules=lambda setup: rules.cards(setup.board),
    panels=lambda session, services, parent: [LessonPanel(session, services, parent)],
    congratulation=congratulations.top_ten,
)
