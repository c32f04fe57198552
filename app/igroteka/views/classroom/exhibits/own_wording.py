"""Put the choices and the answer of a teacher's own question into words."""

from igroteka.models.lessons.settings import OwnQuestion
from igroteka.views.classroom.lab.choice_row import letter
from igroteka.views.wording.text import tr


def lettered(own: OwnQuestion, place: int) -> str:
    return f"{letter(place)}: {own.choices[place]}"


def hint(own: OwnQuestion) -> str:
    """Say that several choices are right, if they are, but not how many."""
    return tr("More than one answer is right.") if len(own.right) > 1 else ""


def answer(own: OwnQuestion) -> str:
    """Return the right choices with their letters, one to a line, or else the written answer."""
    return "\n".join(lettered(own, at) for at in own.right) or own.written_answer
