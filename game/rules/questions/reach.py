"""Proposals for players and the screen: where a squad can go, and by which route. The rules check each one."""

import math
from collections.abc import Iterator

import numpy as np

from game.model.squad import Squad
from game.model.world import World
from game.rules.movement import blockers, check_route, route_into_contact, speed
from game.rules.refusal import why_not
from game.rules.spots import room_for
from game.table.lines import Floats
from game.table.measure import CONTACT, Point, Route, bearing, on_bearing, rounded
from game.table.routes import Reach

_SPOTS_ROUND_A_BASE = 72


def reach_of(world: World, squad: Squad, moves: float = 1, ignore_going: bool = False) -> Reach:
    """The cheapest routes from where the squad stands, as far as this many Moves take it."""
    ground = world.table.ground(squad.card.movement)
    return Reach(ground, squad, speed(squad) * moves, blockers(world, squad), ignore_going)


def route_to(world: World, squad: Squad, at: Point, ignore_going: bool = False) -> Route | None:
    """A legal route for one Move to this point, if there is one."""
    route = reach_of(world, squad, ignore_going=ignore_going).route(at)
    return route if route and not why_not(check_route, world, squad, route, ignore_going=ignore_going) else None


def might_reach(squad: Squad, target: Squad) -> bool:
    """Whether one Move would bring the bases into contact over open ground."""
    return math.dist(squad.at, target.at) <= speed(squad) + squad.radius + target.radius + 2 * CONTACT


def via_into_contact(world: World, squad: Squad, target: Squad, reach: Reach | None = None) -> Route | None:
    """The VIA of the cheapest legal charge at an enemy, or boarding of a friend. Empty is straight; None is no way."""
    if not might_reach(squad, target):
        return None
    if not why_not(route_into_contact, world, squad, target):
        return ()
    reach = reach or reach_of(world, squad)
    spots = _ring(target, squad.radius + CONTACT * 0.8, bearing(target.at, squad.at))
    spots = spots[room_for(world, squad, charging=target.side != squad.side).clear_of_bases(spots)]
    costs = reach.costs(spots)
    for index in np.argsort(costs, kind="stable"):
        if costs[index] > speed(squad):
            break
        via = reach.route(rounded(spots[index]))
        if via and not why_not(route_into_contact, world, squad, target, via):
            return via
    return None


def doorsteps(world: World, passenger: Squad, near: Point) -> Iterator[Point]:
    """Legal spots where a passenger may get out (M5), the nearest to a point first."""
    assert passenger.inside
    transport, room = world.squad(passenger.inside), room_for(world, passenger)
    spots = _ring(transport, passenger.radius + CONTACT * 0.4, bearing(transport.at, near))
    spots = spots[room.clear_of_bases(spots)]
    for index in np.argsort(np.hypot(*(spots - near).T), kind="stable"):
        if room.allows(spot := rounded(spots[index])):
            yield spot


def _ring(base: Squad, beyond: float, first: float) -> Floats:
    bearings = (first + step * 360 / _SPOTS_ROUND_A_BASE for step in range(_SPOTS_ROUND_A_BASE))
    return np.array([rounded(on_bearing(base.at, degrees, base.radius + beyond)) for degrees in bearings])
