"""Questions are read from tables and written tests, and a right answer is never guessed."""

import datetime
import io

import pytest
import xlsxwriter

from igroteka import languages
from igroteka.models.lessons import catalogue, quiz
from igroteka.models.lessons.question_list.guess import guess, is_sure
from igroteka.models.lessons.question_list.questions import Doubt, questions_in
from igroteka.models.lessons.quiz import Fault
from igroteka.models.tables.reading import read_file
from igroteka.models.tables.refusal import Cause, Unreadable


def layout_of(source):
    data = source if isinstance(source, bytes) else source.encode("utf-8-sig")
    return guess(read_file(data, as_written=True)[0]).likely[0]


def read(source):
    """Return `Question|choice|*right choice` or `Question=answer` for each, then the faults."""
    found = questions_in(layout_of(source))
    lines = [
        "|".join(
            [step.question, *("*" * (at in own.right) + c for at, c in enumerate(own.choices))]
        )
        + (own.written_answer and f"={own.written_answer}")
        for step in found.steps
        for own in [step.own]
    ]
    return lines + list(found.faults.items())


def workbook(*rows):
    """A cell is a value, or a value with its number format."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows):
            for column, cell in enumerate(row):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.write(at, column, value, book.add_format({"num_format": code}))
    return data.getvalue()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Q?\nA. 1/2\nB. 2/3\nANSWER: B\n\nR?\nA) x\nB) y\nANSWER: A", ["Q?|1/2|*2/3", "R?|*x|y"]),
        ("Blood?\nA. B\nB. A\nANSWER: B", ["Blood?|B|*A"]),
        (
            "A. Lincoln, who?\nA. Johnny B. Goode\nB. x\nANSWER: B",
            ["A. Lincoln, who?|Johnny B. Goode|*x"],
        ),
        (
            "1. П?\nа) x\nб) y\nОдговор: б\n\n2. 3/4 од 20?\nОдговор: 15",
            ["П?|x|*y", "3/4 од 20?=15"],
        ),
        ("1.\tП?\nа)\tx\nб)\ty\nТочен одговор:\tб) y", ["П?|x|*y"]),
        ("1) П?\nа) 1 б) 2 в) 3 г) 4 д) 5 ѓ) 6\nОдговор: ѓ", ["П?|1|2|3|4|5|*6"]),
        ("1) П?\nа) 1 б) 2 в) 3 г) 4 д) 5 е) 6\nОдговор: а и e", ["П?|*1|2|3|4|5|*6"]),
        ("1. P?\na) 1\nb) 2\nc) 3\nç) 4\nd) 5\nPërgjigjja: d", ["P?|1|2|3|4|*5"]),
        ("1. П?\nA) x Б) y B) z\nОдговор: В", ["П?|x|y|*z"]),
        ("1. Q?\nа) x\nb) y\nс) z\nAnswer: c", ["Q?|x|y|*z"]),
        ("1. П?\nа) x\nб) y\nв) z\nОдговор: b", ["П?|x|*y|z"]),
        ("1. П?\nа) x\tв) z\nб) y\tг) w\nОдговор: в", ["П?|x|y|*z|w"]),
        ("1. Q? a) (a + b) / 2 *b) ab", ["Q?|(a + b) / 2|*ab"]),
        (
            "1. Read this.\nThen say:\na) x*\nb) y\n2. R? Answer: 0,5",
            ["Read this.\nThen say:|*x|y", "R?=0,5"],
        ),
        ("1. Q?\na) 2\nb) 1\nAnswer: 2", ["Q?|*2|1"]),
        (
            "1. Q?\na) x\nb) y\n2. R?\n3. S?\nКлуч: 1-b, 2. 3/4, 3) -5",
            ["Q?|x|*y", "R?=3/4", "S?=-5"],
        ),
        ("1. Q?\na) x\nb) y\n2. R?\na) x\nb) y\nAnswers\n1. b\n2. a, b", ["Q?|x|*y", "R?|*x|*y"]),
        ("1. Q?\na) x\nb) y\n2. R?\na) x\nb) y\n\n1b 2a", ["Q?|x|*y", "R?|*x|y"]),
        ("1. Q?\n2. R?\nAnswers:\n1. about 2-3 km\n2-15", ["Q?=about 2-3 km", "R?=15"]),
        ("Is\u00a0it?\tx\nA. Smith wrote?\ty", ["Is it?=x", "A. Smith wrote?=y"]),
        ("Pyetja;Përgjigjja\n7 · 8?;56\n1/2 + 1/4?;3/4", ["7 · 8?=56", "1/2 + 1/4?=3/4"]),
        (
            '"Hamlet" is by?\t- 007\n"Two\nlines, ""so"""\tx',
            ['"Hamlet" is by?=- 007', 'Two\nlines, "so"=x'],
        ),
        (
            "1. Is it?\tТочно\n2. Is it not?\tfalse",
            ["Is it?|*Точно|Неточно", "Is it not?|True|*False"],
        ),
        ("1\tQ?\tx\ty\tz\tB\n2\tR?\tx\ty\t\tA", ["Q?|x|*y|z", "R?|*x|y"]),
        ("Q?;y;x;y\nR?;u;u;v", ["Q?|x|*y", "R?|*u|v"]),
        ("Q?\tx\t*y\nR?\t*u\tv", ["Q?|x|*y", "R?|*u|v"]),
        ("Прашање;А;Б;В;Точен одговор\nП?;x;y;z;в", ["П?|x|y|*z"]),
        ("Question,Right answer,Wrong 1,Wrong 2\nQ?,2,1,3", ["Q?|*2|1|3"]),
        ("Question;A;B;C;Answer\nQ?;2;3;1;2\nR?;x;y;z;z", ["Q?|*2|3|1", "R?|x|y|*z"]),
        ("Question;A;B;C;Answer\nQ?;2;3;1;2\nR?;x;y;z;3", ["Q?|2|*3|1", "R?|x|y|*z"]),
    ],
)
def test_a_plain_list_is_read_without_doubt(text, expected):
    assert read(text) == expected
    assert is_sure(layout_of(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Question;A;B;C;Answer\nQ?;2;3;1;2\nR?;x;y;z;C", ["R?|x|y|*z", (2, Doubt.TEXT_OR_PLACE)]),
        ("Question;A;B;C;Answer\nQ?;5;6;7;3\nR?;x;y;z;z", ["R?|x|y|*z", (2, Doubt.TEXT_OR_PLACE)]),
        ("Question;1;2;3;Answer\nQ?;B;AB;O;B", [(2, Doubt.TEXT_OR_PLACE)]),
        ("What is 1 + 1?\t3\t4\t5\t2", [(1, Fault.NO_RIGHT_CHOICE)]),
        ("1. П?\nа) x\nб) y\nв) z\nОдговор: B", [(1, Doubt.WHICH_ALPHABET)]),
        ("1. Q?\na) x\nb) y\n2. R?\nAnswer: z", ["R?=z", (1, Fault.NO_RIGHT_CHOICE)]),
        ("1. Q?\na) x\nb) y\nAnswer: c", [(1, Doubt.NO_SUCH_CHOICE)]),
        ("1. Q?\nx\ny\nAnswer: b", [(1, Doubt.NO_SUCH_CHOICE)]),
        ("1. Q?\n*a) x\nb) y\nAnswer: b", [(1, Doubt.ANSWERS_DIFFER)]),
        ("1. Q?\na) x\nb) y\nAnswer: a) y", [(1, Doubt.ANSWERS_DIFFER)]),
        ("1. Q?\na) x\nb) y\nb) z\nAnswer: b", [(1, Doubt.LETTER_TWICE)]),
        ("1. Q?\n* a) x\n* b) y", [(1, Fault.NO_RIGHT_CHOICE)]),
        ("1. Q?\na) 1 b) 2 c) 3 d) 4 e) 5 f) 6 *g) 7", [(1, Doubt.TOO_MANY_CHOICES)]),
        ("Test\n1. Q?\nAnswer: ____", [(2, Fault.NO_ANSWER)]),
        (
            "1. Q?\na) x\nb) y\n1. R?\na) x\nb) y\nKey: 1. a",
            [(at, Fault.NO_RIGHT_CHOICE) for at in (1, 4)],
        ),
        ("Question,Answer\nHalf?,0,5\nOne?,1", ["One?=1", (2, Doubt.EXTRA_CELL)]),
        ("Half?\t02-Jan\nOne?\t1", ["One?=1", (1, Doubt.DATE)]),
        ("Question;Answer;Time\nQ?;x;601", [(2, Doubt.NOT_SECONDS)]),
        (f"Q?\t{'x' * 301}", [(1, Fault.ANSWER_TOO_LONG)]),
        ("1. Q?\na) a long\nchoice\nb) y\nAnswer: a", ["Q?|*a long\nchoice|y"]),
        ("1. Order:\n1) x\n2) y\nAnswer: y, x", ["Order:\n1) x\n2) y=y, x"]),
        ("1. Q?\nA) x\nB) y\nC) z\nОдговор: В", [(1, Doubt.WHICH_ALPHABET)]),
        ("Which vitamin is it?\tA\tB\tD\tC", [(1, Fault.NO_RIGHT_CHOICE)]),
        ("1.\tQ?\n2.\tR?", [(1, Fault.NO_ANSWER), (2, Fault.NO_ANSWER)]),
        (
            "Question;A;B;Answer\nQ?;3;4;2\nR?;9;8;15",
            [(2, Doubt.TEXT_OR_PLACE), (3, Doubt.NO_SUCH_CHOICE)],
        ),
        ("Country\tCapital\nAlbania\tTirana", ["Country=Capital", "Albania=Tirana"]),
    ],
)
def test_a_doubtful_list_is_shown_and_an_unsettled_row_is_named(text, expected):
    assert read(text) == expected
    assert not is_sure(layout_of(text))


def test_the_last_column_of_kahoots_workbook_counts_the_choices():
    answers = [f"Answer {at} - max 75 characters" for at in range(1, 5)]
    last = ["Time limit (sec) – 5, 10, 20", "Correct answer(s) - choose at least one"]
    data = workbook(
        ["", "Quiz template"],
        ["", "Question - max 120 characters", *answers, *last],
        [1, "Q?", 2, 3, 1, 4, 10, 2],
        [2, "R?", 2, "", 7, 15, 30, 1.3],
        [3, "S.", True, False, "", "", 5, 1],
        [4],
    )
    assert read(data) == ["Q?|2|*3|1|4", "R?|*2|*7|15", "S.|*True|False"]
    owns = [step.own for step in questions_in(layout_of(data)).steps]
    assert [(own.ask, own.seconds) for own in owns] == [
        ("choice", 10),
        ("choice", 30),
        ("true_or_false", 5),
    ]


def test_a_cell_gives_what_it_shows_and_a_date_is_named():
    shown = {
        "25%": (0.25, "0%"),
        "12.5%": (0.125, "0.0%"),
        "1/3": (1 / 3, "# ?/?"),
        "-1 5/12": (-17 / 12, "# ??/??"),
        "6/8": (0.75, "# ?/8"),
        "7/4": (1.75, "?/?"),
        "3.50": (3.5, "0.00"),
        "2.50": (2.5, "#.00"),
        "007": (7, "000"),
        "1.234": 1.234,
        "two\nlines": "two\nlines",
    }
    rows = [["Q?", cell] for cell in (*shown.values(), (datetime.date(2026, 1, 2), "d-mmm"))]
    data = workbook(["Question", "Answer"], *rows)
    assert read(data) == [*(f"Q?={text}" for text in shown), (13, Doubt.DATE)]
    kinds = [step.own.ask for step in questions_in(layout_of(data)).steps]
    assert kinds == ["number"] * 10 + ["open"]


@pytest.mark.parametrize(
    "row", ["What is {0}?\t{0}\n", "{0}. Q?\na) x\nb) y\nc) z\nd) w\nAnswer: a\n\n"]
)
def test_two_hundred_questions_are_the_most(row):
    rows = [row.format(at) for at in range(1, 202)]
    assert len(read("".join(rows[:-1]))) == 200
    with pytest.raises(Unreadable) as refused:
        read("".join(rows))
    assert refused.value.cause is Cause.TOO_MANY


@pytest.mark.parametrize("code", languages.TABLE)
def test_the_examples_are_sound_and_alike_in_every_language(code):
    assert list(catalogue.examples(code)) == ["fractions", "rivers-and-lakes"]
    for key, example in catalogue.examples(code).items():
        assert example.is_quiz
        assert len({step.own.ask for step in example.steps}) == 4
        for step, english in zip(example.steps, catalogue.examples()[key].steps, strict=True):
            assert quiz.fault(step.question, step.own) is None
            assert step.own.explanation
            assert (step.own.ask, step.own.right) == (english.own.ask, english.own.right)
