"""This scene shows a quiz that is played with briefcases, in the briefcase game's own studio."""

from decimal import Decimal
from typing import Any

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.quiz.briefcases import BRIEFCASES, Offered, Picked
from igroteka.views.classroom.quiz_game import layout
from igroteka.views.classroom.quiz_game.picture import BriefcasePicture, Lifting, Paying, Ringing
from igroteka.views.classroom.quiz_game.score_tile import ScoreState, ScoreTile
from igroteka.views.deal import floor, lights, panels, prize_ladder
from igroteka.views.deal.briefcase import ASPECT, Case, CaseState, Spotlight
from igroteka.views.deal.call import Call
from igroteka.views.deal.drawings import draw_studio
from igroteka.views.deal.picture import TeamTarget, TierKey
from igroteka.views.deal.stage_cases import between
from igroteka.views.deal.tiles import TileStatus
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import hide
from igroteka.views.scene.prompt import Tone
from igroteka.views.wording.text import number, tr

_STEPS, _GLOW, _CARD, _ON_CARD, _SPOTLIGHT = -1, 5, 10, 11, 20
_SIDE_BUTTON = 190


class BriefcaseScene(GameScene):
    """This scene draws a quiz's briefcases from a picture, the running cue and its progress."""

    _places: layout.BriefcaseLayout

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cases = {each: Case(self, layer=1) for each in range(1, BRIEFCASES.stop)}
        self.tiers = [prize_ladder.Tier(self) for _ in self.cases]
        self.tiles: list[ScoreTile] = []
        self.headline, self.detail = panels.Headline(self), panels.Detail(self)
        self.steps, self.glow = lights.Stairs(self, _STEPS), lights.Glow(self, _GLOW)
        self.tier_light = lights.TierLight(self, _GLOW)
        self.card, self.call = panels.CardPanel(self, _CARD), Call(self, _ON_CARD)
        self.either = panels.Detail(self, _ON_CARD)
        self.spotlight = Spotlight(self, _SPOTLIGHT)
        self.picture: BriefcasePicture | None = None
        self._cue: object = None
        self._progress = 1.0
        self._set_off_from = QRectF()
        """The picked briefcase stood here when the cue began."""

    def show_position(self, picture: BriefcasePicture) -> None:
        self.finish_animation()
        self.picture, self._cue = picture, None
        self.refresh()

    def perform(self, cue: object, milliseconds: int) -> None:
        self.finish_animation()
        assert self.picture is not None
        self._cue, self._set_off_from = cue, self.spotlight.area
        match cue:
            case Picked(number=picked):
                self.picture = self.picture._replace(picked=picked)
                self._set_off_from = self.cases[picked].area
            case Ringing(right, temper):
                self.picture = self.picture._replace(right=right, temper=temper)
            case Offered(points):
                self.picture = self.picture._replace(offer=points)
            case Lifting():
                self.picture = self.picture._replace(temper=None)
        self.animate(milliseconds, self._move)
        self.refresh()

    def refresh(self) -> None:
        if (picture := self.picture) is None:
            return
        places = layout.arrange(self.sceneRect(), len(picture.ladder), len(picture.names))
        self._places = places
        self.headline.show_in(places.headline, self.prompt.headline or None)
        self.detail.show_in(places.detail, self.prompt.detail or None)
        self.lay_out_buttons(places.buttons)
        self._show_ladder(picture)
        self._show_floor(picture)
        self.card.show_in(places.card, True if picture.temper else None)
        self.either.show_in(places.choice[1], tr("or") if picture.temper else None)
        if picture.temper:
            self.call.show(places.card, picture.temper, self.prompt.remark)
            self.call.amount.place(places.choice[0])
        else:
            self.call.hide()
        self._move(self._progress)

    def place_of(self, target: Any) -> QRectF:
        if isinstance(target, TeamTarget):
            return self.tiles[target.team].area
        return (self.tiers[target.tier] if isinstance(target, TierKey) else self.cases[target]).area

    def places_for_buttons(self, area: QRectF) -> list[QRectF]:
        """Keep the plain buttons, such as Undo, small and at the edge, where no answer ever is."""
        is_plain = [button.tone is Tone.PLAIN for button in self.prompt.buttons]
        middle, *edge = paint.columns(area, None, *[_SIDE_BUTTON] * sum(is_plain), gap=10)
        count = is_plain.count(False)
        answers = paint.grid(paint.at_most(middle, 420 * count), count, 1, 10) if count else []
        return [(edge if each else answers).pop(0) for each in is_plain]

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        draw_studio(painter, rect, self.theme)

    def _show_ladder(self, picture: BriefcasePicture) -> None:
        count, places = len(picture.ladder), self._places.tiers
        size = max(22, min(30, places[0].height() * 0.6))
        for index, points in enumerate(picture.ladder):
            colours, gone = prize_ladder.colours_of(index, count), points not in picture.points_left
            state = prize_ladder.TierState(number(points), "", colours, gone, size=size)
            self.tiers[index].show_in(places[index], state)
        hide(*self.tiers[count:])
        if isinstance(cue := self._cue, Paying):
            self.tier_light.show_in(places[picture.ladder.index(cue.opened.points)], cue.impact)
        else:
            hide(self.tier_light)

    def _show_floor(self, picture: BriefcasePicture) -> None:
        area, pointed = self._places.floor, self.pointed_at and self.pointed_at.target
        is_seen = picture.closed and not picture.temper
        ranks = floor.in_ranks(area, picture.closed) if is_seen else floor.Ranks({}, ())
        for each, case in self.cases.items():
            case.fade(0.25 if picture.picked else 1)
            case.place(ranks.cases.get(each, case.area))
            stands = each in ranks.cases and each != picture.picked
            case.state = CaseState(each, pointed_at=each == pointed) if stands else None
        impact = self._cue.impact if isinstance(self._cue, Paying) else None
        steps = tuple(step.translated(-area.topLeft()) for step in ranks.steps)
        self.steps.show_in(area, lights.StairsState(steps, (), impact) if steps else None)
        self.glow.show_in(area, impact)

    def _move(self, progress: float) -> None:
        """Show the parts that a cue moves, when it has come that far."""
        picture, cue, self._progress = self.picture, self._cue, progress
        assert picture is not None
        self._show_picked(picture, progress)
        self._show_teams(picture, progress)
        if picture.temper:
            self.call.ring(progress if isinstance(cue, Ringing) else 0)
            offer = None if picture.offer is None else Decimal(picture.offer)
            self.call.count_up(offer, None, progress if isinstance(cue, Offered) else 1)

    def _show_picked(self, picture: BriefcasePicture, progress: float) -> None:
        if picture.picked is None:
            hide(self.spotlight)
            return
        room = self._places.choice[2] if picture.temper else paint.grown(self._places.floor, -16)
        place, state = paint.inside(room, ASPECT), CaseState(picture.picked, own=True)
        match self._cue:
            case Picked():
                place = between(self._set_off_from, place, progress)
            case Ringing():
                place = between(self._set_off_from, place, min(1, progress * 4))
            case Lifting(points=points):
                place = between(self._set_off_from, place, min(1, progress * 2.2))
                state = state._replace(lift=max(0, progress * 2 - 1), amount=number(points))
            case Paying(opened):
                state = state._replace(lift=1, amount=number(opened.points))
        self.spotlight.show_in(place, state)

    def _show_teams(self, picture: BriefcasePicture, progress: float) -> None:
        names = picture.names
        self.tiles += [ScoreTile(self) for _ in names[len(self.tiles) :]]
        for team, score in enumerate(picture.scores):
            option, standing, tag = self.prompt.option_for(TeamTarget(team)), TileStatus.IN, ""
            if isinstance(self._cue, Paying) and (gain := self._cue.opened.gains[team]):
                standing, tag = TileStatus.DEALS, f"+{number(gain)}"
                score += round(gain * progress)
            elif option and option.marked:
                standing, tag = TileStatus.MARKED, tr("Offer")
            elif option:
                tag = tr("Briefcase")
            elif picture.right and team not in picture.right:
                standing = TileStatus.OUT
            elif team == picture.chooser:
                standing = TileStatus.ANSWERS
            is_pointed_at = option is not None and option == self.pointed_at
            state = ScoreState(standing, names[team], names, number(score), tag, is_pointed_at)
            self.tiles[team].show_in(self._places.tiles[team], state)
        hide(*self.tiles[len(names) :])
