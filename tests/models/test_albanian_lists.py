"""Prize lists and class lists as an Albanian school writes them."""

import unicodedata

import pytest

from igroteka.models.deal import read_prizes
from igroteka.models.lessons.name_list.guess import guess, names_in
from igroteka.models.tables.reading import read_file
from igroteka.models.tables.refusal import Cause, Unreadable

PRIZES = {"Laps": 20, "Çokollatë": 70, "Libër": 300, "Top": 650, "Çantë": 1500, "Biçikletë": 9400}
PUPILS = ["Arta Hoxha", "Çlirim Gërvalla", "Lulëzime Koçi", "Ëndrit Aliu"]
ENCODINGS = ["utf-8", "cp1250", "cp1252"]


def prizes(above="", row="{label};{amount}", below="", gap="\xa0"):
    rows = (
        row.format(at=at, label=label, amount=f"{amount:,}".replace(",", gap))
        for at, (label, amount) in enumerate(PRIZES.items(), 1)
    )
    return "\r\n".join([above, *rows, below]).strip()


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("text", "currency"),
    [
        (prizes("Çmimi;Shuma", below="Gjithsej;11 940"), ""),
        (prizes("Emri;Çmimi (den.)", below="Shuma;11 940\nMesatarja;1 990"), "MKD"),
        (prizes("Nr.;Çmimi;Vlera në denarë", "{at};{label};{amount}", ";Totali:;11940"), "MKD"),
        (prizes("Nr. rendor;Emri i çmimit;Vlera e çmimit", "{at};{label};{amount},00"), ""),
        (prizes("ÇMIMI;VLERA NË LEKË;SASIA", "{label};{amount};{at}"), "lekë"),
        (prizes("Klasa e 5-të\n4 nëntor 2026", "{label} {amount} denarë", gap="."), "MKD"),
        (prizes("Klasa 7", "{label}: {amount} Lekë", gap=""), "lekë"),
        (prizes("Vlerat në euro"), "EUR"),
        (prizes("Çmimet", "{amount} euro;{label}"), "EUR"),
    ],
)
def test_a_prize_list_is_read(text, currency, encoding):
    found = read_prizes(text.encode(encoding))
    assert {each.label: each.amount for each in found.prizes} == PRIZES
    assert found.currency == currency


def test_letters_may_be_decomposed_and_may_number_the_list():
    rows = zip(["a", "b", "c", "ç", "d", "dh"], PRIZES.items(), strict=True)
    text = "\n".join(f"{letter}) {label} {amount} denarë" for letter, (label, amount) in rows)
    found = read_prizes(unicodedata.normalize("NFD", text).encode())
    assert {each.label: each.amount for each in found.prizes} == PRIZES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (prizes("Çmimi;Vlera (në mijë)"), Cause.AMBIGUOUS_AMOUNT),
        (prizes("Values in thousands"), Cause.AMBIGUOUS_AMOUNT),
        (prizes("Vlerat në mijëra denarë"), Cause.AMBIGUOUS_AMOUNT),
        (prizes("Çmimi;Vlera", "{label};{amount} mijë"), Cause.AMBIGUOUS_AMOUNT),
        (prizes("Çmimi;Vlera", "{label};{amount} milionë"), Cause.AMBIGUOUS_AMOUNT),
        (prizes(below="Gjithsej;12 000"), Cause.AMBIGUOUS_ROW),
        (prizes(row="{label};{amount} lekë", below="Gomë;5 denarë"), Cause.MIXED_CURRENCIES),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(Unreadable) as refusal:
        read_prizes(text.encode("cp1250"))
    assert refusal.value.cause is cause


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("above", "row", "below"),
    [
        ("Nr.;Emri;Mbiemri", "{at};{first};{last}", "Gjithsej: 4"),
        ("Nr. rendor;Emri;Emri i prindit;Mbiemri", "{at};{first};Agim;{last}", "Totali;4"),
        ("Klasa VII-2\nKodi i nxënësit;Nxënësi", "A{at};{first} {last}", "Nënshkrimi"),
        ("Lista e nxënësve\nMësimdhënësja Drita Ademi", "{at}. {first} {last}", ""),
        ("EMRI DHE MBIEMRI", "{first} {last}", ""),
    ],
)
def test_a_class_list_is_read(above, row, below, encoding):
    names = enumerate(map(str.split, PUPILS), 1)
    rows = (row.format(at=at, first=first, last=last) for at, (first, last) in names)
    tables, _ = read_file("\r\n".join([above, *rows, below]).encode(encoding))
    assert names_in(guess(tables).likely[0]) == PUPILS


def test_a_class_in_windows_1250_keeps_its_slavic_letters():
    pupils = [*PUPILS, "Ana Petrović", "Nataša Kočovska"]
    tables, _ = read_file("\r\n".join(pupils).encode("cp1250"))
    assert names_in(guess(tables).likely[0]) == pupils
