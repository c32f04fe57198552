"""The library is one SQLite file with the people, and all that they have made and played."""

from igroteka.desktop.storage.library.library import Library

__all__ = ["Library"]
