"""A quiz's cover lets the teacher choose its game, its teams and its order."""

from functools import partial

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons.cover import Cover
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.models.deal import BOARDS
from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lessons import quiz
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.teams import TEAMS
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.team_table import seats_for
from igroteka.models.quiz.plays import Plainly, Play, WithBriefcases, WithLudo
from igroteka.views.classroom.lab.cards import DevicesPicture, MenuCard, Pawns, Pictogram
from igroteka.views.classroom.lessons import quiz_wording, wording
from igroteka.views.scene.prompt import Option
from igroteka.views.wording.text import one_line, tr

_USUAL_TEAMS = 4


class QuizCover(Cover):
    def __init__(self, page: BlackboardPage, prepared: Prepared) -> None:
        super().__init__(page, prepared)
        self._who: str | int = prepared.class_id or _USUAL_TEAMS
        """This is the id of the class that plays, or a number of teams without names."""
        self._is_settled = bool(prepared.class_id)
        """The teacher has said who plays."""
        self._shuffled = False, False
        """This says whether the questions are shuffled, and whether their choices are."""

    @property
    def _class(self) -> SchoolClass | None:
        return self._services.library.classes.find(str(self._who))

    @property
    def _team_count(self) -> int:
        if known := self._class:
            return known.teams
        return self._who if isinstance(self._who, int) else _USUAL_TEAMS

    def _detail(self) -> str:
        known, count = self._class, quiz_wording.questions(len(self.prepared.lesson.steps))
        who = one_line(known.name) if known else quiz_wording.teams(self._team_count)
        return tr("{questions}. How shall we play?").format(questions=f"{who} · {count}")

    def _cards(self) -> Cards:
        count = len(self.prepared.lesson.steps)
        most, least = WithBriefcases.most_questions, WithBriefcases.least_questions
        cases = tr("The banker offers points")
        if count > most:
            cases = tr("{count} questions at a time").format(count=most)
        elif count < least:
            cases = tr("Needs {count} questions").format(count=least)
        turns = tr("Right answers earn turns")
        if self._team_count not in WithLudo.teams:
            turns = tr("In {count} teams").format(count=seats_for(self._team_count))
        briefcases = DevicesPicture((Briefcases(BOARDS["short"], replace=True, times=2),))
        ways: list[tuple[Play, MenuCard]] = [
            (
                Plainly(),
                MenuCard(
                    0, tr("Just the questions"), Pictogram("question"), tr("A point for each")
                ),
            ),
            (WithBriefcases(), MenuCard(1, tr("With briefcases"), briefcases, cases)),
            (WithLudo(), MenuCard(2, tr("With Ludo"), Pawns(FOUR_COLOURS), turns)),
        ]
        return {card: partial(self._start, play) for play, card in ways}

    def _own_buttons(self) -> list[Option]:
        order = tr("Shuffled") if any(self._shuffled) else tr("Shuffle", "a quiz")
        return [
            menus.button(tr("Who plays?"), partial(self._open, self._teams)),
            menus.button(f"{order}…", partial(self._open, self._orders)),
        ]

    def _teams(self, play: Play | None = None) -> Slide:
        """Ask who plays. If the game has been chosen already, the answer starts it."""
        cards: dict[MenuCard, Act] = {}
        for known in self._services.library.classes.all():
            caption = f"{wording.pupils(len(known.pupils))} · {quiz_wording.teams(known.teams)}"
            card = self._class_card(known, caption, is_set=known.id == self._who)
            cards[card] = partial(self._choose_who, known.id, play)
        for count in TEAMS:
            card = MenuCard(count, quiz_wording.teams(count), is_current=count == self._who)
            cards[card] = partial(self._choose_who, count, play)
        cards[MenuCard("new", tr("New class"), Pictogram("plus"))] = self._add_a_class
        return Slide(menus.submenu(tr("Who plays?"), self._paged(cards), self._close))

    def _orders(self) -> Slide:
        titles = {
            (False, False): tr("In order"),
            (True, False): tr("Shuffle the questions"),
            (False, True): tr("Shuffle the choices"),
            (True, True): tr("Shuffle both"),
        }
        cards = {
            MenuCard(way, title, is_current=way == self._shuffled): partial(self._choose_order, way)
            for way, title in titles.items()
        }
        return Slide(menus.submenu(tr("In which order?"), cards, self._close))

    def _class_added(self, class_id: str) -> None:
        self._choose_who(class_id, None)

    def _choose_who(self, who: str | int, play: Play | None) -> None:
        self._who, self._is_settled = who, True
        self._close()
        if play is not None:
            self._start(play)

    def _choose_order(self, shuffled: tuple[bool, bool]) -> None:
        self._shuffled = shuffled
        self._close()

    def _start(self, play: Play) -> None:
        if not self._is_settled and self._services.library.classes.all():
            # Or the quiz would be played without names, and be missing from the class's page.
            self._open(partial(self._teams, play))
            return
        sitting = new_sitting(self._services, self.prepared.lesson, self._class)
        questions, choices = self._shuffled
        order = sitting.chance("order")
        sitting = sitting.changed(
            lesson=quiz.shuffled(sitting.lesson, order, questions=questions, choices=choices),
            team_count=sitting.class_teams or self._team_count,
            play=play,
        )
        if isinstance(play, WithLudo):
            sitting = sitting.in_at_most(seats_for(sitting.team_count))
        if len(sitting.lesson.steps) < play.least_questions:
            words = tr("The briefcases need at least {count} questions.")
            self._page.player_input.remark(words.format(count=play.least_questions))
        elif len(sitting.teams) not in play.teams:
            self._page.player_input.remark(tr("One pupil cannot make two teams."))
        else:
            self.sitting_chosen.emit(sitting)
