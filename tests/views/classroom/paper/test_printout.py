import gc
import weakref

import pytest

from igroteka.views.classroom.paper.parts import (
    Block,
    Paragraph,
    RuledColumn,
    RuledTable,
    VectorFigure,
)
from igroteka.views.classroom.paper.printout import Printout
from igroteka.views.drawing import painting as paint
from paper import faults, pages, words

pytestmark = pytest.mark.usefixtures("english")


def label(text, height=100, size=36, stretch=0):
    def draw(painter, rect):
        paint.write(painter, rect, text, "black", size)

    return VectorFigure(height, draw, stretch)


def test_a_group_that_would_be_parted_starts_the_next_page():
    group = Block([Paragraph("Question"), label("Room", 300), Paragraph("Answer")])
    first, second = pages(Printout("T", [Block([label("Before", 2400)]), group]))
    assert "Question" not in first and "Question Room Answer" in second


def test_a_long_table_repeats_its_headings():
    rows = [[f"row{at};"] for at in range(70)]
    printout = Printout("T", [RuledTable([RuledColumn("Heading")], rows, [48] * 70)])
    # The reader takes a lone column for vertical writing, and puts spaces into its first word.
    assert [page.replace(" ", "").count("Heading") for page in pages(printout)] == [1, 1]
    assert [words(printout).count(text) for (text,) in rows] == [1] * 70
    assert faults(printout) == []


def test_room_to_write_in_fills_the_back_of_a_sheet_but_takes_no_other():
    assert Printout("T", [Block([label("Room", 200, stretch=500)])] * 10).page_count == 2


def test_typed_text_is_neither_markup_nor_a_break():
    typed = "<b>a</b> &amp;\n\tb\u2029c\x00d"
    table = RuledTable([RuledColumn(typed)], [[typed]], [48])
    assert (
        words(Printout("T", [Block([Paragraph(typed)]), table])).count("<b>a</b> &amp; b c d") == 3
    )


def test_even_large_text_in_a_figure_can_be_selected():
    assert "Убаво office" in words(Printout("T", [Block([label("Убаво office", 300, 150)])]))


def test_the_reader_finds_letters_that_lie_on_each_other():
    def twice(painter, rect):
        for text in ("MMMM", "WWWW"):
            label(text).draw(painter, rect)

    assert faults(Printout("T", [Block([VectorFigure(100, twice)])]))


def test_a_figure_lives_as_long_as_its_printout():
    figure = label("Kept")
    drawing, printout = weakref.ref(figure.draw), Printout("T", [Block([figure])])
    del figure
    gc.collect()
    assert "Kept" in words(printout)
    del printout
    assert drawing() is None


def test_a_figure_that_fails_gives_no_pdf():
    with pytest.raises(ZeroDivisionError):
        Printout("T", [Block([VectorFigure(100, lambda painter, rect: 1 / 0)])]).to_pdf()
