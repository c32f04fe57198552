import csv
import io
from decimal import Decimal
from fractions import Fraction

import pytest

from igroteka.models.spreadsheet import to_csv


def cells(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_cyrillic_is_marked_as_utf8():
    assert to_csv([["Рунда", 1], ["Ѓ", 2]]) == b"\xef\xbb\xbf" + "Рунда,1\r\nЃ,2\r\n".encode()


@pytest.mark.parametrize("text", ["=1+1", "+1", "-x", "@x", " =1", "\t=1", "\r=1", "＝1"])
def test_text_that_would_run_as_a_formula_stays_text(text):
    assert cells(to_csv([[text]])) == [[f"'{text}"]]


def test_other_text_is_unchanged():
    row = ["a=b", 'the "A" team', "one, two; three", "two\nlines", "1.5"]
    assert cells(to_csv([row], ";", ","), ";") == [row]


def test_numbers_stay_numbers_with_the_given_decimal_mark():
    row = [-5, Decimal("1E+6"), Decimal("0.50"), 0.25, 1e16, Fraction(2, 3), Fraction(1, 8), None]
    assert cells(to_csv([row], ";", ","), ";") == [
        ["-5", "1000000", "0,50", "0,25", "10000000000000000", "0,67", "0,13", ""]
    ]


def test_a_decimal_comma_does_not_split_a_cell():
    assert cells(to_csv([[Decimal("1.50"), 2]], ",", ",")) == [["1,50", "2"]]
