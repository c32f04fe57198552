"""Finds the classes that the files of a package define, so that no list has to name them."""

import inspect
import pkgutil
from importlib import import_module
from typing import Any


def subclasses_in(package: str, base: type) -> list[type[Any]]:
    """Import each module of the package, and return the subclasses of `base` that they define."""
    listed = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    return [
        found
        for module in listed
        for _, found in inspect.getmembers(import_module(module.name), inspect.isclass)
        if issubclass(found, base) and found.__module__ == module.name
    ]
