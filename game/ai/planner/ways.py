"""The spots that a squad considers, and how it gets to them."""

import math
from itertools import pairwise

import numpy as np

from game.model.squad import Squad
from game.model.world import World
from game.rules.movement import blockers, check_route, speed
from game.rules.refusal import why_not
from game.rules.spots import ENEMY_MARGIN
from game.table.bases import Disc
from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats
from game.table.measure import Point, Route, on_bearing, rounded, towards
from game.table.routes import Reach
from game.table.sightlines import Flags, sightlines_of

_MOST_SHELTERS = 28
_MOST_OBJECTIVES = 6


def ring(count: int, radius: float = 1.0, turned: float = 0.0) -> Floats:
    return np.array([on_bearing((0, 0), (step + turned) * 360 / count, radius) for step in range(count)]).round(6)


_ONE_MOVE = np.concatenate([ring(16, 0.998), ring(12, 0.74, 0.5), ring(10, 0.495), ring(6, 0.25, 0.5)])
_TWO_MOVES = np.concatenate([ring(16, 1.96), ring(14, 1.65, 0.5), ring(10, 1.33)])
_ROUND_AN_OBJECTIVE = np.concatenate([ring(10, 0.98), ring(4, 0.5, 0.5)])
_ASIDE = np.concatenate([ring(12, 0.6), ring(16, 1.2), ring(24, 2.0), ring(24, 2.8)])


def distances(points: Floats, point: Point) -> Floats:
    dx, dy = points[:, 0] - point[0], points[:, 1] - point[1]
    return np.sqrt(dx * dx + dy * dy)


def nearest_of(points: Floats, point: Point, within: float, most: int) -> Floats:
    apart = distances(points, point).round(4)
    order = np.argsort(apart, kind="stable")
    return points[order[apart[order] <= within][:most]]


def reach_from(world: World, squad: Squad, at: Point, budget: float, ignore_going: bool = False) -> Reach:
    near = budget + squad.radius
    bases = tuple(Disc(e.at, e.radius) for e in blockers(world, squad) if math.dist(e.at, at) < near + e.radius)
    return _reach(world.table.ground(squad.card.movement), Disc(at, squad.radius), budget, bases, ignore_going)


@derived(128)
def _reach(ground: Ground, base: Disc, budget: float, bases: tuple[Disc, ...], ignore_going: bool) -> Reach:
    return Reach(ground, base, budget, bases, ignore_going)


def unoccupied(world: World, squad: Squad, points: Floats, margin: float = ENEMY_MARGIN) -> Flags:
    """Which points keep clear of every other base (M4)."""
    others = [
        (*each.at, each.radius + squad.radius + (margin if each.side != squad.side else 0))
        for each in world.on_table()
        if each.id != squad.id
    ]
    x, y, clearance = np.array(others).reshape(-1, 3).T
    dx, dy = points[:, :1] - x, points[:, 1:] - y
    return np.asarray((dx * dx + dy * dy >= (clearance - 0.0005) ** 2).all(axis=1))


def spots_about(world: World, squad: Squad, at: Point, moves: int, budget: float) -> Floats:
    """A fan of spots, those in cover and those that hold an objective, with no base in the way."""
    pace, holding = speed(squad), world.ruleset.holding_range + squad.radius
    parts = [at + _ONE_MOVE * pace, *([at + _TWO_MOVES * pace] if moves > 1 else [])]
    if not squad.card.flies:
        shelters = nearest_of(sightlines_of(world.table).shelters, at, budget, 4 * _MOST_SHELTERS)
        parts.append(shelters[:: max(math.ceil(len(shelters) / _MOST_SHELTERS), 1)])
        objectives = np.array(world.battlefield.objectives).reshape(-1, 2)
        for x, y in nearest_of(objectives, at, budget + holding, _MOST_OBJECTIVES).tolist():
            parts += [(x, y) + _ROUND_AN_OBJECTIVE * holding, np.array([towards((x, y), at, holding - 0.005)])]
    points = np.concatenate(parts).round(4)
    points = points[distances(points, at) <= budget]
    return points[unoccupied(world, squad, points)]


def first_of_two(world: World, squad: Squad, reach: Reach, end: Point) -> Route | None:
    """A legal Move that leaves the end within one more; failing that, the one that gets furthest along the way."""
    if (route := reach.route(end)) is None:
        return None
    pace = speed(squad)
    legs = pairwise((squad.at, *route))
    along = np.array([towards(*leg, step) for leg in legs for step in np.arange(0, math.dist(*leg), 0.2).tolist()])
    along = np.concatenate([along.reshape(-1, 2), [end]]).round(4)
    costs = reach.costs(along)
    last = int(np.flatnonzero(costs <= pace).max(initial=0))
    if last + 1 < len(along):
        # Samples are too coarse for a journey that needs every inch of both Moves.
        finer = np.linspace(along[last], along[last + 1], 41).round(4)
        along, costs = np.concatenate([along, finer]), np.concatenate([costs, reach.costs(finer)])
    free = np.flatnonzero((costs <= pace) & (costs > 0) & unoccupied(world, squad, along))
    stops = along[free[np.argsort(-costs[free].round(4), kind="stable")[:3]]]
    if not len(free) or costs[free].max() < reach.cost(end) - pace:
        aside = (along[last] + _ASIDE * max(squad.radius, 0.75)).round(4)
        aside = aside[unoccupied(world, squad, aside)]
        aside = aside[reach.costs(aside) <= pace]
        remaining = reach_from(world, squad, end, pace).costs(aside).round(4)
        stops = np.concatenate([aside[np.argsort(remaining, kind="stable")[: np.isfinite(remaining).sum()]][:3], stops])
    for stop in stops:
        if (first := reach.route(rounded(stop))) and not why_not(check_route, world, squad, first):
            return first
    return None
