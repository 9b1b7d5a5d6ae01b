"""The spots that a squad considers, and how it gets to them."""

import math
from itertools import pairwise

import numpy as np

from game.ai.foresight.foresight import Foresight
from game.model.events import Moved
from game.model.reducer import reduce
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities import hooks
from game.rules.movement import blockers, check_route, speed
from game.rules.questions.reach import via_into_contact
from game.rules.refusal import why_not
from game.rules.spots import ENEMY_MARGIN
from game.table.bases import Disc
from game.table.derived import derived
from game.table.ground import Ground
from game.table.journeys import Journeys, journeys_to
from game.table.lines import Floats
from game.table.measure import TOLERANCE, Point, Route, rounded, towards
from game.table.patterns import distances, nearest_of, ring
from game.table.routes import Reach
from game.table.sightlines import Flags, sightlines_of

_MOST_SHELTERS = 28
_MOST_AT_A_SITE = 20
_ROUGHLY = 4.0


_ONE_MOVE = np.concatenate([ring(16, 0.998), ring(12, 0.74, 0.5), ring(10, 0.495), ring(6, 0.25, 0.5)])
_TWO_MOVES = np.concatenate([ring(16, 1.96), ring(14, 1.65, 0.5), ring(10, 1.33)])
_CONTACTS = ring(12)
_RIM = ring(16, 0.98)
_ASIDE = np.concatenate([ring(12, 0.6), ring(16, 1.2), ring(24, 2.0), ring(24, 2.8)])


def reach_from(world: World, squad: Squad, at: Point, budget: float, ignore_going: bool = False) -> Reach:
    bases = tuple(Disc(e.at, e.radius) for e in blockers(world, squad.standing_at(at), budget + squad.radius))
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


def spots_about(foresight: Foresight, squad: Squad, at: Point, moves: int, sparse: bool = False) -> Floats:
    """A fan of spots, those in cover or an aura, and those at a site or on the way to one, with no base in the way."""
    world, sites = foresight.world, foresight.stage.sites
    pace, step = speed(squad), 2 if sparse else 1
    budget = moves * pace
    parts = [at + _ONE_MOVE[::step] * pace, *([at + _TWO_MOVES[::step] * pace] if moves > 1 else [])]
    if not squad.card.flies:
        shelters = nearest_of(sightlines_of(world.table).shelters, at, budget, 4 * _MOST_SHELTERS)
        # A second Move must still find whichever of them the first set out for.
        thinning = math.ceil(len(shelters) * step / _MOST_SHELTERS) if moves > 1 else 1
        parts.append(shelters[:: max(thinning, 1)])
    parts.append(foresight.gates.plugs(squad))
    for ability, bearer in hooks.auras(world):
        if bearer.side == squad.side and bearer.id != squad.id:
            parts.append(bearer.at + _RIM * (ability.reach() + bearer.radius + squad.radius))
    goals = [(journeys, goal) for journeys, goals in sites.journeys(squad) for goal in goals]
    for site, (nearest, (journeys, goal)) in enumerate(zip(sites.nearest(squad, at), goals, strict=True)):
        if (away := math.dist(at, nearest)) <= budget + 1:
            parts.append(sites.spots(site, squad, at)[: _MOST_AT_A_SITE : step if moves > 1 else 1])
            parts.append(sites.shelters(site, squad)[:_MOST_AT_A_SITE])
        for length in (each * pace for each in range(1, moves + 1)):
            parts.append(np.array([towards(at, nearest, length - 0.001)])[: away > length])
            if journeys.is_roundabout(at, goal):
                parts += [journeys.milestones(at, goal, share * length) for share in (1, 0.85)]
    if hunt := hunt_for(foresight, squad):
        parts += [hunt.milestones(at, 0, each * 0.9 * pace) for each in range(1, moves + 1)]
    points = np.concatenate(parts).round(4)
    points = points[distances(points, at) <= budget + TOLERANCE / 2]
    return points[unoccupied(world, squad, points)]


def hunt_for(foresight: Foresight, squad: Squad) -> Journeys | None:
    """The way to the best quarry, for a squad that has nowhere else to be."""
    stage, seats = foresight.stage, foresight.cast.seats
    quarry = [each for each in foresight.enemies if each.on_table]
    if not quarry or not squad.on_table or squad.card.flies or stage.sites.keen[seats[squad.id]].any():
        return None
    best = max(quarry, key=lambda each: stage.appeal[seats[each.id]][0] / (math.dist(each.at, squad.at) + 20))
    # Roughly, so that the way is not worked out again at each of its steps.
    about = round(best.at[0] / _ROUGHLY) * _ROUGHLY, round(best.at[1] / _ROUGHLY) * _ROUGHLY
    return journeys_to(foresight.world.table.ground(squad.card.movement), squad.radius, (about,), _ROUGHLY)


def approach(foresight: Foresight, squad: Squad, target: Squad, reach: Reach) -> tuple[Route, Route] | None:
    """A Move, and the VIA from its end into contact with the target."""
    world = foresight.world
    contacts = target.at + _CONTACTS * (squad.radius + target.radius + 0.02)
    contacts = np.concatenate([[towards(target.at, squad.at, squad.radius + target.radius + 0.02)], contacts]).round(4)
    contacts = contacts[unoccupied(world, squad, contacts, 0 if target.side != squad.side else ENEMY_MARGIN)]
    costs = reach.costs(contacts)
    if not np.isfinite(costs).any() or not (
        first := first_of_two(foresight, squad, reach, rounded(contacts[costs.round(4).argmin()]))
    ):
        return None
    with world.trying():
        reduce(world, Moved(squad.id, squad.at, first, "move"))
        via = via_into_contact(world, world.squad(squad.id), target)
    return None if via is None else (first, via)


def stepping_stone(foresight: Foresight, squad: Squad, reach: Reach, end: Point) -> Route | None:
    """A Move from whose end the fan of spots has `end` in it, so that a player who remembers nothing finds it again."""
    world, pace = foresight.world, speed(squad)
    stops = (end - _ONE_MOVE * pace).round(4)
    stops = stops[unoccupied(world, squad, stops) & foresight.stage.sites.safe_to_stop(squad, stops)]
    first, second = reach.costs(stops), reach_from(world, squad, end, pace).costs(stops)
    lengths = np.where((first > 0) & (first <= pace), first + second, np.inf).round(4)
    if not np.isfinite(lengths).any() or not (route := reach.route(rounded(stops[lengths.argmin()]))):
        return None
    return None if why_not(check_route, world, squad, route) else route


def first_of_two(foresight: Foresight, squad: Squad, reach: Reach, end: Point) -> Route | None:
    """A legal Move that leaves the end within one more; failing that, the one that gets furthest along the way."""
    if (route := reach.route(end)) is None:
        return None
    world, pace = foresight.world, speed(squad)

    def fit_to_stop(points: Floats) -> Flags:
        return unoccupied(world, squad, points) & foresight.stage.sites.safe_to_stop(squad, points)

    legs = pairwise((squad.at, *route))
    along = np.array([towards(*leg, step) for leg in legs for step in np.arange(0, math.dist(*leg), 0.2).tolist()])
    along = np.concatenate([along.reshape(-1, 2), [end]]).round(4)
    costs = reach.costs(along)
    last = int(np.flatnonzero(costs <= pace).max(initial=0))
    if last + 1 < len(along):
        # Samples are too coarse for a journey that needs every inch of both Moves.
        finer = np.linspace(along[last], along[last + 1], 41).round(4)
        along, costs = np.concatenate([along, finer]), np.concatenate([costs, reach.costs(finer)])
    free = np.flatnonzero((costs <= pace) & (costs > 0) & fit_to_stop(along))
    stops = along[free[np.argsort(-costs[free].round(4), kind="stable")[:3]]]
    if not len(free) or costs[free].max() < reach.cost(end) - pace:
        aside = (along[last] + _ASIDE * max(squad.radius, 0.75)).round(4)
        aside = aside[fit_to_stop(aside)]
        aside = aside[reach.costs(aside) <= pace]
        remaining = reach_from(world, squad, end, pace).costs(aside).round(4)
        stops = np.concatenate([aside[np.argsort(remaining, kind="stable")[: np.isfinite(remaining).sum()]][:3], stops])
    for stop in stops:
        if (first := reach.route(rounded(stop))) and not why_not(check_route, world, squad, first):
            return first
    return None
