import shutil
import subprocess
import sys
import tarfile
from xml.etree import ElementTree

import pytest

import product
from igroteka.models import saves
from igroteka.models.lessons import lesson_file
from linux import downloads

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's tools")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


@pytest.fixture
def bundle(tmp_path):
    """Any small program that links to the C library will do."""
    folder = tmp_path / "Igroteka"
    folder.mkdir()
    shutil.copy(shutil.which("true"), folder / "igroteka")
    return folder


@pytest.fixture
def share(tmp_path):
    downloads.lay_out_desktop_files(tmp_path / "share")
    return tmp_path / "share"


@needs("dpkg-shlibdeps")
def test_the_deb_installs_a_command_and_depends_on_what_that_links_to(bundle, tmp_path):
    deb = downloads.debian_package(bundle, tmp_path, tmp_path)
    assert product.run("dpkg-deb", "--field", deb, "Version").strip() == product.VERSION
    depends = product.run("dpkg-deb", "--field", deb, "Depends")
    assert "libc6 (>= " in depends
    assert "fonts-dejavu-core" in depends
    product.run("dpkg-deb", "--extract", deb, tmp_path / "root")
    assert subprocess.call([tmp_path / "root/usr/bin/igroteka"]) == 0
    assert (tmp_path / "root/usr/share/icons/hicolor/48x48/apps/igroteka.png").is_file()


def test_the_archive_unpacks_to_one_folder_with_a_program_in_it(bundle, tmp_path):
    with tarfile.open(downloads.archive(bundle, tmp_path)) as archive:
        assert archive.getnames() == ["Igroteka", "Igroteka/igroteka"]
        assert archive.getmember("Igroteka/igroteka").mode & 0o100


@pytest.mark.parametrize("suffix", [saves.SUFFIX, lesson_file.SUFFIX])
def test_saved_games_and_lessons_open_with_the_app(share, suffix):
    types = ElementTree.parse(share / "mime/packages/igroteka.xml").getroot()
    (name,) = (
        each.get("type") for each in types if each.find("{*}glob").get("pattern") == f"*{suffix}"
    )
    lines = (share / "applications/igroteka.desktop").read_text("utf-8").splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    assert name in entry["MimeType"].split(";") and entry["Exec"] == "igroteka %f"


@needs("desktop-file-validate")
def test_the_desktop_entry_is_valid(share):
    assert product.run("desktop-file-validate", share / "applications/igroteka.desktop") == ""


@needs("appstreamcli")
def test_the_appstream_data_is_valid(share):
    (data,) = share.glob("metainfo/*.xml")
    assert subprocess.call(["appstreamcli", "validate", "--no-net", data]) == 0
