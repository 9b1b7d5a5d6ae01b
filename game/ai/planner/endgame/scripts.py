"""Which activations might win the match, going by straight distances. `trial.py` finds out whether they do."""

import math
from collections.abc import Iterator
from itertools import combinations, islice, permutations, product
from typing import NamedTuple

from game.ai.planner.endgame.count import Count, in_range, is_steady
from game.ai.planner.forces import whereabouts
from game.ai.planner.units import Slots, fillings
from game.model.sides import Side
from game.model.squad import Squad
from game.model.unit import Unit
from game.model.world import World
from game.rules import actions, turns
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.table.measure import CONTACT

Goal = tuple[int, ...]
"""The objectives that a squad is to hold from one spot."""

_MOST_UNITS = 10
_MOST_GOALS = 5
_MOST_ASSIGNMENTS = 4000
_HORDE, _MOST_SEQUENCES = 32, 4000
"""An army of more squads has commanders enough for tens of thousands of sequences, so only the first are tried."""


class Stage(NamedTuple):
    """A unit acts with these slots: in its own activation, or under a commander's order."""

    unit: str
    slots: Slots
    commander: Squad | None = None

    @property
    def activated(self) -> str:
        return self.commander.unit if self.commander else self.unit


class Script(NamedTuple):
    stages: tuple[Stage, ...]
    goals: dict[str, Goal]
    """For each squad that must move."""


def scripts(world: World, side: Side, count: Count) -> Iterator[Script]:
    """The shortest first."""
    tried, most = 0, _MOST_SEQUENCES if len(world.squads(side)) > _HORDE else None
    for stages in islice(_sequences(world, side, count), most):
        choices = _choices(world, stages)
        fixed = count.ours(without=list(choices))
        utmost = list(fixed)
        for goals in choices.values():
            for index in {index for goal in goals for index in goal}:
                utmost[index] += 1
        if not count.wins_with(utmost):
            continue
        for assignment in islice(product(*choices.values()), max(_MOST_ASSIGNMENTS - tried, 0)):
            tried += 1
            ours = list(fixed)
            for index in (index for goal in assignment for index in goal):
                ours[index] += 1
            if count.wins_with(ours):
                moving = zip(choices.items(), assignment, strict=True)
                yield Script(stages, {id: goal for (id, goals), goal in moving if goal != goals[0]})


def _sequences(world: World, side: Side, count: Count) -> Iterator[tuple[Stage, ...]]:
    activation, by_strategy = world.activation, world.clock.order == "strategy"
    openings: list[tuple[Stage, ...]] = [()]
    if activation.unit:
        free = [
            slots
            for slots in fillings(activation.slots, actions.allowance(activation))
            if all(slots.count(kind) == activation.slots.count(kind) for kind in ("shoot", "suppress"))
        ]
        openings = [(Stage(activation.unit, slots),) for slots in free]
        if activation.reason == "activated":
            fresh = [each for each in world.squads_of(activation.unit) if not activation.taken_by(each.id)]
            openings += [(stage,) for each in fresh if not each.suppressed for stage in _orders(world, each)]
    units = sorted(turns.yet_to_act(world, side), key=lambda unit: _remoteness(world, unit))[:_MOST_UNITS]
    later = [stage for unit in units for stage in _stages(world, unit)]
    # An enemy that can attack must not get a go in between.
    most = min(turns.units_in_a_go(world) - len(world.go.units), 2) if count.threatened else 2
    for length in range(most + 1):
        for rest in permutations(later, length):
            if length == 2:
                first, second = (world.unit(stage.activated) for stage in rest)
                if first is second or (by_strategy and turns.unit_sr(world, first) > turns.unit_sr(world, second)):
                    continue
            yield from (opening + rest for opening in openings)


def _remoteness(world: World, unit: Unit) -> float:
    """In Moves from the nearest objective. A commander helps from afar."""
    squads = world.squads_of(unit.id)
    places = [at for squad in squads if (at := whereabouts(world, squad))]
    away = min(math.dist(at, objective) for at in places for objective in world.battlefield.objectives)
    return round(away / speed(squads[0]) - 2 * (bool(hooks.order_range(unit.card))), 4)


def _stages(world: World, unit: Unit) -> Iterator[Stage]:
    squads = world.squads_of(unit.id)
    if not unit.card.flies or unit.card.transport:
        if not all(map(is_steady, squads)):
            yield Stage(unit.id, ("move", "regroup"))
        yield Stage(unit.id, ("move", "move"))
    for squad in squads:
        if is_steady(squad):
            yield from _orders(world, squad)


def _orders(world: World, commander: Squad) -> Iterator[Stage]:
    if not hooks.order_range(commander.card) or not commander.on_table:
        return
    near = []
    for unit in world.units(commander.side):
        squads = [(each, at) for each in world.squads_of(unit.id) if (at := whereabouts(world, each))]
        if squads and unit.id != commander.unit:
            away = min(math.dist(at, commander.at) - each.radius - commander.radius for each, at in squads)
            if away <= hooks.order_range(commander.card) + CONTACT + (
                0 if unit.activated and not _acting(world, unit) else 24
            ):
                near.append((round(away, 4), unit))
    for _, unit in sorted(near, key=lambda each: each[0])[:_MOST_UNITS]:
        yield Stage(unit.id, ("move",), commander)
        if any(each.suppressed or each.markers for each in world.squads_of(unit.id)):
            yield Stage(unit.id, ("regroup",), commander)


def _acting(world: World, unit: Unit) -> bool:
    return world.activation.unit == unit.id


def allowed(world: World, squad: Squad, stage: Stage, under_way: bool) -> tuple[int, bool]:
    """The Moves that the stage gives the squad, and whether it may Regroup."""
    taken = world.activation.taken_by(squad.id) if under_way else []
    if under_way and not actions.actions_left(world, squad):
        return 0, False
    return stage.slots.count("move") - taken.count("move"), stage.slots.count("regroup") > taken.count("regroup")


def _choices(world: World, stages: tuple[Stage, ...]) -> dict[str, list[Goal]]:
    """For each squad that acts: where it counts if it stays, then where it might go."""
    counts: dict[str, bool] = {}
    stride: dict[str, float] = {}
    for number, stage in enumerate(stages):
        under_way = number == 0 and world.activation.unit is not None and not stage.commander
        squads = world.squads_of(stage.unit)
        if stage.commander and not any(_in_earshot(world, each, stage.commander, stride) for each in squads):
            return {}
        for squad in squads:
            moves, regroups = allowed(world, squad, stage, under_way)
            if under_way or stage.commander:
                waits = not world.unit(squad.unit).activated
                counts[squad.id] = counts.get(squad.id, waits or not squad.suppressed) or regroups
            else:
                counts[squad.id] = is_steady(squad) or regroups
            if moves and squad.inside and squad.id not in stride:
                ride = stride.get(squad.inside, 0) + world.squad(squad.inside).radius + squad.radius + CONTACT
                stride[squad.id] = ride + (moves - 1) * speed(squad)
            elif moves:
                stride[squad.id] = stride.get(squad.id, 0) + moves * speed(squad)
    return {id: _goals(world, world.squad(id), stride.get(id, 0)) if counts[id] else [()] for id in counts}


def _in_earshot(world: World, squad: Squad, commander: Squad, stride: dict[str, float]) -> bool:
    if (at := whereabouts(world, squad)) is None or (squad.inside and squad.id not in stride):
        return False
    away = math.dist(at, commander.at) - squad.radius - commander.radius
    return away <= hooks.order_range(commander.card) + CONTACT + stride.get(squad.id, 0)


def _goals(world: World, squad: Squad, stride: float) -> list[Goal]:
    here, at, objectives = in_range(world, squad), whereabouts(world, squad), world.battlefield.objectives
    if not stride or squad.card.flies or at is None:
        return [here]
    holding = world.ruleset.holding_range + squad.radius
    away = sorted((round(math.dist(at, each), 4), index) for index, each in enumerate(objectives))
    near = [index for distance, index in away[:_MOST_GOALS] if distance <= stride + holding + 0.01]
    goals: list[Goal] = [(index,) for index in near]
    for size in (2, 3):
        for group in combinations(sorted(near), size):
            if all(math.dist(objectives[a], objectives[b]) <= 2 * holding for a, b in combinations(group, 2)):
                goals.append(group)
    return [here, *(goal for goal in goals if not set(goal) <= set(here))]
