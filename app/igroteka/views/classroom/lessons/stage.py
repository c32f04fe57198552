"""What stands on the blackboard under a step's question, and under its answer."""

from collections.abc import Callable, Sequence

from igroteka.models import deal, ludo
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Figures
from igroteka.models.deal.money import mean
from igroteka.models.lab.analysis import Analysis, Ratio
from igroteka.models.lab.apparatus import Die
from igroteka.models.lessons.answer import Answer, Number, Probability, Values
from igroteka.models.lessons.asks import BY_HALVES, OfAmounts, OfEnding, OfTrial
from igroteka.models.lessons.of_briefcases import ATTITUDES
from igroteka.models.lessons.of_trial import chances_within
from igroteka.models.lessons.settings import AtTheEnd, OnTheBench
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits import amounts, averages, debrief
from igroteka.views.classroom.exhibits.advice import AdviceExhibit
from igroteka.views.classroom.lab import results
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.lab.bars import MOST_BARS, Bar, Bars
from igroteka.views.classroom.lab.explanations.chance import ChanceExhibit
from igroteka.views.classroom.lab.explanations.expected import ExpectedExhibit
from igroteka.views.classroom.lab.explanations.space import SpaceExhibit
from igroteka.views.classroom.lab.explanations.tree import TreeExhibit
from igroteka.views.classroom.lab.explanations.two_way import TwoWayExhibit
from igroteka.views.classroom.lab.givens import givens as told_of
from igroteka.views.classroom.lab.graph import GraphExhibit
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.lessons.apparatus import ApparatusExhibit
from igroteka.views.classroom.lessons.lines import Captioned, Line, Lines
from igroteka.views.classroom.lessons.ludo_rules import ludo_rules
from igroteka.views.classroom.lessons.position import PositionExhibit
from igroteka.views.drawing import formula
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.formula import EQUALS, MINUS, TIMES, stacked
from igroteka.views.drawing.table import Table
from igroteka.views.wording.text import figure, number, percent, tr

Staging = Callable[[Solved, tuple[str, ...], Runs | None], Exhibit | None]
_MOST_PAIRS = 48


def givens(solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit | None:
    """What the question is about. It gives no answer away."""
    setting, subject = solved.step.setting, solved.subject
    if isinstance(subject, ludo.Game):
        return PositionExhibit(subject, rules=ludo_rules(setting.ask))
    if isinstance(subject, deal.Game):
        if setting.ask is OfEnding.LUCK and subject.own_amount is not None:
            start = Line(
                tr("The expected value at the start"), (figure(mean(subject.board.amounts)),)
            )
            held = Line(tr("Our briefcase held"), (figure(subject.own_amount),))
            return Lines((start, held), has_result=False)
        if isinstance(setting, AtTheEnd):
            return debrief.DealsExhibit(subject, names)
        closed = amounts.AmountsExhibit(subject, marks_big=setting.ask in BY_HALVES)
        if setting.ask in ATTITUDES and subject.round < len(subject.board.rounds):
            return Captioned(closed, tr("Who refuses can still take a later offer."))
        return closed
    if runs is None or not isinstance(setting, OnTheBench):
        return None
    if runs.current.trials <= 1:
        analysis = runs.current.analysis
        things, told = ApparatusExhibit(analysis.inquiry.apparatus), told_of(analysis)
        return Captioned(things, " ".join(told)) if told else things
    is_about_settling = setting.ask is OfTrial.CHANCE and setting.trials
    if is_about_settling:
        return GraphExhibit(runs)
    return results.CountsExhibit(runs)


def over_the_choices(solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit | None:
    """The givens, but the offers in figures, as a chart does not part those that lie close."""
    ask, subject = solved.step.setting.ask, solved.subject
    if isinstance(subject, deal.Game) and ask in (OfEnding.HIGHEST_OFFER, OfEnding.FAIREST_OFFER):
        return _offers(subject)
    return givens(solved, names, runs)


def working(solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit | None:
    setting, subject, answer = solved.step.setting, solved.subject, solved.answer
    if answer is None:
        return givens(solved, names, runs)
    if isinstance(subject, ludo.Game):
        return PositionExhibit(subject, answer.favourable)
    if isinstance(subject, deal.Game) and isinstance(setting.ask, OfAmounts):
        return _of_amounts(setting.ask, subject, answer)
    if isinstance(subject, deal.Game):
        if not isinstance(answer.right, Values):
            return debrief.LuckExhibit(subject, names, explains_never=True)
        rounds = frozenset(each for each in answer.right.values if isinstance(each, int))
        if setting.ask is OfEnding.FAIREST_OFFER:
            return _offers(subject, rounds)
        return debrief.DealsExhibit(subject, names, rounds)
    assert isinstance(setting, OnTheBench) and runs is not None
    return _of_trial(setting, runs, answer)


def _offers(game: deal.Game, fairest: frozenset[int] = frozenset()) -> Exhibit:
    """With the fairest rounds, those are lit, and each offer is also a share of its mean."""
    headings, rows = [tr("Round"), tr("Mean"), tr("Offer")], []
    for offer in game.offers:
        figures = Figures.of(offer)
        row = [number(offer.round), figure(figures.mean), figure(offer.amount)]
        if fairest:
            row.append("–" if figures.share is None else percent(figures.share))
        rows.append(tuple(row))
    if fairest:
        share = tr("Share", "of the offer in the mean")
        return Table((*headings, share), tuple(rows), frozenset(each - 1 for each in fairest))
    return Table(tuple(headings), tuple(rows))


def _of_amounts(ask: OfAmounts, game: deal.Game, answer: Answer) -> Exhibit:
    figures = Figures.of(game)
    if ask in ATTITUDES:
        # The other attitudes could answer a later question about the same offer.
        advice = tuple(
            each for each in answer.advice if each[0] in (ATTITUDES[ask], Attitude.NEUTRAL)
        )
        return AdviceExhibit(game, advice, ATTITUDES[ask])
    if ask is OfAmounts.SMALL_AFTER_SMALL and isinstance(answer.right, Probability):
        return _one_fewer(answer.right.ratio)
    if answer.analysis:
        caption = tr("A blue ball is a small amount, and a red one a big amount.")
        return Captioned(TreeExhibit(answer.analysis), caption)
    exhibits: dict[OfAmounts, Exhibit] = {
        OfAmounts.MEAN: averages.MeanExhibit(figures),
        OfAmounts.MEAN_WITHOUT_LARGEST: averages.MeanExhibit(figures, without_largest=True),
        OfAmounts.MEDIAN: averages.MedianExhibit(figures),
        OfAmounts.RANGE: averages.RangeExhibit(figures),
        OfAmounts.MODE: averages.ModeExhibit(figures),
        OfAmounts.EXPECTED: averages.ExpectedPrizeExhibit(figures),
        OfAmounts.OFFER_SHARE: averages.ShareExhibit(figures),
        OfAmounts.OFFER_IS_FAIR: averages.ShareExhibit(figures),
    }
    return exhibits.get(ask) or amounts.FavourableExhibit(game, answer.favourable)


def _one_fewer(chance: Ratio) -> Exhibit:
    """Show the second draw alone, as a whole tree would answer the question about both draws."""
    small, closed = ((number(each + 1), MINUS, "1", EQUALS, number(each)) for each in chance)
    return Lines(
        (
            Line(tr("Small amounts left"), small),
            Line(tr("Briefcases left"), closed),
            Line(tr("Chance"), (stacked(chance),)),
        )
    )


def _of_trial(setting: OnTheBench, runs: Runs, answer: Answer) -> Exhibit:
    analysis = runs.current.analysis
    match setting.ask:
        case OfTrial.CHANCE if setting.trials:
            return GraphExhibit(runs._replace(shows_exact=True))
        case OfTrial.OUTCOMES if _are_two_dice(analysis) and analysis.trial.size <= _MOST_PAIRS:
            return _pairs(analysis)
        case OfTrial.CHANCE | OfTrial.OUTCOMES:
            return _counting(analysis)
        case OfTrial.COMPLEMENT:
            return _complement(analysis)
        case OfTrial.FREQUENCY:
            return results.FrequencyExhibit(runs.current)
        case OfTrial.EXPECTED | OfTrial.IS_FAIR:
            return ExpectedExhibit(analysis)
        case OfTrial.ARE_INDEPENDENT:
            return TwoWayExhibit(analysis)
        case OfTrial.LIKELIEST:
            return _chances(
                analysis, answer.right.values if isinstance(answer.right, Values) else ()
            )
        case OfTrial.EVEN_WAIT:
            return _waits(analysis.chance)
    return _arithmetic(setting, analysis.chance, answer)


def _counting(analysis: Analysis) -> Exhibit:
    """A grid for one thing or two dice, and otherwise a tree, as a class would draw them."""
    if analysis.space and (
        analysis.trial.stages == 1 or _are_two_dice(analysis) or not analysis.tree
    ):
        return SpaceExhibit(analysis)
    return TreeExhibit(analysis) if analysis.tree else ChanceExhibit(analysis)


def _are_two_dice(analysis: Analysis) -> bool:
    stages = analysis.inquiry.stages
    return len(stages) == 2 and all(isinstance(each, Die) for each in stages)


def _pairs(analysis: Analysis) -> Exhibit:
    """List the outcomes of two dice without their sums, which a later question may ask about."""
    first, second = ([*map(str, each.device.weights)] for each in analysis.inquiry.stages)
    rows = tuple((one, *(f"({one}, {other})" for other in second)) for one in first)
    product = (str(len(first)), TIMES, str(len(second)), EQUALS, str(analysis.trial.size))
    return Captioned(Table(("", *second), rows), formula.spoken(product))


def _complement(analysis: Analysis) -> Exhibit:
    chance, event = analysis.chance, lab_wording.event_with_condition(analysis.inquiry)
    rest = ("1", MINUS, stacked(chance), EQUALS, stacked(chance.rest))
    return Lines(
        (Line(lab_wording.sentence(event), (stacked(chance),)), Line(tr("The opposite"), rest))
    )


def _chances(analysis: Analysis, best: Sequence[object]) -> Exhibit:
    """The exact chance of each value, or of the likeliest if there are too many."""
    ways = analysis.ways
    kept = set(sorted(ways, key=ways.__getitem__, reverse=True)[:MOST_BARS])
    bars = (
        Bar(
            lab_wording.short_name(value),
            float(analysis.chance_of(value).value),
            formula.spoken([stacked(analysis.chance_of(value))]),
            value in best,
        )
        for value in ways
        if value in kept
    )
    return Bars(lab_wording.measure_name(analysis.inquiry.event.measure), tuple(bars))


def _waits(hit: Ratio) -> Exhibit:
    chances = chances_within(hit)
    bars = [
        Bar(number(tries), float(chance), percent(chance, 1), tries == len(chances))
        for tries, chance in enumerate(chances, 1)
    ]
    caption = tr("At least once in n tries: 1 − ({miss})ⁿ").format(
        miss=formula.spoken([stacked(hit.rest)])
    )
    return Captioned(Bars(tr("Tries"), tuple(bars[-10:])), caption)


def _arithmetic(setting: OnTheBench, hit: Ratio, answer: Answer) -> Exhibit:
    right, one = answer.right, Line(tr("The chance in one trial"), (stacked(hit),))
    if isinstance(right, Probability):
        product = (stacked(hit.rest), TIMES, stacked(hit), EQUALS, stacked(right.ratio))
        first = Line(tr("The first try misses"), (stacked(hit.rest),))
        second = Line(tr("The second try hits"), (stacked(hit),))
        return Lines((first, second, Line(tr("Along a path, multiply"), product)))
    assert isinstance(right, Number)
    result = (formula.sign_for(right.value, 2), figure(right.value))
    if setting.ask is OfTrial.EXPECTED_COUNT:
        words = tr("Expected in {trials}").format(trials=lab_wording.trials(setting.trials))
        return Lines((one, Line(words, (number(setting.trials), TIMES, stacked(hit), *result))))
    return Lines(
        (one, Line(tr("Tries for each hit, in the long run"), ("1", ":", stacked(hit), *result)))
    )
