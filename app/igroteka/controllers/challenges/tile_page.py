"""Defines the base class of a page that shows tiles, of which some can be chosen."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsView, QWidget

from igroteka.controllers.challenges.scene_page import ScenePage
from igroteka.controllers.common.services import Services
from igroteka.views.challenges.page.scene import Tile, TileScene
from igroteka.views.scene.prompt import Option, Overlay, Prompt
from igroteka.views.wording.game_wording import Item, ItemGroup


class ShownTiles(NamedTuple):
    """This holds the title and the tiles that the page shows at one moment."""

    title: str = ""
    tiles: Sequence[Tile] = ()
    default: Hashable = None
    """Enter takes this target while nothing is selected."""


class TilePage(ScenePage[TileScene]):
    """This page shows `tiles_to_show` on both screens. Whatever changes them calls `refresh`."""

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(TileScene, services, parent)
        self.shown = ShownTiles()
        self.is_in_front = False
        # Nothing moves here, and the cache would keep its memory during the games.
        self.ui.view.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)

    def tiles_to_show(self) -> ShownTiles:
        raise NotImplementedError

    def choose(self, target: Hashable) -> None:
        """Do what the tile with that target stands for."""
        raise NotImplementedError

    def refresh(self) -> None:
        before, self.shown = self.shown, self.tiles_to_show()
        title, tiles, default = self.shown
        options = {
            tile.target: Option(
                tile.words, partial(self.choose, tile.target), tile.target, repeats=tile.repeats
            )
            for tile in tiles
            if tile.target is not None
        }
        asked, selected = self.player_input, self.player_input.selected
        asked.set_prompt(Prompt(title, "", tuple(options.values()), options.get(default)))
        if selected and title == before.title:
            asked.selected = options.get(selected.target)
        self._draw()
        items = [
            Item(tile.words, index, tile.target in options, options.get(tile.target))
            for index, tile in enumerate(tiles)
            if tile.words
        ]
        self._items.show_groups([ItemGroup(title, items)])
        if self.is_in_front:
            unchoosable = [item.text for item in items if not item.can_be_chosen]
            self._announcer.announce_prompt(Prompt(title, ". ".join(unchoosable)), always=True)
        self.updated.emit()

    def say(self, target: Hashable) -> None:
        """Have a screen reader read the tile with that target."""
        self._announcer.say(*(tile.words for tile in self.shown.tiles if tile.target == target))

    def enter(self) -> None:
        self.is_in_front = True
        self.ui.view.setFocus()
        self._announcer.start_afresh()
        self.refresh()

    def leave(self) -> None:
        self.is_in_front = False
        self.player_input.selected = None

    def retranslate(self) -> None:
        if self.is_in_front:
            self.refresh()

    def _draw(self) -> None:
        prompt = self.player_input.displayed_prompt
        for scene in self.scenes:
            scene.set_overlay(Overlay(prompt, self.player_input.selected))
            scene.show_position(self.shown.tiles)
            scene.show_hint(prompt.detail or None)
