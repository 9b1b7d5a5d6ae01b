"""Areas of the table as plain, frozen data, and their shapely form."""

from collections.abc import Iterable

import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from game.table.measure import Point, rounded

Ring = tuple[Point, ...]


class Shape(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """One connected area. Its rings do not repeat their first point."""

    outline: Ring
    holes: tuple[Ring, ...] = ()

    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon(self.outline, self.holes)


def rectangle(left: float, top: float, right: float, bottom: float) -> Shape:
    return Shape(((left, top), (right, top), (right, bottom), (left, bottom)))


def polygons_of(geometry: BaseGeometry) -> list[shapely.Polygon]:
    """The areas in any shapely result, without its stray lines and points."""
    if isinstance(geometry, shapely.Polygon):
        return [] if geometry.is_empty else [geometry]
    return [polygon for part in getattr(geometry, "geoms", ()) for polygon in polygons_of(part)]


def is_convex(area: BaseGeometry) -> bool:
    return area.convex_hull.area - area.area < 1e-9


def shapes_of(geometry: BaseGeometry) -> tuple[Shape, ...]:
    """One shape for each connected area of a valid geometry, with its points rounded (C2)."""

    def ring(line: shapely.LinearRing) -> Ring:
        return tuple(rounded(point) for point in line.coords[:-1])

    snapped = shapely.set_precision(geometry, 0.0001)
    return tuple(Shape(ring(each.exterior), tuple(map(ring, each.interiors))) for each in polygons_of(snapped))


def enclosed(points: Iterable[Point]) -> BaseGeometry:
    """What an outline encloses. One that crosses itself covers all its loops."""
    ring = list(points)
    if len(set(ring)) < 3:
        return shapely.Polygon()
    polygon = shapely.Polygon(ring)
    if polygon.is_valid:
        return polygon
    return shapely.union_all(shapely.get_parts(shapely.polygonize([shapely.node(polygon.exterior)])))


def union(shapes: Iterable[Shape]) -> BaseGeometry:
    return shapely.union_all([shapely.make_valid(shape.polygon()) for shape in shapes])
