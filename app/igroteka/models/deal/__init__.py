"""Сѐ или нешто: the briefcase game."""

from igroteka.models.deal.banker import BANKERS, Banker
from igroteka.models.deal.board import BOARDS, Board
from igroteka.models.deal.briefcase import Briefcase
from igroteka.models.deal.game import Game, Offer, Phase
from igroteka.models.deal.player import Player

__all__ = ["BANKERS", "BOARDS", "Banker", "Board", "Briefcase", "Game", "Offer", "Phase", "Player"]
