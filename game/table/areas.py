"""A quick index of areas that never change: which of them a point is near, and which a line meets."""

import threading
from collections.abc import Sequence

import pymunk
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.lifetime import spared_at_exit
from game.table.measure import Point
from game.table.shapes import is_convex

EVERYTHING = pymunk.ShapeFilter()
_HAIR = 1e-5
"""pymunk can let a line of no width slip in through the very corner of a polygon."""


class Areas:
    """pymunk finds the hulls that a query hits, which settles it for a convex area. shapely settles the rest.

    Areas are named by their place in the list, and answers are in that order.
    """

    def __init__(self, areas: Sequence[BaseGeometry]) -> None:
        self.areas = areas
        self._space = spared_at_exit(pymunk.Space())
        self._owners: dict[pymunk.Shape, int] = {
            pymunk.Poly(self._space.static_body, shapely.get_coordinates(area.convex_hull).tolist()): index
            for index, area in enumerate(areas)
            if area.area
        }
        self._space.add(*self._owners)
        self._concave = {index for index, area in enumerate(areas) if not is_convex(area)}
        shapely.prepare([areas[index] for index in self._concave])
        # Both libraries keep working state during a query, and copies of a match may be in several threads.
        self._lock = threading.Lock()

    def near(self, point: Point, distance: float) -> tuple[int, ...]:
        with self._lock:
            found = {self._owners[hit.shape] for hit in self._space.point_query(point, distance, EVERYTHING)}
            if doubtful := found & self._concave:
                centre = shapely.points(point)
                found -= {index for index in doubtful if not shapely.dwithin(self.areas[index], centre, distance)}
        return tuple(sorted(found))

    def met(self, start: Point, end: Point) -> tuple[int, ...]:
        with self._lock:
            found = {self._owners[hit.shape] for hit in self._space.segment_query(start, end, _HAIR, EVERYTHING)}
            if doubtful := found & self._concave:
                line = shapely.linestrings((start, end))
                found -= {index for index in doubtful if not shapely.intersects(self.areas[index], line)}
        return tuple(sorted(found))
