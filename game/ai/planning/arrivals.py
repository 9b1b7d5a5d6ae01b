"""Bringing units onto the table: deployment, loading, reserves and drops."""

import math
from collections.abc import Iterator

import numpy as np

from game.ai.foresight.cast import lost_by_landing, wait_for_a_drop, wait_of, whereabouts
from game.ai.foresight.foresight import Foresight, Turnout
from game.ai.foresight.situations import SCATTERED, Situations
from game.ai.foresight.threats import shots
from game.ai.planning import ways
from game.ai.planning.levels import Level
from game.ai.planning.luck import luck
from game.ai.planning.units import Pick
from game.model import commands as cmd
from game.model.sides import Side
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World
from game.rules import actions, deployment, transports
from game.rules.abilities import hooks
from game.rules.movement import speed_of
from game.rules.refusal import why_not
from game.rules.spots import room_for
from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats
from game.table.measure import Point, rounded
from game.table.patterns import distances, ring, spread_over
from game.table.spots import Zone, free_area, zone_centre

_SPOTS = 120
_SCATTER = np.concatenate([ring(6, 5), ring(12, 9, 0.5), ring(6, 13)])
_TOGETHER = 0.002
"""What each inch between a unit's squads costs, in the odds: they must act alike, so they want the same enemies."""


@derived(64)
def _lattice(ground: Ground, radius: float, zone: Zone | None, count: int) -> Floats:
    return spread_over(free_area(ground, radius + 0.01, zone), count, edges=zone is not None)


def next_to_deploy(world: World, side: Side) -> Unit:
    """Transports first; then, while there are seats, whoever needs a ride most.

    The rest go from the cheapest, so that the best units see where the enemy stands.
    """

    def rank(unit: Unit) -> tuple[float, ...]:
        card = unit.card
        reach = 2 * speed_of(card) + card.weapon.range if _rides_for(world, unit) else math.inf
        return -card.transport, reach, len(unit.squads) * card.squad_points(unit.tray)

    return min(deployment.undeployed(world, side), key=rank)


def _rides_for(world: World, unit: Unit) -> list[Squad]:
    squads = world.squads_of(unit.id)
    carriers = (each for each in world.squads(unit.side) if each.card.transport and each.place in ("table", "reserve"))
    return [each for each in carriers if not why_not(transports.check_seats, world, squads, each)]


def deployments(foresight: Foresight, unit: Unit, level: Level, seed: int) -> Iterator[Pick]:
    world = foresight.world
    squads, zone = world.squads_of(unit.id), world.battlefield.zones[unit.side]
    points = _lattice(world.table.ground(unit.card.movement), squads[0].radius, zone, _SPOTS // (1 + level.sparse))
    points = points[ways.unoccupied(world, squads[0], points)]
    options, best = list[tuple[float, cmd.Command]](), zone_centre(zone)
    if len(points):
        errors = (level.spot_error / 10 + 0.01) * luck(seed, ("deploy", unit.id), len(points))
        odds, spots = _in_the_zone(foresight, squads, points, errors)
        options.append((odds, cmd.Deploy(unit.id, spots)))
        best = spots[0]
    if hooks.allows(unit.card, "reserve"):
        options.append((_odds_with(foresight, [_in_reserve(foresight, each) for each in squads]), cmd.Reserve(unit.id)))
    for transport in _rides_for(world, unit):
        aboard = [_aboard(foresight, each, transport) for each in squads]
        options.append((_odds_with(foresight, aboard), cmd.Load(unit.id, transport.id)))
    yield from (Pick((command,)) for _, command in sorted(options, key=lambda each: -round(each[0], 6)))
    yield Pick((cmd.Deploy(unit.id, deployment.spots_near(world, unit.id, best)),))


def _in_the_zone(
    foresight: Foresight, squads: list[Squad], points: Floats, errors: Floats
) -> tuple[float, tuple[Point, ...]]:
    """One squad after another, each knowing where the last stands."""
    placed, spots, costs = list[Turnout](), list[Point](), errors
    for squad in squads:
        everywhere = Turnout(vantage=foresight.vantage(squad, points, moving=False), spots=np.arange(len(points)))
        (odds,) = foresight.supposing(placed).odds([everywhere])
        spot = int((odds - costs).round(6).argmax())
        placed.append(everywhere._replace(spots=np.array([spot])))
        spots.append(rounded(points[spot]))
        apart = distances(points, spots[-1])
        costs = np.where(apart < 2 * squad.radius, np.inf, costs + _TOGETHER * apart)
    return float(odds[spot]), tuple(spots)


def _odds_with(foresight: Foresight, turnouts: list[Turnout]) -> float:
    return float(foresight.supposing(turnouts).odds([Turnout()])[0][0])


def _in_reserve(foresight: Foresight, squad: Squad, base: Turnout | None = None) -> Turnout:
    def edit(situations: Situations, which: slice) -> None:
        seat = (*foresight.cast.seats[squad.id], Ellipsis, which)
        situations.wait[seat], situations.away[seat] = wait_for_a_drop(foresight.world, squad), SCATTERED
        situations.attacks[seat] = situations.moves[seat] = situations.ride[seat] = 0

    return (base or Turnout())._replace(edit=edit)


def _aboard(foresight: Foresight, squad: Squad, transport: Squad) -> Turnout:
    aboard = Turnout(vantage=foresight.at(squad, whereabouts(foresight.world, transport), transport))
    return _in_reserve(foresight, squad, aboard) if wait_of(foresight.world, transport) else aboard


def drop(foresight: Foresight, squad: Squad, level: Level, seed: int) -> Iterator[Pick]:
    """Aim where the spots that the squad may scatter to are best on average (D3)."""
    world, enemies = foresight.world, foresight.enemies
    points = _lattice(world.table.ground(squad.card.movement), squad.radius, None, 2 * _SPOTS // (1 + level.sparse))
    points = points[ways.unoccupied(world, squad, points)]
    best: Point = (world.table.size[0] / 2, world.table.size[1] / 2)
    if len(points):
        vantage = foresight.vantage(squad, points, moving=False)
        wave = tuple(_landed(foresight, each, points) for each in _wave_behind(foresight, squad))
        turnouts = [Turnout(vantage=vantage, spots=np.arange(len(points)), along=wave), Turnout()]
        odds, as_it_is, *without = foresight.odds(
            turnouts + [Turnout(harmed=((each.id, each.endurance),)) for each in enemies]
        )
        prizes = (np.concatenate([(), *without]) - as_it_is) * [
            each.on_table / (each.endurance + 3) for each in enemies
        ]
        markers, _ = shots(foresight.cast, vantage.party, foresight.foes, vantage.lines, moved=True)
        in_the_open = (vantage.party.footing.cover == 0) | squad.card.vehicle
        values = foresight.utility(odds + (markers * prizes).max(axis=1, initial=0) * in_the_open)
        aims = points[::2]
        landings = (aims[:, None] + _SCATTER).reshape(-1, 2)
        dx, dy = landings[:, :1] - points[:, 0], landings[:, 1:] - points[:, 1]
        expected = values[(dx * dx + dy * dy).round(4).argmin(axis=1)].reshape(len(aims), -1).mean(axis=1)
        best = rounded(
            aims[(expected - luck(seed, ("drop", squad.id), len(aims)) * level.spot_error / 40).round(7).argmax()]
        )
        yield Pick((cmd.Drop(squad.id, best),))
    if spot := room_for(world, squad).nearest(best):
        yield Pick((cmd.Drop(squad.id, spot),))


def _wave_behind(foresight: Foresight, squad: Squad) -> list[Squad]:
    """The friends who may yet drop this turn. A squad that thought itself alone would land far from any harm."""
    world = foresight.world
    return [
        each
        for each in foresight.cast.sides[foresight.cast.seats[squad.id][0]]
        if each.id != squad.id and each.place == "reserve" and not world.unit(each.unit).delayed
    ]


def _landed(foresight: Foresight, squad: Squad, points: Floats) -> Turnout:
    def edit(situations: Situations, which: slice) -> None:
        seat = (*foresight.cast.seats[squad.id], which)
        situations.attacks[seat] = situations.moves[seat] = actions.ACTIONS * (1 - lost_by_landing(foresight.world))
        situations.watchful[seat] = 1

    return Turnout(vantage=foresight.vantage(squad, points, moving=False), spots=np.arange(len(points)), edit=edit)
