"""Where a base may stand, and exact searches for such a spot (M4)."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.bases import Disc, Round, gap
from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats, edges_of, nearest_on_edges, where_circles_cut, where_circles_meet
from game.table.measure import TOLERANCE, Point, Route, bearing, rounded, towards, within
from game.table.ragged import grown
from game.table.shapes import Shape, union
from game.table.terrain import Piece

B = TypeVar("B", bound=Round)
Zone = tuple[Shape, ...]

_BASES_AT_ONCE = 24
_SLACK = 0.0003
"""Leaves an area where a base fits exactly. With the error of the arcs, it stays inside the tolerance."""


class Intrusion(NamedTuple, Generic[B]):
    depth: float
    into: Piece | B | None
    """None is the table's edge."""


class Room(Generic[B]):
    """The legal spots for one base, among others that it must each keep some margin from."""

    def __init__(self, ground: Ground, radius: float, others: Sequence[tuple[B, float]]) -> None:
        self.ground, self.radius, self.others = ground, radius, others

    def intrusion(self, at: Point, allowed: float = TOLERANCE) -> Intrusion[B] | None:
        """The first thing that makes this spot illegal."""
        if (depth := self.ground.overhang(at, self.radius)) > allowed:
            return Intrusion(depth, None)
        if (solid := self.ground.solid_under(at, self.radius)) and solid[1] > allowed:
            return Intrusion(solid[1], solid[0])
        for base, margin in self.others:
            near = math.dist(at, base.at) < self.radius + margin + base.radius
            if near and (depth := margin - gap(base, Disc(at, self.radius))) > allowed:
                return Intrusion(depth, base)
        return None

    def allows(self, at: Point, zone: Zone | None = None) -> bool:
        return self.intrusion(at) is None and (zone is None or wholly_inside(zone, at, self.radius))

    def clear_of_bases(self, points: Floats) -> NDArray[np.bool_]:
        """Which of many points keep their distance from every other base: a sieve for proposals."""
        return _outside(self._circles, points)

    @cached_property
    def _circles(self) -> Floats:
        return np.array([(*at, reach) for at, reach in self.keep_outs()]).reshape(-1, 3)

    def keep_outs(self) -> list[Disc]:
        """The circles that this base's centre must stay out of."""
        return [Disc(base.at, base.radius + margin + self.radius) for base, margin in self.others]

    def nearest(self, target: Point, zone: Zone | None = None) -> Point | None:
        """The legal spot nearest the target, if there is any at all; the lowest bearing among equals (C2)."""
        if self.allows(target := rounded(target), zone):
            return target
        return _search(self.ground, self.radius, tuple(self.others), target, zone)

    def nearest_within(self, limit: float, target: Point, zone: Zone | None) -> Point | None:
        free, furthest = _roughly_free(self.ground, self.radius, zone), limit + 2 * TOLERANCE
        if free.is_empty:
            return None
        centres, radii = self._circles[:, :2], self._circles[:, 2:]
        about = ((centres + radii >= free.bounds[:2]) & (centres - radii <= free.bounds[2:])).all(axis=1)
        circles = self._circles[about & (np.hypot(*(centres - target).T) <= furthest + radii[:, 0])]
        edges = _free_edges(self.ground, self.radius, zone)
        points = np.concatenate(list(_corners(target, furthest, edges, circles))).round(4)
        points = points[np.hypot(*(points - target).T) <= furthest]
        points = points[_outside(circles, points)]
        points = points[shapely.contains_xy(free, points)]
        distances = np.hypot(*(points - target).T)
        equals: list[Point] = []
        for index in np.argsort(distances, kind="stable"):
            if not within(distances[index], math.dist(target, equals[0]) if equals else limit):
                break
            if self.allows(spot := rounded(points[index]), zone):
                equals.append(spot)
        return min(equals, key=lambda spot: bearing(target, spot), default=None)

    def back_along(self, start: Point, route: Route) -> Route:
        """The route, cut at the first legal spot met on the way back from its end; empty if that is the start."""
        for index, (near, far) in reversed(list(enumerate(pairwise((start, *route))))):
            left = math.dist(near, far)
            while left > 0:
                spot = rounded(towards(near, far, left))
                if (intrusion := self.intrusion(spot, TOLERANCE / 2)) is None:
                    return (*route[:index], spot)
                # No spot nearer than the depth can be legal, so this step skips none.
                left -= intrusion.depth
        return ()


@derived(8)
def _search(
    ground: Ground, radius: float, others: tuple[tuple[Round, float], ...], target: Point, zone: Zone | None
) -> Point | None:
    """Remembered, because a deployment is proposed, checked and applied. It looks close by first."""
    room = Room(ground, radius, others)
    return next(filter(None, (room.nearest_within(limit, target, zone) for limit in (4, 16, math.inf))), None)


def _corners(target: Point, limit: float, edges: Floats, circles: Floats) -> Iterator[Floats]:
    """The nearest spot is the nearest point of one boundary, or a point where two boundaries meet."""
    nearest = nearest_on_edges(target, edges)
    close = np.hypot(*(nearest - target).T) <= limit
    yield nearest[close]
    centres, radii = circles[:, :2], circles[:, 2]
    # From a circle's own centre every way out is as near, and the lowest bearing is straight up.
    away = np.where(np.hypot(*(target - centres).T)[:, None] > TOLERANCE, target - centres, (0, -1))
    yield centres + away * (radii / np.hypot(*away.T))[:, None]
    yield where_circles_cut(centres, radii, edges[close])
    yield where_circles_meet(centres, radii)


def _outside(circles: Floats, points: Floats) -> NDArray[np.bool_]:
    """Which points are in none of the circles, given as rows of x, y and radius."""
    clear = np.ones(len(points), dtype=bool)
    for first in range(0, len(circles), _BASES_AT_ONCE):
        lot, (x, y) = circles[first : first + _BASES_AT_ONCE], np.ascontiguousarray(points[clear].T)
        clear[clear] = ((x - lot[:, :1]) ** 2 + (y - lot[:, 1:2]) ** 2 >= (lot[:, 2:] - _SLACK) ** 2).all(axis=0)
    return clear


def wholly_inside(zone: Zone, at: Point, radius: float) -> bool:
    area, centre = zone_area(zone), shapely.Point(at)
    return area.covers(centre) and within(radius, area.boundary.distance(centre))


@lru_cache(maxsize=16)
def zone_area(zone: Zone) -> BaseGeometry:
    return union(zone)


def zone_centre(zone: Zone) -> Point:
    return rounded(zone_area(zone).centroid.coords[0])


@derived(48)
def free_area(ground: Ground, radius: float, zone: Zone | None = None) -> BaseGeometry:
    """Where the centre of such a base may be, with no other base about."""
    area: BaseGeometry = shapely.box(0, 0, *ground.size)
    if zone is not None:
        area = area.intersection(zone_area(zone))
    solid = ground.solid.intersection(area)
    return grown(area, _SLACK - radius, _smoothness(radius)).difference(kept_clear(solid, radius))


def kept_clear(solid: BaseGeometry, radius: float) -> BaseGeometry:
    """Where the centre of such a base may not be."""
    return grown(solid, radius - _SLACK, _smoothness(radius))


def _smoothness(radius: float) -> int:
    return math.ceil(50 * math.sqrt(radius))


@derived(48)
def _free_edges(ground: Ground, radius: float, zone: Zone | None) -> Floats:
    return edges_of(free_area(ground, radius, zone))


@derived(48)
def _roughly_free(ground: Ground, radius: float, zone: Zone | None) -> BaseGeometry:
    """A little more than the free area, to sieve out most of the points that are not worth a query."""
    area = free_area(ground, radius, zone).simplify(0.01).buffer(0.05, quad_segs=2)
    shapely.prepare(area)
    return area
