"""Load the built-in lessons and the example quizzes from the folder `data`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib import resources
from types import MappingProxyType
from typing import Any

import msgspec

from igroteka.models import deal
from igroteka.models.lessons import quiz
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.settings import OwnQuestion


@cache
def built_in(language: str = "en") -> Mapping[str, Lesson]:
    """Return the lessons by key, from the youngest class's to the oldest."""
    words = _read(language)
    lessons = (_lesson(key, plan, words[key]) for key, plan in _read("lessons").items())
    return MappingProxyType({lesson.key: lesson for lesson in lessons})


@cache
def examples(language: str = "en") -> Mapping[str, Lesson]:
    """Return the example quizzes by key."""
    plans = _read(f"quizzes_{language}")
    return MappingProxyType({key: _quiz(key, plan) for key, plan in plans.items()})


def shipped(language: str = "en") -> Mapping[str, Lesson]:
    """Return the built-in lessons and the example quizzes by key."""
    return {**built_in(language), **examples(language)}


def _quiz(key: str, plan: dict[str, Any]) -> Lesson:
    steps = (
        quiz.step(each.pop("text"), msgspec.convert(each, OwnQuestion))
        for each in plan["questions"]
    )
    return quiz.new_quiz(key, plan["title"], steps).changed(ages=tuple(plan["ages"]))


def _lesson(key: str, plan: dict[str, Any], words: dict[str, Any]) -> Lesson:
    for activity in plan["activities"]:
        activity["before"] = list(plan["steps"]).index(activity["before"])
    steps = [
        {"minutes": step.pop("minutes"), "setting": step, **words[name]}
        for name, step in plan.pop("steps").items()
    ]
    board = msgspec.to_builtins(deal.BOARDS[plan.pop("board")])
    whole = {"key": key, "title": words["title"], "aim": words["aim"], "steps": steps}
    return msgspec.convert(plan | whole | {"board": board, "topic": words["topic"]}, Lesson)


def _read(name: str) -> dict[str, Any]:
    file = resources.files(__package__) / "data" / f"{name}.toml"
    return tomllib.loads(file.read_text("utf-8"))
