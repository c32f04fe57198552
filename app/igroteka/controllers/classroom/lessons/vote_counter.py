"""Take the counts of a vote in the row of buttons, by taps or typed straight through."""

from dataclasses import dataclass, replace
from functools import partial

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import Slide
from igroteka.controllers.classroom.lessons.class_tools import ClassTools, with_row
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.models.lessons.hand_count import HandCount, Hands, read_counts
from igroteka.models.lessons.sitting import Vote
from igroteka.views.classroom.lab.choice_row import letter, written_count
from igroteka.views.scene.prompt import Option, Prompt, Typing
from igroteka.views.wording.text import tr

_IN_A_ROW = 13
"""The row has room for this many numbers that a finger can hit."""


@dataclass
class Ballot:
    """This holds a vote that is no part of the sitting."""

    vote: Vote | None = None


class VoteCounter:
    """This counts the current step's vote. Without a `ballot`, each count is saved at once."""

    def __init__(
        self,
        tools: ClassTools,
        progress: SittingProgress,
        choices: tuple[str, ...],
        right: int,
        ballot: Ballot | None = None,
    ) -> None:
        self._ballot = ballot
        self._tools, self._progress, self._choices, self._right = tools, progress, choices, right

    @property
    def hands(self) -> Hands:
        """Return each choice's hands, or nothing if none have been counted for these choices."""
        sitting = self._progress.sitting
        vote = self._ballot.vote if self._ballot else sitting.votes.get(sitting.step)
        if vote is None or vote.right != self._right:
            return ()
        # Only digits are compared, as the vote may have been written in another language.
        is_same = [*map(_digits, vote.choices)] == [*map(_digits, self._choices)]
        return vote.hands if is_same else ()

    def button(self) -> Option:
        if self.hands:
            return menus.button(tr("Correct the count"), partial(self._tools.open_row, self._all))
        return menus.button(tr("Count the hands"), partial(self._ask, 0))

    def taking_keys(self, prompt: Prompt) -> Prompt:
        """Let the counts be typed under that prompt, from the first choice on."""
        return replace(prompt, typing=Typing.COUNT, entry=partial(self._take_typed, None))

    @property
    def _count(self) -> HandCount:
        present = len(self._progress.sitting.present)
        hands = self.hands or (None,) * len(self._choices)
        return HandCount(hands, present if present > 1 else None)

    def _all(self, slide: Slide) -> Slide:
        """Offer each count for correction."""
        counts = (
            menus.button(f"{letter(place)}: {written_count(count)}", partial(self._ask, place))
            for place, count in enumerate(self.hands)
        )
        again = menus.button(tr("Start again"), self._start_again)
        buttons = (again, *counts, menus.button(tr("Done"), self._tools.close))
        return with_row(slide, buttons, slide.prompt.default, tr("Which count is wrong?"))

    def _ask(self, place: int | None, least: int = 0) -> None:
        self._tools.open_row(None if place is None else partial(self._numbers, place, least))

    def _numbers(self, place: int, least: int, slide: Slide) -> Slide:
        most = self._count.most(place)
        end = most + 1 if most <= least + _IN_A_ROW else least + _IN_A_ROW
        numbers = [menus.button(str(n), partial(self._take, place, n)) for n in range(least, end)]
        if end <= most:
            numbers.append(menus.button(f"{end}+", partial(self._ask, place, end)))
        earlier = place if least else place - 1 if place else None
        back = menus.button(tr("Back"), partial(self._ask, earlier))
        done = menus.button(tr("Done"), self._tools.close)
        detail = tr("How many hands for {letter}?").format(letter=letter(place))
        slide = with_row(slide, (back, *numbers, done), slide.prompt.default, detail)
        prompt = replace(slide.prompt, typing=Typing.COUNT, entry=partial(self._take_typed, place))
        choices = slide.board.choices and slide.board.choices._replace(counted=place)
        return slide._replace(prompt=prompt, board=slide.board._replace(choices=choices))

    def _take(self, place: int, count: int) -> None:
        self._keep(self._count.with_count(place, count), place)

    def _take_typed(self, first: int | None, text: str) -> str:
        """Take the counts from that choice on. Without one, or with all counts, begin anew."""
        typed, count = read_counts(text), self._count
        if first is None or len(typed) == len(self._choices):
            first, count = 0, count.cleared()
        if not 0 < len(typed) <= len(self._choices) - first:
            return tr("Type one whole number for each choice, with spaces between them.")
        for place, each in enumerate(typed, first):
            if each > count.most(place):
                words = tr("{letter} can have at most {most}.")
                return words.format(most=count.most(place), letter=letter(place))
            count = count.with_count(place, each)
        self._keep(count, first + len(typed) - 1)
        return ""

    def _keep(self, count: HandCount, place: int) -> None:
        sitting, vote = self._progress.sitting, Vote(self._choices, count.hands, self._right)
        votes = {step: each for step, each in sitting.votes.items() if step != sitting.step}
        if count != count.cleared():
            votes[sitting.step] = vote
        if self._ballot:
            self._ballot.vote = votes.get(sitting.step)
        else:
            self._progress.keep(sitting.changed(votes=votes))
        self._ask(count.next_after(place))

    def _start_again(self) -> None:
        self._keep(self._count.cleared(), -1)


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
