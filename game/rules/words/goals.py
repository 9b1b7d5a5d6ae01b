"""A mission in words, written from its rules, so that the two cannot disagree. Nothing that is only said is told."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from game.model.mission import Objective, Trigger
from game.model.scenario import Enlisted
from game.model.sides import Side
from game.model.world import World
from game.rules import control
from game.rules.firings import first_fired, is_open
from game.rules.missions import arrivals, triggers
from game.rules.missions.conditions import CONDITIONS, OfSquads, exits_for
from game.rules.phrases import counted, listed
from game.rules.words.names import objective_name
from game.table.measure import Point
from game.table.shapes import Shape

Standing = Literal["open", "locked", "met", "failed"]


class Goal(NamedTuple):
    side: Side
    kind: Literal["win", "points", "star"]
    reward: str
    text: str
    progress: str = ""
    standing: Standing = "open"
    squads: tuple[str, ...] = ()
    shapes: tuple[Shape, ...] = ()
    points: tuple[Point, ...] = ()
    """With `squads` and `shapes`, what to light when it is pointed at."""
    trigger: int | None = None
    scoring: bool = False
    """Whether it is an objective that would score if the turn ended now."""

    def __str__(self) -> str:
        return f"{self.reward}: {self.text}"


class Arrival(NamedTuple):
    unit: Enlisted
    at: Point
    when: str
    arrives: int | str


def without_a_goal(world: World) -> str:
    """How the match ends if no goal wins it."""
    last = f"If nobody has won by the end of turn {world.clock.turns}, the higher score wins, or else the smaller loss"
    return f"A side with no squad left loses at once. {last} (G5)."


def goals(world: World, side: Side) -> list[Goal]:
    """What wins, then what scores, then what earns a star."""
    found = [*_of_objectives(world, side), *_of_triggers(world, side)]
    return sorted(found, key=lambda goal: ("win", "points", "star").index(goal.kind))


def _of_objectives(world: World, side: Side) -> Iterator[Goal]:
    """Those that are on the same terms make one goal."""

    def terms(index: int) -> tuple[int, int, str]:
        each = world.plot.objectives[index]
        return each.from_turn, each.points, each.after

    own = [index for index, each in enumerate(world.plot.objectives) if each.side in (None, side) and each.points]
    holders = control.holders(world)
    for _, alike in groupby(sorted(own, key=terms), terms):
        indices = list(alike)
        objective, names = world.plot.objectives[indices[0]], dict.fromkeys(objective_name(world, n) for n in indices)
        held = sum(holders[index] == side for index in indices)
        yield Goal(
            side,
            "points",
            f"+{objective.points} a turn",
            f"{'each of ' * (len(indices) > 1)}{listed(list(names))} held{_from(world, objective)}",
            f"{held} of {len(indices)}",
            "open" if is_open(world, objective.after) else "locked",
            points=tuple(world.battlefield.objectives[index] for index in indices),
            scoring=bool(held and not world.result.winner and control.worth(world, objective, side, world.clock.turn)),
        )


def _from(world: World, objective: Objective) -> str:
    start = f", from turn {objective.from_turn}" * (objective.from_turn > max(world.clock.turn, 1))
    return start + (f", {after(world, objective.after)}" if objective.after else "")


def _of_triggers(world: World, side: Side) -> Iterator[Goal]:
    for index, trigger in enumerate(world.plot.triggers):
        if trigger.side != side:
            continue
        if trigger.wins:
            yield _goal(world, index, side, "win", "Win")
        elif trigger.points:
            yield _goal(world, index, side, "points", f"+{trigger.points}{' a turn' * trigger.repeat}")
        if trigger.star:
            yield _goal(world, index, side, "star", "Star")


def _goal(world: World, index: int, side: Side, kind: Literal["win", "points", "star"], reward: str) -> Goal:
    plot, trigger = world.plot, world.plot.triggers[index]
    condition = CONDITIONS[trigger.when]
    return Goal(
        side,
        kind,
        reward,
        in_words(world, trigger) + _while_shut(world, trigger),
        condition.progress(world, trigger),
        _standing(world, index),
        plot.squads(trigger.who) if condition.who == "squads" else (),
        condition.shapes(plot, trigger),
        tuple(
            world.battlefield.objectives[n]
            for n in plot.objectives_named(trigger.where)
            if condition.where == "objective"
        ),
        index,
    )


def _while_shut(world: World, trigger: Trigger) -> str:
    """What opens the way out, while every exit that the goal could use is shut."""
    exits = exits_for(world.plot, trigger.who) if trigger.when == "exited" else []
    if not exits or any(is_open(world, each.after) for each in exits):
        return ""
    return ", " + " or ".join(dict.fromkeys(after(world, each.after) for each in exits))


def _standing(world: World, index: int) -> Standing:
    trigger = world.plot.triggers[index]
    condition = CONDITIONS[trigger.when]
    again = trigger.repeat or (trigger.each and isinstance(condition, OfSquads))
    if world.fired(index) and not again:
        return "met"
    if (trigger.unless and first_fired(world, trigger.unless) is not None) or condition.is_lost(world, trigger):
        return "failed"
    return "open" if triggers.is_armed(world, trigger) else "locked"


def in_words(world: World, trigger: Trigger) -> str:
    """All that must hold for it to fire."""
    clauses = [_what_and_when(world, trigger)]
    if trigger.after:
        clauses.append(after(world, trigger.after, trigger.wait))
    if trigger.unless:
        clauses.append(f"unless {happening(world, trigger.unless)}")
    return ", ".join(filter(None, clauses)) or "at once"


def _what_and_when(world: World, trigger: Trigger) -> str:
    what = CONDITIONS[trigger.when].phrase(world.plot, trigger)
    if not what and trigger.wins and trigger.check == "match end":
        return f"lasting to the end of turn {world.clock.turns}"
    only_star = trigger.star and not (trigger.points or trigger.wins)  # It is tried however the match ends (N8).
    last = "when the match ends" if only_star else f"at the end of turn {world.clock.turns}"
    when = {"always": "", "turn end": "at a turn's end", "match end": last}
    return " ".join(filter(None, (what, when[trigger.check])))


def after(world: World, name: str, wait: int = 0) -> str:
    if turn := turn_of(world, name):
        return f"from turn {turn + wait}"
    return f"{counted(wait, 'turn') + ' ' if wait else ''}after {happening(world, name)}"


def turn_of(world: World, name: str) -> int | None:
    """The turn at whose start this name fires, if nothing but the clock has a say."""
    named = [world.plot.triggers[index] for index in world.plot.triggers_named(name)]
    if any(each.when != "turn" or each.check != "always" or each.after or each.unless for each in named):
        return None
    return min((each.count or 1 for each in named), default=None)


def happening(world: World, name: str) -> str:
    """What makes the triggers of this name fire. One that itself waits on others is called by its name."""
    named = [world.plot.triggers[index] for index in world.plot.triggers_named(name)]
    if not 0 < len(named) <= 2 or any(each.after or each.unless for each in named):
        return f"“{name}”"
    return " or ".join(dict.fromkeys(_what_and_when(world, each) or "the start" for each in named))


def steps_towards_goals(world: World) -> dict[str, str]:
    """For each trigger that `happening` calls by its name, what makes it fire."""
    plot = world.plot
    return {
        name: " or ".join(in_words(world, plot.triggers[index]) for index in plot.triggers_named(name))
        for name in plot.awaited
        if happening(world, name) == f"“{name}”"
    }


def arrivals_due(world: World, side: Side) -> list[Arrival]:
    """The side's units that are still waiting."""
    waiting = (unit for unit in world.plot.posted if world.squad(unit.squad_ids[0]).place == "waiting")
    posts = ((unit, arrivals.post_of(world, unit.id)) for unit in waiting if unit.side == side)
    return [Arrival(unit, post.at, _when(world, post.arrives), post.arrives) for unit, post in posts if post]


def _when(world: World, arrives: int | str) -> str:
    if isinstance(arrives, int):
        return f"turn {arrives}"
    if turn := turn_of(world, arrives):
        return f"turn {turn}"
    return "next turn" if is_open(world, arrives) else f"the turn after {happening(world, arrives)}"
