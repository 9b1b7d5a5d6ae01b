"""Points and lengths, in inches from the table's top left (C2)."""

import math
from collections.abc import Sequence
from itertools import pairwise

Point = tuple[float, float]
Route = tuple[Point, ...]

TOLERANCE = 0.001
CONTACT = 0.05


def rounded(point: Sequence[float]) -> Point:
    """The point as the rules keep it. Adding zero turns -0.0 into 0.0."""
    return round(float(point[0]), 4) + 0.0, round(float(point[1]), 4) + 0.0


def within(length: float, limit: float) -> bool:
    """Every limit is inclusive, with a tolerance."""
    return length <= limit + TOLERANCE


def towards(start: Point, end: Point, length: float) -> Point:
    """The point `length` along the line from `start` through `end`."""
    whole = math.dist(start, end)
    if whole == 0:
        return start
    share = length / whole
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def on_bearing(start: Point, degrees: float, length: float) -> Point:
    """The point `length` from `start` on a bearing, clockwise from the top of the table."""
    angle = math.radians(degrees)
    return start[0] + math.sin(angle) * length, start[1] - math.cos(angle) * length


def bearing(start: Point, end: Point) -> float:
    """Degrees clockwise from the top of the table, from 0 up to 360."""
    return round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])), 2) % 360


def route_length(start: Point, route: Route) -> float:
    return sum(math.dist(a, b) for a, b in pairwise((start, *route)))
