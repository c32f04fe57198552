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
    Moved,
    Rolled,
    Skipped,
    TurnPassed,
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
        return cls(rules, players, turn, tries=_tries(rules, players[turn]))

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
        return self.finished[0] if self.finished else None

    @property
    def rolls(self) -> int:
        """Return how many rolls all the players have made together."""
        return sum(player.rolls for player in self.players)

    @property
    def rolls_again(self) -> bool:
        """Return whether the roll that is due follows another in the same turn."""
        passed = not self.events or isinstance(self.events[-1], TurnPassed)
        return self.phase is Phase.ROLL and not passed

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
        others = sorted(
            (player for player in self.players if player.colour not in self.finished),
            key=lambda player: (-player.at_home(self.rules.board), -player.progress),
        )
        return self.finished + tuple(player.colour for player in others)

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
        if type(face) is not int or face not in FACES:
            raise IllegalAction(f"a die has no face {face!r}")
        player = self.current.rolled(face)
        sixes = self.sixes + 1 if self.rules.three_sixes and face == SIX else 0
        legal = moves.legal_moves(self.rules, self.players, player, face)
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
        places = len(self.players) - 1 if self.rules.play_for_places else 1
        if len(finished) >= places:
            phase = Phase.OVER
        elif again and colour not in finished:
            sixes = self.sixes
        elif self.tries > 1 and not again:
            tries = self.tries - 1
        else:
            turn = self._next_turn()
            tries = _tries(self.rules, players[turn])
            events += (TurnPassed(colour, players[turn].colour),)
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
        )

    def _next_turn(self) -> int:
        count = len(self.players)
        turns = ((self.turn + ahead) % count for ahead in range(1, count))
        return next(turn for turn in turns if self.players[turn].colour not in self.finished)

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
