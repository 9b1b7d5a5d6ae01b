"""`elite` looks at the reply: where each enemy can really get to, and what it would do from there."""

import numpy as np

from game.ai.planner import ways
from game.ai.planner.forces import PEEK, Lines, Prospects, lines_between, prospects, shot_row
from game.ai.planner.outlook import Outlook, Standing
from game.model.squad import Squad
from game.rules.movement import speed
from game.rules.sight import FIRING_OVER
from game.table.bases import Disc
from game.table.derived import derived
from game.table.lines import Floats
from game.table.measure import CONTACT, rounded
from game.table.routes import Reach
from game.table.sightlines import Flags, Footing, sightlines_of, together
from game.table.table import Table
from game.table.terrain import Movement

_SHORTLIST = 10
_OUT_OF_THE_RUNNING = 1000.0
_STEPS = np.concatenate([ways.ring(16, 0.998), ways.ring(8, 0.74, 0.5), ways.ring(8, 0.495)])
_RUNS = np.concatenate([ways.ring(round(12 * share) + 4, share) for share in (0.4, 0.7, 1, 1.25, 1.5, 1.75, 1.99)])


@derived(256)
def _stations(table: Table, movement: Movement, base: Disc, pace: float) -> Footing:
    """Where a squad stands, and then the spots that one Move takes it to."""
    points = (base.at + _STEPS * pace).round(4)
    points = points[np.isfinite(Reach(table.ground(movement), base, pace).costs(points))] if pace else points[:0]
    return sightlines_of(table).footing(np.concatenate([[base.at], points]), base.radius + FIRING_OVER)


def with_replies(outlook: Outlook, squad: Squad, standing: Standing, hopes: Floats, legs: Floats) -> Standing:
    """Weigh again the danger at the spots that it `hopes` most of. Any other spot is then out of the running."""
    foes = outlook.foes
    if not foes.in_play.any():
        return standing
    order = np.argsort(-(hopes + standing.danger * 0.4).round(6), kind="stable")
    spots = np.concatenate([order[legs[order] == each][:_SHORTLIST] for each in (0, 1, 2, np.inf)])
    threats, seen = _real_prospects(outlook, squad, standing.footing.only(spots))
    danger, offence = standing.danger + _OUT_OF_THE_RUNNING, standing.offence.copy()
    danger[spots] = outlook.danger(squad, threats, standing.holding[spots])
    # Where an enemy cannot find a line of sight to us, we are not likely to find one to it.
    peek, lines = np.where(seen, PEEK, PEEK / 4).T, standing.lines
    offence[spots] = outlook.offence(
        squad, Lines(lines.gap[spots], lines.hidden[spots], lines.cover[spots], *lines[3:]), peek
    )
    change = standing.danger - danger + offence - standing.offence
    return standing._replace(steady=standing.steady + change, suppressed=standing.suppressed + change, danger=danger)


def _real_prospects(outlook: Outlook, squad: Squad, spots: Footing) -> tuple[Prospects, Flags]:
    """Each enemy (a row) against the squad at each spot, from the best of its stations; and whether any sees it."""
    world, foes, row = outlook.world, outlook.foes, outlook.own.row[squad.id]
    footings = [
        _stations(world.table, enemy.card.movement, Disc(rounded(at), enemy.radius), speed(enemy) * enemy.on_table)
        for enemy, at in zip(foes.squads, foes.footing.at, strict=True)
    ]
    counts = [len(footing.at) for footing in footings]
    who, starts = np.repeat(foes_rows := outlook.foe_rows, counts), np.cumsum([0, *counts[:-1]])
    own = slice(row, row + 1)
    _, lines = lines_between(
        world,
        spots,
        outlook.own.radius[own],
        outlook.own.flies[own],
        together(footings),
        foes.radius[who],
        foes.flies[who],
    )
    there = Lines(lines.gap[starts], lines.hidden[starts], lines.cover[starts], *lines[3:])
    guess = prospects(foes, foes_rows[:, None], outlook.theirs, np.array(row), there)
    reach, steady = foes.range[who, None], foes.steady[:, None]
    clear = ~lines.hidden & (lines.gap <= reach)
    shots = outlook.theirs.shots[:, row, 0]
    shots = shots * steady[..., None] + np.roll(shots, -2, axis=1) * (1 - steady[..., None])
    moving = np.maximum.reduceat(
        shots[who[:, None], shot_row(lines.gap, reach, lines.cover)] * clear[..., None], starts
    )
    pins = outlook.theirs.pins[who[:, None], row, shot_row(lines.gap, reach, 0)]
    pinning = np.maximum.reduceat((pins[..., 1] + pins[..., 3]) * clear, starts) * (0.7 + 0.3 * steady)
    afoot = foes.on_table[:, None]
    threats = Prospects(
        guess.standing,
        np.where(afoot[..., None], moving, guess.moving),
        np.where(afoot, np.maximum(pinning, guess.pinning * ~there.hidden), guess.pinning),
        np.where(afoot, _charges(outlook, squad, spots, there), guess.charging),
    )
    return threats, np.logical_or.reduceat(~lines.hidden, starts)


def _charges(outlook: Outlook, squad: Squad, spots: Footing, lines: Lines) -> Floats:
    """By the routes that each enemy really has."""
    foes, row = outlook.foes, outlook.own.row[squad.id]
    fights = outlook.theirs.fights[outlook.foe_rows[:, None], row, lines.fight_row]
    charges = np.zeros(fights.shape)
    within = (lines.gap <= 2 * foes.speed[:, None] + CONTACT) & (fights > 0) & foes.on_table[:, None]
    for index in np.flatnonzero(within.any(axis=1)).tolist():
        enemy, near = foes.squads[index], np.flatnonzero(within[index])
        points, costs = _runs(outlook.world.table, enemy.card.movement, Disc(enemy.at, enemy.radius), speed(enemy))
        dx, dy = spots.at[near, :1] - points[:, 0], spots.at[near, 1:] - points[:, 1]
        last = (np.sqrt(dx * dx + dy * dy) - enemy.radius - squad.radius).clip(0)
        cost = (costs + last * np.where(last > 1.5, 2.0, 1.0)).min(axis=1)
        once, twice = ((moves * speed(enemy) - cost + 0.6).clip(0, 0.6) / 0.6 for moves in (1, 2))
        charges[index, near] = fights[index, near] * (twice * foes.steady[index] + once * (1 - foes.steady[index]))
    return charges


@derived(256)
def _runs(table: Table, movement: Movement, base: Disc, pace: float) -> tuple[Floats, Floats]:
    """Spots within two Moves, and the cost of each."""
    points = (base.at + _RUNS * pace).round(4)
    costs = Reach(table.ground(movement), base, 2 * pace).costs(points)
    return np.concatenate([[base.at], points[np.isfinite(costs)]]), np.concatenate([[0], costs[np.isfinite(costs)]])
