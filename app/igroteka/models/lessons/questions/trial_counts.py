"""These questions count the outcomes of a trial, or how often something happens."""

from fractions import Fraction

from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, Values, Word, chance, numbers, one_of
from igroteka.models.lessons.questions.base import TrialQuestion

_MOST_TIED = 8
"""More values than this cannot be written as one choice."""


class OutcomeCount(TrialQuestion):
    key = "outcomes"
    is_about_the_event = can_be_tried = False

    def answer(self, run: Run, trials: int) -> Answer:
        analysis, size = run.analysis, run.analysis.trial.size
        added = sum(len(each.device.weights) for each in analysis.inquiry.stages)
        unordered = len({frozenset(each) for each in analysis.outcomes})
        return numbers(size, added, len(analysis.ways), unordered, size * 2)


class Likeliest(TrialQuestion):
    key = "likeliest"
    is_about_the_event = False

    def answer(self, run: Run, trials: int) -> Answer | None:
        analysis = run.analysis
        most, values = max(analysis.ways.values()), list(analysis.ways)
        best = tuple(value for value in values if analysis.ways[value] == most)
        if len(values) == 1 or _MOST_TIED < len(best) < len(values):
            return None
        right = Word.ALL_ALIKE if len(best) == len(values) else Values(best)
        spread = (values[-1], values[len(values) // 2 - 1], values[0], values[len(values) // 2])
        wrong = list(dict.fromkeys(Values((value,)) for value in spread if value not in best))[:2]
        if isinstance(right, Word):
            wrong = [Values((value,)) for value in dict.fromkeys(spread[:3])]
        named = [each for each in (right, *wrong) if isinstance(each, Values)]
        named.sort(key=lambda each: values.index(each.values[0]))
        return one_of(right, Word.ALL_ALIKE, (*named, Word.ALL_ALIKE))


class RelativeFrequency(TrialQuestion):
    key = "frequency"
    needs_trials = depends_on_the_class = True

    def answer(self, run: Run, trials: int) -> Answer | None:
        hits, made = run.frequency
        if not made:
            return None
        tallest = Ratio(max(run.counts.values(), default=hits), made)
        evenly = Ratio(1, len(run.analysis.ways))
        return chance(run.frequency, Ratio(hits, made - hits), evenly, also=[tallest])


class ExpectedCount(TrialQuestion):
    key = "expected-count"
    needs_trials = True
    makes_trials = False

    def answer(self, run: Run, trials: int) -> Answer:
        hit, evenly = run.analysis.chance, Fraction(trials, len(run.analysis.ways))
        expected = hit.value * trials
        hits, half = [*run.analysis.hits], Fraction(trials, 2)
        # Pupils also name the face that is asked about, and not how often it comes.
        face = [Fraction(each) for each in hits if len(hits) == 1 and isinstance(each, int)]
        usual = [each for each in (evenly, *face, half) if each != expected]
        return numbers(expected, *usual, trials - expected, hit.below, trials)
