"""Walks the real window through every page and dialog, for screenshots and layout tests."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

from igroteka.controllers.challenges.puzzle_page import PuzzlePage
from igroteka.controllers.classroom import printing
from igroteka.controllers.classroom.builder.trial_dialog import DEVICES_KIND, TrialDialog
from igroteka.controllers.classroom.classes.absent_dialog import AbsentDialog
from igroteka.controllers.classroom.classes.class_dialog import ClassDialog
from igroteka.controllers.classroom.classes.record_dialog import RecordDialog
from igroteka.controllers.classroom.classes.results_dialog import ResultsDialog
from igroteka.controllers.classroom.classes.teams_dialog import TeamsDialog
from igroteka.controllers.classroom.editor import LessonDialog, QuizDialog, question_lists
from igroteka.controllers.classroom.lab.lab_page import LabPage
from igroteka.controllers.classroom.lab.runner import OwnView, View
from igroteka.controllers.classroom.lab.trial_runner import TrialRunner
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.controllers.classroom.printing import PrintDialog
from igroteka.controllers.classroom.quiz_game.page import QuizGamePage, QuizGameVisit
from igroteka.controllers.common.dialogs import NameDialog, NumberPad
from igroteka.controllers.common.import_dialog import ImportDialog
from igroteka.controllers.deal.board_dialog import BoardDialog
from igroteka.controllers.deal.figures_panel import FiguresPanel
from igroteka.controllers.deal.setup_dialog import DealSetupDialog
from igroteka.controllers.ludo.advantages_dialog import AdvantagesDialog
from igroteka.controllers.ludo.chance_panel import ChancePanel
from igroteka.controllers.ludo.review_panel import ReviewPanel
from igroteka.controllers.ludo.setup_dialog import LudoSetupDialog
from igroteka.controllers.ludo.switches_dialog import SwitchesDialog
from igroteka.controllers.pages.game_page import GamePage
from igroteka.controllers.play.member_dialog import MemberDialog
from igroteka.controllers.play.seat_picker import SeatPicker
from igroteka.controllers.play.session import GameSession
from igroteka.controllers.window.main_window import MainWindow
from igroteka.desktop import calendar, language, screens
from igroteka.desktop.job import Job
from igroteka.models import deal, ludo
from igroteka.models.challenges.ladder import RUNGS, Score
from igroteka.models.challenges.puzzles import LudoPuzzle, OfferPuzzle, shipped
from igroteka.models.challenges.trophies import Trophy
from igroteka.models.chance import Chance
from igroteka.models.deal import bots
from igroteka.models.deal.actions import Accept, Choose, Decide, Open, Refuse
from igroteka.models.deal.actions import Pick as PickBriefcase
from igroteka.models.deal.board import WORD_BOARDS
from igroteka.models.deal.setup import TEACHER
from igroteka.models.deal.setup import Setup as DealSetup
from igroteka.models.faces import Face
from igroteka.models.lab import EXPERIMENTS
from igroteka.models.lessons.activities import ActivityKind
from igroteka.models.lessons.catalogue import built_in, examples
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.marks import Mark, Marks
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.sitting import Sitting, Vote
from igroteka.models.lessons.team_ludo import TeamLudo
from igroteka.models.lessons.teams import Team
from igroteka.models.looks import BoardLook, DieLook
from igroteka.models.ludo.actions import FinishEarly, Play, Roll, Skip
from igroteka.models.ludo.setup import Setup as LudoSetup
from igroteka.models.match import LadderGame, Match, Outcome, Seat
from igroteka.models.person import Person
from igroteka.models.quiz.actions import Decide as TakeOffer
from igroteka.models.quiz.actions import Pick, Reward
from igroteka.models.quiz.plays import Plainly, WithBriefcases, WithLudo
from igroteka.models.spreadsheet import Day
from igroteka.models.statistics import Record
from igroteka.views.challenges.page.cards import Door
from igroteka.views.ludo.helper_arrow import HelpersMove
from igroteka.views.ludo.picture import ChanceNote, Teasing
from igroteka.views.wording.text import tr
from sample_people import class_of

Stop = tuple[str, QWidget]
"""A name, and the window or dialog to look at."""

FAMILY = (Seat("Ана"), Seat("Марко"), Seat("Баба Вера"), Seat(bot="expert"))
TEAMS = tuple(map(Seat, ("Лавови", "Орли", "Рисови", "Волци", "Мечки", "Соколи", "Елени", "")))
PUPILS = tuple(
    f"{first} {last}"
    for firsts, lasts in (
        ("Александра Ана Марија Теодора", "Стојановска Стојанова Димитриевска Илиевска"),
        ("Shpëtim Arbër Gëzim", "Çelaj Hoxha Ramadani Bajrami"),
        ("Константин Марко Љупчо", "Ѓорѓиевски Петров Јовановски Ристов"),
    )
    for last in lasts.split()
    for first in firsts.split()
)
HOMEWORK = deal.make_board(
    "Награди",
    [
        (Decimal(0), "без домашна"),
        *((Decimal(3**power), "") for power in range(6)),
        (Decimal(999), "екскурзија"),
    ],
    "поени",
)
PASTED = "5-б одделение\nБонбона;5\nМолив;20\nКнига;300\nЕкскурзија;1.500\n;1.825"

FULL_CLASS = class_of(
    "full",
    "VII-б",
    tuple(
        f"{first} {last}"
        for last in ("Илиевска", "Gërvalla", "Ќосе", "Константиновска", "Hoxha")
        for first in ("Ана", "Александра", "Çlirime", "Ѓурѓа", "Lulëzime", "Ива", "Љупка", "Arta")
    ),
)

TASK = (
    "Ана и Бојан играат „Не лути се, човече“. Ана веќе пет пати по ред не фрлила шестка, а сите "
    "нејзини фигури сè уште се во гаража. Бојан вели дека шестката сега мора да падне, бидејќи "
    "веројатноста за шест промашувања е само (5/6)^6. Ана вели дека коцката не памети ништо и дека "
    "сите страни се еднакво веројатни. Колкава е веројатноста во следното фрлање да падне шестка?"
)
LAB_VIEWS = {
    "two-dice": (View.TRIAL, View.COUNTS, View.FREQUENCY, View.GRAPH, View.SPACE, View.TWO_WAY),
    "fair-game": (View.CHANCE, View.EXPECTED, View.CONCLUSION),
    "two-from-a-bag": (View.TRIAL, View.TREE),
}
EXPERIMENT_VIEWS = {"wait-for-six": (View.INTERVALS, View.FREQUENCY), "deal-round": (View.TABLE,)}


def ludo_match(
    until: Callable[[ludo.Game], bool],
    setup: LudoSetup | None = None,
    seats: Sequence[Seat] = FAMILY,
) -> Match[Any]:
    return played_on(Match("ludo", setup or LudoSetup(), tuple(seats), Chance(11)), until)


def played_on(match: Match[Any], until: Callable[[ludo.Game], bool]) -> Match[Any]:
    """Every seat of Ludo is played as the casual computer player would."""
    while not until(game := match.game):
        if game.phase is ludo.Phase.ROLL:
            match.history.play(Roll.fair(game, match.chance))
        elif game.legal_moves:
            match.history.play(Play(ludo.bot("casual").choose(game, random.Random(0)).piece))
        else:
            match.history.play(Skip())
    return match


def deal_match(
    until: Callable[[deal.Game], bool],
    seats: Sequence[Seat] = (Seat("Ана"),),
    board: deal.Board = deal.BOARDS["denar"],
    banker: str = "standard",
) -> Match[Any]:
    setup = DealSetup.shuffled(Chance(4), board, banker, len(seats))
    match: Match[Any] = Match(f"deal{len(seats)}", setup, tuple(seats), Chance(4))
    rng = random.Random(2)
    while not until(match.game):
        match.history.play(bots.next_action(match.game, rng))
    return match


def refusing_match(
    until: Callable[[deal.Game], bool], board: deal.Board = deal.BOARDS["denar"]
) -> Match[Any]:
    """A lone player keeps the top prize, and refuses every offer."""
    match = deal_match(lambda game: True, board=board)
    match.history.play(Choose(max(match.game.briefcases, key=lambda case: case.tier).number))
    while not until(game := match.game):
        match.history.play(Refuse() if game.offer else Open(game.openable[0]))
    return match


def teams_ending() -> Match[Any]:
    """Each team deals a round after the one before it."""
    match, rng = deal_match(lambda game: True, TEAMS), random.Random(2)
    while not (game := match.game).is_over:
        answer = Accept(game.turn) if game.round == game.turn + 2 else Refuse(game.turn)
        match.history.play(answer if game.offer else bots.next_action(game, rng))
    return match


def class_match(
    until: Callable[[deal.Game], bool],
    names: Sequence[str] = PUPILS,
    board: deal.Board = deal.BOARDS["denar"],
) -> Match[Any]:
    """All decide at once, and about one in seven deals at each offer."""
    setup = DealSetup(board, "standard", Chance(4).shuffled(board.amounts), len(names), True)
    match: Match[Any] = Match("class", setup, tuple(map(Seat, names)), Chance(4))
    rng = random.Random(2)
    while not until(game := match.game):
        dealing = tuple(team for team in game.undecided if rng.random() < 1 / 7)
        match.history.play(Decide(dealing) if game.offer else bots.next_action(game, rng))
    return match


def sat_by(school_class: SchoolClass) -> Sitting:
    """A finished lesson, with the class's id. One more pupil in nine deals at each offer."""
    lesson, pupils = built_in()["risk-and-luck"], school_class.pupils
    sitting = Sitting(
        school_class.id, lesson, Day(2026, 3, 9), 4, pupils, school_class.id, school_class.name
    )
    match, rng = sitting.match(), random.Random(2)
    while not (game := match.game).is_over:
        dealing = Decide(tuple(team for team in game.undecided if team % 9 == game.round))
        is_asked = game.undecided and len(pupils) > 1
        match.history.play(dealing if is_asked else bots.next_action(game, rng))
    votes = {0: Vote(("1/2", "2/7", "5/7"), (9, 25, 6), 1)}
    actions: Any = tuple(match.history.done)
    return sitting.changed(step=len(lesson.steps), actions=actions, votes=votes, points={0: (1,)})


def marked_term(school_class: SchoolClass, topics: int) -> Iterator[Sitting]:
    """A marked lesson on each of that many topics: the built-in ones, and then a teacher's own."""
    lessons, rng = list(built_in().values()), random.Random(3)
    for at in range(topics):
        lesson = lessons[at % len(lessons)]
        if at >= len(lessons):
            lesson = lesson.changed(key=f"own {at}", topic=f"Дропки и проценти {at}")
        odds = {Mark.UNDERSTOOD: 12, Mark.NOT_YET: 1 + at % 8, Mark.ABSENT: 1}
        given = rng.choices(list(odds), list(odds.values()), k=len(school_class.pupils))
        marks = {pupil.id: mark for pupil, mark in zip(school_class.pupils, given, strict=True)}
        sitting = Sitting(f"{school_class.id} {at}", lesson, Day(2026, 1, 1 + at), at)
        yield sitting.of_class(school_class).changed(
            step=len(lesson.steps), marks=Marks().replaced(marks if at % 7 != 5 else {}, at)
        )


def wait(until: Callable[[], object] = lambda: True) -> None:
    deadline = time.monotonic() + 60
    while not until():
        if time.monotonic() > deadline:
            raise TimeoutError("the tour is stuck")
        QCoreApplication.processEvents()
        time.sleep(0.001)
    for _ in range(3):
        QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def front_dialog(window: QWidget) -> QDialog | None:
    """The last of the window's dialogs that is open."""
    # Searching a window's hundreds of children takes PySide milliseconds.
    if not any(isinstance(w, QDialog) and w.isVisible() for w in QApplication.topLevelWidgets()):
        return None
    return next((each for each in window.findChildren(QDialog)[::-1] if each.isVisible()), None)


def can_choose(game: ludo.Game) -> bool:
    return game.turn == 0 and len(game.legal_moves) > 1


def can_capture(game: ludo.Game) -> bool:
    far_on = game.current.rolls > 25 and game.turn < 3
    return far_on and len(game.legal_moves) > 1 and any(move.victims for move in game.legal_moves)


def can_move_a_stack(game: ludo.Game) -> bool:
    steps, board = game.current.pieces, game.rules.board
    stacked = any(not m.enters and steps.count(m.source) > 1 for m in game.legal_moves)
    return stacked and game.turn < 3 and any(player.at_home(board) for player in game.players)


def meets_a_blockade(game: ludo.Game) -> bool:
    return game.turn < 3 and bool(game.blocked and game.legal_moves)


def family_result(number: int, seats: Sequence[Seat]) -> Record:
    """Return a made-up result. The people take turns, and so do the games."""
    won, feat = number % 5 < 3, list(Trophy)[number // 2]
    outcome = Outcome("", "red", "casual", won, person=seats[number % len(seats)].person)
    if number % 2:
        prize = Decimal(number**3 * 20)
        return Record(
            "deal", False, (msgspec.structs.replace(outcome, prize=prize, currency="MKD"),)
        )
    accuracy = 0.9 - (number * 7 % 11) / (12 + 3 * number)
    return Record(
        "ludo", False, (msgspec.structs.replace(outcome, accuracy=accuracy, feats=(feat,)),)
    )


class Tour:
    def __init__(self, window: MainWindow) -> None:
        self.window = window

    def everything(self) -> Iterator[Stop]:
        yield from self.briefcases()
        yield from self.ludo()
        yield from self.ladder()
        yield from self.puzzles()
        yield from self.lab()
        yield from self.problems()
        yield from self.builder()
        yield from self.lesson_editor()
        yield from self.quiz_editor()
        yield from self.lesson()
        yield from self.console()
        yield from self.quiz_stage()
        yield from self.quiz()
        yield from self.dialogs()
        yield from self.paper()
        yield from self.question_import()
        yield from self.classes()
        yield from self.class_page()
        yield from self.trophies()
        yield from self.person_page()

    def seat(self, match: Match[Any]) -> GamePage:
        page = self.window.navigator.game(match.setup.kind)
        page.loader.open(match)
        return page

    def stop(self, name: str) -> Stop:
        wait()
        return name, front_dialog(self.window) or self.window.projector.audience or self.window

    def ladder(self) -> Iterator[Stop]:
        navigator, library = self.window.navigator, self.window.services.library
        (seat,) = library.people.enrol([Seat("Ана")])
        for rung in RUNGS[:5]:
            won = Outcome("", rung.own_colour, rung.level, won=True, person=seat.person)
            record = Record("ludo", False, (won,), ladder=LadderGame(rung.key, 1, 0))
            library.results.shelf.put(f"ladder-{rung.key}", record)
        navigator.go_to_ladder(seat.person)
        yield self.stop("ladder")
        match = RUNGS[5].game("ladder", seat, Score(0, 1), Chance(3))
        self.seat(played_on(match, lambda game: game.rolls > 40 and game.turn == 0))
        yield self.stop("ladder-game")
        match = RUNGS[3].game("ladder-end", seat, Score(0, 1), Chance(3))
        self.seat(played_on(match, lambda game: game.is_over))
        yield self.stop("ladder-ending")

    def puzzles(self) -> Iterator[Stop]:
        navigator = self.window.navigator
        (seat,) = self.window.services.library.people.enrol([Seat("Ана")])
        for kind, name in ((LudoPuzzle, "ludo"), (OfferPuzzle, "offer")):
            puzzle = next(each for each in reversed(shipped()) if isinstance(each, kind))
            for choice in (0, 1):
                navigator.pose(seat.person, puzzle)
                page = navigator.page
                assert isinstance(page, PuzzlePage)
                if not choice:
                    yield self.stop(f"puzzle-{name}")
                page.player_input.choose(page.player_input.prompt.options[choice])
                yield self.stop(f"puzzle-{name}-answer-{choice + 1}")

    def handshake(self) -> Iterator[Stop]:
        page = self.seat(deal_match(lambda game: game.round == 4 and game.offer is not None))
        pacer = page.session.pacer
        scale, pacer.time_scale = pacer.time_scale, 1000
        page.session.play(Accept())
        wait(lambda: pacer.beat)
        for scene in page.scenes:
            scene.finish_animation()
        yield self.stop("deal-handshake")
        pacer.time_scale = scale

    def last_two(self) -> Iterator[Stop]:
        self.seat(refusing_match(lambda game: game.phase is deal.Phase.FINAL))
        yield self.stop("deal-last-two")
        self.seat(refusing_match(lambda game: game.is_over))
        yield self.stop("deal-triumph")

    def briefcases(self) -> Iterator[Stop]:
        self.seat(deal_match(lambda game: True))
        yield self.stop("deal-choose")
        page = self.seat(deal_match(lambda game: game.round == 3))
        page.player_input.select_next()
        yield self.stop("deal-open")
        page.session.pacer.time_scale = 1000
        page.session.play(Open(page.session.game.openable[0]))
        wait(lambda: page.session.beat)
        page.session.pacer.skip_beat()
        yield self.stop("deal-reveal")
        page.session.pacer.time_scale = 1
        self.seat(deal_match(lambda game: game.round == 4 and game.offer is not None))
        yield self.stop("deal-offer")
        yield from self.handshake()
        self.seat(deal_match(lambda game: not game.anyone_in))
        yield self.stop("deal-dealt")
        self.seat(deal_match(lambda game: game.is_over))
        yield self.stop("deal-ending")
        yield from self.last_two()
        self.seat(
            deal_match(
                lambda game: game.phase is deal.Phase.AWAIT_OFFER, board=HOMEWORK, banker=TEACHER
            )
        )
        yield self.stop("deal-teacher")

        self.seat(
            deal_match(
                lambda game: game.round == 3 and game.turn == 2, TEAMS, deal.BOARDS["us"], "tv"
            )
        )
        lesson = page.findChild(FiguresPanel)
        assert lesson is not None
        page.show_teachers_panel()
        while lesson.ui.action_reveal.isEnabled():
            lesson.ui.action_reveal.trigger()
        wait(lambda: not lesson.findChildren(Job)[0].is_running)
        yield self.stop("deal-lesson")
        lesson.ui.action_chart.trigger()
        yield self.stop("deal-chart")
        page.sidebar.set_open(False)
        self.seat(teams_ending())
        yield self.stop("deal-ranking")
        yield from self.party()
        yield from self.own_prizes()
        yield from self.whole_class()

    def party(self) -> Iterator[Stop]:
        family = tuple(map(Seat, ("Ана", "Александра", "Дедо Борис")))
        board = deal.BOARDS["uk"]
        page = self.seat(deal_match(lambda game: game.round == 2, family, board))
        yield self.stop("party-open")
        page.session.pacer.time_scale = 1000
        page.session.play(Open(page.session.game.openable[0]))
        wait(lambda: page.session.beat)
        page.session.pacer.skip_beat()
        yield self.stop("party-reveal")
        page.session.pacer.time_scale = 1
        self.seat(deal_match(lambda game: game.offer is not None and game.turn == 1, TEAMS, board))
        yield self.stop("party-offer")
        for seats, name in ((family, "party"), (tuple(map(Seat, PUPILS)), "crowd")):
            match = deal_match(lambda game: game.own is not None, seats, board)
            while not (game := match.game).picking:
                match.history.play(Decide(()) if game.offer else Open(game.openable[0]))
            match.history.play(PickBriefcase(swapping=(0,)))
            self.seat(match)
            yield self.stop(f"{name}-swap")
            match.history.play(PickBriefcase(keeping=match.game.picking))
            self.seat(match)
            yield self.stop(f"{name}-sides")
            if seats is family:
                ended = deal_match(lambda game: True, seats, board)
                for action in (*match.history.done, Open(match.game.openable[0])):
                    ended.history.play(action)
                self.seat(ended)
                yield self.stop("party-ending")

    def own_prizes(self) -> Iterator[Stop]:
        treats, chores = WORD_BOARDS.values()
        self.seat(deal_match(lambda game: game.round == 3 and bool(game.offer), board=treats))
        yield self.stop("treats-offer")
        self.seat(deal_match(lambda game: game.is_over, board=treats))
        yield self.stop("treats-ending")
        self.seat(deal_match(lambda game: game.round == 2, TEAMS, chores))
        yield self.stop("chores")
        self.seat(refusing_match(lambda game: game.phase is deal.Phase.FINAL, chores))
        yield self.stop("chores-last-two")
        self.seat(deal_match(lambda game: game.is_over, TEAMS, chores))
        yield self.stop("chores-ending")

    def whole_class(self) -> Iterator[Stop]:
        page = self.seat(class_match(lambda game: game.round == 2 and bool(game.offer), ("",) * 28))
        page.player_input.enter("7")
        yield self.stop("deal-class-offer")
        self.seat(class_match(lambda game: game.is_over, PUPILS[:28]))
        yield self.stop("deal-class-ranking")
        lesson = page.findChild(FiguresPanel)
        assert lesson is not None
        for name in ("deal-debrief", "deal-luck"):
            lesson.ui.action_reveal.trigger()
            yield self.stop(name)
        lesson.ui.action_put_away.trigger()

    def ludo_capture(self) -> Iterator[Stop]:
        small = LudoSetup(rules=ludo.Rules(track=40))
        match = ludo_match(
            lambda game: game.turn == 3 and any(m.victims for m in game.legal_moves),
            small,
            [Seat()] * 4,
        )
        page = self.seat(match)
        page.sidebar.set_open(False)
        pacer = page.session.pacer
        scale, pacer.time_scale = pacer.time_scale, 1000
        page.session.play(Play(next(move.piece for move in match.game.legal_moves if move.victims)))
        wait(lambda: pacer.beat)
        while pacer.beat and not isinstance(pacer.beat.cue, Teasing):
            pacer.skip_beat()
        pacer.time_scale = scale
        page.scene_sync.scene.finish_animation()
        yield self.stop("ludo-capture")

    def ludo_endings(self) -> Iterator[Stop]:
        quick, seats = ludo.PRESETS["quick"], (*FAMILY, Seat("Дедо Ристо"), Seat(bot="casual"))
        pairs = LudoSetup(rules=replace(quick, partners=True), head_starts=(1, 0, 0, 0))
        self.seat(ludo_match(lambda game: game.is_over, pairs))
        yield self.stop("ludo-ending-of-pairs")
        six = LudoSetup(tuple(ludo.Colour), rules=quick.on_arms(6))
        match = ludo_match(lambda game: game.rolls > 90 and game.finish_early().is_over, six, seats)
        match.history.play(FinishEarly())
        self.seat(match)
        yield self.stop("ludo-early-ending-of-six")

    def trophies(self) -> Iterator[Stop]:
        """Show each look in a game, and then an ending of each game that brings trophies."""
        people = self.window.services.library.people
        quick = ludo.PRESETS["quick"]
        tables = (
            (DieLook.LADYBIRD, BoardLook.MEADOW, ludo.Rules()),
            (DieLook.GOLD, BoardLook.BEACH, ludo.PRESETS["international"]),
            (DieLook.STARS, BoardLook.SPACE, quick.on_arms(6)),
        )
        for die, board, rules in tables:
            winner = people.keep(
                Person("winner", "Александра", face=Face.PUFFS, die=die, board=board)
            )
            setup, seats = LudoSetup(rules=rules), (winner.seat, *FAMILY[1:])
            self.seat(ludo_match(lambda game: game.rolls > 60 and can_choose(game), setup, seats))
            yield self.stop(f"ludo-{board}")
        setup = LudoSetup(rules=replace(quick, partners=True))
        seats = (winner.seat, people.keep(Person("runner-up", "Бојан")).seat, *FAMILY[2:])
        briefcases = refusing_match(lambda game: game.is_over)
        briefcases.seats = (winner.seat,)
        for match in (ludo_match(lambda game: game.is_over, setup, seats), briefcases):
            match.id = f"trophies-{match.setup.kind}"
            self.window.navigator.game(match.setup.kind).session.pacer.time_scale = 0
            self.window.services.library.results.count(match)
            self.seat(match)
            yield self.stop(f"{match.setup.kind}-trophy")

    def ludo_stacks(self) -> Iterator[Stop]:
        international, british = (
            LudoSetup(rules=ludo.PRESETS[name]) for name in ("international", "british")
        )
        page = self.seat(ludo_match(can_move_a_stack, international))
        page.player_input.select_next()
        yield self.stop("ludo-international")
        page = self.seat(ludo_match(meets_a_blockade, british))
        wait()
        game, view = page.session.game, page.ui.view
        pawn = page.scene_sync.scene.place_of_item((game.current.colour, min(game.blocked)))
        QTest.mouseClick(
            view.viewport(), Qt.MouseButton.LeftButton, pos=view.mapFromScene(pawn.center())
        )
        yield self.stop("ludo-blockade")

    def ludo_six(self) -> Iterator[Stop]:
        pairs = LudoSetup(tuple(ludo.Colour), rules=ludo.Rules(arms=6, partners=True))
        self.seat(ludo_match(can_capture, pairs, (*TEAMS[:5], FAMILY[-1])))
        yield self.stop("ludo-six")

    def ludo(self) -> Iterator[Stop]:
        page = self.seat(ludo_match(can_capture))
        player_input = page.player_input
        player_input.select(
            player_input.prompt.option_for(
                next(m for m in page.session.game.legal_moves if m.victims)
            )
        )
        yield self.stop("ludo-move")
        page.hints.request()
        wait(lambda: page.scene_sync.scene.hint.state)
        page.sidebar.set_open(True)
        page.ui.panels.setCurrentIndex(0)
        yield self.stop("ludo-hint")
        yield from self.ludo_capture()
        yield from self.ludo_stacks()
        yield from self.ludo_endings()
        yield from self.ludo_six()

        chance = page.findChild(ChancePanel)
        assert chance is not None
        overlays = (chance.ui.action_histogram, chance.ui.action_odds, chance.ui.action_chances)
        self.seat(
            ludo_match(lambda game: game.current.rolls > 40 and game.turn == 0 and not game.face)
        )
        page.show_teachers_panel()
        yield self.stop("ludo-dice")
        page.sidebar.set_open(False)
        for action in overlays:
            action.trigger()
        wait(lambda: page.scene_sync.scene.note(ChanceNote).chances)
        yield self.stop("ludo-odds")
        for action in overlays:
            action.trigger()
        chance.ui.action_danger.trigger()
        yield self.stop("ludo-danger")
        chance.ui.action_danger.trigger()

        helped = LudoSetup(head_starts=(2, 0, 0, 0), helped=(ludo.Colour.RED,), minutes=15)
        choosing = ludo_match(lambda game: game.turn == 0 and len(game.legal_moves) > 1, helped)
        scene = self.seat(choosing).scene_sync.scene
        wait(lambda: scene.note(HelpersMove).move)
        yield self.stop("ludo-helper-and-clock")
        quick = LudoSetup(
            (ludo.Colour.YELLOW, ludo.Colour.BLUE), rules=ludo.PRESETS["quick"], real_die=True
        )
        self.seat(ludo_match(lambda game: game.turn == 1, quick, FAMILY[:2]))
        yield self.stop("ludo-real-die")
        self.seat(ludo_match(lambda game: game.is_over, LudoSetup(rules=ludo.PRESETS["quick"])))
        yield self.stop("ludo-ending")
        review = page.findChild(ReviewPanel)
        assert review is not None
        player_input.choose(player_input.prompt.buttons[1])
        wait(lambda: review.review)
        yield self.stop("ludo-review")
        player_input.choose(player_input.prompt.options[0])
        yield self.stop("ludo-review-moment")
        while len(player_input.prompt.buttons) > 3:
            player_input.choose(player_input.prompt.buttons[1])
        yield self.stop("ludo-review-praise")
        player_input.choose(player_input.prompt.buttons[-2])
        yield self.stop("ludo-review-chart")
        page.sidebar.set_open(False)
        page.loader.start_demo()
        page.session.step_demo()
        page.session.pacer.skip_beat()
        yield self.stop("ludo-demo")
        self.seat(ludo_match(can_capture))
        self.window.navigator.go_home()
        yield self.stop("home")

    def lab(self) -> Iterator[Stop]:
        self.window.navigator.go_to_lab()
        lab = self.window.navigator.page
        assert isinstance(lab, LabPage)
        lab.pacer.time_scale = 0
        yield self.stop("lab-gallery")
        for key, views in LAB_VIEWS.items():
            lab.open_ready(key)
            wait(lambda: not lab.is_working)
            runner = lab.runner
            assert isinstance(runner, TrialRunner)
            for count in (1, 299):
                runner.add(count)
                wait(lambda: not lab.is_working)
            for view in views:
                runner.show(view)
                yield self.stop(f"lab-{key}-{view.name.lower()}")
        lab.player_input.choose(lab.scene.prompt.options[-1])
        yield self.stop("lab-more")
        for key, views in EXPERIMENT_VIEWS.items():
            lab.open_experiment(EXPERIMENTS[key])
            lab.player_input.enter("2000")
            wait(lambda: not lab.is_working)
            for view in views:
                assert lab.runner is not None
                lab.runner.show(view)
                yield self.stop(f"lab-{key}-{view.name.lower()}")

    def problems(self) -> Iterator[Stop]:
        self.window.navigator.go_to_lab()
        lab = self.window.navigator.page
        assert isinstance(lab, LabPage)
        lab.pacer.time_scale = 0
        keys = ("birthdays", "medical-test", "three-briefcases", "football-and-chess")
        for key in (*keys, "three-in-five", "team-of-three"):
            lab.open_ready(key)
            wait(lambda: not lab.is_working)
            runner = lab.runner
            assert isinstance(runner, TrialRunner)
            lab.player_input.enter("1/10")
            yield self.stop(f"lab-{key}-task")
            runner.add(1)
            wait(lambda: not lab.pacer.beat)
            yield self.stop(f"lab-{key}-trial")
            for index, view in enumerate(
                each for each in runner.views if isinstance(each, OwnView)
            ):
                runner.show(view)
                yield self.stop(f"lab-{key}-explained-{index + 1}")

    def builder(self) -> Iterator[Stop]:
        self.window.navigator.go_to_lab()
        lab = self.window.navigator.page
        assert isinstance(lab, LabPage)
        builder = TrialDialog(None, (), self.window)
        builder.built.connect(lab.open_trial)
        builder.open()
        yield self.stop("builder-kinds")
        for kind in ("two-groups", "repetitions", "counting", "stages"):
            builder.ui.steps.setCurrentWidget(builder.ui.kinds)
            builder.tiles[kind].click()
            yield self.stop(f"builder-{kind}")
        (has_third,) = builder.forms["stages"].findChildren(QAbstractButton, "has_third")
        has_third.click()
        yield self.stop("builder-three-stages")
        builder.tiles[DEVICES_KIND].click()
        builder.ui.words.setPlainText(TASK)
        builder.ui.steps.setCurrentWidget(builder.ui.last_step)
        yield self.stop("builder-words")
        builder.accept()
        wait(lambda: not lab.is_working)
        yield self.stop("lab-own-words")
        runner = lab.runner
        assert isinstance(runner, TrialRunner)
        runner.add(300)
        wait(lambda: not lab.is_working)
        runner.show(View.CHANCE)
        lab.player_input.enter("20 %")
        yield self.stop("lab-own-words-graph")

    def lesson(self) -> Iterator[Stop]:
        navigator, services = self.window.navigator, self.window.services
        for name, topics in (("IX-а", 1), ("VIII-3", 2), ("VII-в", 3), ("VI-1", 1)):
            services.library.classes.keep(known := class_of(name, name, PUPILS[:8]))
            for sitting in marked_term(known, topics):
                services.library.sittings.save(sitting)
        navigator.go_to_classroom()
        yield self.stop("classroom")
        lessons, page = built_in(language.current()), navigator.lesson
        navigator.show_cover(Prepared(lessons["next-roll"]))
        yield self.stop("lesson-cover")
        today = calendar.today()
        here = class_of("here", "V-г", PUPILS[:28], absent=("here-3",), absent_on=today)
        here = here.with_teams([Team(name=seat.name) for seat in TEAMS[:4]])
        services.library.classes.keep(here.changed(points_since=today))
        navigator.resume_lesson(new_sitting(services, lessons["next-roll"], here))
        yield self.stop("lesson-who-is-here")
        played = TeamLudo.for_teams(4)
        match = played_on(played.match("", Chance(3)), lambda game: game.rolls >= 56)
        due = new_sitting(services, lessons["six-due"], count=28)
        navigator.resume_lesson(due.changed(step=1, ludo=played.after(match.history, 360)))
        wait(lambda: not page.is_working)
        yield self.stop("lesson-our-rolls")
        for label, name in ((tr("Answer"), "lesson-due"), (tr("In words"), "lesson-in-words")):
            options = {option.label: option for option in page.shown.prompt.options}
            page.player_input.choose(options[label])
            yield self.stop(name)
        navigator.resume_lesson(
            new_sitting(services, lessons["next-roll"], count=28).changed(step=1)
        )
        yield self.stop("lesson-question")
        page.confirm()
        options = {option.label: option for option in page.shown.prompt.options}
        page.player_input.choose(options[tr("Count the hands")])
        yield self.stop("lesson-counting")
        page.player_input.enter("3 5 12 8")
        yield self.stop("lesson-hands")
        page.confirm()
        yield self.stop("lesson-answer")
        for label, name in ((tr("Points"), "lesson-points"), (tr("More"), "lesson-more")):
            options = {option.label: option for option in page.shown.prompt.options}
            page.player_input.choose(options[label])
            yield self.stop(name)
            page.confirm()
        options = {option.label: option for option in page.shown.prompt.options}
        page.player_input.choose(options[tr("Another like this")])
        wait(lambda: not page.is_working)
        yield self.stop("lesson-another")
        page.confirm()
        page.confirm()
        yield self.stop("lesson-another-answer")
        for step, name in ((0, "lesson-venn-faces"), (2, "lesson-venn")):
            sitting = new_sitting(services, lessons["venn"].changed(activities=()))
            navigator.resume_lesson(sitting.changed(step=step))
            wait(lambda: not page.is_working)
            page.confirm()
            yield self.stop(name)
            page.confirm()
            yield self.stop(f"{name}-answer")
        navigator.open_lesson(Prepared(lessons["next-roll"]))
        yield self.stop("lesson-opening-ludo")
        navigator.open_lesson(Prepared(lessons["averages"]))
        yield self.stop("lesson-opening")
        sat = sat_by(class_of("flow", "VII", (f"Ана {count}" for count in range(1, 41))))
        sat = sat.changed(lesson=lessons[sat.lesson.key])
        navigator.resume_lesson(sat.changed(step=sat.step - 1, activity=ActivityKind.DEBRIEF))
        yield self.stop("lesson-debrief")
        navigator.resume_lesson(sat)
        wait(lambda: not page.is_working)
        yield self.stop("lesson-ending")
        for name, begun in {
            "lesson-prediction": sat.changed(step=1, actions=sat.actions[:5]),
            "lesson-ludo": sat.changed(
                lesson=lessons["next-roll"], step=0, activity=ActivityKind.LUDO, ludo=TeamLudo(4)
            ),
        }.items():
            navigator.resume_lesson(begun)
            page.confirm()
            yield self.stop(name)
        navigator.open_lesson(Prepared(lessons["averages"].changed(activities=())))
        wait(lambda: not page.is_working)
        yield self.stop("lesson-amounts")

    def console(self) -> Iterator[Stop]:
        """Visit the teacher's screen while a second one shows a lesson, if there is a second."""
        navigator, projector = self.window.navigator, self.window.projector
        if len(screens.separate()) == 1:
            return
        was_presenting, page = projector.audience is not None, navigator.lesson
        projector.start()
        lessons, services = built_in(language.current()), self.window.services
        sitting = new_sitting(services, lessons["fair-games"], count=28)
        question = new_sitting(services, lessons["next-roll"], FULL_CLASS)
        navigator.resume_lesson(question.changed(step=1, seconds_taught=22 * 60))
        page.confirm()
        wait()
        yield "console", self.window
        options = {option.label: option for option in page.shown.prompt.options}
        page.player_input.choose(options[tr("Count the hands")])
        wait()
        yield "console-counting", self.window
        navigator.resume_lesson(question.changed(step=1))
        options = {option.label: option for option in page.shown.prompt.options}
        page.player_input.choose(options[tr("More")])
        wait()
        yield "console-more", self.window
        navigator.resume_lesson(sitting.changed(step=2))
        page.confirm()
        assert navigator.teaching is not None
        navigator.teaching.tools.pick()
        wait()
        yield "console-game", self.window
        if not was_presenting:
            projector.stop()

    def quiz(self) -> Iterator[Stop]:
        navigator, page = self.window.navigator, self.window.navigator.lesson
        *_, example = examples(language.current()).values()
        navigator.show_cover(Prepared(example))
        yield self.stop("quiz-cover")
        plain = new_sitting(self.window.services, example).changed(play=Plainly(), team_count=4)
        navigator.resume_lesson(plain)
        yield self.stop("quiz-question")
        navigator.resume_lesson(plain.marked([0, 2]))
        yield self.stop("quiz-marking")
        count = len(example.steps)
        points = {step: tuple(range(1 + step % 4)) for step in range(count)}
        navigator.resume_lesson(plain.changed(step=count, points=points))
        yield self.stop("quiz-podium")
        page.confirm()
        yield self.stop("quiz-missed")

    def dialogs(self) -> Iterator[Stop]:
        window, ui = self.window, self.window.ui
        window.services.library.results.count(teams_ending())
        self.seat(deal_match(lambda game: True))
        window.navigator.go_home()

        window.navigator.ask_for_setup("deal")
        setup = window.findChild(DealSetupDialog)
        assert setup is not None
        setup.ui.teams.setCurrentIndex(len(TEAMS) - 1)
        yield self.stop("deal-setup")
        setup.ui.new_board.click()
        yield self.stop("board-editor")
        editor = setup.findChild(BoardDialog)
        assert editor is not None
        editor.prizes.fill(("", name) for name in ("Бонбона", "Сладолед", "Пица", "Кино", "Охрид"))
        yield self.stop("board-words")
        editor.ui.more.click()
        editor.ui.amounts.click()
        editor.accept()
        yield self.stop("board-amounts")
        QGuiApplication.clipboard().setText(PASTED)
        editor.ui.paste.click()
        yield self.stop("board-import")
        self._close_dialogs()
        window.navigator.ask_for_setup("ludo")
        yield self.stop("ludo-setup")
        seats = window.findChild(LudoSetupDialog)
        assert seats is not None
        yield from self._seat_picker(seats)
        yield from self._full_table(seats)
        seats.ui.switches.click()
        yield self.stop("ludo-switches")
        switches = seats.findChild(SwitchesDialog)
        assert switches is not None
        for tile in (switches.boards[52], *switches.switches.values()):
            tile.click()
        yield self.stop("ludo-switches-on")
        switches.accept()
        yield self.stop("ludo-own-rules")
        self._close_dialogs()

        openers: dict[str, Callable[[], object]] = {
            "settings": ui.action_settings.trigger,
            "deal-rules": ui.action_rules.trigger,
            "keys": ui.action_keys.trigger,
            "number-pad": lambda: NumberPad(tr("How many trials?"), str, window).open(),
            "name": lambda: NameDialog("Ана", "", print, window).open(),
            "about": ui.action_about.trigger,
            "message": lambda: window.file_menu.open(Path("missing.igroteka")),
        }
        for name, opener in openers.items():
            opener()
            yield self.stop(name)
            self._close_dialogs()
        self.seat(ludo_match(can_capture))
        ui.action_rules.trigger()
        yield self.stop("ludo-rules")
        self._close_dialogs()

    def person_page(self) -> Iterator[Stop]:
        navigator, library = self.window.navigator, self.window.services.library
        page = navigator.person_page
        navigator.go_to_person()
        yield self.stop("person-first")
        navigator.go_to_person(library.people.keep(Person(name="Константина")).id)
        yield self.stop("person-new")
        seats = library.people.enrol(FAMILY[:3])
        for number in range(36):
            library.results.shelf.put(f"evening-{number}", family_result(number, seats))
        navigator.go_to_person()
        yield self.stop("person-faces")
        navigator.go_to_person(seats[0].person)
        yield self.stop("person")
        for door in (Door.TROPHIES, Door.LOOKS, Door.FIGURES, Door.HALL):
            page.choose(door)
            yield self.stop(f"person-{door.name.lower()}")
            page.choose(Door.BACK)

    def quiz_stage(self) -> Iterator[Stop]:
        self._stage(WithBriefcases(), 8, Pick(3), Reward(()))
        yield self.stop("quiz-briefcases")
        session = self._stage(WithBriefcases(), 8, Pick(3), Reward((0, 1, 4, 6)))
        session.mark([1, 4])
        yield self.stop("quiz-offer")
        session.pacer.time_scale = 1000
        session.play(TakeOffer((1, 4)))
        wait(lambda: session.beat)
        session.pacer.skip_beat()
        yield self.stop("quiz-gains")
        session.pacer.time_scale = 1
        self._stage(WithLudo(), 4, Reward((0, 2)), Roll(3), Play(0), Roll(2), Play(0))
        yield self.stop("quiz-ludo")
        self.window.navigator.go_home()

    def _stage(
        self, play: WithBriefcases | WithLudo, teams: int, *actions: Any
    ) -> GameSession[Any]:
        setup: Any = play.setup(26, teams, Chance(11))
        seats = (*TEAMS[:-1], Seat("Шампионите од Вардар"))[:teams]
        match: Match[Any] = Match("quiz", setup, seats, Chance(11))
        for action in actions:
            match.history.play(action)
        navigator = self.window.navigator
        navigator.go_home()
        visit = QuizGameVisit(type(play), match, lambda then: QTimer.singleShot(0, then))
        navigator.lesson.quiz_game_requested.emit(visit)
        assert isinstance(navigator.page, QuizGamePage)
        return navigator.page.session

    def paper(self) -> Iterator[Stop]:
        lesson = built_in(language.current())["how-likely"]
        printing.print_lesson(self.window.services, lesson, self.window)
        ui = self.window.findChildren(PrintDialog)[-1].ui
        wait(ui.save.isEnabled)
        yield self.stop("print")
        ui.sheet.setCurrentIndex(1)
        wait(ui.save.isEnabled)
        yield self.stop("print-practice")
        self._close_dialogs()
        printing.print_test(self.window.services, self.window)
        ui = self.window.findChildren(PrintDialog)[-1].ui
        ui.lessons.item(0).setCheckState(Qt.CheckState.Checked)
        wait(ui.save.isEnabled)
        yield self.stop("print-lessons-test")
        self._close_dialogs()
        quiz = next(iter(examples(language.current()).values()))
        printing.print_lesson(self.window.services, quiz, self.window)
        ui = self.window.findChildren(PrintDialog)[-1].ui
        ui.version_count.setCurrentIndex(1)
        wait(ui.save.isEnabled)
        yield self.stop("print-test")
        self._close_dialogs()

    def lesson_editor(self) -> Iterator[Stop]:
        prepared = Prepared(built_in(language.current())["averages"])
        editor = LessonDialog(self.window.services, prepared, self.window)
        editor.open()
        yield self.stop("lesson-editor")
        editor.ui.tabs.setCurrentWidget(editor.ui.plan)
        editor.ui.steps.setCurrentRow(3)
        wait(lambda: not editor.ui.step.ui.card.findChildren(Job)[0].is_running)
        yield self.stop("lesson-editor-steps")
        editor.ui.steps.setCurrentRow(0)
        yield self.stop("lesson-editor-activity")
        self._close_dialogs()

    def question_import(self) -> Iterator[Stop]:
        lines = [f"{at}. 1/{at} + 1/{at} = ?\na) 2/{at} b) 2/{2 * at}" for at in range(1, 9)]
        question_lists.paste(self.window, "\n".join([*lines, "1-a, 2-a, 3-d"]), lambda _: None)
        yield self.stop("question-import")
        self._close_dialogs()

    def quiz_editor(self) -> Iterator[Stop]:
        services = self.window.services
        *_, example = examples(language.current()).values()
        editor = QuizDialog(services, Prepared(example), self.window)
        editor.open()
        editor.ui.remove.click()
        editor.ui.form.ui.revealed.click()
        yield self.stop("quiz-editor")
        editor.discard()
        lesson = LessonDialog(services, Prepared(example), self.window)
        lesson.open()
        lesson.ui.tabs.setCurrentWidget(lesson.ui.plan)
        yield self.stop("lesson-editor-own-question")
        self._close_dialogs()

    def classes(self) -> Iterator[Stop]:
        window, services = self.window, self.window.services
        services.library.classes.keep(FULL_CLASS)
        services.library.sittings.save(sat_by(FULL_CLASS))
        editor = ClassDialog(services, None, window)
        editor.open()
        editor.ui.pupils.pasted.emit("Список\n" + "\n".join(FULL_CLASS.names).replace(" ", "\t"))
        yield self.stop("class-import")
        grid = editor.findChild(ImportDialog)
        assert grid is not None
        grid.accept()
        yield self.stop("class-editor")
        editor.discard()
        editor = ClassDialog(services, FULL_CLASS, window)
        editor.open()
        editor.ui.pupils.setPlainText("\n".join(f"{name}-Ш" for name in FULL_CLASS.names[24:34]))
        editor.accept()
        yield self.stop("class-same-pupils")
        editor.findChildren(QDialog)[-1].reject()
        editor.discard()
        AbsentDialog(services, FULL_CLASS.id, window).open()
        yield self.stop("class-absent")
        self._close_dialogs()
        teams = TeamsDialog(services, FULL_CLASS.id, window)
        teams.open()
        yield self.stop("class-teams")
        teams.ui.count.setCurrentIndex(teams.ui.count.count() - 1)
        teams.ui.counting.click()
        yield self.stop("class-teams-with-points")
        teams.discard()
        results = ResultsDialog(services, window)
        results.open()
        results.show_result(FULL_CLASS.id)
        yield self.stop("class-result")
        self._close_dialogs()

    def class_page(self) -> Iterator[Stop]:
        services = self.window.services
        services.library.classes.keep(FULL_CLASS)
        for sitting in marked_term(FULL_CLASS, 30):
            services.library.sittings.save(sitting)
        page = RecordDialog(services, FULL_CLASS, self.window)
        page.open()
        yield self.stop("class-page")
        page.ui.tabs.setCurrentWidget(page.ui.history_page)
        yield self.stop("class-lessons")
        page.ui.mark.click()
        yield self.stop("class-marking")
        self._close_dialogs()

    def _seat_picker(self, form: LudoSetupDialog) -> Iterator[Stop]:
        people = self.window.services.library.people
        first, *_ = people.enrol(Seat(f"Александра {n}") for n in range(12))
        form.seating.put(ludo.Colour.RED, first)
        form.seats[0].ui.face.click()
        yield self.stop("seat-picker")
        picker = form.findChild(SeatPicker)
        assert picker is not None
        picker.ui.change.click()
        member = picker.findChild(MemberDialog)
        assert member is not None
        member.ui.name.setText("александра 1")
        yield self.stop("member")
        member.reject()
        picker.reject()

    def _full_table(self, form: LudoSetupDialog) -> Iterator[Stop]:
        form.seating.put(ludo.Colour.PURPLE, Seat())
        for tile in (form.ui.partners, form.ui.clock, form.ui.advantages):
            tile.click()
        dialog = form.findChild(AdvantagesDialog)
        assert dialog is not None
        dialog.head_starts[ludo.Colour.RED].button(2).click()
        dialog.helpers[ludo.Colour.RED].click()
        yield self.stop("ludo-advantages")
        dialog.accept()
        yield self.stop("ludo-setup-six")
        for colour in (ludo.Colour.PURPLE, ludo.Colour.BLACK):
            form.seating.put(colour, None)

    def _close_dialogs(self) -> None:
        for dialog in reversed(self.window.findChildren(QDialog)):
            dialog.close()
        wait()
