"""The built-in lessons answer and print what `samples/recorded` holds.

After a change that is meant, run this file with IGROTEKA_RECORD=1 and read the difference in git.
"""

import json
import os
import re
from collections import Counter

import pytest

from igroteka.desktop import language
from igroteka.models.lab.run import Run
from igroteka.models.lessons import example_games, solving
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.settings import BriefcaseSetting
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.lessons.wording import as_a_choice
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.classroom.questions import view_of
from igroteka.views.drawing.formula import spoken
from matches import SAMPLES
from paper import words

pytestmark = pytest.mark.usefixtures("english")


def recorded(name, found):
    path = SAMPLES / "recorded" / f"{name}.json"
    if os.environ.get("IGROTEKA_RECORD"):
        path.write_text(json.dumps(found, ensure_ascii=False, indent=1) + "\n", "utf-8")
    return json.loads(path.read_text("utf-8"))


def answered(solved):
    if not (answer := solved.answer):
        return ""
    marks = {answer.usual: " (usual)", answer.right: " (right)"}
    choices = (spoken(as_a_choice(each)) + marks.get(each, "") for each in answer.choices)
    runs = Runs(solved.subject) if isinstance(solved.subject, Run) else None
    working = view_of(solved.step.setting).working(solved, ("Ana",), runs)
    return " | ".join([*choices, *(working.sentences() if working else ())])


def cases(lesson, step):
    yield solving.preview(lesson, step)
    for seed in range(3) if isinstance(step.setting, BriefcaseSetting) else ():
        history = example_games.play(lesson.board, lesson.banker, seed)
        yield solving.solve(step, step.setting.position(history))


def test_the_answers_and_their_working():
    found = {
        key: [[answered(each) for each in cases(lesson, step)] for step in lesson.steps]
        for key, lesson in built_in().items()
    }
    assert found == recorded("answers", found)


@pytest.mark.parametrize("family", ["Noto Sans"], indirect=True)
@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_printed_words(code, family):
    """In one family, because a font's width decides how many numbers an axis has room for."""
    language.switch(code)
    found = {}
    for key, lesson in built_in(code).items():
        steps = solving.on_paper(lesson)
        sheets = (lesson_sheet(lesson, steps, with_answers=each) for each in (False, True))
        found[key] = [" ".join(words(sheet).split()) for sheet in sheets]
    # The platform decides where lines and pages break, and so the order of the words.
    for key, sheets in recorded(f"printed-{code}", found).items():
        for now, then in zip(map(counted, found[key]), map(counted, sheets), strict=True):
            assert (key, {**(now - then)}, {**(then - now)}) == (key, {}, {})


def counted(text):
    return Counter(re.findall(r"\w+", text))
