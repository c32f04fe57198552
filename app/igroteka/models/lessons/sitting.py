"""One class going through one lesson. It is both the progress to resume from and the result."""

from dataclasses import replace
from typing import Any

import msgspec

from igroteka.models import deal
from igroteka.models.chance import SEEDS, Chance
from igroteka.models.deal.actions import Action
from igroteka.models.deal.setup import Setup
from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.inquiry import from_token, token
from igroteka.models.lab.run import Run
from igroteka.models.lab.tally import Tally, pool
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.school_class import split
from igroteka.models.match import Match
from igroteka.models.person import Person
from igroteka.models.spreadsheet import Day


class Vote(msgspec.Struct, frozen=True):
    """A show of hands."""

    choices: tuple[str, ...]
    """As they were written on the board."""
    hands: tuple[int, ...]
    right: int
    """The place of the right choice."""


class KeptTally(msgspec.Struct, frozen=True, omit_defaults=True):
    """A group's `Tally`, with tokens for its values."""

    counts: dict[str, int] = {}
    hits: int = 0
    misses: int = 0

    @classmethod
    def of(cls, tally: Tally) -> "KeptTally":
        counts = {token(value): count for value, count in tally.counts.items()}
        return cls(counts, tally.hits, tally.misses)

    def tally(self) -> Tally:
        counts = {from_token(text): count for text, count in self.counts.items()}
        return Tally(counts, self.hits, self.misses)


class KeptRun(msgspec.Struct, frozen=True, omit_defaults=True):
    """The counts of a run, without the order in which they came."""

    tally: KeptTally
    passed_over: int = 0
    is_real: bool = False
    """Whether it was pooled from the groups' tallies."""

    @classmethod
    def of(cls, run: Run, *, is_real: bool) -> "KeptRun":
        hits, misses = run.frequency.above, run.frequency.rest.above
        tally = Tally(run.counts) if run.counts else Tally({}, hits, misses)
        return cls(KeptTally.of(tally), run.passed_over, is_real)

    def run(self, analysis: Analysis) -> Run:
        """Raises ValueError for counts that cannot have come of that trial."""
        return replace(pool(analysis, [self.tally.tally()]), passed_over=self.passed_over)


class Sitting(msgspec.Struct, frozen=True):
    id: str
    """Its briefcase game has the same."""
    lesson: Lesson
    day: Day
    seed: int
    pupils: tuple[Person, ...] = (Person(),)
    """Those who are present. Without a class, an empty `Person` for each."""
    class_id: str = ""
    class_name: str = ""
    team_count: int = 4
    step: int = 0
    """The number of steps when the lesson is finished."""
    actions: tuple[Action, ...] = ()
    """Of the briefcase game, which is kept nowhere else."""
    votes: dict[int, Vote] = {}
    points: dict[int, tuple[int, ...]] = {}
    """By step, the teams that have earned its point."""
    picks: int = 0
    """How often a pupil has been picked."""
    tallies: dict[int, tuple[KeptTally, ...]] = {}
    """By the first step that has their trial."""
    runs: dict[int, KeptRun] = {}
    """By step, the trials whose relative frequency it has asked for."""

    def changed(self, **fields: Any) -> "Sitting":
        return msgspec.structs.replace(self, **fields)

    def chance(self, *purpose: object) -> Chance:
        return Chance(Chance(self.seed).below(SEEDS, *purpose))

    @property
    def is_finished(self) -> bool:
        return self.step >= len(self.lesson.steps)

    @property
    def has_begun(self) -> bool:
        """Whether anything has happened that is worth keeping."""
        return bool(self.step or self.actions or self.votes or self.points or self.tallies)

    def continues(self, earlier: "Sitting") -> bool:
        """Return whether this sitting holds everything that has happened in the other."""
        return (
            self.step >= earlier.step
            and self.actions[: len(earlier.actions)] == earlier.actions
            and all({*teams} <= {*self.points.get(at, ())} for at, teams in earlier.points.items())
            and earlier.votes.items() <= self.votes.items()
            and earlier.tallies.items() <= self.tallies.items()
        )

    @property
    def lists_pupils(self) -> bool:
        """Whether the pupils are a class's or counted. If not, the class plays as one."""
        return len(self.pupils) > 1 or bool(self.class_id)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(pupil.name for pupil in self.pupils)

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """Each team's pupils, by their places. Without a count of pupils the teams are empty."""
        if not self.lists_pupils:
            return ((),) * self.team_count
        return split(range(len(self.pupils)), self.team_count, self.chance("teams"))

    @property
    def scores(self) -> tuple[int, ...]:
        earned = [team for teams in self.points.values() for team in teams]
        return tuple(map(earned.count, range(len(self.teams))))

    def with_point(self, team: int) -> "Sitting":
        """Give a team this step's point, or take it back."""
        teams = set(self.points.get(self.step, ())) ^ {team}
        return self.changed(points=self.points | {self.step: tuple(sorted(teams))})

    @property
    def picked(self) -> int | None:
        """The place of the pupil who was picked last. All are picked once before anyone twice."""
        if not self.picks:
            return None
        turn, place = divmod(self.picks - 1, len(self.pupils))
        return self.chance("picks", turn).shuffled(range(len(self.pupils)))[place]

    def match(self) -> Match[deal.Game]:
        """The briefcase game as it stands, with a seat for each pupil."""
        lesson, chance = self.lesson, Chance(self.seed)
        setup = Setup.shuffled(chance, lesson.board, lesson.banker, len(self.pupils))
        setup = msgspec.structs.replace(setup, at_once=len(self.pupils) > 1)
        seats = tuple(pupil.seat for pupil in self.pupils)
        match: Match[deal.Game] = Match(self.id, setup, seats, chance, of_class=True)
        for action in self.actions:
            match.history.play(action)
        return match
