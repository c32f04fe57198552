"""Lists as people paste them. A bar stands for a line end."""

import pickle

import pytest

from deal_games import money
from igroteka.models.deal import Ambiguous, Cause, Unreadable, WordsOnly, parse_prizes


def read(text):
    return parse_prizes(text.replace("|", "\n"))


def amounts(found):
    return tuple(prize.amount for prize in found.prizes)


@pytest.mark.parametrize("line", ["{1} {0}", "{0} {1}", "{1} - {0}", "{0} – {1}", "{1}: {0}"])
@pytest.mark.parametrize("marker", ["", "• ", "-\t", "- ", "{n}. ", "{n}) ", "{n}.\t", "\uf0b7\t"])
@pytest.mark.parametrize(
    "spelling",
    [
        ["0.50", "25", "1,000", "30,500"],
        ["0,50", "25,00", "1.000,00", "30.500,00"],
        ["0,50 ден.", "25 ден.", "1 000 ден.", "30 500 ден."],
        ["Rs. 0.50", "Rs. 25", "Rs. 1,000", "Rs. 30,500"],
        ["50p", "£25", "£1,000", "£30,500"],
    ],
)
def test_a_label_and_an_amount_may_be_parted_by_a_space(line, marker, spelling):
    labels = ["Гума", "Big pen", "Tea, cake", "Grand prize"]
    pairs = enumerate(zip(spelling, labels, strict=True), 1)
    found = read("Prizes|" + "|".join((marker + line).format(*pair, n=n) for n, pair in pairs))
    assert found.prizes == tuple(zip(money("0.50 25 1000 30500"), labels, strict=True))


@pytest.mark.parametrize(
    ("text", "expected", "currency"),
    [
        ("Rs. 3,000|Rs. 5,000|Rs. 25,000|Rs. 1,00,000", "3000 5000 25000 100000", "Rs."),
        ("₩1,000|₩2,000|5|₩10", "1000 2000 5 10", "₩"),
        ("R$ 1.000|R$ 2|R$ 5|R$ 10", "1000 2 5 10", "R$"),
        ("100 zł|200 zł|5 zł|10 zł", "100 200 5 10", "zł"),
        ("50c|$1|$2|$5", "0.50 1 2 5", "USD"),
        ("a; - €|b;1 €|c;2 €|d;3 €", "0 1 2 3", "EUR"),
        ("$ -;$5;$10;$50;$100", "0 5 10 50 100", "USD"),
        ("$ -, $5, $10, $50", "0 5 10 50", "USD"),
        ("1. 700|2. 9|3. 40000|4. 60", "700 9 40000 60", ""),
        ("Pen 5 points|Book 10 points|Cup 20 points|Hat 1 point", "5 10 20 1", "points"),
        ("Prize 1,100|Prize 2,200|Prize 3,50|Prize 4,400", "100 200 50 400", ""),
        ("5,Room 1|6,Room 7|70,Room 3|8,Room 9", "5 6 70 8", ""),
        ("1p\t£1,000|10p\t£3,000|£1\t£5,000", "0.01 0.10 1 1000 3000 5000", "GBP"),
        ("$1 $1,000|$5 $5,000|$10 $10,000|$25", "1 5 10 25 1000 5000 10000", "USD"),
        ("0.01\t1,000|1\t5,000|5\t10,000", "0.01 1 5 1000 5000 10000", ""),
        ("2, 20, 200, 2,000", "2 20 200 2000", ""),
        ("Prizes: 1,2,5,10,20,50,100", "1 2 5 10 20 50 100", ""),
        ("1 000 2 000 5 000 10 000", "1000 2000 5000 10000", ""),
        ("10 ден. 20 ден. 50 ден. 100 ден.", "10 20 50 100", "MKD"),
        ("100|200|300|400|1000", "100 200 300 400 1000", ""),
        ("a;1|b;2|c;3|d;5|Total;11|Average;2.75", "1 2 3 5", ""),
        ("1|2|3|5|Total;11", "1 2 3 5", ""),
        ("Вкупно;11|a;1|b;2|c;3|d;5", "1 2 3 5", ""),
        ("a;1|b;2|c;3|d;5|Total freedom;99", "1 2 3 5 99", ""),
    ],
)
def test_what_people_paste_is_read(text, expected, currency):
    found = read(text)
    assert (amounts(found), found.currency) == (money(expected), currency)


@pytest.mark.parametrize("body", ["1|2|30|40", "a,1|b,2|c,30|d,40", "Pen 1|Cup 2|Hat 30|Toy 40"])
@pytest.mark.parametrize(
    "title",
    [
        *["3.11.2027", "2027-11-03", "3 ноември 2027", "November 3, 2027", "Квиз 03/11/27"],
        *["7-а одделение", "6 одделение", "5th grade", "Class 5B", "VI-2", "5.b", "Top 4 prizes"],
    ],
)
def test_a_date_or_a_class_is_a_title(title, body):
    found = read(f"{title}|{body}")
    assert (found.title, amounts(found)) == (title, (1, 2, 30, 40))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Гума 2,50|Молив 12,50|Сок 45,10|Топка 99,90", ["2.50 12.50 45.10 99.90", "50 50 10 90"]),
        ("Pen 5|Room 1 500|Cup 20|Hat 30", ["5 1500 20 30", "5 500 20 30"]),
        ("Prizes 2027|Pen 1|Cup 2|Hat 3|Toy 9", ["1 2 3 9", "2027 1 2 3 9"]),
        ("Free lesson 50|Pen 1|Cup 2|Hat 3|Toy 9", ["1 2 3 9", "50 1 2 3 9"]),
        ("2 pens 10|3 cups 20|5 hats 30|9 toys 40", ["10 20 30 40", "2 3 5 9"]),
        ("1;61|2;123|5;307|9;553", ["1 2 5 9", "61 123 307 553", "1 2 5 9 61 123 307 553"]),
        ("1;a;50|2;b;10|3;c;70|4;d;90", ["50 10 70 90", "1 2 3 4", "1 2 3 4 50 10 70 90"]),
        ("1 5 10 2 500", ["1 5 10 2 500", "1 5 10 2500"]),
        ("a;2|b;3|c;5|d;10|;20", ["2 3 5 10", "2 3 5 10 20"]),
        ("a;2|b;3|c;5|d;10|;20|;5", ["2 3 5 10", "2 3 5 10 20 5"]),
        ("a;2|b;3|c;5|d;10|20", ["2 3 5 10", "2 3 5 10 20"]),
        ("$5 $70|$1 $14|$9 $126|$2 $28", ["5 1 9 2", "70 14 126 28", "5 1 9 2 70 14 126 28"]),
        ("2|30|500|1000|1532", ["2 30 500 1000", "2 30 500 1000 1532"]),
    ],
)
def test_two_readings_are_both_offered(text, expected):
    with pytest.raises(Ambiguous) as question:
        read(text)
    readings = question.value.readings
    assert [amounts(each.found) for each in readings] == [money(each) for each in expected]
    assert pickle.loads(pickle.dumps(question.value)).readings == readings


def test_a_row_that_looks_like_the_mean_is_named():
    with pytest.raises(Ambiguous) as question:
        read("a;1|b;2|c;3|d;5|;2,75")
    assert (question.value.row, question.value.text) == (5, ";2,75")


@pytest.mark.parametrize(
    ("text", "cause", "row"),
    [
        ("$1 $1,000|$5 $2,000|Kite $9,000|$20 $20,000", Cause.NOT_A_NUMBER, 3),
        ("Pen 5|Book 10|Kite|Ball 20|Car 50", Cause.NO_AMOUNT, 3),
        ("Гума 2,50|Молив 1x2,50|Сок 45,10|Топка 99,90", Cause.NOT_A_NUMBER, 2),
        ("Pen 5|Book -10|Ball 20|Trip 100", Cause.NEGATIVE, 2),
        ("5|- 10|- 20|- 50|- 60", Cause.NEGATIVE, 2),
        ("5 Pen|10 Book|20 Ball|5 million Car", Cause.AMBIGUOUS_AMOUNT, 4),
        ("Pen 5|Cup 6|Hat 7|" + "x" * 201 + " 10000", Cause.LABEL_TOO_LONG, 4),
        ("Amount,Prize|250,Trip|25,O00,Car|500,Hat|10,Pen", Cause.AMBIGUOUS_ROW, 3),
        ("1 Pen 5O|2 Cup 250|3 Hat 70|4 Trip 1000", Cause.NOT_A_NUMBER, 1),
        ("5p|10p|20p|50p", Cause.AMBIGUOUS_AMOUNT, 1),
        ("₱1|₱2|₩3|₱4", Cause.MIXED_CURRENCIES, 3),
    ],
)
def test_a_slip_in_a_pasted_list_is_refused(text, cause, row):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert (refusal.value.cause, refusal.value.row) == (cause, row)


def test_a_list_of_words_gives_its_labels():
    with pytest.raises(WordsOnly) as words:
        read("Награди|- молив|- книга|- 2 бонбони|- топка")
    assert words.value.labels == ("молив", "книга", "2 бонбони", "топка")
