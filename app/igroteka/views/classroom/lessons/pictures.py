"""Choose the picture on a lesson's card."""

from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.settings import LabTrial
from igroteka.views.classroom.lab.cards import CardPicture, DevicesPicture
from igroteka.views.classroom.questions import view_of


def picture(lesson: Lesson) -> CardPicture:
    """Draw a trial if most steps are about trials, and otherwise what the first step asks."""
    settings = [step.setting for step in lesson.steps]
    trials = [each.inquiry for each in settings if isinstance(each, LabTrial)]
    if 2 * len(trials) > len(settings):
        shown = next((each for each in trials if each.has_secret), trials[0])
        return DevicesPicture(shown.apparatus)
    return view_of(settings[0]).card_picture() or DevicesPicture((Briefcases(lesson.board),))
