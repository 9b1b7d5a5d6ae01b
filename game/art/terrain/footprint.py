"""What a painter needs to know of a shape. Everything here follows from the shape alone, never from the view."""

import math
import random
import zlib
from collections.abc import Generator, Iterator
from functools import cached_property
from itertools import compress, pairwise, product
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.art.relief import Bounds, Field, Relief, unit
from game.table.measure import Point

_BLOCK = 12
_SHARP_TURN = math.radians(32)


class Spot(NamedTuple):
    x: float
    y: float
    radius: float
    seed: int


class Station(NamedTuple):
    """The middle of one of the equal lengths that a side is divided into. The shape lies to the right of `angle`."""

    x: float
    y: float
    angle: float
    span: float
    number: int
    of: int


class Crossing(NamedTuple):
    x: float
    y: float
    angle: float
    width: float


class Footprint:
    def __init__(self, polygon: shapely.Polygon, open_at: BaseGeometry | None = None) -> None:
        """An edge inside `open_at` gets no shore or verge: the shape runs on under a bridge or off the table."""
        self.polygon = shapely.orient_polygons(shapely.remove_repeated_points(polygon))
        shapely.prepare(self.polygon)
        self.bounds: Bounds = polygon.bounds
        self._rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(self.polygon)]
        self._ring_bounds = shapely.bounds(shapely.get_rings(self.polygon))
        self.edges: Field = np.concatenate([np.hstack((ring[:-1], ring[1:])) for ring in self._rings])
        self.seed = zlib.crc32(np.round(self.edges * 100).astype("<i4").tobytes())
        self._border = self.edges
        if open_at is not None:
            shapely.prepare(open_at)
            start, end = self.edges[:, :2], self.edges[:, 2:]
            hidden = [shapely.contains_xy(open_at, start + (end - start) * share) for share in (0.05, 0.5, 0.95)]
            self._border = self.edges[~np.all(hidden, axis=0)]
        self._spots: dict[tuple[object, ...], list[Spot]] = {}
        self._stations: dict[tuple[int, float], list[Station]] = {}
        self._spines: dict[tuple[float, bool], list[Crossing]] = {}
        self._open_at = open_at

    @property
    def girth(self) -> float:
        """The width of a strip, or the radius of a round or square shape."""
        return 2 * self.polygon.area / self.polygon.length

    @cached_property
    def grain(self) -> tuple[float, float, float]:
        """A corner, and the angle from it of the longest edge: what tiles and roofs are lined up with."""
        edges = self._border if len(self._border) else self.edges
        runs = edges[:, 2:] - edges[:, :2]
        longest = int(np.argmax(np.round(np.hypot(*runs.T), 3)))
        return edges.item(longest, 0), edges.item(longest, 1), math.atan2(runs[longest, 1], runs[longest, 0])

    def depth(self, relief: Relief, reach: float) -> Generator[None, None, Field]:
        """How far inside the shape each pixel is, negative outside it, up to `reach` either way."""
        reach = max(reach, relief.pixel)
        squared = np.full(relief.height.shape, reach * reach, np.float32)
        left, top, right, bottom = relief.bounds
        low, high = (
            np.minimum(self._border[:, :2], self._border[:, 2:]),
            np.maximum(self._border[:, :2], self._border[:, 2:]),
        )
        near = np.all((high >= (left - reach, top - reach)) & (low <= (right + reach, bottom + reach)), axis=1)
        for x, y, end_x, end_y in self._border[near].tolist():
            if window := relief.window((min(x, end_x), min(y, end_y), max(x, end_x), max(y, end_y)), reach):
                across, down, run, drop = relief.x[:, window[1]] - x, relief.y[window[0]] - y, end_x - x, end_y - y
                scale = 1 / (run * run + drop * drop)
                along = unit(across * (run * scale) + down * (drop * scale))
                np.minimum(
                    squared[window], (across - along * run) ** 2 + (down - along * drop) ** 2, out=squared[window]
                )
                yield
        return np.asarray(np.sqrt(squared) * self._signs(relief))

    def _signs(self, relief: Relief) -> Field:
        """1 inside and -1 outside, by counting the edges that each row has crossed."""
        ys = relief.y[:, 0]
        edges = self.edges[(self.edges[:, 1::2].max(axis=1) >= ys[0]) & (self.edges[:, 1::2].min(axis=1) <= ys[-1])]
        edge, row = np.nonzero((edges[:, 1:2] <= ys) != (edges[:, 3:4] <= ys))
        x, y, end_x, end_y = edges[edge].T
        column = np.searchsorted(relief.x[0], x + (ys[row] - y) * (end_x - x) / (end_y - y))
        crossed = np.zeros((len(ys), relief.x.size + 1), np.uint8)
        np.bitwise_xor.at(crossed, (row, column), 1)
        return np.bitwise_xor.accumulate(crossed[:, :-1], axis=1).astype(np.float32) * 2 - 1

    def spots(self, relief: Relief, radii: Point, spacing: float, overhang: float = 0) -> Iterator[Spot]:
        """Discs packed into the shape, largest first, near the relief.

        `spacing` is 1 for discs that just touch. `overhang` is the share of a radius that may cross the edge.
        A huge shape is packed a block at a time, as its parts are seen.
        """
        left, top, right, bottom = self.bounds
        near = relief.bounds
        margin = radii[1] * 1.4
        columns, rows = (
            range(
                int(max(0, near[axis] - margin - low) // _BLOCK),
                int((min(high, near[axis + 2] + margin) - low) // _BLOCK) + 1,
            )
            for axis, low, high in ((0, left, right), (1, top, bottom))
        )
        for row in rows:
            for column in columns:
                key = (column, row, radii, spacing, overhang)
                if key not in self._spots:
                    x, y = left + column * _BLOCK, top + row * _BLOCK
                    block = (x, y, min(right, x + _BLOCK), min(bottom, y + _BLOCK))
                    self._spots[key] = self._packed(block, radii, spacing, overhang)
                yield from self._spots[key]

    def _packed(self, block: Bounds, radii: Point, spacing: float, overhang: float) -> list[Spot]:
        least, most = radii
        dice = random.Random(f"{self.seed} {block[0]:.2f} {block[1]:.2f} {least}")
        count = min(900, 12 + int((block[2] - block[0]) * (block[3] - block[1]) * 1.6 / least**2))
        x, y = (np.array([dice.uniform(block[axis], block[axis + 2]) for _ in range(count)]) for axis in (0, 1))
        within = shapely.contains_xy(self.polygon, x, y)
        x, y = x[within], y[within]
        if not len(x):
            return []
        nearby = shapely.clip_by_rect(self.polygon.boundary, *(np.add(block, np.array((-2, -2, 2, 2)) * most)))
        room = np.fmin(shapely.distance(nearby, shapely.points(x, y)) / (1 - overhang), most)
        spots: list[Spot] = []
        while room.max() >= least:
            radius = max(least, float(room.max()) * dice.uniform(0.72, 1))
            # The tightest place that will take it leaves the most room for others.
            best = int(np.argmin(np.where(room >= radius, room, np.inf)))
            spots.append(Spot(x.item(best), y.item(best), radius, dice.getrandbits(30)))
            room = np.minimum(room, np.hypot(x - x[best], y - y[best]) / spacing - radius)
        return spots

    def stations(self, span: float, relief: Relief, margin: float = 0) -> Iterator[Station]:
        """Places about `span` apart round the edge, near the relief."""
        left, top, right, bottom = np.add(relief.bounds, np.array((-1, -1, 1, 1)) * (span + margin)).tolist()
        low, high = self._ring_bounds[:, :2], self._ring_bounds[:, 2:]
        for ring in np.flatnonzero(np.all((high > (left, top)) & (low < (right, bottom)), axis=1)).tolist():
            yield from (each for each in self.round_ring(ring, span) if left < each.x < right and top < each.y < bottom)

    def round_ring(self, ring: int, span: float) -> list[Station]:
        """The stations of one ring. Ring 0 is the outline, and the rest are holes."""
        if (ring, span) not in self._stations:
            stations = [station for side in _sides(self._rings[ring]) for station in _divided(side, span)]
            if self._open_at is not None:
                hidden = shapely.contains_xy(self._open_at, [station[:2] for station in stations])
                stations = list(compress(stations, ~hidden))
            self._stations[ring, span] = stations
        return self._stations[ring, span]

    def spine(self, span: float, widest: float, between: bool = False) -> list[Crossing]:
        """Places about `span` apart down the middle of a strip: at its stations, or `between` them."""
        if (span, between) not in self._spines:
            stations = [station for ring in range(len(self._rings)) for station in self.round_ring(ring, span)]
            stations.sort(key=lambda station: -station.span * station.of)
            if between:
                stations = [_halfway(a, b) for a, b in pairwise(stations) if b.number]
            spine: list[Crossing] = []
            taken: dict[tuple[int, int], list[Point]] = {}
            for station, width in zip(stations, self._widths(stations, widest).tolist(), strict=True):
                if width < widest and station.span * station.of > width * 1.2:
                    x = station.x - math.sin(station.angle) * width / 2
                    y = station.y + math.cos(station.angle) * width / 2
                    # Both sides of a strip find its middle: the longer side comes first and has its way.
                    column, row = int(x // span), int(y // span)
                    cells = product(range(column - 1, column + 2), range(row - 1, row + 2))
                    if all(math.dist((x, y), other) > span * 0.7 for cell in cells for other in taken.get(cell, ())):
                        taken.setdefault((column, row), []).append((x, y))
                        spine.append(Crossing(x, y, station.angle, width))
            self._spines[span, between] = spine
        return self._spines[span, between]

    def _widths(self, stations: list[Station], most: float) -> Field:
        """How far it is straight across the shape from each station. Infinite past `most`, or to a slanting edge."""
        x, y, angle = np.array([station[:3] for station in stations]).reshape(-1, 3).T
        start, way = np.column_stack((x, y)), np.column_stack((-np.sin(angle), np.cos(angle)))
        rays = shapely.linestrings(np.stack((start + way * 0.03, start + way * most), axis=1))
        ray, edge = shapely.STRtree(np.asarray(shapely.linestrings(self.edges.reshape(-1, 2, 2)))).query(
            rays, "intersects"
        )
        run, gap = self.edges[edge, 2:] - self.edges[edge, :2], self.edges[edge, :2] - start[ray]
        square = way[ray, 0] * run[:, 1] - way[ray, 1] * run[:, 0]
        facing = square > 0.93 * np.hypot(*run.T)
        widths = np.full(len(stations), np.inf)
        np.minimum.at(widths, ray[facing], (gap[:, 0] * run[:, 1] - gap[:, 1] * run[:, 0])[facing] / square[facing])
        return widths


def _sides(ring: Field) -> list[Field]:
    """A closed ring, cut at its sharp corners. Each point has a third value: how far along its side it is."""
    angles = np.arctan2(*np.diff(ring, axis=0).T[::-1])
    turns = np.abs((angles - np.roll(angles, 1) + math.pi) % math.tau - math.pi)
    corners = np.flatnonzero(turns > _SHARP_TURN).tolist() or [0]
    twice = np.concatenate((ring[:-1], ring))
    sides = [twice[start : end + 1] for start, end in pairwise((*corners, corners[0] + len(angles)))]
    return [np.column_stack((side, np.append(0, np.cumsum(np.hypot(*np.diff(side, axis=0).T))))) for side in sides]


def _divided(side: Field, span: float) -> list[Station]:
    whole = side.item(-1, 2)
    count = max(1, round(whole / span))
    if len(side) == 2:
        (left, top, _), (right, bottom, _) = side.tolist()
        angle, shares = math.atan2(bottom - top, right - left), ((number + 0.5) / count for number in range(count))
        return [
            Station(left + (right - left) * share, top + (bottom - top) * share, angle, whole / count, number, count)
            for number, share in enumerate(shares)
        ]
    marks = np.linspace(0, whole, 2 * count + 1)
    x, y = (np.interp(marks, side[:, 2], side[:, axis]) for axis in (0, 1))
    angles = np.arctan2(y[2::2] - y[:-2:2], x[2::2] - x[:-2:2])
    places = zip(x[1::2].tolist(), y[1::2].tolist(), angles.tolist(), strict=True)
    return [Station(*place, whole / count, number, count) for number, place in enumerate(places)]


def _halfway(first: Station, second: Station) -> Station:
    x, y = (first.x + second.x) / 2, (first.y + second.y) / 2
    return first._replace(x=x, y=y, angle=math.atan2(second.y - first.y, second.x - first.x))
