"""The picture on a lesson's card."""

from igroteka.models.lab.apparatus import Bag, Briefcases
from igroteka.models.lessons.asks import Ask, OfAmounts
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.settings import OnTheBench, Position
from igroteka.views.classroom.lab.cards import CardPicture, DevicesPicture, Pawns, Pictogram

_BY_FIRST_ASK: dict[Ask | None, CardPicture] = {
    OfAmounts.LARGEST: Pictogram("scale"),
    OfAmounts.MEAN: Pictogram("histogram"),
    OfAmounts.SMALL_AFTER_SMALL: DevicesPicture((Bag(),)),
    OfAmounts.EXPECTED: Pictogram("sum"),
}


def picture(lesson: Lesson) -> CardPicture:
    """The trial that most of it is about, or else what its first step asks."""
    settings = [step.setting for step in lesson.steps]
    trials = [each.inquiry for each in settings if isinstance(each, OnTheBench)]
    if 2 * len(trials) > len(settings):
        telling = next((each for each in trials if each.has_secret), trials[0])
        return DevicesPicture(telling.apparatus)
    if isinstance(settings[0], Position):
        return Pawns(tuple(side.colour for side in settings[0].sides))
    return _BY_FIRST_ASK.get(settings[0].ask) or DevicesPicture((Briefcases(lesson.board),))
