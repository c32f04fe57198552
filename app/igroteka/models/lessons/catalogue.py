"""Load the built-in lessons: their steps from data/lessons.toml, and words from data/CODE.toml."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib import resources
from types import MappingProxyType
from typing import Any

import msgspec

from igroteka.models import deal
from igroteka.models.lessons.lesson import Lesson


@cache
def built_in(language: str = "en") -> Mapping[str, Lesson]:
    """Return the lessons by key, from the youngest class's to the oldest."""
    words = _read(language)
    lessons = (_lesson(key, plan, words[key]) for key, plan in _read("lessons").items())
    return MappingProxyType({lesson.key: lesson for lesson in lessons})


def _lesson(key: str, plan: dict[str, Any], words: dict[str, Any]) -> Lesson:
    steps = [
        {"minutes": step.pop("minutes"), "setting": step, **words[name]}
        for name, step in plan.pop("steps").items()
    ]
    board = msgspec.to_builtins(deal.BOARDS[plan.pop("board")])
    whole = {"key": key, "title": words["title"], "aim": words["aim"], "steps": steps}
    return msgspec.convert(plan | whole | {"board": board}, Lesson)


def _read(name: str) -> dict[str, Any]:
    file = resources.files(__package__) / "data" / f"{name}.toml"
    return tomllib.loads(file.read_text("utf-8"))
