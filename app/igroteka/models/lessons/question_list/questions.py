"""Makes questions of a layout's rows. A row that does not settle its answer is left out."""

import re
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.lessons import pictures, quiz
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.question_list import headings, letters
from igroteka.models.lessons.question_list.headings import TRUE_AND_FALSE, Role
from igroteka.models.lessons.question_list.letters import LETTER
from igroteka.models.lessons.questions.written import MOST_CHOICES
from igroteka.models.lessons.quiz import Fault
from igroteka.models.lessons.settings import MOST_SECONDS, OwnQuestion
from igroteka.models.tables.amounts import tidy
from igroteka.models.tables.table import Layout, Row, Split, has_digit

NUMBER = re.compile(r"[-−+]?[\d√π½⅓⅔¼¾][\d√π½⅓⅔¼¾²³ .,/^]*(?:%|°?[^\W\d]{0,2}[²³]?)")
_LABELLED = re.compile(rf"(\*?)({LETTER})\)\s*(.*)", re.DOTALL)
_LETTER_AND_TEXT = re.compile(rf"\(?({LETTER})[.)]\s*(.+)", re.DOTALL)
_STARRED = re.compile(r"\*\s*([^*].*)|(.*[^*\s])\s*\*", re.DOTALL)
_SECONDS = re.compile(r"(?i)(\d{1,4})(?:[.,]0+)? ?(?:s|se[ck]\w*|с|сек\w*)?\.?")
_MONTH = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|shk|pri|maj|qer|korr?|gush|sht|tet|nën|dhj"
    "|јан|фев|мар|апр|мај|јун|јул|авг|сеп|окт|ное|дек"
)
# This is what a spreadsheet copies, or saves as CSV, once it has taken 1/2 for a date.
_COPIED_DATE = re.compile(rf"(?i)(?:\d\d?-|0\d\.)(?:{_MONTH})\.?|(?:{_MONTH})-\d\d")


class Doubt(Enum):
    """This says why a row does not give a question."""

    TEXT_OR_PLACE = auto()
    """The answer may be the text of one choice, or the letter or the number of another."""
    WHICH_ALPHABET = auto()
    NO_SUCH_CHOICE = auto()
    ANSWERS_DIFFER = auto()
    LETTER_TWICE = auto()
    TOO_MANY_CHOICES = auto()
    DATE = auto()
    NO_RESULT = auto()
    NOT_SECONDS = auto()
    EXTRA_CELL = auto()
    """The line has a cell more than the table, as when an answer holds the delimiter."""


class Found(NamedTuple):
    steps: list[Step]
    faults: dict[int, Doubt | Fault]
    """This says, by row number, why a row that was to be taken is left out."""
    pictures: dict[str, bytes]
    """These are the steps' pictures by id, as the workbook holds them."""


class _LeftOut(Exception):
    def __init__(self, cause: Doubt | Fault) -> None:
        self.cause = cause


class _Choices(NamedTuple):
    texts: list[str]
    """An empty cell stays in the list, as it has a place and a letter."""
    labels: list[str]
    starred: frozenset[int]
    is_lettered: bool
    """This is true if the row itself gives each choice a letter, so no number is a place."""

    def by_text(self, answer: str) -> frozenset[int]:
        """Return the choices that the answer spells out, or none if any part of it does not."""
        for parts in ([answer], re.split(r"[;\n]|, ", answer)):
            for form in (tidy, _loosely):
                found = [
                    [at for at, text in enumerate(self.texts) if text and form(text) == form(part)]
                    for part in parts
                ]
                if all(len(each) == 1 for each in found):
                    return frozenset(at for (at,) in found)
        return frozenset()

    def by_place(self, answer: str) -> list[set[int]]:
        """Return what each of the answer's letters or numbers may mean, if all mean a choice."""
        filled = {at for at, text in enumerate(self.texts) if text}
        found = [
            letters.meanings(each, self.labels)
            if each.isalpha()
            else {int(each) - 1} - (filled if self.is_lettered else set())
            for each in letters.listed(answer)
        ]
        return [each & filled for each in found] if all(each & filled for each in found) else []


def questions_in(layout: Layout) -> Found:
    reader, found = _Reader(layout), Found([], {}, {})
    for row in layout.rows:
        try:
            found.steps.append(reader.step(row))
        except _LeftOut as error:
            found.faults[row.number] = error.cause
        else:
            if row.picture:
                found.pictures[pictures.id_of(row.picture)] = row.picture
    return found


class _Reader:
    """Reads each row in the light of how the other rows give their answers."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._columns = layout, {role: layout.columns(role) for role in Role}
        self._heading = heading = headings.heading_row(layout.table) or Row(0, ())
        # The app's own workbook has both columns, and there every text is meant as it stands.
        self._is_exact = bool(self._columns[Role.KIND] and self._columns[Role.PLACE])
        rows = layout.rows
        self._is_numbered = len(rows) > 1 and all(
            re.match(rf"{at}[.)]\s", self._text(row, Role.QUESTION))
            for at, row in enumerate(rows, 1)
        )
        answers = [each for row in rows for each in self._cells(row, Role.ANSWER, Role.PLACE)]
        self._labels = letters.alphabet_of(each for one in answers for each in letters.listed(one))
        ends = [re.search(rf"\b({LETTER})\W*$", heading[at]) for at in self._columns[Role.CHOICE]]
        if ends and all(ends):
            self._labels = [each[1] for each in ends if each]
        self._habits: set[str] = set()
        """This holds `text`, `letter` or `number` for each way in which some row surely answers,
        and `value` if an answer is a number that names no choice."""
        for row in rows:
            choices = self._choices(row)
            for answer in filter(None, self._cells(row, Role.ANSWER)):
                is_text, is_place = bool(choices.by_text(answer)), bool(choices.by_place(answer))
                if is_text != is_place:
                    self._habits.add("text" if is_text else _style(answer))
                elif not is_text and any(choices.texts) and NUMBER.fullmatch(answer):
                    self._habits.add("value")

    def step(self, row: Row) -> Step:
        self._check_cells(row)
        question = self._text(row, Role.QUESTION)
        if self._is_numbered and not self._is_exact:
            question = question.split(maxsplit=1)[-1]
        ask = headings.kind(self._text(row, Role.KIND))
        choices, right, answer = self._answer(row, question)
        if not choices and ask in (None, "true_or_false"):
            for pair in TRUE_AND_FALSE:
                if (word := _loosely(answer)) in (words := list(map(_loosely, pair))):
                    choices, right, answer = list(pair), [words.index(word)], ""
        if len(choices) > MOST_CHOICES:
            raise _LeftOut(Doubt.TOO_MANY_CHOICES)
        own = OwnQuestion(
            ask or _kind(choices, right, answer),
            tuple(choices),
            tuple(right),
            answer,
            self._text(row, Role.EXPLANATION),
            pictures.id_of(row.picture) if row.picture else "",
            self._seconds(row),
        )
        if fault := quiz.fault(question, own):
            raise _LeftOut(fault)
        return quiz.step(question, own)

    def _cells(self, row: Row, *roles: Role) -> list[str]:
        cells = [row[at] for at in sorted(at for role in roles for at in self._columns[role])]
        return (
            cells
            if self._is_exact
            else ["\n".join(map(tidy, each.strip().split("\n"))) for each in cells]
        )

    def _text(self, row: Row, role: Role) -> str:
        return "\n".join(filter(None, self._cells(row, role)))

    def _check_cells(self, row: Row) -> None:
        table, roles = self._layout.table, self._layout.roles
        cells = [row[at] for at in roles]
        is_cut_text = table.split not in (None, Split.BETWEEN_QUESTIONS)
        if row.dates & roles.keys() or (is_cut_text and any(map(_COPIED_DATE.fullmatch, cells))):
            raise _LeftOut(Doubt.DATE)
        if row.errors & roles.keys():
            raise _LeftOut(Doubt.NO_RESULT)
        usual = self._heading.filled or table.rows[len(table.rows) // 2].filled
        if is_cut_text and table.split is not Split.TAB and row.filled[-1] > max([*usual, *roles]):
            raise _LeftOut(Doubt.EXTRA_CELL)

    def _seconds(self, row: Row) -> int | None:
        if not (text := self._text(row, Role.SECONDS).strip()):
            return None
        time = _SECONDS.fullmatch(text)
        in_minutes = (
            re.search("(?i)min|мин", self._heading[at]) for at in self._columns[Role.SECONDS]
        )
        seconds = int(time[1]) * (60 if any(in_minutes) else 1) if time else -1
        if not 0 <= seconds <= MOST_SECONDS:
            raise _LeftOut(Doubt.NOT_SECONDS)
        return seconds

    def _choices(self, row: Row) -> _Choices:
        texts = self._cells(row, Role.CHOICE)
        if self._is_exact:
            return _Choices(texts, self._labels, frozenset(), is_lettered=False)
        labels, marks = self._labels, [_LABELLED.fullmatch(each) for each in texts]
        if is_lettered := any(texts) and list(map(bool, marks)) == list(map(bool, texts)):
            labels = [mark[2] for mark in marks if mark]
            texts = [mark[1] + mark[3] for mark in marks if mark]
        stars = [_STARRED.fullmatch(each) for each in texts]
        starred = frozenset(at for at, star in enumerate(stars) if star)
        texts = [
            star[1] or star[2] if star else text for star, text in zip(stars, texts, strict=True)
        ]
        # Stars before all the choices are only bullets.
        is_bulleted = len(starred) == sum(map(bool, texts))
        return _Choices(texts, labels, frozenset() if is_bulleted else starred, is_lettered)

    def _answer(self, row: Row, question: str) -> tuple[list[str], list[int], str]:
        """Return the choices with the indexes of the right ones, or else the written answer."""
        answers = [each for each in self._cells(row, Role.ANSWER) if each]
        places = [each for each in self._cells(row, Role.PLACE) if each]
        if any(self._cells(row, Role.WRONG)):
            texts = [each for each in self._cells(row, Role.ANSWER, Role.WRONG) if each]
            return texts, [at for at, each in enumerate(texts) if each in answers], ""
        choices = self._choices(row)
        if not any(choices.texts):
            if len(set(answers)) > 1:
                raise _LeftOut(Doubt.ANSWERS_DIFFER)
            answer = "".join(answers[:1])
            # A word processor may leave the letters of the choices behind.
            is_letter = "\n" in question and re.fullmatch(rf"{LETTER}\)?", answer)
            if places or (is_letter and self._layout.table.split is Split.BETWEEN_QUESTIONS):
                raise _LeftOut(Doubt.NO_SUCH_CHOICE)
            return [], [], answer
        if len({each.lower() for each in choices.labels}) < len(choices.labels):
            raise _LeftOut(Doubt.LETTER_TWICE)
        said = {_settled(choices.by_place(each)) for each in places}
        said |= {self._right(each, choices) for each in answers}
        said |= {choices.starred} if choices.starred else set()
        if len(said) > 1:
            raise _LeftOut(Doubt.ANSWERS_DIFFER)
        right = said.pop() if said else frozenset()
        kept = [at for at, text in enumerate(choices.texts) if text or choices.is_lettered]
        return [choices.texts[at] for at in kept], sorted(map(kept.index, right)), ""

    def _right(self, answer: str, choices: _Choices) -> frozenset[int]:
        """Return the choices that an answer means, be it their text or their place."""
        text, place = choices.by_text(answer), choices.by_place(answer)
        if not (text or place) and (both := _LETTER_AND_TEXT.fullmatch(answer)):
            text = choices.by_text(both[2])
            if not text <= letters.meanings(both[1], choices.labels):
                raise _LeftOut(Doubt.ANSWERS_DIFFER)
        if text and (not place or text == frozenset().union(*place) or self._habits == {"text"}):
            return text
        # Among answers that are written out, a 3 that is no choice may as well be a slip.
        are_numbers = place and _style(answer) == "number" and any(map(has_digit, choices.texts))
        may_be_a_slip = are_numbers and self._habits & {"text", "value"}
        if (text and self._habits != {_style(answer)}) or may_be_a_slip:
            raise _LeftOut(Doubt.TEXT_OR_PLACE)
        return _settled(place)


def _settled(meanings: list[set[int]]) -> frozenset[int]:
    if not meanings:
        raise _LeftOut(Doubt.NO_SUCH_CHOICE)
    if any(len(each) > 1 for each in meanings):
        raise _LeftOut(Doubt.WHICH_ALPHABET)
    return frozenset().union(*meanings)


def _style(answer: str) -> str:
    return "number" if re.search(r"\d", answer) else "letter"


def _loosely(text: str) -> str:
    return tidy(text).casefold().rstrip(".").replace("ë", "e")


def _kind(choices: list[str], right: list[int], answer: str) -> str:
    if not choices:
        return "number" if NUMBER.fullmatch(answer) else "open"
    words = sorted(map(_loosely, choices))
    is_pair = any(words == sorted(map(_loosely, pair)) for pair in TRUE_AND_FALSE)
    return "true_or_false" if is_pair and len(right) < 2 else "choice"
