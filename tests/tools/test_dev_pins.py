import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dev
import dev_pins

PROJECT = tomllib.loads((dev_pins.ROOT / "pyproject.toml").read_text("utf-8"))
SYSTEMS = {
    "linux": {"os_name": "posix", "platform_system": "Linux"},
    "win32": {"os_name": "nt", "platform_system": "Windows"},
    "darwin": {"os_name": "posix", "platform_system": "Darwin"},
}


def applying(requirements, environment):
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("minor", range(dev.OLDEST[1], dev.NEWEST[1] + 1))
def test_all_that_the_project_and_its_libraries_ask_for_is_pinned(system, minor):
    python = {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
    environment = SYSTEMS[system] | python | {"sys_platform": system, "extra": ""}
    pinned = {pin.name: pin.specifier for pin in applying(dev_pins.pins(), environment)}
    asked = [
        *PROJECT["build-system"]["requires"],
        *PROJECT["project"]["dependencies"],
        *PROJECT["project"]["optional-dependencies"]["dev"],
    ]
    for library in metadata.distributions():
        if canonicalize_name(library.name) in pinned:
            asked += library.requires or []
    for requirement in applying(map(Requirement, asked), environment):
        (pin,) = pinned[canonicalize_name(requirement.name)]
        assert pin.operator == "==" and pin.version in requirement.specifier, requirement


def test_the_tests_run_with_the_pinned_versions():
    for pin in applying(dev_pins.pins(), {}):
        assert metadata.version(pin.name) in pin.specifier, pin


def test_the_pins_name_no_registry():
    assert "://" not in (dev_pins.ROOT / "constraints.txt").read_text("utf-8")


@pytest.fixture
def project(tmp_path, monkeypatch):
    def write(*libraries):
        (tmp_path / "pyproject.toml").write_text(f"[project]\ndependencies = {list(libraries)}")

    monkeypatch.setattr(dev_pins, "ROOT", tmp_path)
    (tmp_path / "constraints.txt").write_text(
        "# How it was made\n"
        "jeepney==0.9 ; platform_system == 'FreeBSD' or sys_platform == 'linux'\n"
        "pefile==2024 ; sys_platform == 'win32'\n"
        "xlsxwriter==3.3\n"
    )
    return write


def test_windows_gets_its_own_libraries_on_any_system(project):
    assert dev_pins.windows() == ["pefile==2024", "xlsxwriter==3.3"]


def test_the_least_versions_replace_only_the_pins_of_the_apps_libraries(project):
    project("XlsxWriter>=3.2.1,<4")
    assert dev_pins.least()[1:] == ['pefile==2024; sys_platform == "win32"', "xlsxwriter==3.2.1"]


def test_a_library_without_a_least_version_is_refused(project):
    project("XlsxWriter<4")
    with pytest.raises(SystemExit, match="no least version of XlsxWriter"):
        dev_pins.least()
