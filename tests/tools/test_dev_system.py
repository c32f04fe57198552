import io
import shutil
import subprocess
import sys

import pytest

import dev_system
from dev_system import Need, SetupError, provide


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    """A system with apt, on which no command really runs."""

    def __init__(self):
        self.root = False
        self.programs = {"apt-get", "sudo"}
        self.online = True
        self.ran = []
        self.need = Need("libx", self.has_libx, {"apt-get": "libx1"})

    def has_libx(self):
        return self.online and any("libx1" in command for command in self.ran)


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    monkeypatch.setattr(dev_system, "is_root", lambda: machine.root)
    monkeypatch.setattr(shutil, "which", lambda name: name in machine.programs)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: machine.ran.append(command))
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    return machine


def type_at_a_terminal(monkeypatch, answer):
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    monkeypatch.setattr(sys, "stderr", Terminal())


def test_a_complete_system_is_left_alone(machine, capsys):
    machine.root = True
    provide([Need("libx", lambda: True, {"apt-get": "libx1"})], [])
    assert (machine.ran, capsys.readouterr().err) == ([], "")


def test_root_installs_without_being_asked(machine):
    machine.root = True
    provide([machine.need], [])
    assert [command[:2] for command in machine.ran] == [
        ["apt-get", "update"],
        ["apt-get", "install"],
    ]


def test_an_installation_that_fails_stops_the_set_up(machine):
    machine.root, machine.online = True, False
    with pytest.raises(SetupError, match="libx"):
        provide([machine.need], [])


def test_without_a_terminal_the_command_is_only_shown(machine, capsys):
    with pytest.raises(SetupError, match="libx"):
        provide([machine.need], [])
    assert machine.ran == []
    assert "sudo apt-get install -y --no-install-recommends libx1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("answer", "runs"), [("\n", True), ("Y\n", True), ("n\n", False), ("", False)]
)
def test_a_user_decides_whether_sudo_runs(machine, monkeypatch, answer, runs):
    type_at_a_terminal(monkeypatch, answer)
    provide([], [machine.need])
    assert [command[0] for command in machine.ran] == (["sudo", "sudo"] if runs else [])


def test_without_sudo_the_command_is_left_to_root(machine, monkeypatch):
    machine.programs = {"apt-get"}
    type_at_a_terminal(monkeypatch, "y\n")
    provide([], [machine.need])
    assert machine.ran == []
    assert "run as root:\n    apt-get update" in sys.stderr.getvalue()


def test_what_is_only_wanted_stops_nothing(machine, capsys):
    provide([], [machine.need])
    assert "Going on without libx" in capsys.readouterr().err


def test_an_unknown_distribution_is_told_the_names(machine):
    machine.root, machine.programs = True, set()
    with pytest.raises(SetupError, match="libx"):
        provide([machine.need], [])
    assert machine.ran == []


@pytest.mark.parametrize(
    ("manager", "package"),
    [
        ("apt-get", "libpulse0"),
        ("dnf", "libpulse.so.0()(64bit)"),
        ("pacman", "libpulse"),
        ("zypper", "libpulse.so.0()(64bit)"),
    ],
)
def test_each_package_manager_gets_its_own_name_once(machine, manager, package):
    machine.programs = {manager}
    command = dev_system.install_commands([dev_system.SOUND, dev_system.SOUND])[-1]
    assert command == [manager, *dev_system.INSTALL[manager], package]


def test_a_library_that_does_not_load_is_missing():
    assert not dev_system.library("libigroteka-absent.so.0", "", "").is_met()


@pytest.mark.parametrize(
    ("variables", "needs"),
    [
        ({}, []),
        ({"DISPLAY": ":0"}, dev_system.X11),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen"}, []),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, dev_system.WAYLAND),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb"}, dev_system.X11),
    ],
)
def test_only_the_display_in_use_needs_its_libraries(variables, needs):
    assert dev_system.display_needs(variables) == needs
