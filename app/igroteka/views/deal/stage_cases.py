"""Place, move and open the briefcases on the stage."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.deal import Briefcase
from igroteka.models.deal.board import SIZES
from igroteka.views.deal import floor, prizes, wording
from igroteka.views.deal.briefcase import ASPECT, Case, CaseState, Spotlight, Stand
from igroteka.views.deal.layout import StageLayout
from igroteka.views.deal.picture import StudioPicture
from igroteka.views.drawing import painting as paint

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
_LAST_SETS_OFF = 0.5
"""When the gaps close, the last briefcase starts to move after this share of the time."""


class StageCases:
    """Call `follow` first. A method that takes `progress` draws one frame of an animation."""

    _picture: StudioPicture
    _places: StageLayout

    def __init__(self, scene: QGraphicsScene, spotlight_layer: float) -> None:
        self.cases = {number: Case(scene, layer=1) for number in range(1, SIZES[-1] + 1)}
        self.spotlight = Spotlight(scene, spotlight_layer)
        self.held_up: Briefcase | None = None
        """This briefcase is in the spotlight."""
        self._carried: set[int] = set()
        self._lifts: dict[int, float] = {}
        """This says how far each opening lid has risen, by the briefcase's number."""

    def follow(self, picture: StudioPicture, places: StageLayout) -> None:
        self._picture, self._places = picture, places

    def ranks(self) -> floor.Ranks:
        picture = self._picture
        if picture.own and picture.last_other:
            return floor.side_by_side(self._places.floor, picture.own, picture.last_other)
        numbers = range(1, len(picture.ladder) + 1)
        return floor.in_ranks(self._places.floor, [n for n in numbers if n not in picture.cleared])

    def ranks_in_sight(self) -> floor.Ranks:
        """Return the visible rows of briefcases. There are none while a card covers the floor."""
        picture = self._picture
        is_covered = picture.banker_calls or picture.is_over or picture.crowd_fills_the_stage
        return floor.Ranks({}, ()) if is_covered else self.ranks()

    def struck_out(self) -> set[int]:
        """Return the tiers that are struck out. An amount stays lit while it is being shown."""
        held_up = self.held_up.number if self.held_up else None
        shown = {self._picture.own, self._picture.last_other, held_up}
        if any(team.swaps for team in self._picture.teams):
            # Somebody has won what the last of the others held.
            shown |= self._picture.opened.keys() - self._picture.cleared
        return {tier for number, tier in self._picture.opened.items() if number not in shown}

    def refresh(self, pointed: object, *, is_animating: bool) -> None:
        picture, places = self._picture, self._places
        held_up = self.held_up.number if self.held_up else None
        ranks, stand = self.ranks_in_sight(), Stand.place_on_top(places.stand)
        for number, case in self.cases.items():
            own, tier = number == picture.own, picture.opened.get(number)
            is_on_a_step = number in ranks.cases and (
                picture.last_other or not (own or tier is not None)
            )
            if picture.crowd_fills_the_stage or number == held_up or not (own or is_on_a_step):
                case.state = None
                continue
            if own and picture.is_over:
                case.place(Stand.room_on_top(places.stand))
            elif number not in self._carried:
                case.place(ranks.cases[number] if is_on_a_step else stand)
            case.state = self._case_state(number, tier)._replace(pointed_at=number == pointed)
        if self.held_up is None:
            self.spotlight.state = None
            if not is_animating:
                self.dim(0)
        elif not is_animating:
            self.open(self.held_up, 1)

    def carry(self, starts: dict[int, QRectF]) -> Callable[[float], None]:
        """Return an animation that moves briefcases from `starts` to where they now stand."""
        ends = {number: self.cases[number].area for number in starts}

        def frame(progress: float) -> None:
            self._carried = set(starts) if progress < 1 else set()
            for number, start in starts.items():
                self.cases[number].place(between(start, ends[number], progress))

        return frame

    def hold_still(self) -> None:
        """Leave the briefcases in the ranks where they are, for `close_ranks` to move."""
        self._carried = set(self.ranks().cases)

    def close_ranks(self, starts: dict[int, QRectF], progress: float) -> None:
        """Move the briefcases one after another, so that no frame paints them all at a new size."""
        ends = self.ranks().cases if self._carried else {}
        self._carried = set(ends) if progress < 1 else set()
        for order, (number, end) in enumerate(ends.items()):
            share = (progress - _LAST_SETS_OFF * order / len(ends)) / (1 - _LAST_SETS_OFF)
            if share > 0:
                # At its new size all the way, so that it is painted only once.
                start = paint.around(starts[number].center(), end.width(), end.height())
                self.cases[number].place(between(start, end, min(share, 1)))

    def tremble(self, progress: float) -> None:
        shift = 5 * progress * math.sin(progress * 75) if progress < 1 else 0
        for number, place in self.ranks().cases.items():
            self.cases[number].place(place.translated(shift, 0))
            shift = -shift

    def open_in_place(self, case: Briefcase, progress: float) -> None:
        self._lifts = {case.number: _EASE.valueForProgress(progress)} if progress < 1 else {}
        self.cases[case.number].state = self._case_state(case.number, case.tier)

    def open(self, case: Briefcase, progress: float) -> None:
        """Bring the briefcase forward, and then lift its lid."""
        own, room = case.number == self._picture.own, self._places.floor
        if wording.has_long_labels(self._picture.board) or self._picture.is_crowded:
            room = room.united(self._places.buttons)
        stand = Stand.place_on_top(self._places.stand)
        start = stand if own else self.ranks().cases[case.number]
        self.spotlight.place(between(start, paint.inside(room, ASPECT), min(1, progress * 2.2)))
        self.dim(progress * 3)
        lift = _EASE.valueForProgress(max(0, progress * 2 - 1))
        amount = prizes.amount_on(self._picture.board, case.tier)
        label = wording.labels(self._picture.board)[case.tier]
        closed = CaseState(case.number, own)
        self.spotlight.state = CaseState(case.number, own, lift, amount, label) if lift else closed

    def dim(self, share: float) -> None:
        """Dim the briefcases one after another, so that no frame repaints them all."""
        last = share * len(self._picture.ladder)
        for number, case in self.cases.items():
            case.fade(0.25 if number <= last and number != self._picture.own else 1)

    def _case_state(self, number: int, tier: int | None) -> CaseState:
        own, lift = number == self._picture.own, self._lifts.get(number, 1)
        if tier is None or not lift:
            return CaseState(number, own)
        return CaseState(number, own, lift, self._picture.ladder[tier])


def between(start: QRectF, end: QRectF, progress: float) -> QRectF:
    """Return where a briefcase is on its way, which it ends slowly."""
    if progress >= 1:
        # The sums below can miss the end by a rounding error, which may move it by a whole pixel.
        return QRectF(end)
    share = _EASE.valueForProgress(progress)
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share,
        start.size() + (end.size() - start.size()) * share,
    )
