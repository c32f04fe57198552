import runpy
import shutil
import sys
import zipfile

import pytest

import product
from igroteka.desktop import bundle
from igroteka.models import saves
from igroteka.models.lab import EXPERIMENTS
from igroteka.models.lessons import lesson_file
from windows import downloads


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("1.0.0", (1, 0, 0, 0)), ("2.10", (2, 10, 0, 0)), ("1.2.3rc4", (1, 2, 3, 0))],
)
def test_a_version_becomes_four_numbers(version, numbers):
    assert downloads.numbers(version) == numbers


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_installer_compiles_without_a_warning_and_the_zip_has_one_folder(tmp_path):
    (tmp_path / "Igroteka").mkdir()
    (tmp_path / "Igroteka" / "Igroteka.exe").write_bytes(b"program")
    setup, portable = downloads.wrap(tmp_path, tmp_path, tmp_path)
    assert b'level="asInvoker"' in setup.read_bytes()
    assert product.VERSION.encode("utf-16-le") in setup.read_bytes()
    with zipfile.ZipFile(portable) as archive:
        assert archive.read("Igroteka/Igroteka.exe") == b"program"


@pytest.fixture
def script(tmp_path, monkeypatch):
    """The installer's script as NSIS reads it, with its macros and names filled in."""
    if not shutil.which("makensis"):
        pytest.skip("needs NSIS")
    seen = []
    monkeypatch.setattr(
        downloads, "run", lambda nsis, *rest: seen.append(product.run(nsis, "-PPO", *rest))
    )
    downloads.installer(tmp_path, tmp_path, tmp_path / "igroteka-setup.exe")
    lines = (" ".join(line.replace('"', "").split()) for line in seen[0].splitlines())
    return [line for line in lines if not line.startswith("!")]


@pytest.mark.parametrize("suffix", [saves.SUFFIX, lesson_file.SUFFIX])
def test_the_installer_has_games_and_lessons_open_with_the_app_until_it_is_removed(script, suffix):
    classes = "SHCTX Software\\Classes"
    (kind,) = (
        line.split()[-1] for line in script if line.startswith(f"WriteRegStr {classes}\\{suffix} ")
    )
    (command,) = (line for line in script if f"{kind}\\shell\\open\\command" in line)
    assert "$INSTDIR\\Igroteka.exe %1" in command
    assert {f"DeleteRegKey {classes}\\{key}" for key in (kind, suffix)} <= set(script)


def test_the_installer_leaves_its_languages_code_where_the_app_looks_for_it(script):
    opening = script.index(f"FileOpen $0 $INSTDIR\\{bundle.LANGUAGE} w")
    assert script[opening - 1].startswith("IfSilent")
    assert script[opening + 1] == "FileWrite $0 $(code)"
    assert {"LangString code ${LANG_MACEDONIAN} mk", "LangString code ${LANG_ALBANIAN} sq"} <= set(
        script
    )
    assert f"Delete $INSTDIR\\{bundle.LANGUAGE}" in script


def test_a_command_works_in_a_program_without_a_console(monkeypatch, english):
    experiment = next(iter(EXPERIMENTS))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "argv", ["Igroteka.exe", "simulate", experiment, "--trials", "1"])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        with pytest.raises(SystemExit) as stop:
            runpy.run_path(str(product.PACKAGING / "launcher.py"))
        sys.stdout.close()
        sys.stderr.close()
    assert stop.value.code == 0
