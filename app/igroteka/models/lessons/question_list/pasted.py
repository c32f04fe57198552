"""Tell a pasted list of questions from the pasted text of one question."""

import re

from igroteka.models.lessons.question_list.guess import guess, is_sure
from igroteka.models.lessons.quiz import MOST_LINES
from igroteka.models.tables.reading import read_text
from igroteka.models.tables.refusal import Unreadable

_CELLS_OR_A_LABEL = re.compile(r".*\S\t+\S|.*\?\s*[;,]|\s*\*?(\d{1,3}|\w)[.)]\s")
_LOOKED_AT = 500


def is_a_list(text: str) -> bool:
    """Return whether it has too many lines for a question, or lines as a table or a test has."""
    lines = [line[:_LOOKED_AT] for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_LINES or sum(bool(_CELLS_OR_A_LABEL.match(it)) for it in lines) > 1:
        return True
    try:
        return len(lines) > 1 and is_sure(guess(read_text(text, as_written=True)).likely[0])
    except Unreadable:
        return False
