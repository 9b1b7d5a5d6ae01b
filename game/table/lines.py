"""Arithmetic on many straight edges at once. An edge is a row: x and y of its start, then of its extent."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.measure import Point
from game.table.shapes import polygons_of

Floats = NDArray[np.float64]

NO_EDGES: Floats = np.empty((0, 4))


def rings_of(area: BaseGeometry) -> list[Floats]:
    """Each closed ring's points, in the order that has the area on the left when y points up."""
    polygons = polygons_of(shapely.orient_polygons(area))
    return [shapely.get_coordinates(ring) for polygon in polygons for ring in (polygon.exterior, *polygon.interiors)]


def ring_edges(ring: Floats) -> Floats:
    edges = np.hstack([ring[:-1], np.diff(ring, axis=0)])
    return edges[edges[:, 2:].any(axis=1)]


def edges_of(area: BaseGeometry) -> Floats:
    return np.concatenate([NO_EDGES, *map(ring_edges, rings_of(area))])


def _dots(one: Floats, other: Floats) -> Floats:
    return one[:, 0] * other[:, 0] + one[:, 1] * other[:, 1]


def nearest_on_edges(point: Point, edges: Floats) -> Floats:
    """The nearest point of each edge."""
    starts, extents = edges[:, :2], edges[:, 2:]
    share = _dots(np.array(point) - starts, extents) / _dots(extents, extents)
    nearest: Floats = starts + extents * share.clip(0, 1)[:, None]
    return nearest


def where_circles_cut(centres: Floats, radii: Floats, edges: Floats) -> Floats:
    """Every point where one of the circles crosses one of the edges."""
    middles, halves = edges[:, :2] + edges[:, 2:] / 2, np.abs(edges[:, 2:]) / 2
    circle, edge = np.nonzero(np.abs(centres[:, :1] - middles[:, 0]) <= radii[:, None] + halves[:, 0])
    close = np.abs(centres[circle, 1] - middles[edge, 1]) <= radii[circle] + halves[edge, 1]
    circle, edge = circle[close], edge[close]
    starts, extents = edges[edge, :2], edges[edge, 2:]
    offsets = starts - centres[circle]
    a, b, c = _dots(extents, extents), _dots(offsets, extents), _dots(offsets, offsets) - radii[circle] ** 2
    cut = np.flatnonzero(b * b >= a * c)
    root = np.sqrt(b[cut] ** 2 - a[cut] * c[cut])
    shares, cut = np.concatenate([(-b[cut] - root) / a[cut], (root - b[cut]) / a[cut]]), np.tile(cut, 2)
    points: Floats = starts[cut] + extents[cut] * shares[:, None]
    return points[(shares >= 0) & (shares <= 1)]


def where_circles_meet(centres: Floats, radii: Floats) -> Floats:
    apart = np.sqrt((centres[:, :1] - centres[:, 0]) ** 2 + (centres[:, 1:] - centres[:, 1]) ** 2)
    one, other = np.nonzero((np.abs(radii[:, None] - radii) < apart) & (apart <= radii[:, None] + radii))
    apart, way = apart[one, other], centres[other] - centres[one]
    along = (radii[one] ** 2 - radii[other] ** 2 + apart**2) / (2 * apart)
    aside = np.sqrt(np.maximum(radii[one] ** 2 - along**2, 0))
    # Each pair is here in both orders, and each order gives the point on its own left.
    points: Floats = centres[one] + (way * along[:, None] + way[:, ::-1] * (1, -1) * aside[:, None]) / apart[:, None]
    return points


def squared_distances(points: Floats, edges: Floats) -> Floats:
    """From each point (a row) to each edge (a column)."""
    x, y, dx, dy = np.ascontiguousarray(edges.T)
    px, py = points[:, :1] - x, points[:, 1:2] - y
    # In place, because new arrays of this size cost more than the arithmetic.
    share = px * dx
    share += py * dy
    share /= dx * dx + dy * dy + 1e-30
    np.minimum(np.maximum(share, 0, out=share), 1, out=share)
    px -= share * dx
    py -= share * dy
    squares: Floats = np.square(px, out=px)
    squares += np.square(py, out=py)
    return squares


class Boundary(NamedTuple):
    """The edges of whole rings, and for each the number of the next in its ring."""

    edges: Floats
    following: NDArray[np.intp]

    @classmethod
    def of(cls, rings: list[Floats]) -> "Boundary":
        """From each ring's edges."""
        edges = np.concatenate([NO_EDGES, *rings])
        following, end = np.arange(1, len(edges) + 1), 0
        for ring in filter(len, rings):
            end += len(ring)
            following[end - 1] = end - len(ring)
        return cls(edges, following)

    def share_inside(self, legs: Floats) -> Floats:
        """The share of each leg that lies inside the area that the rings enclose.

        A leg's endless line enters the area as often as it leaves, so the crossings add up, with their signs,
        to the part inside, wherever the leg starts.
        """
        x, y, dx, dy = np.ascontiguousarray(legs.T)
        ex, ey, edx, edy = self.edges.T
        # How far each corner (a row) lies to the left of each leg's line (a column), times the leg's length.
        aside = ey[:, None] * dx
        aside -= ex[:, None] * dy
        aside -= dx * y - dy * x
        left = aside > 0
        edge, leg = np.divmod(np.flatnonzero(left != left[self.following]), len(legs))
        turn = aside[self.following[edge], leg] - aside[edge, leg]
        along = ((ex[edge] - x[leg]) * edy[edge] - (ey[edge] - y[leg]) * edx[edge]) / turn
        shares: Floats = np.abs(np.bincount(leg, np.sign(turn) * along.clip(0, 1), len(legs)))
        return shares
