"""Where the dice, coins, spinners, bags and briefcases of a trial are chosen and changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom.builder.draft_page import Change, DraftPage, SharedDraft
from igroteka.controllers.classroom.stepper import Stepper
from igroteka.controllers.common import item_views
from igroteka.generated.classroom.ui_apparatus_page import Ui_ApparatusPage
from igroteka.models.deal import BOARDS, Board
from igroteka.models.lab.apparatus import (
    FACES,
    MAX_WEIGHT,
    SECTORS,
    Apparatus,
    Bag,
    Briefcases,
    Coin,
    Die,
    Spinner,
)
from igroteka.models.lab.draft import Draft
from igroteka.models.lab.kit import (
    MOST_WEIGHTED_FACES,
    Limit,
    Refused,
    changed,
    resized,
    weighted,
    weights_of,
)
from igroteka.models.lab.trial import MAX_STAGES
from igroteka.views.classroom.lab import builder_wording, wording
from igroteka.views.classroom.lab.apparatus import draw_picture, draw_trial
from igroteka.views.classroom.lab.things import draw_thing
from igroteka.views.deal.wording import board_name
from igroteka.views.widgets.picture_button import PictureButton
from igroteka.views.wording.text import tr

_PICTURE = QSizeF(400, 200)


class ApparatusPage(DraftPage):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_ApparatusPage()
        self.set_up(ui)
        self.tiles = ui.tiles.findChildren(PictureButton)
        self.weights = ui.weights.findChildren(Stepper)
        self._selected = 0
        self._boards = list(BOARDS.values())
        new: dict[PictureButton, Apparatus] = {
            ui.add_die: Die(),
            ui.add_coin: Coin(),
            ui.add_spinner: Spinner(),
            ui.add_bag: Bag(),
            ui.add_briefcases: Briefcases(BOARDS["short"]),
        }
        for button, thing in new.items():
            button.setText(wording.kind_name(type(thing)))
            button.setAccessibleName(tr("Add: {thing}").format(thing=button.text()))
            button.show_drawing(partial(draw_picture, apparatus=thing))
            button.clicked.connect(lambda _=False, thing=thing: self._add(thing))
        for index, tile in enumerate(self.tiles):
            tile.clicked.connect(lambda _=False, index=index: self._select(index))
        ui.remove.clicked.connect(self._remove)
        ui.secret.clicked.connect(self._keep_secret)
        ui.reveal.clicked.connect(self.refresh)
        ui.equal.clicked.connect(self._make_equal)
        ui.numbered.clicked.connect(lambda on: self._set(numbered=on))
        ui.put_back.clicked.connect(lambda on: self._set(replace=on))
        ui.board.activated.connect(lambda: self._set(board=item_views.chosen(ui.board)))

    def offer_boards(self, boards: Sequence[Board]) -> None:
        """Besides the built-in ones."""
        self._boards = list(dict.fromkeys((*self._boards, *boards)))

    def offer_boards_of(self, draft: Draft) -> None:
        """A trial outlives a board that is changed or deleted."""
        apparatus = draft.kit.apparatus
        self.offer_boards([each.board for each in apparatus if isinstance(each, Briefcases)])

    def edit(self, shared: SharedDraft) -> None:
        self.offer_boards_of(shared.value)
        super().edit(shared)
        for stepper in self.findChildren(Stepper):
            stepper.refused.connect(shared.refused)

    def refresh(self) -> None:
        ui, apparatus = self.ui, self.draft.kit.apparatus
        self._selected = min(self._selected, len(apparatus) - 1)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(apparatus))
            tile.setChecked(index == self._selected)
        for tile, each in zip(self.tiles, apparatus, strict=False):
            tile.setText(f"× {each.times}")
            tile.setAccessibleName(wording.apparatus_name(each))
            tile.show_drawing(partial(draw_picture, apparatus=each))
        thing = self._thing
        ui.times.offer(
            tr("How many times"),
            thing.times,
            range(1, MAX_STAGES + 1),
            lambda times: self._attempt(lambda: changed(thing, times=times)),
            builder_wording.refusal(Refused(Limit.STAGES)),
        )
        ui.remove.setEnabled(len(apparatus) > 1)
        self._show_options(thing)
        self._show_weights(thing)

    @property
    def _thing(self) -> Apparatus:
        return self.draft.kit.apparatus[self._selected]

    def _show_options(self, thing: Apparatus) -> None:
        ui = self.ui
        ui.count.setVisible(isinstance(thing, Die | Spinner))
        if isinstance(thing, Die | Spinner):
            name, allowed = (
                (tr("Faces"), FACES) if isinstance(thing, Die) else (tr("Sectors"), SECTORS)
            )
            ui.count.offer(
                name,
                len(thing.weights),
                allowed,
                lambda count: self._attempt(lambda: resized(thing, count)),
            )
        is_secret = isinstance(thing, Die) and thing.secret
        ui.secret.setVisible(isinstance(thing, Die))
        ui.secret.setChecked(is_secret)
        ui.reveal.setVisible(is_secret)
        ui.numbered.setVisible(isinstance(thing, Spinner))
        ui.numbered.setChecked(isinstance(thing, Spinner) and thing.numbered)
        ui.put_back.setVisible(isinstance(thing, Bag | Briefcases))
        ui.put_back.setChecked(thing.puts_back)
        ui.board.setVisible(isinstance(thing, Briefcases))
        if isinstance(thing, Briefcases):
            item_views.fill(
                ui.board, {each: board_name(each) for each in self._boards}, thing.board
            )

    def _show_weights(self, thing: Apparatus) -> None:
        ui = self.ui
        is_hidden = isinstance(thing, Die) and thing.secret and not ui.reveal.isChecked()
        has_many = isinstance(thing, Die) and len(thing.weights) > MOST_WEIGHTED_FACES
        has_weights = isinstance(thing, Die | Spinner | Bag)
        are_shown = has_weights and not (is_hidden or has_many)
        ui.weights.setVisible(are_shown)
        ui.heading.setVisible(has_weights)
        ui.equal.setVisible(isinstance(thing, Die | Spinner) and not is_hidden)
        ui.note.setVisible(has_weights and not are_shown)
        ui.note.setText(
            tr("The weights are hidden from the class.")
            if is_hidden
            else tr("Weights can be set for up to {faces} faces.").format(faces=MOST_WEIGHTED_FACES)
        )
        ui.picture.setVisible(not are_shown)
        ui.picture.show_drawing(partial(draw_trial, apparatus=[thing]), _PICTURE)
        if not isinstance(thing, Die | Spinner | Bag):
            return
        ui.heading.setText(builder_wording.weights_heading(thing))
        weights = {} if is_hidden else weights_of(thing)
        ui.equal.setEnabled(len(set(weights.values())) > 1)
        for index, stepper in enumerate(self.weights):
            stepper.setVisible(index < len(weights))
        allowed = range(0 if isinstance(thing, Bag) else 1, MAX_WEIGHT + 1)
        for index, (stepper, part) in enumerate(zip(self.weights, weights, strict=False)):
            name = builder_wording.weight_name(thing, part)
            stepper.offer(name, weights[part], allowed, partial(self._weigh, thing, index))
            stepper.stand_under(partial(draw_thing, apparatus=thing, thing=part))

    def _select(self, index: int) -> None:
        self._selected = index
        self.ui.reveal.setChecked(False)
        self.refresh()

    def _add(self, thing: Apparatus) -> None:
        if self.shared.change(lambda draft: draft.adding(thing)):
            self._select(len(self.draft.kit.apparatus) - 1)

    def _remove(self) -> None:
        self.ui.reveal.setChecked(False)
        self.shared.change(lambda draft: draft.removing(self._selected))
        self.tiles[self._selected].setFocus()

    def _keep_secret(self, secret: bool) -> None:
        self.ui.reveal.setChecked(False)
        self._set(secret=secret)

    def _make_equal(self) -> None:
        self._set(weights=(1,) * len(self._thing.device.weights))

    def _weigh(self, thing: Die | Spinner | Bag, index: int, weight: int) -> str:
        return self._attempt(lambda: weighted(thing, index, weight))

    def _set(self, **fields: Any) -> None:
        self.shared.change(self._replacing(lambda: changed(self._thing, **fields)))

    def _attempt(self, make: Callable[[], Apparatus]) -> str:
        return self.shared.attempt(self._replacing(make))

    def _replacing(self, make: Callable[[], Apparatus]) -> Change:
        return lambda draft: draft.replacing(self._selected, make())
