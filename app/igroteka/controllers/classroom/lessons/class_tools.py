"""At any step a teacher can set a timer and pick a pupil, and open other tools in a row."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons.countdown import Countdown, clock
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.desktop import accessibility
from igroteka.desktop.sound import Sound
from igroteka.views.classroom.lessons import wording
from igroteka.views.classroom.lessons.pupils import TeamsExhibit
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.scene.corner import CornerNote
from igroteka.views.scene.prompt import Option, Prompt
from igroteka.views.wording.text import tr

Row = Callable[[Slide], Slide]
"""A row takes the step's slide, and returns it with other buttons."""

_TIMES = (30, 60, 120, 180, 300, 600)


def with_row(
    slide: Slide, options: Iterable[Option], default: Option | None, detail: str = ""
) -> Slide:
    """Return the slide with those options in place of its own. What the class reads stays."""
    prompt = Prompt(slide.prompt.headline, detail or slide.prompt.detail, tuple(options), default)
    return slide._replace(prompt=prompt)


class ClassTools(QObject):
    """A tool replaces only the row of buttons, so an open question stays before the class."""

    def __init__(self, page: BlackboardPage, progress: SittingProgress) -> None:
        super().__init__(progress)
        self._page, self._progress = page, progress
        self._row: Row | None = None
        self._picked: int | None = None
        self.countdown = Countdown(self)
        self.countdown.ticked.connect(page.refresh)
        self.countdown.ended.connect(self._ring)

    @property
    def is_open(self) -> bool:
        return self._row is not None

    @property
    def corner(self) -> CornerNote:
        seconds, sitting = self.countdown.seconds, self._progress.sitting
        name = wording.pupil_name(sitting, self._picked) if self._picked is not None else ""
        return CornerNote("" if seconds is None else clock(seconds), name)

    def applied_to(self, slide: Slide) -> Slide:
        """Return the slide with the corner, and with the row of the tool that is open."""
        slide = self._row(slide) if self._row else slide
        return slide._replace(board=slide.board._replace(corner=self.corner))

    def open_row(self, row: Row | None) -> None:
        self._row = row
        self._page.refresh()

    def close(self) -> None:
        self.open_row(None)

    def put_away(self) -> None:
        """Close the open tool and forget the name picked, as the class goes on. Redraw nothing."""
        self._row = self._picked = None

    def offer(self, buttons: Callable[[], Iterable[Option]], detail: str = "") -> None:
        """Put those buttons in place of the step's own, until the teacher presses Back."""
        self.open_row(lambda slide: with_row(slide, (self.back(), *buttons()), self.back(), detail))

    def show(self, headline: str, exhibit: Exhibit) -> None:
        """Show the exhibit in place of the whole slide. No question may be open."""
        back = self.back()
        self.open_row(lambda _: Slide(Prompt(headline, "", (back,), back), exhibit))

    def back(self) -> Option:
        return menus.button(tr("Back"), self.close)

    def buttons(self) -> list[Option]:
        """Return the tools that stand under an open question."""
        return [menus.button(tr("Timer"), self.ask_for_time), *self.picker()]

    # The timer.

    def ask_for_time(self) -> None:
        def buttons() -> list[Option]:
            found = [menus.button(clock(each), partial(self._time, each)) for each in _TIMES]
            if self.countdown.seconds is not None:
                found.append(menus.button(tr("Stop"), partial(self._time, None)))
            return found

        self.offer(buttons)

    def _time(self, seconds: int | None) -> None:
        if seconds:
            self.countdown.start(seconds)
        else:
            self.countdown.stop()
        self.close()

    def _ring(self) -> None:
        self._page.services.sound_player.play(Sound.PHONE)
        accessibility.announce(self._page, tr("Time is up"))

    # The picker and the teams.

    def picker(self) -> list[Option]:
        """Return the button that picks a pupil, if there are several to pick from."""
        button = menus.button(tr("Pick a pupil"), self.pick, repeats=True)
        return [button] if len(self._progress.sitting.present) > 1 else []

    def pick(self) -> None:
        self._progress.keep(self._progress.sitting.with_pick())
        self._picked = self._progress.sitting.picked
        self._page.services.sound_player.play(Sound.CHOOSE)
        self._page.refresh()
        accessibility.announce(self._page, self.corner.name)

    def show_teams(self) -> None:
        teams = TeamsExhibit.of(self._progress.sitting, self._progress.term_points())
        self.show(tr("Teams"), teams)
