from fractions import Fraction

import pytest
from PySide6.QtCore import QRectF

from igroteka.views.drawing.axes import Axis, round_step


@pytest.mark.parametrize(
    ("length", "step"),
    [(5, "1"), (6, "2"), (11, "5"), (26, "10"), (1.0, "1/5"), (0.07, "1/50"), (10**6, "200000")],
)
def test_the_step_is_the_smallest_round_one_that_covers_the_length(length, step):
    assert round_step(length, 5) == Fraction(step)


def test_the_step_is_no_smaller_than_asked_even_without_a_length():
    assert round_step(3, 6, least=2) == round_step(0, 6, least=2) == 2
    assert round_step(0, 6) == 1


def test_ticks_stand_at_the_multiples_of_the_step_between_the_ends():
    assert Axis.linear(-0.6, 4.6, 2, str).ticks == {0: "0", 2: "2", 4: "4"}
    assert Axis.linear(0, 1.05 * 0.3, Fraction(1, 10), str).ticks[Fraction(3, 10)] == "3/10"


def test_values_grow_to_the_right_and_upwards():
    axis, plot = Axis(10, 20, {}), QRectF(100, 100, 400, 200)
    assert (axis.x(plot, 12.5), axis.y(plot, 12.5)) == (200, 250)


def test_a_logarithmic_axis_gives_each_power_of_ten_the_same_room():
    axis = Axis.logarithmic(5001, str)
    assert list(axis.ticks) == [1, 10, 100, 1000, 10000]
    assert [axis.share(tick) for tick in axis.ticks] == pytest.approx([0, 0.25, 0.5, 0.75, 1])
