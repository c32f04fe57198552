"""Prints the pins of constraints.txt in the forms that pip cannot work out by itself."""

import argparse
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
_WINDOWS = {"os_name": "nt", "platform_system": "Windows", "sys_platform": "win32"}


def pins() -> list[Requirement]:
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    return [Requirement(line) for line in lines if line and not line.startswith("#")]


def least() -> list[str]:
    """Give each library of the app its least version, and leave the other pins as they are."""
    versions = {canonicalize_name(pin.name): str(pin) for pin in pins()}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for library in map(Requirement, project["dependencies"]):
        bounds = [each.version for each in library.specifier if each.operator in ("==", ">=", "~=")]
        if not bounds:
            raise SystemExit(f"pyproject.toml gives no least version of {library.name}.")
        name = canonicalize_name(library.name)
        versions[name] = f"{name}=={bounds[0]}"
    return list(versions.values())


def windows() -> list[str]:
    """List what Windows needs, because pip judges markers by the system that it runs on."""
    needed = (pin for pin in pins() if pin.marker is None or pin.marker.evaluate(_WINDOWS))
    return [f"{pin.name}{pin.specifier}" for pin in needed]


def main() -> None:
    forms = {"least": least, "windows": windows}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("form", choices=forms)
    print(*forms[parser.parse_args().form](), sep="\n")


if __name__ == "__main__":
    main()
