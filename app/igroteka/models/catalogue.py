"""The one place where a game is registered."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from igroteka.models.match import Lineup

GAMES = ("deal", "ludo")
"""Each names a package in models, views and controllers."""


def first_lineup(kind: str) -> "Lineup[Any]":
    """The set-up and seats of somebody who has never played that game."""
    lineup: Lineup[Any] = import_module(f"igroteka.models.{kind}.setup").FIRST_LINEUP
    return lineup


def setup_type(kind: str) -> Any:
    return type(first_lineup(kind).setup)
