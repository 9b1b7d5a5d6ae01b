"""Round bases: whether two are in contact, and whether one sweeps into another. pymunk decides both.

Bases are in no space, because a space is slow to copy. Each query moves to the base's own frame and asks
a cached circle of its radius.
"""

import math
from functools import lru_cache
from typing import NamedTuple, Protocol

import pymunk

from game.table.lifetime import spared_at_exit
from game.table.measure import TOLERANCE, Point

GRAZE = TOLERANCE + 1e-9
"""How much smaller a sweeping base is taken to be, so that touching is not colliding."""
_NEAR = 0.5
"""Bases that are further apart are not worth a query."""


class Round(Protocol):
    @property
    def at(self) -> Point: ...
    @property
    def radius(self) -> float: ...
    def __hash__(self) -> int: ...


class Disc(NamedTuple):
    at: Point
    radius: float


_ORIGIN = spared_at_exit(pymunk.Body(body_type=pymunk.Body.STATIC))


@lru_cache(maxsize=256)
def _circle(radius: float) -> pymunk.Circle:
    circle = pymunk.Circle(_ORIGIN, radius)
    circle.cache_bb()
    return circle


def to_point(base: Round, point: Point) -> float:
    """From the base's edge to the point; negative inside it (C2)."""
    return math.dist(base.at, point) - base.radius


def gap(one: Round, other: Round) -> float:
    """Between the two bases' edges; negative when they overlap (C2)."""
    if (apart := to_point(one, other.at) - other.radius) > _NEAR:
        return apart
    (x, y), (other_x, other_y) = one.at, other.at
    return _circle(one.radius).point_query((other_x - x, other_y - y)).distance - other.radius


def sweeps_into(start: Point, end: Point, radius: float, base: Round) -> bool:
    """Whether a base of this radius, going straight from `start` to `end`, runs into the other."""
    x, y = base.at
    leg = (start[0] - x, start[1] - y), (end[0] - x, end[1] - y)
    return _circle(base.radius).segment_query(*leg, radius - GRAZE) is not None
