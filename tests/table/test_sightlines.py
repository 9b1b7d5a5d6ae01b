import random

import numpy as np

from game.rules import sight
from game.table.sightlines import sightlines_of
from tests.positions import box, scene, unit

CRESCENT = {"class": "woods", "points": [[20, 4], [30, 4], [30, 14], [27, 14], [27, 7], [23, 7], [23, 14], [20, 14]]}
TERRAIN = [CRESCENT, box("rock", 10, 20, 14, 26), box("wall", 30, 20, 31, 30), box("scrub", 18, 22, 26, 30)]


def test_sight_and_cover_in_bulk_are_those_of_the_rules():
    world, luck = (
        scene(unit("a", "rifles", [2, 2]), unit("b", "rifles", [46, 2]), terrain=TERRAIN).world,
        random.Random(1),
    )
    here, there = ([(luck.uniform(5, 40), luck.uniform(1, 35)) for _ in range(40)] for _ in range(2))
    lines, levels = sightlines_of(world.table), ("none", "light", "heavy")
    view = lines.view(lines.footing(np.array(here), 1.5), lines.footing(np.array(there), 1.5))
    for row, column in np.ndindex(40, 40):
        one, other = world.squad("a.1").standing_at(here[row]), world.squad("b.1").standing_at(there[column])
        assert view.hidden[row, column] == bool(sight.blocker(world.table, one, other))
        assert levels[view.their_cover[row, column]] == sight.cover(world.table, one, other)
        assert levels[view.own_cover[row, column]] == sight.cover(world.table, other, one)
    assert view.hidden.any() and not view.hidden.all()
