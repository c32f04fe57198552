"""Tidies a single name, and tells when it looks wrong."""

import re
from collections import Counter
from collections.abc import Sequence

from igroteka.models.tables.amounts import tidy

LONGEST = 60
_MOST_WORDS = 4
_CONJUNCTIONS = frozenset(("и", "dhe", "and"))

_NUMBERING = re.compile(r"^(?:\(?\d{1,3}(?:\s*[-–.):]+\s*|\s+|$)|[-–—•·*●▪\uf0b7]\s*)+")
_SEPARATOR = re.compile(r"[,;\t]")
_STRANGE = re.compile(r"[^\w .'’()-]|[\d_]")
_CYRILLIC, _LATIN = re.compile("[\u0400-\u04ff]"), re.compile("[A-Za-z]")


def tidied(text: str) -> str:
    """Compose the letters, make each gap one plain space, and drop whatever is invisible."""
    return "".join(filter(str.isprintable, tidy(text))).strip()


def is_numbered(cell: str) -> bool:
    return bool(_NUMBERING.match(cell))


def bare(cell: str) -> str:
    """Remove a number, a bullet, an email address and the comma of "Surname, Name"."""
    words = (word.strip('"') for word in _SEPARATOR.sub(" ", cell.replace("<", " <")).split())
    return _NUMBERING.sub("", tidied(" ".join(word for word in words if "@" not in word)))


def lines(typed: str) -> list[str]:
    return list(filter(None, map(tidied, typed.splitlines())))


def is_one_a_line(typed: str) -> bool:
    """Tell whether each line can be taken as it stands."""
    return not _SEPARATOR.search(typed) and not any(map(is_numbered, lines(typed)))


def repeated(names: Sequence[str]) -> list[str]:
    """Return the names that stand more than once, in whatever case."""
    counts = Counter(name.casefold() for name in names)
    return list({name.casefold(): name for name in names if counts[name.casefold()] > 1}.values())


def is_odd(name: str) -> bool:
    """Tell whether the text may be several names or none, or mixes two alphabets."""
    words = re.split("[ -]", name)
    is_mixed = any(_CYRILLIC.search(word) and _LATIN.search(word) for word in words)
    is_joined = not _CONJUNCTIONS.isdisjoint(words)
    return is_mixed or is_joined or len(words) > _MOST_WORDS or bool(_STRANGE.search(name))
