"""Where in a squad's reach it can expect harm, if every enemy that could attack it did."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.model.squad import Squad
from game.model.world import World
from game.rules.questions.firing_lines import footing_of
from game.rules.questions.steps import Steps
from game.rules.questions.threats import Enemies
from game.rules.questions.tracing import contour
from game.table.lines import Floats
from game.table.shapes import Shape, shapes_of
from game.table.sightlines import together

_FIXED = 0.1, 0.4, 0.8
"""The least that each level stands for, as a share of the harm that the squad can still take."""
_FINEST_CELL, _MOST_CELLS = 0.75, 340


class DangerLevel(NamedTuple):
    least: float
    shapes: tuple[Shape, ...]
    """Where the harm is at least that."""


def scale_for(harms: Floats, squad: Squad) -> list[float]:
    """In the thick of a battle every spot would be at the top of a fixed scale, so it rises to tell them apart."""
    low, high = np.percentile(harms, (10, 90)).tolist()
    step = max((high - low) / 3, squad.endurance / 10)
    first, *rest = (share * squad.endurance for share in _FIXED)
    first = max(first, math.floor(harms.min()))
    return [round(each, 1) for each in (first, *(max(least, low + step * n) for n, least in enumerate(rest, 1)))]


def harm_at(world: World, enemies: Enemies, squad: Squad, spots: Floats) -> Steps[Floats]:
    """What the `harm` of the threats at each spot adds up to."""
    footings, total = [], np.zeros(len(spots))
    for lot in np.array_split(spots, 4):
        footings.append(footing_of(world, squad, lot))
        yield
    footing = together(footings)
    for menace in enemies.of(squad):
        yield
        expected, deadly = yield from menace.harm_at(footing)
        total += np.maximum(expected, deadly * squad.endurance)
    return total


def danger(world: World, enemies: Enemies, squad: Squad, reach: Sequence[Shape]) -> Steps[list[DangerLevel]]:
    """Each level lies within the one before. They are sampled on a grid, so an edge may be out by a cell."""
    if not reach:
        return []
    area = shapely.union_all([shapely.make_valid(shape.polygon()) for shape in reach])
    cell, (left, top, right, bottom) = max(_FINEST_CELL, math.sqrt(area.area / _MOST_CELLS)), area.bounds
    xs, ys = np.arange(left - cell / 2, right + cell, cell), np.arange(top - cell / 2, bottom + cell, cell)
    grid = np.stack(np.meshgrid(xs, ys), axis=-1)
    inside = shapely.contains_xy(area, grid[..., 0], grid[..., 1])
    if not inside.any():
        return []
    yield
    harms = np.full(inside.shape, np.nan)
    harms[inside] = yield from harm_at(world, enemies, squad, grid[inside])
    scale, harms, levels = scale_for(harms[inside], squad), _spread_outwards(harms), []
    for least in scale:
        yield
        rounded = contour(xs, ys, -harms, -least).buffer(-cell / 3, quad_segs=3).buffer(cell / 3, quad_segs=3)
        yield
        levels.append(DangerLevel(least, shapes_of(rounded.simplify(0.03).intersection(area))))
    return levels


def _spread_outwards(values: Floats) -> Floats:
    """Into the cells just outside the reach, so that the shading runs right up to its edge."""
    for _ in range(2):
        padded = np.pad(values, 1, constant_values=np.nan)
        beside = np.fmax.reduce([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
        values = np.where(np.isnan(values), beside, values)
    return np.nan_to_num(values)
