"""Сѐ или нешто: the briefcase game."""

from igroteka.models.deal.advice import Advice, TooManyClosed, advise, can_advise
from igroteka.models.deal.banker import BANKERS, Banker
from igroteka.models.deal.board import BOARDS, Board
from igroteka.models.deal.briefcase import Briefcase
from igroteka.models.deal.custom import make_board, propose_rounds
from igroteka.models.deal.figures import Figures
from igroteka.models.deal.game import Game, Offer, Phase
from igroteka.models.deal.player import Player
from igroteka.models.deal.prize_list.notation import parse_amount
from igroteka.models.deal.prize_list.prizes import Prize, PrizeList, parse_prizes, read_prizes
from igroteka.models.deal.prize_list.refusal import Cause, Unreadable
from igroteka.models.deal.rounds import Decision, Round, round_table

__all__ = [
    "BANKERS",
    "BOARDS",
    "Advice",
    "Banker",
    "Board",
    "Briefcase",
    "Cause",
    "Decision",
    "Figures",
    "Game",
    "Offer",
    "Phase",
    "Player",
    "Prize",
    "PrizeList",
    "Round",
    "TooManyClosed",
    "Unreadable",
    "advise",
    "can_advise",
    "make_board",
    "parse_amount",
    "parse_prizes",
    "propose_rounds",
    "read_prizes",
    "round_table",
]
