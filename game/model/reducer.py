"""The world's only writer. Folding a match's events through `reduce` gives its state."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.model import components as c
from game.model import events as ev
from game.model.assembly import MATCH, trigger_id, whereabouts
from game.model.world import World
from game.table.measure import Point

_WRITERS: dict[type[ev.Event], Callable[[World, Any], None]] = {}


def reduce(world: World, event: ev.Event) -> None:
    """Write one event into the world. Many only tell of a roll, and change nothing."""
    if writer := _WRITERS.get(type(event)):
        writer(world, event)


def _on(*kinds: type[ev.Event]) -> Callable[[Callable[[World, Any], None]], None]:
    return lambda writer: _WRITERS.update(dict.fromkeys(kinds, writer))


def _place(world: World, squad: str, place: c.Place, at: Point | None = None, inside: str | None = None) -> None:
    was = world.squad(squad)
    world.strip(squad, type(whereabouts(was.place)))
    world.put(squad, whereabouts(place, inside))
    if was.sheltered:
        world.strip(squad, c.Sheltered)
    if at:
        world.put(squad, c.Base(at))


# The game


@_on(ev.PriorityRolled)
def _(world: World, event: ev.PriorityRolled) -> None:
    if event.winner:
        world.put(MATCH, replace(world.clock, priority=event.winner))


@_on(ev.Deployed, ev.Disembarked, ev.Placed)
def _(world: World, event: ev.Deployed | ev.Disembarked | ev.Placed) -> None:
    _place(world, event.squad, "table", event.at)


@_on(ev.Reserved)
def _(world: World, event: ev.Reserved) -> None:
    for squad in world.unit(event.unit).squads:
        _place(world, squad, "reserve")


@_on(ev.Loaded)
def _(world: World, event: ev.Loaded) -> None:
    for squad in world.unit(event.unit).squads:
        _place(world, squad, "carried", inside=event.transport)


@_on(ev.TurnBegan)
def _(world: World, event: ev.TurnBegan) -> None:
    clock = world.clock
    world.put(MATCH, replace(clock, turn=event.turn, goes_first=None))
    world.put(MATCH, c.Go(clock.priority))
    for mark in (c.HasActed, c.JustDropped, c.Delayed, c.Sheltered):
        for id in world.having(mark):
            world.strip(id, mark)


@_on(ev.InitiativeRolled)
def _(world: World, event: ev.InitiativeRolled) -> None:
    if not event.chooses:
        world.put(MATCH, replace(world.clock, goes_first=event.winner))


@_on(ev.InitiativeChosen)
def _(world: World, event: ev.InitiativeChosen) -> None:
    world.put(MATCH, replace(world.clock, goes_first=event.first))


@_on(ev.PoweredUp)
def _(world: World, event: ev.PoweredUp) -> None:
    world.put(MATCH, c.Tally(world.tally.score, event.energy))


@_on(ev.Scored)
def _(world: World, event: ev.Scored) -> None:
    world.put(MATCH, c.Tally(event.score, world.tally.energy))


@_on(ev.MatchEnded)
def _(world: World, event: ev.MatchEnded) -> None:
    for component in (c.Result(event.winner, event.ending, event.goal), c.Activation(), c.Decision(None, "nothing")):
        world.put(MATCH, component)


@_on(ev.Asked)
def _(world: World, event: ev.Asked) -> None:
    if event.decision != world.decision:
        world.put(MATCH, event.decision)


# Activation


@_on(ev.GoBegan)
def _(world: World, event: ev.GoBegan) -> None:
    world.put(MATCH, c.Go(event.side))


@_on(ev.Activated)
def _(world: World, event: ev.Activated) -> None:
    go = world.go
    world.put(event.unit, c.HasActed())
    world.put(MATCH, c.Go(go.side, (*go.units, event.unit), event.slots))
    world.put(MATCH, c.Activation(event.unit, slots=event.slots))


@_on(ev.Ordered)
def _(world: World, event: ev.Ordered) -> None:
    world.put(MATCH, c.Activation(event.unit, "ordered"))


@_on(ev.ActionTaken)
def _(world: World, event: ev.ActionTaken) -> None:
    so_far = world.activation
    world.put(MATCH, replace(so_far, slots=event.slots, taken=(*so_far.taken, (event.squad, event.kind))))
    if event.cubes:
        tally, side = world.tally, world.squad(event.squad).side
        world.put(MATCH, c.Tally(tally.score, tally.energy.but(side, tally.energy[side] - event.cubes)))


@_on(ev.ActivationEnded)
def _(world: World, event: ev.ActivationEnded) -> None:
    if world.activation.reason == "activated":
        world.put(MATCH, replace(world.go, slots=world.activation.slots))
    world.put(MATCH, c.Activation())


@_on(ev.EffectBegan)
def _(world: World, event: ev.EffectBegan) -> None:
    world.create(event.effect.id, event.effect)


@_on(ev.EffectEnded)
def _(world: World, event: ev.EffectEnded) -> None:
    world.delete(event.effect.id)


# Stamina


@_on(ev.Suppressed)
def _(world: World, event: ev.Suppressed) -> None:
    world.put(event.squad, c.Pinned())


@_on(ev.Rallied)
def _(world: World, event: ev.Rallied) -> None:
    world.strip(event.squad, c.Pinned)


@_on(ev.Regrouped, ev.Mended)
def _(world: World, event: ev.Regrouped | ev.Mended) -> None:
    if event.removed:
        world.put(event.squad, c.Stamina(world.squad(event.squad).markers - event.removed))


@_on(ev.Harmed)
def _(world: World, event: ev.Harmed) -> None:
    machine = world.squad(event.squad).card.light_machine
    world.put(event.squad, c.Models(event.models) if machine else c.Stamina(event.markers))


@_on(ev.Destroyed)
def _(world: World, event: ev.Destroyed) -> None:
    _place(world, event.squad, "destroyed")
    world.strip(event.squad, c.Pinned)


# Movement and drops


@_on(ev.Moved)
def _(world: World, event: ev.Moved) -> None:
    if event.route:
        world.put(event.squad, c.Base(event.route[-1]))


@_on(ev.Embarked)
def _(world: World, event: ev.Embarked) -> None:
    _place(world, event.squad, "carried", inside=event.transport)


@_on(ev.DropTested)
def _(world: World, event: ev.DropTested) -> None:
    if not event.passed:
        world.put(event.unit, c.Delayed())


@_on(ev.DropBegan)
def _(world: World, event: ev.DropBegan) -> None:
    for unit in (event.unit, *event.along):
        world.put(unit, c.HasActed())
        world.put(unit, c.JustDropped())
    world.put(MATCH, c.Activation(event.unit, "landed", along=event.along))


@_on(ev.Readied)
def _(world: World, event: ev.Readied) -> None:
    world.strip(event.unit, c.HasActed)
    world.strip(event.unit, c.JustDropped)


@_on(ev.Dropped, ev.DroppedAlong)
def _(world: World, event: ev.Dropped | ev.DroppedAlong) -> None:
    _place(world, event.squad, "table", event.at)
    if event.sheltered:
        world.put(event.squad, c.Sheltered())


# Missions


@_on(ev.Exited)
def _(world: World, event: ev.Exited) -> None:
    _place(world, event.squad, "exited")


@_on(ev.TriggerFired)
def _(world: World, event: ev.TriggerFired) -> None:
    id, turn = trigger_id(event.trigger), world.clock.turn
    if record := world.fired(event.trigger):
        world.put(id, c.Fired(record.first_turn, turn, (*(() if event.afresh else record.squads), event.squad)))
    else:
        world.create(id, c.Fired(turn, turn, (event.squad,)))
    world.put(MATCH, c.Story((*world.story.firings, event.trigger)))
    if event.points and (side := event.side):
        tally = world.tally
        world.put(MATCH, c.Tally(tally.score.but(side, tally.score[side] + event.points), tally.energy))
