"""Which unit gains most by acting now, and whether to end the go and let the enemy commit first."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from game.ai.foresight.foresight import Foresight, Turnout, utility
from game.ai.foresight.situations import Situations
from game.ai.foresight.threats import CHARGE, FIRE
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
from game.table.lines import Floats

_AT_THE_END = 5
"""The units that every level plans in full on the last turn, when the wrong order can throw a win away."""


def activations(foresight: Foresight, level: Level, seed: int, may_pass: bool) -> Iterator[Pick]:
    world, side = foresight.world, foresight.side
    ready = turns.ready_units(world, side)
    units = [
        unit for unit in ready if all(each.id in foresight.cast.seats for each in world.squads_of(unit.id))
    ] or ready[:1]
    foresight.now.ahead[:, 0] = [-1 if each == side else 1 for each in SIDES]
    as_it_is, gains = _at_a_glance(foresight, units, level)
    gains -= level.target_error * luck(seed, (world.clock.turn, [unit.id for unit in units]), len(units))
    order = np.argsort(-gains.round(6), kind="stable").tolist()
    planned = order[: level.units_planned if foresight.stage.agenda.turns_left else _AT_THE_END]
    if len(planned) > (not may_pass):
        resting, slope = (
            float(utility(as_it_is)[0]),
            float((utility(as_it_is + 0.05) - utility(as_it_is - 0.05))[0]) * 10,
        )
        gains[planned] = [(_planned(foresight, units[each], level, seed) - resting) / slope for each in planned]
        order = sorted(planned, key=lambda each: -round(float(gains[each]), 6))
    if may_pass and gains[order[0]] < level.patience and turns.yet_to_act(world, other(side)):
        yield Pick((cmd.Pass(),))
    yield from (Pick((cmd.Activate(units[each].id),)) for each in order)


def _at_a_glance(foresight: Foresight, units: list[Unit], level: Level) -> tuple[Floats, Floats]:
    """The odds as they are, and what each unit would add: its best attack, less what it loses by having acted."""
    world, cast, now, enemies = foresight.world, foresight.cast, foresight.now, foresight.enemies
    side = SIDES.index(foresight.side)
    rows = [[cast.seats[each.id][1] for each in world.squads_of(unit.id) if each.id in cast.seats] for unit in units]

    def acted(rows: list[int], situations: Situations, which: slice) -> None:
        situations.attacks[side, rows, which] = situations.watchful[side, rows, which] = 0
        situations.units[side, which] -= 1

    turnouts = [Turnout(), *(Turnout(edit=partial(acted, each)) for each in rows)]
    turnouts += [Turnout(harmed=((each.id, each.endurance),)) for each in enemies]
    as_it_is, *found = foresight.odds(turnouts)
    changes = np.concatenate(found) - as_it_is
    foes = slice(len(enemies))
    prizes = changes[len(units) :] * np.array([each.on_table for each in enemies])
    threats, watchful = now.threats[:, side, :, foes, 0], now.watchful[1 - side, foes, 0]
    charges = threats[CHARGE] * (1 - watchful * (1 - foresight.stage.arrives[side, :, foes, 0]))
    fire = np.minimum(threats[FIRE] / (now.endurance[1 - side, foes, 0] + 3), 1)
    attacks = (np.maximum(charges, fire) * prizes).max(axis=1, initial=0)
    # A passenger does better to wait for its ride.
    impatient = (now.ride[side, :, 0] > 0) * 0.2
    return as_it_is, level.wariness * changes[: len(units)] + [
        (level.haste * attacks - impatient)[each].sum() for each in rows
    ]


def _planned(foresight: Foresight, unit: Unit, level: Level, seed: int) -> float:
    world = foresight.world
    squads = world.squads_of(unit.id)
    with world.trying():
        activate_steadily(world, unit)
        planner = UnitPlanner(foresight.later(), level, seed)
        resting, best = planner.resting_value(), planner.value()
    steady = sum(map(odds.steady_chance, squads)) / len(squads)
    return resting + (best - resting) * (1 + steady) / 2 * (1 + level.eagerness)


def activate_steadily(world: World, unit: Unit) -> None:
    """As if every squad passed its test. It is for a world that is being tried."""
    rallied = [Rallied(each.id) for each in world.squads_of(unit.id) if each.suppressed]
    for event in (turns.activation_of(world, unit.id), *rallied, Asked(Decision(unit.side, "action"))):
        reduce(world, event)
