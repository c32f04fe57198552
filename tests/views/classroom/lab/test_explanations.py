from decimal import Decimal
from fractions import Fraction
from itertools import combinations, cycle
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

import msgspec
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from awkward_trials import AWKWARD, READY, analysis_of, tallied
from igroteka.desktop import language
from igroteka.models.chance import Chance
from igroteka.models.lab.analysis import Ratio, Term, analyse
from igroteka.models.lab.inquiry import Prizes
from igroteka.models.lab.problems.two_groups import KnownCounts, TwoGroups
from igroteka.models.lab.run import Run
from igroteka.models.lab.tree import Branch
from igroteka.models.lab.two_sets import CONDITIONS, Subset
from igroteka.views.classroom.lab.bars import Bar, Bars
from igroteka.views.classroom.lab.cards import DevicesPicture
from igroteka.views.classroom.lab.explanations.chance import ChanceExhibit, draw_scale
from igroteka.views.classroom.lab.explanations.conclusion import ConclusionExhibit
from igroteka.views.classroom.lab.explanations.expected import TermsExhibit, expected_exhibit
from igroteka.views.classroom.lab.explanations.space import SpaceExhibit
from igroteka.views.classroom.lab.explanations.tree import TreeExhibit, branch_name
from igroteka.views.classroom.lab.explanations.two_way import TwoWayExhibit
from igroteka.views.classroom.lab.explanations.venn_diagram import Venn
from igroteka.views.classroom.lab.notes import givens
from igroteka.views.classroom.lab.results import FrequencyExhibit, TrialExhibit
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.problems.two_groups import TwoGroupsView
from igroteka.views.drawing import lettering, painting
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Theme

pytestmark = pytest.mark.usefixtures("english")

SMALLEST = QRectF(20, 100, 920, 490)
INKS = Inks.of(Theme.CONTRAST)


class Written(NamedTuple):
    text: str
    size: int
    area: QRectF
    """Of the letters themselves."""
    ink: str


def written(exhibit, rect=SMALLEST):
    found = []

    def write(painter, box, text, ink, size=22, *, align=painting.CENTRE, **style):
        if text:
            fitted = lettering.fit(text, box.size(), round(size), **style)
            area = painting.around(box.center(), *fitted.size.toTuple())
            if align == painting.LEFT:
                area.moveLeft(box.left())
            elif align == painting.RIGHT:
                area.moveRight(box.right())
            found.append(Written(text, fitted.pixels, painter.transform().mapRect(area), ink))

    picture = QImage(1, 1, QImage.Format.Format_RGB32)
    with mock.patch.object(painting, "write", write), QPainter(picture) as painter:
        exhibit.draw(painter, rect, INKS)
    return found


def text_of(exhibit, ink=None):
    """A stacked fraction reads as its numerator and then its denominator."""
    return " ".join(each.text for each in written(exhibit) if ink in (None, each.ink))


def faults(exhibit, rect=SMALLEST):
    found = written(exhibit, rect)
    assert found
    outside = [each for each in found if not painting.grown(rect, 0.5).contains(each.area)]
    small = [each for each in found if each.size < lettering.SMALLEST_TEXT]
    inner = [(each.text, painting.grown(each.area, -0.5)) for each in found]
    return outside + small + [(a, b) for a, b in combinations(inner, 2) if a[1].intersects(b[1])]


def exhibits(analysis):
    kinds = [SpaceExhibit, TreeExhibit, ChanceExhibit]
    kinds += [TwoWayExhibit] * bool(analysis.table) + [expected_exhibit] * bool(analysis.terms)
    tally = {
        value: 1 + 900 * ways // analysis.chance.below for value, ways in analysis.ways.items()
    }
    return [*(kind(analysis) for kind in kinds), ConclusionExhibit(tallied(analysis, tally))]


def test_the_gallery_is_legible_and_nothing_collides(family):
    language.switch("mk")
    for key in READY:
        for exhibit in exhibits(analysis_of(key)):
            assert not faults(exhibit), (key, type(exhibit))


@pytest.mark.parametrize(("code", "rect"), [("mk", SMALLEST), ("en", QRectF(0, 0, 1240, 490))])
def test_awkward_trials_are_legible_and_nothing_collides(family, code, rect):
    language.switch(code)
    for key in AWKWARD:
        for exhibit in exhibits(analysis_of(key)):
            assert not faults(exhibit, rect), (key, type(exhibit))
            assert 0 < len(exhibit.sentences()) < 70


@pytest.mark.parametrize(
    ("kind", "key", "passages"),
    [
        (SpaceExhibit, "two-dice", ["2 3 4 5 6 7 3 4", "6 of 36", "P = 6 36 = 1 6"]),
        (SpaceExhibit, "three-dice", ["13 14 15 16 17 18", "27 of 216"]),
        (SpaceExhibit, "conditional-bag", ["6 of 18", "fail the condition"]),
        (SpaceExhibit, "spinner-twice", ["8 16/100", "not enough", "12", "+", "= 40 100 = 2 5"]),
        (SpaceExhibit, "heads-in-ten", ["252 of 1,024", "P = 252 1,024 = 63 256"]),
        (TreeExhibit, "two-from-a-bag", ["3 5 · 2 4 = 6 20", "P = 6 20 = 3 10"]),
        (TreeExhibit, "six-in-three", ["not 6", "5/6 · 5/6 · 5/6 = 125/216", "= 91 216"]),
        (TreeExhibit, "conditional-bag", ["P = 6 30 ÷ 18 30 = 1 3"]),
        (TreeExhibit, "heads-in-ten", ["252 of 1,024"]),
        (TreeExhibit, "two-dice", ["not 6", "not 1", "1/6 · 5/6 = 5/36", "= 6 36 = 1 6"]),
        (TreeExhibit, "three-dice", ["27 of 216"]),
        (ChanceExhibit, "two-dice", ["6 36 = 1 6 ≈ 0.167 = 16.7%", "1 − 1 6 = 5 6 ≈ 0.833"]),
        (ChanceExhibit, "impossible", ["1 − 0 = 1 = 100%"]),
        (TwoWayExhibit, "two-dice", ["A 1 5 6 not A 5 25 30 Total 6 30 36", "are independent"]),
        (TwoWayExhibit, "two-from-a-bag", ["given B) = 6 12", "are dependent", "9 50 ≠ 3 10"]),
        (TwoWayExhibit, "impossible", ["B cannot happen"]),
        (expected_exhibit, "two-dice", ["7 6 36 42 36", "= 252 36 = 7"]),
        (expected_exhibit, "fair-game", ["−10 24 36 − 240 36", "= − 5 3 ≈ −1.67", "loses 1.67"]),
        (expected_exhibit, "three-coins", ["The game is fair"]),
        (expected_exhibit, "26-briefcases", ["0.01 · 1/26", "750 · 1/26", "≈ 131,477.54"]),
        (expected_exhibit, "d100", ["…", "Terms in all: 100", "= 50.5"]),
    ],
)
def test_the_figures(kind, key, passages):
    text = text_of(kind(analysis_of(key)))
    assert [passage for passage in passages if passage not in text] == [], text


def test_only_the_event_is_lit():
    assert text_of(SpaceExhibit(analysis_of("two-dice")), INKS.on_lit) == "7 7 7 7 7 7"
    assert text_of(TreeExhibit(analysis_of("two-from-a-bag")), INKS.on_lit) == "3 5 · 2 4 = 6 20"


def test_the_same_ball_twice_has_no_cell():
    found = written(SpaceExhibit(analysis_of("two-from-a-bag")))
    assert sum(each.text.isdigit() and each.ink != INKS.accent for each in found) == 20


@pytest.mark.parametrize(
    ("things", "faces", "name"),
    [
        ((1, 2, 3, 4, 5), 6, "not 6"),
        ((1, 2, 3), 6, "1–3"),
        ((1, 3, 5), 6, "1, 3, 5"),
        (tuple(range(2, 21, 2)), 20, "even"),
        ((1, 2), 2, "any"),
    ],
)
def test_a_merged_branch_has_a_short_name(things, faces, name):
    others = tuple(face for face in range(1, faces + 1) if face not in things)
    assert branch_name(Branch(things, others, len(things), faces)) == name


@pytest.mark.parametrize("place", [0, Fraction(1, 2), 1])
def test_two_marks_at_one_place_on_the_scale_stay_apart(place):
    marks = [(f"Briefcase {index}", Fraction(place)) for index in range(2)]
    scale = SimpleNamespace(draw=lambda painter, rect, inks: draw_scale(painter, rect, marks, inks))
    assert not faults(scale, QRectF(0, 0, 900, 180))
    assert all(label in text_of(scale) for label, _ in marks)


def test_terms_need_no_analysis_and_follow_the_language():
    terms = tuple(Term(Decimal(amount), Ratio(1, 2)) for amount in (1, 5000))
    language.switch("mk")
    assert text_of(TermsExhibit(terms, "Важи?")).endswith("= 5.001 2 = 2.500,50 Важи?")


def test_a_frequency_is_rounded_like_the_exact_chance_that_it_equals():
    text = text_of(ConclusionExhibit(tallied(analysis_of("spinner"), {"blue": 1, "red": 2})))
    assert text.count("1/3 ≈ 33.3%") == 2


def test_an_interval_that_holds_the_exact_chance_is_not_written_as_ending_before_it():
    text = text_of(ConclusionExhibit(tallied(analysis_of("fair-game"), {3: 84, 0: 216})))
    assert "23.2% to 33.3%" in text and "1/3 ≈ 33.3%" in text and "inside the interval" in text


def test_the_conclusion_has_the_interval_the_exact_chance_and_the_payoff():
    empty = Run(analysis_of("fair-game"))
    assert "No trials yet" in text_of(ConclusionExhibit(empty))
    text = text_of(ConclusionExhibit(tallied(empty.analysis, {3: 30, 0: 70})))
    for passage in ("agree", "30/100 = 30%", "21.9% to 39.6%", "1/3 ≈ 33.3%"):
        assert passage in text
    assert "−2.50. Expected: −1.67" in text
    assert "one run in twenty" in text_of(
        ConclusionExhibit(tallied(empty.analysis, {3: 45, 0: 55}))
    )


def test_a_secret_die_is_given_away_only_when_the_counts_show_it():
    analysis = analysis_of("mystery-die")
    few, many = (
        ConclusionExhibit(
            tallied(analysis, {face: ways * times for face, ways in analysis.ways.items()})
        )
        for times in (3, 300)
    )
    for text in (text_of(few), " ".join(few.sentences())):
        assert "No face is clearly" in text
        assert "/7" not in text
        assert "true chances" not in text
    assert f"Face {max(analysis.ways, key=analysis.ways.get)} clearly" in text_of(many)
    assert "2 7" in text_of(many)


@pytest.mark.parametrize(
    ("key", "lines"),
    [
        ("loaded", ["The faces are weighted 1 : 1 : 1 : 1 : 2 : 5"]),
        ("26-briefcases", ["The prize equals the outcome.", "Amounts from 0.01 to 1,000,000"]),
        (
            "two-briefcases",
            ["Amounts: 1; 10; 50; 100; 500; 1,000; 5,000; 10,000; 50,000; 100,000"],
        ),
        ("mystery-die", []),
        ("two-dice", []),
    ],
)
def test_the_class_is_told_what_no_picture_shows_but_no_secret(key, lines):
    analysis = analysis_of(key)
    assert givens(analysis) == lines
    assert all(line in text_of(TrialExhibit(Run(analysis))) for line in lines)


def test_the_prizes_stay_in_sight_after_a_trial():
    prizes = Prizes(Decimal(20), (("blue", Decimal(25)), ("yellow", Decimal(100))))
    analysis = analyse(msgspec.structs.replace(analysis_of("spinner").inquiry, payoff=prizes))
    (run,) = Run(analysis).extended(1, Chance(1).generator())
    assert "Prizes: 25 for blue; 100 for yellow" in text_of(TrialExhibit(run))


def test_a_rare_value_is_not_rounded_to_nothing():
    run = tallied(analysis_of("two-dice"), {2: 1, 7: 9999})
    assert "2 1 1/10,000 0.0001 0.01%" in text_of(FrequencyExhibit(run))


def test_a_count_stands_on_its_own_bar_beside_a_taller_one():
    bars = Bars("", (Bar("a", 0.1, "1", earlier=(1,)), Bar("b", 0.5, "5", earlier=(0,))))
    tops = {each.text: each.area.top() for each in written(bars)}
    assert tops["1"] > tops["5"]


def test_one_long_label_among_short_ones_stays_level():
    bars = Bars("", tuple(Bar(label, 1, "") for label in (*"123456789", "Никогаш")))
    assert not faults(bars)
    assert written(bars)[-1].area.width() > written(bars)[-1].area.height()


def test_the_card_of_a_bet_shows_its_amounts():
    for key, text in (("fair-game", "+15 −10"), ("two-dice", "")):
        inquiry = analysis_of(key).inquiry
        assert text_of(DevicesPicture(inquiry.apparatus, inquiry.payoff)) == text


def test_the_groups_run_is_named_in_macedonian():
    language.switch("mk")
    runs = Runs(tallied(analysis_of("two-dice"), {7: 3}))
    assert runs.legend().runs == ("Рачно: 3",)


@pytest.mark.parametrize("code", ["mk", "sq"])
def test_two_groups_are_legible_with_long_names_and_large_counts(family, code):
    language.switch(code)
    labels = ("Ученици што тренираат одбојка во сабота", "Ученици што пеат во училишниот хор Шумка")
    crowd = TwoGroups(
        KnownCounts(all=100_000, a=61_234, b=45_000, both=20_000), Subset.A, labels=labels
    )
    for event, given in zip(list(Subset)[1:], cycle((None, *CONDITIONS))):
        for problem in (TwoGroups.preset(), crowd):
            view = TwoGroupsView(problem.changed(event=event, given=given), INKS)
            assert not faults(view.chance_exhibit()), (event, given, problem.labels)


@pytest.mark.parametrize("counts", [(5, 14, 7, 4), (120, 0, 0, 0), (0, 1, 0, 119)])
def test_everybody_is_a_dot_in_the_right_region(counts):
    venn = Venn(QRectF(0, 0, 700, 300))
    _, places = venn.dots(counts)

    def is_in(dot, oval):
        away = dot - oval.center()
        return (away.x() / oval.width()) ** 2 + (away.y() / oval.height()) ** 2 < 0.25

    sorts = ((True, True), (True, False), (False, True), (False, False))
    for sort, dots, count in zip(sorts, places, counts, strict=True):
        assert [tuple(is_in(dot, oval) for oval in venn.ovals) for dot in dots] == [sort] * count
