"""Reads one amount as people write it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from igroteka.models.limits import LARGEST_AMOUNT
from igroteka.models.tables.refusal import Cause, Unreadable

CENT = Decimal("0.01")

_NAMES = {
    "MKD": "mkd мкд ден денар денари den denar denari denars denarë denare denarësh",
    "USD": "usd $ us$ dollar dollars долар долари dollarë dollare",
    # The bytes of £ and € are the letters Ł, Ј, Ђ and ˆ in the other code pages.
    "GBP": "gbp £ ł ј pound pounds фунта фунти sterlinë sterlina paund",
    "EUR": "eur € ђ ˆ euro euros евро евра еур evro evra",
    # The lek is shown as this word. Its code, ALL, would be found in English titles.
    "lekë": "lek lekë leke lekësh",
}
_CODES = {name: code for code, names in _NAMES.items() for name in names.split()}
# Currencies that are written in letters, and that the app shows as they are written.
_OTHER_NAMES = re.compile(
    r"(?:R|Rs|Rp|RM|kr|Kr|zł|Kč|Ft|Fr|KM|КМ|kn|TL|lei|лв|din|дин|руб|грн|Ksh|KSh|S/)\.?"
    r"|AUD|BAM|BGN|BRL|CAD|CHF|CNY|CZK|DKK|HUF|INR|JPY|MXN|NOK|NZD|PHP|PLN|RSD|RUB|SEK|UAH|ZAR"
)
HUNDREDTHS = {
    **dict.fromkeys(("p", "pence", "penny", "пени"), ("GBP",)),
    **dict.fromkeys(("c", "¢", "cent", "cents", "цент", "центи", "centë"), ("USD", "EUR")),
    "дени": ("MKD",),
}
"""This maps each small coin to the currencies that have it."""

# Words that change a number's size. Taking one for a unit would misread the amount.
_SCALE = re.compile(
    r"k|m|b|bn|mn|mil|mln|mio|grand|hundreds?|thousands?|[mb]illions?|p|c|¢|pence|penny|cents?"
    r"|к|м|илј|илјад[аи]|iljad[ai]|мил|милион[иа]?|milioni?|милијард[аи]|дени|центи?|пени"
    r"|qind|qindra|mij[ëe]?|mij[ëe]ra|milion[ëa]|miliard[ëae]?|mld|cent[ëe]|qindark[ëae]|deni",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]+\$?|[$€£¢]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_MINUS = "-−–—"
_LONGEST = 60

_PARTS = re.compile(
    r"\+?(?P<before>[^\d.,]+\.?)??"
    r" ?(?P<number>\.?[0-9](?:[0-9.,'’ ]*[0-9])?)(?:[.,][-–])?"
    r" ?(?P<after>[^\d.,]+\.?)?"
)
_UNIT = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)?\.?|%")
_THREE_CAPITALS = re.compile(r"[A-Z]{3}")
_COINS = re.compile(rf"(?P<count>[0-9]{{1,3}}) ?(?P<coin>{'|'.join(HUNDREDTHS)})")
_LAKHS = re.compile(r"(?:₹|Rs\.?|INR) ?[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d\d)?")
_ACCOUNTING_ZERO = re.compile(r"(?P<before>[^-–]*)[-–](?P<after>[^-–]*)")
# What spreadsheets and people put where they have no exact number.
_STAND_IN = re.compile(
    r"#+|#[A-Z/0]+[!?]?|[-–—?]+|(?i:n/?a|nan|null|tbd|-?inf(inity)?)"
    r"|(?i:about|approx|around|ca|over|up to|околу|над|до"
    r"|rreth|af[ëe]rsisht|mbi|deri(?: n[ëe])?)\.? \W?\d.*"
)
_SCIENTIFIC = re.compile(r"[\d.,]+[eE][-+]?\d+")
_PLAIN = re.compile(r"(?P<whole>\d*)(?:[.,](?P<places>\d+))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<gap>[.,'’ ])\d{3}(?:(?P=gap)\d{3})*)"
    r"(?:(?!(?P=gap))[.,](?P<places>\d+))?"
)


class Money(NamedTuple):
    amount: Decimal
    currency: str = ""
    """This is MKD, USD, GBP, EUR or lekë, another unit as it was written, or empty."""


def parse_money(text: str) -> Money:
    """Read `1.000`, `$1,000`, `1 000 ден.` or `0,50` with its unit, or raise `Unreadable`."""
    text = tidy(text)
    if not text:
        raise Unreadable(Cause.NO_AMOUNT)
    parts = _PARTS.fullmatch(text) if len(text) <= _LONGEST else None
    if parts is None:
        # A spreadsheet that shows 1.23E+06 has rounded the amount.
        is_rounded = _SCIENTIFIC.fullmatch(text)
        raise Unreadable(Cause.AMBIGUOUS_AMOUNT if is_rounded else Cause.NOT_A_NUMBER, text)
    before, after = (parts[side] or "" for side in ("before", "after"))
    signs = f" (){_MINUS}"
    currency = _currency(before.strip(signs), after.strip(signs), text)
    amount = _number(parts["number"], text)
    has_minus = any(sign in before or after.endswith(sign) for sign in _MINUS)
    if has_minus or ("(" in before and ")" in after):
        raise Unreadable(Cause.NEGATIVE, text)
    if any(sign in before + after for sign in signs.strip()):
        raise Unreadable(Cause.NOT_A_NUMBER, text)
    return Money(amount, currency)


def parse_listed(text: str) -> Money:
    """Read money as `parse_money` does, and also the forms that are found only in lists.

    `50p` is 0.50 with the unit `p`, `$ -` is a spreadsheet's zero, and `₹1,00,000` is a lakh.
    """
    text = tidy(text)
    if coins := _COINS.fullmatch(text):
        return Money(_exact(int(coins["count"]) * CENT), coins["coin"])
    zero = _ACCOUNTING_ZERO.fullmatch(text)
    if zero and is_currency(sign := (zero["before"] + zero["after"]).strip()):
        return Money(Decimal(0), currency_code(sign) or sign)
    return parse_money(text.replace(",", "") if _LAKHS.fullmatch(text) else text)


@lru_cache(maxsize=4096)
def money_in(text: str) -> Money | None:
    try:
        return parse_listed(text)
    except Unreadable:
        return None


def looks_like_amount(text: str) -> bool:
    """Tell whether this was meant as an amount, even if it is faulty: `-5`, `1O0` or `#REF!`."""
    bare = _WORD.sub(lambda word: "" if is_currency(word[0]) else word[0], text)
    signs = "".join(filter(str.isalnum, bare))
    is_numeric = signs[:1].isdigit() or sum(map(str.isalpha, signs)) <= min(1, len(signs) - 1)
    return bool(is_numeric or money_in(text) or _STAND_IN.fullmatch(text))


def currency_code(text: str) -> str:
    """Return the code of the currency with this name or sign, or an empty string."""
    return _CODES.get(text.strip().removesuffix(".").casefold(), "")


def is_currency(unit: str) -> bool:
    """Tell whether this is a currency, such as `ден.`, `₱` or `Rs.`, and not just any word."""
    is_sign = re.fullmatch(r"[A-Z]{0,2}\W", unit) and unicodedata.category(unit[-1]) == "Sc"
    return bool(is_sign or currency_code(unit) or _OTHER_NAMES.fullmatch(unit))


def is_plain(unit: str) -> bool:
    """Tell whether an amount with this unit is plainly money, which `2 stickers` is not."""
    return not unit or is_currency(unit) or unit in HUNDREDTHS


def is_plain_money(text: str) -> bool:
    return (money := money_in(text)) is not None and is_plain(money.currency)


def is_tail(text: str) -> bool:
    """Tell whether this begins as only the end of a number does: `000`, `05`."""
    return re.match(r"0\d", text) is not None


def is_ladder(texts: Iterable[str]) -> bool:
    """Tell whether the amounts among these texts only rise, or only fall."""
    steps = [two.amount - one.amount for one, two in pairwise(filter(None, map(money_in, texts)))]
    return all(step > 0 for step in steps) or all(step < 0 for step in steps)


def is_scale(word: str) -> bool:
    return _SCALE.fullmatch(word) is not None


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def tidy(text: str) -> str:
    """Compose the letters, drop invisible marks, and make every gap one plain space."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def _currency(before: str, after: str, text: str) -> str:
    # A word before a number is rarely a unit: "Class 5" is no amount.
    if before and not (is_currency(before) or _THREE_CAPITALS.fullmatch(before)):
        raise Unreadable(Cause.NOT_A_NUMBER, text)
    if any(is_scale(word) for word in words(after)):
        raise Unreadable(Cause.AMBIGUOUS_AMOUNT, text)
    if after and not is_currency(after):
        # A letter that touches the digits is more likely a slip, as in 10O, than a unit.
        touches = after[0].isalpha() and not text.endswith(f" {after}") and len(after) < 3
        if touches or not _UNIT.fullmatch(after) or any(sign.isnumeric() for sign in after):
            raise Unreadable(Cause.NOT_A_NUMBER, text)
    units = {currency_code(unit) or unit for unit in (before, after) if unit}
    if len(units) > 1:
        raise Unreadable(Cause.MIXED_CURRENCIES, text)
    return units.pop() if units else ""


def _number(digits: str, text: str) -> Decimal:
    # Groups are tried first: three digits after a separator mean thousands.
    number = _GROUPED.fullmatch(digits) or _PLAIN.fullmatch(digits)
    if number is None:
        raise Unreadable(Cause.NOT_A_NUMBER, text)
    whole, places = re.sub(r"\D", "", number["whole"]), number["places"] or ""
    if len(places) > 2:
        could_be_thousands = len(places) == 3 and number.re is _PLAIN
        raise Unreadable(Cause.AMBIGUOUS_AMOUNT if could_be_thousands else Cause.TOO_PRECISE, text)
    amount = Decimal(f"0{whole}.{places}")
    if amount > LARGEST_AMOUNT:
        raise Unreadable(Cause.TOO_LARGE, text)
    return _exact(amount)


def _exact(amount: Decimal) -> Decimal:
    return amount.quantize(CENT if amount % 1 else Decimal(1))
