import pytest

import quit_test


@pytest.mark.parametrize("moment", ["monkey", "lab", "review"])
def test_quitting_in_the_middle_of_things_ends_with_status_0_and_no_word(moment):
    assert quit_test.quit_once(moment, seed=1).complaints == []


def test_an_unclean_end_is_noticed():
    assert "status 2" in quit_test.quit_once("no such moment", seed=1).complaints
