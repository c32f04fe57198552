"""Only the teacher sees these notes about a trial."""

from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.inquiry import Inquiry
from igroteka.views.classroom.devices import view_of_device
from igroteka.views.drawing import formula
from igroteka.views.widgets.notes_view import Note
from igroteka.views.wording.text import figure, tr


def secret(inquiry: Inquiry) -> Note:
    weights = (view_of_device(each).contents() for each in inquiry.apparatus if each.is_secret)
    return Note(tr("The weight of each face"), "\n".join(weights))


def for_the_teacher(analysis: Analysis) -> list[Note]:
    notes = [secret(analysis.inquiry)] if analysis.inquiry.has_secret else []
    notes.append(Note(tr("Exact chance"), formula.spoken(formula.all_forms(analysis.chance))))
    if analysis.table:
        independent = analysis.table.are_independent
        notes.append(
            Note(tr("Two events"), tr("Independent") if independent else tr("Not independent"))
        )
    if analysis.expected is not None:
        notes.append(Note(tr("Expected value"), figure(analysis.expected)))
    return notes
