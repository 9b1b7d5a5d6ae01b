"""Outlines with very many corners close together, at a cost that grows with their number and no faster.

Each function leaves an ordinary shape to shapely, or as it is.
"""

import math
from functools import lru_cache
from typing import Any, cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.lines import Floats, rings_of
from game.table.measure import TOLERANCE
from game.table.shapes import polygons_of

_MOST_CROWDED = 100
_CROWD = 0.5
"""Corners are crowded when they share a square of this size."""
_EDGES_IN_A_STRETCH = 12
_FIRST_STEP = 0.2
_NOTCH = 0.25
_BLUR = 0.04
_TIP = 0.03


def is_ragged(area: BaseGeometry) -> bool:
    if shapely.get_num_coordinates(area) <= _MOST_CROWDED:
        return False
    rings = shapely.get_rings(np.array(polygons_of(area), object))
    return any(map(is_crowded, map(shapely.get_coordinates, rings[shapely.get_num_coordinates(rings) > _MOST_CROWDED])))


def is_crowded(line: Floats) -> bool:
    return len(line) > _MOST_CROWDED and len(line) - len(np.unique(line // _CROWD @ (1, 1j))) > _MOST_CROWDED


def grown(area: BaseGeometry, distance: float, quad_segs: int = 16, **style: Any) -> BaseGeometry:
    """As `buffer`, which crosses the offset of each edge with every other nearby. Ragged corners are always round."""
    if not is_ragged(area):
        return area.buffer(distance, quad_segs=quad_segs, **style)
    parts = polygons_of(area)
    plain = shapely.MultiPolygon([part for part in parts if not is_ragged(part)])
    ragged = [_grown(part, distance, quad_segs) for part in parts if is_ragged(part)]
    return shapely.union_all([plain.buffer(distance, quad_segs=quad_segs, **style), *ragged])


@lru_cache(maxsize=32)
def _grown(polygon: shapely.Polygon, distance: float, quad_segs: int) -> BaseGeometry:
    """Remembered, because each kind of movement has a ground of its own with the same pieces."""
    if abs(distance) > _FIRST_STEP:
        polygon, stretches = _first_step(polygon, math.copysign(_FIRST_STEP, distance))
    else:
        stretches = [stretch for ring in rings_of(polygon) for stretch in _stretches(ring)]
    edge = _band(stretches, abs(distance), quad_segs)
    return polygon.union(edge) if distance > 0 else polygon.difference(edge)


@lru_cache(maxsize=16)
def _first_step(polygon: shapely.Polygon, distance: float) -> tuple[Any, list[shapely.LineString]]:
    """The polygon grown a little, and the few stretches that shaped the result. No other can shape a larger one."""
    first, stretches = _grown(polygon, distance, 12), []
    shapely.prepare(outline := first.boundary)
    for ring in rings_of(polygon):
        edges = shapely.linestrings(np.stack([ring[:-1], ring[1:]], axis=1))
        exposed = shapely.dwithin(outline, edges, _FIRST_STEP + TOLERANCE)
        for start, end in np.flatnonzero(np.diff(exposed, prepend=False, append=False)).reshape(-1, 2):
            stretches += _stretches(ring[start : end + 1])
    return first, stretches


def _stretches(line: Floats, overlap: int = 0) -> list[shapely.LineString]:
    firsts = range(0, len(line) - 1, _EDGES_IN_A_STRETCH)
    return [shapely.LineString(line[first : first + _EDGES_IN_A_STRETCH + 1 + overlap]) for first in firsts]


def _band(stretches: list[shapely.LineString], distance: float, quad_segs: int) -> BaseGeometry:
    """shapely joins neighbours first, and each such union drops the corners inside it."""
    return shapely.union_all(shapely.buffer(stretches, distance, quad_segs=quad_segs))


def thickened(line: Floats, thickness: float) -> BaseGeometry:
    """The strip along a line, with square ends and sharp bends."""
    stretches = [shapely.LineString(line)]
    if is_crowded(line):
        line = shapely.get_coordinates(shapely.remove_repeated_points(stretches[0]))
        line = np.vstack([line, line[1]]) if stretches[0].is_closed else line
        # Each shares an edge with the next, so that every bend is inside one.
        stretches = _stretches(line, overlap=1)
    strips = shapely.buffer(stretches, thickness / 2, cap_style="flat", join_style="mitre", mitre_limit=1.5)
    return cast(BaseGeometry, strips[0]) if len(strips) == 1 else shapely.union_all(strips)


def smoothed(area: BaseGeometry) -> BaseGeometry:
    """A little more than the area, with the narrow notches of its ragged parts filled: for estimates."""
    if not is_ragged(area):
        return area
    return shapely.union_all([_smoothed(part) if is_ragged(part) else part for part in polygons_of(area)])


@lru_cache(maxsize=32)
def _smoothed(polygon: shapely.Polygon) -> BaseGeometry:
    smooth = grown(grown(polygon, _NOTCH + 1.5 * _BLUR, 4), -_NOTCH, 4).simplify(_BLUR)
    return smooth if 2 * shapely.get_num_coordinates(smooth) < shapely.get_num_coordinates(polygon) else polygon


def touchable(ring: Floats, centres: BaseGeometry, radius: float) -> Floats:
    """A closed ring without the corners that no base can touch. `centres` is the line that a touching base follows.

    The edges that replace them are too short for the base to pass between their ends, so it meets the same wall.
    """
    starts, ends = ring[:-1], ring[1:]
    trim = (ends - starts) * np.minimum(0.5, _TIP / np.hypot(*(ends - starts).T).clip(1e-9))[:, None]
    middles = shapely.linestrings(np.stack([starts + trim, ends - trim], axis=1))
    shapely.prepare(centres)
    sides = shapely.dwithin(centres, middles, radius + TOLERANCE)
    kept = shapely.dwithin(centres, shapely.points(starts), radius + TOLERANCE) | sides | np.roll(sides, 1)
    kept[0], last = True, 0j
    points = (ring @ (1, 1j)).tolist()
    for index in range(len(kept)):
        if kept[index] or abs(points[index + 1] - last) > 1.9 * radius:
            kept[index], last = True, points[index]
    fewer = shapely.linestrings(ring[np.append(kept, True)])
    return shapely.get_coordinates(shapely.simplify(fewer, TOLERANCE / 2, preserve_topology=False))
