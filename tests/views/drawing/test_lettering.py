import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

from igroteka.views.drawing import lettering, painting

ROOM = QRectF(20, 10, 460, 130)


def inked(text, room=ROOM, **style):
    image = QImage(1500, 450, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(3, 3)
        painting.write(painter, room, text, "white", 40, **style)
    return QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect().getCoords()


@pytest.mark.parametrize(
    ("text", "style", "lines"),
    [
        ("Ѓорѓи", {}, 1),
        ("1.000.000 денари", {"bold": True, "align": painting.RIGHT}, 1),
        ("Two lines, as it is too long for one", {"wrap": True}, 2),
        (
            "So long for a single line that it has to wrap, and then once more",
            {"align": painting.LEFT},
            3,
        ),
    ],
)
def test_large_letters_lie_where_qt_would_put_them(family, monkeypatch, text, style, lines):
    lettering._outlines.cache_clear()
    ours = inked(text, **style)
    assert lettering._outlines.cache_info().misses == lines
    monkeypatch.setattr(lettering, "_LARGE_PIXELS", 10_000)
    assert ours == pytest.approx(inked(text, **style), abs=3)


def test_letters_keep_their_shape_in_a_narrow_box(family):
    shapes = []
    for room in (ROOM, QRectF(20, 10, 90, 130)):
        left, top, right, bottom = inked("888888888888", room)
        shapes.append((right - left) / (bottom - top))
    assert shapes[1] == pytest.approx(shapes[0], rel=0.1)


@pytest.mark.parametrize(
    "text", ["888.888.888.888,88", "Five more minutes of break", "李明" * 30, "Ш" * 100]
)
@pytest.mark.parametrize("room", [QSizeF(60, 24), QSizeF(150, 60)])
def test_text_is_whole_and_inside_its_box(family, text, room):
    fitted = lettering.fit(text, room, 30, bold=True)
    assert "".join(fitted.lines).replace(" ", "") == text.replace(" ", "")
    assert fitted.size.boundedTo(room) == fitted.size


def test_an_amount_is_never_broken(qapp):
    assert lettering.fit("888.888.888,88", QSizeF(60, 200), 22).lines == ("888.888.888,88",)


def test_text_wraps_evenly_before_it_gets_too_small_to_read(family):
    text = "Лавови од петто: важи или не важи?"
    room = QSizeF(lettering.width(text) * lettering.SMALLEST_TEXT - 1, 48)
    lines, pixels, _ = lettering.fit(text, room, 40)
    assert (lines, pixels) == (("Лавови од петто:", "важи или не важи?"), lettering.SMALLEST_TEXT)


def test_struck_text_has_a_line_from_end_to_end(qapp):
    plain, struck = inked("1 1"), inked("1 1", struck=True)
    assert (struck[0] < plain[0], struck[2] > plain[2], struck[1::2]) == (True, True, plain[1::2])
