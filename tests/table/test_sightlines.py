"""The planner's bulk sight and cover restate L2 and L3, and are held to the rules here."""

import random

import numpy as np
import pytest
import shapely

from game import Match
from game.formats.maps import shipped_maps
from game.rules import sight
from game.table.sightlines import sightlines_of
from tests.positions import box, scene, unit

LEVELS = ("none", "light", "heavy")
CRESCENT = {"class": "woods", "points": [[20, 4], [30, 4], [30, 14], [27, 14], [27, 7], [23, 7], [23, 14], [20, 14]]}
TERRAIN = [CRESCENT, box("rock", 10, 20, 14, 26), box("wall", 30, 20, 31, 30), box("scrub", 18, 22, 26, 30)]
GRAZE = 0.03
"""The bulk outlines are simplified by less than this."""


def differences(table, squad, count):
    """The lines, between seeded points, on which the bulk answers are not the rules' own."""
    luck, (width, height) = random.Random(1), table.size
    here, there = ([(luck.uniform(1, width - 1), luck.uniform(1, height - 1)) for _ in range(count)] for _ in range(2))
    lines, beside = sightlines_of(table), squad.radius + sight.FIRING_OVER
    own, theirs = lines.footing(np.array(here), beside), lines.footing(np.array(there), beside)
    view = lines.view(own, theirs)
    assert view.hidden.any() and not view.hidden.all()
    for row, column in np.ndindex(count, count):
        one, other = squad.standing_at(here[row]), squad.standing_at(there[column])
        assert LEVELS[own.cover[row]] == sight.cover_where_it_stands(table, one)
        assert own.indoors[row] == sight.in_building(table, one)
        bulk = view.hidden[row, column], LEVELS[view.their_cover[row, column]], LEVELS[view.own_cover[row, column]]
        rules = bool(sight.blocker(table, one, other)), sight.cover(table, one, other), sight.cover(table, other, one)
        if bulk != rules:
            yield shapely.LineString([one.at, other.at])


def test_sight_and_cover_in_bulk_are_those_of_the_rules():
    world = scene(unit("a", "rifles", [2, 2]), unit("b", "rifles", [46, 2]), terrain=TERRAIN).world
    assert list(differences(world.table, world.squad("a.1"), 40)) == []


@pytest.mark.parametrize("map", shipped_maps())
def test_on_the_shipped_maps_they_differ_only_where_a_line_grazes_a_piece(map):
    world = Match.new(map, 1).world
    squad = next(each for each in world.squads() if not each.card.flies)
    areas = [piece.shape.polygon() for piece in world.table.pieces]
    grown, shrunk = shapely.buffer(areas, GRAZE), shapely.buffer(areas, -GRAZE)
    found = list(differences(world.table, squad, 40))
    assert len(found) < 8
    assert all((shapely.intersects(grown, line) != shapely.intersects(shrunk, line)).any() for line in found)
