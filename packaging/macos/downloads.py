"""macOS's download: the app in a disk image.

MACOS_SIGNING_IDENTITY names a Developer ID certificate in the keychain; without it the app is
signed ad hoc. MACOS_NOTARY_PROFILE names what `notarytool store-credentials` saved; with it the
image is notarised too. MACOS_NOTARY_KEYCHAIN is the profile's keychain, if not the usual one.
"""

import json
import os
import platform
import shutil
import sys
import time
from pathlib import Path
from typing import NamedTuple

import installer_texts
from igroteka import languages
from macos import least_system
from product import COPYRIGHT, IDENTIFIER, MIME_TYPE, NAME, VERSION, PackagingError, run

APP = f"{NAME}.app"
PROGRAM = f"{APP}/Contents/MacOS/igroteka"
ICON = "igroteka.icns"
HERE = Path(__file__).parent
LEAST_SYSTEM = (15, 0)
"""What PySide's libraries declare, though their wheels are tagged for 13."""
_HDIUTIL_PAUSES_S = (5, 10, 20, 40)


class _FileType(NamedTuple):
    identifier: str
    extension: str
    mime_type: str
    name: str
    text_key: str
    """The key of its name in the installers' texts."""


_FILE_TYPES = (
    _FileType(f"{IDENTIFIER}.game", "igroteka", MIME_TYPE, "Igroteka game", "saved_game"),
    _FileType(
        f"{IDENTIFIER}.lesson", "igrolesson", f"{MIME_TYPE}-lesson", "Igroteka lesson", "lesson"
    ),
)

INFO = {
    "CFBundleVersion": VERSION,
    "CFBundleDevelopmentRegion": languages.SOURCE,
    "CFBundleLocalizations": list(languages.TABLE),
    "LSHasLocalizedDisplayName": True,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": ".".join(map(str, LEAST_SYSTEM)),
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": each.name,
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": ICON,
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [each.identifier],
        }
        for each in _FILE_TYPES
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": each.identifier,
            "UTTypeDescription": each.name,
            "UTTypeIconFile": ICON,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {
                "public.filename-extension": [each.extension],
                "public.mime-type": [each.mime_type],
            },
        }
        for each in _FILE_TYPES
    ],
}


def write_translations(work: Path) -> list[tuple[Path, str]]:
    """Each language's names for the app and its files, and the file's folder in the bundle."""
    written = []
    for code, texts in installer_texts.by_language().items():
        names = dict.fromkeys(("CFBundleName", "CFBundleDisplayName"), texts["name"])
        names |= {each.name: texts[each.text_key] for each in _FILE_TYPES}
        path = work / f"{code}.lproj" / "InfoPlist.strings"
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = (
            f'"{key}" = {json.dumps(name, ensure_ascii=False)};\n' for key, name in names.items()
        )
        path.write_text("".join(lines), "utf-8")
        written.append((path, path.parent.name))
    return written


def signing() -> dict[str, str]:
    """Options for PyInstaller. Given an identity it adds the hardened runtime and a timestamp."""
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        # The hardened runtime would otherwise forbid the callbacks that ctypes makes.
        entitlements = str(HERE / "entitlements.plist")
        return {"codesign_identity": identity, "entitlements_file": entitlements}
    return {}


def wrap(frozen: Path, work: Path, dist: Path) -> list[Path]:
    identity = signing().get("codesign_identity")
    profile = os.environ.get("MACOS_NOTARY_PROFILE")
    if profile and not identity:
        raise PackagingError("Apple notarises only a signed app; set MACOS_SIGNING_IDENTITY too.")
    if newer := least_system.needing_more_than(LEAST_SYSTEM, frozen / APP):
        raise PackagingError(f"These need a newer macOS than LEAST_SYSTEM promises: {newer}")
    run("codesign", "--verify", "--deep", "--strict", frozen / APP)

    folder = work / "image"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    run("ditto", frozen / APP, folder / APP)  # It keeps the links and the signatures.
    (folder / "Applications").symlink_to("/Applications")
    image = dist / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ["-ov", "-volname", NAME, "-fs", "HFS+", "-format", "ULMO"]  # ULMO is LZMA.
    _hdiutil("create", *options, "-srcfolder", folder, image)

    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
    if profile:
        _notarise(image, profile)
    return [image]


def _hdiutil(*arguments: str | Path) -> None:
    """Try several times: it fails with "Resource busy" while macOS scans the new files."""
    for pause in _HDIUTIL_PAUSES_S:
        try:
            run("hdiutil", *arguments)
        except PackagingError as error:
            print(f"package: {error} Trying again in {pause} s.", file=sys.stderr)
            time.sleep(pause)
        else:
            return
    run("hdiutil", *arguments)


def _notarise(image: Path, profile: str) -> None:
    notary, account = ["xcrun", "notarytool"], ["--keychain-profile", profile]
    if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
        account += ["--keychain", keychain]
    # It can exit with 0 though Apple refused the app.
    verdict = json.loads(
        run(*notary, "submit", image, *account, "--wait", "--output-format", "json")
    )
    if verdict["status"] != "Accepted":
        log = run(*notary, "log", verdict["id"], *account)
        raise PackagingError(f"Apple did not notarise the app:\n{log}")
    run("xcrun", "stapler", "staple", image)
