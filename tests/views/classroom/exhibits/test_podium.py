import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from igroteka.views.classroom.exhibits.podium import PodiumExhibit, Rank
from igroteka.views.scene.part import ExhibitPart
from legibility import writings_in

AREA = QRectF(20, 120, 920, 490)
MEMBERS = tuple(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMN")


def written(exhibit):
    scene = QGraphicsScene(0, 0, 960, 720)
    part = ExhibitPart(scene)
    part.show_in(AREA, exhibit)
    return writings_in(scene)


def ranks(*places):
    members = MEMBERS[: 28 // len(places)]
    return tuple(Rank(f"Team {n}", place, f"{n},500", members) for n, place in enumerate(places, 1))


@pytest.mark.parametrize("places", [(1, 2), (1, 1), (1, 2, 2, 4), range(1, 9), (1,) * 8])
def test_every_name_and_score_can_be_read_from_the_back_row(english, places):
    teams = ranks(*places)
    found = written(PodiumExhibit(teams))
    assert {text for team in teams for text in (team.name, team.score)} <= {w.text for w in found}
    assert all(w.is_whole and w.height >= 22 / 720 and AREA.contains(w.area) for w in found)


def test_equals_stand_equally_high_and_the_winner_rises_last(english):
    top = {each.text: each.area.top() for each in written(PodiumExhibit(ranks(1, 2, 2, 4)))}
    assert top["Team 1"] < top["Team 2"] == top["Team 3"] < top["Team 4"]
    early = " ".join(each.text for each in written(PodiumExhibit(ranks(1, 2, 3), 0.3)))
    assert ("Team 2" in early, "Team 1" in early, "Pupil" in early) == (True, False, False)


def test_a_screen_reader_hears_the_places_and_the_winners_members(english):
    podium = PodiumExhibit((Rank("Owls", 2, "3", ("Eva",)), Rank("Foxes", 1, "5", ("Ana", "Ivo"))))
    assert podium.sentences() == ["Place 1: Foxes, 5", "Place 2: Owls, 3", "Ana, Ivo"]


@pytest.mark.parametrize("places", [(1, 2, 3), (1, 2, 2)])
def test_the_winner_stands_in_the_middle(english, places):
    at = {each.text: each.area.center().x() for each in written(PodiumExhibit(ranks(*places)))}
    assert at["Team 2"] < at["Team 1"] < at["Team 3"]
