"""Work out the results of a sitting, pupil by pupil and question by question."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import msgspec

from igroteka.models import ludo
from igroteka.models.deal.debrief import debrief
from igroteka.models.lessons import predictions
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.marks import Marks
from igroteka.models.lessons.school_class import MOST_PUPILS
from igroteka.models.lessons.sitting import Sitting, Vote
from igroteka.models.lessons.teams import TEAMS
from igroteka.models.quiz import briefcases
from igroteka.models.spreadsheet import Day


class Summary(msgspec.Struct, frozen=True):
    """A summary holds only what the list of sittings and a class's page show."""

    id: str
    day: Day
    class_id: str
    class_name: str
    lesson_key: str
    title: str
    step: int
    steps: int
    topic: str = ""
    marks: Marks = Marks()
    is_sheet: bool = False
    class_points: tuple[int, ...] = ()
    """Each of the class's own teams has earned this many points."""
    questions: int = 0
    """A quiz asks at most this many questions. A lesson has steps, and 0 here."""

    @classmethod
    def of(cls, sitting: Sitting) -> "Summary":
        lesson = sitting.lesson
        own = sitting.id, sitting.day, sitting.class_id, sitting.class_name
        taught = lesson.key, lesson.title, sitting.step, len(lesson.steps)
        marked = lesson.topic_or_title, sitting.marks, sitting.is_sheet
        questions = min(len(lesson.steps), sitting.play.most_questions) if sitting.play else 0
        return cls(*own, *taught, *marked, sitting.class_points, questions)

    @property
    def is_finished(self) -> bool:
        return self.step >= self.steps


class PupilResult(NamedTuple):
    name: str
    team: int
    points: int
    """These are the points of the pupil's team."""
    round: int | None = None
    """The pupil dealt in this round."""
    prize: Decimal | None = None
    """The prize, the worth and the luck are None until the game is over."""
    worth: Fraction | None = None
    luck: Fraction | None = None
    was_absent: bool = False
    """The pupil missed the whole sitting, and so has no share in the team's points."""


class QuestionResult(NamedTuple):
    number: int
    question: str
    vote: Vote | None
    right: int = 0
    answers: int = 0
    """This counts the hands that were raised, or else the teams whose answers were marked."""
    written_answers: tuple[str, ...] = ()
    """These are the right answers of a teacher's own question."""

    @property
    def share_right(self) -> Fraction | None:
        return Fraction(self.right, self.answers) if self.answers else None

    @property
    def was_missed(self) -> bool:
        """Return whether at least half of the answers were wrong."""
        return 0 < self.answers >= 2 * self.right


class TeamStanding(NamedTuple):
    team: int
    place: int
    points: int
    """These are the points from the briefcases, or else the number of right answers."""


def check(sitting: Sitting) -> None:
    """Raise ValueError unless the sitting's figures agree with each other and its game replays."""
    if not 1 <= len(sitting.pupils) <= MOST_PUPILS or not 1 <= sitting.team_count <= TEAMS[-1]:
        raise ValueError("the number of pupils or of teams is out of range")
    if not 0 <= sitting.step <= len(sitting.lesson.steps) or sitting.picks < 0:
        raise ValueError("the step or the count of picks is out of range")
    if not 0 <= sitting.seconds_taught < 2**31:
        raise ValueError("the time taught is out of range")
    for vote in sitting.votes.values():
        places = range(len(vote.choices))
        least = min(filter(None, vote.hands), default=0)
        if len(vote.hands) != len(places) or vote.right not in places or least < 0:
            raise ValueError("a vote does not match its choices")
    if len(sitting.team_of) not in (0, len(sitting.pupils)) or not all(
        0 <= team < sitting.team_count for team in sitting.team_of
    ):
        raise ValueError("the teams do not match the pupils")
    if sitting.class_teams and not sitting.team_count <= sitting.class_teams <= TEAMS[-1]:
        raise ValueError("the teams do not match the class's")
    sitting.attendance.check(len(sitting.pupils))
    if not {*sitting.turn} <= {*range(len(sitting.pupils))} or len(sitting.turn) > sitting.picks:
        raise ValueError("the picks do not match the pupils")
    if any(not 0 <= team < TEAMS[-1] for each in sitting.points.values() for team in each):
        raise ValueError("a point belongs to no team")
    marks = sitting.marks
    if len(marks.by_pupil) < len(marks.right + marks.wrong + marks.absent):
        raise ValueError("a pupil has two marks")
    if sitting.play and not sitting.lesson.is_quiz:
        raise ValueError("only a quiz can be played as a game")
    _check_games(sitting)
    sitting.quiz_match()


def _check_games(sitting: Sitting) -> None:
    """Raise ValueError unless the lesson's games replay, and give the points that are stored."""
    if predictions.settled(sitting.predictions, sitting.match().game) != sitting.predictions:
        raise ValueError("a prediction does not match the offers")
    said = (team for each in sitting.predictions.values() for team in (*each.higher, *each.lower))
    if any(not 0 <= team < len(sitting.teams) for team in said):
        raise ValueError("a prediction belongs to no team")
    if played := sitting.ludo:
        history = played.match(sitting.id, sitting.chance("ludo")).history
        if played.after(history, max(0, played.seconds)) != played:
            raise ValueError("the result of Ludo does not match its game")


def standings(sitting: Sitting) -> list[TeamStanding]:
    """Return the teams from the first place to the last. Equals share a place."""
    game = match.game if (match := sitting.quiz_match()) else None
    points = game.scores if isinstance(game, briefcases.Game) else sitting.scores
    places = [1 + sum(other > own for other in points) for own in points]
    if isinstance(game, ludo.Game):
        places = [game.places[colour] for colour in game.colours]
    found = map(TeamStanding, range(len(points)), places, points)
    return sorted(found, key=lambda each: each.place)


def pupils(sitting: Sitting) -> list[PupilResult]:
    """Return a result for each pupil in the class's order, or for each team if none is listed."""
    game, scores = sitting.match().game, [each.points for each in sorted(standings(sitting))]
    team_of = {pupil: team for team, members in enumerate(sitting.teams) for pupil in members}
    seats = sorted(team_of.items()) or [(0, team) for team in range(len(scores))]
    found = [
        PupilResult(sitting.pupils[place].name, team, 0, was_absent=True)
        if place in sitting.attendance.never_came
        else PupilResult(sitting.pupils[place].name, team, scores[team])
        for place, team in seats
    ]
    if not game.is_over:
        return found
    accounts, with_prizes = debrief(game), game.taking_part
    return [
        pupil._replace(**accounts[place]._asdict()) if place in with_prizes else pupil
        for pupil, (place, _) in zip(found, seats, strict=True)
    ]


def questions(sitting: Sitting) -> list[QuestionResult]:
    def answering(step: int) -> int:
        return len(teams - empty | {*sitting.points[step]})

    teams, never_came = {*range(len(sitting.teams))}, sitting.attendance.never_came
    empty = {at for at, team in enumerate(sitting.teams) if {*team} <= never_came}
    empty = empty if sitting.lists_pupils else set()
    found = []
    for at, step in enumerate(sitting.lesson.steps):
        result = QuestionResult(at + 1, step.question, vote := sitting.votes.get(at))
        if step.own:
            result = result._replace(written_answers=step.own.right_answers)
        # A count that was broken off says nothing about the share of the class that was right.
        if vote and None not in vote.hands:
            result = result._replace(right=vote.hands[vote.right] or 0, answers=vote.total)
        elif step.own and at in sitting.points and at < sitting.step:
            result = result._replace(right=len(sitting.points[at]), answers=answering(at))
        found.append(result)
    return found


def share_right(sitting: Sitting) -> Fraction | None:
    """Return the share of all the answers in the lesson that were right."""
    found = questions(sitting)
    answers = sum(each.answers for each in found)
    return Fraction(sum(each.right for each in found), answers) if answers else None


def missed(sitting: Sitting) -> tuple[Step, ...]:
    return tuple(
        sitting.lesson.steps[each.number - 1] for each in questions(sitting) if each.was_missed
    )


def not_asked(sitting: Sitting) -> tuple[Step, ...]:
    """Return the questions of a finished quiz for which its game had no room."""
    return tuple(step for at, step in enumerate(sitting.lesson.steps) if at not in sitting.points)
