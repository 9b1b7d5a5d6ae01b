"""The table as one kind of movement finds it: what is solid, and what costs double (L1, M2, M3)."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
import pymunk
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.areas import EVERYTHING, Areas
from game.table.bases import GRAZE
from game.table.derived import Source
from game.table.lifetime import spared_at_exit
from game.table.measure import Point, Route
from game.table.ragged import is_ragged
from game.table.shapes import Shape, is_convex, polygons_of, union
from game.table.terrain import Piece


class Ground(Source):
    """It never changes, so every copy of a match shares it."""

    def __init__(self, size: tuple[float, float], solids: Sequence[Piece], difficult: Sequence[Piece]) -> None:
        super().__init__()
        self.size = size
        self._solids, self._difficult = solids, difficult
        self._space = spared_at_exit(pymunk.Space())
        self._owners: dict[pymunk.Shape, Piece] = {
            pymunk.Poly(self._space.static_body, corners): piece
            for piece in solids
            for corners in _convex_parts(piece.shape)
        }
        self._space.add(*self._owners)

    @cached_property
    def solid(self) -> BaseGeometry:
        return union(piece.shape for piece in self._solids)

    @cached_property
    def difficult(self) -> BaseGeometry:
        """One area, because overlapping pieces do not add up."""
        return union(piece.shape for piece in self._difficult)

    @cached_property
    def _patches(self) -> Areas:
        return Areas(polygons_of(self.difficult))

    def overhang(self, at: Point, radius: float) -> float:
        """How far a base sticks out over the table's edge; negative when it is clear."""
        (x, y), (width, depth) = at, self.size
        return radius - min(x, y, width - x, depth - y)

    def solid_under(self, at: Point, radius: float) -> tuple[Piece, float] | None:
        """The solid piece that a base here overlaps, and at least how deeply."""
        hit = self._space.point_query_nearest(at, radius, EVERYTHING) if self._owners else None
        return (self._owners[hit.shape], radius - hit.distance) if hit and hit.shape else None

    def solid_in_way(self, start: Point, end: Point, radius: float) -> Piece | None:
        """The first solid piece that a base runs into on a straight leg."""
        hit = self._space.segment_query_first(start, end, radius - GRAZE, EVERYTHING) if self._owners else None
        return self._owners[hit.shape] if hit and hit.shape else None

    def cost(self, start: Point, route: Route) -> float:
        """The route's length, with each inch in difficult going counted twice."""
        total = 0.0
        for leg in pairwise((start, *route)):
            total += math.dist(*leg)
            for index in self._patches.met(*leg) if self._difficult else ():
                total += shapely.intersection(shapely.linestrings(leg), self._patches.areas[index]).length
        return total


def _convex_parts(shape: Shape) -> Iterator[list[Point]]:
    # pymunk would silently take the hull of a concave outline, and its own decomposition can crash.
    for polygon in polygons_of(shapely.make_valid(shape.polygon())):
        if is_convex(polygon):
            yield shapely.get_coordinates(polygon.exterior)[:-1].tolist()
            continue
        triangles = shapely.get_coordinates(shapely.constrained_delaunay_triangles(polygon)).reshape(-1, 4, 2)
        if is_ragged(polygon):
            # pymunk's index becomes a list when neighbours are added in order.
            np.random.default_rng(0).shuffle(triangles)
        yield from triangles[:, :3].tolist()
