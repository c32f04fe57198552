import pytest

from igroteka.models.lessons import quiz, report
from igroteka.models.lessons.activities import ActivityKind
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.pace import LessonTime
from igroteka.models.lessons.settings import OwnQuestion
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.spreadsheet import Day

STEPS = [quiz.step("1 + 1?", OwnQuestion("choice", ("2", "3"), (0,)))] * 5
SITTING = Sitting("a", quiz.new_quiz("sums", "Sums", STEPS), Day(2027, 1, 1), 1)
EACH = quiz.MINUTES_EACH


@pytest.mark.parametrize(
    ("step", "minutes", "behind"),
    [(0, 0, 0), (0, EACH, 0), (0, EACH + 2, 2), (3, 4 * EACH + 1, 1), (4, 1, 0), (5, 90, 0)],
)
def test_a_lesson_is_behind_once_its_step_should_have_ended(step, minutes, behind):
    sitting = SITTING.changed(step=step, seconds_taught=60 * minutes + 59)
    assert LessonTime.of(sitting) == (minutes, 5 * EACH, behind)


def test_a_negative_time_is_refused():
    with pytest.raises(ValueError, match="time"):
        report.check(SITTING.changed(seconds_taught=-1))


def test_the_minutes_of_the_activities_to_come_count_too():
    opening = SITTING.changed(lesson=built_in()["next-roll"], activity=ActivityKind.LUDO_RULES)
    assert LessonTime.of(opening.changed(seconds_taught=240)) == (4, 40, 3)
