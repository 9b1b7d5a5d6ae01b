"""One side's squads as arrays, and what they could do to the other's in an activation."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.planner.duels import INDOORS, PENALTIES, Duels, condition
from game.model.squad import Squad
from game.model.world import World
from game.rules.movement import speed
from game.rules.sight import FIRING_OVER
from game.rules.targeting import CLOSE_RANGE, LONG_RANGE_BAND
from game.table.lines import Floats
from game.table.measure import TOLERANCE, Point
from game.table.sightlines import Flags, Footing, Ints, View, sightlines_of, together

PEEK = 0.55
"""The chance that one Move finds a line of sight to a hidden squad."""


def whereabouts(world: World, squad: Squad) -> Point | None:
    """Where a squad stands, or the transport that carries it."""
    holder = world.squad(squad.inside) if squad.inside else squad
    return holder.at if holder.on_table else None


class Force:
    def __init__(self, world: World, squads: Sequence[Squad], waiting: set[str], headway: float) -> None:
        self.squads = squads
        self.row = {squad.id: row for row, squad in enumerate(squads)}
        lines = sightlines_of(world.table)
        places = [whereabouts(world, squad) for squad in squads]
        footings = [
            lines.footing_at(at or (-1.0, -1.0), squad.radius + FIRING_OVER)
            for squad, at in zip(squads, places, strict=True)
        ]
        self.footing = together(footings) if squads else lines.footing(np.empty((0, 2)), 0)
        rows = [
            (squad.radius, speed(squad), squad.card.weapon.range, state.steady[squad.endurance])
            for squad in squads
            for state in [condition(squad.card, squad.tray)]
        ]
        self.radius, self.speed, self.range, self.steady = np.array(rows).reshape(-1, 4).T
        self.stride = self.speed * headway
        flags = [
            (squad.card.flies, squad.suppressed, squad.on_table, at is not None, squad.unit in waiting)
            for squad, at in zip(squads, places, strict=True)
        ]
        self.flies, self.suppressed, self.on_table, self.in_play, self.waiting = np.array(flags, bool).reshape(-1, 5).T
        units = [world.unit(squad.unit) for squad in squads]
        self.watchful = np.array([unit.dropped or not unit.activated for unit in units], bool)
        """It would fire at a charger (F3)."""


class Lines(NamedTuple):
    """From attackers (rows) to targets (columns)."""

    gap: Floats
    hidden: Flags
    cover: Ints
    standing_cover: Ints
    """That of the pieces which the target is in."""
    fight_row: Ints


def lines_between(
    world: World, own: Footing, radius: Floats, flies: Flags, others: Footing, their_radius: Floats, they_fly: Flags
) -> tuple[Lines, Lines]:
    """From these points to the others, and back."""
    view: View = sightlines_of(world.table).view(own, others)
    dx, dy = own.at[:, :1] - others.at[:, 0], own.at[:, 1:] - others.at[:, 1]
    gap = np.sqrt(dx * dx + dy * dy) - radius[:, None] - their_radius
    aloft = flies[:, None] | they_fly
    hidden, theirs, ours = view.hidden & ~aloft, others.cover * ~they_fly, own.cover * ~flies
    their_cover, own_cover = np.where(aloft, theirs, view.their_cover), np.where(aloft, ours[:, None], view.own_cover)
    return (
        Lines(gap, hidden, their_cover, theirs, np.where(others.indoors, INDOORS, theirs)),
        Lines(gap.T, hidden.T, own_cover.T, ours, np.where(own.indoors, INDOORS, ours)),
    )


def shot_row(gap: Floats, reach: Floats | float, cover: Ints | int) -> Ints:
    """The row of a steady squad's shot in `Duels` (R2). Being Suppressed adds 2."""
    close, long = gap <= CLOSE_RANGE + TOLERANCE, reach - gap <= LONG_RANGE_BAND + TOLERANCE
    return np.asarray(close * PENALTIES + long + cover)


class Prospects(NamedTuple):
    """What attackers (rows) could do to targets (columns) in their next activation."""

    standing: Floats
    """The target's three losses to two shots."""
    moving: Floats
    """Its losses to one shot after a Move."""
    pinning: Floats
    """The chance that Suppressing Fire would stop it holding an objective."""
    charging: Floats
    """The chance of destroying it in a charge, if it does not fire."""


def prospects(
    force: Force, who: Ints, table: Duels, whom: Ints, lines: Lines, peek: Floats | float = PEEK
) -> Prospects:
    """`who` and `whom` index the table, and are shaped to broadcast over the lines."""
    reach, stride, steady = force.range[who], force.stride[who], force.steady[who]
    sure = force.steady[:, None, None, None, None]
    shots = table.shots * sure + np.roll(table.shots, -2, axis=3) * (1 - sure)
    clear = (lines.gap <= reach + TOLERANCE) & ~lines.hidden & force.on_table[who]
    standing = shots[who, whom, 1, shot_row(lines.gap, reach, lines.cover)] * clear[..., None]
    nearer = lines.gap - stride * force.on_table[who]
    finds = (reach - nearer + 1).clip(0, 2) / 2 * np.where(lines.hidden, peek, 1.0) * force.in_play[who]
    cover = np.where(lines.hidden, lines.standing_cover, lines.cover)
    moving = shots[who, whom, 0, shot_row(nearer, reach, cover)] * finds[..., None]
    pins = table.pins[who, whom, shot_row(lines.gap, reach, 0)]
    pinned = (pins[..., 1] + pins[..., 3]) * (0.7 + 0.3 * steady)
    pinning = np.where(clear, pinned * (2 - pinned), pinned * finds)
    # A Suppressed squad must spend an action on Regroup, and so has only one Move to charge with.
    once, twice = ((nearer - more + 1.5).clip(0, 2.5) for more in (0, stride))
    reaches = (1 - twice / 2.5) * steady + (1 - once / 2.5) * (1 - steady) * force.on_table[who]
    charging = table.fights[who, whom, lines.fight_row] * reaches * force.in_play[who]
    return Prospects(standing, moving, pinning, charging)


def priced(losses: Floats, prices: Floats) -> Floats:
    """The three losses, each at its price."""
    value: Floats = losses[..., 0] * prices[..., 0] + losses[..., 1] * prices[..., 1] + losses[..., 2] * prices[..., 2]
    return value
