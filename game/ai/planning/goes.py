"""Which unit gains most by acting now, and whether to end the go and let the enemy commit first."""

from collections.abc import Iterator

import numpy as np

from game.ai.foresight.foresight import Foresight
from game.ai.planning.haste import at_a_glance
from game.ai.planning.levels import Level
from game.ai.planning.luck import luck
from game.ai.planning.units import Pick, UnitPlanner
from game.model import commands as cmd
from game.model.components import Decision
from game.model.events import Asked, Rallied
from game.model.reducer import reduce
from game.model.sides import SIDES, other
from game.model.unit import Unit
from game.model.world import World
from game.rules import odds, turns

_AT_THE_END = 5
"""The units that every level plans in full on the last turn, when the wrong order can throw a win away."""


def activations(foresight: Foresight, level: Level, seed: int, may_pass: bool) -> Iterator[Pick]:
    world, side = foresight.world, foresight.side
    ready = turns.ready_units(world, side)
    units = [
        unit for unit in ready if all(each.id in foresight.cast.seats for each in world.squads_of(unit.id))
    ] or ready[:1]
    foresight.now.ahead[:, 0] = [-1 if each == side else 1 for each in SIDES]
    odds, usual, gains = at_a_glance(foresight, units, level)
    gains -= level.target_error * luck(seed, (world.clock.turn, [unit.id for unit in units]), len(units))
    order = np.argsort(-gains.round(6), kind="stable").tolist()
    last_turn = not foresight.stage.agenda.turns_left
    planned = order[: _AT_THE_END if last_turn else level.units_planned]
    if len(planned) > (not may_pass):
        promises = np.array([_planned(foresight, units[each], level, seed) for each in planned]) - odds
        gains[planned] = promises / usual if last_turn else gains[planned] + level.promise * promises / usual
        order = sorted(planned, key=lambda each: -round(float(gains[each]), 6))
    if may_pass and gains[order[0]] < level.patience and turns.yet_to_act(world, other(side)):
        yield Pick((cmd.Pass(),))
    yield from (Pick((cmd.Activate(units[each].id),)) for each in order)


def _planned(foresight: Foresight, unit: Unit, level: Level, seed: int) -> float:
    """The odds once it has acted."""
    world = foresight.world
    squads = world.squads_of(unit.id)
    with world.trying():
        activate_steadily(world, unit)
        planner = UnitPlanner(foresight.later(), level, seed)
        resting, best = foresight.odds_of([planner.resting_value(), planner.value()])
    steady = sum(map(odds.steady_chance, squads)) / len(squads)
    return float(resting + (best - resting) * (1 + steady) / 2 * (1 + level.eagerness))


def activate_steadily(world: World, unit: Unit) -> None:
    """As if every squad passed its test. It is for a world that is being tried."""
    rallied = [Rallied(each.id) for each in world.squads_of(unit.id) if each.suppressed]
    for event in (turns.activation_of(world, unit.id), *rallied, Asked(Decision(unit.side, "action"))):
        reduce(world, event)
