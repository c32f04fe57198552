"""Make the shuffled versions of a quiz that is printed as a test."""

from hashlib import sha256

import msgspec

from igroteka.models.chance import SEEDS, Chance
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.quiz import shuffled

VERSIONS = range(1, 5)
_MOST_SHUFFLES = 50


def versions(quiz: Lesson, count: int, seed: int = 0) -> list[Lesson]:
    """Return that many versions, which are the same on any day. One keeps the teacher's order.

    No two have their questions in the same order, unless the quiz is too short for that.
    """
    if count == 1:
        return [quiz]
    found: dict[tuple[str, ...], Lesson] = {}
    tried: list[Lesson] = []
    while len(found) < count and len(tried) < _MOST_SHUFFLES:
        chance = Chance(Chance(seed).below(SEEDS, "version", len(tried)))
        tried.append(version := shuffled(quiz, chance, questions=True, choices=True))
        found.setdefault(tuple(step.question for step in version.steps), version)
    return [*found.values(), *tried[1:]][:count]


def code(version: Lesson) -> str:
    """Return four digits for a test and its key, which change when the questions or answers do."""
    asked = [
        (step.question, own.choices, own.right, own.written_answer, own.picture)
        for step in version.steps
        if (own := step.own)
    ]
    return f"{int.from_bytes(sha256(msgspec.json.encode(asked)).digest()) % 10_000:04}"
