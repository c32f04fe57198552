import pytest
from PySide6.QtGui import QColor, QColorSpace, QImage

from igroteka.desktop.picture_import import encoded, from_file, from_image, from_workbook
from igroteka.models.lessons import pictures
from igroteka.models.lessons.pictures import BadPicture, PictureFault
from sample_pictures import halves, noise, photo, png

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_photo_is_turned_scaled_and_says_nothing_of_its_camera():
    kept = from_file(photo(halves(1600, 800), orientation=6))
    image = QImage.fromData(kept)
    assert pictures.size_of(kept) == image.size().toTuple() == (640, 1280)
    assert image.pixelColor(320, 100).red() > 240 < image.pixelColor(320, 1200).blue()
    assert b"Skopje" not in kept and b"Exif" not in kept and pictures.is_bare(kept)


def test_a_drawing_keeps_every_pixel_and_loses_its_texts_and_its_profile():
    drawing = halves(300, 200)
    drawing.setText("Author", "Marija")
    drawing.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    source = encoded(drawing, "png")
    assert b"Marija" in source
    for kept in (from_file(source), from_image(drawing), from_workbook(source)):
        assert b"Marija" not in kept and pictures.is_bare(kept)
        assert QImage.fromData(kept) == halves(300, 200).convertedTo(QImage.Format.Format_RGB32)


@pytest.mark.parametrize(("ink", "ground"), [("black", "white"), ("white", "black")])
def test_a_transparent_drawing_gets_a_ground_on_which_it_shows(ink, ground):
    image = QImage.fromData(from_file(encoded(halves(7, 3, ink, "transparent"), "png")))
    assert (image.pixelColor(0, 0), image.pixelColor(6, 0)) == (QColor(ink), QColor(ground))


def test_the_busiest_picture_is_brought_within_the_limits():
    kept = from_image(noise(800))
    assert len(kept) <= pictures.MOST_BYTES and min(pictures.size_of(kept)) >= 500


def test_a_workbooks_picture_is_left_alone_only_if_it_holds_nothing_but_pixels():
    ours = from_file(source := photo(noise(40)))
    assert from_workbook(ours) == ours == from_workbook(source)
    assert b"Skopje" not in from_workbook(ours + b"Skopje")


def test_what_cannot_be_a_picture_is_refused_with_its_cause_before_it_is_decoded():
    refused = {
        b"\0\0\0\x18ftypheic\0\0\0\0": PictureFault.HEIC,
        b"RIFF\0\0\0\0WEBPVP8 ": PictureFault.WEBP,
        b"GIF89a": PictureFault.OTHER_FORMAT,
        b"": PictureFault.OTHER_FORMAT,
        png(9000, 9000): PictureFault.TOO_MANY_PIXELS,
        png(padding=bytes(pictures.MOST_SOURCE_BYTES)): PictureFault.SOURCE_TOO_LARGE,
        png(0, 5): PictureFault.DAMAGED,
    }
    for whole in (png(), photo(noise(40))):
        refused |= {whole[:end]: PictureFault.DAMAGED for end in range(8, len(whole) - 12, 7)}
    for data, fault in refused.items():
        with pytest.raises(BadPicture) as caught:
            from_file(data)
        assert caught.value.fault is fault
