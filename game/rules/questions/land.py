"""The lie of the land between two deployment zones: where a mission's things can go, and how far a walk each is."""

import math
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.model.battlefield import Battlefield
from game.model.sides import SIDES, Side, other
from game.model.world import table_of
from game.table.journeys import Journeys
from game.table.lines import Floats
from game.table.measure import Point, rounded
from game.table.shapes import polygons_of, union
from game.table.spots import free_area
from game.table.terrain import Movement

EDGE_DEPTH = 3.0
_MOST_POINTS = 6000
_STARTS = 24
_NEARLY_LEVEL = 1.0
"""Walks are estimates, so two that differ by less than this are equal."""


class Mover(NamedTuple):
    radius: float
    movement: Movement


ON_FOOT = Mover(1.0, "infantry")


class Station(NamedTuple):
    depth: float
    """The share of the walk from a side's zone (0) to the enemy's (1)."""
    across: float = 0.0
    """From one flank (-1) to the other (1)."""


class Land:
    def __init__(self, battlefield: Battlefield) -> None:
        self.battlefield, self._table = battlefield, table_of(battlefield)
        self._zones = {side: union(battlefield.zones[side]) for side in SIDES}
        self._points = np.array([*battlefield.objectives, *_grid(*battlefield.size)])
        self.walks = cache(self._walks)

    def gap(self) -> float:
        """The shortest walk from one zone to the other. It is infinite if there is no way."""
        return float((self.walks(ON_FOOT, "red") + self.walks(ON_FOOT, "blue")).min())

    def walk(self, mover: Mover, side: Side, to: BaseGeometry) -> float:
        """The shortest, from a side's zone into an area."""
        return float(self.walks(mover, side)[shapely.intersects_xy(to, *self._points.T)].min(initial=math.inf))

    def spot(
        self, side: Side, station: Station, apart: list[Point], mover: Mover = ON_FOOT, landmark: bool = False
    ) -> Point | None:
        """The best that both sides can walk to, away from those in `apart`. A `landmark` prefers a map's objective."""
        own, enemy = self.walks(ON_FOOT, side), self.walks(ON_FOOT, other(side))
        usable = np.isfinite(own + enemy + self.walks(mover, side))
        for point in apart:
            usable &= np.hypot(*(self._points - point).T) >= 2 * mover.radius + 2
        if not (found := np.flatnonzero(usable)).size:
            return None
        own, whole, across = own[found], (own + enemy)[found], self._across(side)[found]
        off_depth = (np.abs(own - station.depth * whole) - _NEARLY_LEVEL).clip(0)
        width = np.abs(across[off_depth <= off_depth.min() + 1]).max()
        faults = 3 * off_depth + np.abs(across - station.across * width) + whole / 4
        faults += -4.0 * (found < len(self.battlefield.objectives)) if landmark else 4.0 * self._cluttered[found]
        return rounded(tuple(self._points[found[faults.argmin()]]))

    def far_edge(self, side: Side) -> BaseGeometry:
        """The table's rim behind the enemy, as seen from this side's zone. It may be empty."""
        (width, height), deep = self.battlefield.size, EDGE_DEPTH
        edges = [(0, 0, deep, height), (width - deep, 0, width, height), (0, 0, width, deep)]
        strips = [shapely.box(*edge) for edge in (*edges, (0, height - deep, width, height))]
        home = self._zones[side].convex_hull
        farthest = max(home.distance(shapely.Point(x, y)) for x in (0, width) for y in (0, height))
        behind = max(home.distance(self._zones[other(side)].centroid), 0.7 * farthest, 2 * deep)
        # An edge that lies all about that far away is taken whole. Otherwise the exit goes round the far corners.
        if whole := [strip for strip in strips if home.distance(strip) > max(behind - 2 * deep, deep)]:
            return shapely.union_all(whole)
        near = home.buffer(min(behind, max(farthest - 2 * deep, 2 * deep)))
        return shapely.union_all(strips).difference(near)

    def _walks(self, mover: Mover, side: Side) -> Floats:
        """From the side's zone to each point, with terrain in the way. It is infinite where such a base cannot go."""
        ground, zone = self._table.ground(mover.movement), self._zones[side]
        parts = [part for part in polygons_of(free_area(ground, mover.radius)) if part.intersects(zone)]
        roamed = shapely.MultiPolygon(parts)
        fronts = [part.exterior for part in polygons_of(roamed.intersection(zone))]
        if not fronts:
            return np.full(len(self._points), math.inf)
        starts = shapely.line_interpolate_point(
            shapely.MultiLineString(fronts), np.arange(_STARTS) / _STARTS, normalized=True
        )
        goals = tuple(map(tuple, shapely.get_coordinates(starts).tolist()))
        walked = Journeys(ground, mover.radius, goals, near=1.0).of(self._points).min(axis=1) + 1
        walked[shapely.intersects_xy(zone, *self._points.T)] = 0
        return np.where(shapely.intersects_xy(roamed, *self._points.T), walked, math.inf)

    def _across(self, side: Side) -> Floats:
        """How far each point is to the right of the line from the side's zone to the enemy's."""
        start, end = (np.array(self._zones[each].centroid.coords[0]) for each in (side, other(side)))
        # One zone may surround the other, and then any direction will do.
        dx, dy = (end - start) / length if (length := math.dist(start, end)) > 1 else (1.0, 0.0)
        offsets: Floats = (self._points - start) @ (-dy, dx)
        return offsets

    @cached_property
    def _cluttered(self) -> Floats:
        """Whether a large base at each point would stand on terrain."""
        return np.array([bool(self._table.pieces_near((x, y), 1.5)) for x, y in self._points.tolist()], float)


def _grid(width: float, height: float) -> list[Point]:
    """It is centred, so that a symmetrical table gets symmetrical spots."""
    step = max(1.0, math.sqrt(width * height / _MOST_POINTS))
    xs, ys = (size / 2 + step * np.arange(-(n := size / 2 // step), n + 1) for size in (width, height))
    return [(x, y) for x in xs.tolist() for y in ys.tolist()]
