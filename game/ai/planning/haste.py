"""What each unit gains by acting now and not later, at a glance.

One that waits can still fire at a charger, shake off Suppressing Fire and answer the enemy's moves. One that acts at
once gets its attack in before it is harmed, and before its target has fired or got away.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from game.ai.foresight.foresight import Foresight, Turnout
from game.ai.foresight.situations import Situations
from game.ai.foresight.skirmish import Fates
from game.ai.foresight.threats import CHARGE, FIRE
from game.ai.planning.levels import Level
from game.model.sides import SIDES
from game.model.unit import Unit
from game.table.lines import Floats

_RIDING = 0.6
"""A passenger does better to wait for its ride."""


class Glance(NamedTuple):
    odds: Floats
    """As things are."""
    usual: float
    """What a usual squad is worth, in the odds."""
    hastes: Floats
    """By unit, in usual squads."""


def at_a_glance(foresight: Foresight, units: list[Unit], level: Level) -> Glance:
    world, seats, enemies = foresight.world, foresight.cast.seats, foresight.enemies
    side = SIDES.index(foresight.side)
    rows = [[seats[each.id][1] for each in world.squads_of(unit.id) if each.id in seats] for unit in units]

    def off_guard(rows: list[int], situations: Situations, which: slice) -> None:
        situations.watchful[side, rows, which] = 0

    def committed(rows: list[int], situations: Situations, which: slice) -> None:
        situations.moves[side, rows, which] = 0

    turnouts = [Turnout(edit=partial(edit, each)) for edit in (off_guard, committed) for each in rows]
    turnouts += [Turnout(harmed=((each.id, each.endurance),)) for each in (*enemies, *foresight.cast.sides[side])]
    verdict = foresight.verdict([Turnout(), *turnouts])
    odds = verdict.odds * (-1) ** side
    guards, moves, prizes, losses = np.split(odds[1:] - odds[0], np.cumsum([len(units), len(units), len(enemies)]))
    usual = float(np.abs(np.concatenate([prizes, losses])).mean()) + 0.05
    by_squad = _urgency(foresight, verdict.fates, prizes * [each.on_table for each in enemies], -losses, level) / usual
    by_squad -= level.thrift + _RIDING * (foresight.now.ride[side, : len(losses), 0] > 0)
    by_unit = (level.wariness * guards + level.reserve * moves) / usual
    return Glance(odds[:1], usual, by_unit + [by_squad[each].sum() for each in rows])


def _urgency(foresight: Foresight, fates: Fates, prizes: Floats, worths: Floats, level: Level) -> Floats:
    """By squad, in the odds. `prizes` are for destroying each enemy, and `worths` those of the side's own squads."""
    now, side = foresight.now, SIDES.index(foresight.side)
    own, foes = (side, slice(len(worths))), (1 - side, slice(len(prizes)), 0)
    pairs = (*own, slice(len(prizes)), 0)
    arrives = 1 - now.watchful[foes] * (1 - foresight.stage.arrives[pairs])
    fire = np.minimum(now.threats[FIRE][pairs] / (now.endurance[foes] + 3), 1) * prizes
    attacks = np.maximum(fire, now.threats[CHARGE][pairs] * arrives * fates.steady[own][:, :1] * prizes)
    harm = 1 - fates.fitness[1][own][:, 0] / (fates.fitness[0][own][:, 0] + 1e-6)
    urgency: Floats = (
        level.haste * fire.max(axis=1, initial=0)
        + level.fleeting * (attacks * (now.attacks[foes] >= 1)).max(axis=1, initial=0)
        + harm * (level.peril * attacks.max(axis=1, initial=0) + level.flight * worths)
    )
    return urgency
