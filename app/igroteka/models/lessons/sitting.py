"""A sitting is one class taking one lesson. It is the progress to resume, and the result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from igroteka.models import deal
from igroteka.models.chance import SEEDS, Chance
from igroteka.models.deal.actions import Action
from igroteka.models.deal.setup import Setup
from igroteka.models.history import History
from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.run import Run
from igroteka.models.lab.tally import Tally, pool
from igroteka.models.lessons.activities import ActivityKind
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.attendance import Attendance, next_pick
from igroteka.models.lessons.hand_count import Hands
from igroteka.models.lessons.lesson import Lesson, Step
from igroteka.models.lessons.marks import Marks
from igroteka.models.lessons.predictions import Prediction
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.team_ludo import TeamLudo
from igroteka.models.lessons.teams import seat_of, split
from igroteka.models.match import Match, Seat
from igroteka.models.person import Person
from igroteka.models.quiz.actions import Reward
from igroteka.models.quiz.plays import Plainly, Play
from igroteka.models.spreadsheet import Day


class Vote(msgspec.Struct, frozen=True):
    """A vote records how many hands were raised for each choice."""

    choices: tuple[str, ...]
    """The choices are stored as they were written on the blackboard."""
    hands: Hands
    right: int
    """This is the index of the right choice."""

    @property
    def total(self) -> int:
        return sum(filter(None, self.hands))


class KeptRun(msgspec.Struct, frozen=True, omit_defaults=True):
    """This stores the counts of a run, without the order in which they came."""

    tally: Tally
    passed_over: int = 0
    is_real: bool = False
    """The run was pooled from the groups' tallies, and not simulated."""

    @classmethod
    def of(cls, run: Run) -> "KeptRun":
        hits, misses = run.frequency.above, run.frequency.rest.above
        tally = Tally.of(run.counts.items()) if run.counts else Tally({}, hits, misses)
        return cls(tally, run.passed_over, run.is_real)

    def run(self, analysis: Analysis) -> Run:
        """Rebuild the run. Raise ValueError for counts that cannot have come from that trial."""
        run = pool(analysis, [self.tally])
        return replace(run, passed_over=self.passed_over, is_real=self.is_real)


class Sitting(msgspec.Struct, frozen=True):
    id: str
    """The sitting's briefcase game has the same id."""
    lesson: Lesson
    day: Day
    seed: int
    pupils: tuple[Person, ...] = (Person(),)
    """These are the pupils, present or not. Without a class, each is an empty `Person`."""
    class_id: str = ""
    class_name: str = ""
    team_count: int = 4
    step: int = 0
    """This is the current step's index. It equals the number of steps once the lesson is over."""
    actions: tuple[Action, ...] = ()
    """These are the actions of the briefcase game, which is stored nowhere else."""
    votes: dict[int, Vote] = {}
    points: dict[int, tuple[int, ...]] = {}
    """This maps a step to the teams that have earned its point."""
    picks: int = 0
    """This counts how often the teacher has had a pupil picked."""
    tallies: dict[int, tuple[Tally, ...]] = {}
    """Each trial is filed under the index of the first step that has it."""
    runs: dict[int, KeptRun] = {}
    """This maps a step to the run that its answer came from, as a relative frequency does."""
    turns_choices: bool = False
    """The seed decides which choice of a vote comes first. If false, numbers always rise."""
    play: Play | None = None
    """If the lesson is a quiz, this says how it is played."""
    team_of: tuple[int, ...] = ()
    """This gives each pupil's team. If it is empty, the teams are drawn from the seed."""
    class_teams: int = 0
    """The class had this many teams, which may share seats here. With 0 the teams are not its."""
    team_names: tuple[str, ...] = ()
    """These names were typed for the class's teams. Only the class stores them."""
    attendance: Attendance = Attendance()
    turn: tuple[int, ...] = ()
    """These pupils have been picked in the current turn through the class, in this order."""
    seconds_taught: int = 0
    """This counts the time for which the lesson has been before the class."""
    marks: Marks = Marks()
    is_sheet: bool = False
    """The lesson was done on paper, and only its marks are kept."""
    activity: ActivityKind | None = None
    """The class is at this activity, which comes before the current step."""
    predictions: dict[int, Prediction] = {}
    """This maps a round of the briefcase game to what the teams have said about its offer."""
    ludo: TeamLudo | None = None

    def changed(self, **fields: Any) -> "Sitting":
        return msgspec.structs.replace(self, **fields)

    def chance(self, *purpose: object) -> Chance:
        return Chance(Chance(self.seed).below(SEEDS, *purpose))

    def arranged(self, answer: Answer) -> Answer:
        """Return the current step's answer with its choices in the order that the class sees."""
        turn = self.chance("choices", self.step).below(len(answer.choices))
        return answer.turned(turn if self.turns_choices else 0)

    @property
    def is_finished(self) -> bool:
        return self.step >= len(self.lesson.steps)

    @property
    def has_begun(self) -> bool:
        """Return whether anything has happened that is worth keeping."""
        return any((self.step, self.ludo, self.moves, self.votes, self.points, self.tallies))

    @property
    def moves(self) -> tuple[object, ...]:
        """Return the actions of whichever game is played."""
        return self.play.actions if self.play else self.actions

    def continues(self, earlier: "Sitting") -> bool:
        """Return whether this sitting holds everything that has happened in the other."""
        return (
            self.step >= earlier.step
            and self.moves[: len(earlier.moves)] == earlier.moves
            and all({*teams} <= {*self.points.get(at, ())} for at, teams in earlier.points.items())
            and (
                self.attendance == earlier.attendance
                or (self.step, len(self.moves)) > (earlier.step, len(earlier.moves))
            )
            and self._ludo_actions[: len(earlier._ludo_actions)] == earlier._ludo_actions
            and earlier.predictions.keys() <= self.predictions.keys()
            and earlier.votes.items() <= self.votes.items()
            and earlier.tallies.items() <= self.tallies.items()
            and self.marks.continues(earlier.marks)
        )

    @property
    def _ludo_actions(self) -> tuple[object, ...]:
        return self.ludo.actions if self.ludo else ()

    @property
    def lists_pupils(self) -> bool:
        """Return whether the pupils are named or counted. If not, the class plays as one."""
        return len(self.pupils) > 1 or bool(self.class_id)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(pupil.name for pupil in self.pupils)

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """Return each team's pupils as indexes. The teams are empty if no pupils are listed."""
        if not self.lists_pupils:
            return ((),) * self.team_count
        if self.team_of:
            seats = list(enumerate(self.team_of))
            return tuple(
                tuple(pupil for pupil, own in seats if own == team)
                for team in range(self.team_count)
            )
        return split(range(len(self.pupils)), self.team_count, self.chance("teams"))

    def of_class(self, school_class: SchoolClass) -> "Sitting":
        """Return this new sitting for that class, in its teams and with the day's absences."""
        pupils = school_class.pupils
        present = school_class.present(self.day) or pupils
        teams = enumerate(school_class.lineup)
        team_of = {pupil: at for at, team in teams for pupil in team.members}
        return self.changed(
            pupils=pupils,
            class_id=school_class.id,
            class_name=school_class.name,
            team_count=school_class.team_count,
            team_of=tuple(team_of[pupil.id] for pupil in pupils),
            class_teams=school_class.team_count,
            team_names=school_class.team_names,
        ).with_absent(at for at, pupil in enumerate(pupils) if pupil not in present)

    def in_at_most(self, seats: int) -> "Sitting":
        """Return this new sitting for a game with that many seats, which whole teams may share."""
        seats = min(seats, self.team_count)
        team_of = tuple(seat_of(team, seats) for team in self.team_of)
        return self.changed(team_count=seats, team_of=team_of)

    @property
    def present(self) -> tuple[int, ...]:
        """Return the indexes of the pupils who are in the room."""
        return tuple(at for at in range(len(self.pupils)) if at not in self.attendance.absent)

    @property
    def teams_present(self) -> tuple[int, ...]:
        """Return the teams of which somebody is in the room. Without a list of pupils, all are."""
        here, teams = {*self.present}, enumerate(self.teams)
        return tuple(at for at, team in teams if here & {*team} or not self.lists_pupils)

    def with_absent(self, pupils: Iterable[int]) -> "Sitting":
        """Mark exactly those pupils as absent. Raise ValueError if nobody would be left."""
        is_over = bool(self.actions) and self.match().game.is_over
        marked = self.attendance.marked(pupils, has_begun=self.has_begun, game_is_over=is_over)
        marked.check(len(self.pupils))
        return self.changed(attendance=marked)

    @property
    def class_points(self) -> tuple[int, ...]:
        """Return what each of the class's own teams has earned, alone or on a shared seat."""
        earned = self._earned
        seats = max(1, self.team_count)
        return tuple(earned.count(seat_of(team, seats)) for team in range(self.class_teams))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self._earned.count, range(len(self.teams))))

    @property
    def _earned(self) -> list[int]:
        """Return a team for each point: from the questions, the predictions and Ludo."""
        earned = [team for teams in self.points.values() for team in teams]
        earned += [team for each in self.predictions.values() for team in each.right]
        earned += self.ludo.winning_teams(len(self.teams)) if self.ludo else []
        return earned

    def marked(self, teams: Iterable[int]) -> "Sitting":
        """Give this step's point to these teams, and to no other."""
        return self.changed(points=self.points | {self.step: tuple(sorted(teams))})

    @property
    def picked(self) -> int | None:
        """Return the index of the pupil picked last. All are picked once before anyone twice."""
        return self._turn[-1] if self.picks else None

    @property
    def _turn(self) -> tuple[int, ...]:
        if self.turn or not self.picks:
            return self.turn
        # Version 2.0.0 stored only the number of picks.
        turn, place = divmod(self.picks - 1, len(self.pupils))
        return self.chance("picks", turn).shuffled(range(len(self.pupils)))[: place + 1]

    def with_pick(self) -> "Sitting":
        """Pick the next of the pupils who are present."""
        turn = next_pick(self._turn, self.present, self.chance("pick", self.picks))
        return self.changed(picks=self.picks + 1, turn=turn)

    def match(self) -> Match[deal.Game]:
        """Return the briefcase game as it stands, with a seat for each pupil."""
        lesson, chance = self.lesson, Chance(self.seed)
        setup = Setup.shuffled(chance, lesson.board, lesson.banker, len(self.pupils))
        setup = msgspec.structs.replace(setup, at_once=len(self.pupils) > 1)
        seats = tuple(pupil.seat for pupil in self.pupils)
        match: Match[deal.Game] = Match(self.id, setup, seats, chance, of_class=True)
        self.take_attendance(match)
        for action in self.actions:
            match.history.play(action)
        return match

    def take_attendance(self, match: Match[deal.Game]) -> None:
        """Tell the sitting's game who is away: its positions, and its set-up for a file."""
        away, setup = self.attendance.away, match.setup
        assert isinstance(setup, Setup)
        match.setup = msgspec.structs.replace(setup, away=away or msgspec.UNSET)
        match.history.amend(lambda game: replace(game, away=frozenset(away)))

    def quiz_match(self) -> Match[Any] | None:
        """Return the quiz's game as it stands, with a seat for each team, if it has one."""
        if self.play is None or isinstance(self.play, Plainly):
            return None
        teams, chance = len(self.teams), self.chance("quiz")
        setup: Any = self.play.setup(len(self.lesson.steps), teams, chance)
        match: Match[Any] = Match(self.id, setup, (Seat(),) * teams, chance, of_class=True)
        for action in self.play.actions:
            match.history.play(action)
        return match

    def after(self, history: History[Any]) -> "Sitting":
        """Return the sitting as the quiz's game has left it.

        The marks of a question that has been taken back stay, so that they can be corrected.
        """
        assert self.play is not None
        marks = [action.teams for action in history.done if isinstance(action, Reward)]
        step = len(self.lesson.steps) if history.game.is_over else len(marks)
        pending = {step: self.points[step]} if step in self.points else {}
        play = msgspec.structs.replace(self.play, actions=tuple(history.done))
        return self.changed(play=play, step=step, points=dict(enumerate(marks)) | pending)

    def another_round(self, steps: Sequence[Step], fresh: "Sitting") -> "Sitting":
        """Return `fresh`, a new sitting, as a round of those questions for this quiz's teams."""
        assert self.play is not None
        play = type(self.play)() if len(steps) >= self.play.least_questions else Plainly()
        team_of = {pupil: team for team, members in enumerate(self.teams) for pupil in members}
        return fresh.changed(
            lesson=fresh.lesson.changed(steps=tuple(steps)),
            pupils=self.pupils,
            class_id=self.class_id,
            class_name=self.class_name,
            team_count=len(self.teams),
            team_of=tuple(team_of[pupil] for pupil in sorted(team_of)),
            class_teams=self.class_teams,
            team_names=self.team_names,
            picks=self.picks,
            turn=self._turn,
            play=play,
        ).with_absent(self.attendance.absent)
