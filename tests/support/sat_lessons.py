"""Lessons as a class has sat them."""

from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.sitting import Sitting, Vote
from igroteka.models.spreadsheet import Day
from matches import played
from sample_people import class_of

LESSON = built_in()["risk-and-luck"]
PUPILS = ("Ѓорѓи Ќосев", "Çlirim Gërvalla", "=Ана <b>")
CLASS = class_of("c1", "VII-б", PUPILS, 2)


def sitting(sitting_id, **fields):
    usual = Sitting(
        sitting_id, LESSON, Day(2026, 3, 9), 5, CLASS.pupils, "c1", "VII-б", team_count=2
    )
    return usual.changed(**fields)


def finished(sitting_id, **fields):
    begun = sitting(sitting_id, **fields)
    return begun.changed(
        step=len(begun.lesson.steps),
        actions=tuple(played(begun.match().setup).history.done),
        votes={0: Vote(("1/2", "2/7"), (1, 2), 1)},
        points={0: (0,), 1: (0, 1)},
    )
