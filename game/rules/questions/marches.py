"""Turns a point that a player picks into legal Moves, and traces the area that those Moves can reach."""

import math
from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise

import contourpy
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.model.squad import Squad
from game.model.world import World
from game.rules.deployment import spots_near
from game.rules.movement import blockers, check_route, route_cost, speed
from game.rules.questions.reach import reach_of
from game.rules.refusal import IllegalCommand, inches, why_not
from game.rules.spots import check_legal_spot, room_for
from game.table.lines import Floats
from game.table.measure import Point, Route, on_bearing, rounded, route_length, towards
from game.table.shapes import Shape, shapes_of
from game.table.spots import free_area, zone_area

Area = tuple[Shape, ...]

_BEYOND = 1.5
"""Costs are searched this far past the last Move, so that its edge lies between two known costs."""
_WORTH_A_MOVE = 0.4
"""A point this little past one Move's reach is taken to mean its edge, not a second Move."""
_CELL = 0.5
_DOUBT = 0.15
_COARSE = 3
_MOST_TRIES = 3
_POINTS_AT_ONCE = 24
_AROUND = np.array(
    [
        on_bearing((0, 0), 30 * step + 15 * ring, share)
        for ring, share in enumerate((0.15, 0.35, 0.65, 1))
        for step in range(12)
    ]
)


class Marcher:
    """One squad's next few Moves, after the legs `so_far` that a player has fixed with waypoints."""

    def __init__(self, world: World, squad: Squad, moves: int, free: bool = False, so_far: Route = ()) -> None:
        """`free` is the move after a firefight, on which no inch costs double (F8)."""
        self.world, self.squad, self.free, self.so_far = world, squad, free, so_far
        spent = route_cost(world, squad, so_far, free)
        self.limits = [speed(squad) * (number + 1) - spent for number in range(moves)]
        start = squad.standing_at(so_far[-1]) if so_far else squad
        self.reach = reach_of(world, start, (self.limits[-1] + _BEYOND) / speed(squad), free)

    def through(self, waypoint: Point) -> "Marcher":
        """The same march with one more waypoint, which need not be a spot to stop on."""
        route = self.reach.route(waypoint)
        if route is None or self.reach.cost(waypoint) >= self.limits[-1]:
            raise self._out_of_reach(waypoint)
        return Marcher(self.world, self.squad, len(self.limits), self.free, (*self.so_far, *route))

    def march(self, goal: Point, slack: float = 1.0, world: World | None = None) -> list[Route]:
        """A route for each Move, ending on the legal spot nearest the goal and within `slack` of it.

        `world` is the table once friends that go first have moved.
        """
        world, start = world or self.world, self.reach.start
        room, goal = room_for(world, self.squad), rounded(goal)
        if math.dist(start, goal) > self.limits[-1] + slack:
            raise self._out_of_reach(goal)
        spots, costs = np.array([goal]), self.reach.costs(np.array([goal]))
        if costs[0] == np.inf and room.allows(goal) and slack < _BEYOND:
            raise self._out_of_reach(goal)
        plain = costs[0] <= self.limits[0] or self.limits[0] + 2 * _WORTH_A_MOVE < costs[0] <= self.limits[-1]
        if not (plain and room.allows(goal)):
            edges = [towards(start, goal, limit - 0.001) for limit in self.limits if limit > 0.001]
            # Past the edge of a Move, only spots nearer the start can help.
            around = _AROUND[_AROUND @ np.subtract(start, goal) > 0] if room.allows(goal) else _AROUND
            spots = np.concatenate([spots, edges, goal + around * slack]).round(4)
            spots = spots[room.clear_of_bases(spots) & (np.hypot(*(spots - goal).T) <= slack + 0.001)]
            costs = self.reach.costs(spots)
        demerits = np.hypot(*(spots - goal).T) + _WORTH_A_MOVE * (costs > self.limits[0])
        for index in [index for index in np.argsort(demerits) if costs[index] <= self.limits[-1]][:_MOST_TRIES]:
            route = self.reach.route(rounded(spots[index]))
            if route and (routes := self._as_moves(world, (*self.so_far, *route), costs[index] > self.limits[0])):
                return routes
        if math.dist(start, goal) <= self.limits[-1]:
            check_legal_spot(world, self.squad, goal)
        raise self._out_of_reach(goal)

    def _out_of_reach(self, goal: Point) -> IllegalCommand:
        squad, moves = self.squad, len(self.limits)
        allowed = f"{squad.name} can move {inches(speed(squad) * moves)}{' with both actions' if moves > 1 else ''}"
        if math.dist(self.reach.start, goal) > self.limits[-1]:
            away = route_length(squad.at, (*self.so_far, goal))
            return IllegalCommand(f"That is {inches(away, speed(squad) * moves)} away, and {allowed}", "M1")
        if self.reach.cost(goal) <= self.limits[-1]:
            return IllegalCommand(f"There is no spot for {squad.name} to end the first Move on the way there", "M4")
        return IllegalCommand(
            f"The way there costs too much, round obstacles or through difficult going: {allowed}", "M2"
        )

    def _allows(self, world: World, squad: Squad, route: Route) -> bool:
        return why_not(check_route, world, squad, route, ignore_going=self.free) is None

    def _as_moves(self, world: World, route: Route, two: bool) -> list[Route] | None:
        squad = self.squad
        if not two:
            return [route] if self._allows(world, squad, route) else None
        for head in self._first_moves(world, route):
            tail = route[len(head) - 1 :]
            if self._allows(world, squad.standing_at(head[-1]), tail) and self._allows(world, squad, head):
                return [head, tail]
        return None

    def _first_moves(self, world: World, route: Route) -> Iterator[Route]:
        """Ways to end the first of two Moves: on the route, or else beside whoever stands where it would end."""
        room, furthest = room_for(world, self.squad), self._one_move_of(route)
        if head := room.back_along(self.squad.at, furthest):
            yield head
        before, after = (self.squad.at, *route)[len(furthest) - 1 : len(furthest) + 1]
        beside = furthest[-1] + _AROUND * (2 * self.squad.radius + 0.5)
        there, onward = np.hypot(*(beside - before).T), np.hypot(*(beside - after).T)
        hopeful = (
            room.clear_of_bases(beside) & (there <= math.dist(before, furthest[-1])) & (onward <= speed(self.squad))
        )
        for spot in beside[hopeful][np.argsort(onward[hopeful])][:_MOST_TRIES]:
            yield (*furthest[:-1], rounded(spot))

    def _one_move_of(self, route: Route) -> Route:
        """As much of the route as one Move pays for."""
        left = speed(self.squad) - 0.0005
        for index, (start, end) in enumerate(pairwise((self.squad.at, *route))):
            here = self.squad.standing_at(start)
            if (cost := route_cost(self.world, here, (end,))) <= left:
                left -= cost
                continue
            # An inch costs one or two, so half of what is left always fits, and all of it does on open ground.
            length = left if cost <= math.dist(start, end) + 1e-9 else 0.0
            while (
                length < left and (spare := left - route_cost(self.world, here, (towards(start, end, length),))) > 0.004
            ):
                length += spare / 2
            return (*route[:index], rounded(towards(start, end, length)))
        return route

    def trace(self) -> Generator[None, None, list[Area]]:
        """Where the squad's centre can end each Move, friends apart. It yields often, to be spread over frames."""
        world, squad, (x, y) = self.world, self.squad, self.reach.start
        half = math.ceil((self.limits[-1] + _CELL) / _CELL / _COARSE) * _COARSE
        steps = np.arange(-half, half + 1) * _CELL
        grid = np.stack(np.meshgrid(x + steps, y + steps), axis=-1)
        ground = shapely.clip_by_rect(free_area(self.reach.ground, squad.radius), *grid[0, 0], *grid[-1, -1])
        ground = shapely.make_valid(ground.simplify(0.01))
        yield
        passable = ground.difference(_discs([(each.at, each.radius + squad.radius) for each in blockers(world, squad)]))
        fits = shapely.contains_xy(passable, grid[..., 0], grid[..., 1])
        yield
        costs = yield from self._costs(grid, fits)
        for _ in range(2):
            # Carried on into the obstacles, the costs give an edge that runs right up to them.
            padded = np.pad(costs, 1, constant_values=np.inf)
            nearest = np.minimum.reduce([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
            costs = np.where(fits, costs, np.minimum(costs, nearest + _CELL * 0.5))
        contours = contourpy.contour_generator(
            x + steps, y + steps, costs.clip(0, self.reach.budget), fill_type="OuterOffset"
        )
        room = room_for(world, squad)
        enemies = [
            disc for disc, (each, _) in zip(room.keep_outs(), room.others, strict=True) if each.side != squad.side
        ]
        allowed, areas = ground.difference(_discs(enemies)), []
        for limit in self.limits:
            yield
            points, offsets = contours.filled(-1, max(limit, 0))[:2]
            rings = [np.split(np.asarray(each), np.asarray(at)[1:-1]) for each, at in zip(points, offsets, strict=True)]
            area = shapely.union_all([shapely.make_valid(shapely.Polygon(each[0], each[1:])) for each in rings])
            areas.append(shapes_of(area.buffer(-0.15).buffer(0.15).intersection(allowed).simplify(0.015)))
        return areas

    def _costs(self, grid: Floats, fits: np.typing.NDArray[np.bool_]) -> Generator[None, None, Floats]:
        """Exact on a coarse grid and wherever an edge may pass; elsewhere, the nearest coarse cost will do."""
        costs, coarse = np.full(fits.shape, np.inf), np.zeros_like(fits)
        coarse[::_COARSE, ::_COARSE] = True
        yield from self._fill(costs, grid, fits & coarse)
        known, cell = np.minimum(costs[::_COARSE, ::_COARSE], self.reach.budget), np.arange(len(fits)) // _COARSE
        known = np.pad(np.where(fits[::_COARSE, ::_COARSE], known, np.nan), (0, 1), mode="edge")
        corners = [known[np.ix_(cell + down, cell + right)] for down in (0, 1) for right in (0, 1)]
        low, high = np.minimum.reduce(corners), np.maximum.reduce(corners)
        near_edge = np.logical_or.reduce([(low - _DOUBT <= limit) & (limit <= high + _DOUBT) for limit in self.limits])
        unsure = np.isnan(low) | near_edge
        costs = np.where(fits & ~unsure & ~coarse, low, costs)
        yield from self._fill(costs, grid, fits & unsure & ~coarse)
        return costs

    def _fill(self, costs: Floats, grid: Floats, wanted: np.typing.NDArray[np.bool_]) -> Generator[None, None, None]:
        away = np.hypot(grid[..., 0] - self.reach.start[0], grid[..., 1] - self.reach.start[1])
        rows, columns = np.nonzero(wanted & (away <= self.reach.budget))
        for first in range(0, len(rows), _POINTS_AT_ONCE):
            lot = rows[first : first + _POINTS_AT_ONCE], columns[first : first + _POINTS_AT_ONCE]
            costs[lot] = self.reach.costs(grid[lot])
            yield


def _discs(discs: Sequence[tuple[Point, float]]) -> BaseGeometry:
    return shapely.union_all([shapely.Point(at).buffer(radius, quad_segs=12) for at, radius in discs])


def line_up(world: World, unit: str, point: Point) -> tuple[Point, ...]:
    """Points for a `deploy`: the unit's squads abreast along their zone, as near the point as there is room."""
    squads = world.squads_of(unit)
    zone = world.battlefield.zones[squads[0].side]
    left, top, right, bottom = zone_area(zone).bounds
    placed: list[Squad] = []
    for squad, rank in zip(squads, (0, 1, -1), strict=False):
        wanted = on_bearing(
            placed[0].at if placed else point,
            180 if bottom - top > right - left else 90,
            rank * (2 * squad.radius + 0.4),
        )
        if (spot := room_for(world, squad, also=placed).nearest(wanted, zone)) is None:
            return spots_near(world, unit, point)
        placed.append(squad.standing_at(spot))
    return tuple(squad.at for squad in placed)
