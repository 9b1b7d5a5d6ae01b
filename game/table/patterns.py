"""Patterns of points, for players who weigh many spots at once."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.lines import Floats, rings_of
from game.table.measure import Point, on_bearing


def ring(count: int, radius: float = 1.0, turned: float = 0.0) -> Floats:
    return np.array([on_bearing((0, 0), (step + turned) * 360 / count, radius) for step in range(count)]).round(6)


def distances(points: Floats, point: Point) -> Floats:
    dx, dy = points[:, 0] - point[0], points[:, 1] - point[1]
    return np.sqrt(dx * dx + dy * dy)


def nearest_of(points: Floats, point: Point, within: float, most: int) -> Floats:
    apart = distances(points, point).round(4)
    order = np.argsort(apart, kind="stable")
    return points[order[apart[order] <= within][:most]]


def spread_over(area: BaseGeometry, count: int, edges: bool) -> Floats:
    """About this many points, and with `edges` half of them along the outline."""
    if area.is_empty:
        return np.empty((0, 2))
    left, top, right, bottom = area.bounds
    step = max(math.sqrt(area.area / count * (2 if edges else 1)), math.sqrt((right - left) * (bottom - top)) / 200)
    xs, ys = np.meshgrid(np.arange(left + step / 2, right, step), np.arange(top + step / 2, bottom, step))
    inside = shapely.contains_xy(area, xs, ys)
    parts = [np.stack([xs[inside], ys[inside]], axis=1)]
    for outline in map(shapely.LineString, rings_of(area) if edges else ()):
        along = np.arange(0, outline.length, area.length / count * 2)
        parts.append(shapely.get_coordinates(outline.interpolate(along)))
    return np.concatenate(parts).round(4)
