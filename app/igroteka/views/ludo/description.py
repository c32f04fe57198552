"""Describe a position of Ludo for somebody who cannot see it.

All squares are counted from one person's start, so that distances can be worked out.
"""

from igroteka.models.ludo import GARAGE, Board, Colour, Game, Player
from igroteka.models.ludo.highlights import highlights_of, ranked_sides
from igroteka.models.match import Match
from igroteka.views.ludo import turn_wording, wording
from igroteka.views.ludo.picture import Target
from igroteka.views.wording.game_wording import Item, ItemGroup
from igroteka.views.wording.text import tr


def items(match: Match[Game], game: Game) -> list[ItemGroup]:
    """List the die and the pieces. An item's key is `Target.DIE`, or a colour and a piece."""
    listener = _listener(match, game)
    groups = [ItemGroup(tr("The die"), [Item(_die(game), Target.DIE, True, Target.DIE)])]
    for name, player in zip(wording.names(match), game.players, strict=True):
        pieces = [
            Item(
                tr("{name}: {move}").format(name=name, move=_piece(game, player, piece, listener)),
                (player.colour, piece),
                can_be_chosen=True,
                target=game.move_of(piece) if player is game.mover else None,
            )
            for piece in range(len(player.pieces))
        ]
        groups.append(ItemGroup(tr("The pieces of {name}").format(name=name), pieces))
    return groups


def position(match: Match[Game], game: Game) -> list[str]:
    """Describe the die and every piece, starting with the listener's own."""
    listener = _listener(match, game)
    counting = tr("Squares count from 1 to {last}, from the start square of {name}")
    sentences = [
        _die(game),
        counting.format(last=game.rules.track, name=wording.name_of(listener, match)),
    ]
    if game.rules.partners:
        pairs = "; ".join(wording.names_of(side, match) for side in game.sides)
        sentences.append(tr("Partners: {pairs}").format(pairs=pairs))
    own = game.rules.side(listener)
    for player in sorted(game.players, key=lambda p: (p.colour != listener, p.colour not in own)):
        out = (piece for piece, step in enumerate(player.pieces) if step != GARAGE)
        parts = [_piece(game, player, piece, listener) for piece in out]
        if waiting := player.pieces.count(GARAGE):
            parts.append(tr("{count} in the garage").format(count=waiting))
        name = wording.name_of(player.colour, match)
        sentences.append(tr("{name}: {move}").format(name=name, move=", ".join(parts)))
        if owed := turn_wording.turns_owed(game, player.colour):
            sentences.append(owed)
    if game.is_over:
        words = tr("Place {place}: {name}")
        for side in ranked_sides(game):
            name = wording.names_of(side, match)
            sentences.append(words.format(name=name, place=game.places[side[0]]))
        return [*sentences, *filter(None, [wording.why_won(game)]), *wording.award_sentences(match)]
    if game.round.is_last or game.mover is not game.current:
        sentences.append(turn_wording.whose_turn(game, match))
    if safe := [wording.name_of(each, match) for each in game.colours if each in game.round.safe]:
        sentences.append(tr("Safe from capture: {names}").format(names=", ".join(safe)))
    losses = highlights_of(match.history, game)[listener].losses
    return [*sentences, *(wording.event(loss, match) for loss in losses)]


def _listener(match: Match[Game], game: Game) -> Colour:
    """Return the colour that the person whose turn it is moves, or else the next person to play."""
    seats = (seat % len(game.players) for seat in range(game.turn, game.turn + len(game.players)))
    colour = game.colours[next((s for s in seats if match.seats[s].bot is None), game.turn)]
    return next((each for each in game.rules.side(colour) if each not in game.finished), colour)


def _die(game: Game) -> str:
    if game.face is None:
        return tr("The die has not been rolled yet")
    return tr("The die shows {face}").format(face=game.face)


def _piece(game: Game, player: Player, piece: int, listener: Colour) -> str:
    words = _place(game.rules.board, player, piece, listener)
    square = game.rules.board.square(player.colour, player.pieces[piece])
    if square in game.rules.safe_squares:
        words = tr("{piece} (safe)").format(piece=words)
    if any(blockade.square == square for blockade in game.blockades):
        words = tr("{piece} (in a blockade)").format(piece=words)
    if player is game.mover and piece in game.blocked:
        words = tr("{piece} (stopped by a blockade)").format(piece=words)
    return words


def _place(board: Board, player: Player, piece: int, listener: Colour) -> str:
    step, number = player.pieces[piece], piece + 1
    if step == GARAGE:
        return tr("piece {piece} in the garage").format(piece=number)
    if (square := board.square(player.colour, step)) is not None:
        # Not the listener's step: a colour may turn off before the last square.
        place = (square - board.start(listener)) % board.track + 1
        return tr("piece {piece} on square {place}").format(piece=number, place=place)
    if not board.has_finish:
        place = board.lane.index(step) + 1
        return tr("piece {piece} at home, in place {place}").format(piece=number, place=place)
    if count := board.last_step - step:
        words = tr("piece {piece} in its column, {count} square(s) from the finish", "", count)
        return words.format(piece=number, count=count)
    return tr("piece {piece} at the finish").format(piece=number)
