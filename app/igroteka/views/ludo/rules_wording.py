"""This module names and summarises a set of rules.

The command line uses this too, so nothing here draws.
"""

from igroteka.models.ludo import Rules
from igroteka.views.ludo.switches import Card, Sentence, texts_in_force
from igroteka.views.ludo.wording import preset
from igroteka.views.wording.text import tr

_MOST_PHRASES = 5
"""More phrases than this would not fit the set-up form on a small screen."""


def name(rules: Rules) -> str:
    return preset(rules.preset) if rules.preset else tr("Our own rules")


def phrases(rules: Rules) -> list[str]:
    """Return a phrase for the track, one for the aim, and one for each switch in force."""
    in_force = texts_in_force(rules).values()
    # A switch with a card of its own matters more than the usual aim, and takes its room.
    has_usual_aim = all(
        isinstance(each.card, Card) and Sentence.ALL_FOUR_WIN not in each.replaces
        for each in in_force
    )
    aim = [tr("all four pieces must get home")] if has_usual_aim else []
    return [squares(rules.track), *aim, *(each.phrase for each in in_force)]


def summary(rules: Rules) -> str:
    said = phrases(rules)
    listed = ", ".join(said[:_MOST_PHRASES])
    if (count := len(said) - _MOST_PHRASES) > 0:
        return tr("{rules} and {count} more.").format(rules=listed, count=count)
    return f"{listed}."


def squares(track: int) -> str:
    return tr("{count} squares").format(count=track)


def board(track: int) -> str:
    return {
        40: tr("A short track, with four home squares for each colour."),
        48: tr("The usual track, with four home squares for each colour."),
        52: tr("The international board: each colour’s column leads to the finish in the centre."),
    }[track]
