"""The ground that objects and tiles cover, in inches."""

import math
from typing import Any, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.formats.tiled.drawing import Figure, Tile
from game.formats.tiled.faults import Budget, Fault
from game.formats.tiled.merge import neighbours
from game.formats.tiled.names import positive
from game.model.scenery import Stamp
from game.table.measure import Point
from game.table.ragged import thickened
from game.table.shapes import enclosed

USUAL_THICKNESS = 0.5
_MOST_CROSSINGS = 100_000
_FLATTEST = 0.03
"""How far, in inches, a curve's chord may lie inside it."""

Matrix = NDArray[np.float64]
Vertices = NDArray[np.float64]


def moved(x: float, y: float, degrees: float = 0) -> Matrix:
    """A turn clockwise about the origin, and then a move."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]], float)


def scaled(across: float, down: float) -> Matrix:
    return np.array([[across, 0, 0], [0, down, 0], [0, 0, 1]], float)


def through(matrix: Matrix, points: Any) -> Vertices:
    return np.asarray(np.asarray(points, float).reshape(-1, 2) @ matrix[:2, :2].T + matrix[:2, 2])


def corners(figure: Figure, matrix: Matrix) -> Vertices:
    """The figure's outline, a tile's being its rectangle. `matrix` leads from the figure's layer to the table."""
    matrix = matrix @ moved(*figure.at, figure.rotation)
    width, height = figure.size
    if stamp := figure.stamp():
        return through(matrix, _box(*stamp.box))
    if figure.shape in ("polygon", "polyline", "point"):
        return through(matrix, figure.points or (0, 0))
    if figure.shape not in ("ellipse", "capsule"):
        return through(matrix, _box(0, 0, width, height))
    half = np.array([width, height]) / 2
    radii = abs(half) if figure.shape == "ellipse" else np.full(2, abs(half).min())
    inches = float(radii.max() * np.abs(matrix[:2, :2]).sum(axis=1).max())
    steps = min(64, max(8, math.ceil(math.pi / 2 * math.sqrt(inches / (8 * _FLATTEST)))))
    angles = np.linspace(0, math.pi / 2, steps + 1)
    arc = np.column_stack((np.cos(angles), np.sin(angles))) * radii + (abs(half) - radii)
    return through(matrix, np.vstack((arc, arc[::-1] * (-1, 1), -arc, arc[::-1] * (1, -1))) + half)


def covered(figure: Figure, matrix: Matrix, thickness: float, budget: Budget) -> BaseGeometry:
    if figure.tile and (stamp := figure.stamp()):
        return tile_cover(figure.tile, stamp, matrix @ moved(*figure.at, figure.rotation), thickness, budget)
    points = corners(figure, matrix).round(6)
    budget.spend(len(points), "corners")
    if not np.isfinite(points).all() or np.abs(points).max() > 1e9:
        raise Fault("it lies past the limit of any table")
    if figure.shape == "polyline" and len(points) > 1:
        _check_crossings(points)
        return thickened(points, thickness)
    if len(points) >= 3 and shapely.is_valid(polygon := shapely.polygons(points)):
        return cast(shapely.Polygon, polygon)
    _check_crossings(points)
    return enclosed(map(tuple, points.tolist()))


def tile_cover(tile: Tile, stamp: Stamp, matrix: Matrix, thickness: float, budget: Budget) -> BaseGeometry:
    """A tile's collision shapes if it has any, else its rectangle."""
    left, top, width, height = stamp.box
    if not tile.colliders:
        return enclosed(map(tuple, through(matrix, _box(*stamp.box)).round(6).tolist()))
    unit = scaled(1 / tile.part[2], 1 / tile.part[3])
    if tile.flips.diagonal:
        unit = unit[[1, 0, 2]]
    across, down = tile.flips.horizontal, tile.flips.vertical
    unit = moved(across, down) @ scaled(-1 if across else 1, -1 if down else 1) @ unit
    matrix = matrix @ moved(left, top) @ scaled(width, height) @ unit
    shapes = [
        covered(each, matrix, positive(each.properties, "thickness") or thickness, budget) for each in tile.colliders
    ]
    return shapes[0] if len(shapes) == 1 else shapely.union_all(shapes)


def centre(figure: Figure, matrix: Matrix) -> Point:
    points = corners(figure, matrix)
    middle = points.mean(axis=0)
    if len(points) > 2 and not figure.tile and figure.shape in ("polygon", "polyline"):
        _check_crossings(points)
        area = enclosed(map(tuple, points.tolist())) if figure.shape == "polygon" else shapely.LineString(points)
        middle = middle if area.is_empty else area.centroid.coords[0]
    return float(middle[0]), float(middle[1])


def blocks(mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The marked cells as few rectangles: a row of left, top, right and bottom for each."""
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    rows, lefts, rights = rows[::2], columns[::2], columns[1::2]
    order = np.lexsort((rows, rights, lefts))
    rows, lefts, rights = rows[order], lefts[order], rights[order]
    firsts = np.flatnonzero(np.r_[True, (np.diff(rows) != 1) | (np.diff(lefts) != 0) | (np.diff(rights) != 0)])
    lasts = np.r_[firsts[1:], len(rows)] - 1
    return np.column_stack((lefts[firsts], rows[firsts], rights[firsts], rows[lasts] + 1))


def _box(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def _check_crossings(points: Vertices) -> None:
    """A scribble of n points can hold n² loops."""
    if len(points) ** 2 > _MOST_CROSSINGS and not shapely.LineString(points).is_simple:
        legs = np.asarray(shapely.linestrings(np.stack((points[:-1], points[1:]), axis=1)))
        if neighbours(legs, _MOST_CROSSINGS + 4 * len(legs), "crosses") is None:
            raise Fault(f"its outline crosses itself past the limit of {_MOST_CROSSINGS // 2:,} times")
