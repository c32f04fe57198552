"""Word everything that the briefcase game says about a game."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from igroteka.models.deal import Board, Figures, Game, events, match_facts
from igroteka.models.deal.board import is_built_in
from igroteka.models.deal.setup import MOST_IN_TURN, TEACHER
from igroteka.models.match import Match, Seat
from igroteka.models.names import told_apart
from igroteka.views.deal import cues, prizes
from igroteka.views.deal.picture import StudioPicture, TeamPicture
from igroteka.views.wording.text import as_percent, money, one_line, one_line_each, tr

_LONGEST_IN_HEADLINE = 30
_NAMED_IN_A_SENTENCE = 4
_NAMED_IN_A_HANDSHAKE = 3


def title() -> str:
    return tr("All or Something")


def blurb() -> str:
    return tr("26 briefcases against a banker.")


def role_name(role: str) -> str:
    return tr("Player {number}").format(number=role) if role else tr("Player")


def opener(match: Match[Game], game: Game) -> str:
    """Name the player who opens next, or nobody if there is only one or a nameless crowd."""
    team = match_facts.on_turn(match, game)
    return "" if team is None else names(match)[team]


def counted(amount: Decimal, currency: str, progress: float, name: str = "") -> str:
    """Write an amount as it counts up from nothing, slower towards the end, or else the name."""
    share = 1 - (1 - progress) ** 3
    return name or money(amount if progress == 1 else int(float(amount) * share), currency)


def top_ten(place: int) -> str:
    if place == 1:
        return tr("First place in the top ten!")
    return tr("Number {place} in the top ten!").format(place=place)


def names(match: Match[Game]) -> Sequence[str]:
    return seat_names(match.seats, of_class=match.of_class)


def seat_names(seats: Sequence[Seat], *, of_class: bool = False) -> list[str]:
    """Name the seats alike in the set-up and in play. One without a name goes by its number."""

    def unnamed(number: int) -> str:
        if of_class and 1 < len(seats) <= MOST_IN_TURN:
            return tr("Team {number}").format(number=number)
        return role_name(str(number) if len(seats) > 1 else "")

    stand_ins = [unnamed(number) for number in range(1, len(seats) + 1)]
    return told_apart(one_line_each(seat.name for seat in seats), stand_ins)


def level(name: str) -> str:
    return {
        "standard": tr("Standard", "banker"),
        "tv": tr("As on TV"),
        TEACHER: tr("A person is the banker"),
        "casual": tr("Casual"),
    }.get(name, name)


def banker_meaning(name: str) -> str:
    return {
        "standard": tr("Offers little at first, and then more and more."),
        "tv": tr("Offers round sums, as in the American show."),
        TEACHER: tr("One of you is the banker, and makes an offer after each round."),
    }[name]


def board_name(board: Board) -> str:
    if not is_built_in(board):
        return one_line(board.name)
    return {
        "denar": tr("Denars, 26 briefcases"),
        "us": tr("US dollars, 26 briefcases"),
        "uk": tr("British pounds, 22 briefcases"),
        "short": tr("Short game, 10 briefcases"),
        "treats": tr("Treats"),
        "chores": tr("Chores"),
    }[board.name]


def board_size(board: Board) -> str:
    count = len(board.amounts)
    return tr("{count} briefcase(s)", "", count).format(count=count)


def labels(board: Board) -> tuple[str, ...]:
    """Return each tier's label on one line. A label may be empty."""
    return tuple(prizes.name(board, amount, tier) for tier, amount in enumerate(board.amounts))


def has_long_labels(board: Board) -> bool:
    return any(len(label) > _LONGEST_IN_HEADLINE for label in board.labels)


def own_briefcase(players: int) -> str:
    return tr("Our briefcase") if players > 1 else tr("Your briefcase")


def opened(
    event: events.Opened, board: Board, players: int = 1, *, is_headline: bool = False
) -> str:
    """Say what a briefcase held. A headline leaves a long name to the briefcase."""
    case = event.briefcase
    prize = prizes.on_tier(board, case.tier)
    if is_headline and len(prize) > _LONGEST_IN_HEADLINE:
        return tr("Briefcase {number}").format(number=case.number)
    if not event.is_own:
        return tr("Briefcase {number}: {amount}").format(number=case.number, amount=prize)
    if players > 1:
        return tr("In our briefcase: {prize}").format(prize=prize)
    if board.label(case.tier):
        return tr("In your briefcase: {prize}").format(prize=prize)
    return tr("Your briefcase held {amount}").format(amount=prize)


def offered(amount: Decimal, board: Board, *, stands: bool = True) -> str:
    offer = prizes.worded(board, amount)
    if board.words_only and stands:
        return tr("The banker offers: {prize}").format(prize=offer)
    if board.words_only:
        return tr("The banker would have offered: {prize}").format(prize=offer)
    words = (
        tr("The banker offers {amount}") if stands else tr("The banker would have offered {amount}")
    )
    return words.format(amount=offer)


def event(event: Any, match: Match[Game]) -> str:
    board = match.game.board
    match event:
        case events.Chosen(number) if len(match.seats) > 1:
            return tr("Briefcase {number} is ours").format(number=number)
        case events.Chosen(number):
            return tr("Briefcase {number} is yours").format(number=number)
        case events.Opened(case):
            shown = events.Opened(case) if match.game.swappers else event
            return opened(shown, board, len(match.seats))
        case events.Offered(amount, stands):
            return offered(amount, board, stands=stands)
        case cues.Speaking(words) | cues.Closing(words=words) if words:
            return _spoken(words)
        case cues.Handshake(decision, reply=reply):
            said = _decision(decision, match), _spoken(reply)
            return " ".join(each if each[-1] in ".!?" else f"{each}." for each in said if each)
        case events.Decided():
            return _decision(event, match)
        case events.Swapped(given, taken):
            return tr("Briefcase {given} is swapped for {taken}").format(given=given, taken=taken)
        case events.Picked(kept, swapped):
            teams = (*kept, *swapped)
            if match_facts.is_counted(match) or len(teams) > _NAMED_IN_A_SENTENCE:
                return split(len(kept), len(swapped))
            return "; ".join(side(names(match)[team], team in swapped) for team in sorted(teams))
    return ""


def side(name: str, swaps: bool) -> str:
    return (tr("{name} swapped") if swaps else tr("{name} did not swap")).format(name=name)


def swapping(count: int) -> str:
    return tr("{count} swap(s)", "", count).format(count=count)


def split(keep: int, swap: int) -> str:
    if not swap:
        return tr("Nobody swaps")
    kept = tr("{count} keep(s)", "", keep).format(count=keep)
    return f"{swapping(swap)}, {kept}" if keep else swapping(swap)


def last_two(game: Game) -> str:
    """Say which of the last two briefcases held more, in a game that is over."""
    own, other = game.own_amount or 0, game.other_amount or 0
    if own == other:
        return tr("Both briefcases held the same")
    if other > own:
        return tr("Swapping paid off!")
    return tr("Keeping paid off!") if game.is_split else tr("The swap did not pay off")


def _spoken(remark: str) -> str:
    return remark and tr("The banker: {remark}").format(remark=remark)


def _decision(event: events.Decided, match: Match[Game]) -> str:
    if event.at_once:
        return _decided(event, match)
    (team,) = event.accepted or event.refused
    words = tr("{name}: deal!") if event.accepted else tr("{name}: no deal!")
    return words.format(name=names(match)[team])


def shaking_hands(event: events.Decided, match: Match[Game]) -> str:
    """Return the headline of a handshake, which names those who deal unless they are many."""
    if len(match.seats) == 1:
        return tr("Deal!")
    if (event.at_once and match_facts.is_crowded(match)) or len(
        event.accepted
    ) > _NAMED_IN_A_HANDSHAKE:
        return decided(event, match.game)
    return tr("{name}: deal!").format(name=", ".join(names(match)[team] for team in event.accepted))


def players(count: int) -> str:
    return tr("{count} player(s)", "", count).format(count=count)


def dealing(count: int) -> str:
    return tr("{count} say(s) deal", "", count).format(count=count)


def decision(deal: int, play_on: int) -> str:
    if not deal:
        return tr("Nobody says deal")
    if not play_on:
        return tr("{dealing}, nobody plays on").format(dealing=dealing(deal))
    return ", ".join((dealing(deal), tr("{count} play(s) on", "", play_on).format(count=play_on)))


def mark(name: str, *, deals: bool) -> str:
    return (tr("{name}: says deal") if deals else tr("{name}: plays on")).format(name=name)


def still_in(game: Game) -> str:
    count = sum(game.players[team].is_in for team in game.taking_part)
    return tr("{count} of {all} still in").format(count=count, all=len(game.taking_part))


def decided(event: events.Decided, game: Game) -> str:
    """Say how many dealt and how many play on, without those who are away."""
    return decision(len(event.accepted), len({*event.refused} - game.away))


def _decided(event: events.Decided, match: Match[Game]) -> str:
    words = decided(event, match.game)
    if match_facts.is_counted(match) or not (event.accepted and event.refused):
        return words
    everybody = names(match)
    listed = ", ".join(everybody[team] for team in event.accepted[:_NAMED_IN_A_SENTENCE])
    if (more := len(event.accepted) - _NAMED_IN_A_SENTENCE) > 0:
        listed = tr("{names} and {count} more").format(names=listed, count=more)
    return tr("{decision}. Deal: {names}").format(decision=words, names=listed)


def caption(cue: object, after: Game) -> str:
    """Return the caption that explains a cue in a demo."""
    if after.board.words_only:
        return ""
    figures, currency = Figures.of(after), after.board.currency
    match cue.event if isinstance(cue, cues.Holding | cues.Handshake) else cue:
        case events.Chosen():
            return tr("Every briefcase is as good as any other, so the computer picks at random.")
        case events.Opened() if not after.is_over:
            words = tr("That amount is out. The mean of the rest is {mean}.")
            return words.format(mean=money(figures.mean, currency))
        case cues.Ringing() | cues.Speaking():
            return tr("The banker knows which amounts are left, but not where they are.")
        case events.Offered() if figures.share is not None:
            return tr("The offer is {share} of the mean.").format(share=as_percent(figures.share))
        case events.Decided(accepted) if accepted:
            return tr("The offer is close to the mean and has no risk, so the computer takes it.")
        case events.Decided():
            return tr("The offer is well below the mean, so the computer plays on.")
    return ""


def result(match: Match[Game]) -> str:
    game = match.game
    best = game.winners
    if len(game.players) == 1:
        return prizes.announced(game.board, game.prize(0) or Decimal(0), game.prize_tier(0))
    if match_facts.is_counted(match):
        return prizes.best(game)
    if game.board.is_chores and len(best) == 1:
        return tr("{name} got the easiest job!").format(name=names(match)[best[0]])
    if game.board.is_chores:
        return tr("The jobs are shared out!")
    if len(best) == 1:
        return tr("{name} won!").format(name=names(match)[best[0]])
    return tr("First place is shared")


def over_the_card(headline: str, detail: str, picture: StudioPicture) -> tuple[str, str]:
    """Return a prompt's two lines without what the banker's card already shows."""
    if picture.offer_stands and picture.offer is not None:
        offer = offered(picture.offer, picture.board)
        if detail == offer:
            return headline, tr("The banker offers")
        return headline, detail.removeprefix(f"{offer}. ")
    prize = picture.teams[0].prize if picture.is_over and len(picture.teams) == 1 else None
    if prize is not None:
        is_on_the_card = headline == prizes.announced(picture.board, prize, picture.teams[0].tier)
        return (detail, "") if is_on_the_card else (headline, detail)
    return headline, detail


def without_name(headline: str, name: str) -> str:
    """Return a headline without the name of the player who already stands on the stage."""
    rest = headline.removeprefix(f"{name}: ")
    return headline if rest == headline else rest[:1].upper() + rest[1:]


def verdict(game: Game) -> str:
    if game.swappers:
        return last_two(game)
    if len(game.players) > 1:
        own = events.Opened(game.briefcase(game.own or 1), is_own=True)
        return opened(own, game.board, len(game.players))
    if game.board.words_only and not game.has_won(0):
        if game.players[0].is_in:
            return tr("The banker had a better offer.")
        return tr("Your briefcase was better.")
    if game.players[0].is_in:
        return tr("Your nerve paid off!") if game.has_won(0) else tr("The banker had offered more.")
    return tr("You beat the banker!") if game.has_won(0) else tr("Your briefcase held more.")


def progress(match: Match[Game]) -> str:
    return result(match) if match.game.is_over else round_of(match.game)


def to_open(match: Match[Game], game: Game) -> str:
    name = opener(match, game)
    return tr("{name}: open a briefcase").format(name=name) if name else left_to_open(game)


def left_to_open(game: Game) -> str:
    count = game.left_to_open
    is_whole_round = count == game.board.rounds[game.round - 1]
    if count == 1:
        return tr("Open one briefcase") if is_whole_round else tr("Open one more briefcase")
    if is_whole_round:
        return tr("Open {count} briefcase(s)", "", count).format(count=count)
    return tr("Open {count} more briefcase(s)", "", count).format(count=count)


def round_of(game: Game) -> str:
    return tr("Round {round} of {rounds}").format(round=game.round, rounds=len(game.board.rounds))


def status(team: TeamPicture, picture: StudioPicture) -> str:
    if team.prize is not None:
        return prizes.worded(picture.board, team.prize, team.tier, short=True)
    if team.swaps is not None:
        return tr("Swaps") if team.swaps else tr("Keeps")
    return tr("No deal") if team.has_refused else "?" if team.answers_now else tr("Playing")
