"""The outlines that the pathfinder steers by, and the places beside them where a cheapest route may bend."""

import math
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Boundary, Floats, ring_edges, rings_of
from game.table.measure import Point
from game.table.ragged import is_crowded, is_ragged, smoothed, touchable
from game.table.spots import kept_clear

SPARE = 0.01
NO_POINTS: Floats = np.empty((0, 2))
NO_BOUNDARY = Boundary.of([])
_SHARPEST_BEND = math.radians(30)
_ENTRY_SPACING = 0.75


class Outlines:
    """An area's rings with their waypoints, so that a search can take just those near it."""

    def __init__(self, rings: list[Floats], radius: float, spacing: float | None = None) -> None:
        self._rings = [ring.round(6) for ring in rings]
        self._bounds = np.array([(*ring.min(axis=0), *ring.max(axis=0)) for ring in self._rings]).reshape(-1, 4)
        self._radius, self._spacing = radius, spacing
        self._edges = lru_cache(maxsize=None)(lambda index: ring_edges(self._rings[index]))
        self._boundary = lru_cache(maxsize=8)(self._boundary_of)
        self._waypoints = lru_cache(maxsize=None)(self._waypoints_of)

    def near(self, centre: Point, distance: float) -> tuple[Boundary, Floats]:
        rings = self._rings_near(centre, distance)
        return self._boundary(rings), np.concatenate([NO_POINTS, *map(self._waypoints, rings)])

    def boundary_near(self, centre: Point, distance: float) -> Boundary:
        return self._boundary(self._rings_near(centre, distance))

    def _rings_near(self, centre: Point, distance: float) -> tuple[int, ...]:
        outside = np.maximum(np.maximum(self._bounds[:, :2] - centre, centre - self._bounds[:, 2:]), 0)
        return tuple(np.flatnonzero(np.hypot(*outside.T) <= distance).tolist())

    def _boundary_of(self, rings: tuple[int, ...]) -> Boundary:
        return Boundary.of(list(map(self._edges, rings))) if rings else NO_BOUNDARY

    def _waypoints_of(self, index: int) -> Floats:
        edges = self._edges(index)
        points: list[Point] = []
        outward = [math.atan2(-dx, dy) for _, _, dx, dy in edges.tolist()]
        for number, (x, y, dx, dy) in enumerate(edges.tolist()):
            before, after = outward[number - 1], outward[number]
            if 0 < (turn := (after - before) % math.tau) < math.pi:
                # A polygon drawn round the arc that the base's centre follows about this corner.
                bends = math.ceil(turn / _SHARPEST_BEND - 1e-6) if self._radius else 1 + (turn > 2)
                step = turn / max(bends, 1)
                out = (self._radius + SPARE) / math.cos(step / 2)
                angles = (before + step * (bend + 0.5) for bend in range(bends))
                points += [(x + out * math.cos(angle), y + out * math.sin(angle)) for angle in angles]
            if self._spacing:
                # Difficult going is cheapest entered squarely, which may be anywhere along its edge.
                parts = math.ceil(math.hypot(dx, dy) / self._spacing)
                x, y = x + SPARE * math.cos(after), y + SPARE * math.sin(after)
                points += [(x + dx * part / parts, y + dy * part / parts) for part in range(turn < math.pi, parts)]
        return np.array(points).reshape(-1, 2)


@derived(16)
def solid_outlines(ground: Ground, radius: float) -> Outlines:
    rings = rings_of(ground.solid)
    if is_ragged(ground.solid):
        centres = kept_clear(ground.solid, radius).boundary
        rings = [touchable(ring, centres, radius) if is_crowded(ring) else ring for ring in rings]
    return Outlines(rings, radius)


@derived(1)
def going_outlines(ground: Ground) -> Outlines:
    return _of_going(smoothed(ground.difficult)) if is_ragged(ground.difficult) else exact_going(ground)


@derived(1)
def exact_going(ground: Ground) -> Outlines:
    return _of_going(ground.difficult)


def _of_going(area: BaseGeometry) -> Outlines:
    # Grown by a hair, because a leg exactly along the edge is in it (C2).
    return Outlines(rings_of(shapely.buffer(area, 0.0001, join_style="mitre")), 0, _ENTRY_SPACING)
