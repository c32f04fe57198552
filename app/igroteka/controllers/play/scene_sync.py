"""Holds a page's own scene and the one that the class sees, and shows the same game on both."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF

from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.plugin import GamePresenter
from igroteka.controllers.play.session import GameSession
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Option, Overlay
from igroteka.views.theme import Theme

S = TypeVar("S", bound=GameScene)


class ScenePair(Generic[S]):
    """The class has a scene of its own, because its screen has another shape and theme.

    Iterating gives the scenes that are in use: the page's own, and the class's while presenting.
    """

    def __init__(self, make_scene: Callable[[], S]) -> None:
        self._make_scene = make_scene
        self.own = make_scene()
        self.of_class: S | None = None
        self._kept: S | None = None
        self._theme = self.own.theme

    def __iter__(self) -> Iterator[S]:
        return iter([self.own, self.of_class] if self.of_class else [self.own])

    def use_class_scene(self, is_used: bool) -> S | None:
        """Start or stop using the class's scene. It is made once, and kept for the next time."""
        if self._kept:
            self._kept.finish_animation()
        elif is_used:
            self._kept = self._make_scene()
            self._kept.set_theme(Theme.CONTRAST)
        self.of_class = self._kept if is_used else None
        return self.of_class

    def set_theme(self, theme: Theme) -> None:
        """Set the theme of the page's own scene, which it has unless it is shown as the wall."""
        self._theme = theme
        if self.own.shows_controls:
            self.own.set_theme(theme)

    def show_own_as_the_wall(self, is_as_the_wall: bool) -> None:
        """Give the page's own scene the wall's colours and no buttons, or its own again."""
        if is_as_the_wall == self.own.shows_controls:
            self.own.show_controls(not is_as_the_wall)
            self.own.set_theme(Theme.CONTRAST if is_as_the_wall else self._theme)

    def redraw(self) -> None:
        """Draw both scenes anew. One that is not in use would keep its cached words."""
        for scene in filter(None, (self.own, self._kept)):
            scene.redraw_everything()

    def area_of(self, option: Option) -> QRectF:
        """Return where the option lies on the class's scene, or on the own if that has none."""
        wall = self.of_class
        return (wall if wall and wall.shows_controls else self.own).area_of(option)


class SceneSync:
    """Passes each position, beat and overlay on to every scene.

    It remembers what it has shown since the last position, so that a scene can join in the middle
    of an action.
    """

    def __init__(
        self,
        session: GameSession[Any],
        presenter: GamePresenter[Any],
        new_scene: Callable[[], GameScene],
    ) -> None:
        self._session, self._presenter = session, presenter
        self.scenes = ScenePair(new_scene)
        self.scene = self.scenes.own
        self._game: object = None
        """This is the last position shown. `_beats` were performed after it."""
        self._beats: list[Beat] = []

    def show_position(self, overlay: Overlay) -> None:
        """Show the session's position at once, without animation."""
        self._game, self._beats = self._session.game, []
        for scene in self.scenes:
            self._catch_up(scene, overlay)

    def perform(self, beat: Beat, overlay: Overlay) -> None:
        self._beats.append(beat)
        for scene in self.scenes:
            scene.finish_animation()
            scene.set_overlay(overlay)
            scene.perform(beat.cue, beat.motion)

    def show_overlay(self, overlay: Overlay) -> None:
        for scene in self.scenes:
            if overlay != scene.overlay:
                scene.set_overlay(overlay)
                scene.refresh()

    def show_hint(self, text: str | None, marks: object = None, *, to_all: bool = True) -> None:
        """Show or remove a hint. The class sees it only if it is `to_all`."""
        self.scene.show_hint(text, marks)
        if self.scenes.of_class:
            self.scenes.of_class.show_hint(*((text, marks) if to_all else (None, None)))

    def use_class_scene(self, is_used: bool) -> GameScene | None:
        """Start or stop updating the class's scene, and return it while it is used."""
        if self.scenes.of_class:
            self.scenes.of_class.show_hint(None, None)
        if scene := self.scenes.use_class_scene(is_used):
            self._catch_up(scene, self.scene.overlay)
        return scene

    def retranslate(self) -> None:
        for scene in self.scenes:
            self._catch_up(scene, scene.overlay)
        self.scenes.redraw()

    def _catch_up(self, scene: GameScene, overlay: Overlay) -> None:
        """Show the last position, and the end of each beat since. A held beat goes on moving."""
        session = self._session
        scene.finish_animation()
        scene.set_overlay(overlay)
        scene.show_position(self._presenter.picture(session.match, self._game))
        for beat in self._beats:
            scene.perform(beat.cue, beat.motion if beat is session.beat and beat.held else 0)
