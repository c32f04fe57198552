"""Answers about the next roll in Ludo."""

from dataclasses import replace

from igroteka.models import ludo
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lessons import answer
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.asks import OfRoll
from igroteka.models.ludo.board import FACES, PIECES
from igroteka.models.ludo.odds import Odds


def of_roll(ask: OfRoll, game: ludo.Game) -> Answer:
    odds, every = Odds.of(game), set(FACES)
    enter, capture, home = (set(each.faces) for each in (odds.enter, odds.capture, odds.home))
    stuck = {face for face in FACES if not odds.moves[face]}
    targets = sum(bool(move.victims) for moves in odds.moves.values() for move in moves)
    faces, usual = {
        OfRoll.ENTER: (enter, len(FACES) // 2),
        OfRoll.CAPTURE: (capture, targets if targets > len(capture) else 1),
        OfRoll.NO_CAPTURE: (every - capture, len(capture)),
        # Pupils count a face twice if they can, and otherwise overlook the second event.
        OfRoll.CAPTURE_OR_ENTER: (
            capture | enter,
            len(capture) + len(enter) * bool(capture & enter),
        ),
        OfRoll.HOME: (home, PIECES),
        OfRoll.NO_MOVE: (stuck, len(every - stuck)),
    }[ask]
    right = Ratio(len(faces), len(FACES))
    others = (
        Ratio(count, len(FACES)) for count in sorted(FACES, key=lambda n: abs(n - len(faces)))
    )
    found = answer.chance(right, Ratio(usual, len(FACES)), *others)
    return replace(found, favourable=frozenset(faces))
