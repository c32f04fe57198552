from decimal import Decimal

import pytest
from msgspec.structs import replace

from igroteka.desktop import language
from igroteka.models import deal, ludo
from igroteka.models.deal.actions import Choose, Decide, Open
from igroteka.models.lab.devices.bag import Bag
from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lab.devices.coin import Coin
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.devices.spinner import Spinner
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.possible_events import PossibleEvents
from igroteka.models.lessons import solving
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.settings import BriefcaseEnding, LabTrial
from igroteka.models.lessons.sitting import Sitting, Vote
from igroteka.models.ludo.rules import TRACKS
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.classroom.paper.ludo import board_to_play_on
from igroteka.views.classroom.paper.results import results_sheet
from paper import faults, page_count, pages, words
from sample_people import pupils_of

pytestmark = pytest.mark.usefixtures("english")
LESSONS = built_in()


def sheets(lesson):
    steps = solving.on_paper(lesson)
    return [lesson_sheet(lesson, steps, with_answers=each) for each in (False, True)]


def unspaced(text):
    return "".join(text.split())


@pytest.mark.parametrize("code", language.LANGUAGES)
@pytest.mark.parametrize("key", LESSONS)
def test_a_built_in_lesson_fits_one_sheet_and_keeps_its_notes_from_the_pupils(key, code):
    language.switch(code)
    lesson = built_in(code)[key]
    pupils, teacher = sheets(lesson)
    assert pupils.page_count == 2 and teacher.page_count <= 2
    assert faults(pupils) == faults(teacher) == []
    asked, answered = (unspaced(words(each)) for each in (pupils, teacher))
    for step in lesson.steps:
        question = step.variety.with_gaps if step.variety else step.question
        assert unspaced(question) in asked and unspaced(step.task) in asked
        for text in filter(None, (step.note, step.mistake, step.model_answer)):
            secret = unspaced(text)
            assert secret in answered and secret not in asked


def test_the_sheet_and_its_answers_come_from_the_lessons_own_board():
    prizes = [(Decimal(amount), f"<b>{amount}</b> & co") for amount in (2, 4, 6, 8, 30)]
    lesson = replace(LESSONS["averages"], board=deal.make_board("Own", prizes, "sweets"))
    pupils, teacher = map(words, sheets(lesson))
    assert "<b>30</b> & co" in pupils and "Amounts are in: sweets." in pupils
    assert pupils.count("No deal") == len(lesson.board.rounds)
    working = "Mean: (2 + 4 + 6 + 8 + 30) ÷ 5 = 50 ÷ 5 = 10"
    assert f"Answer: 10 {working} The usual wrong answer: 16." in teacher


@pytest.mark.parametrize("key", [key for key in LESSONS if LESSONS[key].uses_the_board])
def test_a_question_about_the_live_game_has_room_for_its_amounts_and_only_a_marked_example(key):
    lesson = LESSONS[key]
    pupils, teacher = map(words, sheets(lesson))
    rounds = [getattr(step.setting, "round", None) for step in lesson.steps]
    assert pupils.count("Left: Offer:") == len(set(filter(None, rounds))) > 0
    assert "Example" not in pupils and "the offer is 1" not in pupils
    live = sum(map(bool, rounds)) + sum(
        isinstance(s.setting, BriefcaseEnding) for s in lesson.steps
    )
    examples = teacher.count("Example, not your class’s game")
    varied = sum(bool(step.variety) for step in lesson.steps)
    assert teacher.count("Each class gets its own numbers.") == varied
    assert examples == teacher.count("In this example:") - varied
    assert examples == live - teacher.count("In every game:")
    assert teacher.count("Answer:") == len(lesson.steps) - live - varied
    assert "In this example: 0 " not in teacher


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_grid_stands_on_the_page_that_asks_for_the_number_of_outcomes(code):
    language.switch(code)
    lesson = built_in(code)["two-dice"]
    first, second = pages(sheets(lesson)[0])
    assert lesson.steps[1].question in first and lesson.steps[2].question in second


def test_a_sheet_says_once_what_its_questions_need():
    pupils = words(sheets(LESSONS["next-roll"])[0])
    for told in ("One roll only.", "Only a six brings", "ring the favourable"):
        assert pupils.count(told) == 1
    assert words(sheets(LESSONS["how-likely"])[0]).count("at the offer of round 1") == 1


def test_a_scale_is_marked_in_the_questions_own_fractions():
    lesson = LESSONS["how-likely"]
    # Until the bag is drawn, nobody knows its denominator.
    assert "1/8" not in words(sheets(lesson)[0])
    lesson = lesson.changed(steps=tuple(step.changed(variety=None) for step in lesson.steps))
    assert "0 1/6 2/6 3/6 4/6 5/6 1" in words(sheets(LESSONS["next-roll"])[0])
    assert "0 1/8 2/8 3/8 4/8 5/8 6/8 7/8 1" in words(sheets(lesson)[0])


def test_the_working_of_a_median_keeps_its_brackets_on_one_line():
    assert "Median: (400 + 1,000)/2 = 700" in words(sheets(LESSONS["averages"])[1])


def test_the_record_table_has_the_columns_that_the_lesson_asks_about():
    assert "Sum Mean Median Range Offer" in words(sheets(LESSONS["averages"])[0])
    assert "Mean" not in words(sheets(LESSONS["how-likely"])[0])


def test_a_lesson_without_the_board_has_a_tally_of_its_first_trial():
    assert "Sum 2 3 4 5 6 7 8 9 10 11 12 Total" in words(sheets(LESSONS["two-dice"])[0])


def test_a_secret_die_keeps_its_weights():
    for sheet in sheets(LESSONS["suspect-die"]):
        assert "mystery die. Answer for the trials that the class has run." in words(sheet)
        assert "Weights" not in words(sheet)


def test_any_apparatus_can_be_asked_anything():
    steps = []
    for apparatus in (
        (Die((1, 2, 3), times=2),),
        (Bag((40, 0, 9), times=2),),
        (Spinner((1,) * 12, numbered=True),),
        (Briefcases(deal.BOARDS["us"]), Coin()),
    ):
        inquiry = Inquiry(apparatus, PossibleEvents(apparatus).first_event())
        asks = [kind.key for kind in LabTrial(inquiry).possible_kinds()[:6]]
        steps += [Step(LabTrial(inquiry, ask, 10), "Well?") for ask in asks]
    pupils, teacher = sheets(replace(LESSONS["two-dice"], steps=tuple(steps)))
    assert faults(pupils) == faults(teacher) == []
    for given in ("faces: 1: 1, 2: 2, 3: 3.", "bag: red: 40, yellow: 9.", "750,000"):
        assert given in words(pupils)


def test_the_longest_lesson_flows_onto_more_pages_with_nothing_cut():
    prizes = [(Decimal(999_999_999_900 + at), f"a long label {at} " * 4) for at in range(26)]
    known = [*LESSONS["how-likely"].steps, *LESSONS["next-roll"].steps] * 2
    steps = [replace(step, question="Ш" * 200, variety=None) for step in known]
    steps[8] = replace(steps[8], note="Щ" * 1000, mistake="Щ" * 1000)
    board = deal.make_board("Own", prizes, "sweets")
    pupils, teacher = sheets(replace(LESSONS["averages"], board=board, steps=tuple(steps)))
    assert len(steps) == 30 and pupils.page_count > 2
    assert faults(pupils) == faults(teacher) == []
    assert words(pupils).count("Ш") == 30 * 200 and words(teacher).count("Щ") == 2000


@pytest.mark.parametrize("track", TRACKS)
def test_a_ludo_board_takes_one_page_and_names_its_colours(track):
    printout = board_to_play_on(ludo.Board(track))
    assert printout.page_count == 1 and faults(printout) == []
    assert "Red Yellow Green Blue" in words(printout)


def test_results_hold_forty_pupils_their_teams_and_the_hands():
    names = tuple(f"Çelësi <i>Петровски</i> {at}" for at in range(40))
    sitting = Sitting(
        "a", LESSONS["how-likely"], (2026, 3, 2), 1, pupils_of("c", names), "c", "7b"
    ).changed(votes={0: Vote(("1/10", "1/2"), (30, 10), 0)}, points={0: (1,)}, actions=(Choose(1),))
    assert "Prize" not in words(results_sheet(sitting))
    while not (game := sitting.match().game).is_over:
        action = Decide((game.round,)) if game.offer else Open(game.openable[0])
        sitting = sitting.changed(actions=(*sitting.actions, action))
    printout = results_sheet(sitting)
    text = words(printout)
    assert printout.page_count == 2 and faults(printout) == []
    assert all(name in text for name in names)
    for part in ("Right answers: 75%", "Points 0 1 0 0", "1/10 30 (right) 1/2 10", "Prize"):
        assert part in text


def test_results_without_a_class_list_no_pupils():
    assert "Pupil" not in words(results_sheet(Sitting("a", LESSONS["two-dice"], (2026, 3, 2), 1)))


def test_the_pdf_is_a4_with_fonts_and_no_pictures():
    pdf = sheets(LESSONS["next-roll"])[0].to_pdf()
    assert page_count(pdf) == 2 and b"/MediaBox [0 0 595" in pdf
    assert b"/ToUnicode" in pdf and b"/Subtype /Image" not in pdf


def test_every_letter_of_a_pdf_can_be_copied():
    language.switch("mk")
    pdf = sheets(built_in("mk")["fair-games"])[1].to_pdf()
    assert f"<{ord('б'):04X}>".encode() in pdf.upper()
