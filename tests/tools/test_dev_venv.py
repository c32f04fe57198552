from unittest.mock import Mock

import pytest

from dev_system import SetupError
from dev_venv import Venv, Work


@pytest.fixture
def pip(monkeypatch):
    pip = Mock(return_value=0)
    monkeypatch.setattr(Venv, "call", pip)
    monkeypatch.setattr(Venv, "_python_runs", lambda *_: True)
    return pip


@pytest.fixture
def venv(tmp_path):
    root = tmp_path / "игротека"
    (root / ".venv").mkdir(parents=True)
    (root / "pyproject.toml").write_bytes(b"first")
    (root / "constraints.txt").write_bytes(b"first")
    return Venv(root)


def test_an_environment_with_no_python_is_made_anew(venv):
    assert venv.work() is Work.CREATE


def test_an_environment_that_the_developer_made_is_kept(venv, pip):
    assert venv.work() is Work.INSTALL


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt"])
def test_nothing_is_installed_again_until_the_project_or_a_pin_changes(venv, pip, name):
    venv.install()
    assert venv.work() is Work.NONE
    (venv.root / name).write_bytes(b"second")
    assert venv.work() is Work.INSTALL


def test_only_pinned_versions_are_installed_and_used_to_build(venv, pip):
    venv.install()
    libraries, app = (" ".join(call.args) for call in pip.call_args_list)
    assert libraries.endswith("install --only-binary :all: --requirement constraints.txt")
    assert "--no-build-isolation --constraint constraints.txt" in app


def test_a_moved_environment_is_made_anew(venv, pip, tmp_path):
    venv.install()
    assert Venv(venv.root.rename(tmp_path / "elsewhere")).work() is Work.CREATE


def test_an_environment_whose_python_is_gone_is_made_anew(venv, pip, monkeypatch):
    venv.install()
    monkeypatch.undo()
    assert venv.work() is Work.CREATE


def test_an_interrupted_installation_starts_from_nothing(venv, pip):
    pip.side_effect = KeyboardInterrupt
    with pytest.raises(KeyboardInterrupt):
        venv.install()
    assert venv.work() is Work.CREATE


@pytest.mark.parametrize(("status", "work"), [(1, Work.INSTALL), (-9, Work.CREATE)])
def test_what_is_installed_is_kept_if_pip_gives_up_but_not_if_it_dies(venv, pip, status, work):
    pip.return_value = status
    with pytest.raises(SetupError):
        venv.install()
    assert venv.work() is work
