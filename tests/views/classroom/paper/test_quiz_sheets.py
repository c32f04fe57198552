import re

import pytest

from igroteka.models.lessons import quiz, solving
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.settings import OwnQuestion
from igroteka.models.lessons.versions import code, versions
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.classroom.paper.quiz_sheets import quiz_sheets
from own_questions import OF_EACH_KIND, numbered_quiz, picture
from paper import faults, pages, words

pytestmark = pytest.mark.usefixtures("english")


def printed(lesson, count, seed=0):
    return list(filter(None, quiz_sheets(versions(lesson, count, seed), lambda _: picture())))


def test_a_key_that_is_made_separately_fits_each_version():
    lesson = numbered_quiz(20)
    tests, key = printed(lesson, 4, 7)[0], printed(lesson, 4, 7)[1]
    keys = re.split("Version . · ", words(key))[1:]
    for letter, answers in zip("ABCD", keys, strict=True):
        own = [page for page in pages(tests) if f"Version {letter} · {answers[:9]}" in page]
        assert "Name:" in own[0] and "Page 1 of 2" in own[0] and len(own) == 2
        right = re.findall(r"([A-D]) yes\d+", " ".join(own))
        assert re.findall(r"\d+\. ([A-D])", answers) == right and len(right) == 20
        for page in own:
            assert re.findall(r"Ask(\d+)", page) == re.findall(r"never(\d+)", page)
    assert not faults(tests) and not faults(key)


def test_one_version_keeps_the_order_and_several_differ():
    lesson = numbered_quiz(3)
    assert versions(lesson, 1, 5) == [lesson]
    assert len({tuple(s.question for s in each.steps) for each in versions(lesson, 4)}) == 4
    assert versions(lesson, 2) == versions(lesson, 4)[:2] != versions(lesson, 2, 1)
    assert len(versions(numbered_quiz(1), 4)) == 4
    assert code(lesson) != code(numbered_quiz(4))


def test_no_version_begins_on_the_back_of_another():
    assert not printed(numbered_quiz(2), 2)[0].can_be_two_sided
    assert printed(numbered_quiz(20), 2)[0].can_be_two_sided


def test_the_tallest_question_fits_a_page():
    lines = "Wide\n" * 8
    own = OwnQuestion("choice", (lines + "W" * 60,) * 6, (0, 1), picture="map")
    tests, _ = printed(quiz.new_quiz("k", "W" * 80, [quiz.step(lines + "W" * 300, own)]), 1)
    assert tests.page_count == 1 and not faults(tests) and b"/Subtype /Image" in tests.to_pdf()


def test_own_questions_print_between_the_steps_of_a_lesson():
    lesson = built_in()["how-likely"]
    owns = [quiz.step("Which river?", o.changed(picture="map")) for o in OF_EACH_KIND.values()]
    lesson = lesson.changed(steps=(lesson.steps[0], *owns))
    for with_answers in (False, True):
        steps = solving.on_paper(lesson)
        sheet = lesson_sheet(lesson, steps, with_answers=with_answers, find=lambda _: picture())
        text = words(sheet)
        assert text.count("Which river?") == 5 and "Vardar" in text and not faults(sheet)
        assert ("388 km" in text) == ("See Skopje." in text) == with_answers
        assert b"/Subtype /Image" in sheet.to_pdf()
