"""Sight and cover between many points at once, for players who weigh a hundred spots.

It follows L2 and L3, but may differ from the rules on a line that only grazes a piece. The rules check every shot.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.derived import derived
from game.table.lines import Floats, rings_of
from game.table.measure import Point
from game.table.ragged import smoothed
from game.table.table import Table

Flags = NDArray[np.bool_]
Ints = NDArray[np.intp]

_LEVELS = {"none": 0, "light": 1, "heavy": 2}
_EDGES_IN_A_CHAIN = 6
_CELLS_AT_ONCE = 200_000
_SHELTER_SPACING = 2.5


class Footing(NamedTuple):
    """Points, and how each (a row) stands to each piece (a column)."""

    at: Floats
    inside: Flags
    beside: Flags
    cover: Ints
    """0 is none, 1 light and 2 heavy."""
    indoors: Flags

    def only(self, rows: Ints) -> "Footing":
        return Footing(*(column[rows] for column in self))  # type: ignore[arg-type]


class View(NamedTuple):
    """From each of some points (a row) to each of others (a column)."""

    hidden: Flags
    their_cover: Ints
    own_cover: Ints


class Sightlines:
    def __init__(self, table: Table) -> None:
        pieces = [piece for piece in table.pieces if piece.blocks_sight or piece.cover != "none"]
        self._areas = shapely.STRtree([smoothed(shapely.make_valid(piece.shape.polygon())) for piece in pieces])
        shapely.prepare(self._areas.geometries)
        self._blocks = np.array([piece.blocks_sight for piece in pieces], dtype=bool)
        self._cover = np.array([_LEVELS[piece.cover] for piece in pieces], dtype=np.intp)
        self._building = np.array([piece.kind == "building" for piece in pieces], dtype=bool)
        # Outlines are cut into short chains, each in a circle, so that a line is tested against few edges.
        chains = [
            (owner, ring[np.arange(first, first + _EDGES_IN_A_CHAIN + 1).clip(max=len(ring) - 1)])
            for owner, area in enumerate(self._areas.geometries)
            for ring in rings_of(area.simplify(0.02))
            for first in range(0, len(ring) - 1, _EDGES_IN_A_CHAIN)
        ]
        self._owners = np.array([owner for owner, _ in chains], dtype=np.intp)
        corners = np.array([chain for _, chain in chains]).reshape(-1, _EDGES_IN_A_CHAIN + 1, 2)
        self._xs, self._ys = corners[..., 0].copy(), corners[..., 1].copy()
        self._centres = (corners.min(axis=1) + corners.max(axis=1)) / 2
        self._radii = np.sqrt(((corners - self._centres[:, None]) ** 2).sum(axis=2)).max(axis=1)
        self.shelters = self._shelters()
        """Points just inside the pieces that give cover, where it costs least to get in."""
        self.footing_at = lru_cache(2048)(self._footing_at)

    def footing(self, points: Floats, beside: float) -> Footing:
        """`beside` is how near a piece must be for a shooter at the point to fire over it."""
        near = np.zeros((len(points), len(self._cover)), dtype=bool)
        inside = near.copy()
        point, piece = self._areas.query(shapely.points(points), "dwithin", beside)
        near[point, piece] = True
        inside[point, piece] = shapely.intersects_xy(self._areas.geometries[piece], *points[point].T)
        cover = (inside * self._cover).max(axis=1, initial=0)
        return Footing(points, inside, near, cover, np.asarray((inside & self._building).any(axis=1)))

    def _footing_at(self, point: Point, beside: float) -> Footing:
        return self.footing(np.array([point], float), beside)

    def view(self, own: Footing, theirs: Footing) -> View:
        shape = len(own.at), len(theirs.at)
        hidden, their_cover, own_cover = np.zeros(shape, bool), np.zeros(shape, np.intp), np.zeros(shape, np.intp)
        if hidden.size:
            row, column, piece = self._crossings(own.at, theirs.at)
            blocking = self._blocks[piece] & ~own.inside[row, piece] & ~theirs.inside[column, piece]
            hidden[row[blocking], column[blocking]] = True
            np.maximum.at(their_cover, (row, column), self._cover[piece] * ~own.beside[row, piece])
            np.maximum.at(own_cover, (row, column), self._cover[piece] * ~theirs.beside[column, piece])
        return View(hidden, np.maximum(their_cover, theirs.cover), np.maximum(own_cover, own.cover[:, None]))

    def _crossings(self, starts: Floats, ends: Floats) -> Ints:
        """Three rows: the start, the end, and a piece whose outline the line between them crosses."""
        both, radii = np.concatenate([starts, ends]), self._radii[:, None]
        about = (self._centres + radii >= both.min(axis=0)) & (self._centres - radii <= both.max(axis=0))
        chains = np.flatnonzero(about.all(axis=1))
        size = max(_CELLS_AT_ONCE // (len(starts) * len(ends)), 1)
        lots = (self._crossing(starts, ends, chains[first : first + size]) for first in range(0, len(chains), size))
        return np.concatenate([np.empty((3, 0), np.intp), *lots], axis=1)

    def _crossing(self, starts: Floats, ends: Floats, chains: Ints) -> Ints:
        dx, dy = starts[:, :1] - ends[:, 0], starts[:, 1:] - ends[:, 1]
        length = np.sqrt(dx * dx + dy * dy) + 1e-9
        dx, dy = dx / length, dy / length
        cx, cy = self._centres[chains, 0] - ends[:, :1], self._centres[chains, 1] - ends[:, 1:]
        row, column, chain = np.nonzero(np.abs(dx[..., None] * cy - dy[..., None] * cx) <= self._radii[chains])
        dx, dy, length = dx[row, column], dy[row, column], length[row, column]
        along = dx * cx[column, chain] + dy * cy[column, chain]
        chain = chains[chain]
        between = np.flatnonzero(np.abs(along - length / 2) <= length / 2 + self._radii[chain])
        row, column, chain = row[between], column[between], chain[between]
        dx, dy, length = dx[between], dy[between], length[between]
        xs, ys = self._xs[chain] - ends[column, :1], self._ys[chain] - ends[column, 1:]
        aside = dx[:, None] * ys - dy[:, None] * xs
        left = aside > 0
        line, edge = np.nonzero(left[:, 1:] != left[:, :-1])
        before, after = aside[line, edge], aside[line, edge + 1]
        along = (xs[line, edge] * ys[line, edge + 1] - ys[line, edge] * xs[line, edge + 1]) / (after - before)
        line = line[(along > 0) & (along < length[line])]
        return np.array([row[line], column[line], self._owners[chain[line]]])

    def shelters_within(self, centre: Point, reach: float) -> Floats:
        """A few points in each patch of cover that a circle takes in, however small the patch."""
        circle = shapely.Point(centre).buffer(reach)
        patches = shapely.intersection(shapely.buffer(self._areas.geometries[self._cover > 0], -0.02), circle)
        rings = [shapely.LineString(ring) for patch in patches if patch.area for ring in rings_of(patch)]
        spread = (each.interpolate(np.arange(0, each.length, max(each.length / 5, 1))) for each in rings)
        return np.concatenate([np.empty((0, 2)), *map(shapely.get_coordinates, spread)]).round(4)

    def _shelters(self) -> Floats:
        points = [np.empty((0, 2))]
        for area in self._areas.geometries[self._cover > 0]:
            for ring in map(shapely.LineString, rings_of(area.buffer(-0.1, join_style="mitre"))):
                count = max(round(ring.length / _SHELTER_SPACING), 3)
                points.append(shapely.get_coordinates(ring.interpolate(np.arange(count) / count, normalized=True)))
        return np.concatenate(points).round(3)


sightlines_of = derived(1)(Sightlines)


def together(footings: list[Footing]) -> Footing:
    return Footing(*map(np.concatenate, zip(*footings, strict=True)))
