"""How far every part of the table is from each of several goals, the long way round. It ignores other bases."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats
from game.table.measure import Point
from game.table.ragged import grown
from game.table.shapes import Shape, union

_Grid = NDArray[np.float32]

_MOST_CELLS = 20_000
_MOST_GOALS = 48
"""With more, one is always near, and the straight distance will do."""
_MOST_ROUNDS = 24
_CUT_OFF = 100.0
"""Added to the straight distance, where there is no way to a goal."""
_MILESTONES = 3
_GRID_DETOUR = 1.083
"""The most that steps in eight directions add to a straight line."""
_CORNERS = np.array([(0, 0), (0, 1), (1, 0), (1, 1)])


class Journeys:
    """The cost for a base to bring its centre within `near` of each goal."""

    def __init__(self, ground: Ground, radius: float, goals: tuple[Point, ...], near: float) -> None:
        self._goals, self._near = np.array(goals).reshape(-1, 2), near
        self._costs: _Grid | None = None
        if 0 < len(goals) <= _MOST_GOALS:
            self._cell, corners, steps = _grid(ground, radius)
            beyond = self._straight(corners.reshape(-1, 2)).reshape(*steps.shape[:2], -1)
            arrived = (beyond <= self._cell / 2) & np.isfinite(steps)
            self._costs = _spread(np.where(arrived, beyond.clip(0), np.inf).astype(np.float32), steps)
        self.from_point = lru_cache(256)(self._from_point)

    def of(self, points: Floats) -> Floats:
        """From each point (a row) to each goal (a column); 0 where it is near enough already."""
        straight = self._straight(points).clip(0)
        if self._costs is None:
            return straight
        cells = points / self._cell
        corners = np.minimum(cells.astype(int).clip(0), np.array(self._costs.shape[:2]) - 2)[:, None] + _CORNERS
        to_corner = np.sqrt(((corners - cells[:, None]) ** 2).sum(axis=2, keepdims=True)) * self._cell
        walked = (self._costs[corners[..., 0], corners[..., 1]] + to_corner / 2).min(axis=1)
        walked = np.where(np.isfinite(walked), np.maximum(walked, straight), straight + _CUT_OFF)
        return np.where(straight > 0, walked, 0.0)

    def is_roundabout(self, start: Point, goal: int) -> bool:
        """Whether the way there is much longer than the straight line. The grid alone adds up to a twelfth."""
        return bool(self.from_point(start)[goal] > 1.1 * self._straight(np.array([start]))[0, goal] + 1)

    def milestones(self, start: Point, goal: int, gain: float) -> Floats:
        """A few points on the way from the start to the goal, that are about this much nearer to it."""
        if self._costs is None:
            return np.empty((0, 2))
        left, top = (max(int((each - gain) / self._cell), 0) for each in start)
        size = int(2 * gain / self._cell) + 3
        about = self._costs[left : left + size, top : top + size, goal]
        cells = np.argwhere(np.abs(about - (self.from_point(start)[goal] - gain)) <= self._cell / 2)
        points = np.add(cells, (left, top)) * self._cell
        nearest: Floats = points[np.argsort(np.hypot(*(points - start).T).round(4), kind="stable")[:_MILESTONES]]
        return nearest

    def _from_point(self, point: Point) -> Floats:
        row: Floats = self.of(np.array([point]))[0]
        return row

    def _straight(self, points: Floats) -> Floats:
        dx, dy = points[:, :1] - self._goals[:, 0], points[:, 1:] - self._goals[:, 1]
        beyond: Floats = np.sqrt(dx * dx + dy * dy) - self._near
        return beyond


class _JourneysInto(Journeys):
    """The cost for a base to bring its centre inside each area."""

    def __init__(self, ground: Ground, radius: float, areas: tuple[tuple[Shape, ...], ...]) -> None:
        self._areas = np.array(list(map(union, areas)), dtype=object)
        super().__init__(ground, radius, tuple(each.centroid.coords[0] for each in self._areas), 0)

    def _straight(self, points: Floats) -> Floats:
        apart: Floats = shapely.distance(np.asarray(shapely.points(points))[:, None], self._areas)
        return apart


journeys_to = derived(96)(Journeys)
journeys_into = derived(48)(_JourneysInto)


class Approach:
    """The least that it can cost the smallest of bases to get into an area. It errs on the cheap side."""

    def __init__(self, ground: Ground, goal: BaseGeometry) -> None:
        self._cell, corners, steps = _grid(ground, 0.0)
        self._corners, self._goal = np.asarray(shapely.points(corners)), goal
        arrived = np.asarray(shapely.dwithin(goal, self._corners, self._cell))[..., None] & np.isfinite(steps)
        self._costs = _spread(np.where(arrived, 0, np.inf).astype(np.float32), steps)[..., 0]

    def cost_from(self, start: BaseGeometry) -> float:
        if start.intersects(self._goal):
            return 0
        left, top, right, bottom = (max(0, int(edge / self._cell)) for edge in start.bounds)
        window = slice(left, right + 2), slice(top, bottom + 2)
        near = shapely.dwithin(start, self._corners[window], self._cell)
        return float(self._costs[window][near].min(initial=np.inf)) / _GRID_DETOUR


def _spread(costs: _Grid, steps: _Grid) -> _Grid:
    """Sweep the grid from each of its four sides, a row at a time, until nothing gets cheaper."""
    slants = steps * np.float32(math.sqrt(2))
    views = [(costs, steps, slants), (costs.swapaxes(0, 1), steps.swapaxes(0, 1), slants.swapaxes(0, 1))]
    views += [(grid[::-1], step[::-1], slant[::-1]) for grid, step, slant in views]
    for _ in range(_MOST_ROUNDS):
        before = costs.copy()
        for grid, step, slant in views:
            rows = zip(grid[1:, 1:-1], grid[:, 1:-1], grid[:, :-2], grid[:, 2:], step[1:], slant[1:], strict=False)
            for row, behind, left, right, straight, slanting in rows:
                np.minimum(row, behind + straight[1:-1], out=row)
                np.minimum(row, np.minimum(left, right) + slanting[1:-1], out=row)
        if not (costs < before - np.float32(0.3)).any():
            break
    return costs


@derived(16)
def _grid(ground: Ground, radius: float) -> tuple[float, Floats, _Grid]:
    """The cell's size, each corner's place, and the cost of a step onto it."""
    width, height = ground.size
    cell = max(0.75, math.sqrt(width * height / _MOST_CELLS))
    xs, ys = np.meshgrid(np.arange(0, width + cell, cell), np.arange(0, height + cell, cell), indexing="ij")
    steps = np.where(shapely.contains_xy(ground.difficult, xs, ys), 2 * cell, cell)
    # No thinner than a cell, or a journey could step over a thin wall.
    walls = grown(ground.solid, max(radius * 0.95, cell / 2), quad_segs=3)
    off_table = np.minimum(np.minimum(xs, width - xs), np.minimum(ys, height - ys)) < radius * 0.95
    steps[off_table | shapely.contains_xy(walls, xs, ys)] = np.inf
    return cell, np.stack([xs, ys], axis=2), steps[..., None].astype(np.float32)
