"""A game, a puzzle and a quiz's game are all shown on a page of this kind."""

from collections.abc import Callable
from typing import Any

from igroteka.controllers.common.page import Viewers
from igroteka.controllers.common.services import Services
from igroteka.controllers.play.accessible_items import AccessibleItems, PositionReader
from igroteka.controllers.play.announcer import Announcer
from igroteka.controllers.play.player_input import PlayerInput, PromptedPage
from igroteka.controllers.play.scene_sync import SceneSync
from igroteka.controllers.play.session import GameSession
from igroteka.models.match import Match
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Overlay
from igroteka.views.widgets.scene_view import SceneView
from igroteka.views.wording.game_wording import Description


class SessionPage(PromptedPage):
    """The page shows its `session` on its own scene and the class's, and to a screen reader."""

    session: GameSession[Any]
    _services: Services

    def wire(
        self,
        view: SceneView,
        sync: SceneSync,
        description: Description,
        event: Callable[[Any, Match[Any]], str] = lambda *_: "",
    ) -> None:
        """Show the scenes of `sync` and take their input. `event` words what has happened."""
        session = self.session
        self.scene_sync, self.scene, self.scenes = sync, sync.scene, sync.scenes
        self.player_input = PlayerInput(sync.scenes.area_of, lambda: session.is_saving, self)
        self._announcer = Announcer(self._services.sound_player, view)
        items = AccessibleItems(view, self)
        self.reader = PositionReader(
            session, event, description, self._announcer, items, self.player_input
        )
        view.show_scene(sync.scene)
        self.player_input.selection_changed.connect(self._show_overlay)
        self.player_input.selection_described.connect(self._announcer.say)

    def present(self, viewers: Viewers | None) -> GameScene | None:
        super().present(viewers)
        scene = self.scene_sync.use_class_scene(viewers is not None)
        self.place_controls()
        return scene

    def overlay(self) -> Overlay:
        """Return what is drawn over the position: the prompt, the selection and the notes."""
        asked, by_type = self.player_input, {type(note): note for note in self._scene_notes()}
        return Overlay(asked.displayed_prompt, asked.selected, by_type, asked.typed)

    def _scene_notes(self) -> list[object]:
        return []

    def _show_overlay(self) -> None:
        self.scene_sync.show_overlay(self.overlay())
