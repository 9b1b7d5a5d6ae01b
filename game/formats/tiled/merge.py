"""Joining shapes that overlap or share an edge, at a cost that grows with their number and no faster."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, Literal

import numpy as np
import shapely
from numpy.typing import NDArray

from game.formats.tiled.faults import Fault
from game.model.battlefield import MOST_PIECES
from game.table.measure import TOLERANCE

Polygons = NDArray[Any]
"""An array of shapely polygons."""

GRID = 0.0001
_MOST_PAIRS = 3_000_000
_MOST_CROSSINGS = 10_000
_CROWDED = 12
"""More neighbours than a tile can have."""
_SHORTEST_SEAM = 0.1
_SIMPLE = 100
_MANY = 1000


def polygons(geometries: Any) -> Polygons:
    """The separate areas in these geometries, without lines, points and specks."""
    parts = shapely.get_parts(shapely.get_parts(geometries))
    return np.asarray(parts[shapely.area(parts) > GRID**2])


def neighbours(shapes: Polygons, most: int, predicate: Literal["crosses"] | None = None) -> NDArray[np.intp] | None:
    """Two rows of indices: the pairs whose boxes meet, or that cross. None as soon as there are more than `most`."""
    tree = shapely.STRtree(shapes)
    step = max(1, most // len(shapes))
    found, total = [], 0
    for start in range(0, len(shapes), step):
        pairs = tree.query(shapes[start : start + step], predicate)
        pairs[0] += start
        found.append(pairs)
        if (total := total + pairs.shape[1]) > most:
            return None
    return np.hstack(found)


def check_count(pieces: int, what: str = "terrain pieces") -> None:
    if pieces > MOST_PIECES:
        raise Fault(f"the map has at least {pieces:,} {what}, and the limit is {MOST_PIECES:,}")


def merged(parts: Polygons, already: int = 0, what: str = "terrain pieces") -> Polygons:
    """One polygon for each set of joined parts. Those that only meet at a corner stay apart."""
    if not len(parts):
        return parts
    clusters, crowding = _clusters(parts)
    check_count(already + len(clusters), what)
    return tidy(
        [parts[each[0]] if len(each) == 1 else _welded(parts[each], crowding[each].mean()) for each in clusters]
    )


def tidy(geometries: Any) -> Polygons:
    """Separate polygons on the rules' grid (C2), without the points that lie along a straight edge."""
    areas = polygons(geometries)
    corners, owners = shapely.get_coordinates(areas, return_index=True)
    # Snapping is the dearest step of all for a piece with many holes, and painted tiles are on the grid already.
    off_grid = np.unique(owners[(corners != corners.round(4)).any(axis=1)])
    areas[off_grid] = shapely.set_precision(shapely.set_precision(areas[off_grid], GRID), 0)
    return np.asarray(shapely.simplify(shapely.normalize(polygons(areas)), GRID))


def cut(areas: Polygons, holes: Polygons) -> Polygons:
    if not len(areas) or not len(holes):
        return areas
    holes = np.array([part for hole in holes for part in _chopped(hole)], object)
    tree = shapely.STRtree(holes)
    left, count = areas.copy(), 0
    for index, area in enumerate(areas):
        if len(near := holes[tree.query(area, "intersects")]):
            left[index] = shapely.difference(area, shapely.union_all(near), grid_size=GRID)
        check_count(count := count + int(shapely.get_num_geometries(left[index])))
    # A road laid along a piece's edge can miss it by a hair.
    left = tidy(left)
    return np.asarray(left[2 * shapely.area(left) > TOLERANCE * shapely.length(left)])


def _chopped(area: shapely.Polygon) -> Iterator[shapely.Polygon]:
    """The area in simple parts, so that a piece beside a net of roads pays only for its own stretch."""
    left, top, right, bottom = area.bounds
    if shapely.get_num_coordinates(area) <= _SIMPLE or max(right - left, bottom - top) < 4:
        yield area
        return
    x, y = round((left + right) / 2), round((top + bottom) / 2)
    wide = right - left > bottom - top
    for half in (
        (left, top, x if wide else right, bottom if wide else y),
        (x if wide else left, top if wide else y, right, bottom),
    ):
        for part in polygons(area.intersection(shapely.box(*half))):
            yield from _chopped(part)


def _clusters(parts: Polygons) -> tuple[list[NDArray[np.intp]], NDArray[np.intp]]:
    """Sets of parts whose boxes are linked by more than a corner, so no piece spans two; and each part's neighbours."""
    bounds = shapely.bounds(parts) + np.array([-1, -1, 1, 1]) * TOLERANCE
    pairs = neighbours(np.asarray(shapely.box(*bounds.T)), _MOST_PAIRS)
    if pairs is None:
        return [np.arange(len(parts))], np.full(len(parts), len(parts))
    one, other = pairs[:, pairs[0] < pairs[1]]
    overlap = np.minimum(bounds[one, 2:], bounds[other, 2:]) - np.maximum(bounds[one, :2], bounds[other, :2])
    linked = (overlap > 3 * TOLERANCE).any(axis=1)
    one, other = one[linked], other[linked]
    labels = np.arange(len(parts))
    while (labels[one] != labels[other]).any():
        np.minimum.at(labels, np.maximum(labels[one], labels[other]), np.minimum(labels[one], labels[other]))
        while (labels[labels] != labels).any():
            labels = labels[labels]
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1), np.bincount(pairs[0], minlength=len(parts))


def _welded(parts: Polygons, neighbours_each: float) -> Any:
    """The union, with the hairline gaps closed that Tiled's rounded numbers leave along a shared edge."""
    if neighbours_each > _CROWDED:
        whole = _heaped(parts, neighbours_each)
    elif len(parts) > _MANY:
        whole = reduce(shapely.union, _in_lots(parts))
    else:
        whole = shapely.union_all(parts)
    apart = polygons(whole)
    if not 1 < len(apart) <= MOST_PIECES:
        return whole
    one, other = shapely.STRtree(apart).query(apart, "dwithin", TOLERANCE)
    one, other = one[one < other], other[one < other]
    grown = shapely.buffer(apart, TOLERANCE, join_style="bevel")
    seams = polygons(shapely.intersection(grown[one], grown[other]))
    seams = seams[shapely.length(seams) > 2 * _SHORTEST_SEAM]
    return shapely.union_all([whole, *seams]) if len(seams) else whole


def _in_lots(parts: Polygons) -> list[Any]:
    """The parts as a few sets in which none touches another. Those join in a few passes, and single parts in many."""
    earlier: list[list[int]] = [[] for _ in parts]
    for one, other in shapely.STRtree(parts).query(parts).T.tolist():
        if other < one:
            earlier[one].append(other)
    lots: list[int] = []
    for touched in earlier:
        taken = {lots[other] for other in touched}
        lots.append(min(set(range(len(taken) + 1)) - taken))
    lot_of = np.array(lots)
    return [shapely.multipolygons(parts[lot_of == lot]) for lot in range(max(lots) + 1)]


def _heaped(parts: Polygons, neighbours_each: float) -> Any:
    """The union of shapes that each overlap many, a few at a time, since a mesh of them can hold millions of holes."""
    whole, done = parts[0], 0
    most = shapely.get_num_coordinates(parts).sum() + 4 * _MOST_CROSSINGS
    while done < len(parts):
        # A new shape crosses no more than its neighbours, and no more than the edges so far.
        step = int(np.clip(_MOST_CROSSINGS / min(neighbours_each, shapely.get_num_coordinates(whole)) / 2, 16, 200))
        whole = shapely.simplify(shapely.union_all([whole, shapely.union_all(parts[done : done + step])]), 0)
        done += step
        if shapely.get_num_coordinates(whole) > most:
            raise Fault(f"its shapes cross each other past the limit of {_MOST_CROSSINGS:,} times")
    return whole
