"""A teacher's own questions are checked and shuffled."""

import pytest

from igroteka.models.chance import Chance
from igroteka.models.lessons import quiz
from igroteka.models.lessons.quiz import Fault
from igroteka.models.lessons.settings import OwnQuestion


@pytest.mark.parametrize(
    ("own", "fault"),
    [
        (OwnQuestion("choice", ("a", "b", "c"), (0, 2)), None),
        (OwnQuestion("choice", ("a",), (0,)), Fault.TOO_FEW_CHOICES),
        (OwnQuestion("choice", ("a", "a "), (0,)), Fault.SAME_CHOICE_TWICE),
        (OwnQuestion("choice", ("a", "b")), Fault.NO_RIGHT_CHOICE),
        (OwnQuestion("true_or_false", ("yes", "no"), (0, 1)), Fault.SEVERAL_RIGHT_CHOICES),
        (OwnQuestion("number", written_answer="√2 km"), None),
        (OwnQuestion("number", written_answer="many"), Fault.NOT_A_NUMBER),
        (OwnQuestion("open"), Fault.NO_ANSWER),
        (OwnQuestion("open", written_answer="a\n" * 9), Fault.TOO_MANY_LINES),
    ],
)
def test_a_question_says_what_it_lacks(own, fault):
    assert quiz.fault("Why?", own) is fault


def orders(own):
    one = quiz.new_quiz("k", "T", [quiz.step("Which?", own)])
    shuffles = (quiz.shuffled(one, Chance(n), questions=True, choices=True) for n in range(60))
    return {each.steps[0].own for each in shuffles}


def test_several_right_choices_stay_right_wherever_they_go():
    found = orders(OwnQuestion("choice", ("a", "b", "c"), (0, 2)))
    assert len(found) == 6 and all({*own.right_answers} == {"a", "c"} for own in found)


@pytest.mark.parametrize(
    "last", ["All of the above", "A and B", "а) и б)", "Ниту едно од наведените", "Të gjitha"]
)
def test_choices_keep_their_order_when_one_of_them_means_the_others(last):
    own = OwnQuestion("choice", ("Drin", "Vardar", last), (2,))
    assert orders(own) == {own}


def test_true_stays_before_false():
    own = OwnQuestion("true_or_false", ("True", "False"), (1,))
    assert orders(own) == {own}
