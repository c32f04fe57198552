"""What can be known without a Mac. Apple's tools are replaced by a record of their calls."""

import json
import plistlib
import struct
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction

import product
from igroteka.desktop import language
from igroteka.models import saves
from igroteka.models.lessons import lesson_file
from macos import downloads
from product import PackagingError

SAMPLE = product.ROOT / "tests" / "samples" / "ludo-1.igroteka"
Role = QAction.MenuRole


class Mac:
    def __init__(self):
        self.calls, self.verdict, self.busy_for = [], "Accepted", 0

    def run(self, *command):
        self.calls.append([str(word) for word in command])
        if command[0] == "hdiutil" and self.busy_for:
            self.busy_for -= 1
            raise PackagingError("Resource busy")
        return json.dumps({"id": "7", "status": self.verdict}) if "submit" in command else "the log"

    @property
    def steps(self):
        return [" ".join(call[1:3] if call[0] == "xcrun" else call[:2]) for call in self.calls[2:]]


@pytest.fixture
def mac(monkeypatch):
    mac = Mac()
    monkeypatch.setattr(downloads, "run", mac.run)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    monkeypatch.setattr(Path, "symlink_to", lambda link, target: None)  # Windows may refuse.
    for name in ("MACOS_SIGNING_IDENTITY", "MACOS_NOTARY_PROFILE"):
        monkeypatch.delenv(name, raising=False)
    return mac


@pytest.fixture
def credentials(mac, monkeypatch):
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", "Developer ID")
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", "profile")


def test_without_credentials_the_ad_hoc_signature_stays(mac, tmp_path):
    downloads.wrap(tmp_path, tmp_path, tmp_path)
    assert downloads.signing() == {}
    assert mac.steps == ["hdiutil create"]


def test_with_credentials_the_image_is_signed_notarised_and_stapled(mac, credentials, tmp_path):
    (image,) = downloads.wrap(tmp_path, tmp_path, tmp_path)
    assert mac.steps == ["hdiutil create", "codesign --sign", "notarytool submit", "stapler staple"]
    assert all(str(image) in call for call in mac.calls[2:])
    assert downloads.signing()["codesign_identity"] == "Developer ID"
    assert plistlib.loads(Path(downloads.signing()["entitlements_file"]).read_bytes())


def test_apples_refusal_stops_the_build_and_shows_its_log(mac, credentials, tmp_path):
    mac.verdict = "Invalid"
    with pytest.raises(PackagingError, match="the log"):
        downloads.wrap(tmp_path, tmp_path, tmp_path)
    assert "stapler staple" not in mac.steps


def test_a_busy_hdiutil_is_tried_again(mac, tmp_path):
    mac.busy_for = 2
    downloads.wrap(tmp_path, tmp_path, tmp_path)
    assert mac.steps == ["hdiutil create"] * 3


def test_an_hdiutil_that_stays_busy_stops_the_build(mac, tmp_path):
    mac.busy_for = 100
    with pytest.raises(PackagingError, match="Resource busy"):
        downloads.wrap(tmp_path, tmp_path, tmp_path)
    assert mac.steps == ["hdiutil create"] * 5


def binary(major, minor):
    """The head of a Mach-O file that declares this least version."""
    header = struct.pack("<8I", 0xFEEDFACF, 0, 0, 0, 1, 24, 0, 0)
    return header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0)


def test_a_library_that_needs_a_newer_macos_than_promised_stops_the_build(mac, tmp_path):
    major, minor = map(int, downloads.INFO["LSMinimumSystemVersion"].split("."))
    (app := tmp_path / downloads.APP).mkdir()
    (app / "fitting.so").write_bytes(binary(major, minor))
    downloads.wrap(tmp_path, tmp_path, tmp_path)
    universal = struct.pack(">7I", 0xCAFEBABE, 1, 0, 0, 28, 0, 0)
    (app / "newer.so").write_bytes(universal + binary(major, minor + 1))
    with pytest.raises(PackagingError, match=r"promises: \{'newer\.so': \(\d+, 1\)\}"):
        downloads.wrap(tmp_path, tmp_path, tmp_path)


def test_an_unsigned_app_is_not_sent_to_apple(mac, monkeypatch, tmp_path):
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", "profile")
    with pytest.raises(PackagingError, match="MACOS_SIGNING_IDENTITY"):
        downloads.wrap(tmp_path, tmp_path, tmp_path)


def test_the_app_declares_and_opens_the_types_of_saved_games_and_lessons():
    info = plistlib.loads(plistlib.dumps(downloads.INFO))
    extensions = {
        each["UTTypeIdentifier"]: each["UTTypeTagSpecification"]["public.filename-extension"]
        for each in info["UTExportedTypeDeclarations"]
    }
    opened = [name for each in info["CFBundleDocumentTypes"] for name in each["LSItemContentTypes"]]
    assert [extensions[name] for name in opened] == [[saves.SUFFIX[1:]], [lesson_file.SUFFIX[1:]]]


def test_the_app_is_named_in_each_of_its_languages(tmp_path):
    assert set(downloads.INFO["CFBundleLocalizations"]) == set(language.LANGUAGES)
    folders = {folder for _, folder in downloads.write_translations(tmp_path)}
    assert folders == {f"{code}.lproj" for code in language.LANGUAGES}
    names = (tmp_path / "mk.lproj" / "InfoPlist.strings").read_text("utf-8")
    assert '"Igroteka lesson" = "Час од Игротека";' in names


def test_only_about_settings_and_quit_move_to_the_application_menu(app):
    """An action without a role would be placed by its text, which changes with the language."""
    bar = app.window.menuBar()
    actions = [action for title in bar.actions() for action in title.menu().actions()]
    commands = [action for action in actions if not action.isSeparator() and not action.menu()]
    assert {each: each.menuRole() for each in commands if each.menuRole() != Role.NoRole} == {
        app.ui.action_about: Role.AboutRole,
        app.ui.action_settings: Role.PreferencesRole,
        app.ui.action_quit: Role.QuitRole,
    }


def test_the_application_menu_speaks_macedonian(english):
    language.switch("mk")
    for text in ("About %1", "Preferences...", "Services", "Hide %1", "Show All", "Quit %1"):
        assert QCoreApplication.translate("MAC_APPLICATION_MENU", text) != text
