"""The teacher names two groups, types the counts or shares of a task, and chooses the event."""

from fractions import Fraction

from PySide6.QtWidgets import QLineEdit, QWidget

from igroteka.controllers.classroom.builder.problem_form import Mistake, ProblemForm, blaming
from igroteka.generated.classroom.ui_two_groups_form import Ui_TwoGroupsForm
from igroteka.models.lab import shares, two_sets
from igroteka.models.lab.problems.two_groups import (
    LONGEST_LABEL,
    KnownCounts,
    TwoGroups,
    TwoGroupsStory,
)
from igroteka.models.lab.two_sets import CONDITIONS, MOST_COUNTED, Subset
from igroteka.models.lab.typed import read_count
from igroteka.views.classroom.lab.explanations.venn import subset_name
from igroteka.views.classroom.problems.two_groups import story_words
from igroteka.views.wording.text import number, tr

_EVENTS = (
    *(Subset.A, Subset.NOT_A, Subset.B, Subset.NOT_B, Subset.BOTH, Subset.EITHER),
    *(Subset.ONLY_A, Subset.ONLY_B, Subset.NEITHER, Subset.ONE),
)
_GIVEN = (None, *CONDITIONS)


class TwoGroupsForm(ProblemForm[TwoGroups]):
    """An empty field shows its count in grey as soon as the others determine it."""

    model = TwoGroups

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_TwoGroupsForm())
        self.fields: dict[Subset, QLineEdit] = {
            subset: getattr(ui, f"count_{subset}") for subset in Subset
        }
        for name in (ui.name_a, ui.name_b):
            name.setMaxLength(LONGEST_LABEL)
        ui.asked.addItems([subset_name(subset) for subset in _EVENTS])
        ui.given.addItems([tr("no condition"), *map(subset_name, CONDITIONS)])
        for field in self.fields.values():
            field.textChanged.connect(self._show_derived)
        ui.clear.clicked.connect(self._clear)

    def fill(self, problem: TwoGroups) -> None:
        ui, labels, counts = self.ui, problem.labels, problem.known.counts
        a, b = story_words(labels)[2:] if isinstance(labels, TwoGroupsStory) else labels
        ui.name_a.setText(a)
        ui.name_b.setText(b)
        for subset, field in self.fields.items():
            field.setText(str(counts.get(subset, "")))
        ui.asked.setCurrentIndex(_EVENTS.index(problem.event))
        ui.given.setCurrentIndex(_GIVEN.index(problem.given))

    def read(self) -> TwoGroups:
        ui, known = self.ui, KnownCounts.of(self._counts())
        event, given = _EVENTS[ui.asked.currentIndex()], _GIVEN[ui.given.currentIndex()]
        with blaming(ui.count_all):
            problem = TwoGroups(known, event, labels=self._labels())
        with blaming(ui.given):
            return problem.changed(given=given)

    def _labels(self) -> tuple[str, str] | TwoGroupsStory:
        """Return the typed names, or the story whose names they still are."""
        ui = self.ui
        a, b = (" ".join(name.text().split()) for name in (ui.name_a, ui.name_b))
        if not (a and b):
            raise Mistake(tr("Give each group a name."), ui.name_b if a else ui.name_a)
        if a.casefold() == b.casefold():
            raise Mistake(tr("The two groups need different names."), ui.name_b)
        return next((story for story in TwoGroupsStory if story_words(story)[2:] == (a, b)), (a, b))

    def _counts(self) -> two_sets.Counts:
        """Return counts that fill in the whole diagram."""
        counts = self._typed()
        if clash := two_sets.clash(counts):
            raise Mistake(self._cause(clash), self.fields[clash.blamed])
        if needed := two_sets.missing(counts):
            words = tr("Type {count} more count(s), such as {names}.", "", len(needed))
            cause = words.format(count=len(needed), names=", ".join(map(self._name, needed)))
            if Subset.NEITHER not in two_sets.determined(counts):
                hint = tr("If everybody is in a group, type 0 for {name}.")
                cause += " " + hint.format(name=self._name(Subset.NEITHER))
            raise Mistake(cause, self.fields[needed[0]])
        return counts

    def _show_derived(self) -> None:
        try:
            found = two_sets.determined(self._typed())
        except Mistake:
            found = {}
        for subset, field in self.fields.items():
            field.setPlaceholderText(f"= {number(found[subset])}" if subset in found else "")

    def _typed(self) -> two_sets.Counts:
        """Return the typed counts. The one with the cursor comes last, to be blamed for a clash."""
        order = sorted(Subset, key=lambda each: self.fields[each] is self.focusWidget())
        typed = {each: self._figure(each) for each in order if self.fields[each].text().strip()}
        try:
            return shares.as_counts(typed)
        except shares.NoTotal as error:
            words = tr("Type a number for {name}, so that the shares can be counted.")
            cause = words.format(name=self._name(Subset.ALL))
            raise Mistake(cause, self.fields[Subset.ALL]) from error
        except shares.NotWhole as error:
            field = self.fields[error.subset]
            words = tr("{share} of {total} is not a whole number.")
            cause = words.format(share=field.text().strip(), total=number(error.total))
            raise Mistake(cause, field) from error

    def _figure(self, subset: Subset) -> int | Fraction:
        """Read the field as a share of everybody, or else as a count."""
        field = self.fields[subset]
        if (share := shares.read_share(field.text())) is not None:
            return share
        if (count := read_count(field.text(), MOST_COUNTED)) is not None:
            return count
        words = tr("{name} must be a whole number from 0 to {most}, or a share such as 40%.")
        raise Mistake(words.format(name=self._name(subset), most=number(MOST_COUNTED)), field)

    def _cause(self, clash: two_sets.Clash) -> str:
        words = tr(
            "If {others}, then {name} cannot be {typed}: the overlap would not be a whole number."
        )
        if clash.least == clash.most:
            words = tr("If {others}, then {name} must be {least}, not {typed}.")
        elif clash.typed < clash.least:
            words = tr("If {others}, then {name} must be at least {least}, not {typed}.")
        elif clash.typed > clash.most:
            words = tr("If {others}, then {name} can be at most {most}, not {typed}.")
        others = (f"{self._name(each)} = {number(count)}" for each, count in clash.others.items())
        figures = {name: number(getattr(clash, name)) for name in ("typed", "least", "most")}
        return words.format(others=", ".join(others), name=self._name(clash.blamed), **figures)

    def _name(self, subset: Subset) -> str:
        return tr("“{label}”").format(label=getattr(self.ui, f"label_{subset}").text())

    def _clear(self) -> None:
        for field in self.fields.values():
            field.clear()
        self.ui.count_all.setFocus()
