"""Makes a teacher's own questions and their pictures."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from igroteka.models.lessons import quiz
from igroteka.models.lessons.settings import OwnQuestion

OF_EACH_KIND = {
    None: OwnQuestion(),
    "choice": OwnQuestion("choice", ("Drin", "Vardar", "Treska"), (1,), explanation="See Skopje."),
    "true_or_false": OwnQuestion("true_or_false", ("True", "False"), (1,)),
    "number": OwnQuestion("number", written_answer="388 km", explanation="See Skopje."),
    "open": OwnQuestion("open", written_answer="Water wears the outer bank away."),
}


def picture(width=120, height=80, kind="PNG"):
    image, file = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("#ff00ff"))
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    assert image.save(file, kind)
    return bytes(file.data().data())


def numbered_quiz(count, picture_id=""):
    """Return a quiz in which the right choice of "Ask7?" is "yes7"."""
    choices = [(f"yes{n}", f"no{n}", f"nay{n}", f"never{n}") for n in range(count)]
    owns = (OwnQuestion("choice", each, (0,), picture=picture_id) for each in choices)
    return quiz.new_quiz("rivers", "Rivers", (quiz.step(f"Ask{n}?", o) for n, o in enumerate(owns)))
