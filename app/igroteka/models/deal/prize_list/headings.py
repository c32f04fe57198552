"""Recognises the titles, column headings and totals in a list of prizes."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile

from igroteka.models.tables.amounts import currency_code, is_scale, looks_like_amount, words
from igroteka.models.tables.table import Row, has_digit


class Role(Enum):
    AMOUNT = auto()
    LABEL = auto()
    CURRENCY = auto()


class Subject(Enum):
    """These headings give a column no role by themselves."""

    PRIZE = auto()
    INDEX = auto()


# A heading with several of these words names the first.
_NAMES: dict[Role | Subject, str] = {
    Role.AMOUNT: "amount amounts value values sum money price points "
    "износ износи сума суми вредност вредности пари цена поени iznos suma vrednost "
    "vlera vlerë vlere vlerat shuma shumat para paratë pikë pike pikët piket",
    Role.LABEL: "label labels name description text ознака натпис назив име опис текст oznaka opis "
    "etiketa etiketë emri emër emer emërtimi emertimi përshkrimi pershkrimi përshkrim teksti",
    Subject.PRIZE: "prize prizes reward награда награди добивка nagrada nagradi "
    "çmimi çmim çmime çmimet cmimi cmim cmime cmimet shpërblimi shperblimi shpërblimet "
    "shperblimet dhurata dhuratat fitimi",
    Role.CURRENCY: "currency unit валута единица valuta valutë monedha njësia njesia",
    Subject.INDEX: "no nr number id index row rank case box briefcase бр број реден рб кутија "
    "numri numër numer rendor rreshti valixhja valixhe kutia",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_IN = ("in", "во", "në", "ne")
_OF = ("of", "на", "e", "i", "të", "te")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_THOUSANDS = re.compile(r"(?:[('$£€]|\bin|\bво|\bn[ëe]) ?000|[x×] ?1[., ]?000")

_MONTH = (
    "(?:january|february|march|april|may|june|july|august|september|october|november|december"
    "|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
    "|јануари|февруари|март|април|мај|јуни|јули|август|септември|октомври|ноември|декември"
    "|janar|shkurt|mars|prill|maj|qershor|korrik|gusht|shtator|tetor|n[ëe]ntor|dhjetor)"
)
_CLASS = (
    "(?:class|grade|year|form|одделение|одд|клас|година|oddelenie|odd|klas[aeë]s?|paralelja|viti)"
)
_OCCASION = "(?:week|quiz|lesson|недела|квиз|час|java|kuizi?|ora|m[ëe]simi)"
_DATE_OR_CLASS = re.compile(
    r"\b(?:"
    r"(?:\d\d?([./-]) ?\d\d?\1 ?(?:20)?\d\d|20\d\d-\d\d-\d\d)(?: \d\d:\d\d(?::\d\d)?)?"
    r"|20\d\d ?[/–-] ?(?:20)?\d\d"
    rf"|\d\d?(?:\.|st|nd|rd|th|-\w\w)?[ -]{_MONTH}(?:,?[ -]20\d\d|-\d\d|$)"
    rf"|{_MONTH} (?:\d\d?(?:st|nd|rd|th)?,? 20\d\d|20[2-9]\d)"
    rf"|(?:{_CLASS}|{_OCCASION})\.?:? \d\d?(?:[-/.]?[^\W\d]|[-/]\d)?(?![./-]\d)"
    rf"|\d\d?(?:[-/.]?[^\W\d]{{1,2}}|[-/]\d|\.) {_CLASS}|\d\d? (?:\w )?{_CLASS}(?! \w)"
    rf"|(?:{_CLASS}|{_OCCASION}) [ei] \d\d?(?:-?[^\W\d]{{1,2}})?"
    r"|(?:\d\d?(?:[-/.][a-eа-ѓ]|[абв])|(?-i:[IVX]+)[-/][1-9])$"
    r"|^(?:\d\d?[abг]|[5-9]/[1-4])$"
    r")\b",
    re.IGNORECASE,
)

MOST_HEADINGS = 5
SUM_WORDS = words(
    "total subtotal sum together altogether вкупно збир сума заедно vkupno zbir "
    "gjithsej gjithsejt gjithësej totali totale nëntotali shuma"
)
MEAN_WORDS = words(
    "average mean avg просек просечно просечна средина prosek "
    "mesatarja mesatare mesatar mesatarisht"
)


def is_date_or_class(text: str) -> bool:
    """Tell whether a date or a class accounts for every digit, as in `Quiz 26.12.2026` or `5-б`."""
    rest, found = _DATE_OR_CLASS.subn("", text)
    return found > 0 and not has_digit(rest)


def is_only_date_or_class(text: str) -> bool:
    """Tell whether the text is just a date or a class. `Quiz 5` may be a prize, and is not."""
    return bool(_DATE_OR_CLASS.fullmatch(text)) and not re.match(_OCCASION, text.casefold())


def names_a_scale(text: str) -> bool:
    """Tell whether the text says that the amounts are in thousands or the like."""
    said = words(text.casefold().replace("(", " in "))
    in_words = any(lead in _IN and is_scale(word) for lead, word in pairwise(said))
    return in_words or _THOUSANDS.search(text) is not None


def heading_role(cell: str) -> Role | Subject | None:
    """Return what a heading such as `Prize value (USD)` names, or None for other text."""
    if cell in ("#", "№"):
        return Subject.INDEX
    if has_digit(bare := _BRACKETS.sub("", cell)):
        return None
    named = takewhile(lambda word: word not in (*_IN, *_OF), words(bare.casefold()))
    roles = {_ROLES.get(word) for word in named if not currency_code(word)}
    return None if None in roles else next((each for each in _NAMES if each in roles), None)


def is_header(row: Row) -> bool:
    """Tell whether the row heads columns. A lone `Prizes`, or a row with a number, does not."""
    roles = list(map(heading_role, row.texts))
    has_amount = any(looks_like_amount(cell) and not heading_role(cell) for cell in row.texts)
    return not has_amount and (Role.AMOUNT in roles or (len(roles) > 1 and any(roles)))


def header_among(above: Sequence[Row]) -> Row:
    """Return the last of the rows above the prizes if it heads columns, or else an empty row."""
    row = above[-1] if above else Row(0, ())
    is_wide = len(row.filled) > 1 and not is_date_or_class(row.text)
    return row if is_wide or is_header(row) else Row(0, ())


def is_called(row: Row, names: Sequence[str]) -> bool:
    """Tell whether a cell has such a name and no more, as `Total:` has but not `Total freedom`."""
    return any(cell.casefold().removesuffix(":") in names for cell in row.cells)


def counts_rows(cells: Sequence[str]) -> bool:
    """Tell whether the cells run 1, 2, 3 and so on, or do so from 0."""
    cells = [cell.removesuffix(".") for cell in cells]
    return any(cells == [str(first + step) for step in range(len(cells))] for first in (0, 1))


def named_unit(cell: str) -> str:
    """Return the currency that a column's heading names, or else its word in brackets."""
    brackets = _BRACKETS.search(cell)
    unit = brackets[1].strip() if brackets else ""
    return next(filter(None, map(currency_code, words(cell))), unit if unit.isalpha() else "")
