"""At any step a teacher can set a timer, pick a pupil, give points and count hands."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons.countdown import Countdown, clock
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.desktop import accessibility
from igroteka.desktop.sound import Sound
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.school_class import MOST_PUPILS
from igroteka.models.lessons.sitting import Vote
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.classroom.lessons import hands, wording
from igroteka.views.classroom.lessons.pupils import PickedExhibit, TeamsExhibit, points
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.scene.prompt import Option, Prompt, Typing
from igroteka.views.wording.text import tr

_TIMES = (30, 60, 120, 180, 300, 600)


class ClassTools(QObject):
    """Each tool shows a slide in the place of the step's own, until the teacher presses Back."""

    def __init__(self, page: BlackboardPage, progress: SittingProgress) -> None:
        super().__init__(progress)
        self._page, self._progress = page, progress
        self.opened: Callable[[], Slide] | None = None
        self.countdown = Countdown(self)
        self.countdown.ticked.connect(page.refresh)
        self.countdown.ended.connect(self._ring)

    def open(self, slide: Callable[[], Slide] | None) -> None:
        self.opened = slide
        self._page.refresh()

    def close(self) -> None:
        self.open(None)

    def menu(self, headline: str, cards: Cards, detail: str = "") -> Slide:
        back = self._back()
        return Slide(replace(menus.menu(headline, cards, [back], detail), default=back))

    def showing(self, headline: str, exhibit: Exhibit, *buttons: Option, detail: str = "") -> Slide:
        back = self._back()
        return Slide(Prompt(headline, detail, (back, *buttons), back), exhibit)

    def buttons(self) -> list[Option]:
        """Return the tools that stand under an open question."""
        found = [menus.button(tr("Timer"), self.ask_for_time)]
        if len(self._progress.sitting.present) > 1:
            found.append(menus.button(tr("Pick a pupil"), self.pick))
        return found

    def _back(self) -> Option:
        return menus.button(tr("Back"), self.close)

    # The timer.

    def ask_for_time(self) -> None:
        def slide() -> Slide:
            cards: dict[MenuCard, Act] = {
                MenuCard(seconds, clock(seconds)): partial(self._time, seconds)
                for seconds in _TIMES
            }
            if self.countdown.seconds is not None:
                cards[MenuCard(None, tr("Stop"))] = partial(self._time, None)
            return self.menu(tr("How long?"), cards)

        self.open(slide)

    def _time(self, seconds: int | None) -> None:
        if seconds:
            self.countdown.start(seconds)
        else:
            self.countdown.stop()
        self.close()

    def _ring(self) -> None:
        self._page.services.sound_player.play(Sound.PHONE)
        accessibility.announce(self._page, tr("Time is up"))

    # The picker, the teams and their points.

    def pick(self) -> None:
        def slide() -> Slide:
            sitting = self._progress.sitting
            place = sitting.picked or 0
            team = next(team for team, members in enumerate(sitting.teams) if place in members)
            picked = PickedExhibit(
                wording.pupil_name(sitting, place), wording.team_names(sitting)[team]
            )
            again = menus.button(tr("Somebody else"), self.pick, repeats=True)
            detail = tr("Everybody is picked once before anybody is picked twice")
            return self.showing(tr("Who is next?"), picked, again, detail=detail)

        sitting = self._progress.sitting
        self._progress.keep(sitting.with_pick())
        self._page.services.sound_player.play(Sound.CHOOSE)
        self.open(slide)

    def show_teams(self) -> None:
        teams = TeamsExhibit.of(self._progress.sitting, self._progress.term_points())
        self.open(lambda: self.showing(tr("Teams"), teams))

    def ask_for_points(self) -> None:
        def slide() -> Slide:
            sitting = self._progress.sitting
            earned = sitting.points.get(sitting.step, ())
            cards = {
                MenuCard(
                    team, wording.team_names(sitting)[team], None, points(score), team in earned
                ): partial(self._toggle_point, team)
                for team, score in enumerate(sitting.scores)
            }
            done = menus.button(tr("Done"), self.close)
            headline, detail = tr("Which teams had it right?"), tr("Each earns a point")
            teams = menus.menu(headline, cards, ()).options
            numbered = (replace(each, number=number) for number, each in enumerate(teams, 1))
            return Slide(Prompt(headline, detail, (*numbered, done), done))

        self.open(slide)

    def _toggle_point(self, team: int) -> None:
        self._progress.keep(self._progress.sitting.with_point(team))
        self._page.refresh()

    # A show of hands.

    def count_hands(self, answer: Answer, counted: Sequence[int] = ()) -> None:
        """Ask for each choice's hands in turn, one tap for each. Only a whole count is kept."""
        sitting, choices = self._progress.sitting, answer.choices
        left = (len(sitting.present) if len(sitting.pupils) > 1 else MOST_PUPILS) - sum(counted)
        if len(counted) == len(choices) or not left:
            self._keep_hands(answer, counted)
            return

        def take(count: int) -> None:
            self.count_hands(answer, (*counted, count))

        def take_typed(text: str) -> str:
            if not (text.isascii() and text.isdigit() and len(text) < 4 and int(text) <= left):
                return tr("Give a whole number from 0 to {most}.").format(most=left)
            take(int(text))
            return ""

        def slide() -> Slide:
            choice = f"{hands.letter(len(counted))}:  {wording.choice_text(choices[len(counted)])}"
            cards = {MenuCard(count, str(count)): partial(take, count) for count in range(left + 1)}
            buttons = [self._back()]
            if counted:
                buttons = [
                    menus.button(tr("Back"), partial(self.count_hands, answer, counted[:-1])),
                    menus.button(tr("No more hands"), partial(self._keep_hands, answer, counted)),
                ]
            prompt = menus.menu(choice, cards, buttons, tr("How many hands?"))
            default = None if counted else buttons[0]
            return Slide(replace(prompt, default=default, typing=Typing.COUNT, entry=take_typed))

        self.open(slide)

    def _keep_hands(self, answer: Answer, counted: Sequence[int]) -> None:
        sitting, choices = self._progress.sitting, answer.choices
        raised = (*counted, *[0] * (len(choices) - len(counted)))
        vote = Vote(tuple(map(wording.choice_text, choices)), raised, choices.index(answer.right))
        self._progress.keep(sitting.changed(votes=sitting.votes | {sitting.step: vote}))
        self.close()
