"""This module makes text that users have typed safe to print in a terminal."""

import re


def without_control_characters(text: str) -> str:
    """Replace the control characters of a name or a label, which a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)
