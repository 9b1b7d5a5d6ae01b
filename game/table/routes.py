"""The pathfinder. It proposes the cheapest routes under M2; the rules check them with pymunk.

A cheapest route bends only beside an obstacle's corner or at the edge of difficult going. Those waypoints
are searched only when a straight leg will not do, and only as far as the budget.
"""

import copy
import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.table.bases import Round
from game.table.ground import Ground
from game.table.lines import Boundary, Floats, squared_distances
from game.table.measure import TOLERANCE, Point, Route, rounded
from game.table.waypoints import NO_BOUNDARY, NO_POINTS, SPARE, exact_going, going_outlines, solid_outlines

_T = TypeVar("_T", bound=np.generic)

_WORTHWHILE = 0.005
"""A bend that saves less than this is not made."""
_BAND = 3.0
"""Waypoints within this of the cheapest open one are searched from together."""
_CELLS_AT_ONCE, _PAIRS_IN_A_STEP = 30_000, 3000
_FIT = TOLERANCE - 1e-6
_NO_ARRIVALS: tuple[Floats, Floats, NDArray[np.intp]] = NO_POINTS, np.empty(0), np.empty(0, np.intp)
_UNSEARCHED = NO_POINTS, np.empty(0), np.empty(0, np.intp)
_ROUND_A_BASE = np.array([(math.cos(step * math.pi / 6), math.sin(step * math.pi / 6)) for step in range(12)]).round(9)


class Reach:
    """Where a base can get to from `start` within a budget, past other bases that block it.

    It answers for the way alone. Whether the end is a legal spot among other bases is a `Room`'s question.
    """

    def __init__(
        self, ground: Ground, base: Round, budget: float, blockers: Sequence[Round] = (), ignore_going: bool = False
    ) -> None:
        self.ground, self.start, self.radius, self.budget = ground, base.at, base.radius, budget
        self._origins, self._limit = np.array([base.at]), budget + TOLERANCE / 2
        self._latest, self._found = _NO_ARRIVALS, _UNSEARCHED
        self._walls, corners = solid_outlines(ground, base.radius).near(base.at, budget + base.radius)
        self._going, entries = (
            (NO_BOUNDARY, NO_POINTS) if ignore_going else going_outlines(ground).near(base.at, budget)
        )
        # Bends are sought round a smoothed ragged piece, but a straight Move costs just what the rules say.
        exact = ignore_going or exact_going(ground) is going_outlines(ground)
        self._exact_going = self._going if exact else exact_going(ground).boundary_near(base.at, budget)
        near = [each for each in blockers if math.dist(each.at, base.at) < budget + base.radius + each.radius]
        # A base clears a wall when it crosses none and keeps its radius from every corner, so corners are posts too.
        self._posts = np.concatenate([self._walls.edges[:, :2], np.array([each.at for each in near]).reshape(-1, 2)])
        clearances = np.array([0.0] * len(self._walls.edges) + [each.radius for each in near]) + base.radius - _FIT
        close = np.hypot(*(self._posts - base.at).T) < budget + clearances
        self._posts, self._clearances = self._posts[close], clearances[close, None] ** 2
        self._bends = [corners, entries] + [
            each.at + _ROUND_A_BASE * (each.radius + base.radius + SPARE) / math.cos(math.pi / 12) for each in near
        ]

    def part(self, origins: Floats, budget: float) -> "Reach":
        """The same ground, from whichever of some points is cheapest. It must all lie within this reach's budget."""
        part = copy.copy(self)
        part._found = _UNSEARCHED
        part._origins, part._bends, part._latest = origins, [origins, *self._bends], _NO_ARRIVALS
        part.budget, part._limit = budget, budget + TOLERANCE / 2
        return part

    def origin_of(self, route: Route) -> Point:
        """Where one of its routes begins."""
        return rounded(self._nearest_origins(np.array([route[0]]))[0])

    def bends_beyond(self, cost: float) -> Floats:
        """The waypoints that cost more than this, and whose routes have already bent."""
        waypoints, spent, previous = self._searched
        bends: Floats = waypoints[(spent > cost) & (spent < self._limit) & (previous >= 0)]
        return bends

    def fits(self, point: Point) -> bool:
        """Whether the base could stand there, as far as the terrain goes."""
        return self.ground.overhang(point, self.radius) <= 0 and not self.ground.solid_under(point, self.radius)

    def costs(self, points: Floats) -> Floats:
        """The cost of the cheapest route to each point; infinite beyond the budget or where the base does not fit."""
        points = np.asarray(points, dtype=float).reshape(-1, 2).round(4)
        costs, last = self._arrivals(points)
        self._latest = points, costs.copy(), last
        return costs

    def cost(self, point: Point) -> float:
        return self._arrival(rounded(point))[0]

    def route(self, point: Point) -> Route | None:
        """The cheapest route to the point, or None if there is none within the budget."""
        cost, waypoint = self._arrival(end := rounded(point))
        if cost == np.inf:
            return None
        route = [end]
        while waypoint >= 0:
            waypoints, _, previous = self._searched
            route.append(rounded(waypoints[waypoint]))
            waypoint = previous[waypoint]
        return tuple(reversed(route))

    def _arrival(self, point: Point) -> tuple[float, int]:
        # A route is usually wanted to one of the points that were just costed.
        points = self._latest[0]
        if not len(found := np.flatnonzero((points[:, 0] == point[0]) & (points[:, 1] == point[1]))):
            self._latest, found = (np.array([point]), *self._arrivals(np.array([point]))), np.array([0])
        _, costs, last = self._latest
        return float(costs[found[0]]), int(last[found[0]])

    def _arrivals(self, points: Floats) -> tuple[Floats, NDArray[np.intp]]:
        """Each point's cost, and the waypoint that it is reached from (-1 for the start)."""
        costs, last = np.full(len(points), np.inf), np.full(len(points), -1)
        wanted, straight = self._in_range(points)
        costs[wanted] = self._direct(points[wanted])
        bent = wanted[costs[wanted] > straight + _WORTHWHILE]
        if len(bent):
            waypoints, spent, _ = self._searched
            self._improve(waypoints, spent, np.flatnonzero(spent < self._limit), points, bent, costs, last)
        costs[costs > self._limit] = np.inf
        return costs, last

    def _nearest_origins(self, points: Floats) -> Floats:
        if len(self._origins) == 1:
            return self._origins
        x, y = self._origins.T
        nearest: Floats = self._origins[((points[:, :1] - x) ** 2 + (points[:, 1:] - y) ** 2).argmin(axis=1)]
        return nearest

    def _direct(self, points: Floats) -> Floats:
        return self._legs(self._nearest_origins(points), points, self._exact_going)

    def _in_range(self, points: Floats) -> tuple[NDArray[np.intp], Floats]:
        """Which points the base fits at, within the budget as the crow flies, and how far each of those is."""
        straight = np.hypot(*(points - self._nearest_origins(points)).T)
        fit = self.radius - _FIT
        on_table = ((points >= fit) & (points <= np.array(self.ground.size) - fit)).all(axis=1)
        wanted = np.flatnonzero((straight <= self._limit) & on_table)
        if len(self._walls.edges) and len(wanted):
            batches = _batches(points[wanted], len(self._walls.edges))
            clear = [squared_distances(batch, self._walls.edges).min(axis=1) >= fit * fit for batch in batches]
            wanted = wanted[np.concatenate(clear)]
        return wanted, straight[wanted]

    @property
    def _searched(self) -> tuple[Floats, Floats, NDArray[np.intp]]:
        """The waypoints, the cost of each and the one before it."""
        for _ in self.searching():
            pass
        return self._found

    def searching(self) -> Iterator[None]:
        """Dijkstra's search, which the first route with a bend in it would wait for. It yields often."""
        if self._found is not _UNSEARCHED:
            return
        waypoints = np.concatenate(self._bends).round(4)
        waypoints = waypoints[self._in_range(waypoints)[0]]
        yield
        spent, previous = self._direct(waypoints), np.full(len(waypoints), -1)
        every, open_ = np.arange(len(waypoints)), spent < self._limit
        while open_.any():
            band = np.flatnonzero(open_ & (spent <= spent[open_].min() + _BAND))
            open_[band] = False
            before = spent.copy()
            for first in range(0, len(every), size := max(_PAIRS_IN_A_STEP // len(band), 16)):
                yield
                self._improve(waypoints, before, band, waypoints, every[first : first + size], spent, previous)
            open_ |= spent < np.minimum(before, self._limit)
        self._found = waypoints, spent, previous

    def _improve(
        self,
        waypoints: Floats,
        spent: Floats,
        sources: NDArray[np.intp],
        points: Floats,
        targets: NDArray[np.intp],
        costs: Floats,
        last: NDArray[np.intp],
    ) -> None:
        """Lower the targets' `costs`, and note `last`, wherever a leg from one of the source waypoints is cheaper."""
        if not len(sources):
            return
        x, y = waypoints[sources].T
        for batch in _batches(targets, len(sources)):
            at_best = spent[sources] + np.sqrt((points[batch, :1] - x) ** 2 + (points[batch, 1:] - y) ** 2)
            to_beat = np.minimum(costs[batch] - _WORTHWHILE, self._limit)
            target, source = np.nonzero(at_best < to_beat[:, None])
            if not len(target):
                continue
            totals = np.full(at_best.shape, np.inf)
            legs = self._legs(waypoints[sources[source]], points[batch[target]], self._going)
            totals[target, source] = spent[sources[source]] + legs
            best, lowest = totals.argmin(axis=1), totals.min(axis=1)
            better = lowest < to_beat
            costs[batch[better]], last[batch[better]] = lowest[better], sources[best[better]]

    def _legs(self, starts: Floats, ends: Floats, going: Boundary) -> Floats:
        """The cost of each straight leg; infinite where it is blocked."""
        legs = np.empty((len(ends), 4))
        legs[:, :2], legs[:, 2:] = starts, ends - starts
        width = max(len(self._posts), len(self._walls.edges), len(going.edges))
        return np.concatenate([self._leg_costs(batch, going) for batch in _batches(legs, width)])

    def _leg_costs(self, legs: Floats, going: Boundary) -> Floats:
        clear = np.arange(len(legs))
        if len(self._posts):
            clear = clear[(squared_distances(self._posts, legs) >= self._clearances).all(axis=0)]
        if len(self._walls.edges):
            clear = clear[self._walls.share_inside(legs[clear]) < 1e-7]
        costs = np.full(len(legs), np.inf)
        legs = legs[clear]
        costs[clear] = np.hypot(legs[:, 2], legs[:, 3])
        if len(going.edges):
            costs[clear] *= 1 + going.share_inside(legs)
        return costs


def _batches(rows: NDArray[_T], width: int) -> list[NDArray[_T]]:
    """The rows, in lots small enough that a table of them against `width` columns stays in the processor's cache."""
    size = max(_CELLS_AT_ONCE // max(width, 1), 16)
    return [rows[first : first + size] for first in range(0, max(len(rows), 1), size)]
