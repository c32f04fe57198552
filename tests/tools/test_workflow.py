"""The release workflow is only read here, because it runs only on GitHub's machines."""

import re

from product import ROOT


def test_the_release_waits_for_the_windows_uninstaller_and_gets_its_status():
    workflow = (ROOT / ".github/workflows/ci.yml").read_text("utf-8")
    # NSIS wants this argument last, and without quotes of its own.
    assert re.findall(r'Invoke-Program "\$folder\\Uninstall\.exe" (.*)', workflow) == [
        '"/S _?=$folder"'
    ]
