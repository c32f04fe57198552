"""Show each player in the garage, on a card beside the board and on the podium."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Colour
from igroteka.models.ludo.story import PlayerStory, Story
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo import wording
from igroteka.views.ludo.expressions import Mood
from igroteka.views.ludo.garage import Avatar, FootState, Garage, LastRoll, PlateState
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.picture import BoardPicture
from igroteka.views.ludo.player_cards import PlayerCard, PlayerCardBackground, PlayerState


def mood_of(story: PlayerStory) -> Mood:
    if story.has_scored:
        return Mood.CHEER
    if story.losses:
        return Mood.SULK
    return Mood.IMPATIENT if story.waits_long else Mood.CALM


def player_state(picture: BoardPicture, colour: Colour) -> PlayerState:
    rules = picture.game.rules
    return PlayerState(
        colour,
        picture.names[colour],
        picture.roles[colour],
        picture.levels[colour],
        at_home=picture.game.player(colour).at_home(rules.board),
        needed=rules.home_to_win,
        all_names=tuple(picture.names.values()),
    )


class Players:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.garages = {colour: Garage(scene) for colour in Colour}
        self.papers = [PlayerCardBackground(scene, layer=-1) for _ in Colour]
        self.cards = [PlayerCard(scene) for _ in Colour]
        self.rolls = [LastRoll(scene, layer=1) for _ in Colour]
        self._cards_shown = 0

    def lay_out(self, geometry: Geometry, column: QRectF | None) -> None:
        for colour, garage in self.garages.items():
            garage.lay_out(geometry, colour)
        self._cards_shown = count = len(geometry.seated) if column else 0
        if column:
            used = paint.around(column.center(), column.width(), min(column.height(), 136 * count))
            for seat, place in enumerate(paint.grid(used, 1, count, 12)):
                self.papers[seat].place(place)
                self.cards[seat].place(place)
                self.rolls[seat].place(PlayerCard.roll_in(place))

    def show(
        self, picture: BoardPicture, story: Story, turn: Colour, chances: Mapping[Colour, float]
    ) -> None:
        game, has_cards = picture.game, bool(self._cards_shown)
        for colour, garage in self.garages.items():
            if colour in game.colours and not game.is_over:
                chance = chances.get(colour)
                _fill(garage, picture, colour, story[colour], colour == turn, chance, has_cards)
            else:
                garage.clear()
        for seat, (paper, card, roll) in enumerate(
            zip(self.papers, self.cards, self.rolls, strict=True)
        ):
            if seat >= self._cards_shown:
                paper.state = card.state = roll.state = None
                continue
            colour = game.colours[seat]
            paper.state = (colour, colour == turn)
            player = player_state(picture, colour)
            if colour in game.finished:
                player = player._replace(mood=Mood.CHEER)
            elif not game.is_over:
                player = player._replace(mood=mood_of(story[colour]))
            card.state = player
            roll.state = story[colour].last_roll or 0


def _fill(
    garage: Garage,
    picture: BoardPicture,
    colour: Colour,
    story: PlayerStory,
    has_turn: bool,
    chance: float | None,
    has_a_card: bool,
) -> None:
    """Show the player in the garage, without what the player's card already shows."""
    player = player_state(picture, colour)
    is_computer = player.level is not None
    garage.plate.state = PlateState(colour, player.name, has_turn, is_computer, player.all_names)
    garage.portrait.state = Avatar(player.level, colour, mood_of(story))
    garage.last_roll.state = None if has_a_card else story.last_roll or 0
    captor = story.losses[-1].colour if story.losses else None
    garage.captor.state = Avatar(picture.levels[captor], captor, Mood.CHEER) if captor else None
    news = "" if colour in picture.game.finished else wording.news(story)
    homes = wording.homes(player.at_home, player.needed)
    plain = wording.level(player.level) if player.level else homes
    words = news or ("" if has_a_card else plain)
    garage.foot.state = FootState(colour, words, bool(news), chance)
