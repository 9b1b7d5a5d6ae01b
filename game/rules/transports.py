"""Getting into and out of a transport (M5, D4)."""

from collections.abc import Sequence

from game.model.commands import Disembark, Embark
from game.model.dice import Dice
from game.model.events import Disembarked, Embarked, Events, Moved
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, drops
from game.rules.missions import exits
from game.rules.movement import route_into_contact
from game.rules.phrases import counted
from game.rules.refusal import WHEREABOUTS, IllegalCommand, named_squad
from game.rules.spots import check_legal_spot
from game.table.bases import gap
from game.table.measure import CONTACT, Point, within


def check_seats(world: World, squads: Sequence[Squad], transport: Squad) -> None:
    if transport.side != squads[0].side:
        raise IllegalCommand(f"Only a friendly transport takes passengers, not the enemy {transport.name}", "M5")
    if not transport.card.transport:
        raise IllegalCommand(f"{transport.name} cannot carry squads", "M5")
    if squads[0].card.vehicle:
        raise IllegalCommand(f"A transport does not carry vehicles such as {squads[0].name}", "M5")
    if len(squads) > (free := transport.card.transport - len(world.passengers(transport.id))):
        seats = f"room for only {counted(free, 'more squad')}" if free else "no room left"
        raise IllegalCommand(f"There is {seats} in {transport.name}", "M5")


def embark(world: World, dice: Dice, command: Embark) -> Events:
    squad, transport = named_squad(world, command.squad), named_squad(world, command.transport)
    action = actions.take(world, squad, "embark")
    check_seats(world, [squad], transport)
    if not transport.on_table:
        raise IllegalCommand(f"{transport.name} cannot be boarded: it is {WHEREABOUTS[transport.place]}", "M5")
    route = route_into_contact(world, squad, transport, command.via)
    yield action
    yield Moved(squad.id, squad.at, route, "embark")
    yield Embarked(squad.id, transport.id)


def check_doorstep(world: World, squad: Squad, transport: Squad, at: Point) -> None:
    check_legal_spot(world, squad, at)
    if not within(gap(squad.standing_at(at), transport), CONTACT):
        raise IllegalCommand(f"{squad.name} must get out in base contact with {transport.name}", "M5")


def disembark(world: World, dice: Dice, command: Disembark) -> Events:
    squad = named_squad(world, command.squad)
    if squad.inside is None:
        raise IllegalCommand(f"{squad.name} cannot disembark: the squad is not in a transport", "M5")
    landing = world.activation.reason == "landed"
    action = drops.unloading(world, squad) if landing else actions.take(world, squad, "disembark")
    check_doorstep(world, squad, world.squad(squad.inside), command.at)
    yield action
    yield Disembarked(squad.id, squad.inside, command.at)
    yield from exits.leave(world, squad.id)
