from decimal import Decimal

import pytest

from igroteka.models.deal import Cause, Unreadable
from igroteka.models.tables.amounts import parse_money

READ = {
    ("1000", ""): ["1000", " 1.000 ", "1,000", "1 000", "1\xa0000", "1\u202f000", "1'000", "+1000"],
    ("1000", "MKD"): [
        "1 000 ден.",
        "1.000 денари",
        "1.000,00 ден",
        "MKD 1,000",
        "ден. 1.000",
        "1.000,- ден.",
    ],
    ("1000", "USD"): ["$1,000", "$ 1,000.00", "1000$", "US$1000", "1000 dollars", "\u200e$1,000"],
    ("0.50", ""): ["0,50", "0.5", ".5"],
    ("0.10", "GBP"): ["£0.10"],
    ("1234567.89", "EUR"): ["1.234.567,89 €", "€1,234,567.89", "1 234 567.89 евра"],
    ("5", "поени"): ["5 поени", "5поени"],
    ("5", "CHF"): ["CHF 5", "5 CHF"],
    ("0", ""): ["0", "0,00"],
    ("999999999999", ""): ["999.999.999.999"],
}
REFUSED = {
    Cause.NO_AMOUNT: ["", " \xa0"],
    Cause.NEGATIVE: ["-5", "−5", "(5)", "-$5", "$-5", "5-", "($1,000.00)", "-1.000 ден."],
    Cause.TOO_LARGE: ["1000000000000", "9" * 50],
    Cause.TOO_PRECISE: ["0.0001", "1,2345", "1.000,125"],
    Cause.AMBIGUOUS_AMOUNT: ["0.500", "1234,567", "5k", "1.5M", "2 милиони", "50p", "1.23E+06"],
    Cause.MIXED_CURRENCIES: ["$5 ден."],
    Cause.NOT_A_NUMBER: [
        *["ten", "NaN", "1O0", "10O", "1,00,000", "1 00", "1.000.00", "1,2,3", "10²", "1½", "1/2"],
        *["5-10", "5 - car", "1.2.2025", "01.May", "Class 5", "=1+1", "1_000", "(5", "1" * 5000],
    ],
}


@pytest.mark.parametrize(
    ("text", "amount", "currency"), [(text, *money) for money in READ for text in READ[money]]
)
def test_an_amount_is_read_as_people_write_it(text, amount, currency):
    assert parse_money(text) == (Decimal(amount), currency)
    assert str(parse_money(text).amount) == amount


@pytest.mark.parametrize(
    ("text", "cause"),
    [pytest.param(text, cause, id=text[:20]) for cause in REFUSED for text in REFUSED[cause]],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unreadable) as refusal:
        parse_money(text)
    assert (refusal.value.cause, refusal.value.row) == (cause, None)
