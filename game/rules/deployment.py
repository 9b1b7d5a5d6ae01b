"""Set-up: priority, and putting units in their zone, in reserve or in a transport (G1, D1)."""

from collections.abc import Sequence

from game.model.commands import Deploy, Load, Reserve
from game.model.components import Decision
from game.model.dice import Dice
from game.model.events import Asked, Deployed, Destroyed, Events, Loaded, PriorityRolled, Reserved
from game.model.sides import Side, other
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World
from game.rules import transports, turns
from game.rules.abilities import hooks
from game.rules.missions import arrivals
from game.rules.phrases import counted
from game.rules.refusal import WHEREABOUTS, IllegalCommand, named_squad, named_unit
from game.rules.spots import check_spot, room_for
from game.table.measure import Point
from game.table.spots import wholly_inside, zone_centre


def set_up(world: World, dice: Dice) -> Events:
    yield from arrivals.arrive(world, arrivals.due(world, turn=0))
    while (faces := dice.roll(2))[0] == faces[1]:
        yield PriorityRolled(faces, None)
    priority: Side = "red" if faces[0] > faces[1] else "blue"
    yield PriorityRolled(faces, priority)
    yield from _next_to_deploy(world, dice, other(priority))


def home(world: World, side: Side) -> Point:
    """The centre of the side's zone, or with none, where the mission places its first unit."""
    if zone := world.battlefield.zones[side]:
        return zone_centre(zone)
    return next((unit.post.at for unit in world.plot.posted if unit.post and unit.side == side), (0.0, 0.0))


def undeployed(world: World, side: Side) -> list[Unit]:
    return [unit for unit in world.units(side) if world.squad(unit.squads[0]).place == "undeployed"]


def deploy(world: World, dice: Dice, command: Deploy) -> Events:
    unit = _unit_to_deploy(world, command.unit)
    if len(command.spots) != len(unit.squads):
        raise IllegalCommand(f"{unit.name} must be given {counted(len(unit.squads), 'point')}, one a squad", "G1")
    placed: list[Squad] = []
    events: list[Deployed | Destroyed] = []
    for squad, wanted in zip(world.squads_of(unit.id), command.spots, strict=True):
        if spot := spot_given(world, squad, wanted, placed):
            placed.append(squad.standing_at(spot))
            crowded = not wholly_inside(world.battlefield.zones[unit.side], spot, squad.radius)
            events.append(Deployed(squad.id, spot, crowded))
        else:
            events.append(Destroyed(squad.id, "no_room"))
    yield from events
    yield from _next_to_deploy(world, dice, other(unit.side))


def spot_given(world: World, squad: Squad, wanted: Point, placed: Sequence[Squad] = ()) -> Point | None:
    """Where a squad ends up when deployed at `wanted`, after those of its unit already `placed`.

    With no room left in the zone it is the legal spot nearest the zone's centre, and None if the table is full.
    """
    zone, room = world.battlefield.zones[squad.side], room_for(world, squad, also=placed)
    if room.allows(wanted, zone):
        return wanted
    if room.nearest(zone_centre(zone), zone) is None:
        return room.nearest(zone_centre(zone))
    if wholly_inside(zone, wanted, squad.radius):
        check_spot(room, squad, wanted)
    raise IllegalCommand(f"{squad.name} must stand wholly inside {squad.side.title()}'s zone", "G1")


def spots_near(world: World, unit: str, point: Point) -> tuple[Point, ...]:
    """Points for a `deploy` that is sure to be accepted, as near the given one as the zone allows."""
    placed: list[Squad] = []
    for squad in world.squads_of(unit):
        spot = room_for(world, squad, also=placed).nearest(point, world.battlefield.zones[squad.side])
        placed.append(squad.standing_at(spot or spot_given(world, squad, point, placed) or point))
    return tuple(squad.at for squad in placed)


def reserve(world: World, dice: Dice, command: Reserve) -> Events:
    unit = _unit_to_deploy(world, command.unit)
    if not hooks.allows(unit.card, "reserve"):
        raise IllegalCommand(f"{unit.name} cannot start in reserve: only units with Drop can", "D1")
    yield Reserved(unit.id)
    yield from _next_to_deploy(world, dice, other(unit.side))


def load(world: World, dice: Dice, command: Load) -> Events:
    unit, transport = _unit_to_deploy(world, command.unit), named_squad(world, command.transport)
    transports.check_seats(world, world.squads_of(unit.id), transport)
    if transport.place not in ("table", "reserve"):
        where = WHEREABOUTS[transport.place]
        raise IllegalCommand(f"A transport must be deployed or in reserve first; {transport.name} is {where}", "G1")
    yield Loaded(unit.id, transport.id)
    yield from _next_to_deploy(world, dice, other(unit.side))


def _unit_to_deploy(world: World, id: str) -> Unit:
    unit = named_unit(world, id)
    if unit.side != world.decision.side:
        raise IllegalCommand(f"It is {other(unit.side).title()}'s turn to deploy, not {unit.side.title()}'s", "G1")
    if (place := world.squad(unit.squads[0]).place) != "undeployed":
        raise IllegalCommand(f"{unit.name} cannot be deployed again: the unit is {WHEREABOUTS[place]}", "G1")
    return unit


def _next_to_deploy(world: World, dice: Dice, side: Side) -> Events:
    if waiting := undeployed(world, side) or undeployed(world, other(side)):
        yield Asked(Decision(waiting[0].side, "deploy"))
    else:
        yield from turns.begin_turn(world, dice, world.clock.turn)
