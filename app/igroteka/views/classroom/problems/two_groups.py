"""Two groups are told as a story or a list, and the one who is picked is a dot in their diagram."""

import random
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis, TwoWayTable, analyse
from igroteka.models.lab.inquiry import Inquiry, Value
from igroteka.models.lab.problems.two_groups import (
    OUTCOMES,
    GroupLimit,
    TwoGroups,
    TwoGroupsStory,
    region_of,
)
from igroteka.models.lab.trial import Outcome
from igroteka.models.lab.two_sets import Region, Subset
from igroteka.views.classroom.device_view import OutcomeWords
from igroteka.views.classroom.lab.explanations.two_way import TwoWayExhibit
from igroteka.views.classroom.lab.explanations.venn import (
    DiagramAndTable,
    VennExhibit,
    chance_lines,
    subset_name,
)
from igroteka.views.classroom.lab.explanations.venn_diagram import Venn, draw_emblem
from igroteka.views.classroom.lab.wording import event_with_condition, sentence
from igroteka.views.classroom.problem_view import Explanation, ProblemView
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import number, one_line, one_line_each, tr

_MOST_DOTS = 120
_HOPS = 9
_TIE = "\N{NO-BREAK SPACE}"
_LONGEST_IN_A_SENTENCE, _LONGEST_UNDER_A_BAR = 22, 12


class StoryWords(NamedTuple):
    opening: str
    verb: str
    """It is in the third person plural, and takes either group's name as its object."""
    a: str
    b: str


def story_words(story: TwoGroupsStory) -> StoryWords:
    return {
        TwoGroupsStory.GAMES: StoryWords(
            tr("Some pupils are asked which games they play."),
            tr("play", "they"),
            tr("football"),
            tr("chess"),
        ),
        TwoGroupsStory.LANGUAGES: StoryWords(
            tr("Some pupils are asked which languages they learn."),
            tr("learn", "they"),
            tr("German", "they learn it"),
            tr("French", "they learn it"),
        ),
        TwoGroupsStory.PETS: StoryWords(
            tr("Some neighbours are asked about their pets."),
            tr("keep", "they, of pets"),
            tr("dogs"),
            tr("cats"),
        ),
        TwoGroupsStory.SHOPPING: StoryWords(
            tr("A shop notes what its customers buy one morning."),
            tr("buy", "they"),
            tr("bread"),
            tr("milk"),
        ),
    }[story]


def predicate(story: TwoGroupsStory, subset: Subset) -> str:
    """Say what those in a subset do, in the plural, as in "play football but not chess"."""
    _, verb, a, b = story_words(story)
    if subset in (Subset.B, Subset.ONLY_B, Subset.NOT_B):
        a, b = b, a
    words = {
        Subset.BOTH: tr("{verb} both {a} and {b}"),
        Subset.NEITHER: tr("{verb} neither {a} nor {b}"),
        Subset.EITHER: tr("{verb} {a} or {b} or both"),
        Subset.ONE: tr("{verb} either {a} or {b}, but not both"),
        **dict.fromkeys((Subset.A, Subset.B), tr("{verb} {a}")),
        **dict.fromkeys((Subset.ONLY_A, Subset.ONLY_B), tr("{verb} {a} but not {b}")),
        **dict.fromkeys((Subset.NOT_A, Subset.NOT_B), tr("do not {verb} {a}")),
    }[subset]
    return words.format(verb=verb, a=a, b=b)


def quoted(label: str) -> str:
    return tr("“{label}”").format(label=label)


class TwoGroupsView(ProblemView[TwoGroups]):
    model = TwoGroups

    @property
    def group_names(self) -> tuple[str, str]:
        labels = self.apparatus.labels
        a, b = (
            story_words(labels)[2:] if isinstance(labels, TwoGroupsStory) else map(one_line, labels)
        )
        return a, b

    @property
    def story(self) -> TwoGroupsStory | None:
        """Return the story that the counts are told in, unless one would need a singular verb."""
        labels, counts = self.apparatus.labels, self.apparatus.known.counts
        are_plural = all(count > 1 and count % 10 != 1 for count in counts.values())
        return labels if isinstance(labels, TwoGroupsStory) and are_plural else None

    @property
    def uses_letters(self) -> bool:
        """Return whether A and B stand for the names, which would crowd a sentence."""
        return max(map(len, self.group_names)) > _LONGEST_IN_A_SENTENCE

    def subset_name(self, subset: Subset) -> str:
        return subset_name(subset, *self._in_a_sentence())

    def _in_a_sentence(self, longest: int = _LONGEST_IN_A_SENTENCE) -> Sequence[str]:
        return (
            "AB" if self.uses_letters else [*map(quoted, one_line_each(self.group_names, longest))]
        )

    def kind_name(self) -> str:
        return tr("Two groups")

    def uses(self) -> str:
        return tr("Pupils who play football, chess or both")

    def name(self) -> str:
        return (
            self.kind_name() if self.uses_letters else subset_name(Subset.BOTH, *self.group_names)
        )

    def givens(self) -> Sequence[str]:
        counts, story = self.apparatus.known.counts.items(), self.story
        if story is None:
            names = zip("AB", map(quoted, self.group_names), strict=True)
            legend = [" = ".join(pair) for pair in names if self.uses_letters]
            listed = (f"{sentence(self.subset_name(each))}:{_TIE}{number(n)}" for each, n in counts)
            return [f"{line}." for line in (*legend, *listed)]
        told = [
            tr("There are {count} of them in all.").format(count=number(count))
            if subset is Subset.ALL
            else f"{number(count)}{_TIE}{predicate(story, subset)}."
            for subset, count in counts
        ]
        return [story_words(story).opening, *told]

    def event_name(self) -> str:
        return self.subset_name(self.apparatus.event)

    def second_name(self) -> str:
        given = self.apparatus.among
        words = (
            tr("{label} is not true") if Region.NEITHER in given.regions else tr("{label} is true")
        )
        return words.format(label=self._in_a_sentence()[given in (Subset.B, Subset.NOT_B)])

    def question(self) -> str:
        problem, story = self.apparatus, self.story
        if story is None:
            words = tr("One is picked at random. What is the chance of this: {event}?")
            return words.format(event=event_with_condition(Inquiry((problem,))))
        words = tr("We pick one at random. What is the chance of getting one of those who {do}?")
        if problem.given:
            words = tr(
                "We pick at random among those who {known}. "
                "What is the chance of getting one of those who {do}?"
            )
        known = predicate(story, problem.given) if problem.given else ""
        return words.format(known=known, do=predicate(story, problem.event))

    def heading(self) -> str:
        return tr("The one picked")

    def value_name(self, value: Value) -> str:
        names = self._in_a_sentence(_LONGEST_UNDER_A_BAR)
        only = [tr("only {label}").format(label=name) for name in names]
        return (tr("both", "groups"), *only, tr("neither", "group"))[region_of((value,))]

    @staticmethod
    def outcome_words() -> Mapping[str, OutcomeWords]:
        names = (subset_name(Subset[region.name]) for region in Region)
        return {key: OutcomeWords(*[name] * 3) for key, name in zip(OUTCOMES, names, strict=True)}

    @staticmethod
    def refusals() -> Mapping[Enum, str]:
        return {
            GroupLimit.CLASH: tr("The counts contradict each other."),
            GroupLimit.INCOMPLETE: tr("There are not enough counts to fill in the diagram."),
            GroupLimit.NOBODY: tr("There is nobody to pick, as every count is 0."),
            GroupLimit.EMPTY_CONDITION: tr("Nobody meets this condition, so it cannot be given."),
        }

    def draw(self, painter: QPainter, rect: QRectF, index: int = 0) -> None:
        draw_emblem(painter, rect, self.inks)

    def act_out(
        self, painter: QPainter, rect: QRectF, outcome: Outcome | None, progress: float, seed: int
    ) -> None:
        """Draw everybody as a dot, or the counts of a crowd. A ring hops, and rests on one."""
        problem, inks, generator = self.apparatus, self.inks, random.Random(seed)
        venn = Venn(paint.grown(paint.at_most(rect, max(760, rect.height() * 2.3)), -6))
        names = self.picture().legend() if self.uses_letters else self.group_names
        venn.draw(painter, inks, names, problem.favourable, problem.given)
        is_a_crowd = problem.size(Subset.ALL) > _MOST_DOTS
        radius, places = (0, []) if is_a_crowd else venn.dots(problem.regions)
        if tuple(map(len, places)) == problem.regions:
            for dot in (dot for region in places for dot in region):
                paint.disc(painter, dot, radius, inks.bar, paint.pen(inks.card, 1.5))
        else:
            venn.write(painter, inks, [*map(number, problem.regions)], problem.favourable)
            radius, places = 10, [[_beside_the_count(venn, region)] for region in Region]
        if outcome is None:
            return
        path = [*generator.choices(list(Region), problem.regions, k=_HOPS), region_of(outcome)]
        dot = [generator.choice(places[region]) for region in path][int(progress * _HOPS)]
        paint.disc(painter, dot, radius + 11, inks.card, paint.pen(inks.text, 4))
        paint.disc(painter, dot, radius + 4, inks.accent)

    def explanations(self, analysis: Analysis) -> Sequence[Explanation]:
        found = [Explanation(tr("Venn diagram"), "overlap", self.chance_exhibit)]
        if self.apparatus.size(Subset.B):
            found.append(Explanation(tr("Independent?"), "table", self._independence, False))
        return found

    def picture(self, *, is_marked: bool = True) -> DiagramAndTable:
        """Return the diagram and the table, with the event and the condition marked, or bare."""
        problem = self.apparatus
        marks = (problem.favourable, problem.given) if is_marked else (frozenset(), None)
        return DiagramAndTable(TwoWayTable(*problem.regions), self.group_names, *marks)

    def chance_exhibit(self) -> VennExhibit:
        picture, problem = self.picture(), self.apparatus
        return VennExhibit.of(picture, chance_lines(picture.table, problem.event, problem.given))

    def _independence(self) -> TwoWayExhibit:
        compared = self.apparatus.changed(event=Subset.A, given=Subset.B)
        return TwoWayExhibit(analyse(Inquiry((compared,))), self.group_names)


def _beside_the_count(venn: Venn, region: Region) -> QPointF:
    box = venn.place(region)
    if region is Region.NEITHER:
        return QPointF(venn.frame.left() + 36, box.center().y())
    return box.center() + QPointF(0, 48)
