"""Turns a point that a player picks into legal Moves, and traces the area that those Moves can reach."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.model.squad import Squad
from game.model.world import World
from game.rules.deployment import spots_near
from game.rules.movement import check_route, route_cost, speed
from game.rules.phrases import inches
from game.rules.questions.reach import reach_of
from game.rules.questions.steps import Steps, at_once
from game.rules.questions.tracing import BEYOND, area_within, without
from game.rules.refusal import IllegalCommand, why_not
from game.rules.spots import check_legal_spot, room_for
from game.table.measure import TOLERANCE, Point, Route, on_bearing, rounded, route_length, towards, within
from game.table.routes import Reach
from game.table.shapes import Shape, shapes_of
from game.table.spots import Room, zone_area

Shapes = tuple[Shape, ...]

_WORTH_A_MOVE = 0.4
"""A point this little past one Move's reach is taken to mean its edge, not a second Move."""
_SHARES_OF_THE_SLACK = (0.15, 0.35, 0.65, 1)
_STOP_SPACING = 1.5
_INSIDE = 0.02
"""How far inside a traced edge its stops are taken."""


class Marcher:
    """One squad's next few Moves, after the legs `so_far` that a player has fixed with waypoints."""

    def __init__(
        self, world: World, squad: Squad, moves: int, free: bool = False, so_far: Route = (), slack: float = 1.0
    ) -> None:
        """`free` is the move after a firefight (F8). A march may end as far as `slack` from its goal."""
        self.slack = slack
        self.world, self.squad, self.free, self.so_far = world, squad, free, so_far
        spent = route_cost(world, squad, so_far, free)
        self.limits = [speed(squad) * (number + 1) - spent for number in range(moves)]
        start = squad.standing_at(so_far[-1]) if so_far else squad
        self.reach = reach_of(world, start, (self.limits[-1] + max(BEYOND, 1.5 * slack)) / speed(squad), free)
        self._near = self.reach.part(np.array([start.at]), max(0.0, self.limits[0]) + BEYOND)
        """The first Move alone, which is quicker to search."""
        self._first: BaseGeometry | None = None
        self._second: list[Reach | None] = []
        self.searched = False
        """Whether `trace` has done the searches that a march may need, so that one is quick."""

    def through(self, waypoint: Point) -> "Marcher":
        """The same march with one more waypoint, which need not be a spot to stop on."""
        route = self.reach.route(waypoint)
        if route is None or self.reach.cost(waypoint) >= self.limits[-1]:
            raise self._out_of_reach(waypoint)
        return Marcher(self.world, self.squad, len(self.limits), self.free, (*self.so_far, *route))

    def march(self, goal: Point, world: World | None = None) -> list[Route]:
        """A route for each Move, ending on the goal or else on a legal spot near it.

        `world` is the table once friends that go first have moved.
        """
        world, goal = world or self.world, rounded(goal)
        away = math.dist(self.reach.start, goal)

        def close(spot: Point) -> bool:
            return within(math.dist(spot, goal), self.slack)

        if away <= self.limits[-1] + self.slack:
            room = room_for(world, self.squad)
            for spot in filter(close, self._spots_near(room, goal)):
                for routes in self._ways_to(room, spot):
                    if close(routes[-1][-1]) and self._legal(world, routes):
                        return routes
        if away <= self.limits[-1]:
            check_legal_spot(world, self.squad, goal)
        raise self._out_of_reach(goal)

    def _spots_near(self, room: Room[Squad], goal: Point) -> Iterator[Point]:
        """A legal one close by. If that is out of reach, as behind an enemy, one on the way there may not be."""
        if (intrusion := room.intrusion(goal)) is None:
            yield goal
            return
        # `Room.nearest` is exact, but too slow on a large table to follow the pointer.
        shares = [share for share in _SHARES_OF_THE_SLACK if share * self.slack >= intrusion.depth]
        near = [on_bearing(goal, degrees, share * self.slack) for share in shares for degrees in range(0, 360, 30)]
        if isinstance(base := intrusion.into, Squad) and base.at != goal:
            near.insert(0, towards(base.at, goal, math.dist(base.at, goal) + intrusion.depth))
        if spot := next(filter(room.allows, map(rounded, near)), None):
            yield spot
        if short := room.back_along(self.reach.start, (goal,)):
            yield short[-1]

    def _ways_to(self, room: Room[Squad], spot: Point) -> Iterator[list[Route]]:
        """Best first. One that cannot get there stops as near as it can."""
        squad = self.squad
        if (onward := self.reach.route(spot)) is None:
            return
        route = (*self.so_far, *onward)
        if self.reach.cost(spot) <= self.limits[0]:
            yield [route]
            return
        head = room.back_along(squad.at, furthest := self._one_move_of(squad, route))
        if head and (len(self.limits) == 1 or math.dist(head[-1], spot) <= _WORTH_A_MOVE):
            yield [head]
        if len(self.limits) == 1:
            return
        ways = []
        if head and (tail := self._as_far_as_it_goes(room, squad.standing_at(head[-1]), route[len(head) - 1 :])):
            ways.append([head, tail])
            # If nobody stood where the first Move ran out, no other stop can do better.
            if tail[-1] == spot or head == furthest:
                yield ways[0]
        if way := self._by_another_stop(room, spot):
            ways.append(way)
        yield from sorted(ways, key=lambda way: math.dist(way[-1][-1], spot))

    def _by_another_stop(self, room: Room[Squad], spot: Point) -> list[Route] | None:
        if not ((second := at_once(self._onward())) and (onward := second.route(spot))):
            return None
        head = self._near.route(stop := second.origin_of(onward))
        tail = self._as_far_as_it_goes(room, self.squad.standing_at(stop), onward)
        return [(*self.so_far, *head), tail] if head and tail else None

    def _as_far_as_it_goes(self, room: Room[Squad], squad: Squad, route: Route) -> Route:
        """To the last legal spot that one Move along the route passes; empty if there is none."""
        return room.back_along(squad.at, self._one_move_of(squad, route))

    def _one_move_of(self, squad: Squad, route: Route) -> Route:
        """As much of the route as one Move pays for."""
        left = speed(squad)
        for index, (start, end) in enumerate(pairwise((squad.at, *route))):
            here = squad.standing_at(start)
            if (cost := route_cost(self.world, here, (end,), self.free)) <= left + TOLERANCE / 2:
                left -= cost
                continue
            # An inch costs one or two, so half of what is left always fits, and all of it does on open ground.
            length = left if cost <= math.dist(start, end) + 1e-9 else 0.0
            while length < left:
                spare = left - route_cost(self.world, here, (towards(start, end, length),))
                if spare < 0.004:
                    break
                length += spare / 2
            return (*route[:index], rounded(towards(start, end, length)))
        return route

    def _legal(self, world: World, routes: list[Route]) -> bool:
        squad = self.squad
        for route in routes:
            if why_not(check_route, world, squad, route, ignore_going=self.free):
                return False
            squad = squad.standing_at(route[-1])
        return True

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

    def trace(self) -> Steps[list[Shapes]]:
        """Where the squad's centre can end each Move, friends apart."""
        first = yield from self._first_area()
        yield from self.reach.searching()
        if onward := len(self.limits) > 1 and (yield from self._onward()):
            yield from onward.searching()
        self.searched = True
        if len(self.limits) == 1:
            return [shapes_of(first)]
        if onward:
            second = yield from area_within(self.world, self.squad, onward, speed(self.squad), free=first)
        else:
            # Waypoints have used up the first Move, which ends somewhere among them.
            second = yield from area_within(self.world, self.squad, self.reach, self.limits[-1])
        return [shapes_of(first), shapes_of(second)]

    def _first_area(self) -> Steps[BaseGeometry]:
        if self._first is None:
            yield from self._near.searching()
            self._first = yield from area_within(self.world, self.squad, self._near, max(0.0, self.limits[0]))
        return self._first

    def _onward(self) -> Steps[Reach | None]:
        """The second Move, from the edge of all the legal spots where the first can end."""
        if not self._second:
            self._second = [(yield from self._from_the_edge())]
        return self._second[0]

    def _from_the_edge(self) -> Steps[Reach | None]:
        room = room_for(self.world, self.squad)
        area = without((yield from self._first_area()), room.keep_outs())
        yield
        edge = area.buffer(-_INSIDE, join_style="mitre").simplify(3 * _INSIDE).boundary.segmentize(_STOP_SPACING)
        # The edge rounds off the tip where a route hugs a piece, so the bends just past it are drawn back too.
        stops = np.concatenate([shapely.get_coordinates(edge), self._near.bends_beyond(self.limits[0])])
        stops = np.unique(stops.round(4), axis=0)
        yield
        for index in np.flatnonzero(self._near.costs(stops) > self.limits[0]):
            yield
            if route := self._near.route(rounded(stops[index])):
                stops[index] = self._one_move_of(self.squad, (*self.so_far, *route))[-1]
        yield
        stops = stops[room.clear_of_bases(stops) & (self._near.costs(stops) <= self.limits[0] + TOLERANCE / 2)]
        return self.reach.part(stops, speed(self.squad) + BEYOND) if len(stops) else None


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
