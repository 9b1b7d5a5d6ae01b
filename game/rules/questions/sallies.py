"""A Move and then an attack: the spots to propose for it."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

import numpy as np
from msgspec.structs import replace

from game.model.commands import Move
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, firefight, odds, targeting
from game.rules.missions import exits
from game.rules.movement import check_route, speed
from game.rules.questions.firing_lines import FiringLines, footing_of, footing_under
from game.rules.questions.reach import reach_of, via_into_contact
from game.rules.questions.steps import Steps
from game.rules.refusal import why_not
from game.rules.spots import room_for
from game.table.bases import gap
from game.table.lines import Floats
from game.table.measure import Point, Route, on_bearing, rounded
from game.table.routes import Reach
from game.table.sightlines import Footing, sightlines_of

_FAN = np.array([on_bearing((0, 0), step * 15, share) for share in (0.995, 0.75, 0.49, 0.25) for step in range(24)])
_COVER, _OBJECTIVE, _WHOLE_MOVE = 0.2, 0.5, 0.05
"""What a level of cover and an objective add to a spot, and a Move's length takes off. The best shot is worth 1."""
_MOST_TRIES = 4
_DISTINCT = 1.0


class Sallies:
    """One squad's. It is good until the match changes."""

    def __init__(self, world: World, squad: Squad) -> None:
        self._world, self._squad = world, squad
        self._to_charge: dict[str, Move | None] = {}
        self._vias: dict[tuple[Point, str], Route | None] = {}

    @cached_property
    def _reach(self) -> Reach:
        return reach_of(self._world, self._squad)

    @cached_property
    def _spots(self) -> tuple[Footing, Floats]:
        """Where it stands and where one Move could take it, bases apart, with the share of the Move that each costs."""
        world, squad = self._world, self._squad
        spots = np.concatenate([[squad.at], squad.at + _FAN * speed(squad), sightlines_of(world.table).shelters])
        spots = spots[np.hypot(*(spots - squad.at).T) <= speed(squad)].round(4)
        costs = self._reach.costs(spots)
        return footing_of(world, squad, spots[np.isfinite(costs)]), costs[np.isfinite(costs)] / speed(squad)

    def prepare(self) -> Steps[None]:
        """Do now what the first proposal would wait for."""
        yield from self._reach.searching()
        yield
        _ = self._spots
        yield

    def to_shoot(self, target: Squad) -> Iterator[Move]:
        """Moves that end with a shot: the best all round, then for the shot alone, for cover, and the shortest."""
        ends: list[Point] = []
        for ranked in self._rankings(target):
            move = next((each for each in self._moves(ranked) if self._sees(each, target)), None)
            if move and all(math.dist(move.route[-1], end) > _DISTINCT for end in ends):
                ends.append(move.route[-1])
                yield move

    def stands_best(self, target: Squad) -> bool:
        """Whether no Move would find a better spot, all round, to shoot from."""
        return any(rounded(ranked[0]) == self._squad.at for ranked in islice(self._rankings(target), 1))

    def _rankings(self, target: Squad) -> Iterator[Floats]:
        world, squad = self._world, self._squad
        if gap(squad, target) > speed(squad) + squad.card.weapon.range:
            return
        spots, lengths = self._spots
        lines = FiringLines(world, squad, target, odds.hit_chance).between(spots, footing_under(world, target))
        shot, cover, on_objective = lines.worth[:, 0], lines.own_cover[:, 0], np.zeros(len(lengths), bool)
        shot[~room_for(world, squad).clear_of_bases(spots.at) & (lengths > 0)] = -1
        if not (shot > 0).any():
            return
        for at in world.battlefield.objectives if control.can_hold(world, replace(squad, suppressed=False)) else ():
            on_objective |= np.hypot(*(spots.at - at).T) <= world.ruleset.holding_range + squad.radius
        whole = shot / shot.max() + _COVER * cover + _OBJECTIVE * on_objective - _WHOLE_MOVE * lengths
        for first in whole, shot, cover, -lengths:
            order = np.lexsort((-whole, -first))
            yield spots.at[order[shot[order] > 0]]

    def _sees(self, move: Move, target: Squad) -> bool:
        return targeting.can_shoot(self._world.table, self._squad.standing_at(move.route[-1]), target)

    def via(self, squad: Squad, target: Squad) -> Route | None:
        """Into contact, from wherever the squad is `standing_at`."""
        if (key := (squad.at, target.id)) not in self._vias:
            reach = self._reach if squad.at == self._squad.at else None
            self._vias[key] = via_into_contact(self._world, squad, target, reach)
        return self._vias[key]

    def to_charge(self, target: Squad) -> Steps[Move | None]:
        """By way of the spot that is nearest to the target."""
        if target.id not in self._to_charge:
            self._to_charge[target.id] = yield from self._find_charge(target)
        return self._to_charge[target.id]

    def _find_charge(self, target: Squad) -> Steps[Move | None]:
        world, squad = self._world, self._squad
        if why_not(firefight.check_charge, squad, target) or gap(squad, target) > 2 * speed(squad):
            return None
        yield from self.prepare()
        spots = self._spots[0].at
        spots = spots[room_for(world, squad).clear_of_bases(spots)]
        for move in self._moves(spots[np.argsort(np.hypot(*(spots - target.at).T), kind="stable")]):
            yield
            if self.via(squad.standing_at(move.route[-1]), target) is not None:
                return move
        return None

    def _moves(self, spots: Floats) -> Iterator[Move]:
        """To the first few of these spots, if the rules allow it and the squad would stay on the table."""
        world, squad = self._world, self._squad
        for spot in map(rounded, spots[:_MOST_TRIES]):
            route = None if spot == squad.at else self._reach.route(spot)
            legal = route and not why_not(check_route, world, squad, route)
            if route and legal and exits.exit_under(world, squad.standing_at(spot)) is None:
                yield Move(squad.id, route)
