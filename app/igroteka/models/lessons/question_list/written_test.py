"""Turns a numbered test, or Moodle's Aiken text, into a table with a row for each question."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from igroteka.models.lessons.question_list import headings, letters
from igroteka.models.lessons.question_list.headings import Role
from igroteka.models.lessons.question_list.letters import LETTER
from igroteka.models.tables.amounts import tidy
from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.table import MOST_COLUMNS, MOST_ROWS, Layout, Row, Split, Table

_NUMBER = re.compile(rf"(?i)(?:(?:{headings.QUESTION}) ?(?=\d))?(\d{{1,3}})([.)](?!\d)|:(?= ))\s*")
_CHOICE = re.compile(rf"(\*?) ?\(?({LETTER})(\)|\.(?!\w\.))\s*")
_LATER_CHOICE = re.compile(rf"(\s){_CHOICE.pattern}(?=\S)")
_ANSWER = re.compile(rf"(?i)({headings.ANSWER}) ?(?::|[-–] )\s*")
_ANSWER_IN_A_LINE = re.compile(rf"(?i)(?:(?<=[?.]) |\t)(?=(?:{headings.ANSWER}):)")
_EXPLANATION = re.compile(rf"(?i)(?:{headings.EXPLANATION}) ?:\s*")
_KEY = re.compile(rf"(?i)(?:{headings.KEY})(?: ?:\s*|$)")
_AFTER_KEY_NUMBER = rf"(?:[.):](?!\d)| ?[-–]|\t|(?= ?{LETTER}\b))\s*"
_KEY_ENTRY = re.compile(rf"(\d{{1,3}}){_AFTER_KEY_NUMBER}")
_KEY_OF_LETTERS = re.compile(rf"(?:\d{{1,3}}[-–.):\s]*{LETTER}\b[),;.\s]*)+")

_Line = tuple[int, str]


@dataclass
class _Question:
    """This is a question as it is being read, with each of its parts as a list of lines."""

    line: int
    text: list[str]
    number: int | None = None
    choices: list[tuple[str, list[str]]] = field(default_factory=list)
    answers: list[list[str]] = field(default_factory=list)
    explanation: list[str] = field(default_factory=list)
    inner_number: tuple[int, str] = (0, "")
    """This is the last number, with its full stop or bracket, of a list inside the text."""

    @property
    def is_open(self) -> bool:
        """Tell whether only its text has been read so far."""
        return not (self.choices or self.answers or self.explanation)


def layout(lines: Table) -> Layout:
    """Read a table of whole lines. Each choice keeps its letter, and any star."""
    tidied = (
        (row.number, "\t".join(filter(None, map(tidy, re.split(r"\t|\s\s", row.text)))))
        for row in lines.visible_rows
    )
    body, key = _without_key([each for each in tidied if each[1]])
    reader = _Reader(body)
    questions = reader.questions
    counts = Counter(each.number for each in questions)
    for each in questions:
        # Where the numbers start again, a key does not say which question it means.
        if each.number and counts[each.number] == 1:
            each.answers += [[answer] for number, answer in key if number == each.number]
    choices = min(max((len(each.choices) for each in questions), default=0), MOST_COLUMNS)
    answers = min(max([1, *(len(each.answers) for each in questions)]), MOST_COLUMNS)
    roles = [Role.QUESTION, *[Role.ANSWER] * answers, *[Role.CHOICE] * choices]
    roles += [Role.EXPLANATION] * any(each.explanation for each in questions)
    rows = tuple(_row(each, choices, answers) for each in questions[:MOST_ROWS])
    problem = Unreadable(Cause.FILE_TOO_LARGE) if len(questions) > MOST_ROWS else lines.problem
    table = Table(rows, lines.sheet, Split.BETWEEN_QUESTIONS, problem=problem)
    is_doubtful = reader.is_doubtful or any(not number or counts[number] != 1 for number, _ in key)
    taken = frozenset(row.number for row in rows[_heading_count(questions) :])
    return Layout(table, dict(enumerate(roles)), taken, is_doubtful)


def _heading_count(questions: Sequence[_Question]) -> int:
    """Count what stands above question 1 and asks nothing, such as a title or a line for a name."""
    for at, each in enumerate(questions):
        if each.number or not each.is_open or "?" in "".join(each.text):
            return at if each.number == 1 else 0
    return 0


def _row(question: _Question, choices: int, answers: int) -> Row:
    def cells(parts: Sequence[list[str]], count: int) -> list[str]:
        texts = ["\n".join(lines).replace("\t", " ").strip() for lines in parts]
        return [*texts, *[""] * count][:count]

    order = letters.alphabet_of(letter for letter, _ in question.choices)
    lettered = question.choices
    # Choices that are set in two columns are met in the order a, c, b, d.
    if all(letter.lower() in order for letter, _ in lettered):
        lettered = sorted(lettered, key=lambda each: order.index(each[0].lower()))
    labelled = [[f"{letter}) {first}", *rest] for letter, (first, *rest) in lettered]
    text, explanation = cells([question.text, question.explanation], 2)
    found = (text, *cells(question.answers, answers), *cells(labelled, choices), explanation)
    return Row(question.line, found)


def _without_key(lines: list[_Line]) -> tuple[list[_Line], list[tuple[int | None, str]]]:
    """Part the questions from a key at the end, which gives a number with each answer."""
    texts = [text for _, text in lines]
    first = next((at for at, text in enumerate(texts) if _NUMBER.match(text)), len(texts))
    end = len(texts)
    while end > first + 1 and _KEY_OF_LETTERS.fullmatch(texts[end - 1]):
        end -= 1
    key = texts[end:] if re.match(r"1\D", "".join(texts[end:])) else []
    for at in range(first + 1, len(texts)):
        if heading := _KEY.match(texts[at]):
            rest = texts[at][heading.end() :]
            entry = _KEY_ENTRY.match(start := rest or "".join(texts[at + 1 : at + 2]))
            if entry and entry[1] == "1" and start[entry.end() :]:
                end, key = at, [*filter(None, [rest]), *texts[at + 1 :]]
    return lines[:end] if key else lines, _entries(key)


def _entries(key: list[str]) -> list[tuple[int | None, str]]:
    """Return each answer of a key with its number, which is None for a line that has none."""
    found: list[tuple[int | None, str]] = []
    starts = [_KEY_ENTRY.match(line) for line in key]
    on_own_line = {int(each[1]) for each in starts if each}
    for line, start in zip(key, starts, strict=True):
        number, text = (int(start[1]), line[start.end() :]) if start else (None, line)
        while number and number + 1 not in on_own_line:
            if not (cut := re.search(rf"[\s,;]{number + 1}{_AFTER_KEY_NUMBER}(?=\S)", text)):
                break
            found.append((number, text[: cut.start()].rstrip(",; \t")))
            number, text = number + 1, text[cut.end() :]
        found.append((number, text))
    return found


class _Reader:
    """Sorts the lines into questions."""

    def __init__(self, lines: list[_Line]) -> None:
        self.questions: list[_Question] = []
        self.is_doubtful = False
        parts = [(at, part) for at, text in lines for part in _ANSWER_IN_A_LINE.split(text, 1)]
        for index, (at, text) in enumerate(parts):
            following = parts[index + 1][1] if index + 1 < len(parts) else ""
            is_after_gap = index > 0 and at - parts[index - 1][0] > 1
            if not (self.questions and self._add(self.questions[-1], text, following)):
                self._add_text(at, text, following, is_after_gap)

    def _add(self, last: _Question, text: str, following: str) -> bool:
        """Add an answer, an explanation or choices, and return whether the line was one."""
        if answer := _ANSWER.match(text):
            rest = text[answer.end() :].strip("_… ")
            # In Aiken's format this is always a letter, which the bracket makes plain.
            is_aiken = answer[1] == "ANSWER" and last.choices and re.fullmatch("[A-H]", rest)
            last.answers.append([f"{rest})" if is_aiken else rest])
        elif explanation := _EXPLANATION.match(text):
            last.explanation.append(text[explanation.end() :])
        elif (choice := _CHOICE.match(text)) and not any(map(any, last.answers)):
            if not (last.choices or choice[3] == ")" or letters.is_at(choice[2], 0)):
                return False
            last.choices += _choices(text, len(last.choices), following)
        else:
            return False
        return True

    def _add_text(self, at: int, text: str, following: str, is_after_gap: bool) -> None:
        """Begin a question with the line, or else continue the part that was read last."""
        last, number = self.questions[-1] if self.questions else None, _NUMBER.match(text)
        if last and number and self._is_inner(last, int(number[1]), number[2]):
            last.inner_number = int(number[1]), number[2]
            last.text.append(text)
            self.is_doubtful = True
        elif last and not number and last.is_open and (last.number or not is_after_gap):
            last.text.append(text)
            self.is_doubtful |= is_after_gap
        elif last and not (number or is_after_gap) and (part := _unfinished(last, following)):
            part.append(text)
            self.is_doubtful = True
        elif number:
            self.questions.append(_Question(at, [text[number.end() :]], int(number[1])))
        else:
            self.questions.append(_Question(at, [text]))
        _move_choices_out_of_text(self.questions[-1], following)

    def _is_inner(self, last: _Question, number: int, sign: str) -> bool:
        """Tell whether the number belongs to a list inside the text of the last question."""
        # A title such as "5. одделение" holds no list.
        is_title = last.number is None or (len(self.questions) == 1 and last.number != 1)
        goes_on = number == 1 or (number - 1, sign) == last.inner_number
        return last.is_open and not is_title and goes_on


def _unfinished(last: _Question, following: str) -> list[str] | None:
    """Return the part that a line continues, or None if the line begins a question."""
    choice = _CHOICE.match(following)
    if (choice and letters.is_at(choice[2], 0)) or (last.answers and _ANSWER.match(following)):
        return None
    if last.explanation:
        return last.explanation
    if last.answers:
        return last.answers[-1] if not (last.choices and any(last.answers[-1])) else None
    return last.choices[-1][1] if last.choices else None


def _move_choices_out_of_text(question: _Question, following: str) -> None:
    line = question.text[-1]
    for mark in _LATER_CHOICE.finditer(line) if question.is_open else ():
        before = line[: mark.start()]
        if letters.is_at(mark[3], 0) and mark[4] == ")" and _is_balanced(before):
            choices = _choices(line[mark.start() :].strip(), 0, following)
            if len(choices) > 1:
                question.text[-1], question.choices = before, choices
            return


def _choices(line: str, place: int, following: str) -> list[tuple[str, list[str]]]:
    """Cut a line into its choices, of which the first stands in that place of its question."""
    first, below = _CHOICE.match(line), _CHOICE.match(following)
    assert first
    found: list[tuple[str, list[str]]] = []
    (star, letter, sign), start = first.groups(), first.end()
    for mark in _LATER_CHOICE.finditer(line, start):
        text = line[start : mark.start()]
        is_next = mark[1] == "\t" or letters.is_at(mark[3], place + len(found) + 1)
        # Neither "(a + b) / 2" nor "Johnny B. Goode" holds a second choice.
        is_below = below and below[2] == mark[3]
        if is_next and mark[4] == sign and _is_balanced(text) and not is_below:
            found.append((letter, [star + text.rstrip(",; ")]))
            star, letter, start = mark[2], mark[3], mark.end()
    return [*found, (letter, [star + line[start:]])]


def _is_balanced(text: str) -> bool:
    return text.count("(") <= text.count(")")
