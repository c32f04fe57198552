"""This module defines a position in the briefcase game, and the actions that lead on from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import Enum
from fractions import Fraction

from igroteka.models.deal import events
from igroteka.models.deal.banker import Banker
from igroteka.models.deal.board import Board, Briefcase
from igroteka.models.deal.events import Event
from igroteka.models.deal.money import is_money, mean
from igroteka.models.errors import IllegalAction

TEAMS = range(1, 41)


class Phase(Enum):
    """A phase's value says why an action that belongs to another phase is illegal."""

    CHOOSE = "no briefcase has been chosen"
    OPEN = "a round is being opened"
    AWAIT_OFFER = "an offer is awaited"
    """The game has no banker, and waits for a teacher to name the offer."""
    OFFER = "an offer stands"
    FINAL = "the last offer is past"
    """Two briefcases are still closed."""
    OVER = "the game is over"


@dataclass(frozen=True, slots=True)
class Offer:
    round: int
    amount: Decimal
    closed: tuple[Decimal, ...]
    """This is the amounts that were still in play, lowest first."""

    @property
    def mean(self) -> Fraction:
        return mean(self.closed)


@dataclass(frozen=True, slots=True)
class Player:
    """A player is a team. A lone player is the only team of a game."""

    answered: int = 0
    """This is the last round whose offer this team has answered."""
    deal: Decimal | None = None
    """This is the offer that the team accepted, or None if it has not dealt."""
    swaps: bool | None = None
    """This says whether the team alone took the other briefcase. It is None until it has said."""

    @property
    def is_in(self) -> bool:
        return self.deal is None

    @property
    def dealt_in(self) -> int | None:
        return None if self.is_in else self.answered

    def took(self, offer: Offer) -> bool | None:
        """Return whether the team took the offer, or None if it has not answered that one."""
        return None if offer.round > self.answered else offer.round == self.dealt_in


@dataclass(frozen=True, slots=True)
class Game:
    board: Board
    banker: Banker | None
    briefcases: tuple[Briefcase, ...]
    players: tuple[Player, ...]
    phase: Phase = Phase.CHOOSE
    own: int | None = None
    """This is the number of the briefcase that the players keep."""
    round: int = 1
    offers: tuple[Offer, ...] = ()
    swapped: bool = False
    """The briefcase was swapped for everybody, so `own` is the one that was taken."""
    events: tuple[Event, ...] = field(default=(), compare=False)
    away: frozenset[int] = frozenset()
    """These players have left the room. They let every offer pass, and keep only a deal."""

    @classmethod
    def start(
        cls, board: Board, banker: Banker | None, amounts: Iterable[Decimal | int], teams: int = 1
    ) -> "Game":
        """Start a game with the board's `amounts` in briefcase order.

        Without a banker, use `propose`.
        """
        amounts = list(amounts)
        if sorted(amounts) != list(board.amounts):
            raise IllegalAction("the briefcases must hold exactly the board's amounts")
        if teams not in TEAMS:
            raise IllegalAction(f"one to {TEAMS[-1]} teams can play, not {teams}")
        rising = sorted(range(len(amounts)), key=amounts.__getitem__)
        tiers = (rising.index(index) for index in range(len(amounts)))
        briefcases = tuple(
            Briefcase(number, board.amounts[tier], tier) for number, tier in enumerate(tiers, 1)
        )
        return cls(board, banker, briefcases, (Player(),) * teams)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def anyone_in(self) -> bool:
        return any(player.is_in for player in self.players)

    @property
    def turn(self) -> int:
        """Return the team that answers next, or between offers the first that has not dealt."""
        still_in = (team for team, player in enumerate(self.players) if player.is_in)
        return next(iter(self.undecided or still_in), 0)

    @property
    def opener(self) -> int:
        """Return whose turn it is to open. All who are present take turns, dealt or not."""
        present = [team for team in range(len(self.players)) if team not in self.away]
        return present[sum(case.is_open for case in self.briefcases) % len(present)]

    @property
    def picking(self) -> tuple[int, ...]:
        """Return those of several teams that have yet to say whether they keep or swap."""
        if len(self.players) == 1 or not self._has_swap:
            return ()
        present = ((team, self.players[team]) for team in self.taking_part)
        return tuple(team for team, player in present if player.is_in and player.swaps is None)

    @property
    def swappers(self) -> tuple[int, ...]:
        """Return the teams that have taken the other briefcase for themselves."""
        return tuple(team for team, player in enumerate(self.players) if player.swaps)

    @property
    def is_split(self) -> bool:
        """Return whether each of the last two briefcases is somebody's."""
        present = (self.players[team] for team in self.taking_part)
        return len({bool(player.swaps) for player in present if player.is_in}) > 1

    @property
    def undecided(self) -> tuple[int, ...]:
        """Return the teams that have yet to answer the standing offer."""
        return tuple(
            team
            for team, player in enumerate(self.players)
            if self.phase is Phase.OFFER and player.is_in and player.answered < self.round
        )

    @property
    def asked(self) -> tuple[int, ...]:
        """Return the teams that have yet to answer the standing offer, and are there to do it."""
        return tuple(team for team in self.undecided if team not in self.away)

    @property
    def taking_part(self) -> tuple[int, ...]:
        """Return the teams that are present or have dealt. No other gets a prize."""
        players = enumerate(self.players)
        return tuple(team for team, player in players if not (player.is_in and team in self.away))

    @property
    def closed_amounts(self) -> tuple[Decimal, ...]:
        """Return the closed amounts lowest first, so that their order gives nothing away."""
        return tuple(sorted(case.amount for case in self.briefcases if not case.is_open))

    @property
    def left_to_open(self) -> int:
        """Return how many briefcases this round still opens."""
        if self.phase is not Phase.OPEN:
            return int(self.phase is Phase.FINAL)
        opened = sum(case.is_open for case in self.briefcases)
        return sum(self.board.rounds[: self.round]) - opened

    @property
    def openable(self) -> tuple[int, ...]:
        """Return the numbers that `open` accepts. Once all have dealt, their own is one of them."""
        others = self.phase in (Phase.OPEN, Phase.FINAL)
        own = not self.anyone_in and not self.is_over
        return tuple(
            case.number
            for case in self.briefcases
            if not case.is_open and (own if case.number == self.own else others)
        )

    @property
    def can_swap(self) -> bool:
        """Return whether `swap` is allowed, which it is not once a team has picked for itself."""
        return self._has_swap and all(player.swaps is None for player in self.players)

    @property
    def _has_swap(self) -> bool:
        return self.phase is Phase.FINAL and self.board.swap and self.anyone_in and not self.swapped

    @property
    def offer(self) -> Decimal | None:
        return self.offers[-1].amount if self.phase is Phase.OFFER else None

    @property
    def best_offer(self) -> Decimal | None:
        return max((offer.amount for offer in self.offers), default=None)

    @property
    def own_amount(self) -> Decimal | None:
        """Return what the players' briefcase held, or None until it is open."""
        return self.briefcase(self.own).amount if self.own and self.is_over else None

    @property
    def other_amount(self) -> Decimal | None:
        """Return what the other of the last two briefcases held, once the game is over."""
        if self.own_amount is None or len(self.offers) < len(self.board.rounds):
            return None
        lower, higher = self.offers[-1].closed
        return higher if lower == self.own_amount else lower

    @property
    def winnings(self) -> Decimal | None:
        """Return a lone player's prize, or None until it is settled."""
        return self.prize(0) if len(self.players) == 1 else None

    @property
    def standings(self) -> tuple[int, ...]:
        """Return the teams, from the largest settled prize down."""
        return tuple(sorted(self.taking_part, key=lambda team: -(self.prize(team) or 0)))

    @property
    def winners(self) -> tuple[int, ...]:
        """Return the teams in first place."""
        return tuple(team for team in self.taking_part if self.place(team) == 1)

    def prize(self, team: int) -> Decimal | None:
        player = self.players[team]
        if not player.is_in or team in self.away:
            return player.deal
        return self.other_amount if player.swaps else self.own_amount

    def prize_tier(self, team: int) -> int | None:
        """Return the tier of the prize in the team's briefcase, or None if it dealt or waits."""
        prize, is_in = self.prize(team), self.players[team].is_in
        last = (case for case in self.briefcases if case.is_open and case.amount == prize)
        held = min(last, key=lambda case: case.number != self.own, default=None)
        return held.tier if held and is_in else None

    def place(self, team: int) -> int:
        """Return the team's place, counted from 1. Teams with equal prizes share a place."""
        prizes = [self.prize(other) or 0 for other in range(len(self.players))]
        return 1 + sum(prize > prizes[team] for prize in prizes)

    def has_won(self, team: int) -> bool:
        """Return whether the team came first, or a lone player got at least what they refused."""
        prize, held = self.prize(team), self.own_amount
        if prize is None or held is None:
            return False
        if len(self.players) > 1:
            return self.place(team) == 1
        return prize >= ((self.best_offer or 0) if self.players[team].is_in else held)

    def briefcase(self, number: int) -> Briefcase:
        if type(number) is not int or not 1 <= number <= len(self.briefcases):
            raise IllegalAction(f"there is no briefcase {number!r}")
        return self.briefcases[number - 1]

    def choose(self, number: int) -> "Game":
        self._require(self.phase is Phase.CHOOSE, "choose a briefcase")
        own = self.briefcase(number).number
        return replace(self, phase=Phase.OPEN, own=own, events=(events.Chosen(own),))

    def open(self, number: int) -> "Game":
        if self.briefcase(number).is_open:
            raise IllegalAction(f"briefcase {number} is already open")
        if number == self.own and self.anyone_in:
            raise IllegalAction(f"briefcase {number} is the player's own")
        self._require(number in self.openable, f"open briefcase {number}")
        if number == self.own:
            return replace(self, events=())._reveal()
        game = self._with_opened(number)
        game = replace(game, events=(events.Opened(game.briefcase(number)),))
        if game.phase is Phase.FINAL:
            return game._reveal()
        if game.left_to_open:
            return game
        if game.banker is None:
            return replace(game, phase=Phase.AWAIT_OFFER)
        return game._offer(game.banker.offer(game.board, game.round, game.closed_amounts))

    def propose(self, amount: Decimal) -> "Game":
        """Make the offer in a game without a banker."""
        self._require(self.phase is Phase.AWAIT_OFFER, "make an offer")
        if not is_money(amount) or not amount:
            raise IllegalAction(f"an offer is a positive Decimal of two places, not {amount!r}")
        if self.board.words_only and amount not in self.board.amounts:
            raise IllegalAction(f"the list has no prize in place {amount}")
        return replace(self, events=())._offer(amount)

    def accept(self, team: int | None = None) -> "Game":
        """Accept the offer for that team, or else for the one whose turn it is."""
        return self._answer([self.turn if team is None else team], [], at_once=False)

    def refuse(self, team: int | None = None) -> "Game":
        """Refuse the offer for that team, or else for the one whose turn it is."""
        return self._answer([], [self.turn if team is None else team], at_once=False)

    def decide(self, dealing: Iterable[int]) -> "Game":
        """Accept the offer for those teams, and refuse it for the others that must answer."""
        named = list(dealing)
        others = [team for team in self.undecided if team not in named]
        return self._answer(named, others, at_once=True)

    def swap(self) -> "Game":
        """Swap the briefcase for everybody. With `pick`, each team decides for itself."""
        if not self.can_swap or self.own is None:
            raise IllegalAction("a swap comes once, after the last offer, on a board that has it")
        (other,) = self.openable
        return replace(self, own=other, swapped=True, events=(events.Swapped(self.own, other),))

    def pick(self, keeping: Iterable[int] = (), swapping: Iterable[int] = ()) -> "Game":
        """Let those teams keep the briefcase, or take the other. Whoever never says keeps it."""
        if not self._has_swap or self.own is None or len(self.players) == 1:
            raise IllegalAction("several teams pick after the last offer, on a board with a swap")
        kept, swapped, players = tuple(keeping), tuple(swapping), list(self.players)
        if not kept + swapped:
            raise IllegalAction("a pick names at least one team")
        for team in kept + swapped:
            is_known = type(team) is int and 0 <= team < len(players)
            if not is_known or not players[team].is_in or players[team].swaps is not None:
                raise IllegalAction(f"team {team!r} has no briefcase to pick")
            players[team] = replace(players[team], swaps=team in swapped)
        return replace(self, players=tuple(players), events=(events.Picked(kept, swapped),))

    def _with_opened(self, number: int) -> "Game":
        briefcases = list(self.briefcases)
        briefcases[number - 1] = replace(briefcases[number - 1], is_open=True)
        return replace(self, briefcases=tuple(briefcases))

    def _reveal(self) -> "Game":
        assert self.own is not None
        game = self._with_opened(self.own)
        revealed = events.Opened(game.briefcase(self.own), is_own=True)
        return replace(game, phase=Phase.OVER, events=(*self.events, revealed))

    def _offer(self, amount: Decimal) -> "Game":
        offers = (*self.offers, Offer(self.round, amount, self.closed_amounts))
        offered = events.Offered(amount, stands=self.anyone_in)
        game = replace(self, phase=Phase.OFFER, offers=offers, events=(*self.events, offered))
        return game._go_on_if_answered()

    def _answer(self, accepting: list[int], refusing: list[int], *, at_once: bool) -> "Game":
        self._require(self.phase is Phase.OFFER, "answer the banker")
        players, undecided, amount = list(self.players), self.undecided, self.offers[-1].amount
        for team in accepting + refusing:
            if type(team) is not int or team not in undecided:
                raise IllegalAction(f"team {team!r} has no offer to answer")
            players[team] = Player(self.round, amount if team in accepting else None)
        event = events.Decided(tuple(sorted(set(accepting))), tuple(refusing), amount, at_once)
        return replace(self, players=tuple(players), events=(event,))._go_on_if_answered()

    def _go_on_if_answered(self) -> "Game":
        if self.undecided:
            return self
        if self.round == len(self.board.rounds):
            return replace(self, phase=Phase.FINAL)
        return replace(self, phase=Phase.OPEN, round=self.round + 1)

    def _require(self, allowed: bool, action: str) -> None:
        if not allowed:
            raise IllegalAction(f"cannot {action}: {self.phase.value}")
