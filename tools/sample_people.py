"""Classes for the tools and the tests, whose pupils' ids follow from their places."""

from collections.abc import Iterable
from typing import Any

from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.person import Person


def pupils_of(class_id: str, names: Iterable[str]) -> tuple[Person, ...]:
    return tuple(Person(f"{class_id}-{at}", name, class_id) for at, name in enumerate(names))


def class_of(
    class_id: str, name: str, names: Iterable[str], *more: Any, **fields: Any
) -> SchoolClass:
    return SchoolClass(class_id, name, pupils_of(class_id, names), *more, **fields)
