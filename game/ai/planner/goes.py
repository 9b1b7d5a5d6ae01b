"""Which unit to activate, and when to end a go early.

A unit that waits can still fire at a charger, shake off Suppressing Fire and answer the enemy's moves.
One that acts at once gets its attack in before it is harmed.
"""

import math
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.ai.planner.forces import priced, whereabouts
from game.ai.planner.judgement import Judgement
from game.ai.planner.luck import luck
from game.ai.planner.outlook import NEIGHBOURS, Outlook
from game.ai.planner.units import UnitPlanner
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Activation
from game.model.sides import Side, other
from game.model.unit import Unit
from game.model.world import World
from game.rules import turns

_MOST_FORESEEN = 4


def activations(world: World, side: Side, judgement: Judgement, seed: int) -> Iterator[Command]:
    ready = turns.ready_units(world, side)
    may_pass = bool(world.go.units and turns.yet_to_act(world, other(side)))
    if len(ready) > 1 or may_pass:
        # Replies are dear to read, and only the chosen unit's need be.
        glance = replace(judgement, reads_replies=False)
        outlook = Outlook(world, side, glance, world.squads_of(_nearest_the_enemy(world, side, ready).id))
        hastes = haste(outlook, ready, seed)
        ready = sorted((unit for unit in ready if unit.id in hastes), key=lambda unit: -hastes[unit.id])
        if may_pass and hastes[ready[0].id] < judgement.patience:
            yield cmd.Pass()
        if judgement.eagerness and len(ready) > 1 and outlook.foes.waiting.any():
            ready = sorted(ready[:_MOST_FORESEEN], key=lambda unit: -hastes[unit.id] - _foreseen(outlook, unit, seed))
    yield cmd.Activate(ready[0].id)


def _foreseen(outlook: Outlook, unit: Unit, seed: int) -> float:
    """More haste for a unit whose plan gains much, and less if it gives the enemy a target."""
    judgement = outlook.judgement
    gain, risk = UnitPlanner(outlook, Activation(unit.id), seed).promise()
    return round((judgement.eagerness * gain - judgement.wariness * risk) / outlook.worths.typical, 6)


def _nearest_the_enemy(world: World, side: Side, ready: list[Unit]) -> Unit:
    enemies = np.array([squad.at for squad in world.on_table(other(side))])
    if len(world.squads()) <= NEIGHBOURS or not len(enemies):
        return ready[0]
    places = np.array([whereabouts(world, world.squads_of(unit.id)[0]) or (math.inf, math.inf) for unit in ready])
    return ready[int(((places[:, None] - enemies) ** 2).sum(axis=2).min(axis=1).round(4).argmin())]


def haste(outlook: Outlook, ready: list[Unit], seed: int) -> dict[str, float]:
    """What each unit in view gains by acting now and not later, in squads' worth."""
    world, judgement, own, foes = outlook.world, outlook.judgement, outlook.own, outlook.foes
    chances, prices = outlook.chances, outlook.prices
    arrives = np.where(foes.watchful, outlook.ours.arrives[..., 0], 1.0)
    shots = np.maximum(priced(chances.standing, prices), priced(chances.moving, prices))
    attacks = np.maximum(shots, chances.charging * arrives * prices.sum(axis=1))
    threats = outlook.threats_now
    drawn = (threats**3 / ((threats**2).sum(axis=1, keepdims=True) + 1e-9)).sum(axis=0)
    peril = np.tanh(drawn / (outlook.own_worth.sum(axis=1) + outlook.own_stake + 1e-9))
    fleeting = (attacks * foes.waiting).max(axis=1, initial=0)
    gains = attacks.max(axis=1, initial=0) * peril * judgement.peril + fleeting * judgement.fleeting + drawn * 0.2
    if foes.waiting.any():
        gains -= judgement.prey_waits * outlook.prey.max(axis=0, initial=0) + judgement.holder_waits * outlook.own_stake
        gains -= judgement.strong_waits * outlook.own_worth[:, 0] + judgement.crowd_waits * outlook.worths.typical
        gains -= judgement.swing_waits * np.array([outlook.objectives.swings.get(each.id, 0.0) for each in own.squads])
    else:
        # With no reply to come, the guns go first, so that those who move see what is left to do.
        gains += 0.1 * shots.max(axis=1, initial=0) - 0.05 * outlook.own_stake
    hastes: dict[str, float] = {}
    ids = {unit.id for unit in ready}
    for squad, gain in zip(own.squads, (gains / outlook.worths.typical).tolist(), strict=True):
        if squad.unit in ids:
            riding = squad.inside is not None and not world.unit(world.squad(squad.inside).unit).activated
            hastes[squad.unit] = hastes.get(squad.unit, 0.0) + (-5.0 if riding else gain)
    whims = (luck(seed, ("go", world.clock.turn, len(ready)), len(hastes)) - 0.5) * judgement.whim * 4
    return {id: round(value + whim, 6) for (id, value), whim in zip(hastes.items(), whims.tolist(), strict=True)}
