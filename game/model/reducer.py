"""The world's only writer. Folding a match's events through `reduce` gives its state."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.model import events as ev
from game.model.components import Activation, Base, Decision, Go, Result, Stamina, Tally
from game.model.world import World

_WRITERS: dict[type[ev.Event], Callable[[World, Any], None]] = {}


def reduce(world: World, event: ev.Event) -> None:
    """Write one event into the world. Many only tell of a roll, and change nothing."""
    if writer := _WRITERS.get(type(event)):
        writer(world, event)


def _on(*kinds: type[ev.Event]) -> Callable[[Callable[[World, Any], None]], None]:
    return lambda writer: _WRITERS.update(dict.fromkeys(kinds, writer))


@_on(ev.PriorityRolled)
def _(world: World, event: ev.PriorityRolled) -> None:
    if event.winner:
        world.put(replace(world.clock, priority=event.winner, initiative=event.winner))


@_on(ev.Deployed, ev.Disembarked)
def _(world: World, event: ev.Deployed | ev.Disembarked) -> None:
    world.put_part(event.squad, Base("table", event.at))


@_on(ev.Reserved)
def _(world: World, event: ev.Reserved) -> None:
    for squad in world.unit(event.unit).squads:
        world.put_part(squad, Base("reserve"))


@_on(ev.Loaded)
def _(world: World, event: ev.Loaded) -> None:
    for squad in world.unit(event.unit).squads:
        world.put_part(squad, Base("carried", inside=event.transport))


@_on(ev.TurnBegan)
def _(world: World, event: ev.TurnBegan) -> None:
    clock = world.clock
    world.put(replace(clock, turn=event.turn, initiative=clock.priority))
    world.put(Go(clock.priority))
    for unit in world.units():
        if unit.activated or unit.dropped or unit.delayed:
            world.put_unit(replace(unit, activated=False, dropped=False, delayed=False))
    for squad in world.squads():
        if squad.sheltered:
            world.put_part(squad.id, Base(squad.place, squad.at, squad.inside, sheltered=False))


@_on(ev.InitiativeRolled)
def _(world: World, event: ev.InitiativeRolled) -> None:
    world.put(replace(world.clock, initiative=event.winner))


@_on(ev.PoweredUp)
def _(world: World, event: ev.PoweredUp) -> None:
    world.put(Tally(world.tally.score, event.energy))


@_on(ev.Scored)
def _(world: World, event: ev.Scored) -> None:
    world.put(Tally(event.score, world.tally.energy))


@_on(ev.MatchEnded)
def _(world: World, event: ev.MatchEnded) -> None:
    world.put(Result(event.winner, event.ending))
    world.put(Activation())
    world.put(Decision(None, "nothing"))


@_on(ev.Asked)
def _(world: World, event: ev.Asked) -> None:
    world.put(event.decision)


@_on(ev.GoBegan)
def _(world: World, event: ev.GoBegan) -> None:
    world.put(Go(event.side))


@_on(ev.Activated)
def _(world: World, event: ev.Activated) -> None:
    go = world.go
    world.put_unit(replace(world.unit(event.unit), activated=True))
    world.put(Go(go.side, (*go.units, event.unit)))
    world.put(Activation(event.unit))


@_on(ev.Ordered)
def _(world: World, event: ev.Ordered) -> None:
    world.put(Activation(event.unit, "ordered"))


@_on(ev.ActionTaken)
def _(world: World, event: ev.ActionTaken) -> None:
    so_far = world.activation
    world.put(Activation(so_far.unit, so_far.reason, event.slots, (*so_far.taken, (event.squad, event.kind))))
    if event.cubes:
        tally, side = world.tally, world.squad(event.squad).side
        world.put(Tally(tally.score, tally.energy.but(side, tally.energy[side] - event.cubes)))


@_on(ev.ActivationEnded)
def _(world: World, event: ev.ActivationEnded) -> None:
    world.put(Activation())


@_on(ev.Suppressed, ev.Rallied)
def _(world: World, event: ev.Suppressed | ev.Rallied) -> None:
    squad = world.squad(event.squad)
    world.put_part(squad.id, Stamina(squad.markers, isinstance(event, ev.Suppressed), squad.models))


@_on(ev.Regrouped, ev.Mended)
def _(world: World, event: ev.Regrouped | ev.Mended) -> None:
    squad = world.squad(event.squad)
    world.put_part(squad.id, Stamina(squad.markers - event.removed, squad.suppressed, squad.models))


@_on(ev.Harmed)
def _(world: World, event: ev.Harmed) -> None:
    world.put_part(event.squad, Stamina(event.markers, world.squad(event.squad).suppressed, event.models))


@_on(ev.Destroyed)
def _(world: World, event: ev.Destroyed) -> None:
    squad = world.squad(event.squad)
    world.put_part(squad.id, Base("destroyed", squad.at))
    world.put_part(squad.id, Stamina(squad.markers, suppressed=False, models=0))


@_on(ev.Moved)
def _(world: World, event: ev.Moved) -> None:
    if event.route:
        world.put_part(event.squad, Base("table", event.route[-1], None, world.squad(event.squad).sheltered))


@_on(ev.Embarked)
def _(world: World, event: ev.Embarked) -> None:
    world.put_part(event.squad, Base("carried", world.squad(event.squad).at, event.transport))


@_on(ev.DropTested)
def _(world: World, event: ev.DropTested) -> None:
    world.put_unit(replace(world.unit(event.unit), delayed=not event.passed))


@_on(ev.DropBegan)
def _(world: World, event: ev.DropBegan) -> None:
    world.put_unit(replace(world.unit(event.unit), activated=True, dropped=True))
    world.put(Activation(event.unit, "landed"))


@_on(ev.Dropped)
def _(world: World, event: ev.Dropped) -> None:
    world.put_part(event.squad, Base("table", event.at, None, event.sheltered))
