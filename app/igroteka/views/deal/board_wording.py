"""Say how a list of prizes was read, or why it is refused."""

from collections.abc import Sequence

from igroteka.models.deal import Ambiguous, Cause, PrizeList, Reading, Unreadable
from igroteka.models.deal.board import SIZES
from igroteka.models.deal.prize_list.prizes import Assumption
from igroteka.models.deal.prize_list.workbook.survey import LAST_COLUMN, LAST_ROW, column_name
from igroteka.views.wording.text import figure, one_line, tr


def refusal(error: Unreadable) -> str:
    if isinstance(error, Ambiguous):
        return _question(error)
    words = {
        Cause.FILE_TOO_LARGE: tr("The file is too large to be a list of prizes."),
        Cause.NOT_TEXT: tr(
            "The file is neither text nor a workbook that can be opened. It may be damaged, "
            "or have a password."
        ),
        Cause.OPEN_QUOTE: tr("A quotation mark is not closed."),
        Cause.TOO_FEW: tr("There are too few amounts: a board needs at least {least}."),
        Cause.TOO_MANY: tr("There are too many amounts: a board holds at most {most}."),
        Cause.NO_AMOUNT: tr("The amount is missing."),
        Cause.NOT_A_NUMBER: tr("“{text}” is not a number."),
        Cause.NEGATIVE: tr("“{text}” is negative."),
        Cause.TOO_LARGE: tr("“{text}” is too large."),
        Cause.TOO_PRECISE: tr("“{text}” has more than two decimal places."),
        Cause.AMBIGUOUS_AMOUNT: tr("“{text}” is ambiguous. Write the amount out in plain digits."),
        Cause.AMBIGUOUS_ROW: tr("“{text}” is ambiguous. Keep to one amount and one label a row."),
        Cause.MIXED_CURRENCIES: tr("“{text}” is in another currency than the rest."),
        Cause.LABEL_TOO_LONG: tr("The label “{text}” is too long."),
        Cause.WORDS_ONLY: tr("The list has only words. Each prize needs an amount."),
        Cause.SHEET_TOO_LARGE: tr(
            "Cell {text} lies beyond {corner}. Clear it, or copy the prizes to a new workbook."
        ),
        Cause.NO_RESULT: tr(
            "A formula has no result. Open the workbook, correct any error, and save it again."
        ),
    }[error.cause].format(
        text=one_line(error.text, 60),
        least=SIZES[0],
        most=SIZES[-1],
        corner=f"{column_name(LAST_COLUMN)}{LAST_ROW}",
    )
    if error.row:
        words = tr("Row {row}: {cause}").format(row=error.row, cause=words)
    if error.sheet:
        words = tr("Sheet “{sheet}” is not read. {cause}").format(
            sheet=one_line(error.sheet), cause=words
        )
    return words


def left_out(found: PrizeList) -> list[str]:
    """A line for the headings and one for the sums, where there are any."""
    lines = []
    if found.headings:
        words = tr("Taken as headings, not as prizes: {headings}")
        lines.append(words.format(headings=one_line(" / ".join(found.headings), 80)))
    if found.totals:
        words = tr("Left out as a sum or a mean: {rows}")
        lines.append(words.format(rows=one_line(" / ".join(found.totals), 80)))
    return lines


def reading_names(readings: Sequence[Reading]) -> list[str]:
    """For each reading, the assumptions that set it apart from the others."""
    names = []
    for reading in readings:
        said = []
        rivals = [other for other in readings if other is not reading]
        for assumption in reading.assumptions:
            alike = [other for other in rivals if assumption in other.assumptions]
            if len(alike) < len(rivals):
                said.append(_assumption(*assumption))
            rivals = alike
        names.append(". ".join(said) or _assumption(*reading.assumptions[0]))
    return names


def amounts(found: PrizeList, most: int = SIZES[-1]) -> str:
    """In the order of the list; a long one loses its middle."""
    figures = [figure(prize.amount) for prize in found.prizes]
    if len(figures) > most:
        figures[most - 2 : -1] = ["…"]
    return "; ".join(figures)


def _question(error: Ambiguous) -> str:
    names = reading_names(error.readings)
    return "\n".join(
        [
            tr("The list can be read in more than one way. Import it in the editor to choose:"),
            *(
                f"  {name}: {amounts(reading.found)}"
                for name, reading in zip(names, error.readings, strict=True)
            ),
            *(f"  {refusal(other)}" for other in error.refusals),
        ]
    )


def _assumption(assumption: Assumption, about: str | int) -> str:
    return {
        Assumption.SHEET: tr("Sheet “{name}”"),
        Assumption.COLUMN: tr("The amounts are in column {number}"),
        Assumption.CELLS: tr("Each amount stands alone"),
        Assumption.COMMA_PARTS: tr("A comma parts the label from the amount"),
        Assumption.LABEL_FIRST: tr("A label, a space, then the amount"),
        Assumption.AMOUNT_FIRST: tr("The amount, a space, then a label"),
        Assumption.ALL_AMOUNTS: tr("Every number is a prize"),
        Assumption.GROUPS_JOINED: tr("Groups of digits make one number"),
        Assumption.GROUPS_APART: tr("Groups of digits are separate numbers"),
        Assumption.ROW_IS_PRIZE: tr("Row {number} is a prize"),
        Assumption.ROW_IS_TITLE: tr("Row {number} is a title"),
        Assumption.ROW_IS_SUM: tr("Row {number} is the sum of the others"),
        Assumption.ROW_IS_MEAN: tr("Row {number} is the mean of the others"),
    }[assumption].format(name=one_line(str(about)), number=about)
