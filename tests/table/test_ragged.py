"""The short cuts for outlines with many corners give the answers of the exact shape."""

import math
import random

import numpy as np
import pytest
import shapely

from game import Match
from game.analysis.batch import play_out, seated
from game.model.sides import BySide
from game.table.bases import Disc
from game.table.ground import Ground
from game.table.ragged import grown, smoothed, thickened
from game.table.routes import Reach
from game.table.shapes import Shape
from game.table.spots import Room
from game.table.terrain import piece
from game.table.waypoints import going_outlines, solid_outlines
from tests.table.jagged import jagged, ragged_map

SIZE = 48, 36


def ground_with(kind, outline):
    pieces = [piece(kind, Shape(tuple(outline)))]
    return Ground(SIZE, pieces if kind == "rock" else [], [] if kind == "rock" else pieces)


def scattered(count):
    dice = random.Random(1)
    return np.array([(dice.uniform(15, 33), dice.uniform(2, 19)) for _ in range(count)]).round(4)


@pytest.mark.parametrize("distance", [0.1, 1, -0.1, -1])
def test_a_ragged_area_grows_by_just_the_distance(distance):
    area = shapely.Polygon(jagged(300), [jagged(150, radius=2)]) | shapely.box(1, 1, 3, 3)
    result = grown(area, distance, 32)
    apart = shapely.distance(area.boundary, shapely.points(shapely.get_coordinates(result)))
    assert apart == pytest.approx(abs(distance), abs=0.002)
    assert (result ^ area.buffer(distance, quad_segs=32)).area < 0.01


@pytest.mark.parametrize("closed", [False, True])
def test_a_long_line_is_thickened_as_a_short_one_is(closed):
    line = np.array(jagged(200) + jagged(200)[:closed])
    whole = shapely.LineString(line).buffer(0.25, cap_style="flat", join_style="mitre", mitre_limit=1.5)
    assert (thickened(line, 0.5) ^ whole).area < 1e-6


def test_an_estimate_covers_the_area_and_leaves_an_ordinary_one_alone():
    ragged, ordinary = shapely.Polygon(jagged(1000)), shapely.Polygon(jagged(60))
    assert smoothed(ragged).covers(ragged)
    assert smoothed(ragged).area < math.pi * 6.5**2
    assert smoothed(ordinary) is ordinary


@pytest.mark.parametrize(
    ("kind", "outlines"), [("rock", lambda ground: solid_outlines(ground, 1)), ("woods", going_outlines)]
)
def test_the_pathfinder_steers_by_a_small_share_of_the_corners(kind, outlines):
    boundary, _ = outlines(ground_with(kind, jagged(2000))).near((24, 10), 1)
    assert 20 < len(boundary.edges) < 400


@pytest.mark.parametrize("depth", [0, 0.35, 4])
def test_routes_round_a_ragged_rock_are_legal_even_from_a_base_that_touches_it(depth):
    ground = ground_with("rock", jagged(600, depth=depth))
    start = Room(ground, 0.8, []).nearest((24, 15))
    reach, found = Reach(ground, Disc(start, 0.8), 14), 0
    for point in scattered(300):
        route = reach.route(point)
        if route is None:
            assert math.dist(start, point) > 7 or ground.solid_under(tuple(point), 0.85)
        else:
            found += 1
            assert not any(ground.solid_in_way(*leg, 0.8) for leg in zip((start, *route), route, strict=False))
    assert found > 20


def test_a_cave_in_a_ragged_rock_is_entered_only_by_a_base_that_fits_its_mouth():
    rock = shapely.Polygon(jagged(600)) - shapely.Point(24, 10).buffer(3) - shapely.box(23, 10, 25, 20)
    ground = ground_with("rock", rock.exterior.coords[:-1])
    assert Reach(ground, Disc((20, 19), 0.9), 20).route((24, 10))
    assert Reach(ground, Disc((20, 19), 1.1), 20).route((24, 10)) is None


def test_ragged_woods_never_cost_more_than_was_proposed_and_a_straight_move_costs_just_that():
    ground, start = ground_with("woods", jagged(600)), (24, 18)
    reach = Reach(ground, Disc(start, 0.8), 40)
    for point in scattered(60):
        route, proposed = reach.route(point), reach.cost(point)
        assert ground.cost(start, route) <= proposed + 1e-6
        assert proposed <= ground.cost(start, (tuple(point),)) + 0.05


def test_a_match_is_played_out_from_a_ragged_zone(tmp_path):
    match = Match.new(ragged_map(tmp_path, "zone", 300), seed=1)
    play_out(match, seated(BySide("greedy", "greedy"), 1))
    assert match.world.result.winner
