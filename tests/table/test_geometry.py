"""Collisions, routes and spots on seeded random tables, against slower and simpler methods."""

import gc
import heapq
import math
import random
import weakref

import numpy as np
import pytest
import shapely

from game.table.bases import Disc, gap, sweeps_into
from game.table.routes import Reach
from game.table.shapes import enclosed, rectangle, shapes_of
from game.table.spots import Room
from game.table.table import Table
from game.table.terrain import piece

SIZE = (24.0, 24.0)


def anywhere(rng):
    return round(rng.uniform(0, 24), 4), round(rng.uniform(0, 24), 4)


def cluttered(rng, count=7):
    """Concave and self-crossing rocks and rough ground."""
    pieces = []
    for _ in range(count):
        (x, y), kind = anywhere(rng), rng.choice(["rock", "rough"])
        points = [(x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)) for _ in range(rng.randint(3, 7))]
        pieces += [piece(kind, shape) for shape in shapes_of(enclosed(points))]
    return Table(SIZE, tuple(pieces)).ground("infantry")


def ground_with(*pieces):
    return Table(SIZE, pieces).ground("infantry")


def leg_is_clear(ground, start, end, radius, enemies):
    blocked = ground.solid_in_way(start, end, radius) or any(sweeps_into(start, end, radius, each) for each in enemies)
    return not blocked and ground.overhang(end, radius) <= 0.001


@pytest.mark.parametrize("seed", range(10))
def test_sweeps_agree_with_shapely(seed):
    rng = random.Random(seed)
    ground, radius = cluttered(rng), rng.uniform(0.3, 1.5)
    room = Room(ground, radius, [])
    for start, end in ((anywhere(rng), anywhere(rng)) for _ in range(200)):
        if room.allows(start):
            line = shapely.LineString([start, end])
            assert bool(ground.solid_in_way(start, end, radius)) == ground.solid.dwithin(line, radius - 0.001)


def test_touching_bases_may_move_apart():
    other = Disc((11, 10), 0.5)
    assert gap(Disc((10, 10), 0.5), other) == 0
    assert not sweeps_into((10, 10), (9, 10), 0.5, other) and not sweeps_into((10, 10), (10, 14), 0.5, other)
    assert sweeps_into((10, 10), (10.01, 10), 0.5, other)


@pytest.mark.parametrize("seed", range(10))
def test_routes_are_legal_and_cost_what_they_claim(seed):
    rng = random.Random(seed)
    ground, radius = cluttered(rng), rng.uniform(0.4, 1.2)
    enemies = [Disc(anywhere(rng), 1.0) for _ in range(4)]
    start = Room(ground, radius, [(each, 0.0) for each in enemies]).nearest((12, 12))
    reach, ends = Reach(ground, Disc(start, radius), 12, enemies), [anywhere(rng) for _ in range(60)]
    costs = reach.costs(np.array(ends))
    assert np.isfinite(costs).any()
    for end, cost in zip(ends, costs, strict=True):
        route = reach.route(end)
        assert (route is None) == (cost == np.inf)
        if route:
            assert all(leg_is_clear(ground, *leg, radius, enemies) for leg in zip((start, *route), route, strict=False))
            assert ground.cost(start, route) == pytest.approx(cost, abs=0.02)
            assert ground.cost(start, route) <= 12.001


@pytest.mark.parametrize("seed", range(3))
def test_no_route_through_a_grid_is_cheaper(seed):
    ground = cluttered(random.Random(seed), 9)
    start = Room(ground, 0.5, []).nearest((12, 12))
    best, queue = {}, [(0.0, (0, 0))]
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        here = (round(start[0] + x, 4), round(start[1] + y, 4))
        if cost < 8 and here not in best:
            best[here] = cost
            for dx, dy in [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if math.gcd(dx, dy) == 1]:
                if leg_is_clear(ground, here, there := (here[0] + dx, here[1] + dy), 0.52, []):
                    heapq.heappush(queue, (cost + ground.cost(here, (there,)), (x + dx, y + dy)))
    found = Reach(ground, Disc(start, 0.5), 9).costs(np.array(list(best)))
    assert len(best) > 30 and (found <= np.array(list(best.values())) * 1.01 + 0.06).all()


def test_a_route_goes_round_difficult_going_when_that_is_cheaper():
    reach = Reach(ground_with(piece("rough", rectangle(11, 11.5, 15, 12.5))), Disc((10, 12), 0.5), 9)
    assert reach.cost((16, 12)) == pytest.approx(4 + 2 * math.hypot(1, 0.5), abs=0.03)


def test_part_of_a_reach_sets_out_from_the_cheapest_of_its_origins():
    whole = Reach(ground_with(), Disc((12, 12), 0.5), 12)
    part = whole.part(np.array([(8.0, 12.0), (16.0, 12.0)]), 3)
    assert part.costs(np.array([(6, 12), (16, 13), (12, 12)])).tolist() == [2, 1, np.inf]
    assert part.origin_of(part.route((16, 13))) == (16, 12)
    assert whole.cost((6, 12)) == 6


@pytest.mark.parametrize("seed", range(10))
def test_no_legal_spot_is_nearer_than_the_nearest(seed):
    rng = random.Random(seed)
    room = Room(cluttered(rng, 12), 1.0, [(Disc(anywhere(rng), 1.0), rng.choice([0.0, 1.0])) for _ in range(25)])
    target = anywhere(rng)
    spot = room.nearest(target)
    assert room.allows(spot)
    legal = [point for point in (anywhere(rng) for _ in range(3000)) if room.allows(point)]
    assert all(math.dist(target, spot) <= math.dist(target, point) + 0.002 for point in legal)


def test_the_one_spot_where_a_base_fits_exactly_is_found():
    rocks = [rectangle(0, 0, 24, 5), rectangle(0, 6, 24, 24), rectangle(0, 5, 7, 6), rectangle(8, 5, 24, 6)]
    ground = ground_with(*(piece("rock", shape) for shape in rocks))
    assert Room(ground, 0.5, []).nearest((20, 20)) == pytest.approx((7.5, 5.5), abs=0.001)
    assert Room(ground, 0.51, []).nearest((20, 20)) is None


def test_what_is_worked_out_from_a_ground_goes_when_it_does():
    ground = ground_with(piece("rock", rectangle(10, 10, 14, 14)))
    assert Room(ground, 0.5, []).nearest((12, 11)) == pytest.approx((12, 9.5), abs=0.001)
    assert Reach(ground, Disc((8, 12), 0.5), 12).route((16, 12))
    gone, ground = weakref.ref(ground), None
    gc.collect()
    assert gone() is None


@pytest.mark.parametrize("seed", range(5))
def test_pieces_near_and_crossed_agree_with_shapely_on_round_numbers(seed):
    """People draw on a grid, so their lines run along edges and through corners."""
    rng = random.Random(seed)

    def corner(spread, x=12, y=12):
        return x + rng.randint(-spread, spread), y + rng.randint(-spread, spread)

    outlines = [[corner(3, *middle) for _ in range(rng.randint(3, 6))] for middle in [corner(9) for _ in range(8)]]
    shapes = [shape for outline in outlines for shape in shapes_of(enclosed(outline))]
    shapes += [rectangle(x, y, x + 3, y + 3) for x, y in [corner(9) for _ in range(4)]]
    table, areas = Table(SIZE, tuple(piece("woods", shape) for shape in shapes)), [each.polygon() for each in shapes]
    cores = shapely.buffer(areas, -0.0005, join_style="mitre")
    for start, end in [(corner(12), corner(12)) for _ in range(400)]:
        crossed = shapely.intersects(cores, shapely.LineString([start, end]) if start != end else shapely.Point(end))
        assert table.pieces_crossed(start, end) == tuple(np.flatnonzero(crossed))
        for distance in (0, 2):
            near = shapely.dwithin(areas, shapely.Point(start), distance + 0.001)
            assert table.pieces_near(start, distance) == tuple(np.flatnonzero(near))


def test_a_line_through_two_corners_crosses_the_piece():
    assert Table(SIZE, (piece("woods", rectangle(6, 6, 10, 10)),)).pieces_crossed((5, 5), (11, 11)) == (0,)


def test_an_outline_that_doubles_back_along_a_seam_leaves_its_middle_open():
    moat = [(0, 0), (9, 0), (9, 9), (0, 9), (0, 0), (3, 3), (3, 6), (6, 6), (6, 3), (3, 3)]
    assert enclosed(moat).area == pytest.approx(81 - 9)


def test_an_outline_that_crosses_itself_covers_a_loop_inside_a_loop():
    curl = [(0, 0), (6, 0), (6, 4), (2, 4), (2, 2), (8, 2), (8, 6), (0, 6)]
    assert enclosed(curl).area == pytest.approx(8 * 6 - 2 * 2)
