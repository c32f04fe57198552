"""Show several players: the one whose turn it is, and who stands behind which briefcase."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.deal.events import Picked
from igroteka.models.deal.fortunes import Impact
from igroteka.views.deal.floor import Ranks
from igroteka.views.deal.layout import StageLayout
from igroteka.views.deal.lights import draw_glow
from igroteka.views.deal.picture import StudioPicture, TeamPicture
from igroteka.views.deal.stage_cases import between
from igroteka.views.deal.wording import players
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, NAVY, NIGHT, WHITE, YELLOW
from igroteka.views.faces.expressions import Emotion
from igroteka.views.faces.portraits import GOLDEN, draw_face
from igroteka.views.scene.part import Part, hide
from igroteka.views.theme import Theme

_NAME_HIGH, _PLATE_WIDE = 28, 320
_MOST_NAMED = 3
"""More players than this behind one briefcase show only their faces, or else their number."""


class Figure(NamedTuple):
    team: TeamPicture
    mood: Emotion
    rivals: tuple[str, ...]


class OnTurn(Part[Figure]):
    """The player whose turn it is stands beside the briefcase, large and in the light."""

    def draw(self, painter: QPainter, rect: QRectF, state: Figure) -> None:
        name = state.team.name
        wide = min(rect.width(), rect.height() + _PLATE_WIDE)
        face, beside = paint.columns(paint.at_most(rect, wide), rect.height(), None)
        plate = paint.at_most(beside, height=76)
        paint.plate(painter, plate.adjusted(-40, 0, 0, 0), 20, NAVY, NIGHT, GOLD, 2.5)
        if self.theme is not Theme.CONTRAST:
            draw_glow(painter, paint.grown(face, self.bleed), YELLOW, 0.8, rays=False)
        draw_face(painter, face, state.team.face, state.mood, GOLDEN)
        words = plate.adjusted(4, 3, -12, -3)
        paint.write(painter, words, name, WHITE, 44, bold=True, among=state.rivals)


class Backers(Part[tuple[Figure, ...]]):
    """These players stand behind one of the last two briefcases."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Figure, ...]) -> None:
        has_faces = any(each.team.face for each in state)
        if not has_faces:
            names = ", ".join(each.team.name for each in state)
            is_listed = len(state) <= _MOST_NAMED and rect.height() > 2 * _NAME_HIGH
            rect = paint.at_most(rect, height=84)
            paint.plate(painter, rect, 12, NAVY, NIGHT, GOLD, 2)
            words = names if is_listed else players(len(state))
            paint.write(painter, paint.grown(rect, -8, -2), words, WHITE, 30, among=())
            return
        is_named = len(state) < _MOST_NAMED
        down = 2 if len(state) > 4 and rect.height() > 110 else 1
        cells = paint.grid(rect, -(-len(state) // down), down, gap=2)
        for figure, cell in zip(state, cells, strict=False):
            if is_named:
                cell, below = paint.rows(cell, None, _NAME_HIGH)
                paint.write(
                    painter,
                    paint.grown(below, -3, 0),
                    figure.team.name,
                    WHITE,
                    24,
                    among=figure.rivals,
                )
            draw_face(painter, cell, figure.team.face, figure.mood, GOLDEN)


class Party:
    """This arranges the players who stand on the stage, apart from their tiles."""

    def __init__(self, scene: QGraphicsScene, layer: int) -> None:
        self.on_turn = OnTurn(scene, layer)
        self.sides = Backers(scene, layer), Backers(scene, layer)
        self._places: list[QRectF] = []

    def hide(self) -> None:
        hide(self.on_turn, *self.sides)

    def show_turn(self, picture: StudioPicture, area: QRectF, impact: Impact | None) -> None:
        """Show whose turn it is. `impact` is that of the briefcase which they have just opened."""
        is_waiting = picture.banker_calls and not picture.offer_stands
        if picture.on_turn is None or not picture.has_faces or is_waiting:
            hide(self.on_turn)
            return
        team = picture.teams[picture.on_turn]
        has_just_dealt = picture.offer_stands and team.prize is not None
        mood = Emotion.CHEER if has_just_dealt or team.swaps is not None else Emotion.CALM
        if impact:
            # One who has dealt gains by what harms those who are still in.
            is_rival = team.prize is not None and any(each.prize is None for each in picture.teams)
            is_glad = (impact in (Impact.GREAT, Impact.GOOD)) != is_rival
            mood = Emotion.CHEER if is_glad else Emotion.SULK
        self.on_turn.show_in(area, Figure(team, mood, _names(picture)))

    def show_sides(self, picture: StudioPicture, places: StageLayout, ranks: Ranks) -> None:
        """Put those who keep under the players' briefcase, and those who swap under the other."""
        self._places = []
        if not picture.has_sides:
            hide(*self.sides)
            return
        tiers = [picture.opened.get(number or 0) for number in (picture.own, picture.last_other)]
        moods = [Emotion.CALM] * 2
        if None not in tiers:
            amounts = [picture.board.amounts[tier or 0] for tier in tiers]
            moods = [Emotion.CHEER if each == max(amounts) else Emotion.SULK for each in amounts]
        for side, step, mood, swaps in zip(
            self.sides, ranks.steps, moods, (False, True), strict=True
        ):
            top = step.bottom() + 6
            high = min(150, places.buttons.top() - 6 - top)
            wide = step.width() + (60 if picture.has_faces else 0)
            place = QRectF(step.center().x() - wide / 2, top, wide, high)
            place.moveLeft(max(places.floor.left(), min(place.left(), places.floor.right() - wide)))
            teams = (team for team in picture.teams if team.swaps is swaps and not team.is_away)
            side.show_in(
                place, tuple(Figure(each, mood, _names(picture)) for each in teams) or None
            )
            self._places.append(place)

    def part_ways(self, progress: float) -> None:
        """Draw one frame of the players' walk from the middle to their briefcases."""
        for side, end in zip(self.sides, self._places, strict=False):
            middle = self._places[0].united(self._places[1]).center()
            side.place(between(paint.around(middle, end.width(), end.height()), end, progress))


def with_picks(picture: StudioPicture, event: Picked) -> StudioPicture:
    """Return the picture as it is once those teams have kept or swapped."""
    teams = list(picture.teams)
    for team in (*event.kept, *event.swapped):
        teams[team] = teams[team]._replace(swaps=team in event.swapped, answers_now=False)
    waits = any(each.prize is None and each.swaps is None and not each.is_away for each in teams)
    on_turn = picture.on_turn if waits else None
    return replace(picture, teams=tuple(teams), asks_swap=waits, on_turn=on_turn)


def _names(picture: StudioPicture) -> tuple[str, ...]:
    return tuple(team.name for team in picture.teams)
