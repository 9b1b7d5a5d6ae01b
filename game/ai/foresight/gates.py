"""Bases in the way: a site so small, or a gap so narrow, that standing in it keeps another squad out."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from game.ai.foresight.arrays import Numbers
from game.ai.foresight.stage import Stage
from game.model.squad import Squad
from game.model.world import World
from game.rules.movement import blockers, speed
from game.rules.spots import ENEMY_MARGIN
from game.table.bases import Disc
from game.table.derived import derived
from game.table.ground import Ground
from game.table.measure import Point, rounded, towards
from game.table.patterns import distances
from game.table.routes import Reach
from game.table.spots import free_area

_SHUT = 15.0
"""What a way that is shut adds to a journey, in inches: the time to go round, or to shoot it open."""
_MOST_RUNNERS = 4
_MOVES_AHEAD = 4
_WIDEST = 6.0
_ACROSS = np.linspace(-_WIDEST, _WIDEST, 49)[:, None]


class Gate(NamedTuple):
    """Points of which a squad must be able to use one, to get to a site."""

    runner: Squad
    site: int
    points: Numbers
    detours: Numbers
    to_stand_on: bool
    """Else it has only to pass."""

    def covered_by(self, world: World, squad: Squad, spots: Numbers) -> Numbers:
        """Whether the squad, at each spot (a row), would deny each point (a column)."""
        runner, enemy = self.runner, squad.side != self.runner.side
        clearance = squad.radius + runner.radius + ENEMY_MARGIN * (enemy and self.to_stand_on)
        in_the_way = self.to_stand_on or (enemy and not squad.card.flies and bool(blockers(world, runner)))
        apart = np.hypot(spots[:, :1] - self.points[:, 0], spots[:, 1:] - self.points[:, 1])
        covered: Numbers = (apart < clearance - 0.001) & in_the_way
        return covered

    def hindrance(self, covered: Numbers) -> Numbers:
        inches: Numbers = np.where(covered, _SHUT, self.detours).min(axis=-1)
        return inches


class Gates:
    def __init__(self, world: World, stage: Stage, away: Numbers, by_routes: bool) -> None:
        self._world, self._seats = world, stage.cast.seats
        self.gates = list(_gates(world, stage, away, by_routes))
        self._covers = [self._covers_of(gate) for gate in self.gates]

    def hindrances(self) -> Iterator[tuple[Gate, float]]:
        """What each gate adds to its runner's journey as the squads stand."""
        for gate, covers in zip(self.gates, self._covers, strict=True):
            yield gate, float(gate.hindrance(_together(gate, covers)))

    def changes(self, squad: Squad, spots: Numbers | None) -> list[tuple[tuple[int, int, int], Numbers]]:
        """To other squads' journeys, by their seat and site, with this one at each spot or else gone."""
        found = []
        for gate, covers in zip(self.gates, self._covers, strict=True):
            if gate.runner.id != squad.id and (spots is not None or squad.id in covers):
                rest = _together(gate, covers, squad.id)[None]
                covered = rest if spots is None else rest | gate.covered_by(self._world, squad, spots)
                change = gate.hindrance(covered) - gate.hindrance(_together(gate, covers))
                found += [((*self._seats[gate.runner.id], gate.site), change)] * bool(change.any())
        return found

    def plugs(self, squad: Squad) -> Numbers:
        """Where the squad might stand to be in an enemy's way."""
        theirs = [gate.points for gate in self.gates if gate.runner.side != squad.side]
        return np.array([spot for each in theirs for spot in (each.mean(axis=0), each[0])]).reshape(-1, 2)

    def _covers_of(self, gate: Gate) -> dict[str, Numbers]:
        world, runner, covers = self._world, gate.runner, {}
        for squad in world.on_table():
            # A friend that has yet to act will get out of the way.
            stays = squad.side != runner.side or world.unit(squad.unit).activated or squad.card.structure
            if (
                stays
                and squad.id != runner.id
                and (row := gate.covered_by(world, squad, np.array([squad.at]))[0]).any()
            ):
                covers[squad.id] = row
        return covers


def _together(gate: Gate, covers: dict[str, Numbers], without: str = "") -> Numbers:
    rows = [np.zeros(len(gate.points), bool), *(row for id, row in covers.items() if id != without)]
    covered: Numbers = np.logical_or.reduce(rows)
    return covered


def _gates(world: World, stage: Stage, away: Numbers, by_routes: bool) -> Iterator[Gate]:
    sites, cast, last = stage.sites, stage.cast, not stage.agenda.turns_left
    urgent = (sites.keen > 0) & (away > 0) & (away <= (2 if last else _MOVES_AHEAD) * cast.speed[..., None])
    # An objective is roomy, so inches matter there only at the very end.
    urgent[:, :, : len(sites.objectives)] &= last
    found = np.argwhere(urgent[..., 0])
    order = np.argsort((away / (sites.keen + 1e-6))[..., 0][tuple(found.T)], kind="stable")
    for side, row, site in found[order[:_MOST_RUNNERS]].tolist():
        runner = cast.sides[side][row]
        if not runner.on_table or not len(points := sites.spots(site, runner, runner.at)):
            continue
        apart = distances(points, runner.at)
        yield Gate(runner, site, points, np.minimum(apart - apart.min(), _SHUT), True)
        ground = world.table.ground(runner.card.movement)
        if by_routes and not ground.solid.is_empty:
            budget = min(float(away[side, row, site, 0]) + 3, _MOVES_AHEAD * speed(runner))
            for across in _narrows(ground, Disc(runner.at, runner.radius), rounded(points[0]), round(budget)):
                yield Gate(runner, site, across, np.zeros(len(across)), False)


@derived(64)
def _narrows(ground: Ground, base: Disc, goal: Point, budget: float) -> Sequence[Numbers]:
    """The narrowest place on the way to the goal, as points across it, if it is narrow enough to be held."""
    route, free, found = Reach(ground, base, budget).route(goal), free_area(ground, base.radius), []
    for start, end in pairwise((base.at, *(route or ()))):
        length = math.dist(start, end)
        for step in np.arange(0.25, length, 0.5).tolist():
            across = towards(start, end, step) + _ACROSS * (start[1] - end[1], end[0] - start[0]) / length
            walls, middle = np.flatnonzero(~shapely.contains_xy(free, *across.T)), len(across) // 2
            left, right = walls[walls < middle], walls[walls > middle]
            if len(left) and len(right) and math.dist(base.at, across[middle]) > 2 * base.radius + ENEMY_MARGIN:
                found.append(across[left[-1] + 1 : right[0]])
    narrowest = [each for each in found if len(each) == min(map(len, found))]
    return narrowest[len(narrowest) // 2 :][:1]
