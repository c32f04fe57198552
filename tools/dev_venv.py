"""The checkout's .venv: keeps it in step with the pinned versions, and runs its programs."""

import enum
import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

from dev_system import SetupError, say

WINDOWS = os.name == "nt"
UNFINISHED = "unfinished"
PINS = "constraints.txt"


class Work(enum.Enum):
    NONE = enum.auto()
    INSTALL = enum.auto()
    CREATE = enum.auto()


class Venv:
    """Its stamp has two lines: where it was made, and what was installed in it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = (root / ".venv").resolve()
        self._programs = self.folder / ("Scripts" if WINDOWS else "bin")
        self._stamp = self.folder / "dev-stamp.txt"

    def work(self) -> Work:
        """What it takes to make the environment usable."""
        if not self._stamp.exists():
            # One that the developer made is kept.
            return Work.INSTALL if self._python_runs("-m", "pip", "--version") else Work.CREATE
        place, _, installed = self._stamp.read_text("utf-8", "replace").partition("\n")
        # Its scripts hold absolute paths, and pip takes half a package for a whole one.
        if place != str(self.folder) or installed == UNFINISHED:
            return Work.CREATE
        # An upgrade of the system may have removed its Python, or put another in that place.
        if not self._python_runs("-c", "import pip"):
            return Work.CREATE
        return Work.NONE if installed == self._fingerprint() else Work.INSTALL

    def create(self) -> None:
        say(f"Making {self.folder}")
        # A Python that runs from the old environment would be deleted with it.
        python = getattr(sys, "_base_executable", sys.executable)
        if subprocess.call([python, "-m", "venv", "--clear", self.folder]):
            raise SetupError("Python could not make the environment; the cause is above.")

    def install(self) -> None:
        say("Installing Igroteka and its packages; the first time, this takes a few minutes")
        fingerprint = self._fingerprint()
        self._mark(UNFINISHED)
        pip = ["python", "-m", "pip", "--disable-pip-version-check", "install"]
        # Constraints do not reach pip's isolated build environment, so nothing is built in one.
        libraries = ["--only-binary", ":all:", "--requirement", PINS]
        app = ["--no-build-isolation", "--constraint", PINS, "--editable", ".[dev]"]
        status = self.call(*pip, *libraries, aside=True) or self.call(*pip, *app, aside=True)
        if status == 0:
            self._mark(fingerprint)
            return
        if status == 1:  # pip gave up by itself, so what is there is whole
            self._mark("")
        raise SetupError("pip could not install the packages; the cause is above.")

    def call(self, program: str, *arguments: str, aside: bool = False) -> int:
        """Run a program in the checkout's root; `aside` keeps it out of the standard output."""
        return subprocess.call(
            [self._path(program), *arguments],
            cwd=self.root,
            env=self._variables(),
            stdout=sys.stderr if aside else None,
        )

    def hand_over(self, program: str, *arguments: str) -> int:
        """Let a program take this one's place, so that signals and the exit status are its own."""
        command = [self._path(program), *arguments]
        if not WINDOWS:
            os.execve(command[0], command, self._variables())
        # Windows has no true exec. Ctrl+C reaches both processes, and is the program's to answer.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command, env=self._variables())

    def _path(self, program: str) -> str:
        return str(self._programs / (f"{program}.exe" if WINDOWS else program))

    def _variables(self) -> dict[str, str]:
        path = os.pathsep.join([str(self._programs), *os.get_exec_path()])
        return {**os.environ, "PATH": path, "VIRTUAL_ENV": str(self.folder)}

    def _python_runs(self, *arguments: str) -> bool:
        try:
            trial = subprocess.run([self._path("python"), *arguments], capture_output=True)
        except OSError:
            return False
        return trial.returncode == 0

    def _fingerprint(self) -> str:
        project = b"".join((self.root / name).read_bytes() for name in ("pyproject.toml", PINS))
        return hashlib.sha256(os.fsencode(self.root) + project).hexdigest()

    def _mark(self, installed: str) -> None:
        self._stamp.write_text(f"{self.folder}\n{installed}", "utf-8")
