"""What a mission marks on the table, and what is written beside each mark."""

from collections import defaultdict
from functools import lru_cache
from typing import Literal, NamedTuple

import shapely
from msgspec.structs import replace

from game.model.events import TriggerFired
from game.model.mission import Area, Exit, Objective, Trigger, key_of
from game.model.plot import Plot
from game.model.sides import SIDES, Side
from game.model.world import World
from game.rules import control
from game.rules.firings import is_open
from game.rules.missions import triggers
from game.rules.missions.conditions import CONDITIONS, called, side_of
from game.rules.phrases import listed
from game.rules.words.goals import arrivals_due, turn_of
from game.rules.words.names import objective_letter
from game.table.measure import Point
from game.table.shapes import Shape, union

Role = Literal["leader", "named"]


class ObjectiveMark(NamedTuple):
    """The objectives that stand on one spot."""

    number: int
    at: Point
    letter: str
    """Empty if it has a name."""
    label: str
    is_open: bool


class ArrivalMark(NamedTuple):
    at: Point
    side: Side
    label: str


def objective_marks(world: World) -> list[ObjectiveMark]:
    spots = defaultdict(list)
    for index, at in enumerate(world.battlefield.objectives):
        spots[at].append(index)
    return [_objective_mark(world, at, indices) for at, indices in spots.items()]


def _objective_mark(world: World, at: Point, indices: list[int]) -> ObjectiveMark:
    terms, turn = [world.plot.objectives[index] for index in indices], world.clock.turn
    first = min(terms, key=lambda each: (not is_open(world, each.after), each.from_turn))
    letter, opened = "" if first.name else objective_letter(indices[0]), is_open(world, first.after)
    if all(replace(each, number=0) == Objective() for each in terms):
        return ObjectiveMark(indices[0], at, letter, "", True)
    when = max(turn, first.from_turn)
    worth = max(sum(control.worth(world, each, side, when) for each in terms) for side in SIDES) or first.points
    worth += min(_bonus(world, first.name, side) for side in SIDES if first.side in (None, side))
    parts = [f"+{worth}", f"for {first.side.title()}" if first.side else ""]
    parts.append("once it opens" if not opened else f"from turn {when}" if when > turn else "")
    label = ": ".join(filter(None, (first.name, " ".join(filter(None, parts)) if worth else "")))
    return ObjectiveMark(indices[0], at, letter, label, opened)


def _bonus(world: World, name: str, side: Side) -> int:
    """What triggers add at this turn's end for holding just this objective."""
    plot, last = world.plot, world.clock.turn == world.clock.turns
    return sum(
        each.points
        for each in _holding(plot).get(key_of(name), ())
        if each.side == side_of(each) == side
        and (last if each.check == "match end" else each.repeat and each.check == "turn end")
        and triggers.is_armed(world, each)
    )


@lru_cache(maxsize=8)
def _holding(plot: Plot) -> dict[str, list[Trigger]]:
    found = defaultdict(list)
    for each in plot.triggers:
        if each.when == "holds" and len(plot.objectives_named(each.where)) == 1:
            found[key_of(each.where)].append(each)
    return found


def exit_label(world: World, exit: Exit) -> str:
    whose = f"{called(world.plot, exit.who or exit.side)} exit"
    shut = f", from turn {turn}" if (turn := turn_of(world, exit.after)) else ", closed"
    return f"{exit.name}: " * bool(exit.name) + whose + shut * (not is_open(world, exit.after))


def arrival_marks(world: World) -> list[ArrivalMark]:
    """Where units are due to arrive. Those that wait for a trigger are known to both sides too."""
    spots = defaultdict(list)
    for side in SIDES:
        for each in arrivals_due(world, side):
            certain = isinstance(each.arrives, int) or is_open(world, each.arrives)
            spots[side, each.when if certain else "later"].append(each)
    return [
        ArrivalMark(each.at, side, "" if number else f"{_party([one.unit.name for one in due])}: {when}")
        for (side, when), due in spots.items()
        for number, each in enumerate({each.at: each for each in due}.values())
    ]


def _party(names: list[str]) -> str:
    return listed(names) if len(names) == 1 else f"{len(names)} units"


@lru_cache(maxsize=8)
def _weighty(plot: Plot) -> list[Trigger]:
    """The triggers that do more than say a line."""
    keys = set(map(key_of, plot.awaited))
    return [each for each in plot.triggers if each.wins or each.points or each.star or key_of(each.name) in keys]


@lru_cache(maxsize=8)
def marked_areas(plot: Plot) -> list[Area]:
    named = (each.where for each in _weighty(plot) if CONDITIONS[each.when].where == "area")
    return [plot.mission.areas[index] for index in sorted({n for name in named for n in plot.areas_named(name)})]


@lru_cache(maxsize=8)
def roles(plot: Plot) -> dict[str, Role]:
    """The squads that a goal singles out."""
    goals = (each for each in plot.triggers if each.wins or each.points or each.star)
    whos = {key_of(each.who) for each in goals if CONDITIONS[each.when].who == "squads"} - set(SIDES)
    leaders = {f"{side} leader" for side in SIDES} & whos
    found: dict[str, Role] = {id: "named" for who in whos for id in plot.squads(who)}
    return found | {id: "leader" for who in leaders for id in plot.squads(who)}


@lru_cache(maxsize=8)
def billings(plot: Plot) -> dict[str, str]:
    """What the mission calls each unit whose own name does not say."""
    found = {unit.id: unit.called.strip() for unit in plot.forces if key_of(unit.called) not in key_of(unit.name)}
    return found | {unit.id: "Leader" for unit in plot.forces if roles(plot).get(unit.squad_ids[0]) == "leader"}


def scene_of(world: World, event: TriggerFired) -> Point:
    """Where on the table a trigger is best said to have fired."""
    plot, trigger = world.plot, world.plot.triggers[event.trigger]
    condition = CONDITIONS[trigger.when]
    if event.squad:
        return world.standing(squad := world.squad(event.squad)) or squad.at
    if condition.where == "objective" and (named := plot.objectives_named(trigger.where)):
        return world.battlefield.objectives[named[0]]
    if shapes := condition.shapes(plot, trigger):
        return middle_of(shapes[:1])
    if roles(plot).keys() & (squads := plot.squads(trigger.who)):
        return world.squad(squads[0]).at
    return world.battlefield.size[0] / 2, world.battlefield.size[1] / 2


@lru_cache(maxsize=256)
def middle_of(shapes: tuple[Shape, ...]) -> Point:
    point = shapely.point_on_surface(union(shapes))
    return (0.0, 0.0) if point.is_empty else (point.x, point.y)
