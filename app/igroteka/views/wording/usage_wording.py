"""This module translates argparse's complaints, which it can give only in English."""

import re

from igroteka.views.wording.text import tr


def complaint(message: str) -> str:
    """Translate a message of argparse. One that is not known here stays as it is."""
    translations = {
        r"argument (?P<flag>\S+): invalid choice: (?P<value>.*) \(choose from (?P<all>.*)\)": tr(
            "{flag} cannot be {value}: choose from {all}"
        ),
        r"argument (?P<flag>\S+): invalid int value: (?P<value>.*)": tr(
            "{flag} needs a whole number, not {value}"
        ),
        r"argument (?P<flag>\S+): expected one argument": tr("{flag} needs a value"),
        r"argument (?P<flag>\S+): ignored explicit argument .*": tr("{flag} takes no value"),
        r"unrecognized arguments: (?P<names>.*)": tr("not understood: {names}"),
        r"the following arguments are required: (?P<names>.*)": tr("missing: {names}"),
    }
    for pattern, translation in translations.items():
        if found := re.fullmatch(pattern, message):
            return translation.format(**found.groupdict())
    return message
