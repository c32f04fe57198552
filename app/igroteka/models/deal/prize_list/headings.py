"""What the header of a list of prizes says about its columns."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from igroteka.models.deal.prize_list.notation import currency_code, looks_like_amount, words


class Role(Enum):
    AMOUNT = auto()
    LABEL = auto()
    PRIZE = auto()
    """Heads amounts as often as labels."""
    CURRENCY = auto()
    INDEX = auto()


_NAMES = {
    Role.AMOUNT: "amount amounts value values sum money price points "
    "износ износи сума суми вредност вредности пари цена поени iznos suma vrednost",
    Role.LABEL: "label labels name description text ознака натпис назив име опис текст oznaka opis",
    Role.PRIZE: "prize prizes reward награда награди добивка nagrada nagradi",
    Role.CURRENCY: "currency unit валута единица valuta",
    Role.INDEX: "no nr number id index row rank case box briefcase бр број реден рб кутија",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def role(cell: str) -> Role | None:
    """The role of `Amount`, `Prize value (USD)` or `Износ во денари`; None for other text."""
    if cell in ("#", "№"):
        return Role.INDEX
    if any(character.isdigit() for character in _BRACKETS.sub("", cell)):
        return None
    named = [word.casefold() for word in words(_BRACKETS.sub("", cell))]
    for joint in ("in", "во", "на", "of"):
        named = named[: named.index(joint)] if joint in named else named
    roles = {_ROLES.get(word) for word in named if not currency_code(word)}
    return None if None in roles else next((each for each in Role if each in roles), None)


def is_header(cells: Sequence[str]) -> bool:
    """A lone `Prizes` is a title, and a row that holds a number is no header."""
    filled = [cell for cell in cells if cell]
    roles = [role(cell) for cell in filled]
    if any(looks_like_amount(cell) for cell, named in zip(filled, roles, strict=True) if not named):
        return False
    return Role.AMOUNT in roles or (len(filled) > 1 and any(roles))


def named_currency(text: str) -> str:
    return next(filter(None, map(currency_code, words(text))), "")


def named_unit(cell: str) -> str:
    """The currency that a column's header names, or else the word that it has in brackets."""
    brackets = _BRACKETS.search(cell)
    unit = brackets[1].strip() if brackets else ""
    return named_currency(cell) or (unit if unit.isalpha() else "")
