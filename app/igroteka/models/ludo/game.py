"""This module defines a position in Ludo, and the actions that lead on from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from igroteka.models.errors import IllegalAction
from igroteka.models.ludo import moves
from igroteka.models.ludo.board import FACES, GARAGE, SIX, Colour
from igroteka.models.ludo.events import (
    Captured,
    Event,
    Finished,
    LastRound,
    Moved,
    Rolled,
    Skipped,
    TurnPassed,
    TurnsEarned,
)
from igroteka.models.ludo.moves import Blockade, Move
from igroteka.models.ludo.player import Player
from igroteka.models.ludo.rules import PRESETS, Rules

PLAYERS = range(2, len(Colour) + 1)
TRIES = 3
TOO_MANY_SIXES = 3


class Phase(Enum):
    ROLL = auto()
    MOVE = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Round:
    """In a round each player has one turn, or in a quiz each who has earned one."""

    first: int = 0
    """This seat has begun the game, and so begins each round."""
    is_last: bool = False
    asked: int = 0
    """A quiz has asked this many questions."""
    earned: tuple[int, ...] | None = None
    """In a quiz, this lists the seat of each turn that is still owed. Otherwise it is None."""
    safe: frozenset[Colour] = frozenset()
    """In a quiz, these colours were right. They cannot be captured, so others share their squares.

    Without this, captures undo so much that the best team wins little more than half of the games.
    """


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    players: tuple[Player, ...]
    turn: int = 0
    phase: Phase = Phase.ROLL
    face: int | None = None
    """This is the roll that waits to be played."""
    legal_moves: tuple[Move, ...] = ()
    tries: int = 1
    """This is how many rolls are left for a six, including the one that waits."""
    finished: tuple[Colour, ...] = ()
    last_move: Moved | None = field(default=None, compare=False)
    events: tuple[Event, ...] = field(default=(), compare=False)
    sixes: int = 0
    """This counts the turn's sixes in a row, with the current roll, but only under `three_sixes`.
    """
    round: Round = Round()

    @classmethod
    def start(
        cls,
        colours: Iterable[str],
        rules: Rules = PRESETS["standard"],
        first: str | None = None,
    ) -> "Game":
        named = [Colour(colour) for colour in colours]
        playing = [colour for colour in Colour if colour in named]
        if len(playing) not in PLAYERS or len(playing) != len(named):
            raise IllegalAction("a game needs two to four different colours")
        if first is not None and first not in playing:
            raise IllegalAction(f"{first} cannot begin: it does not take part")
        players = tuple(Player(colour) for colour in playing)
        if rules.one_piece_out:
            players = tuple(player.moved(0, 0) for player in players)
        turn = 0 if first is None else playing.index(Colour(first))
        return cls(rules, players, turn, tries=_tries(rules, players[turn]), round=Round(turn))

    @property
    def current(self) -> Player:
        return self.players[self.turn]

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(player.colour for player in self.players)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def winner(self) -> Colour | None:
        """Return the colour in first place, once that is settled. See `winners` for a tie."""
        if self.finished:
            return self.finished[0]
        return self.standings[0] if self.is_over else None

    @property
    def winners(self) -> tuple[Colour, ...]:
        """Return the colours in first place, once that is settled. An early finish may tie."""
        return tuple(c for c, place in self.places.items() if place == 1) if self.winner else ()

    @property
    def is_quiz(self) -> bool:
        return self.round.earned is not None

    @property
    def awaits_answers(self) -> bool:
        """Return whether a quiz must ask a question before anybody can roll again."""
        return self.round.earned == () and not self.is_over

    @property
    def rolls(self) -> int:
        """Return how many rolls all the players have made together."""
        return sum(player.rolls for player in self.players)

    @property
    def rolls_again(self) -> bool:
        """Return whether the roll that is due follows another in the same turn."""
        last = self.events[-1] if self.events else None
        if isinstance(last, LastRound):
            return last.rolls_again
        return self.phase is Phase.ROLL and not isinstance(last, TurnPassed | TurnsEarned | None)

    @property
    def needs_a_six(self) -> bool:
        """Return whether no other roll could move a piece of the current player."""
        return moves.needs_a_six(self.rules, self.current)

    @property
    def is_third_six(self) -> bool:
        """Return whether the waiting roll allows no move because of `three_sixes`."""
        return self.sixes == TOO_MANY_SIXES

    @property
    def blockades(self) -> tuple[Blockade, ...]:
        return moves.blockades(self.rules, self.players)

    @property
    def blocked(self) -> dict[int, Blockade]:
        """Return the current player's pieces that a blockade keeps from playing the roll."""
        if self.face is None or self.is_third_six:
            return {}
        found = (
            moves.blockade_in_the_way(self.rules, self.players, self.current, step, self.face)
            for step in self.current.pieces
        )
        return {piece: blockade for piece, blockade in enumerate(found) if blockade}

    @property
    def standings(self) -> tuple[Colour, ...]:
        """Rank those who have finished, and then the others by pieces at home and by steps."""
        return tuple(sorted(self.colours, key=self._rank))

    @property
    def places(self) -> dict[Colour, int]:
        """Return each colour's place, counted from 1. Equals share a place."""
        ranks = sorted(map(self._rank, self.colours))
        return {colour: ranks.index(self._rank(colour)) + 1 for colour in self.standings}

    def player(self, colour: str) -> Player:
        return self.players[self.colours.index(Colour(colour))]

    def move_of(self, piece: int) -> Move | None:
        """Return that piece's legal move, even if `legal_moves` names another on the same step.

        The garage is left in order, so any piece in it gives the move of the first.
        """
        steps = self.current.pieces
        source = steps[piece] if 0 <= piece < len(steps) else None
        move = next((move for move in self.legal_moves if move.source == source), None)
        if move is None or move.enters or move.piece == piece:
            return move
        return replace(move, piece=piece)

    def roll(self, face: int) -> "Game":
        self._expect(Phase.ROLL, "roll")
        if self.awaits_answers:
            raise IllegalAction("cannot roll: nobody has earned a turn")
        if type(face) is not int or face not in FACES:
            raise IllegalAction(f"a die has no face {face!r}")
        player = self.current.rolled(face)
        sixes = self.sixes + 1 if self.rules.three_sixes and face == SIX else 0
        legal = moves.legal_moves(self.rules, self.players, player, face)
        if self.round.safe:
            legal = tuple(move.sparing(self.round.safe) for move in legal)
        # Spelt out here and below: `dataclasses.replace` took a third of the time to open a game.
        return Game(
            self.rules,
            _with(self.players, player),
            self.turn,
            Phase.MOVE,
            face=face,
            legal_moves=() if sixes == TOO_MANY_SIXES else legal,
            tries=self.tries,
            finished=self.finished,
            last_move=self.last_move,
            events=(Rolled(player.colour, face),),
            sixes=sixes,
            round=self.round,
        )

    def play(self, move: Move) -> "Game":
        self._expect(Phase.MOVE, "move")
        legal = self.move_of(move.piece) if isinstance(move, Move) else None
        if legal is None or legal != move:
            raise IllegalAction(f"a roll of {self.face} does not allow {move}")
        move = legal
        player = self.current.moved(move.piece, move.target)
        players = _with(self.players, player)
        moved = Moved(player.colour, move)
        events: tuple[Event, ...] = (moved,)
        for victim in move.victims:
            owner = players[self.colours.index(victim.colour)]
            players = _with(players, owner.moved(victim.piece, GARAGE))
        if move.victims:
            events += (Captured(player.colour, move.victims),)
        finished = self.finished
        if player.at_home(self.rules.board) >= self.rules.home_to_win:
            finished += (player.colour,)
            events += (Finished(player.colour, len(finished)),)
        bonus = self.rules.bonus_roll and bool(move.victims or move.reaches_home)
        return self._after(events, players, finished, moved, again=self.face == SIX or bonus)

    def skip(self) -> "Game":
        self._expect(Phase.MOVE, "skip")
        if self.legal_moves:
            raise IllegalAction("a player who can move must move")
        assert self.face is not None
        skipped = Skipped(self.current.colour, self.face)
        again = self.face == SIX and not self.is_third_six
        return self._after((skipped,), self.players, self.finished, self.last_move, again)

    def finish_early(self) -> "Game":
        """End the game once the round is complete, so that all have had as many turns."""
        if self.is_over or self.round.is_last:
            raise IllegalAction("the game is over, or in its last round already")
        last = self.events[-1] if self.events else None
        if self.is_quiz:
            is_complete = self.awaits_answers
        elif isinstance(last, TurnPassed):
            is_complete = self._begins_a_round(self.turn, after=self.colours.index(last.colour))
        else:
            is_complete = not self.rolls
        return replace(
            self,
            phase=Phase.OVER if is_complete else self.phase,
            events=(LastRound(self.rolls_again, is_complete),),
            round=replace(self.round, is_last=True),
        )

    def reward(self, seats: Iterable[int]) -> "Game":
        """Give a turn to each team of a quiz that was right, and two if it was right last time too.

        The seat that begins moves on with each question.
        """
        earned, count = frozenset(seats), len(self.players)
        if not self.awaits_answers or not earned <= set(range(count)):
            raise IllegalAction("turns are earned by seats of the game, between its rounds")
        order = sorted(earned, key=lambda seat: (seat - self.round.asked) % count)
        turn, colours = next(iter(order), self.turn), tuple(self.colours[seat] for seat in order)
        twice = tuple(colour for colour in colours if colour in self.round.safe)
        turns = tuple(map(self.colours.index, colours + twice))
        return replace(
            self,
            turn=turn,
            tries=_tries(self.rules, self.players[turn]),
            events=(TurnsEarned(colours, twice),),
            round=Round(asked=self.round.asked + 1, earned=turns, safe=frozenset(colours)),
        )

    def _after(
        self,
        events: tuple[Event, ...],
        players: tuple[Player, ...],
        finished: tuple[Colour, ...],
        last_move: Moved | None,
        again: bool,
    ) -> "Game":
        """Settle who rolls next, now that the roll is used. `again` if it has earned another."""
        colour, turn, phase, tries, sixes = self.current.colour, self.turn, Phase.ROLL, 1, 0
        round_ = self.round
        places = len(self.players) - 1 if self.rules.play_for_places else 1
        if len(finished) >= places:
            phase = Phase.OVER
        elif again and colour not in finished:
            sixes = self.sixes
        elif self.tries > 1 and not again:
            tries = self.tries - 1
        else:
            turn, round_, is_complete = self._pass_the_turn(finished)
            tries = _tries(self.rules, players[turn])
            phase = Phase.OVER if is_complete and round_.is_last else phase
            goes_on = phase is Phase.ROLL and round_.earned != ()
            events += (TurnPassed(colour, players[turn].colour if goes_on else None),)
        return Game(
            self.rules,
            players,
            turn,
            phase,
            tries=tries,
            finished=finished,
            last_move=last_move,
            events=events,
            sixes=sixes,
            round=round_,
        )

    def _pass_the_turn(self, finished: tuple[Colour, ...]) -> tuple[int, Round, bool]:
        """Return the next seat, the round from then on, and whether this round is complete."""
        earned = self.round.earned
        if earned is None:
            turn = self._next_turn(finished)
            return turn, self.round, self._begins_a_round(turn, after=self.turn)
        owed = earned[1:]
        return next(iter(owed), self.turn), replace(self.round, earned=owed), not owed

    def _begins_a_round(self, turn: int, after: int) -> bool:
        first, count = self.round.first, len(self.players)
        return (turn - first) % count < (after - first) % count

    def _next_turn(self, finished: tuple[Colour, ...]) -> int:
        count = len(self.players)
        turns = ((self.turn + ahead) % count for ahead in range(1, count + 1))
        return next(turn for turn in turns if self.players[turn].colour not in finished)

    def _rank(self, colour: Colour) -> tuple[int, int, int]:
        """Return a key that sorts the colours from the first place to the last."""
        if colour in self.finished:
            return self.finished.index(colour), 0, 0
        player = self.player(colour)
        return len(self.players), -player.at_home(self.rules.board), -player.progress

    def _expect(self, phase: Phase, action: str) -> None:
        if self.phase is not phase:
            why = {
                Phase.ROLL: "the die has not been rolled",
                Phase.MOVE: f"the roll of {self.face} has not been played",
                Phase.OVER: "the game is over",
            }
            raise IllegalAction(f"cannot {action}: {why[self.phase]}")


def _with(players: tuple[Player, ...], changed: Player) -> tuple[Player, ...]:
    return tuple(changed if player.colour == changed.colour else player for player in players)


def _tries(rules: Rules, player: Player) -> int:
    return TRIES if rules.three_tries and moves.needs_a_six(rules, player) else 1
