"""The rules of Ludo that a question about the next roll depends on, for the wall and for paper."""

from igroteka.models.lessons.asks import Ask, OfRoll
from igroteka.views.wording.text import tr


def ludo_rules(ask: Ask | None) -> str:
    """Families play by different rules, so a pupil cannot be expected to know ours."""
    capture = tr("Pieces move clockwise. Landing on another colour captures.")
    enter = tr("Only a six brings a piece out of the garage.")
    home = tr("A piece needs the exact roll for a free place at home, and may jump over others.")
    inside = tr("A piece that is at home may move on there.")
    needed: dict[Ask | None, tuple[str, ...]] = {
        OfRoll.ENTER: (enter,),
        OfRoll.CAPTURE: (capture,),
        OfRoll.NO_CAPTURE: (capture,),
        OfRoll.CAPTURE_OR_ENTER: (capture, enter),
        OfRoll.HOME: (home,),
        OfRoll.NO_MOVE: (enter, home, inside),
    }
    return " ".join((tr("One roll only."), *needed[ask])) if ask in needed else ""
