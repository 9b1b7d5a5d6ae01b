"""Section D: arriving from reserve, scatter, and what a unit may do as it lands."""

from collections.abc import Generator

from game.model.commands import Drop
from game.model.components import Absent, Decision
from game.model.dice import Dice
from game.model.events import (
    ActionTaken,
    ActivationEnded,
    Asked,
    DropBegan,
    Dropped,
    DroppedAlong,
    DropTested,
    Event,
    Events,
)
from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, casualties, referee
from game.rules.refusal import IllegalCommand, named_squad
from game.rules.spots import check_spot, room_for
from game.rules.stamina import highest_pass, passes
from game.table.measure import Point, on_bearing, within

TESTED_TURN = 2


def landing_party(world: World) -> list[Squad]:
    """The squads of the unit that is landing now, and of any that land with it."""
    return [squad for unit in world.activation.units for squad in world.squads_of(unit)]


def still_to_drop(world: World) -> list[Squad]:
    return [squad for squad in landing_party(world) if squad.place == "reserve"]


def still_fresh(world: World) -> tuple[str, ...]:
    """D5: the landing units that will be activated later this turn, unless they now fire or unload."""
    landing = world.activation
    fresh = world.ruleset.landing == "ready" and landing.reason == "landed" and not landing.slots
    return landing.units if fresh else ()


def may_aim(world: World) -> list[Squad]:
    """D3: any squad that is still to drop, or only the first when the unit drops as one."""
    return still_to_drop(world)[: 1 if world.ruleset.drop == "unit" else None]


def _parties(world: World) -> list[list[Squad]]:
    """D2: the squads in reserve, by the units that they were bought as, in the order that those test."""
    parties: dict[str, list[Squad]] = {}
    first = world.clock.initiative
    assert first
    for squad in (*world.squads_with(Absent, first), *world.squads_with(Absent, other(first))):
        if squad.place == "reserve":
            parties.setdefault(world.unit(squad.unit).bought_as, []).append(squad)
    return list(parties.values())


def next_arrival(world: World, dice: Dice) -> Generator[Event, None, bool]:
    """D2: test units until one arrives. Returns whether the turn now waits for its player."""
    turn = world.clock.turn
    for squads in _parties(world) if turn >= TESTED_TURN else ():
        unit, *along = map(world.unit, dict.fromkeys(squad.unit for squad in squads))
        if unit.delayed:
            continue
        if turn == TESTED_TURN:
            faces, markers, stamina = dice.roll(2), max(squad.markers for squad in squads), highest_pass(unit.card)
            yield (test := DropTested(faces, unit.id, markers, stamina, passes(sum(faces), markers, stamina)))
            if not test.passed:
                continue
        yield DropBegan(unit.id, tuple(each.id for each in along))
        if (yield from _ask_where(world, dice)):
            return True
        yield from referee.judge(world)
        yield ActivationEnded(unit.id)
    return False


def _ask_where(world: World, dice: Dice) -> Generator[Event, None, bool]:
    """Ask for the next drop, if a squad is left. With no legal spot at all they are destroyed (D3)."""
    if not (squads := still_to_drop(world)):
        return False
    width, height = world.table.size
    if room_for(world, squads[0]).nearest((width / 2, height / 2)) is None:
        yield from casualties.destroy(world, dice, {squad.id: "no_room" for squad in squads})
        return False
    yield Asked(Decision(squads[0].side, "drop"))
    return True


def scatter(world: World, squad: Squad, aim: Point, distance: int, bearing: int) -> Point | None:
    """D3: where a squad comes down, if the table has any spot for it."""
    room, end = room_for(world, squad), on_bearing(aim, bearing, distance)
    if world.ruleset.scatter == "nearest" or world.ruleset.drop == "unit":
        return room.nearest(end)
    return (aim, *room.back_along(aim, (end,)))[-1]


def check_drop(world: World, squad: Squad, aim: Point) -> None:
    if squad.unit not in world.activation.units:
        raise IllegalCommand(f"{squad.name} cannot drop now: units land one at a time, in army order", "D2")
    if squad.place != "reserve":
        raise IllegalCommand(f"{squad.name} already came down", "D3")
    if world.ruleset.drop == "squads":
        check_spot(room_for(world, squad), squad, aim)
    elif squad.id != (first := may_aim(world)[0]).id:
        raise IllegalCommand(f"The unit drops as one, so its first squad, {first.name}, aims for it", "D3")
    elif not within(world.table.ground(squad.card.movement).overhang(aim, 0), 0):
        raise IllegalCommand("A drop must aim at a point on the table", "D3")


def drop(world: World, dice: Dice, command: Drop) -> Events:
    first, aim = named_squad(world, command.squad), command.at
    check_drop(world, first, aim)
    faces, bearing = dice.roll(2), dice.one(360)
    for squad in still_to_drop(world) if world.ruleset.drop == "unit" else (first,):
        if at := scatter(world, squad, aim, sum(faces), bearing):
            sheltered = not squad.card.vehicle and bool(world.table.pieces_at(at))
            if squad.id == first.id:
                yield Dropped(faces, squad.id, aim, bearing, at, sheltered)
            else:
                yield DroppedAlong(squad.id, aim, at, sheltered)
    if not (yield from _ask_where(world, dice)):
        yield from actions.carry_on(world)


def unloading(world: World, passenger: Squad) -> ActionTaken:
    """D4: check that the passenger may get out for free, and return the event that notes it."""
    landing = world.activation
    if passenger.inside is None or world.squad(passenger.inside).unit != landing.unit:
        raise IllegalCommand(
            f"Only passengers of the transport that just landed may get out, not {passenger.name}", "D4"
        )
    if "shoot" in landing.slots:
        raise IllegalCommand("A transport that fired as it landed unloads nobody", "D5")
    return ActionTaken(passenger.id, "disembark", "move", ("move",))


def landing_shot(world: World, squad: Squad, boost: bool = False) -> ActionTaken:
    """D5: check that the squad may take its free shot, and return the event that spends it."""
    landing = world.activation
    if squad.unit not in landing.units or not squad.on_table:
        raise IllegalCommand(f"Only squads that just came down may fire now, not {squad.name}", "D5")
    if "move" in landing.slots:
        raise IllegalCommand(f"{squad.name} unloaded passengers, and so cannot fire on landing", "D5")
    if squad.sheltered:
        raise IllegalCommand(f"{squad.name} came down in terrain, and so lost the landing shot", "D5")
    if world.ruleset.drop == "unit" and (mate := next((each for each in landing_party(world) if each.sheltered), None)):
        raise IllegalCommand(f"{mate.name} came down in terrain, and so the whole unit lost the landing shot", "D5")
    if landing.taken_by(squad.id):
        raise IllegalCommand(f"{squad.name} already took the one landing shot", "D5")
    if boost:
        raise IllegalCommand("A landing shot cannot be boosted", "D5")
    return ActionTaken(squad.id, "shoot", "shoot", ("shoot",))
