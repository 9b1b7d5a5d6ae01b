"""Which of many areas a point is in."""

from collections.abc import Sequence
from functools import lru_cache

import shapely

from game.table.measure import TOLERANCE, Point
from game.table.shapes import Shape, union


class Regions:
    def __init__(self, regions: Sequence[Sequence[Shape]]) -> None:
        self.areas = [union(shapes) for shapes in regions]
        self._tree = shapely.STRtree(self.areas)
        self.at = lru_cache(maxsize=2048)(self._at)

    def _at(self, point: Point) -> tuple[int, ...]:
        """Their indices, in order. An edge is inside (C2)."""
        if not self.areas:
            return ()
        return tuple(sorted(self._tree.query(shapely.Point(point), "dwithin", TOLERANCE).tolist()))
