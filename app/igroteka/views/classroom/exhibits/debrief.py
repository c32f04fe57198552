"""After a game, show where each pupil took the offer, and how much of each prize was luck."""

from igroteka.views.classroom.exhibits.deals import DealsExhibit
from igroteka.views.classroom.exhibits.luck import LuckExhibit

__all__ = ["DealsExhibit", "LuckExhibit"]
