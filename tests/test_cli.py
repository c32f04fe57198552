import csv
import io
import json
import os
import subprocess
import sys
from decimal import Decimal
from pathlib import Path
from unittest.mock import ANY

import pytest

from igroteka import __version__, cli
from igroteka.desktop.storage import files
from igroteka.desktop.storage.user_data import UserData
from igroteka.models import deal, saves
from igroteka.models.chance import Chance
from igroteka.models.deal.setup import Setup
from igroteka.models.documents import Cause
from igroteka.models.lab import EXPERIMENTS
from igroteka.models.match import Seat
from matches import REFUSED, SAMPLES, SHORT_DEAL, played
from mutations import mutated

SIMULATE = ("simulate", "faces", "--trials", "60")
DEAL_ROUND = ("simulate", "deal-round", "--trials", "5", "--seed", "1")
has_displays = pytest.mark.skipif(
    sys.platform in ("win32", "darwin"), reason="there is always a display"
)


@pytest.fixture
def run(english, capsys):
    def run(*arguments, code="en"):
        try:
            status = cli.main([*map(str, arguments), "--lang", code])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def check(run, tmp_path):
    def check(data, *flags, name="a.igroteka", code="en"):
        (tmp_path / name).write_bytes(data)
        return run("check", tmp_path / name, *flags, code=code)

    return check


def in_a_process(*arguments, program=("-m", "igroteka"), stdout=subprocess.PIPE, **variables):
    """Without a display, and with the buffering that a user has."""
    dropped = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "PYTHONUNBUFFERED")
    environment = {name: value for name, value in os.environ.items() if name not in dropped}
    done = subprocess.run(
        [sys.executable, *program, *arguments],
        env=environment | variables,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=120,
    )
    return done.returncode, done.stdout, done.stderr


def test_the_version_is_one_line(run):
    assert run("--version") == (0, f"igroteka {__version__}\n", "")


@pytest.mark.parametrize(
    "line",
    [
        "--nonsense",
        "--game chess",
        "--seed x",
        "--lang de",
        "a.igroteka --demo",
        "a.igroteka --game ludo",
        "check",
        "check a b",
        "simulate",
        "simulate faces --trials 0",
        "simulate faces --trials 100001",
        "simulate faces --format xml",
        "simulate faces --board us",
        "simulate first-move --banker standard",
        "simulate deal-round --banker teacher",
        "simulate deal-round --board=",
        "self-test now",
    ],
)
def test_a_bad_flag_gets_one_line_and_status_2(run, line):
    status, out, err = run(*line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--nonsense", "непознато: --nonsense"),
        ("--game chess", "--game не може да биде 'chess': избери од "),
        ("--seed x", "--seed бара цел број, а не 'x'"),
        ("--seed", "--seed бара вредност"),
        ("a.igroteka --demo", "--demo не оди заедно со FILE"),
        ("--demo=1", "--demo не прима вредност"),
        ("check", "недостига: FILE"),
        ("simulate faces --trials 0", "--trials мора да биде од 1 до 100000, а не 0"),
    ],
)
def test_a_bad_flag_is_named_in_the_users_language(run, line, complaint):
    assert complaint in run(*line.split(), code="mk")[2]


@pytest.mark.parametrize("command", ["", "check", "simulate", "lessons", "print", "self-test"])
def test_help_is_in_the_users_language(run, command):
    status, out, _ = run(*command.split(), "--help", code="mk")
    assert (status, out.split()[0]) == (0, "употреба:")
    assert not {"the", "a", "show", "options:", "arguments:"} & set(out.split())


def test_check_says_what_a_game_holds(run):
    status, out, _ = run("check", SAMPLES / "ludo-1.igroteka")
    assert status == 0 and "Ана, Green, Ben; 37 actions" in out
    assert json.loads(run("check", "--json", SAMPLES / "ludo-1.igroteka")[1]) == {
        "game": "ludo",
        "players": ["Ана", "Green", "Ben"],
        "actions": 37,
        "over": False,
        "assisted": True,
    }


def test_check_names_the_rules_of_a_ludo_game(run):
    assert run("check", SAMPLES / "ludo-1.igroteka")[1].splitlines()[1].startswith("Quick game: ")
    status, out, _ = run("check", SAMPLES / "ludo-2.igroteka")
    rules = "Our own rules: 52 squares, blockades, safe stars, no third six, bonus rolls."
    assert (status, out.splitlines()[1:]) == (0, [rules])


@pytest.mark.parametrize("cause", Cause)
def test_check_names_the_cause_of_a_refusal(check, cause):
    status, out, err = check(REFUSED[cause])
    assert (status, out, err.count("\n")) == (1, "", 1)
    status, out, _ = check(REFUSED[cause], "--json")
    assert (status, json.loads(out)["error"]) == (1, cause.name.lower())
    assert json.loads(out)["message"] in err


def test_check_refuses_a_missing_file_and_a_folder(run, tmp_path):
    for path in (tmp_path / "missing", tmp_path):
        status, out, _ = run("check", path, "--json")
        assert (status, json.loads(out)["error"]) == (1, "unreadable")


def test_check_never_prints_a_hidden_amount(check):
    board = deal.make_board("", [(Decimal(771 + tier), "") for tier in range(6)])
    match = played(Setup.shuffled(Chance(1), board))
    for position in range(len(match.history)):
        match.history.seek(position)
        for flags in ((), ("--json",)):
            status, out, err = check(saves.encode(match), *flags)
            assert status == 0 and "77" not in out + err


@pytest.mark.parametrize("name", ["a.igroteka.damaged-1", "a.txt"])
def test_check_does_not_quote_a_damaged_game_as_if_it_were_a_board(check, name):
    data = saves.encode(played(SHORT_DEAL, 1))
    status, out, _ = check(data[data.index(b'"briefcases"') :], "--json", name=name)
    assert (status, json.loads(out)["error"]) == (1, "foreign")


def test_check_describes_or_refuses_any_mutated_game(check):
    samples = (path.read_bytes() for path in SAMPLES.glob("*.igroteka"))
    assert {check(data)[0] for sample in samples for data in mutated(sample, 100)} == {0, 1}


def test_a_name_cannot_give_orders_to_the_terminal(check):
    status, out, _ = check(saves.encode(played(SHORT_DEAL, 1, seats=(Seat("\x1b[2JАна"),))))
    assert status == 0 and "Ана" in out and "\x1b" not in out


def test_check_gives_a_boards_amounts_as_decimal_strings_lowest_first(check):
    data = "Награда;Износ\nкнига;1.000 ден.\n;0,50\n;25 000\n;100".encode("cp1251")
    status, out, _ = check(data, "--json", name="табла.csv")
    assert (status, json.loads(out)) == (
        0,
        {
            "amounts": ["0.50", "100", "1000", "25000"],
            "labels": ["", "", "книга", ""],
            "currency": "MKD",
            "rounds": [1, 1],
            "left_out": ["Награда, Износ"],
            "notes": ANY,
        },
    )
    assert "1,000 denars  книга" in check(data, name="табла.csv")[1]


def test_check_gives_the_row_and_cause_of_a_bad_board(check):
    status, out, _ = check(b"1\n2\n-3\n4", "--json", name="board.csv")
    assert (status, json.loads(out)["error"], json.loads(out)["row"]) == (1, "negative", 3)


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_simulate_prints_the_same_rows_in_each_format(run, experiment):
    arguments = "simulate", experiment, "--trials", "3", "--seed", "-7", "--preset", "quick"
    table, as_csv, as_json = (
        run(*arguments, "--format", form) for form in ("table", "csv", "json")
    )
    assert {(status, err[-5:]) for status, _, err in (table, as_csv, as_json)} == {(0, "100%\n")}
    estimates = [row["estimate"] for row in json.loads(as_json[1])["rows"]]
    assert [float(row["estimate"]) for row in csv.DictReader(io.StringIO(as_csv[1]))] == estimates
    assert len(table[1].splitlines()) == 3 + len(estimates)


@pytest.fixture
def own_boards(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "data_folder", lambda: tmp_path)
    prizes = [(Decimal(amount), "") for amount in ("0", "0.10", "0.10", "0.50")]
    data = UserData(tmp_path, tmp_path)
    for name in ("Излет", "us", "a\x1b[2J"):
        data.library.boards.replace(None, deal.make_board(name, prizes, "EUR"))
    data.close()
    return data.library.tables.database.path


@pytest.mark.parametrize(
    ("flags", "setting", "mean"),
    [
        ((), "Denars, 26 briefcases. Banker: Standard", "88,882"),
        (("--board", "us"), "US dollars, 26 briefcases. Banker: Standard", "131,478"),
        (("--board", "Излет", "--banker", "tv"), "Излет. Banker: As on TV", "0.18"),
        (("--board", "a\x1b[2J"), "a [2J. Banker: Standard", "0.18"),
    ],
)
def test_simulate_says_which_board_and_banker_it_uses(run, own_boards, flags, setting, mean):
    status, out, _ = run(*DEAL_ROUND, *flags)
    assert (status, out.splitlines()[1]) == (0, f"5 trials, seed 1. Board: {setting}")
    assert out.split()[-1] == mean


def test_simulate_lists_the_boards_for_an_unknown_name(run, own_boards):
    status, _, err = run(*DEAL_ROUND, "--board", "picnic")
    assert status == 2 and "choose from 'denar', 'us', 'uk', 'short', 'Излет', 'a\\x1b[2J'" in err


def test_simulate_leaves_damaged_boards_alone_and_says_so(run, own_boards):
    own_boards.write_bytes(cut := own_boards.read_bytes()[:90])
    status, _, err = run(*DEAL_ROUND, "--board", "Излет")
    assert status == 2 and "your own boards cannot be read" in err
    assert run(*DEAL_ROUND, "--board", "uk")[0] == 0
    assert own_boards.read_bytes() == cut


def test_simulate_names_the_seed_that_repeats_it(run):
    out = run(*SIMULATE, "--format", "json")[1]
    assert run(*SIMULATE, "--format", "json", "--seed", json.loads(out)["seed"])[1] == out


def test_a_program_without_a_console_can_simulate(english, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert cli.main(SIMULATE) == 0


def test_check_and_simulate_load_no_gui_and_write_utf_8_in_any_locale():
    script = f"""
import sys
from igroteka.cli import main
for path in sys.argv[1:]:
    assert main(["check", path, "--lang", "mk"]) == 0
assert main({SIMULATE}) == 0
assert not {{"PySide6.QtGui", "PySide6.QtWidgets"}} & set(sys.modules)
"""
    samples = SAMPLES.glob("*.igroteka")
    status, out, err = in_a_process(*samples, program=("-c", script), LC_ALL="C", PYTHONUTF8="0")
    assert (status, "Не лути се, човече" in out) == (0, True), err
    assert all(line.endswith("%") for line in err.splitlines())


@has_displays
def test_no_display_is_one_line():
    status, _, err = in_a_process("--lang", "en")
    assert (status, err) == (1, "igroteka: There is no display to open a window on.\n")


def test_a_platform_that_qt_cannot_use_is_one_line_with_the_cause():
    if os.name == "nt":
        pytest.skip("Qt shows a message box of its own")
    status, _, err = in_a_process(QT_QPA_PLATFORM="nonsense", LC_ALL="C")
    assert (status, err.count("\n"), "nonsense" in err) == (1, 1, True)


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    status, _, err = in_a_process("check", SAMPLES / "ludo-1.igroteka", stdout=writing)
    os.close(writing)
    assert (status, err) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
def test_output_to_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        status, _, err = in_a_process("check", SAMPLES / "ludo-1.igroteka", stdout=full)
    assert (status, err.count("\n")) == (1, 1)


def test_check_reads_a_workbook(run):
    status, out, _ = run("check", "--json", SAMPLES / "workbooks" / "prizes.ods")
    assert (status, json.loads(out)["amounts"]) == (0, ["0.50", "12.50", "1000", "25000"])


def test_check_refuses_two_readings_and_names_both(check):
    status, out, err = check(b"a;1\nb;10\nc;100\nd;1000\n;1111", "--json", name="board.csv")
    facts = json.loads(out)
    assert (status, facts["error"], facts["row"]) == (1, "ambiguous_row", 5)
    assert [len(reading["amounts"]) for reading in facts["readings"]] == [4, 5]
    assert err.splitlines()[1:] == [
        "  Row 5 is left out: 1; 10; 100; 1,000",
        "  Row 5 is a prize: 1; 10; 100; 1,000; 1,111",
    ]


def test_check_takes_words_alone_from_the_worst_to_the_best(check):
    status, out, err = check(b"pencil\nbadge\nfilm\nno homework", name="board.txt")
    assert (status, err) == (0, "")
    assert out.startswith("A list of words, from the worst to the best:")


def test_check_reads_a_class_and_says_what_it_left_out(check):
    data = "Surname;Name\nAdler;Irène\nSmith;Oliver".encode("cp1252")
    status, out, _ = check(data, "--as", "class", "--json", name="class.csv")
    assert status == 0 and "cp1252: Irène" in json.loads(out)["notes"][-1]
    _, out, _ = check(data, "--as", "class", "--encoding", "cp1252", "--json", name="class.csv")
    assert json.loads(out) == {
        "names": ["Irène Adler", "Oliver Smith"],
        "left_out": ["Surname, Name"],
        "notes": ["Rows left out: “Surname, Name”"],
    }


def test_check_tells_of_hidden_rows_and_of_a_sheet_that_is_not_read(check):
    data = (SAMPLES / "workbooks" / "filtered.xlsx").read_bytes()
    status, out, _ = check(data, "--as", "class", name="class.xlsx")
    assert status == 0 and "1 hidden row" in out and "Sheet “Places” was skipped" in out


def test_check_refuses_a_class_that_is_too_large(check):
    data = "\n".join(f"Ива {chr(0x410 + n % 30)}{chr(0x430 + n // 30)}." for n in range(41))
    status, _, err = check(data.encode(), "--as", "class", name="class.txt")
    assert status == 1 and "41 names, and a class holds at most 40" in err


def test_check_refuses_a_save_in_a_code_page(check):
    data = '{"format": "igroteka", "version": 1, "seats": [{"name": "Ана"}]}'.encode("cp1251")
    assert json.loads(check(data, "--json")[1])["error"] == "damaged"


def test_what_the_app_wrote_is_read_without_loading_the_detector_of_encodings():
    script = """
import sys
from igroteka.models import documents
data = documents.encode({"format": "a", "version": 1, "name": "Ана"})
print("Ана" in documents.unwrap(data, "a", 1), "chardet" in sys.modules)
"""
    assert in_a_process(program=("-c", script))[1] == "True False\n"
