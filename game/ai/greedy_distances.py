"""How far `greedy` takes every part of the table to be from a goal, the long way round.

The planner's `table/journeys.py` is quicker, but its answers differ a little, and greedy's play must never change.
"""

import heapq
import math

import numpy as np
import shapely

from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats
from game.table.measure import Point
from game.table.ragged import grown

_MOST_CELLS = 5000
_CUT_OFF = 3.0
"""Where there is no way to the goal, the straight distance counts this many times."""
_STEPS = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Distances:
    """Costs on a coarse grid, for a base to come within `near` of the goal. It ignores other bases."""

    def __init__(self, ground: Ground, radius: float, goal: Point, near: float) -> None:
        self._goal, self._near = goal, near
        self._cell, xs, ys, weights = _grid(ground, radius)
        away = np.hypot(xs - goal[0], ys - goal[1])
        arrived = (away <= near + self._cell) & np.isfinite(weights)
        costs, going = np.where(arrived, np.maximum(away - near, 0), np.inf).tolist(), weights.tolist()
        queue = sorted((costs[x][y], x, y) for x, y in np.argwhere(arrived).tolist())
        while queue:
            cost, x, y = heapq.heappop(queue)
            if cost > costs[x][y]:
                continue
            for dx, dy, length in _STEPS:
                total = cost + length * self._cell * (going[x][y] + going[x + dx][y + dy]) / 2
                if total < costs[x + dx][y + dy]:
                    costs[x + dx][y + dy] = total
                    heapq.heappush(queue, (total, x + dx, y + dy))
        self._costs = np.array(costs)

    def of(self, points: Floats) -> Floats:
        """The cost from each point; 0 for one that is near enough already."""
        cells = points / self._cell
        corners = cells.astype(int).clip(0, np.array(self._costs.shape) - 2)[:, None] + ((0, 0), (0, 1), (1, 0), (1, 1))
        offsets = (corners - cells[:, None]) * self._cell
        to_corner = np.hypot(offsets[..., 0], offsets[..., 1])
        walked = (self._costs[corners[..., 0], corners[..., 1]] + to_corner).min(axis=1)
        straight = np.hypot(*(points - self._goal).T) - self._near
        return np.where(straight <= 0, 0.0, np.where(np.isfinite(walked), walked, straight * _CUT_OFF))


distances_to = derived(512)(Distances)


@derived(16)
def _grid(ground: Ground, radius: float) -> tuple[float, Floats, Floats, Floats]:
    """The cell's size, and each corner's place and cost an inch. The border is closed, so steps need no check."""
    width, height = ground.size
    cell = max(0.75, math.sqrt(width * height / _MOST_CELLS))
    xs, ys = np.meshgrid(np.arange(0, width + cell, cell), np.arange(0, height + cell, cell), indexing="ij")
    weights = np.where(shapely.contains_xy(ground.difficult, xs, ys), 2.0, 1.0)
    margin = radius * 0.95
    off_table = (np.minimum(xs, width - xs) < margin) | (np.minimum(ys, height - ys) < margin)
    weights[off_table | shapely.contains_xy(grown(ground.solid, margin, quad_segs=3), xs, ys)] = np.inf
    return cell, xs, ys, weights
