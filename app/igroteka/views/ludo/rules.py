"""This module makes the cards of the illustrated rules, for the switches in force."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.ludo import Colour, Rules
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import IVORY, WHITE
from igroteka.views.ludo import board
from igroteka.views.ludo.colours import INKS
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.move_marks import draw_path
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.rules_wording import Sentence, StandardCard, texts_in_force
from igroteka.views.ludo.switch_drawings import line_pen, picture
from igroteka.views.widgets.illustration import Drawing, RuleCard, theme_behind
from igroteka.views.wording.text import tr

_RED, _BLUE = Colour.RED, Colour.BLUE


def cards(rules: Rules, *, head_start: bool = False, clock: bool = False) -> list[RuleCard]:
    """Return the aim, what is special at this table, the standard cards and the switches' own."""
    in_force, sentences = texts_in_force(rules), _standard_sentences(rules)
    if rules.partners and "home_to_win" in in_force:
        del in_force["home_to_win"]
        sentences[Sentence.ALL_FOUR_WIN] = tr("A pair wins when both have two pieces at home.")
    for texts in in_force.values():
        sentences |= texts.replaces
    standard, own = _standard_cards(rules, sentences), []
    for name, texts in in_force.items():
        text = _paragraph(texts.meaning, *texts.details(rules))
        if isinstance(texts.card, StandardCard):
            card = standard[texts.card]
            standard[texts.card] = card._replace(text=_paragraph(card.text, text))
        else:
            own.append(RuleCard(picture(name), texts.card, text))
    aim, *others = standard.values()
    return [aim, *_table_cards(rules.partners, head_start, clock), *others, *own]


def _table_cards(partners: bool, head_start: bool, clock: bool) -> Iterator[RuleCard]:
    if partners:
        sharing = tr(
            "Your partner sits opposite. You may share a square, and never capture each other. "
            "An opponent who lands there captures you both."
        )
        yield RuleCard(picture("partners"), tr("Partners"), sharing)
        helping = tr("Once you have finished, you keep rolling and move your partner’s pieces.")
        yield RuleCard(picture("playing_on"), tr("Playing for your partner"), helping)
    if head_start:
        ahead = tr("With a head start, some of your pieces are already at home.")
        yield RuleCard(picture("head_start"), tr("Head start"), ahead)
    if clock:
        ending = tr(
            "When time is up, you finish the round. Most pieces at home wins. In a tie, "
            "whoever is further along wins."
        )
        adding = tr("Partners count together.") if partners else ""
        yield RuleCard(picture("clock"), tr("Against the clock"), _paragraph(ending, adding))


def _standard_sentences(rules: Rules) -> dict[Sentence, str]:
    return {
        Sentence.ALL_FOUR_WIN: tr("A pair wins when both have all four pieces at home.")
        if rules.partners
        else tr("The first with all four pieces at home wins."),
        Sentence.SIX_ROLLS_AGAIN: tr(
            "A six can bring a piece from the garage onto the arrow, "
            "and it always gives another roll."
        ),
        Sentence.HOW_TO_MOVE: tr(
            "Click the die, then a piece. It moves exactly the roll and may pass other pieces, "
            "but on the track it may not land on one of yours."
        )
        if rules.board.has_finish
        else tr(
            "Click the die, then a piece. It moves exactly the roll and may pass other pieces, "
            "but may not land on one of yours."
        ),
        Sentence.NO_SAFE_SQUARE: tr("No square of the track is safe."),
        Sentence.MAY_PASS_AT_HOME: tr("Pieces may pass each other at home."),
    }


def _standard_cards(
    rules: Rules, sentences: Mapping[Sentence, str]
) -> dict[StandardCard, RuleCard]:
    if rules.board.has_finish:
        aim = tr("Take your pieces round the board, clockwise, and up your column into the centre.")
        home_picture = picture("finish")
        home = tr(
            "In your column your pieces are safe, and may share a square. "
            "A piece is home only in the centre, which takes an exact roll."
        )
    else:
        aim = tr(
            "Take your pieces once round the {count} squares of the track, clockwise, "
            "and into the home of your colour."
        ).format(count=rules.track)
        home_picture = _strip(2, {0: _RED, 4: _RED}, range(1, 3), homes=4)
        home = _paragraph(
            tr(
                "At home a piece is safe. It cannot go past the last square, "
                "so a roll may be too large."
            ),
            tr("A home square holds only one piece.") if rules.stacks else "",
            sentences[Sentence.MAY_PASS_AT_HOME],
        )
    capturing = tr("Land on a piece of another colour and it goes back to its garage.")
    if rules.partners:
        capturing = tr("Land on an opponent’s piece and it goes back to its garage.")
    aim = _paragraph(aim, sentences[Sentence.ALL_FOUR_WIN])
    entering = sentences[Sentence.SIX_ROLLS_AGAIN]
    entry = _strip(6, {0: _RED}, range(2, 3), start=2)
    move = _strip(4, {0: _RED, 2: _BLUE}, range(1, 5))
    capture = _strip(3, {0: _RED, 3: _BLUE}, range(1, 4))
    moving = _paragraph(sentences[Sentence.HOW_TO_MOVE], tr("If you can move, you must."))
    capturing = _paragraph(capturing, sentences[Sentence.NO_SAFE_SQUARE])
    return {
        StandardCard.AIM: RuleCard(partial(_draw_route, rules), tr("The aim"), aim),
        StandardCard.ENTERING: RuleCard(entry, tr("Coming out"), entering),
        StandardCard.MOVING: RuleCard(move, tr("Moving"), moving),
        StandardCard.CAPTURING: RuleCard(capture, tr("Capturing"), capturing),
        StandardCard.HOME: RuleCard(home_picture, tr("Getting home"), home),
    }


def _paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _draw_route(rules: Rules, painter: QPainter, rect: QRectF) -> None:
    """Draw the whole board, with red's route from its start to its home."""
    geometry = Geometry.of(paint.inside(paint.grown(rect, -4), 1), rules)
    board.draw_board(painter, geometry, theme_behind(painter))
    paint.use(painter, None, paint.pen(INKS[_RED].main, geometry.cell * 0.45))
    painter.drawPolyline(QPolygonF(geometry.route(_RED)))


def _strip(
    face: int, pawns: Mapping[int, Colour], path: range, *, homes: int = 0, start: int | None = None
) -> Drawing:
    """Return a drawing of a die and red's move over five squares, the last `homes` at home.

    With a `start`, the first square is in the garage.
    """

    def draw(painter: QPainter, rect: QRectF) -> None:
        board.draw_picture_ground(painter, rect, theme_behind(painter))
        top, bottom = paint.rows(paint.grown(rect, -10), 1, 1)
        draw_face(painter, paint.inside(paint.grown(top, -6), 1), face)
        squares = [square.center() for square in paint.grid(bottom, 5, 1)]
        cell, red = bottom.width() / len(squares), INKS[_RED]
        if start is not None:
            garage = paint.around(squares[0] + QPointF(0, -0.12) * cell, cell * 1.06, cell * 1.34)
            paint.box(painter, garage, cell * 0.2, red.pale, paint.pen(red.main, cell * 0.12))
        paint.line(painter, squares[start or 0], squares[-1], line_pen(painter, 3))
        for index, square in enumerate(squares):
            if 0 < index < (start or 0):
                continue
            fill = red.light if index >= len(squares) - homes else IVORY
            board.draw_square(painter, square, cell, red.main if index == start else fill)
        if start is not None:
            board.draw_arrow(painter, QLineF(squares[start], squares[-1]), cell, WHITE)
        for index, colour in pawns.items():
            draw_pawn(painter, squares[index], cell, colour)
        points = [squares[index] for index in path if index not in pawns or index == path[-1]]
        draw_path(painter, points, cell, _RED, captures=path[-1] in pawns)

    return draw
