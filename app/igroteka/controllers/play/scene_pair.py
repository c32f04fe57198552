"""Holds a page's own scene and the one that the class sees."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF

from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Option
from igroteka.views.theme import Look

S = TypeVar("S", bound=GameScene)


class ScenePair(Generic[S]):
    """The class has a scene of its own, because its screen has another shape and look.

    Iterating gives the scenes that are in use: the page's own, and the class's while presenting.
    """

    def __init__(self, make_scene: Callable[[], S]) -> None:
        self._make_scene = make_scene
        self.own = make_scene()
        self.of_class: S | None = None
        self._kept: S | None = None

    def __iter__(self) -> Iterator[S]:
        return iter([self.own, self.of_class] if self.of_class else [self.own])

    def use_class_scene(self, is_used: bool) -> S | None:
        """Start or stop using the class's scene. It is made once, and kept for the next time."""
        if self._kept:
            self._kept.finish_animation()
        elif is_used:
            self._kept = self._make_scene()
            self._kept.set_look(Look.CONTRAST)
        self.of_class = self._kept if is_used else None
        return self.of_class

    def redraw(self) -> None:
        """Draw both scenes anew. One that is not in use would keep its cached words."""
        for scene in filter(None, (self.own, self._kept)):
            scene.redraw_everything()

    def area_of(self, option: Option) -> QRectF:
        """Return where the option lies on the scene that everybody sees."""
        return (self.of_class or self.own).area_of(option)
