"""A short list of sensible commands for any decision, for bots. It proposes, and the rules check each one."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from game.model import commands as cmd
from game.model.commands import Command
from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import deployment, drops, firefight, turns
from game.rules.battle import Battle
from game.rules.movement import speed
from game.rules.questions import reach
from game.rules.refusal import why_not
from game.rules.spots import room_for
from game.rules.state import actions_left
from game.table.bases import gap
from game.table.measure import Point, Route, on_bearing, rounded
from game.table.spots import zone_area, zone_centre

_FAN = np.array([on_bearing((0, 0), step * 15, share) for share in (0.995, 0.74, 0.49, 0.25) for step in range(24)])
_COMPASS = np.array([on_bearing((0, 0), degrees, 1) for degrees in range(0, 360, 45)])
_MOST_PLACES = 8


def candidates(battle: Battle) -> list[Command]:
    """Conceding is never among them."""
    side = battle.world.decision.side
    proposed = dict.fromkeys(_proposals(battle.world, side)) if side else {}
    return [command for command in proposed if battle.refusal(command) is None]


def _proposals(world: World, side: Side) -> Iterator[Command]:
    decision = world.decision
    match decision.waiting_for:
        case "deploy":
            for unit in deployment.undeployed(world, side):
                yield from _deployments(world, side, unit.id)
        case "activate":
            yield from (cmd.Activate(unit.id) for unit in turns.ready_units(world, side))
        case "follow" if decision.follower:
            yield from map(cmd.Follow, _routes(world, world.squad(decision.follower), ignore_going=True))
        case "drop":
            squad, (width, height) = drops.still_to_drop(world)[0], world.table.size
            aims = *_places(world, squad), (width / 2, height / 2)
            yield from (cmd.Drop(squad.id, spot) for spot in map(room_for(world, squad).nearest, aims) if spot)
        case "action" | "landed":
            acting = [squad for unit in world.activation.units for squad in world.squads_of(unit)]
            riders = [rider for squad in acting for rider in world.passengers(squad.id)]
            for squad in acting:
                yield from _actions(world, squad) if actions_left(world, squad) else ()
            for rider in riders if decision.waiting_for == "landed" else ():
                yield from _ways_out(world, rider)
    yield from (cmd.First(), cmd.Second(), cmd.Push(), cmd.Hold(), cmd.Fire(), cmd.Wait())
    yield from (cmd.Stay(), cmd.Pass(), cmd.Done())


def _places(world: World, squad: Squad) -> list[Point]:
    """Those worth heading for: the nearest objectives, and the nearest enemy."""
    enemies = sorted(world.on_table(other(squad.side)), key=lambda enemy: gap(squad, enemy))
    objectives = sorted(world.battlefield.objectives, key=lambda at: np.hypot(*np.subtract(at, squad.at)))
    return [*objectives[:_MOST_PLACES], *(enemy.at for enemy in enemies[:1])]


def _deployments(world: World, side: Side, unit: str) -> Iterator[Command]:
    zone = world.battlefield.zones[side]
    left, top, right, bottom = zone_area(zone).bounds
    for point in (*world.battlefield.objectives[:_MOST_PLACES], zone_centre(zone), (left, top), (right, bottom)):
        yield cmd.Deploy(unit, deployment.spots_near(world, unit, point))
    yield cmd.Reserve(unit)
    yield from (cmd.Load(unit, each.id) for each in world.squads(side) if each.card.transport)


def _actions(world: World, squad: Squad) -> Iterator[Command]:
    if squad.markers or squad.suppressed:
        yield cmd.Regroup(squad.id)
    if squad.inside:
        yield from _ways_out(world, squad)
        return
    for enemy in world.on_table(other(squad.side)):
        yield from (
            cmd.Shoot(squad.id, enemy.id),
            cmd.Shoot(squad.id, enemy.id, True),
            cmd.Suppress(squad.id, enemy.id),
        )
        if not why_not(firefight.check_charge, squad, enemy):
            yield cmd.Charge(squad.id, enemy.id, reach.via_into_contact(world, squad, enemy) or ())
    for friend in world.on_table(squad.side):
        yield cmd.Order(squad.id, friend.unit)
        if friend.card.transport and not squad.card.vehicle:
            yield cmd.Embark(squad.id, friend.id, reach.via_into_contact(world, squad, friend) or ())
    yield from (cmd.Move(squad.id, route) for route in _routes(world, squad))


def _ways_out(world: World, rider: Squad) -> Iterator[Command]:
    assert rider.inside
    for place in _places(world, world.squad(rider.inside)) or [rider.at]:
        yield from (cmd.Disembark(rider.id, spot) for spot in islice(reach.doorsteps(world, rider, place), 1))


def _routes(world: World, squad: Squad, ignore_going: bool = False) -> Iterator[Route]:
    """As near as one Move gets to each place worth heading for, and as far as it gets on each of eight bearings."""
    ways = reach.reach_of(world, squad, ignore_going=ignore_going)
    spots = (squad.at + _FAN * speed(squad)).round(4)
    spots = spots[room_for(world, squad).clear_of_bases(spots)]
    spots = spots[np.isfinite(ways.costs(spots))]
    for goal in (*_places(world, squad), *(squad.at + _COMPASS * speed(squad))) if len(spots) else ():
        if route := ways.route(rounded(spots[np.hypot(*(spots - goal).T).round(4).argmin()])):
            yield route
