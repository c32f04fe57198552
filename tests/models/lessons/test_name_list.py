import random
import unicodedata

import pytest

from exported import to_workbook
from igroteka.models.lessons.name_list import names
from igroteka.models.lessons.name_list.guess import guess, names_in
from igroteka.models.tables.reading import read_file, read_text
from igroteka.models.tables.refusal import Cause, Unreadable

PAIRS = [
    ("Ѓорѓи", "Ќосев"),
    ("Çlirim", "Gërvalla"),
    ("Ана Марија", "Петрова-Илиева"),
    ("Emre", "O’Neil"),
]
NAMES = tuple(map(" ".join, PAIRS))


def layout_of(source):
    tables = read_file(source)[0] if isinstance(source, bytes) else read_text(source)
    return guess(tables).likely[0]


def read(source):
    return tuple(names_in(layout_of(source)))


def listed(pattern, head="", foot=""):
    rows = (pattern.format(n=n, f=f, s=s) for n, (f, s) in enumerate(PAIRS, 1))
    return head + "\n".join(rows) + foot


@pytest.mark.parametrize(
    "text",
    [
        listed("{f} {s}"),
        listed("\N{NO-BREAK SPACE}{f}\N{NO-BREAK SPACE} {s}\u200b\r\n", "\ufeff"),
        unicodedata.normalize("NFD", listed("{f} {s}")),
        listed("{n}. {f} {s}", "Наши другарчиња\n", "\n5.\n6."),
        listed("{n}){f} {s}", "VII-б\n"),
        listed("• {f} {s}", "Список на ученици\n", "\nВкупно: 4"),
        listed("{f} {s},"),
        listed("{f} {s}", "Име и презиме\n"),
        listed("{n}\t{f} {s}\tж\t12.03.2013\t5"),
        listed("{n};{f};{s};Горан", "ООУ „Блаже Конески“;;\nБр.;Име;Презиме;Татково име\n"),
        listed("{n}.,{s},Agim,{f},5", "sep=,\nNr.,Mbiemri,Emri i prindit,Emri,Nota\n"),
        listed("{s}\t{f}\tx{n}@school.mk", "Last name\tFirst name\tStudent email\n"),
        listed("{s}, {f}", "Презиме, Име\n"),
        listed("{n};{f};{s};5", "Ученици:;4\nР.бр;Име и презиме на ученикот;;Оценка\n"),
        listed("{f} {s};Горан Петров", "Ученик;Име и презиме на родител\n"),
        listed('{n},"{f}, {s}"', 'No.,"Full\nname"\n'),
        ", ".join(NAMES),
        "Ученици:\n" + "; ".join(NAMES),
        listed("70{n},u{n}@x.org,{f},{s}", "sourcedId,username,givenName,familyName\n"),
        listed("70{n},{f},{s},student", "sourcedId,givenName,familyName,role\n"),
        listed("70{n},{f},{s},student"),
        listed("{f} {s};{s};{f}", "Full name;Surname;First name\n"),
        listed("{s},{f},1{n}", "Last Name,First Name,Quiz\nDate,,3 Oct\nWeight,,20\n"),
        listed("{f} {s}\tJoined\n{f} {s}\tLeft", "Full Name\tUser Action\n"),
        ", ".join(f"{name} <p@example.org>" for name in NAMES),
        "; ".join(f'"{f}, {s}" <p@example.org>' for f, s in PAIRS),
        listed("{f}\t{s}"),
        listed("{n}. {f}, {s}", "Name\n"),
        listed("{n};{f};{s};м"),
        listed("{f} {s};Скопје"),
        listed("{n};Весна Ристова;{f} {s}", "Бр.;Име и презиме на мајката;Име и презиме\n"),
        listed("{n};{f} {s};Скопје Центар", "Бр.;Име, име на татко и презиме;Општина\n"),
        listed("{n};Горан;{f};{s}", "R.br;Ime na roditel;Ime;Prezime\n"),
        listed("{n};Редовен;{f} {s}", "Бр.;Статус на ученикот;Име и презиме\n"),
        listed("{n};{s};{f}", "Бр.;Презиме и име;\n"),
        listed("{f} {s};5", "Ученик;Оценка\n", "\nПросек;4,5\nДиректор"),
        listed("{n};{f} {s}", "Бр.;Ученик\n", "\n;Одделенски наставник\n;Весна Ристова"),
        "{}, {},\n{}, {}".format(*NAMES),
        "Бр.;Ученик;Бр.;Ученик\n1;{0};3;{2}\n2;{1};4;{3}".format(*NAMES),
    ],
)
def test_the_names_are_found(text):
    assert read(text) == NAMES


@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_pupil_called_emri_is_no_heading(place):
    pupils = ["Arta Hoxha", "Besa Gashi", "Drin Berisha"]
    pupils.insert(place, "Emri Saliu")
    for gap in " ,":
        assert read("\n".join(pupils).replace(" ", gap)) == tuple(pupils)


def test_a_pupil_without_a_surname_or_a_number_stays():
    text = listed("{n};{f};{s}", "Бр.;Име;Презиме\n0;Ива;\n", "\n;Ментор;Алиу")
    assert read(text) == ("Ива", *NAMES, "Ментор Алиу")


def test_one_line_of_two_names_is_two_pupils_unless_it_is_a_row_of_a_table():
    assert read("Ана, Марко") == ("Ана", "Марко")
    assert read("1;Ана;Петрова") == read("Ана\tПетрова") == ("Ана Петрова",)


def test_three_columns_of_names_without_headings_leave_a_doubt():
    assert layout_of(listed("{n};{s};Горан;{f}")).is_doubtful
    assert not layout_of(listed("{n};{f};{s};м")).is_doubtful


def test_lines_of_first_names_run_on():
    assert len(read("Ана, Ива, Јана, Марко\nЕма, Лука, Сара, Петар")) == 8


def test_namesakes_are_not_merged():
    assert read("Ана\nИва\nАна") == ("Ана", "Ива", "Ана")


def test_a_second_column_of_full_names_may_be_pupils_or_not():
    layout = layout_of(listed("{f} {s};Горан Петров{n}"))
    assert (len(names_in(layout)), layout.is_doubtful) == (8, True)


def test_what_is_left_out_is_named():
    text = listed("{n};{f};{s};Горан", "VII-б\nБр.;Име;Презиме;Родител\n", "\n5;;;Јован\n6;;;")
    layout = layout_of(text)
    assert ([row.number for row in layout.left_out], sorted(layout.roles)) == ([1, 2, 7, 8], [1, 2])


def test_no_line_with_letters_goes_without_a_word():
    rng = random.Random(1)
    cells = ["", "", "1.", "7", "Име", "Презиме", "Ученик", "Список", "ж", "5-б", *NAMES, "Ива"]
    for _ in range(400):
        rows = [rng.choices(cells, k=rng.randint(1, 4)) for _ in range(rng.randint(0, 6))]
        rows.insert(
            rng.randint(0, len(rows)), [*rng.choices(["", "3"], k=rng.randint(0, 2)), "Зоки"]
        )
        layout = layout_of("\n".join(map(rng.choice(",;\t").join, rows)))
        found = names_in(layout) if layout.taken else []
        unused = (row[at] for row in layout.rows for at in row.filled if at not in layout.roles)
        assert "Зоки" in " ".join((*found, *unused, *(row.text for row in layout.left_out))), rows
        assert names.is_one_a_line("\n".join(found))


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        ("cp1251", ("Ѓорѓи Ќосев", "Љупка Њежиќ", "Ана Петрова")),
        ("cp1252", ("Çlirim Gërvalla", "Bujar Hoxha", "Lulëzim Çela")),
        ("utf-16", NAMES),
    ],
)
def test_the_encodings_of_excel(encoding, pupils):
    assert read("\r\n".join(pupils).encode(encoding)) == pupils


def test_each_sheet_of_a_workbook_is_a_reading_and_none_is_cut_short():
    many = [f"Ива {chr(0x410 + n % 30)}{chr(0x430 + n // 30)}." for n in range(90)]
    sheets = {
        "VII-а": [["Nr.", "Emri", "Mbiemri"], *([n, *pair] for n, pair in enumerate(PAIRS))],
        "сите": [[name] for name in many],
    }
    found = guess(read_file(to_workbook(sheets))[0]).likely
    assert {each.table.sheet: names_in(each) for each in found} == {"VII-а": [*NAMES], "сите": many}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0", Cause.NOT_TEXT),
        (b"PK\x03\x04 cut off", Cause.NOT_TEXT),
        (b"Ana\n" * 2000, Cause.FILE_TOO_LARGE),
        (b'Ana\n"Ben\nEva', Cause.OPEN_QUOTE),
        (b"<table><tr><td>Ana</td></tr></table>", Cause.WEB_PAGE),
        (b"1;2\n3;4", Cause.NO_NAMES),
    ],
    ids=["picture", "damaged", "long", "quote", "web page", "numbers"],
)
def test_refusals(data, cause):
    with pytest.raises(Unreadable) as refusal:
        read(data)
    assert refusal.value.cause is cause


def test_odd_and_equal_names_are_found():
    odd = ["Gлrvalla", "G?rvalla", "Ана 12.3.2013", "Ана Ива Јана Марко Петар", "Јана и Лука"]
    assert list(filter(names.is_odd, [*NAMES, "Ана П.", *odd])) == odd
    assert names.repeated(["Ана", "Ива", "АНА"]) == ["АНА"]
