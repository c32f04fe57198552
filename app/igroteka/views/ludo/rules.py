"""This module makes the cards of the illustrated rules, for the switches in force."""

from collections.abc import Mapping

from igroteka.models.ludo import Colour, Rules
from igroteka.views.ludo.drawings import strip, whole_board
from igroteka.views.ludo.switch_drawings import picture
from igroteka.views.ludo.switches import Card, Sentence, texts_in_force
from igroteka.views.widgets.illustration import RuleCard
from igroteka.views.wording.text import tr

_RED, _BLUE = Colour.RED, Colour.BLUE


def cards(rules: Rules) -> list[RuleCard]:
    """Return the standard cards, and then those of the switches that have their own."""
    in_force, sentences = texts_in_force(rules), _standard_sentences(rules)
    for texts in in_force.values():
        sentences |= texts.replaces
    standard, own = _standard_cards(rules, sentences), []
    for name, texts in in_force.items():
        text = _paragraph(texts.meaning, *texts.details(rules))
        if isinstance(texts.card, Card):
            card = standard[texts.card]
            standard[texts.card] = RuleCard(card.drawing, card.title, _paragraph(card.text, text))
        else:
            own.append(RuleCard(picture(name), texts.card, text))
    return [*standard.values(), *own]


def _standard_sentences(rules: Rules) -> dict[Sentence, str]:
    return {
        Sentence.ALL_FOUR_WIN: tr("The first with all four pieces at home wins."),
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


def _standard_cards(rules: Rules, sentences: Mapping[Sentence, str]) -> dict[Card, RuleCard]:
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
        home_picture = strip(2, {0: _RED, 4: _RED}, range(1, 3), homes=4)
        home = _paragraph(
            tr(
                "At home a piece is safe. It cannot go past the last square, "
                "so a roll may be too large."
            ),
            tr("A home square holds only one piece.") if rules.stacks else "",
            sentences[Sentence.MAY_PASS_AT_HOME],
        )
    capturing = tr("Land on a piece of another colour and it goes back to its garage.")
    return {
        Card.AIM: RuleCard(
            whole_board(rules), tr("The aim"), _paragraph(aim, sentences[Sentence.ALL_FOUR_WIN])
        ),
        Card.ENTERING: RuleCard(
            strip(6, {0: _RED}, range(2, 3), start=2),
            tr("Getting out"),
            sentences[Sentence.SIX_ROLLS_AGAIN],
        ),
        Card.MOVING: RuleCard(
            strip(4, {0: _RED, 2: _BLUE}, range(1, 5)),
            tr("Moving"),
            _paragraph(sentences[Sentence.HOW_TO_MOVE], tr("If you can move, you must.")),
        ),
        Card.CAPTURING: RuleCard(
            strip(3, {0: _RED, 3: _BLUE}, range(1, 4)),
            tr("Capturing"),
            _paragraph(capturing, sentences[Sentence.NO_SAFE_SQUARE]),
        ),
        Card.HOME: RuleCard(home_picture, tr("Getting home"), home),
    }


def _paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
