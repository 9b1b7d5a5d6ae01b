"""A mission as its author needs to see it: where everyone stands, and all that may happen, story included."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.mission import Area, Exit, Trigger
from game.model.reducer import reduce
from game.model.scenario import Enlisted, Scenario
from game.model.sides import SIDES, Side
from game.model.world import World
from game.rules.missions import arrivals
from game.rules.phrases import counted
from game.rules.words.goals import arrivals_due, goals, in_words, without_a_goal
from game.rules.words.landmarks import exit_label
from game.table.measure import Point


class Stand(NamedTuple):
    """A placed unit."""

    number: int
    side: Side
    name: str
    about: str
    spots: tuple[Point, ...]
    """Empty for a passenger."""
    radius: float
    arrives: str
    """Empty if it is there from the start."""


class Synopsis(NamedTuple):
    stands: tuple[Stand, ...]
    exits: tuple[tuple[Exit, str], ...]
    areas: tuple[Area, ...]
    objectives: tuple[tuple[str, Point], ...]
    """Those that have names."""
    goals: dict[Side, list[str]]
    otherwise: str
    triggers: tuple[tuple[int, str], ...]


def synopsis_of(scenario: Scenario) -> Synopsis:
    world = World(scenario)
    plot = world.plot
    objectives = zip(plot.objectives, scenario.battlefield.objectives, strict=True)
    return Synopsis(
        tuple(_stands(World(scenario))),
        tuple((each, exit_label(world, each)) for each in plot.mission.exits),
        plot.mission.areas,
        tuple((each.name, at) for each, at in objectives if each.name),
        {side: list(map(str, goals(world, side))) for side in SIDES},
        without_a_goal(world),
        tuple((each.number, _told(world, each)) for each in plot.triggers),
    )


def _stands(world: World) -> Iterator[Stand]:
    """Those that come later stand where they would if nobody had moved."""
    whens = {each.unit.id: each.when for side in SIDES for each in arrivals_due(world, side) if each.arrives}
    walking = [unit for unit in world.plot.posted if unit.post and unit.post.carrier is None]
    for event in arrivals.arrive(world, sorted(walking, key=lambda unit: unit.id in whens)):
        reduce(world, event)
    for unit in world.plot.posted:
        assert unit.post
        squads, when = [world.squad(id) for id in unit.squad_ids], whens.get(unit.id, "")
        spots = tuple(each.at for each in squads if each.on_table)
        about = _about(unit, (squads[0].inside or "").partition(".")[0], when)
        yield Stand(unit.post.number, unit.side, unit.called or unit.name, about, spots, squads[0].radius, when)


def _about(unit: Enlisted, transport: str, when: str) -> str:
    size = f"a tray of {unit.tray}" if unit.tray > 1 else counted(len(unit.squads), "squad")
    parts = [
        f"{unit.id}, {unit.called or unit.name}: {unit.side} {unit.card.name}",
        "a structure" if unit.card.structure else size,
        transport and f"inside {transport}",
        when and f"arriving {'in ' * when.startswith('turn')}{when}",
    ]
    return ", ".join(filter(None, parts))


def _told(world: World, trigger: Trigger) -> str:
    effects = {
        f"{trigger.side} scores {trigger.points}": trigger.points,
        f"{trigger.side} wins": trigger.wins,
        f"{trigger.side} earns a star": trigger.star,
        f"{trigger.speaker or 'the story'} says “{' '.join(trigger.say.split())}”": trigger.say,
    }
    does = ", and ".join(filter(effects.get, effects))
    when = in_words(world, trigger) + ", every turn" * trigger.repeat
    return f"{trigger.name or 'Unnamed'}: {when}" + f"; then {does}" * bool(does)
