"""Congratulates a player whose prize has entered the top ten."""

from igroteka.controllers.common.services import Services
from igroteka.controllers.play.plugin import Congratulation
from igroteka.models.deal import Game
from igroteka.models.match import Match
from igroteka.views.deal.picture import TopTenNote
from igroteka.views.wording.text import tr


def top_ten(match: Match[Game], services: Services) -> Congratulation | None:
    if place := services.library.results.top_ten_place(match):
        words = tr("This prize is number {place} in the top ten.").format(place=place)
        return Congratulation(TopTenNote(place), words)
    return None
