"""Judges finished Ludo games, and keeps each person's accuracy and clear mistakes."""

from collections import deque
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from igroteka.desktop.job import Job
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.saved_games import LADDER, SavedGames
from igroteka.models.challenges.puzzles import LudoPuzzle
from igroteka.models.challenges.puzzles.mistakes import from_mistakes
from igroteka.models.ludo import Colour, Game
from igroteka.models.ludo.review import MoveChoice, accuracy, choices
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Match
from igroteka.models.numerics import NumpyUnavailable
from igroteka.models.statistics import Record, Statistics


class _Judgement(NamedTuple):
    made: list[MoveChoice]
    puzzles: dict[Colour, list[LudoPuzzle]]


class AccuracyRecorder(QObject):
    """Judges one game after another in a `Job`. A quit drops the work, and `catch_up` redoes it."""

    recorded = Signal()

    def __init__(self, library: Library, saved_games: SavedGames, parent: QObject) -> None:
        super().__init__(parent)
        self._library, self._saved_games = library, saved_games
        self._waiting: deque[tuple[str, Record, list[Game], Setup]] = deque()
        """Each game's positions are copied, as undo may change the match while it is judged."""
        self._taken: set[str] = set()
        self._has_caught_up = False
        self._job = Job(self)
        self._job.finished.connect(self._judge_next)

    def add(self, match: Match[Any]) -> None:
        record, history = Record.of(match), match.history
        if isinstance(match.setup, Setup) and record.outcomes and match.id not in self._taken:
            self._taken.add(match.id)
            states = [history.at(position) for position in range(history.position + 1)]
            self._waiting.append((match.id, record, states, match.setup))
            self._judge_next()

    def catch_up(self, statistics: Statistics) -> None:
        """Judge the recent games whose results have no accuracy, once in each run of the app."""
        unrated = {
            game_id
            for game_id, record in statistics.records.items()
            if record.game == Setup.kind and not record.is_rated and game_id not in self._taken
        }
        if unrated and not self._has_caught_up:
            self._has_caught_up = True
            for entry in chain(*map(self._saved_games.recent, (Setup.kind, LADDER))):
                if entry.match.id in unrated and entry.match.game.is_over:
                    self.add(entry.match)

    def cancel(self) -> None:
        self._waiting.clear()
        self._job.cancel()

    def _judge_next(self) -> None:
        if self._job.is_running or not self._waiting:
            return
        game_id, record, states, setup = self._waiting.popleft()
        people = [Colour(outcome.role) for outcome in record.outcomes]
        # A seat that was shown its best moves earns no accuracy.
        judged = [each for each in people if each not in setup.helped]

        def take(found: _Judgement | None) -> None:
            if found is None:
                return
            accuracies = [accuracy(found.made, each) for each in people]
            with self._library.tables.transaction():
                self._library.results.rate(game_id, record, accuracies)
                for outcome, colour in zip(record.outcomes, people, strict=True):
                    self._library.puzzles.add_mistakes(
                        outcome.person, found.puzzles.get(colour, ())
                    )
            self.recorded.emit()

        self._job.stream(lambda: _judged(states, judged), take)


def _judged(states: list[Game], people: list[Colour]) -> Iterator[_Judgement | None]:
    """Yield None after each choice, so that a quit waits for one at most, and then the result."""
    made = []
    try:
        for choice in choices(states, people):
            made.append(choice)
            yield None
    except NumpyUnavailable:
        return  # Nobody has asked for this work, so nobody is told.
    yield _Judgement(made, {each: from_mistakes(states, made, each) for each in people})
