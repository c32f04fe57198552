"""Knows the words of a list of questions: its headings, its kinds, and true and false."""

import re
from enum import Enum, auto

from igroteka.models.lessons.question_list.letters import LETTER
from igroteka.models.tables.amounts import tidy
from igroteka.models.tables.table import Row, Table


class Role(Enum):
    """Says what a column holds."""

    QUESTION = auto()
    CHOICE = auto()
    ANSWER = auto()
    """This is the answer itself, or the letter or the number of the right choice."""
    PLACE = auto()
    """This is the letter or the number of the right choice, and never its text."""
    WRONG = auto()
    """This is a wrong choice, and the answer is then the right one."""
    EXPLANATION = auto()
    SECONDS = auto()
    KIND = auto()


QUESTION = r"question|прашање(?:то)?|задача|pra[sš]anje|pyetj[ae]|detyra"
_ANSWER = r"answers?|одговор(?:от|и)?|odgovor|p[ëe]rgjigj\w*"
_CHOICE = rf"{_ANSWER}|choices?|options?|понуден\w* одговор\w*|опција|избор|alternativ\w+|opsion\w*"
_RIGHT = (
    rf"(?:correct|right|точ(?:ен|ни|ниот)|to[cč]en) (?:{_CHOICE})"
    rf"|(?:{_CHOICE}) (?:[ei]|[st][ëe]) sakt\w+"
)
ANSWER = rf"{_RIGHT}|{_ANSWER}|correct|solution|решение|zgjidhja"
EXPLANATION = r"explanation|feedback|објаснување|образложение|shpjegimi?|sqarimi?"
KEY = rf"{ANSWER}|(?:answer )?key|solutions|решенија|клуч(?: со одговори)?|[çc]el[ëe]si|zgjidhjet"

_HEADINGS = {
    Role.QUESTION: rf"{QUESTION}|questions|question text|прашања|pyetjet",
    Role.PLACE: rf"(?:number|letter|број|буква|numri|shkronja) (?:of the|на|[ie]) (?:{_RIGHT})",
    Role.ANSWER: rf"{KEY}|right|точно|точен|(?:e )?sakt[ëa]",
    Role.WRONG: rf"(?:(?:wrong|incorrect|погрешен|неточен)(?: (?:{_CHOICE}))?|distractor"
    rf"|(?:{_CHOICE}) e (?:gabuar|pasakt[ëe])) ?\d?",
    Role.CHOICE: rf"(?:{_CHOICE})? ?(?:\d|{LETTER})?",
    Role.EXPLANATION: EXPLANATION,
    Role.SECONDS: r"time|time limit|time in seconds|seconds|време|секунди|koha|sekonda",
    Role.KIND: r"kind|(?:question )?type|вид|тип|lloji",
}
_KINDS = {
    "true_or_false": "true|точно|vërtet|saktë",
    "choice": "choice|избор|понуден|zgjedhje|alternativ",
    "number": r"\bnum|број",
    "open": "open|отворен|hapur",
}
TRUE_AND_FALSE = (
    ("True", "False"),
    ("Точно", "Неточно"),
    ("Točno", "Netočno"),
    ("Tocno", "Netocno"),
    ("E vërtetë", "E gabuar"),
    ("E vërtetë", "E pavërtetë"),
    ("E vërtetë", "E rreme"),
    ("E saktë", "E pasaktë"),
    ("E saktë", "E gabuar"),
    ("Saktë", "Gabim"),
)


def role(heading: str) -> Role | None:
    heading = tidy(heading[:200].replace("_", " "))
    # Kahoot's workbook heads its column of numbers so.
    if re.match(r"(?i)correct answer\(s\)", heading):
        return Role.PLACE
    bare = re.sub(r" [-–] .*| ?\(.*|[:.)*]+$", "", heading)
    found = (each for each, words in _HEADINGS.items() if re.fullmatch(words, bare, re.IGNORECASE))
    return next(found, None) if bare else None


def heading_row(table: Table) -> Row | None:
    """Return the first row that heads a column of questions and one of answers or choices."""
    for row in table.rows[:30]:
        roles = set(map(role, row.texts))
        if Role.QUESTION in roles and roles & {Role.ANSWER, Role.PLACE, Role.CHOICE}:
            return row
    return None


def kind(name: str) -> str | None:
    """Return the key of the kind of question that has this name."""
    return next((key for key, words in _KINDS.items() if re.search(words, name.lower())), None)
