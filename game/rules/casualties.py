"""Taking harm and being destroyed (S1, P4), with what that does to passengers (M5)."""

from game.model.dice import Dice
from game.model.events import D4Rolled, Destroyed, Disembarked, Events, Fate, Harmed
from game.model.squad import Squad
from game.model.world import World
from game.rules.spots import room_for


def harm(squad: Squad, caused: int) -> Events:
    """Give the squad markers, or take a light machine's models. This alone destroys nothing (F7)."""
    if not caused:
        return
    if squad.card.light_machine:
        yield Harmed(squad.id, caused, 0, max(squad.models - caused, 0))
    else:
        yield Harmed(squad.id, caused, squad.markers + caused, squad.models)


def suffer(world: World, dice: Dice, id: str, caused: int) -> Events:
    """Harm the squad, and destroy it if that is more than it can take."""
    yield from harm(world.squad(id), caused)
    if world.squad(id).endurance <= 0:
        yield from destroy(world, dice, {id: "harm"})


def destroy(world: World, dice: Dice, fates: dict[str, Fate]) -> Events:
    """Remove squads together, then spill the passengers of each."""
    fallen = [world.squad(id) for id in fates]
    for id, fate in fates.items():
        yield Destroyed(id, fate)
    for transport in fallen:
        for passenger in world.passengers(transport.id) if transport.card.transport else ():
            if transport.on_table:
                yield from _spill(world, dice, passenger, transport)
            else:
                yield Destroyed(passenger.id, "transport")


def _spill(world: World, dice: Dice, passenger: Squad, transport: Squad) -> Events:
    spot = room_for(world, passenger).nearest(transport.at)
    if spot:
        yield Disembarked(passenger.id, transport.id, spot, spilled=True)
    faces = dice.roll(1, 4)
    yield D4Rolled(faces, passenger.id, "spill")
    if spot:
        yield from suffer(world, dice, passenger.id, faces[0])
    else:
        yield Destroyed(passenger.id, "no_room")
