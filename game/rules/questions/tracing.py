"""Traces the edge of a Move: the pathfinder's costs on a grid, and their contour."""

import math
from collections.abc import Sequence

import contourpy
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.model.squad import Squad
from game.model.world import World
from game.rules.movement import blockers
from game.rules.questions.steps import Steps
from game.rules.spots import room_for
from game.table.bases import Disc
from game.table.lines import Floats
from game.table.routes import Reach
from game.table.sightlines import Flags
from game.table.spots import free_area

BEYOND = 1.0
"""Costs must be known this far past a limit, so that its edge lies between two known costs."""
_CELL = 0.5
_COARSE = 3
"""Cells in each side of a coarse one."""
_DOUBT = 0.15
_SLIVER = 0.15
_POINTS_AT_ONCE = 80
_NOWHERE = shapely.Polygon()


def area_within(
    world: World, squad: Squad, reach: Reach, limit: float, free: BaseGeometry = _NOWHERE
) -> Steps[BaseGeometry]:
    """Where the squad's centre can stop for at most `limit`, friends apart. The `free` area costs nothing."""
    furthest = limit + (0 if free.is_empty else shapely.hausdorff_distance(shapely.Point(reach.start), free))
    half = math.ceil((furthest + _CELL) / _CELL / _COARSE) * _COARSE
    xs, ys = (middle + np.arange(-half, half + 1) * _CELL for middle in reach.start)
    grid = np.stack(np.meshgrid(xs, ys), axis=-1)
    ground = shapely.clip_by_rect(free_area(reach.ground, squad.radius), xs[0], ys[0], xs[-1], ys[-1])
    ground = shapely.make_valid(ground.simplify(0.01))
    yield
    in_the_way = [Disc(each.at, each.radius + squad.radius) for each in blockers(world, squad)]
    fits = shapely.contains_xy(without(ground, in_the_way), grid[..., 0], grid[..., 1])
    yield
    known = np.full(fits.shape, np.nan)
    known[shapely.contains_xy(free, grid[..., 0], grid[..., 1])] = 0
    known[np.hypot(*np.moveaxis(grid - reach.start, -1, 0)) > furthest + 2 * _CELL] = np.inf
    known[~fits] = np.inf
    costs = yield from _costs(reach, limit, grid, fits, known)
    area = contour(xs, ys, _carried_into_obstacles(costs, fits).clip(0, reach.budget), limit)
    yield
    room = room_for(world, squad)
    enemies = [disc for disc, (each, _) in zip(room.keep_outs(), room.others, strict=True) if each.side != squad.side]
    area = area.simplify(0.01).buffer(-_SLIVER, quad_segs=2).buffer(_SLIVER, quad_segs=2)
    yield
    area = area.intersection(ground)
    yield
    return without(area, enemies).simplify(0.015)


def without(area: BaseGeometry, discs: Sequence[Disc]) -> BaseGeometry:
    near = [disc for disc in discs if area.dwithin(shapely.Point(disc.at), disc.radius)]
    return area.difference(shapely.union_all([shapely.Point(at).buffer(radius, quad_segs=12) for at, radius in near]))


def _costs(reach: Reach, limit: float, grid: Floats, fits: Flags, costs: Floats) -> Steps[Floats]:
    """Fill in the missing costs: exactly on a coarse grid and where the edge may pass, and elsewhere roughly."""
    coarse = np.zeros_like(fits)
    coarse[::_COARSE, ::_COARSE] = True
    yield from _fill(reach, costs, grid, np.isnan(costs) & coarse)
    known = np.where(fits, np.minimum(costs, reach.budget), np.nan)[::_COARSE, ::_COARSE]
    known, cell = np.pad(known, (0, 1), mode="edge"), np.arange(len(fits)) // _COARSE
    corners = [known[np.ix_(cell + down, cell + right)] for down in (0, 1) for right in (0, 1)]
    low, high = np.minimum.reduce(corners), np.maximum.reduce(corners)
    unsure = np.isnan(low) | ((low - _DOUBT <= limit) & (limit <= high + _DOUBT))
    costs = np.where(np.isnan(costs) & ~unsure, low, costs)
    yield from _fill(reach, costs, grid, np.isnan(costs))
    return costs


def _fill(reach: Reach, costs: Floats, grid: Floats, wanted: Flags) -> Steps[None]:
    rows, columns = np.nonzero(wanted)
    for first in range(0, len(rows), _POINTS_AT_ONCE):
        lot = rows[first : first + _POINTS_AT_ONCE], columns[first : first + _POINTS_AT_ONCE]
        costs[lot] = reach.costs(grid[lot])
        yield


def _carried_into_obstacles(costs: Floats, fits: Flags) -> Floats:
    """Then the edge runs right up to them."""
    for _ in range(2):
        padded = np.pad(costs, 1, constant_values=np.inf)
        nearest = np.minimum.reduce([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
        costs = np.where(fits, costs, np.minimum(costs, nearest + _CELL / 2))
    return costs


def contour(xs: Floats, ys: Floats, costs: Floats, limit: float) -> BaseGeometry:
    """Where a grid's values are at most the limit."""
    points, offsets = contourpy.contour_generator(xs, ys, costs, fill_type="OuterOffset").filled(-1e9, limit)[:2]
    rings = [np.split(np.asarray(each), np.asarray(at)[1:-1]) for each, at in zip(points, offsets, strict=True)]
    return shapely.union_all([shapely.make_valid(shapely.Polygon(each[0], each[1:])) for each in rings])
