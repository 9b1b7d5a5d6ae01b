"""Bringing units onto the table: deployment, loading, reserves and drops."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.ai.planner import ways
from game.ai.planner.forces import priced, shot_row
from game.ai.planner.judgement import Judgement
from game.ai.planner.luck import luck
from game.ai.planner.objectives import journeys
from game.ai.planner.outlook import Outlook
from game.model import commands as cmd
from game.model.commands import Command
from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World
from game.rules import deployment, drops, energy
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.rules.spots import room_for
from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats, rings_of
from game.table.measure import Point, rounded
from game.table.spots import Zone, free_area, zone_centre

_MOST_SPOTS = 140
_SCATTER = np.concatenate([ways.ring(6, 5), ways.ring(12, 9, 0.5), ways.ring(6, 13)])


@derived(64)
def _lattice(ground: Ground, radius: float, zone: Zone | None, count: int) -> Floats:
    """About this many spots spread over the free area; in a zone, half of them along its edges."""
    area = free_area(ground, radius + 0.01, zone)
    if area.is_empty:
        return np.empty((0, 2))
    left, top, right, bottom = area.bounds
    step = max(math.sqrt(area.area / count * (2 if zone else 1)), math.sqrt((right - left) * (bottom - top)) / 200)
    xs, ys = np.meshgrid(np.arange(left + step / 2, right, step), np.arange(top + step / 2, bottom, step))
    inside = shapely.contains_xy(area, xs, ys)
    parts = [np.stack([xs[inside], ys[inside]], axis=1)]
    for ring in map(shapely.LineString, rings_of(area) if zone else ()):
        along = np.arange(0, ring.length, area.length / count * 2)
        parts.append(shapely.get_coordinates(ring.interpolate(along)))
    return np.concatenate(parts).round(4)


def deployments(world: World, side: Side, judgement: Judgement, seed: int) -> Iterator[Command]:
    """Transports first, to be boarded; then the cheapest, so that the best units see where the enemy stands."""
    unit = min(deployment.undeployed(world, side), key=lambda unit: _precedence(world, unit))
    squads, zone = world.squads_of(unit.id), world.battlefield.zones[side]
    squad = squads[0]
    points = _lattice(world.table.ground(squad.card.movement), squad.radius, zone, _MOST_SPOTS)
    points = points[ways.unoccupied(world, squad, points)]
    if _should_drop(world, squad, points, judgement):
        yield cmd.Reserve(unit.id)
    for transport in world.squads(side):
        if transport.card.transport and _wants_a_lift(world, unit, transport):
            yield cmd.Load(unit.id, transport.id)
    best = zone_centre(zone)
    if len(points):
        values = _deployment_values(Outlook(world, side, judgement, squads), squad, points, seed)
        spots: list[Point] = []
        while len(spots) < len(squads) and np.isfinite(values.max()):
            spots.append(rounded(points[values.round(6).argmax()]))
            apart = ways.distances(points, spots[-1])
            values = np.where(apart < 2 * squad.radius, -np.inf, values - 0.004 * apart)
        best = spots[0]
        yield cmd.Deploy(unit.id, tuple(spots))
    yield cmd.Deploy(unit.id, deployment.spots_near(world, unit.id, best))


def _precedence(world: World, unit: Unit) -> tuple[int, float, int]:
    carried = any(each.card.transport for each in world.squads(unit.side)) and not unit.card.vehicle
    price = len(unit.squads) * unit.card.squad_points(unit.tray)
    return -unit.card.transport, unit.card.weapon.range if carried else 1000, price


def _should_drop(world: World, squad: Squad, points: Floats, judgement: Judgement) -> bool:
    if not hooks.allows(squad.card, "reserve") or world.clock.turns <= drops.TESTED_TURN + 1:
        return False
    if not len(points):
        return True
    if world.battlefield.objectives:
        away = float(journeys(world, squad).of(points).min(axis=0).mean())
    else:
        theirs = deployment.home(world, other(squad.side))
        away = float(ways.distances(points, theirs).min()) / 2
    cubes = sum(each.card.energy * each.models for each in world.squads(squad.side))
    moves = 2 if energy.cubes_a_turn(squad.card) <= cubes else 1
    return round(away / (moves * speed(squad)), 4) > judgement.drop_beyond


def _wants_a_lift(world: World, unit: Unit, transport: Squad) -> bool:
    """Long guns would rather be shooting, and a ride must be faster than the walk."""
    squad = world.squad(unit.squads[0])
    faster = transport.place == "reserve" or speed(transport) > speed(squad)
    return faster and unit.card.weapon.range <= 3 * speed(squad) and not hooks.order_range(unit.card)


def _deployment_values(outlook: Outlook, squad: Squad, points: Floats, seed: int) -> Floats:
    world, judgement = outlook.world, outlook.judgement
    standing = outlook.standing(squad, points)
    # The first turn's Moves are still to come, so the danger here counts for less than being on the way.
    values = standing.steady + standing.danger * 0.6
    theirs = deployment.home(world, other(squad.side))
    values -= 0.002 * ways.distances(points, theirs) * outlook.worths.typical
    if world.battlefield.objectives:
        away = (journeys(world, squad).of(points) - 1.5 * speed(squad)).clip(0)
        values += outlook.objectives.pull(squad, away) * judgement.pull
    whims = luck(seed, ("deploy", squad.id), len(points)) * (judgement.whim + 0.02) * outlook.worths.typical
    return values + whims


def drop(world: World, unit: str, judgement: Judgement, seed: int) -> Iterator[Command]:
    """Aim where the spots that the squad may scatter to are best on average (D3)."""
    squad = drops.still_to_drop(world)[0]
    width, height = world.table.size
    points = _lattice(world.table.ground(squad.card.movement), squad.radius, None, 2 * _MOST_SPOTS)
    points = points[ways.unoccupied(world, squad, points)]
    best: Point = (width / 2, height / 2)
    if len(points):
        outlook = Outlook(world, squad.side, judgement, [squad])
        standing, reach = outlook.standing(squad, points), squad.card.weapon.range
        lines, table = (
            standing.lines,
            priced(outlook.ours.shots[outlook.own.row[squad.id], :, 0], outlook.prices[:, None]),
        )
        shots = table[outlook.foe_rows, shot_row(lines.gap, reach, lines.cover)] * (
            ~lines.hidden & (lines.gap <= reach)
        )
        in_the_open = (standing.footing.cover == 0) | squad.card.vehicle
        values = standing.steady + shots.max(axis=1, initial=0) * in_the_open
        aims = points[::2]
        landings = (aims[:, None] + _SCATTER).reshape(-1, 2)
        dx, dy = landings[:, :1] - points[:, 0], landings[:, 1:] - points[:, 1]
        expected = values[(dx * dx + dy * dy).round(4).argmin(axis=1)].reshape(len(aims), -1).mean(axis=1)
        expected += luck(seed, ("drop", squad.id), len(aims)) * judgement.whim * outlook.worths.typical
        best = rounded(aims[expected.round(6).argmax()])
        yield cmd.Drop(squad.id, best)
    if spot := room_for(world, squad).nearest(best):
        yield cmd.Drop(squad.id, spot)
