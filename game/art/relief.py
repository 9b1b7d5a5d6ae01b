"""A colour map and a height map, painted together and lit afterwards."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[Any]
"""A float32 for each pixel, by row and column. A colour has red, green and blue in front, from 0 to 1."""
Bounds = tuple[float, float, float, float]


@cache
def rgb(code: str) -> Field:
    return np.array(pygame.Color(code)[:3], np.float32).reshape(3, 1, 1) / 255


def unit(values: Field) -> Field:
    """Held between 0 and 1."""
    return values.clip(0, 1)


def ramp(values: Field, zero: float, one: float) -> Field:
    """0 at `zero` and 1 at `one`, whichever is the greater, and level beyond them."""
    scaled: Field = (values - zero) * (1 / (one - zero))
    scaled.clip(0, 1, out=scaled)
    return scaled


def mix(start: Field, end: Field, share: Field | float) -> Field:
    return np.asarray(start + (end - start) * share)


def between(codes: tuple[str, str], share: Field | float) -> Field:
    """The colour that share of the way from one to the other."""
    return mix(rgb(codes[0]), rgb(codes[1]), share)


def length(x: Field, y: Field) -> Field:
    """Several times quicker than `np.hypot`."""
    return np.asarray(np.sqrt(x * x + y * y))


@dataclass(slots=True)
class Relief:
    x: Field
    """Where each column's middle is, as one row."""
    y: Field
    """Where each row's middle is, as one column."""
    pixel: float
    """The width of a pixel, in the units of x, y and height."""
    colour: Field
    height: Field
    cover: Field | None = None
    """How opaque each pixel is, for a model that stands alone."""
    limit: Field | None = None
    """A stencil, from 0 to 1, that all painting keeps within."""

    @classmethod
    def blank(cls, corner: tuple[int, int], size: tuple[int, int], pixel: float) -> "Relief":
        """The corner is counted in pixels, so that neighbouring reliefs agree exactly where they overlap."""
        x, y = (((np.arange(size[axis]) + corner[axis] + 0.5) * pixel).astype(np.float32) for axis in (0, 1))
        height = np.zeros(size[::-1], np.float32)
        return cls(x[None, :], y[:, None], pixel, np.zeros((3, *height.shape), np.float32), height)

    @property
    def bounds(self) -> Bounds:
        half = self.pixel / 2
        return self.x.item(0) - half, self.y.item(0) - half, self.x.item(-1) + half, self.y.item(-1) + half

    def window(self, bounds: Bounds, margin: float = 0) -> tuple[slice, slice] | None:
        """The rows and columns that the bounds touch, if any."""
        left, top, margin = self.x.item(0), self.y.item(0), margin + self.pixel
        first_column = max(0, math.ceil((bounds[0] - margin - left) / self.pixel))
        end_column = min(self.x.size, math.floor((bounds[2] + margin - left) / self.pixel) + 1)
        first_row = max(0, math.ceil((bounds[1] - margin - top) / self.pixel))
        end_row = min(self.y.size, math.floor((bounds[3] + margin - top) / self.pixel) + 1)
        if first_column >= end_column or first_row >= end_row:
            return None
        return slice(first_row, end_row), slice(first_column, end_column)

    def part(self, bounds: Bounds, margin: float = 0) -> "Relief | None":
        """The same pixels, not a copy, or None if the bounds are out of the picture."""
        window = self.window(bounds, margin)
        return self.cut(*window) if window else None

    def cut(self, rows: slice, columns: slice) -> "Relief":
        cover, limit = (None if each is None else each[rows, columns] for each in (self.cover, self.limit))
        colour, height = self.colour[:, rows, columns], self.height[rows, columns]
        return Relief(self.x[:, columns], self.y[rows], self.pixel, colour, height, cover, limit)

    def around(self, x: float, y: float, radius: float) -> "Relief | None":
        return self.part((x, y, x, y), radius)

    def turned(self, x: float, y: float, angle: float) -> tuple[Field, Field]:
        """Each pixel's place along and across a line through a point. The angle is in radians from the x axis."""
        cos, sin, across, down = math.cos(angle), math.sin(angle), self.x - x, self.y - y
        return across * cos + down * sin, down * cos - across * sin

    def inside(self, depth: Field) -> Field:
        """How much of each pixel lies in a shape, given how deep in the shape its middle is."""
        return ramp(depth, -self.pixel / 2, self.pixel / 2)

    def line(self, away: Field, width: float) -> Field:
        """How much of each pixel a line covers, given the distance from it. A line too thin to see fades."""
        return self.inside(max(width, self.pixel) / 2 - np.abs(away)) * min(1, width / self.pixel)

    def tint(self, colour: Field, share: Field) -> None:
        change = colour - self.colour
        change *= share if self.limit is None else share * self.limit
        self.colour += change

    def lay(self, colour: Field, height: Field | float, share: Field) -> None:
        """Replaces what is there."""
        self.tint(colour, share)
        if self.limit is not None:
            share = share * self.limit
        self.height += (height - self.height) * share
        if self.cover is not None:
            self.cover += (1 - self.cover) * share

    def heap(self, colour: Field, height: Field | float, share: Field) -> None:
        """Shows only where it rises above what is there."""
        self.lay(colour, height, share * ramp(height - self.height, -self.pixel / 4, 0))


def surface_of(colour: Field, cover: Field | None = None) -> pygame.Surface:
    rows, columns = colour.shape[1:]
    surface = pygame.Surface((columns, rows), 0 if cover is None else pygame.SRCALPHA, 32)
    pixels = pygame.surfarray.pixels3d(surface)
    for channel in range(3):
        pixels[..., channel].T[:] = (colour[channel] * 255 + 0.5).clip(0, 255)
    if cover is not None:
        pygame.surfarray.pixels_alpha(surface).T[:] = unit(cover) * 255
    return surface
