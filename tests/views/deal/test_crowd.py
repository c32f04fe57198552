"""The stage with a whole class on it."""

import pytest
from PySide6.QtCore import QSizeF

from igroteka.desktop import language
from legibility import writings_in
from tour import PUPILS, class_match


@pytest.mark.parametrize("stands", [False, True], ids=["between", "offer"])
def test_forty_names_are_legible_distinct_and_large_enough_to_tap(family, app, stands):
    language.switch("mk")
    app.open(class_match(lambda game: game.round == 1 and game.own and bool(game.offer) == stands))
    scene = app.scene
    for size in (QSizeF(1024, 710), QSizeF(1024, 768)):
        scene.resize(size)
        names = [each for each in writings_in(scene) if each.text in PUPILS]
        assert len({each.fitted for each in names}) == 40
        # On one line, names that differ only in their last letters cannot be abridged that far.
        small = [each for each in names if each.height < 1 / 36]
        assert all("Стојанов" in each.text and each.height >= 1 / 45 for each in small), small
        assert not (small and stands)
        areas = [scene.area_of(option) for option in app.prompt.options]
        assert min(area.height() for area in areas) * size.height() / scene.height() >= 44
    closed = [tier for tier in scene.tiers if tier.state and not tier.state.gone]
    assert len(closed) == len(app.game.closed_amounts)
