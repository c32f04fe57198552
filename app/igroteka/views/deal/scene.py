"""This scene shows the briefcase game."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from igroteka.models.deal import events
from igroteka.models.deal.board import SIZES
from igroteka.models.deal.fortunes import Ending
from igroteka.models.deal.game import TEAMS
from igroteka.views import errors
from igroteka.views.deal import cues, floor, layout, panels, prize_ladder, prizes, tiles, wording
from igroteka.views.deal.briefcase import PLINTH_HIGH, Stand
from igroteka.views.deal.call import Call, offer_symbol
from igroteka.views.deal.drawings import draw_studio
from igroteka.views.deal.finale import Finale
from igroteka.views.deal.handshake import HandshakePart
from igroteka.views.deal.lights import Lights
from igroteka.views.deal.offer_desk import OfferDesk
from igroteka.views.deal.party import Party, with_picks
from igroteka.views.deal.picture import GUESS, StudioPicture, TeamTarget, TierKey
from igroteka.views.deal.revealed_figure import RevealedFigure, TabKey
from igroteka.views.deal.stage_cases import StageCases
from igroteka.views.drawing import painting as paint
from igroteka.views.faces.expressions import Emotion
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import hide
from igroteka.views.wording.text import one_line, tr

_STEPS, _GLOW, _CARD, _ON_CARD, _SPOTLIGHT, _OVER_ALL = -1, 5, 10, 11, 20, 100
# Shares of the banker's call. One thing at a time is easier to follow, and keeps each frame short.
_CASE_GOES, _RANKS_CLOSE, _RANKS_CLOSED, _CARD_COMES = 0.04, 0.1, 0.38, 0.46
_BUTTONS_IN_A_ROW = 4
_FACE = 54
_MOODS = {
    None: Emotion.CALM,
    Ending.TRIUMPH: Emotion.CHEER,
    Ending.RELIEF: Emotion.CHEER,
    Ending.CONSOLATION: Emotion.SULK,
}


class DealScene(GameScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stage_cases = StageCases(self, _SPOTLIGHT)
        self.cases, self.spotlight = self._stage_cases.cases, self._stage_cases.spotlight
        self.tiers = [prize_ladder.Tier(self) for _ in range(SIZES[-1])]
        self.headline = panels.Headline(self)
        self.detail = panels.Detail(self)
        self.count = panels.Count(self)
        self.stand = Stand(self)
        self.player = tiles.LonePlayer(self, _GLOW + 1)
        self.party = Party(self, _GLOW + 1)
        self.offers = panels.Offers(self)
        self.tiles = [tiles.PlayerTile(self) for _ in TEAMS]
        self.working = RevealedFigure(self)
        self.card = panels.CardPanel(self, _CARD)
        self.call = Call(self, _ON_CARD)
        self.desk = OfferDesk(self, _ON_CARD)
        self.handshake = HandshakePart(self, _OVER_ALL)
        self.taken = panels.Taken(self)
        self.finale = Finale(self, _ON_CARD)
        self.lights = Lights(self, _STEPS, _GLOW)
        self.stakes = floor.LastTwoAmounts(self)

        # Runs behind the model while cues are acted out.
        self.picture: StudioPicture | None = None
        self._shown: object = None

    def show_position(self, picture: StudioPicture) -> None:
        self.finish_animation()
        self.picture, self._stage_cases.held_up, self.lights.found = picture, None, None
        self.handshake.cue = None
        self.refresh()

    def perform(self, cue: object, milliseconds: int) -> None:
        self.finish_animation()
        picture, cases = self.picture, self._stage_cases
        assert picture is not None
        if isinstance(cue, cues.Holding):
            self.lights.found = cue.impact, cue.event.briefcase
        elif not isinstance(cue, cues.Ringing):
            cases.held_up = self.lights.found = None
        self.handshake.cue = cue if isinstance(cue, cues.Handshake) else None
        cue = self.handshake.cue.event if self.handshake.cue else cue
        match cue:
            case events.Chosen(number=number):
                self._change(own=number)
                self.animate(milliseconds, cases.carry({number: cases.ranks().cases[number]}))
            case events.Swapped(given, taken):
                self._change(own=taken, last_other=given)
                self.animate(milliseconds, cases.carry(cases.ranks().cases))
            case events.Picked():
                self.picture = with_picks(picture, cue)
                self.refresh()
                self.animate(milliseconds, self.party.part_ways)
            case cues.DrumRoll():
                self.refresh()
                self.animate(milliseconds, cases.tremble)
            case events.Opened(case):
                cases.held_up = None if picture.last_other else case
                opening = cases.open if cases.held_up else cases.open_in_place
                # First, or the change would dim the whole floor for the animation to light again.
                self.animate(milliseconds, partial(opening, case))
                left = max(0, picture.left_to_open - 1)
                self._change(opened={**picture.opened, case.number: case.tier}, left_to_open=left)
            case cues.Ringing():
                starts = cases.ranks().cases
                self.animate(milliseconds, lambda progress: self._ring(cue, starts, progress))
                self.refresh()
            case events.Offered(amount=amount):
                self._change(banker_calls=True, offer=amount)
                self.animate(milliseconds, partial(self.call.count_up, amount, picture.board))
            case cues.Closing(picture=last):
                self.picture = last
                self.refresh()
                self.animate(milliseconds, partial(self.finale.count_up, last))
            case cues.Celebrating():
                self.refresh()
                self.animate(milliseconds, self.finale.confetti.show_at)
            case events.Decided(accepted, refused, amount):
                teams = list(picture.teams)
                for index in (*accepted, *refused):
                    team = teams[index]._replace(answers_now=False, has_refused=index in refused)
                    dealt = team._replace(prize=amount, dealt_in=picture.round)
                    teams[index] = dealt if index in accepted else team
                self._change(teams=tuple(teams))
            case _:
                self.refresh()
        if self.handshake.cue:
            self.animate(milliseconds, self.handshake.shake)

    def refresh(self) -> None:
        picture = self.picture
        if picture is None:
            return
        places = layout.arrange(self.sceneRect(), picture)
        if picture.is_over and self.award.state:
            places = places.with_award(picture)
        self.award.place(places.award)
        self._stage_cases.follow(picture, places)
        self.handshake.refresh(self.prompt.headline)
        if self.handshake.cue:
            self._shown = None
            self.lay_out_buttons(places.buttons)
            return
        above = places.floor.united(places.detail)
        foot = places.stand.united(places.offers)
        self.hint.place(above if picture.crowd_fills_the_stage else foot)
        headline, detail = self._not_shown_elsewhere(picture)
        self.detail.show_in(places.detail, detail or None)
        self.lay_out_buttons(places.buttons)
        # Most calls bring only a new prompt, which leaves these 52 parts as they are.
        opened = self._stage_cases.held_up, self.lights.found
        shown = (picture, places, opened, self.pointed_at)
        if shown != self._shown:
            self._shown = shown
            self._refresh_ladder(picture, places)
            self._refresh_floor(picture, places)
        self._refresh_tiles(picture, places)
        if picture.crowd_fills_the_stage:
            hide(self.stand, self.player, self.count, self.offers, self.taken)
            self.party.hide()
        else:
            self._refresh_panels(picture, places)
            self._refresh_party(picture, places)
        if on_turn := self.party.on_turn.state:
            headline = wording.without_name(headline, on_turn.team.name)
        self.headline.show_in(places.headline, headline or None)
        self._refresh_card(picture, places)
        # Not over the ladder, which would double the cost of each frame.
        self.finale.confetti.place(QRectF(above.left(), 0, above.width(), self.height()))
        self.working.refresh(self, places.buttons)

    def place_of(self, target: Any) -> QRectF:
        if isinstance(target, TeamTarget):
            return self.tiles[target.team].area
        if isinstance(target, TierKey):
            return self.tiers[target.tier].area
        if isinstance(target, TabKey):
            return self.working.place_of(target)
        return self.cases[target].area

    def places_for_buttons(self, area: QRectF) -> list[QRectF]:
        """Give the two answers more room when all the players decide at once."""
        if guesses := self._guesses_set_apart:
            assert self.picture is not None
            panel = layout.arrange(self.sceneRect(), self.picture).offers
            others = len(self.prompt.buttons) - guesses
            row = paint.grid(paint.at_most(area, 340 * others), others, 1, 18) if others else []
            return [*paint.grid(panel, -(-guesses // 2), 2, 6)[:guesses], *row]
        places = super().places_for_buttons(area)
        if all(option.marked is None for option in self.prompt.options):
            return places
        shares = (1.6 if each.symbol else 1 for each in self.prompt.buttons)
        return paint.columns(places[0].united(places[-1]), *shares, gap=10)

    @property
    def _guesses_set_apart(self) -> int:
        """Return how many predictions stand in place of the offers, as the row is too full."""
        buttons = self.prompt.buttons
        is_full = len(buttons) > _BUTTONS_IN_A_ROW
        return sum(each.target == GUESS for each in buttons) if is_full else 0

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        draw_studio(painter, rect, self.theme)

    @errors.reported()
    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not (event.button() == Qt.MouseButton.LeftButton and self.desk.press(event.scenePos())):
            super().mousePressEvent(event)

    @errors.reported()
    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not (event.button() == Qt.MouseButton.LeftButton and self.desk.press(event.scenePos())):
            super().mouseDoubleClickEvent(event)

    @errors.reported()
    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.desk.drag(event.scenePos())
        super().mouseMoveEvent(event)

    def _not_shown_elsewhere(self, picture: StudioPicture) -> tuple[str, str]:
        """Return the prompt's two lines without the amount that the stage shows large."""
        prompt, held_up = self.prompt, self._stage_cases.held_up
        if prompt.slider:
            return prompt.headline, prompt.detail.removeprefix(f"{prompt.slider.value}. ")
        if held_up:
            event = events.Opened(held_up, is_own=held_up.number == picture.own)
            players = len(picture.teams)
            if prompt.headline == wording.opened(event, picture.board, players, is_headline=True):
                numbered = tr("Briefcase {number}").format(number=held_up.number)
                return wording.own_briefcase(players) if event.is_own else numbered, prompt.detail
        left = sorted(set(range(len(picture.board.amounts))) - set(picture.opened.values()))
        if len(left) == 2 and prompt.detail == prizes.one_or_the_other(picture.board, left):
            # The two prizes stand between the last two briefcases.
            return prompt.headline, ""
        return wording.over_the_card(prompt.headline, prompt.detail, picture)

    def _change(self, **changes: Any) -> None:
        assert self.picture is not None
        self.picture = replace(self.picture, **changes)
        self.refresh()

    def _refresh_floor(self, picture: StudioPicture, places: layout.StageLayout) -> None:
        cases = self._stage_cases
        pointed = self.pointed_at.target if self.pointed_at else None
        cases.refresh(pointed, is_animating=self.is_animating)
        ranks = cases.ranks_in_sight()
        self.lights.refresh(picture, places, ranks, glows=cases.held_up is not None)
        left = tuple(tier.state for tier in self.tiers if tier.state and not tier.state.gone)
        self.stakes.show_in(ranks.stakes, None if ranks.stakes.isEmpty() else left)

    def _refresh_ladder(self, picture: StudioPicture, places: layout.StageLayout) -> None:
        labels = wording.labels(picture.board)
        size, gone = len(labels), self._stage_cases.struck_out()
        for index, tier in enumerate(self.tiers):
            is_hidden = picture.crowd_fills_the_stage and (picture.is_over or index in gone)
            if index >= size or is_hidden or places.tiers[index].isEmpty():
                tier.state = None
                continue
            place, amount = places.tiers[index], prizes.amount_on(picture.board, index)
            colours = prize_ladder.colours_of(index, size)
            state = prize_ladder.TierState(amount, labels[index], colours, index in gone, labels)
            if picture.crowd_fills_the_stage:
                state = state._replace(size=place.height() - layout.AROUND_AN_AMOUNT)
            tier.show_in(place, state)

    def _refresh_tiles(self, picture: StudioPicture, places: layout.StageLayout) -> None:
        # A briefcase with a long label opens so large that it covers a few teams' tiles.
        is_large = self._stage_cases.held_up is not None and wording.has_long_labels(picture.board)
        is_covered = picture.is_over or picture.has_sides or (is_large and not picture.is_crowded)
        are_shown = len(picture.teams) > 1 and not is_covered
        states = tiles.states(picture, self.prompt, self.pointed_at) if are_shown else {}
        for (team, state), place in zip(states.items(), places.tiles, strict=False):
            self.tiles[team].show_in(place, state)
        hide(*self.tiles[len(states) :])

    def _refresh_panels(self, picture: StudioPicture, places: layout.StageLayout) -> None:
        stand, offers = places.stand, places.offers
        if picture.last_other:
            under = self._stage_cases.ranks().steps[0].center() + QPointF(0, PLINTH_HIGH)
            stand = paint.around(under, stand.width(), PLINTH_HIGH)
            offers = offers.translated(places.floor.center().x() - offers.center().x(), 0)
        whose = one_line(picture.owner, 12) or wording.own_briefcase(len(picture.teams))
        self.stand.show_in(stand, whose)
        face = picture.teams[0].face if len(picture.teams) == 1 else None
        beside = QRectF(stand.left(), stand.bottom() - PLINTH_HIGH - _FACE + 6, _FACE, _FACE)
        if picture.last_other:
            beside.moveCenter(QPointF(stand.right() + _FACE / 2, stand.center().y() + 6))
        elif picture.is_over:
            # By the handle, clear of the amount in the open briefcase.
            beside = QRectF(stand.left() - 10, stand.top() - 6, _FACE, _FACE)
        self.player.show_in(beside, (face, _MOODS[picture.ending]) if face else None)
        anyone_in = any(team.prize is None for team in picture.teams)
        counting = picture.left_to_open and anyone_in and not self.prompt.buttons
        total = picture.board.rounds[picture.round - 1]
        lamps = paint.inside(paint.at_most(places.buttons, height=40), total)
        self.count.show_in(lamps, (total, picture.left_to_open) if counting else None)
        amounts = tuple(prizes.worded(picture.board, each, short=True) for each in picture.offers)
        if picture.banker_calls and picture.offer_stands:
            # The card shows this one.
            amounts = amounts[:-1]
        dealt = frozenset(team.dealt_in for team in picture.teams)
        made = panels.OffersState(amounts, dealt, picture.board.words_only)
        # Among several players, a deal stands on its owner's tile.
        deal = picture.teams[0].prize if len(picture.teams) == 1 and not picture.is_over else None
        taken = (
            None
            if deal is None
            else (offer_symbol(picture.board), prizes.worded(picture.board, deal))
        )
        has_a_banker = picture.is_over and len(picture.teams) > 1 and self.prompt.remark
        is_free = not (self._guesses_set_apart or has_a_banker) and places.award.isEmpty()
        self.taken.show_in(paint.grown(offers, -2, -4), taken if is_free else None)
        self.offers.show_in(offers, made if amounts and is_free and not taken else None)

    def _refresh_party(self, picture: StudioPicture, places: layout.StageLayout) -> None:
        """Show the players on the stage, in place of the offers and of the last plinth."""
        impact = self.lights.found[0] if self.lights.found else None
        self.party.show_turn(picture, self.offers.area, impact)
        self.party.show_sides(picture, places, self._stage_cases.ranks_in_sight())
        if self._guesses_set_apart:
            hide(self.party.on_turn)
        elif self.party.on_turn.state:
            hide(self.offers)
        if picture.has_sides:
            hide(self.stand)

    def _refresh_card(self, picture: StudioPicture, places: layout.StageLayout) -> None:
        has_card = picture.banker_calls or (picture.is_over and not picture.is_crowded)
        self.card.show_in(places.card, has_card or None)
        if picture.is_over:
            self.finale.show(picture, places)
        else:
            self.finale.hide()
        self.desk.show(places.card, picture.board)
        if picture.banker_calls and not self.prompt.slider:
            is_low = picture.crowd_fills_the_stage
            self.call.show(places.card, picture.temper, self.prompt.remark, is_low)
            if not self.is_animating:
                self.call.count_up(picture.offer, picture.board, 1)
        else:
            self.call.hide()

    def _ring(self, cue: cues.Ringing, starts: dict[int, QRectF], progress: float) -> None:
        """Put the open briefcase away, close the gaps between the others, and show the banker."""
        assert self.picture is not None
        cases = self._stage_cases
        if progress >= _CASE_GOES and cases.held_up:
            cases.held_up = None
            self.refresh()
        if progress >= _RANKS_CLOSE:
            share = min(1, (progress - _RANKS_CLOSE) / (_RANKS_CLOSED - _RANKS_CLOSE))
            if self.picture.cleared != cue.cleared or self.lights.found:
                self.lights.found = None
                cases.hold_still()
                self._change(cleared=cue.cleared)
                cases.dim(0)
            cases.close_ranks(starts, share)
        if progress >= _CARD_COMES:
            if not self.picture.banker_calls or self.picture.temper != cue.temper:
                self._change(banker_calls=True, offer=None, temper=cue.temper)
            self.call.ring((progress - _CARD_COMES) / (1 - _CARD_COMES))
            self.call.count_up(None, None, progress)
