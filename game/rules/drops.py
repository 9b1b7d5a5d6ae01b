"""Section D: arriving from reserve, scatter, and what a unit may do as it lands."""

from collections.abc import Generator

from game.model.commands import Drop
from game.model.components import Decision, Unit
from game.model.dice import Dice
from game.model.events import ActionTaken, ActivationEnded, Asked, DropBegan, Dropped, DropTested, Event, Events
from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, casualties, victory
from game.rules.refusal import IllegalCommand, named_squad
from game.rules.spots import check_spot, room_for
from game.rules.stamina import nerve, passes
from game.table.measure import Point, on_bearing
from game.table.spots import Room

TESTED_TURN = 2


def still_to_drop(world: World, unit: str) -> list[Squad]:
    return [squad for squad in world.squads_of(unit) if squad.place == "reserve"]


def next_arrival(world: World, dice: Dice) -> Generator[Event, None, bool]:
    """D2: test units until one arrives. Returns whether the turn now waits, for its player or for good."""
    clock = world.clock
    if clock.turn < TESTED_TURN:
        return False
    for unit in (*world.units(clock.initiative), *world.units(other(clock.initiative))):
        if unit.delayed or not (squads := still_to_drop(world, unit.id)):
            continue
        if clock.turn == TESTED_TURN:
            faces, markers, stamina = dice.roll(2), max(squad.markers for squad in squads), nerve(unit.card)
            yield (test := DropTested(faces, unit.id, markers, stamina, passes(sum(faces), markers, stamina)))
            if not test.passed:
                continue
        yield DropBegan(unit.id)
        if (yield from _ask_where(world, dice, unit)):
            return True
        if ended := victory.wiped_out(world):
            yield ended
            return True
        yield ActivationEnded(unit.id)
    return False


def _ask_where(world: World, dice: Dice, unit: Unit) -> Generator[Event, None, bool]:
    """Ask for the unit's next drop, if it has a squad left. With no legal spot at all they are destroyed (D3)."""
    if not (squads := still_to_drop(world, unit.id)):
        return False
    width, height = world.table.size
    if room_for(world, squads[0]).nearest((width / 2, height / 2)) is None:
        yield from casualties.destroy(world, dice, {squad.id: "no_room" for squad in squads})
        return False
    yield Asked(Decision(unit.side, "drop"))
    return True


def scatter(room: Room[Squad], aim: Point, distance: int, bearing: int) -> Point:
    """D3: where a squad comes down, coming back along its line to the first legal spot."""
    way = room.back_along(aim, (on_bearing(aim, bearing, distance),))
    return way[-1] if way else aim


def drop(world: World, dice: Dice, command: Drop) -> Events:
    squad = named_squad(world, command.squad)
    if squad.unit != world.activation.unit:
        raise IllegalCommand(f"{squad.name} cannot drop now: units land one at a time, in army order", "D2")
    if squad.place != "reserve":
        raise IllegalCommand(f"{squad.name} already came down", "D3")
    check_spot(room := room_for(world, squad), squad, command.at)
    faces, bearing = dice.roll(2), dice.one(360)
    at = scatter(room, command.at, sum(faces), bearing)
    sheltered = not squad.card.vehicle and bool(world.table.pieces_at(at))
    yield Dropped(faces, squad.id, command.at, bearing, at, sheltered)
    if not (yield from _ask_where(world, dice, world.unit(squad.unit))):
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
    if squad.unit != landing.unit or not squad.on_table:
        raise IllegalCommand(f"Only squads that just came down may fire now, not {squad.name}", "D5")
    if "move" in landing.slots:
        raise IllegalCommand(f"{squad.name} unloaded passengers, and so cannot fire on landing", "D5")
    if squad.sheltered:
        raise IllegalCommand(f"{squad.name} came down in terrain, and so lost the landing shot", "D5")
    if landing.taken_by(squad.id):
        raise IllegalCommand(f"{squad.name} already took the one landing shot", "D5")
    if boost:
        raise IllegalCommand("A landing shot cannot be boosted", "D5")
    return ActionTaken(squad.id, "shoot", "shoot", ("shoot",))
