"""Sorts many shots at once into the few kinds that have different odds. The rules then give the odds of each kind."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.model.sides import Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import targeting
from game.rules.abilities import hooks
from game.rules.abilities.entry import Ability
from game.rules.attacks import Attack
from game.rules.sight import COVERS, FIRING_OVER
from game.table.lines import Floats
from game.table.measure import TOLERANCE, rounded
from game.table.sightlines import Flags, Footing, Ints, sightlines_of


class Shots(NamedTuple):
    """From each of a shooter's spots (a row) to each of its target's (a column)."""

    worth: Floats
    """-1 where there is no shot."""
    gaps: Floats
    own_cover: Ints


class FiringLines:
    """Between two squads, wherever they might stand. `worth` is asked once for each kind of shot."""

    def __init__(self, world: World, squad: Squad, target: Squad, worth: Callable[[Attack], float]) -> None:
        self._world, self._squad, self._target, self._worth = world, squad, target, worth
        self._auras: dict[tuple[Ability, Side], list[Squad]] = defaultdict(list)
        for ability, bearer in hooks.auras(world):
            self._auras[ability, bearer.side].append(bearer)
        self._known: dict[int, float] = {}

    def between(self, own: Footing, theirs: Footing) -> Shots:
        squad, target, reach = self._squad, self._target, self._squad.card.weapon.range
        gaps = np.linalg.norm(own.at[:, None] - theirs.at, axis=2) - squad.radius - target.radius
        possible, cover = gaps <= reach + TOLERANCE, np.zeros(gaps.shape, np.intp)
        own_cover = cover.copy()
        rows, columns = np.flatnonzero(possible.any(axis=1)), np.flatnonzero(possible.any(axis=0))
        if squad.card.flies or target.card.flies:
            cover += theirs.cover * (not target.card.flies)
        elif len(rows):
            view, near = (
                sightlines_of(self._world.table).view(own.only(rows), theirs.only(columns)),
                np.ix_(rows, columns),
            )
            possible[near] &= ~view.hidden
            cover[near], own_cover[near] = view.their_cover, view.own_cover
        kinds = cover + 3 * (gaps <= targeting.CLOSE_RANGE + TOLERANCE)
        kinds += 6 * (reach - gaps <= targeting.LONG_RANGE_BAND + TOLERANCE)
        kinds += 12 * (own.at != squad.at).any(axis=1)[:, None]
        for number, ((ability, _), bearers) in enumerate(self._auras.items()):
            shooter_in, target_in = _in_aura(ability, bearers, squad, own), _in_aura(ability, bearers, target, theirs)
            kinds += 24 * 4**number * (shooter_in[:, None] + 2 * target_in)
        worth = np.full(gaps.shape, -1.0)
        for kind in np.unique(kinds[possible]).tolist():
            alike = possible & (kinds == kind)
            if kind not in self._known:
                row, column = np.argwhere(alike)[0]
                one, two = squad.standing_at(rounded(own.at[row])), target.standing_at(rounded(theirs.at[column]))
                self._known[kind] = self._worth(targeting.shot_through(self._world, one, two, COVERS[kind % 3]))
            worth[alike] = self._known[kind]
        return Shots(worth, gaps, own_cover)


def _in_aura(ability: Ability, bearers: list[Squad], squad: Squad, spots: Footing) -> Flags:
    """At which spots the squad would be in reach of one of these bearers, other than itself."""
    reached = np.zeros(len(spots.at), bool)
    for bearer in (each for each in bearers if each.id != squad.id):
        reached |= np.hypot(*(spots.at - bearer.at).T) <= ability.reach() + bearer.radius + squad.radius + TOLERANCE
    return reached


def footing_of(world: World, squad: Squad, spots: Floats) -> Footing:
    return sightlines_of(world.table).footing(spots, squad.radius + FIRING_OVER)


def footing_under(world: World, squad: Squad) -> Footing:
    return sightlines_of(world.table).footing_at(squad.at, squad.radius + FIRING_OVER)
