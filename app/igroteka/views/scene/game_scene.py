"""The scene of every game derives from `GameScene`."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import (
    QEvent,
    QObject,
    QPointF,
    QRect,
    QRectF,
    QSizeF,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSceneMouseEvent

from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.award import AwardNote, AwardPart
from igroteka.views.scene.button import Button, ButtonState
from igroteka.views.scene.hint_card import HintCard
from igroteka.views.scene.part import Part, hide
from igroteka.views.scene.prompt import Option, Overlay, Prompt, Tone
from igroteka.views.scene.roster import Roster, RosterNote
from igroteka.views.scene.tap_guard import TapGuard
from igroteka.views.theme import Theme

SMALLEST = QSizeF(960, 720)
"""A scene has one of these measures and grows in the other, to the shape of its view."""
_ON_TOP = 2000
_FINGER_PIXELS = 48
_DISABLED_OPACITY = 0.35

N = TypeVar("N")


class GameScene(QGraphicsScene):
    """A scene shows a position, acts out cues and reports what is chosen. It knows no rule."""

    option_chosen = Signal(object)
    option_touched = Signal(object)
    """A finger has tapped an option that `previews`, and that is not selected yet."""
    seat_clicked = Signal(int)
    slid = Signal(int)
    """The prompt's slider has been dragged to this step."""
    typed_on = Signal(str)
    """Keys in the scene have changed what is typed to this."""

    goes_on_at_any_click = True
    """If this is true, a click on empty space takes the prompt's default."""
    button_type: type[Button] = Button

    def __init__(self, parent: QObject) -> None:
        super().__init__(0, 0, SMALLEST.width(), SMALLEST.height(), parent)
        # Few items, many of them moving: an index would cost more than it saves.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.theme = Theme.LIGHT
        self.overlay = Overlay()
        self.shows_controls = True
        """While this is false, no button is drawn and none takes a click. Their places stay."""
        self.buttons: list[Button] = []
        self.hint = HintCard(self, _ON_TOP - 1)
        """Each game's scene places it in `refresh`."""
        self.hint_marks: object = None
        self.award = AwardPart(self, _ON_TOP - 2)
        """A scene that can show a new trophy places it in `refresh`."""
        self.roster = Roster(self, _ON_TOP + 1)
        self._hovered: Option | None = None
        self._hover_is_newer = False
        """This is true if the pointer has moved since the selection or the hint last changed."""
        self.tap_guard = TapGuard()
        """A view replaces this with its own, which lasts from one scene to the next."""
        self._frame: Callable[[float], None] | None = None
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._on_frame)

    # What each game provides.

    def show_position(self, picture: Any) -> None:
        """Show a position at once, without animation, and refresh."""
        raise NotImplementedError

    def perform(self, cue: Any, milliseconds: int) -> None:
        """Act out one cue, starting from what is shown, and refresh."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Place every part, and give it its state."""
        raise NotImplementedError

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        """Draw the background behind the parts. The view caches it."""
        raise NotImplementedError

    def place_of(self, target: Any) -> QRectF:
        """Return the area in which an option's target can be clicked."""
        raise NotImplementedError

    def place_of_item(self, key: Any) -> QRectF:
        """Return the area of the thing that a screen reader's `Item` stands for."""
        return self.place_of(key)

    def target_at(self, point: QPointF) -> Any:
        on_board = (option.target for option in self.prompt.options if not option.tone)
        return next((target for target in on_board if self.place_of(target).contains(point)), None)

    def seat_at(self, point: QPointF) -> int | None:
        """Return the seat whose name is drawn at that point."""
        return None

    def takes_double_click(self, option: Option) -> bool:
        return False

    # What the controller calls.

    def resize(self, size: QSizeF) -> None:
        units = size.scaled(SMALLEST, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        self.setSceneRect(0, 0, units.width(), units.height())
        self.roster.place(self.sceneRect())
        self.refresh()

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.redraw_everything()

    def show_controls(self, shown: bool) -> None:
        if shown != self.shows_controls:
            self.shows_controls = shown
            self._hover(None)
            self.refresh()

    def redraw_everything(self) -> None:
        """Drop what is cached. A part's state leaves out the theme, and sometimes the language."""
        for item in self.items():
            if isinstance(item, Part):
                item.theme = self.theme
                item.update()
        self.invalidate(self.sceneRect())
        self.refresh()

    def set_overlay(self, overlay: Overlay) -> None:
        """Take the overlay that the next `refresh` draws."""
        if overlay.selected != self.overlay.selected:
            self._hover_is_newer = False
        self.overlay = overlay
        self.award.present(self.note(AwardNote))
        roster = self.note(RosterNote)
        self.roster.show_in(self.sceneRect(), roster if roster.teams else None)
        self._hover(self._hovered if self._hovered in overlay.prompt.options else None)

    def show_hint(self, text: str | None, marks: object = None) -> None:
        """Lay a hint over the scene, or take it away."""
        had_marks, self._hover_is_newer = self.hint_marks is not None, False
        self.hint.state, self.hint_marks = text, marks
        if had_marks or marks is not None:
            self.refresh()

    def area_of(self, option: Option) -> QRectF:
        if option.tone:
            return self.buttons[self.prompt.buttons.index(option)].area
        return self.place_of(option.target)

    # What the scenes use.

    @property
    def prompt(self) -> Prompt:
        return self.overlay.prompt

    @property
    def pointed_at(self) -> Option | None:
        """Return the option that is selected for Enter to take, or else the hovered one."""
        return self.overlay.selected or self._hovered

    @property
    def looked_at(self) -> Option | None:
        """Return `pointed_at`, except that hovering may override a hint's selection, to compare."""
        compares = self.hint_marks is not None and self._hover_is_newer
        return (self._hovered if compares else None) or self.pointed_at

    @property
    def is_animating(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def animate(self, milliseconds: int, frame: Callable[[float], None], loops: int = 1) -> None:
        """Call `frame` from 0 to 1. It is always called with 1 at the end, also if cut short."""
        self.finish_animation()
        if milliseconds <= 0:
            frame(1.0)
            return
        self._animation.setDuration(milliseconds)
        self._animation.setLoopCount(loops)
        self._animation.start()
        self._frame = frame
        frame(0.0)

    def finish_animation(self) -> None:
        frame, self._frame = self._frame, None
        self._animation.stop()
        if frame:
            frame(1.0)

    def note(self, kind: type[N]) -> N:
        """Return the overlay's note of that type, or an empty one if it has none."""
        note = self.overlay.notes.get(kind)
        return note if isinstance(note, kind) else kind()

    def places_for_buttons(self, area: QRectF) -> list[QRectF]:
        count = len(self.prompt.buttons)
        return paint.grid(paint.at_most(area, 340 * count), count, 1, 18)

    def lay_out_buttons(self, area: QRectF) -> None:
        options = self.prompt.buttons
        places = self.places_for_buttons(area) if options else []
        self.buttons += [self.button_type(self, _ON_TOP) for _ in options[len(self.buttons) :]]
        for button, option, place in zip(self.buttons, options, places, strict=False):
            button.theme = self.theme
            button.fade(1 if option.enabled else _DISABLED_OPACITY)
            button.show_in(place, self._button_state(option))
        hide(*self.buttons[len(options) :])

    def _button_state(self, option: Option) -> ButtonState | None:
        """Without controls, leave as words what a clicker has selected and the class's choice."""
        is_pointed_at = option == self.pointed_at
        if self.shows_controls:
            return ButtonState(option, is_pointed_at, is_default=option == self.prompt.default)
        tones = {each.tone for each in self.prompt.options}
        is_a_choice = option.tone is not Tone.PLAIN and {Tone.YES, Tone.NO} <= tones
        if is_pointed_at or is_a_choice:
            return ButtonState(option, is_pointed_at, is_only_words=True)
        return None

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        with errors.reported():
            # Qt fills the view's cache through a painter that lacks the view's hints.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw_ground(painter, paint.grown(self.sceneRect(), 2))

    def event(self, event: QEvent) -> bool:
        with errors.reported():
            if event.type() == QEvent.Type.GraphicsSceneLeave and self._hover(None):
                self.refresh()
        return super().event(event)

    @errors.reported()
    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point = event.scenePos()
        if self._hover(None if _is_touch(event) else self._option_at(point)):
            self._hover_is_newer = True
            self.refresh()
        self._show_hand(self._hovered is not None or self._seat_to_click(point) is not None)

    @errors.reported()
    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point, option = event.scenePos(), self._option_under(event) or self._anywhere
        if not self.tap_guard.allows(option if option in self.prompt.options else None, point):
            return
        if option is None or event.button() != Qt.MouseButton.LeftButton:
            if (seat := self._seat_to_click(point)) is not None:
                self.seat_clicked.emit(seat)
        elif option.previews and _is_touch(event) and option != self.overlay.selected:
            self.option_touched.emit(option)
        else:
            self.option_chosen.emit(option)

    @errors.reported()
    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Ignore most second clicks, which were aimed at what stood there before the first."""
        option = self._option_under(event)
        # Qt takes any two quick taps for a double one, however far apart they are.
        is_new_tap = option == self.overlay.selected or self.tap_guard.has_moved(event.scenePos())
        if option and (
            (is_new_tap and _is_touch(event)) or option.repeats or self.takes_double_click(option)
        ):
            self.mousePressEvent(event)
        else:
            self.tap_guard.goes_on()

    @property
    def _anywhere(self) -> Option | None:
        """Return the option that a click on empty space takes, if there is one."""
        has_a_place = self.prompt.default in self.prompt.options
        return self.prompt.default if self.goes_on_at_any_click and not has_a_place else None

    def _seat_to_click(self, point: QPointF) -> int | None:
        return None if self._anywhere else self.seat_at(point)

    def _option_at(self, point: QPointF) -> Option | None:
        for option in self.prompt.buttons:
            if self.shows_controls and option.enabled and self.area_of(option).contains(point):
                return option
        target = self.target_at(point)
        return None if target is None else self.prompt.option_for(target)

    def _option_under(self, event: QGraphicsSceneMouseEvent) -> Option | None:
        """Return the option at the event's point. For a touch, each is at least finger-sized."""
        point, views = event.scenePos(), self.views()
        if (option := self._option_at(point)) or not (_is_touch(event) and views):
            return option
        least = _FINGER_PIXELS / views[0].transform().m11()
        distances = {}
        for each in self.prompt.options:
            area = self.area_of(each)
            reach = paint.around(area.center(), max(least, area.width()), max(least, area.height()))
            if reach.contains(point) and (self.shows_controls or not each.tone):
                distances[each] = (area.center() - point).manhattanLength()
        return min(distances, key=distances.__getitem__, default=None)

    def _hover(self, option: Option | None) -> bool:
        if option == self._hovered:
            return False
        self._hovered = option
        self._show_hand(option is not None)
        return True

    def _show_hand(self, shown: bool) -> None:
        for view in self.views():
            if shown:
                view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
            else:
                # Not an arrow: the class's view hides the cursor while it is idle.
                view.viewport().unsetCursor()

    def _on_frame(self, progress: float) -> None:
        if self._frame:
            self._frame(progress)


def _is_touch(event: QGraphicsSceneMouseEvent) -> bool:
    """Tell whether Qt or Windows made this mouse event from a touch."""
    return event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
