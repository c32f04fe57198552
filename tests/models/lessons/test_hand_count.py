import random

import pytest

from igroteka.models.lessons.hand_count import HandCount, read_counts


@pytest.mark.parametrize(
    ("before", "present", "place", "count", "after", "following"),
    [
        ((0, 0, 0, 0), 28, 0, 3, (3, 0, 0, 0), 1),
        ((3, 12, 0, 0), 28, 2, 9, (3, 12, 9, 4), None),
        ((3, 12, 0, 0), None, 2, 9, (3, 12, 9, 0), 3),
        ((3, 0, 0, 0), 28, 1, 25, (3, 25, 0, 0), None),
        ((3, 12, 9, 4), 28, 1, 14, (3, 14, 9, 2), None),
        ((3, 12, 9, 4), 28, 3, 2, (3, 12, 9, 2), None),
        ((3, 12, 9, 2), 28, 2, 8, (3, 12, 8, 2), None),
        ((0, 0), 28, 0, 0, (0, 28), None),
    ],
)
def test_the_last_choice_gets_the_rest_unless_it_was_counted(
    before, present, place, count, after, following
):
    counted = HandCount(before, present).with_count(place, count)
    assert (counted.hands, counted.next_after(place)) == (after, following)


def test_no_corrections_give_more_hands_than_pupils():
    rng, count = random.Random(1), HandCount((0, 0, 0, 0), 28)
    for _ in range(500):
        place = rng.randrange(4)
        with pytest.raises(ValueError, match="not so many"):
            count.with_count(place, count.most(place) + 1)
        count = count.with_count(place, given := rng.randint(0, count.most(place)))
        assert count.hands[place] == given and min(count.hands) >= 0 and sum(count.hands) <= 28


@pytest.mark.parametrize(
    ("text", "counts"),
    [("3 12  9 4 ", [3, 12, 9, 4]), ("3, 12;9", [3, 12, 9]), ("3 -1", []), ("2.5", []), ("", [])],
)
def test_typed_counts_are_read_whole_or_not_at_all(text, counts):
    assert read_counts(text) == counts
