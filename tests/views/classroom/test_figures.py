"""One figure is written one way, on the slide, in the game's panel, in results and on paper."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import cache

import pytest
from PySide6.QtCore import QLocale

from igroteka.desktop import language
from igroteka.models.deal import Figures
from igroteka.models.lab.run import Run
from igroteka.models.lessons import solving
from igroteka.models.lessons.answer import Percent, Probability, Values, Word
from igroteka.models.lessons.catalogue import built_in
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.lessons import results_wording, wording
from igroteka.views.classroom.paper.results import results_sheet
from igroteka.views.classroom.questions import view_of
from igroteka.views.deal import lesson_wording
from igroteka.views.deal.lesson_wording import FigureKind
from igroteka.views.drawing import formula
from igroteka.views.wording.text import as_percent, figure
from paper import words
from sat_lessons import finished

pytestmark = pytest.mark.usefixtures("english")

IN_THE_PANEL = {
    "mean": FigureKind.MEAN,
    "median": FigureKind.MEDIAN,
    "range": FigureKind.RANGE,
    "expected": FigureKind.EXPECTED,
    "offer-share": FigureKind.SHARE,
    "beats-offer": FigureKind.CHANCE,
}


@cache
def answered_steps():
    steps = (each for lesson in built_in().values() for each in solving.on_paper(lesson))
    return [each for each in steps if each.answer]


def forms_of(value, text):
    """Return each number and percentage in the text that is the value, however it is rounded."""
    group, mark = QLocale().groupSeparator(), QLocale().decimalPoint()
    pattern = rf"(?<![\d/])(\d+(?:{re.escape(group)}\d{{3}})*)(?:{re.escape(mark)}(\d+))?(\s?%)?"
    for found in re.finditer(pattern + r"(?![\d/])", text):
        whole, part, percent = found.groups("")
        unit = Fraction(1, 10 ** len(part) * (100 if percent else 1))
        is_rough = not (part or percent) and abs(value) < 100
        gap = abs(int(whole.replace(group, "") + part) * unit - abs(value))
        if gap <= (0 if is_rough else unit / 2):
            yield found[0]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_an_answer_is_written_alike_wherever_it_stands(code):
    language.switch(code)
    compared = 0
    for solved in answered_steps():
        right, setting = solved.answer.right, solved.step.setting
        view, runs = view_of(setting), isinstance(solved.subject, Run) and Runs(solved.subject)
        texts = [*view.working(solved, ("Ana",), runs).sentences(), view.printed_working(solved)]
        if setting.uses_the_board and setting.ask in IN_THE_PANEL:
            figures = Figures.of(solved.subject)
            texts.append(lesson_wording.working(IN_THE_PANEL[setting.ask], figures))
        headline, choice = wording.written(right), wording.choice_text(right)
        assert choice in headline
        if not isinstance(right, Values | Word):
            forms = set(forms_of(right.value, " | ".join(texts)))
            if not isinstance(right, Probability | Percent):
                forms = {each for each in forms if "%" not in each}
            assert forms <= set(forms_of(right.value, headline)), solved.step.question
            compared += bool(forms)
            wrong_sign = f"= {choice}" if headline.startswith("≈") else f"≈ {choice}"
            assert not any(text.endswith(wrong_sign) for text in texts), solved.step.question
    assert compared > 20


@pytest.mark.parametrize(
    ("amount", "written"),
    [
        (Fraction(5, 2), "= 2.50"),
        (Decimal("0.015"), "= 0.015"),
        (Fraction(1, 3000), "≈ 0.0003"),
        (Fraction(-66661, 9), "≈ −7,406.78"),
        (Decimal("1E+3"), "= 1,000"),
    ],
)
def test_an_amount_is_marked_where_it_is_rounded(amount, written):
    assert formula.spoken(formula.comes_to(amount)) == written
    assert written.endswith(figure(amount))


def test_a_share_above_the_whole_is_rounded_like_any_other():
    shares = Fraction(1, 4), Fraction(1, 3), Fraction(10, 3)
    assert [*map(as_percent, shares)] == ["25%", "33.3%", "333.3%"]


def test_results_have_the_same_figures_on_the_screen_and_on_paper():
    sitting = finished("id")
    printed = words(results_sheet(sitting))
    _, rows = results_wording.pupils(sitting)
    assert all(" ".join(row[-4:]) in printed for row in rows)
