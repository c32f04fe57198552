"""No tag covers a piece, a piece's number, a name or another tag, on any board."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest
from PySide6.QtCore import QLineF, QPointF, QSizeF

from driver import match_of
from igroteka.controllers.ludo.presenter import LudoPresenter
from igroteka.desktop import language
from igroteka.models.ludo import PRESETS
from igroteka.models.ludo.coach import Advice
from igroteka.models.ludo.reasons import Reason
from igroteka.models.ludo.risk import risks
from igroteka.models.ludo.setup import Setup
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo import chance_tags
from igroteka.views.ludo.picture import ChanceNote, ReviewNote, Risks
from igroteka.views.ludo.scene import LudoScene
from igroteka.views.scene.prompt import Option, Overlay, Prompt
from legibility import writings_in
from ludo_play import played

TABLES = {
    "standard": PRESETS["standard"],
    "classic": PRESETS["classic"],
    "international": PRESETS["international"],
    "six": PRESETS["standard"].on_arms(6),
    "six in pairs": replace(PRESETS["british"].on_arms(6), partners=True),
}


def to_be_seen(scene):
    """Each pawn from its head to its foot, its number, and each player's name and face."""
    for pawn in scene.pieces.pawns.values():
        if pawn.state:
            size, foot = pawn.area.width(), pawn.area.center()
            yield paint.around(foot - QPointF(0, size * 0.13), size * 0.72, size * 1.04)
    yield from scene.pieces.key_areas
    for player in scene.players.values():
        yield from (part.area for part in (player.plate, player.portrait) if part.state)


@cache
def positions(rules):
    choices = [game for game in played(5, rules, rules.board.colours) if len(game.legal_moves) > 1]
    return random.Random(5).sample(choices, 4)


@pytest.mark.parametrize("table", TABLES)
def test_every_tag_is_shown_near_its_square_and_covers_nothing(family, qapp, english, table):
    rules = TABLES[table]
    language.switch("mk")
    match, scene = match_of(Setup(rules.board.colours, rules=rules)), LudoScene(qapp)
    picture = LudoPresenter().picture(match, match.game)
    for index, game in enumerate(positions(rules)):
        scene.resize(QSizeF(*((800, 600), (1920, 1080))[index % 2]))
        (first, second, *_), at_risk = game.legal_moves, risks(game)
        prompt = Prompt(options=tuple(Option("", print, move) for move in game.legal_moves))
        hint = Advice(first, dict.fromkeys(game.legal_moves, 0.333), Reason.ADVANCES)
        for_a_class = ChanceNote(risks=Risks(game, at_risk, True), for_a_class=True)
        for note, marks, others in (
            (ChanceNote(risks=Risks(game, at_risk, False)), hint, 0),
            (for_a_class, hint, len(game.legal_moves)),
            (ReviewNote(move=first, played=second), None, 2),
        ):
            scene.hint_marks = marks
            scene.set_overlay(Overlay(prompt, notes={type(note): note}))
            scene.show_position(picture._replace(game=game))
            known, tags = getattr(note, "risks", None), scene.markings.tags.shown
            wanted = [*chance_tags.of_risks(scene.pieces, known)] if known else []
            assert len(tags) == len(wanted) + others
            areas = [tag.area for tag in tags]
            pairs = [*combinations(areas, 2), *product(areas, [*to_be_seen(scene)])]
            assert not [pair for pair in pairs if pair[0].intersects(pair[1])]
            assert all(scene.pieces.geometry.area.contains(area) for area in areas)
            assert all(QLineF(t.area.center(), t.state.caption.square).length() < 260 for t in tags)
    scene.deleteLater()


@pytest.mark.parametrize("table", TABLES)
def test_a_piece_wears_its_number_and_rings_and_paths_lie_under_every_piece(qapp, english, table):
    rules, game = TABLES[table], positions(TABLES[table])[0]
    match, scene = match_of(Setup(rules.board.colours, rules=rules)), LudoScene(qapp)
    options = tuple(Option("", print, move) for move in game.legal_moves)
    scene.set_overlay(Overlay(Prompt(options=options), selected=options[0]))
    scene.show_position(LudoPresenter().picture(match, match.game)._replace(game=game))
    pawns = [pawn for pawn in scene.pieces.pawns.values() if pawn.state]
    numbered, written = [pawn for pawn in pawns if pawn.state.number], writings_in(scene)
    assert numbered
    for pawn in numbered:
        assert str(pawn.state.number) in [w.text for w in written if pawn.area.contains(w.area)]
    markings = scene.markings
    marks = [
        *scene.pieces.rings,
        *markings.move_marks.stopped,
        markings.helper_arrow,
        markings.preview,
    ]
    assert max(mark.zValue() for mark in marks) < min(pawn.zValue() for pawn in pawns)
    scene.deleteLater()


def test_the_numbers_of_a_stack_make_way_for_the_piece_above_it(qapp, english):
    rules = TABLES["international"]
    match, scene = match_of(Setup(rules.board.colours, rules=rules)), LudoScene(qapp)
    red, *others = match.game.players
    game = replace(match.game, players=(replace(red, pieces=(2, 2, 1, 3)), *others), turn=0).roll(1)
    options = tuple(Option("", print, move) for move in game.legal_moves)
    scene.set_overlay(Overlay(Prompt(options=options)))
    scene.show_position(LudoPresenter().picture(match, match.game)._replace(game=game))
    (keys,) = scene.pieces.key_areas
    assert not any(keys.intersects(scene.pieces.pawns["red", piece].area) for piece in (2, 3))
    scene.deleteLater()
