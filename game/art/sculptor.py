"""Solid parts, seen from above: what miniatures, walls and rooftops are built from."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from game.art.relief import Bounds, Field, Relief, length, mix, ramp, rgb, unit
from game.table.measure import Point

INK = rgb("#14110f")


@dataclass(frozen=True, slots=True)
class Sculptor:
    """Adds parts in a frame of its own, which may be moved, turned, scaled and mirrored.

    `top` is the height of a part's highest point. A part with no `top` is only paint on what is there.
    """

    relief: Relief
    origin: Point = (0.0, 0.0)
    angle: float = 0.0
    scale: float = 1.0
    floor: float = 0.0
    flip: int = 1
    ink: float = 0.0
    """The width of the dark line round each part, in the relief's units."""

    def at(self, x: float, y: float, degrees: float = 0, scale: float = 1, lift: float = 0) -> "Sculptor":
        angle, floor = self.angle + math.radians(degrees) * self.flip, self.floor + lift * self.scale
        return replace(self, origin=self._place(x, y), angle=angle, scale=self.scale * scale, floor=floor)

    def both(self) -> tuple["Sculptor", "Sculptor"]:
        """Itself and its mirror image, for the right and the left of a model."""
        return self, replace(self, flip=-self.flip)

    def ring_of(self, count: int, start: float = 0) -> list["Sculptor"]:
        return [self.at(0, 0, start + 360 * each / count) for each in range(count)]

    def ball(self, x: float, y: float, radius: float, top: float, colour: Field, long: float = 1) -> None:
        """A dome, `long` times as long as it is wide."""
        if found := self._frame((x - radius, y - radius * long, x + radius, y + radius * long)):
            part, across, down = found
            across, down = (across - x) / radius, (down - y) / (radius * long)
            away = length(across, down) + 1e-6
            depth = (1 - away) * radius * away / (length(across, down / long) + 1e-6)
            self._add(part, depth, top - radius * 0.8 * (1 - np.sqrt(unit(1 - away * away))), colour)

    def rod(self, start: Point, end: Point, radius: float, top: float | None, colour: Field, rise: float = 0) -> None:
        """A round bar with round ends. Its end is `rise` higher than its start."""
        (left, right), (upper, lower) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        if found := self._frame((left - radius, upper - radius, right + radius, lower + radius)):
            part, across, down = found
            away, along = from_segment(across, down, start, end)
            height = (
                None if top is None else top + rise * along - radius * (1 - np.sqrt(unit(1 - (away / radius) ** 2)))
            )
            self._add(part, radius - away, height, colour)

    def box(
        self, x: float, y: float, size: Point, top: float | None, colour: Field, bevel: float = 0, corner: float = 0
    ) -> None:
        """A block with its middle at x and y, sloping for `bevel` inside its edge, with corners of radius `corner`."""
        wide, long = size[0] / 2, size[1] / 2
        if found := self._frame((x - wide, y - long, x + wide, y + long)):
            part, across, down = found
            across, down = np.abs(across - x) - wide + corner, np.abs(down - y) - long + corner
            depth = corner - np.minimum(np.maximum(across, down), 0) if corner else -np.maximum(across, down)
            if corner:
                depth -= length(np.maximum(across, 0), np.maximum(down, 0))
            self._add(part, depth, _bevelled(depth, top, bevel), colour)

    def disc(self, x: float, y: float, radius: float, top: float | None, colour: Field, bevel: float = 0) -> None:
        self.ring(x, y, radius, radius * 3, top, colour, bevel)

    def ring(
        self, x: float, y: float, radius: float, width: float, top: float | None, colour: Field, bevel: float = 0
    ) -> None:
        """`radius` is to its outer edge."""
        if found := self._frame((x - radius, y - radius, x + radius, y + radius)):
            part, across, down = found
            depth = width / 2 - np.abs(length(across - x, down - y) - radius + width / 2)
            self._add(part, depth, _bevelled(depth, top, bevel), colour)

    def plate(self, corners: Sequence[Point], top: float | None, colour: Field, bevel: float = 0) -> None:
        """A convex slab."""
        xs, ys = [x for x, _ in corners], [y for _, y in corners]
        if found := self._frame((min(xs), min(ys), max(xs), max(ys))):
            part, across, down = found
            edges = list(pairwise((*corners, corners[0])))
            way = math.copysign(1, sum(a[0] * b[1] - a[1] * b[0] for a, b in edges))
            depth = np.full_like(across, np.inf)
            for a, b in edges:
                scale = way / math.dist(a, b)
                inwards = (down - a[1]) * ((b[0] - a[0]) * scale) - (across - a[0]) * ((b[1] - a[1]) * scale)
                np.minimum(depth, inwards, out=depth)
            self._add(part, depth, _bevelled(depth, top, bevel), colour)

    def hull(self, right_half: Sequence[Point], top: float | None, colour: Field, bevel: float = 0) -> None:
        """A convex slab that is the same on the left as on the right."""
        self.plate([*right_half, *((-x, y) for x, y in reversed(right_half) if x)], top, colour, bevel)

    def ribs(
        self, x: float, y: float, size: Point, top: float | None, colour: Field, pitch: float, slant: float = 0
    ) -> None:
        """A block crossed by dark bars: a track, a grille or, with a slant, hazard stripes."""
        wide, long = size[0] / 2, size[1] / 2
        if found := self._frame((x - wide, y - long, x + wide, y + long)):
            part, across, down = found
            depth = np.minimum(wide - np.abs(across - x), long - np.abs(down - y))
            from_bar = np.abs((down - y + across * slant) % pitch - pitch / 2) * self.scale
            bars = part.line(from_bar, pitch * self.scale * (0.46 if slant else 0.36))
            self._add(part, depth, top, mix(colour, INK, bars * 0.85))

    def _place(self, x: float, y: float) -> Point:
        cos, sin, x = math.cos(self.angle) * self.scale, math.sin(self.angle) * self.scale, x * self.flip
        return self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos

    def _frame(self, bounds: Bounds) -> tuple[Relief, Field, Field] | None:
        """The pixels near the bounds, and where each is in the sculptor's own frame."""
        xs, ys = zip(*(self._place(x, y) for x in bounds[::2] for y in bounds[1::2]), strict=True)
        part = self.relief.part((min(xs), min(ys), max(xs), max(ys)), self.ink)
        if part is None:
            return None
        across, down = part.turned(*self.origin, self.angle)
        return part, across * (self.flip / self.scale), down * (1 / self.scale)

    def _add(self, part: Relief, depth: Field, height: Field | float | None, colour: Field) -> None:
        depth = depth * self.scale
        if height is None:
            part.tint(colour, part.inside(depth) if part.cover is None else part.inside(depth) * part.cover)
            return
        if self.ink:
            colour = mix(colour * 0.22, colour, ramp(depth, -part.pixel / 2, part.pixel / 2))
        part.heap(colour, height * self.scale + self.floor, part.inside(depth + self.ink))


def _bevelled(depth: Field, top: float | None, bevel: float) -> Field | float | None:
    return top if top is None or not bevel else top - (bevel - depth).clip(0, bevel) * 0.9


def from_segment(x: Field, y: Field, start: Point, end: Point) -> tuple[Field, Field]:
    """How far each place is from a segment, and the share of the way along it."""
    run, drop, x, y = end[0] - start[0], end[1] - start[1], x - start[0], y - start[1]
    along = unit((x * run + y * drop) / (run * run + drop * drop or 1))
    return length(x - along * run, y - along * drop), along
