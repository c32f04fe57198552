"""These questions ask for the chance of what the next roll in Ludo allows."""

from abc import ABC, abstractmethod
from dataclasses import replace

from igroteka.models import ludo
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lessons.answer import Answer, chance
from igroteka.models.lessons.questions.base import RollQuestion
from igroteka.models.ludo.board import FACES, PIECES
from igroteka.models.ludo.odds import Odds


class FavourableFaces(RollQuestion, ABC):
    """The answer is the share of the die's faces that are favourable."""

    @abstractmethod
    def faces(self, odds: Odds) -> set[int]: ...

    def usual_count(self, odds: Odds) -> int:
        """Return the number of faces that the usual mistake gives."""
        return len(FACES) - len(self.faces(odds))

    def answer(self, game: ludo.Game) -> Answer:
        odds = Odds.of(game)
        faces = self.faces(odds)
        nearest = sorted(FACES, key=lambda count: abs(count - len(faces)))
        counts = (len(faces), self.usual_count(odds), *nearest)
        found = chance(*(Ratio(count, len(FACES)) for count in counts))
        return replace(found, favourable=frozenset(faces))


class CanEnter(FavourableFaces):
    key = "enter"

    def faces(self, odds: Odds) -> set[int]:
        return odds.enter

    def usual_count(self, odds: Odds) -> int:
        return len(FACES) // 2


class CanCapture(FavourableFaces):
    key = "capture"

    def faces(self, odds: Odds) -> set[int]:
        return odds.capture

    def usual_count(self, odds: Odds) -> int:
        targets = sum(bool(move.victims) for moves in odds.moves.values() for move in moves)
        return targets if targets > len(self.faces(odds)) else 1


class CannotCapture(FavourableFaces):
    key = "no-capture"

    def faces(self, odds: Odds) -> set[int]:
        return set(FACES) - odds.capture


class CanCaptureOrEnter(FavourableFaces):
    key = "capture-or-enter"

    def faces(self, odds: Odds) -> set[int]:
        return {*odds.capture, *odds.enter}

    def usual_count(self, odds: Odds) -> int:
        # Pupils count a face twice if they can, and otherwise overlook the second event.
        capture, enter = odds.capture, odds.enter
        return len(capture) + len(enter) * bool(capture & enter)


class CanGetHome(FavourableFaces):
    key = "home"

    def faces(self, odds: Odds) -> set[int]:
        return odds.home

    def usual_count(self, odds: Odds) -> int:
        return PIECES


class CannotMove(FavourableFaces):
    key = "no-move"

    def faces(self, odds: Odds) -> set[int]:
        return {face for face in FACES if not odds.moves[face]}
