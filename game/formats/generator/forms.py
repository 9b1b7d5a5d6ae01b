"""The three things that an author draws in Tiled: a polygon, a box and a line. In inches from the table's centre."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

PIXELS = 32
"""To the inch."""
# Rounded, since the last bit of a sine is up to the machine.
_SINES = [round(math.sin(math.radians(degrees)), 6) for degrees in range(360)]


@dataclass(frozen=True, slots=True)
class Vec:
    x: float
    y: float

    def __add__(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vec") -> "Vec":
        return Vec(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor)

    def turned(self, degrees: float) -> "Vec":
        """Clockwise, to the nearest degree."""
        sin, cos = _SINES[round(degrees) % 360], _SINES[(round(degrees) + 90) % 360]
        return Vec(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    @property
    def length(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    @property
    def heading(self) -> int:
        return round(math.degrees(math.atan2(self.y, self.x)))

    @property
    def pixel(self) -> tuple[int, int]:
        return round(self.x * PIXELS), round(self.y * PIXELS)


CENTRE = Vec(0, 0)


def ray(degrees: float, length: float) -> Vec:
    return Vec(length, 0).turned(degrees)


def snapped(points: Sequence[Vec]) -> list[tuple[float, float]]:
    return [(x / PIXELS, y / PIXELS) for x, y in (point.pixel for point in points)]


@dataclass(frozen=True)
class Patch:
    points: Sequence[Vec]


@dataclass(frozen=True)
class Block:
    """A rectangle, or the ellipse inside it."""

    centre: Vec
    length: float
    width: float
    degrees: float = 0
    is_round: bool = False

    def at(self, along: float, across: float) -> Vec:
        """Each runs from -1 to 1."""
        return self.centre + Vec(along * self.length / 2, across * self.width / 2).turned(self.degrees)

    @property
    def points(self) -> list[Vec]:
        if self.is_round:
            return [self.at(each.x, each.y) for each in (ray(degrees, 1) for degrees in range(0, 360, 30))]
        return [self.at(-1, -1), self.at(1, -1), self.at(1, 1), self.at(-1, 1)]


@dataclass(frozen=True)
class Line:
    points: Sequence[Vec]
    thickness: float

    def stations(self, step: float) -> Iterator[tuple[Vec, int]]:
        """Evenly spaced points, each with the line's heading there."""
        ahead = 0.0
        for start, end in pairwise(self.points):
            leg = end - start
            while ahead < leg.length:
                yield start + leg * (ahead / leg.length), leg.heading
                ahead += step
            ahead -= leg.length


Form = Patch | Block | Line


def geometry_of(form: Form) -> BaseGeometry:
    """A line's is its middle."""
    return (shapely.LineString if isinstance(form, Line) else shapely.Polygon)(snapped(form.points))


def curve(points: Sequence[Vec], step: float = 2.0) -> list[Vec]:
    """A Catmull-Rom spline through the points."""
    padded, bent = [points[0], *points, points[-1]], []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leaving, arriving, leg = (end - before) * 0.5, (after - start) * 0.5, end - start
        square, cube = leg * 3 - leaving * 2 - arriving, leaving + arriving - leg * 2
        count = max(2, round(leg.length / step))
        bent += [start + (leaving + (square + cube * t) * t) * t for t in (n / count for n in range(count))]
    return [*bent, points[-1]]
