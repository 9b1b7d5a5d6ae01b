"""Areas of the table as plain, frozen data, and their shapely form."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from game.table.measure import TOLERANCE, Point

Ring = tuple[Point, ...]


class Shape(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """One connected area. Its rings do not repeat their first point."""

    outline: Ring
    holes: tuple[Ring, ...] = ()

    def polygon(self) -> shapely.Polygon:
        if not self.holes:
            return shapely.Polygon(self.outline)
        # All the rings at once, because a piece may have thousands of holes.
        rings = (self.outline, *self.holes)
        owners = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
        outline, *holes = np.asarray(shapely.linearrings([point for ring in rings for point in ring], indices=owners))
        return shapely.polygons(outline, holes)


def rectangle(left: float, top: float, right: float, bottom: float) -> Shape:
    return Shape(((left, top), (right, top), (right, bottom), (left, bottom)))


def polygons_of(geometry: BaseGeometry) -> list[shapely.Polygon]:
    """The areas in any shapely result, without its stray lines and points."""
    if isinstance(geometry, shapely.Polygon):
        return [] if geometry.is_empty else [geometry]
    return [polygon for part in getattr(geometry, "geoms", ()) for polygon in polygons_of(part)]


def is_convex(area: BaseGeometry) -> bool:
    return area.convex_hull.area - area.area < 1e-9


def shape_of(polygon: shapely.Polygon) -> Shape:
    """With its points rounded (C2)."""
    rings = shapely.get_rings(polygon)
    points = list(map(tuple, (shapely.get_coordinates(rings).round(4) + 0.0).tolist()))
    ends = np.cumsum(shapely.get_num_coordinates(rings)).tolist()
    outline, *holes = (tuple(points[first : end - 1]) for first, end in pairwise((0, *ends)))
    return Shape(outline, tuple(holes))


def shapes_of(geometry: BaseGeometry) -> tuple[Shape, ...]:
    """One shape for each connected area of a valid geometry."""
    return tuple(map(shape_of, polygons_of(shapely.set_precision(geometry, 0.0001))))


def enclosed(points: Iterable[Point]) -> BaseGeometry:
    """What an outline encloses. One that crosses itself covers all its loops."""
    ring = list(points)
    if len(set(ring)) < 3:
        return shapely.Polygon()
    polygon = shapely.Polygon(ring)
    if polygon.is_valid:
        return polygon
    edges = shapely.node(polygon.exterior)
    if edges.length < polygon.length - TOLERANCE:
        # It goes in and comes back along one seam, which is the only way to draw a moat as one polygon.
        return shapely.make_valid(polygon, method="structure", keep_collapsed=False)
    return shapely.union_all(shapely.get_parts(shapely.polygonize([edges])))


def union(shapes: Iterable[Shape]) -> BaseGeometry:
    return shapely.union_all([shapely.make_valid(shape.polygon()) for shape in shapes])
