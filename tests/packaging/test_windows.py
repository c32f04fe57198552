import runpy
import shutil
import sys
import zipfile

import pytest

import product
from igroteka.models.lab import EXPERIMENTS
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
