"""This question compares two events of one trial."""

from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, Word, one_of
from igroteka.models.lessons.questions.base import TrialQuestion


class AreIndependent(TrialQuestion):
    key = "are-independent"

    def suits(self, inquiry: Inquiry) -> bool:
        return inquiry.second is not None

    def answer(self, run: Run, trials: int) -> Answer:
        words, table = (Word.NO, Word.YES), run.analysis.table
        are = bool(table and table.are_independent)
        return one_of(words[are], words[not are], reversed(words))
