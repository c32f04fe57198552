import itertools
from unittest import mock

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from igroteka.models.lessons import quiz
from igroteka.models.lessons.settings import OwnQuestion
from igroteka.views.classroom.exhibits.own_question import OwnQuestionExhibit
from igroteka.views.classroom.lessons import notes
from igroteka.views.drawing import lettering, painting, photos
from igroteka.views.drawing.inks import LIGHT
from own_questions import OF_EACH_KIND, picture

pytestmark = pytest.mark.usefixtures("english")

BOARD = QRectF(0, 0, 920, 520)
PROSE = "Реката Вардар извира кај Вруток, тече низ Скопје и Демир Капија и се влева во морето. " * 5
LONG = OwnQuestion("choice", tuple(PROSE[at:][:120] for at in range(6)), (1, 4), "", PROSE[:300])


def drawn(exhibit, rect=BOARD):
    image = QImage(rect.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.ground))
    with QPainter(image) as painter:
        exhibit.draw(painter, rect, LIGHT)
    return image


def written(exhibit, rect=BOARD):
    """Return each piece of text with its place and its size."""
    found = []

    def write(painter, place, text, ink, size, *, bold=False, align=None):
        pixels = lettering.fit(text, place.size(), round(size), bold=bold).pixels
        found.append((text, painter.transform().mapRect(place), pixels))

    with mock.patch.object(painting, "write", write):
        drawn(exhibit, rect)
    return found


@pytest.mark.usefixtures("family")
@pytest.mark.parametrize("is_revealed", [False, True])
def test_the_longest_question_can_be_read_from_the_back_row(is_revealed):
    found = written(OwnQuestionExhibit(PROSE[:300], LONG, None, is_revealed))
    assert min(size for *_, size in found) >= lettering.SMALLEST_TEXT
    assert all(BOARD.contains(place) for _, place, _ in found)
    assert not any(a[1].intersects(b[1]) for a, b in itertools.combinations(found, 2))
    letters = [text for text, *_ in found if text in "ABCDEF"]
    assert "".join(letters) == ("BE" if is_revealed else "ABCDEF")


@pytest.mark.parametrize("has_picture", [False, True])
@pytest.mark.parametrize("ask", [ask for ask in OF_EACH_KIND if ask])
def test_nothing_moves_at_the_reveal_and_the_question_is_largest(ask, has_picture):
    own, shown = OF_EACH_KIND[ask], picture() if has_picture else None
    before, after = (written(OwnQuestionExhibit("Why?", own, shown, each)) for each in (0, 1))
    assert all(each in after for each in before if each[0] != "?")
    assert after[0][0] == "Why?" and after[0][2] == max(size for *_, size in after)
    said = " ".join(text for text, *_ in after)
    assert own.explanation in said and own.right_answers[0] in said


@pytest.mark.parametrize(
    ("own", "other"),
    [
        (OF_EACH_KIND["choice"], {"right": (2,), "explanation": "Not Skopje."}),
        (LONG, {"right": (0, 2, 3)}),
        (OF_EACH_KIND["open"], {"written_answer": PROSE[:300]}),
    ],
)
def test_nothing_gives_the_answer_away(own, other):
    one, two = (OwnQuestionExhibit("Why?", o, None, False) for o in (own, own.changed(**other)))
    assert drawn(one) == drawn(two) and one.sentences() == two.sentences()
    assert ("More than one answer is right." in one.sentences()) == (len(own.right) > 1)


@pytest.mark.parametrize("rect", [BOARD, QRectF(0, 0, 240, 135)])
def test_unfinished_and_overfull_questions_stay_in_their_rectangle(rect):
    lines = "1/2\n" * 8
    owns = [
        OwnQuestion("choice", ("", "")),
        OwnQuestion("number"),
        OwnQuestion("open", written_answer=lines, explanation="W" * 300),
        OwnQuestion("choice", (lines,) * 6, (0,)),
    ]
    for own, is_revealed in itertools.product(owns, (False, True)):
        question = "W" * 400 if own.right_answers else ""
        found = written(OwnQuestionExhibit(question, own, picture(), is_revealed), rect)
        assert all(painting.grown(rect, 1).contains(place) for _, place, _ in found)
        assert found or not own.right_answers


def test_only_a_png_or_a_jpeg_within_the_limit_is_drawn(monkeypatch):
    def is_drawn(data):
        middle = drawn(OwnQuestionExhibit("Why?", OwnQuestion(), data, False)).pixelColor(460, 300)
        return middle.green() < 20 < 235 < middle.red()

    assert is_drawn(picture()) and is_drawn(picture(kind="JPEG"))
    assert not any(map(is_drawn, [picture(kind="BMP"), b"<svg/>", b""]))
    monkeypatch.setattr(photos, "MOST_PIXELS", 100)
    assert not is_drawn(picture())


def test_the_notes_give_the_answer_only_in_private_until_the_slide_shows_it():
    step = quiz.step("Which?", OF_EACH_KIND["choice"])
    for is_private, is_answered in itertools.product((False, True), repeat=2):
        found = notes.for_the_teacher(
            step, None, is_private=is_private, is_answered=is_answered, is_quiz=True
        )
        told = [("Answer", "B: Vardar"), ("Explanation", "See Skopje.")]
        assert found == (told if is_private and not is_answered else [])
