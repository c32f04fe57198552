import random
from dataclasses import replace

import pytest

from igroteka.models import IllegalAction, ludo
from igroteka.models.ludo import Reason
from igroteka.models.ludo.coach import reason_for
from ludo_play import played, rolled


# The first piece moves. Green's step 0 is red's 24.
@pytest.mark.parametrize(
    ("game", "reason", "other"),
    [
        (rolled(1, red=[47, 49, 50, 51], green=[]), Reason.FINISHES, None),
        (rolled(1, red=[10], green=[]), Reason.ONLY_MOVE, None),
        (rolled(3, red=[30, 5], green=[9]), Reason.CAPTURES, "green"),
        (rolled(3, red=[46, 5], green=[]), Reason.REACHES_HOME, None),
        (rolled(6, red=[-1, 5], green=[]), Reason.ENTERS, None),
        (rolled(5, red=[30, 5], green=[3]), Reason.ESCAPES, "green"),
        (rolled(1, red=[24, 5], green=[]), Reason.ESCAPES, "green"),
        (rolled(2, red=[0, 5], green=[]), Reason.CLEARS_START, None),
        (rolled(1, red=[30, 5], green=[3]), Reason.TAKES_RISK, "green"),
        (rolled(1, red=[48, 5], green=[]), Reason.MOVES_UP_AT_HOME, None),
        (rolled(4, red=[30, 5], green=[14]), Reason.CHASES, "green"),
        (rolled(4, red=[5, 20], green=[]), Reason.AVOIDS_RISK, "green"),
        (rolled(1, red=[30, 5], green=[10]), Reason.ADVANCES, None),
        (rolled(4, red=[21, 5], green=[46]), Reason.ADVANCES, None),
    ],
)
def test_a_move_has_its_reason(game, reason, other):
    assert reason_for(game, game.move_of(0)) == (reason, other)


def test_nobody_escapes_from_a_safe_start():
    game = rolled(5, red=[0, 9], green=[22])
    assert reason_for(game, game.move_of(0))[0] is Reason.ESCAPES
    game = replace(game, rules=ludo.Rules(safe_start=True))
    assert reason_for(game, game.move_of(0))[0] is Reason.CLEARS_START


def test_a_colour_that_has_finished_threatens_nobody():
    rules = ludo.Rules(home_to_win=2, play_for_places=True)
    game = rolled(5, rules, red=[30, 5], green=[3, 50, 51], blue=[])
    game = replace(game, finished=(ludo.Colour.GREEN,))
    assert reason_for(game, game.move_of(0))[0] is Reason.ADVANCES


def capturers(game, colour, piece):
    """Found by letting each opponent roll every face and make every move."""
    return {
        other
        for turn, other in enumerate(game.colours)
        for face in range(1, 7)
        for trial in [replace(game, turn=turn).roll(face)]
        for move in trial.legal_moves
        if trial.play(move).player(colour).pieces[piece] == -1 and other != colour
    }


@pytest.mark.parametrize("preset", ["standard", "classic"])
def test_hints_rank_every_move_and_tell_the_truth_about_danger(preset):
    said = set()
    for game in played(3, ludo.PRESETS[preset]):
        if len(game.legal_moves) < 2:
            continue
        hints, colour = ludo.hint(game), game.current.colour
        assert {advice.move for advice in hints} == set(game.legal_moves)
        assert hints[0].move == ludo.bot("expert").choose(game, random.Random())
        assert [a.chance for a in hints] == sorted((a.chance for a in hints), reverse=True)
        for advice in hints:
            said.add(advice.reason)
            after, piece = game.play(advice.move), advice.move.piece
            if advice.reason is Reason.TAKES_RISK:
                assert advice.other in capturers(after, colour, piece)
            if advice.reason in (Reason.ESCAPES, Reason.AVOIDS_RISK):
                assert not capturers(after, colour, piece)
    assert said >= {Reason.TAKES_RISK, Reason.ESCAPES, Reason.AVOIDS_RISK}


def test_there_is_no_hint_before_a_roll():
    with pytest.raises(IllegalAction):
        ludo.hint(ludo.Game.start(ludo.Colour))
