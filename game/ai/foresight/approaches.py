"""How squads can get at each other: the cost of a charge, and whether a Move finds a line of sight.

Most levels guess from the straight line. `elite` follows the terrain.
"""

from typing import NamedTuple

import numpy as np

from game.ai.foresight.arrays import Numbers
from game.ai.foresight.cast import Cast
from game.ai.foresight.lines import Lines, Party
from game.model.squad import Squad
from game.model.world import World
from game.rules.movement import speed
from game.rules.sight import FIRING_OVER
from game.table.bases import Disc
from game.table.derived import derived
from game.table.measure import rounded
from game.table.patterns import ring
from game.table.routes import Reach
from game.table.sightlines import Footing, sightlines_of
from game.table.table import Table
from game.table.terrain import Movement

_PEEK = 0.5
_BEYOND = 0.5
_STEPS = np.concatenate([ring(8, 0.95), ring(6, 0.48, 0.5)])
_FLANKS = np.array([[(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))] for turn in (0, -0.8, 0.8)])


class Approaches(NamedTuple):
    """From attackers (rows) to targets (columns)."""

    run: Numbers
    """The cost of getting into contact."""
    blur: float
    """The last inches of a run, which the terrain may yet take away."""
    peek: Numbers
    """The chance of a line of sight after one Move."""


def guessed(lines: Lines) -> Approaches:
    """Whatever hides a squad is likely to be in the way, too."""
    return Approaches(lines.gap + 1.5 * lines.hidden, 3.0, np.where(lines.hidden, _PEEK, 1.0))


def traced(world: World, cast: Cast, attackers: Party, targets: Party, lines: Lines) -> Approaches:
    """For attackers that stand where the world has them, since what is found about each is kept."""
    run, _, peek = guessed(lines)
    own, table = (attackers.side, attackers.rows), world.table
    able = cast.duels.fights[attackers.side, cast.kind[own][:, None], cast.kind[targets.side, targets.rows], 0] > 0
    charges = able & (lines.gap <= 2 * cast.speed[own] + _BEYOND) & (lines.gap > 0.1)
    peeks = lines.hidden & (lines.gap <= cast.range[own] + cast.speed[own])
    for row in np.flatnonzero((charges | peeks).any(axis=1) & attackers.afoot).tolist():
        squad = cast.sides[attackers.side][attackers.rows[row]]
        base = Disc(rounded(attackers.footing.at[row]), squad.radius)
        if len(near := np.flatnonzero(charges[row])):
            back = base.at - targets.footing.at[near]
            back *= (cast.radius[targets.side, targets.rows[near]] + squad.radius) / np.hypot(*back.T)[:, None]
            contacts = (targets.footing.at[near] + back @ _FLANKS).reshape(-1, 2)
            run[row, near] = _reach_for(table, squad, base).costs(contacts).reshape(len(_FLANKS), -1).min(axis=0)
        if len(hidden := np.flatnonzero(peeks[row])):
            stations = _stations(table, squad.card.movement, base, speed(squad))
            seen = (~sightlines_of(table).view(stations, targets.footing.only(hidden)).hidden).sum(axis=0)
            peek[row, hidden] = np.minimum(0.1 + 0.4 * seen, 0.9)
    return Approaches(run.clip(max=1e3), 0.1, peek)


def traced_back(world: World, cast: Cast, spots: Party, enemies: Party, lines: Lines, theirs: Approaches) -> Approaches:
    """From one squad's many spots. A way costs the same in either direction, so it is traced from the enemy's end."""
    run, squad = guessed(lines).run, cast.sides[spots.side][spots.rows[0]]
    able = (
        cast.duels.fights[spots.side, cast.kind[spots.side, spots.rows[0]], cast.kind[enemies.side, enemies.rows], 0]
        > 0
    )
    charges = able & (lines.gap <= 2 * speed(squad) + _BEYOND) & (lines.gap > 0.1)
    for column in np.flatnonzero(charges.any(axis=0)).tolist():
        enemy, near = cast.sides[enemies.side][enemies.rows[column]], np.flatnonzero(charges[:, column])
        reach = _reach_for(world.table, squad, Disc(rounded(enemies.footing.at[column]), squad.radius), enemy.radius)
        # The bases meet well before their centres would, and those inches may have cost double.
        short = (squad.radius + enemy.radius) * (1 + (enemies.footing.cover[column] > 0) * 0.7)
        run[near, column] = np.maximum(reach.costs(spots.footing.at[near]) - short, lines.gap[near, column])
    return Approaches(run.clip(max=1e3), 0.1, theirs.peek.T)


def _reach_for(table: Table, squad: Squad, base: Disc, other: float = 0.0) -> Reach:
    more = 2 * (squad.radius + other) if other else _BEYOND
    return _reach(table.ground(squad.card.movement), base, 2 * speed(squad) + more)


_reach = derived(256)(Reach)


@derived(256)
def _stations(table: Table, movement: Movement, base: Disc, pace: float) -> Footing:
    """Spots that one Move takes a squad to."""
    points = (base.at + _STEPS * pace).round(4)
    points = points[np.isfinite(Reach(table.ground(movement), base, pace).costs(points))]
    return sightlines_of(table).footing(points, base.radius + FIRING_OVER)
