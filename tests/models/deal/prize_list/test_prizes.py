import csv
import io
import random
from itertools import product

import pytest

from deal_games import money
from igroteka.models.deal import Cause, Unreadable, parse_prizes, read_prizes
from igroteka.models.deal.prize_list.guess import guess
from igroteka.models.tables.reading import MOST_TEXT, read_text

AMOUNTS = money("0.50 25 1000 1000000")
LABELS = ["Бонбона", "", 'tea, cake; "jam"', "2 days off"]
SPELLINGS = [
    ["0.5", "25", "1000", "1000000"],
    ["0,50", "25", "1.000", "1.000.000"],
    ["$0.50", "$25.00", "$1,000.00", "$1,000,000.00"],
    ["0,50 ден.", "25 ден.", "1 000 ден.", "1\xa0000\xa0000 ден."],
]


def read(text):
    """A bar stands for a line end."""
    return parse_prizes(text.replace("|", "\n"))


def saved(rows, delimiter, **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_ordinary_layout_reads_the_same(delimiter, spelling):
    headers = [None, ["Amount", "Label"], ["Износ", "Награда"], ["Колку", "Што"]]
    for header, title, order, gaps, declared, quoting in product(
        headers,
        ["", "Prizes, class 5"],
        [1, -1],
        [0, 1],
        [0, 1],
        [csv.QUOTE_MINIMAL, csv.QUOTE_ALL],
    ):
        rows = [row[::order] for row in [header, *zip(spelling, LABELS, strict=True)] if row]
        rows = [[title, ""], *rows] if title else rows
        rows = [each for row in rows for each in [[], row, ["", ""]]] if gaps else rows
        text = f"sep={delimiter}\r\n" * declared + saved(rows, delimiter, quoting=quoting)
        found = parse_prizes(text)
        assert (found.prizes, found.title) == (tuple(zip(AMOUNTS, LABELS, strict=True)), title), (
            text
        )


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(
    "top", ["", "Amount|", "Награди|", "Prizes, class 5||Износ|", "sep=;|", "Prizes, class 5|"]
)
def test_where_every_line_is_money_each_line_is_one_amount(spelling, top):
    assert read(top + "|".join(spelling)).amounts == AMOUNTS


def test_a_header_may_name_its_currency_after_a_comma():
    assert read("Износ, ден.|0,50|25|1,000|1000000").amounts == AMOUNTS


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
def test_every_encoding_and_line_end_reads_the_same(encoding, end):
    text = "Наши награди|1;Ѓеврек|2;Џамлија|3;|1.000 ден.;Без домашна"
    found = read_prizes(text.replace("|", end).encode(encoding))
    assert found == read(text)
    assert (found.title, found.currency, found.prizes[0]) == ("Наши награди", "MKD", (1, "Ѓеврек"))


def test_the_rows_that_were_taken_for_headings_are_left_out():
    (layout,) = guess(read_text("Quiz;\nten;pen\n1;a\n2;b\n3;c\n4;d")).likely
    assert [row.text for row in layout.left_out] == ["Quiz", "ten, pen"]


def test_the_columns_of_a_television_board_may_have_headings():
    found = read("Blue\tRed|$1\t$1,000|$10\t$5,000|$100\t$20,000")
    assert found.amounts == money("1 10 100 1000 5000 20000")


def test_pounds_from_a_western_excel_are_not_taken_for_cyrillic():
    found = read_prizes("£1,café\n£2,\n£3,\n£4,".encode("cp1252"))
    assert (found.currency, found.prizes[0]) == ("GBP", (1, "café"))


@pytest.mark.parametrize(
    ("text", "amounts", "labels"),
    [
        ("1,100|2,200|3,300|4,400", "1100 2200 3300 4400", "///"),
        ("No,Amount|1,100|2,200|3,300|4,400", "100 200 300 400", "///"),
        (",amount,label|0,5,a|1,6,b|2,7,c|3,8,d", "5 6 7 8", "a/b/c/d"),
        ("Бр.;Награда;Износ;Забелешка|1;a;5;x|2;b;6;|3;c;7;|4;d;8;", "5 6 7 8", "a/b/c/d"),
        ("1;$5;a|2;$6;b|3;$7;c|4;$8;d", "5 6 7 8", "a/b/c/d"),
        (";;|;5;a|;6;b|;7;c|;8;d", "5 6 7 8", "a/b/c/d"),
        ("5, a|6 , b|7|8", "5 6 7 8", "a/b//"),
        ("a,5|b,6|7|8", "5 6 7 8", "a/b//"),
        ("a;5|6;b|c;7|8;d", "5 6 7 8", "a/b/c/d"),
        ("5,a;b|6,c|7,d|8,e", "5 6 7 8", "a;b/c/d/e"),
        ("<br>a &amp;,5|b,6|c,7|d,8", "5 6 7 8", "<br>a &amp;/b/c/d"),
        ('5;"two|lines"|6;b|7;c|8;d', "5 6 7 8", "two lines/b/c/d"),
        ("5;2 pens|6;3 books|7;1 ball|8;d", "5 6 7 8", "2 pens/3 books/1 ball/d"),
        ('"1,000"|"2,000"|7|8', "1000 2000 7 8", "///"),
        ("5\t6\t7\t8", "5 6 7 8", "///"),
        ("5;|6;|7;|8;", "5 6 7 8", "///"),
        ("5,|6,|7,|8,", "5 6 7 8", "///"),
        ("5-то одделение|Износ|5|6|7|8", "5 6 7 8", "///"),
        ("a;5|b;6|c;7|d;8|Вкупно;26", "5 6 7 8", "a/b/c/d"),
        ("8|0|8|1", "8 0 8 1", "///"),
    ],
)
def test_less_usual_layouts_are_read(text, amounts, labels):
    assert read(text).prizes == tuple(zip(money(amounts), labels.split("/"), strict=True))


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("1|2|3|4", ""),
        ("1|2|3|£4", "GBP"),
        ("1 денар|2 денари|3 ден.|4 MKD", "MKD"),
        ("1 point|2 points|3 points|0", "points"),
        ("Amount (€)|1|2|3|4", "EUR"),
        ("Износ во денари|1|2|3|4", "MKD"),
        ("Amount (stars)|1|2|3|4", "stars"),
        ("amount,currency|1,USD|2,USD|3,USD|4,USD", "USD"),
    ],
)
def test_the_currency_is_found_where_the_file_shows_it(text, currency):
    assert read(text).currency == currency


@pytest.mark.parametrize(
    ("text", "cause", "row", "culprit"),
    [
        ("", Cause.TOO_FEW, None, ""),
        ("Amount", Cause.TOO_FEW, None, ""),
        ("1|2|3", Cause.TOO_FEW, None, ""),
        ("7|" * 27, Cause.TOO_MANY, 27, "7"),
        pytest.param("7|" * 5000, Cause.FILE_TOO_LARGE, None, "", id="thousands of rows"),
        ("-1|2|3|4|5", Cause.NEGATIVE, 1, "-1"),
        ("sep=;|Amount;Label||1;a|(2);b|3;c|4;d", Cause.NEGATIVE, 5, "(2)"),
        ("1,000|2,000|many|4,000|5,000", Cause.NOT_A_NUMBER, 3, "many"),
        ("Amount|ten|2|3|4|5", Cause.NOT_A_NUMBER, 2, "ten"),
        ("1O0|2|3|4|5", Cause.NOT_A_NUMBER, 1, "1O0"),
        ("l00|2|3|4|5", Cause.NOT_A_NUMBER, 1, "l00"),
        ("n/a|2|3|4|5", Cause.NOT_A_NUMBER, 1, "n/a"),
        ("#REF!|2|3|4|5", Cause.NOT_A_NUMBER, 1, "#REF!"),
        ("about 1|2|3|4|5", Cause.NOT_A_NUMBER, 1, "about 1"),
        ("pen,maybe 1|b,2|c,3|d,4|e,5", Cause.NOT_A_NUMBER, 1, "maybe 1"),
        ("No;Amount|1;5|2;six|3;7|4;8", Cause.NOT_A_NUMBER, 3, "six"),
        ("one|two|three|four", Cause.WORDS_ONLY, None, ""),
        ("1;a|;b|3;c|4;d|5;e", Cause.NO_AMOUNT, 2, ";b"),
        (";a|2;b|3;c|4;d|5;e", Cause.NO_AMOUNT, 1, ";a"),
        ("1|0.500|3|4", Cause.AMBIGUOUS_AMOUNT, 2, "0.500"),
        ("Износ (во илјади)|1|2|3|4", Cause.AMBIGUOUS_AMOUNT, 1, "Износ (во илјади)"),
        ("Amount ($000)|1|2|3|4", Cause.AMBIGUOUS_AMOUNT, 1, "Amount ($000)"),
        ("1;10|2;20|3;30|4;40", Cause.AMBIGUOUS_ROW, 1, "1;10"),
        ("5,a|6,b|1,000,c|8,d", Cause.AMBIGUOUS_ROW, 3, "1,000,c"),
        ("5,a|6,b|1,000|8,d", Cause.AMBIGUOUS_ROW, 3, "1,000"),
        ("a,5|b,0,50|c,7|d,8", Cause.AMBIGUOUS_ROW, 2, "b,0,50"),
        ("label,amount|a,1,000|b,2,000|c,3,000|d,4,000", Cause.AMBIGUOUS_ROW, 2, "a,1,000"),
        ("a,1,000|b,2,000|c,3,000|d,4,000", Cause.AMBIGUOUS_ROW, 1, "a,1,000"),
        ("a,b|1,100|2,200|3,300|4,400", Cause.AMBIGUOUS_ROW, 2, "1,100"),
        ("Quiz,2025|5,a|6,b|7,c|8,d", Cause.AMBIGUOUS_ROW, 1, "Quiz,2025"),
        ("1|Amount|2|3|4|5", Cause.NOT_A_NUMBER, 2, "Amount"),
        ("a;5|b;6|c;7|d;8|Total;99", Cause.AMBIGUOUS_ROW, 5, "Total;99"),
        ("$1|$2|€3|$4", Cause.MIXED_CURRENCIES, 3, "€3"),
        ("1|2|3 dozen|4", Cause.MIXED_CURRENCIES, 3, "3 dozen"),
        ("Amount (USD)|1|2|3|4 ден.", Cause.MIXED_CURRENCIES, 5, "4 ден."),
        ('1;a|2;b|3;c|4;"d|5;e', Cause.OPEN_QUOTE, 4, "4;d 5;e"),
        ("1|2|3|4;" + "x" * 201, Cause.LABEL_TOO_LONG, 4, "x" * 59 + "…"),
    ],
)
def test_what_is_unclear_is_refused_with_row_and_cause(text, cause, row, culprit):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert (refusal.value.cause, refusal.value.row, refusal.value.text) == (cause, row, culprit)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00", Cause.NOT_TEXT, id="xlsx"),
        pytest.param(b"\x89PNG\r\n\x1a\n", Cause.NOT_TEXT, id="picture"),
        pytest.param(b"1,a\0\n2,b\n3,c\n4,d\n\n", Cause.NOT_TEXT, id="stray zero"),
        pytest.param("1\n2\n3\n4".encode("utf-16")[:-1], Cause.NOT_TEXT, id="cut short"),
        pytest.param(b"\n" * (MOST_TEXT + 1), Cause.FILE_TOO_LARGE, id="too large"),
    ],
)
def test_a_file_of_another_kind_is_refused(data, cause):
    with pytest.raises(Unreadable) as refusal:
        read_prizes(data)
    assert refusal.value.cause is cause


def test_any_jumble_is_either_a_boards_worth_of_prizes_or_refused():
    rng = random.Random(1)
    pieces = [
        *'\n\n\n\n\n,,;\t" .-$(',
        "1",
        "25",
        "000",
        "7\n",
        "8\n",
        "a",
        "ден",
        "Amount",
        "Total",
        "sep=;",
    ]
    read_count = 0
    for _ in range(3000):
        try:
            found = parse_prizes(
                "".join(rng.choices(pieces, k=rng.randint(0, 16))) + "\n1\n2" * rng.randint(0, 2)
            )
        except Unreadable:
            continue
        assert 4 <= len(found.prizes) <= 26
        read_count += 1
    assert 0 < read_count < 3000


@pytest.mark.parametrize("title", ["Награди 5-б", "Награди за 5б", "Prizes 5/b", "Одделение VII-2"])
@pytest.mark.parametrize("rows", ["10|300|900|2000", "Молив 10|Книга 300|Топка 900|Ранец 2000"])
def test_a_title_may_end_in_the_name_of_a_class(title, rows):
    found = read(f"{title}|{rows}")
    assert (found.title, found.amounts) == (title, (10, 300, 900, 2000))


def test_a_refusal_names_the_first_bad_row_when_half_the_labelled_rows_are_bad():
    with pytest.raises(Unreadable) as refusal:
        read("Молив 10|Книга 300|Телефон 15 илјади|Кола 1 милион")
    assert refusal.value.row == 3
