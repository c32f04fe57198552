"""Tells a screen reader where a game stands."""

from collections.abc import Hashable, Iterable
from typing import Any

from igroteka.controllers.play.accessible_items import AccessibleItems
from igroteka.controllers.play.announcer import Announcer
from igroteka.controllers.play.panel import Panel
from igroteka.controllers.play.player_input import PlayerInput
from igroteka.controllers.play.session import GameSession
from igroteka.views.wording.game_wording import Description, Wording
from igroteka.views.wording.text import tr


class PositionReader:
    """Fills `AccessibleItems` from the game's description, and speaks through the `Announcer`."""

    def __init__(
        self,
        session: GameSession[Any],
        wording: Wording,
        description: Description,
        announcer: Announcer,
        items: AccessibleItems,
        player_input: PlayerInput,
    ) -> None:
        self._session, self._wording, self._description = session, wording, description
        self._announcer, self._items, self._input = announcer, items, player_input
        self._marks: dict[Hashable, bool] = {}
        items.activated.connect(self._choose)
        session.jumped.connect(self._announce_jump)

    def refresh(self) -> None:
        self._items.show_groups(self._description.items(self._session.match, self._session.game))

    def show_marks(self) -> None:
        """Have the items that can be marked say whether they are, and say the new marks aloud."""
        prompt = self._input.prompt
        marks = {each.target: each.marked for each in prompt.options if each.marked is not None}
        before, self._marks = self._marks, marks
        self._items.show_marks(marks)
        if marks != before and marks.keys() == before.keys():
            self._announcer.say(prompt.buttons[0].label)

    def read_out(self, panels: Iterable[Panel]) -> None:
        """Say the prompt, the whole position, and what the panels draw beside it."""
        prompt = self._input.prompt
        position = self._description.position(self._session.match, self._session.game)
        notes = (words for panel in panels for words in panel.notes_in_words())
        self._announcer.say(prompt.headline, prompt.detail, *position, *notes)

    def _choose(self, target: object) -> None:
        if target is not None and (option := self._input.prompt.option_for(target)):
            self._input.choose(option)

    def _announce_jump(self, start: int) -> None:
        """Say what undo or redo has done since that position: one action, and how many more."""
        match = self._session.match
        end = match.history.position
        if start != end:
            words = tr("Taken back: {actions}") if end < start else tr("Played again: {actions}")
            first = self._wording.event(match.history.at(min(start, end) + 1).events[0], match)
            count = abs(end - start) - 1
            more = tr("{count} later action(s) too", "", count).format(count=count)
            self._announcer.say(words.format(actions=first), more if count else "")
