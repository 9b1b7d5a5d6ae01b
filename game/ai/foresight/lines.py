"""The gap, the sight and the cover between many squads and spots at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.foresight.arrays import Numbers
from game.ai.foresight.cast import Cast
from game.model.world import World
from game.rules.sight import FIRING_OVER
from game.table.measure import Point
from game.table.sightlines import Flags, Footing, Ints, sightlines_of, together


class Party(NamedTuple):
    """Squads of one side, each at a point. One squad may be there many times."""

    side: int
    rows: Ints
    footing: Footing
    afoot: Flags
    """It is not in a transport."""

    def cover(self, cast: Cast) -> Ints:
        """That of the pieces which each stands in, and so has from every side."""
        cover: Ints = self.footing.cover * self.afoot * (cast.flies[self.side, self.rows, 0] == 0)
        return cover


def party_at(world: World, cast: Cast, side: int, points: Sequence[Point]) -> Party:
    """A whole side, one at each point."""
    squads, sightlines = cast.sides[side], sightlines_of(world.table)
    footings = [sightlines.footing_at(at, each.radius + FIRING_OVER) for each, at in zip(squads, points, strict=True)]
    footing = together(footings) if squads else sightlines.footing(np.empty((0, 2)), 0)
    return Party(side, np.arange(len(squads)), footing, np.array([not each.inside for each in squads], bool))


class Lines(NamedTuple):
    """From attackers (rows) to targets (columns)."""

    gap: Numbers
    hidden: Flags
    cover: Ints


def lines_between(world: World, cast: Cast, one: Party, other: Party) -> tuple[Lines, Lines]:
    """And back."""
    own, theirs = one.footing, other.footing
    view = sightlines_of(world.table).view(own, theirs)
    dx, dy = own.at[:, :1] - theirs.at[:, 0], own.at[:, 1:] - theirs.at[:, 1]
    gap = np.sqrt(dx * dx + dy * dy) - cast.radius[one.side, one.rows] - cast.radius[other.side, other.rows, 0]
    flies, they_fly = cast.flies[one.side, one.rows] > 0, cast.flies[other.side, other.rows, 0] > 0
    aloft = flies | they_fly
    hidden = view.hidden & ~aloft
    their_cover = np.where(aloft, theirs.cover * ~they_fly, view.their_cover)
    own_cover = np.where(aloft, own.cover[:, None] * ~flies, view.own_cover)
    return Lines(gap, hidden, their_cover), Lines(gap.T, hidden.T, own_cover.T)
