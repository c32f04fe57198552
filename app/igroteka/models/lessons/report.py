"""Work out the results of a sitting, pupil by pupil and question by question."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import msgspec

from igroteka.models.deal.debrief import debrief
from igroteka.models.lessons.school_class import MOST_PUPILS, TEAMS
from igroteka.models.lessons.sitting import Sitting, Vote
from igroteka.models.spreadsheet import Day


class Summary(msgspec.Struct, frozen=True):
    """A summary holds only what the list of sittings shows."""

    id: str
    day: Day
    class_id: str
    class_name: str
    lesson_key: str
    title: str
    step: int
    steps: int

    @classmethod
    def of(cls, sitting: Sitting) -> "Summary":
        lesson = sitting.lesson
        own = sitting.id, sitting.day, sitting.class_id, sitting.class_name
        return cls(*own, lesson.key, lesson.title, sitting.step, len(lesson.steps))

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


class QuestionResult(NamedTuple):
    number: int
    question: str
    vote: Vote | None

    @property
    def share_right(self) -> Fraction | None:
        return _share_right([self.vote] if self.vote else [])


def check(sitting: Sitting) -> None:
    """Raise ValueError unless the sitting's figures agree with each other and its game replays."""
    if not 1 <= len(sitting.pupils) <= MOST_PUPILS or not 1 <= sitting.team_count <= TEAMS[-1]:
        raise ValueError("the number of pupils or of teams is out of range")
    if not 0 <= sitting.step <= len(sitting.lesson.steps) or sitting.picks < 0:
        raise ValueError("the step or the count of picks is out of range")
    for vote in sitting.votes.values():
        places = range(len(vote.choices))
        if len(vote.hands) != len(places) or vote.right not in places or min(vote.hands) < 0:
            raise ValueError("a vote does not match its choices")
    sitting.match()


def pupils(sitting: Sitting) -> list[PupilResult]:
    """Return a result for each pupil in the class's order, or for each team if none is listed."""
    game, scores = sitting.match().game, sitting.scores
    team_of = {pupil: team for team, members in enumerate(sitting.teams) for pupil in members}
    seats = sorted(team_of.items()) or [(0, team) for team in range(len(scores))]
    found = [PupilResult(sitting.pupils[place].name, team, scores[team]) for place, team in seats]
    if not game.is_over:
        return found
    accounts = debrief(game)
    return [
        pupil._replace(**accounts[place]._asdict())
        for pupil, (place, _) in zip(found, seats, strict=True)
    ]


def questions(sitting: Sitting) -> list[QuestionResult]:
    steps = enumerate(sitting.lesson.steps)
    return [QuestionResult(at + 1, step.question, sitting.votes.get(at)) for at, step in steps]


def share_right(sitting: Sitting) -> Fraction | None:
    """Return the share of all the hands raised in the lesson that were right."""
    return _share_right(list(sitting.votes.values()))


def _share_right(votes: list[Vote]) -> Fraction | None:
    raised = sum(sum(vote.hands) for vote in votes)
    return Fraction(sum(vote.hands[vote.right] for vote in votes), raised) if raised else None
