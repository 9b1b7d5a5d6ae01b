"""The places that matter: objectives, exits and the triggers' areas. How far off each is, and who wants to be there."""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.ai.foresight.agenda import SIGN, Agenda
from game.ai.foresight.arrays import Numbers
from game.ai.foresight.cast import Cast, whereabouts
from game.model.mission import Exit
from game.model.sides import SIDES
from game.model.squad import Squad
from game.model.world import World
from game.rules import control
from game.rules.missions.conditions import CONDITIONS
from game.table.derived import derived
from game.table.ground import Ground
from game.table.journeys import Journeys, journeys_into, journeys_to
from game.table.measure import TOLERANCE, Point, rounded, towards
from game.table.patterns import nearest_of, ring, spread_over
from game.table.shapes import Shape, union
from game.table.sightlines import sightlines_of
from game.table.spots import free_area
from game.table.table import Table

_MOST_OBJECTIVES = 8
_MOST_AREAS = 8
_CURIOSITY = 1.0
"""What a trigger is worth to those who can fire it, when what it opens is open to both sides."""
_SHUT = 0.1
"""What is left of a place's pull while something has yet to be done to open it."""
_ROUND_AN_OBJECTIVE = np.concatenate([ring(10, 0.98), ring(4, 0.5, 0.5)])
_BESIDE = np.concatenate([ring(6, 0.6), ring(8, 1.2)])


class Venue(NamedTuple):
    shapes: tuple[Shape, ...]
    exit: Exit | None = None


class Sites:
    """The objectives come first, and then the areas."""

    def __init__(self, world: World, cast: Cast, agenda: Agenda, focus: Point | None) -> None:
        plot, points = world.plot, world.battlefield.objectives
        self._table, self._points, self._range = world.table, points, world.ruleset.holding_range
        nearest = sorted(range(len(points)), key=lambda index: math.dist(points[index], focus or points[0]))
        self.objectives = sorted(nearest[:_MOST_OBJECTIVES])
        self.areas = _areas(world, agenda)
        self._shapes = tuple(area.shapes for area in self.areas)
        self.count = len(self.objectives) + len(self.areas)
        self.exits = np.array([0] * len(self.objectives) + [bool(area.exit) for area in self.areas], np.float32)
        self.worth = np.zeros((2, len(points), len(agenda.ahead), 1), np.float32)
        """What each side would score for holding each objective at each moment, once it is open."""
        for index, terms in enumerate(plot.objectives):
            ended = (agenda.turn + agenda.ahead + 1 - terms.from_turn).clip(0, agenda.span)
            self.worth[[terms.side in (None, side) for side in SIDES], index] = terms.points * ended
        self.keen = np.zeros((2, cast.size, self.count, 1), np.float32)
        """What it is worth to each squad's side that it gets there."""
        self._about: dict[int, list[int]] = defaultdict(list)
        """The sites that each pending trigger is about."""
        self._locks: list[list[int]] = []
        """For each site that is shut, the triggers that would open it."""
        self._weigh_objectives(world, cast, agenda)
        self._weigh_areas(cast, agenda)
        self.opening = np.array([_SHUT if locks else 1 for locks in self._locks], np.float32)
        self._shunned = {id: self.keen[seat][len(self.objectives) :, 0] < 0 for id, seat in cast.seats.items()}
        self.keen = self.keen.clip(0) * np.sqrt(self.opening)[:, None] * cast.acts[..., None]
        self.apart = _apart(tuple(points[index] for index in self.objectives), self._range, self._shapes).copy()
        """Whether a squad must choose between each two sites."""
        self._errands: dict[str, list[tuple[int, int, float]]] = defaultdict(list)
        """For a squad that must open a site first: that site, the one that opens it, and the inches between."""
        self._send_errands(world, cast)

    def journeys(self, squad: Squad) -> list[tuple[Journeys, list[int]]]:
        """With the goals of each that are sites, in the sites' order."""
        ground, near = self._table.ground(squad.card.movement), self._range + squad.radius + TOLERANCE
        found = [(journeys_to(ground, squad.radius, self._points, near), self.objectives)] if self.objectives else []
        if self.areas:
            found.append((journeys_into(ground, squad.radius, self._shapes), list(range(len(self.areas)))))
        return found

    def away(self, squad: Squad, points: Numbers) -> Numbers:
        """From each point (a column) to each site (a row)."""
        parts = [journeys.of(points).T[goals] for journeys, goals in self.journeys(squad)]
        return self._by_way_of_errands(squad, np.concatenate([np.empty((0, len(points))), *parts]))

    def away_from(self, squad: Squad, point: Point) -> Numbers:
        return self._by_way_of_errands(squad, self._straight_there(squad, point))

    def safe_to_stop(self, squad: Squad, points: Numbers) -> Numbers:
        """Between two Moves: not in an exit, nor anywhere that would help the enemy."""
        safe = np.ones(len(points), bool)
        for area, shunned in zip(self.areas, self._shunned[squad.id], strict=True):
            if shunned or (area.exit and area.exit.side == squad.side):
                safe &= ~shapely.dwithin(_outline(area.shapes), shapely.points(points), 2 * TOLERANCE)
        return safe

    def nearest(self, squad: Squad, at: Point) -> list[Point]:
        """The point of each site that is nearest as the crow flies."""
        holding, here = self._range + squad.radius, shapely.Point(at)
        centres = [self._points[index] for index in self.objectives]
        rims = [towards(centre, at, min(holding, math.dist(centre, at))) for centre in centres]
        return rims + [rounded(shapely.shortest_line(_outline(each), here).coords[0]) for each in self._shapes]

    def pull(self) -> Numbers:
        """How much its getting nearer to each site counts: little, if that is shut and no errand will open it."""
        pull = self.opening.copy()
        pull[[site for errands in self._errands.values() for site, _, _ in errands]] = 1
        return pull

    def _straight_there(self, squad: Squad, point: Point) -> Numbers:
        away: Numbers = np.concatenate([(), *(each.from_point(point)[goals] for each, goals in self.journeys(squad))])
        return away

    def _by_way_of_errands(self, squad: Squad, away: Numbers) -> Numbers:
        # Once for each, as one errand may wait on another.
        for site, key, inches in (errands := self._errands.get(squad.id, [])) * len(errands):
            away[site] = away[key] + inches
        return away

    def _send_errands(self, world: World, cast: Cast) -> None:
        """Whoever is nearest to the place that opens a site is taken to go there first."""
        for site, locks in enumerate(self._locks):
            keys = {key for index in locks for key in self._about[index] if key != site}
            runs = [
                (self._straight_there(squad, at := whereabouts(world, squad))[key], key, squad.id, at)
                for key in sorted(keys)
                for side, squads in enumerate(cast.sides)
                for row, squad in enumerate(squads)
                if self.keen[side, row, key].any() and self.keen[side, row, site].any()
            ]
            if runs:
                _, key, id, at = min(runs)
                if len(spots := self.spots(key, squad := world.squad(id), at)):
                    self._errands[id].append((site, key, self._straight_there(squad, rounded(spots[0]))[site] + 0.1))
                    self.apart[site, key] = self.apart[key, site] = 0

    def spots(self, site: int, squad: Squad, near: Point) -> Numbers:
        """Where the squad could stand at the site, with no other base about. The nearest come first."""
        ground = self._table.ground(squad.card.movement)
        if site < len(self.objectives):
            centre, holding = self._points[self.objectives[site]], self._range + squad.radius
            points = np.concatenate(
                [
                    [towards(centre, near, holding + each) for each in (0, -0.005)],
                    centre + _ROUND_AN_OBJECTIVE * holding,
                ]
            )
            return points.compress(shapely.contains_xy(free_area(ground, squad.radius), *points.T), axis=0)
        area, spread = _inside(ground, squad.radius, self._shapes[site - len(self.objectives)])
        if area.is_empty:
            return spread
        nearest = shapely.shortest_line(area, shapely.Point(near)).coords[0]
        beside = nearest + _BESIDE * 2 * squad.radius
        return np.concatenate(
            [[nearest], beside[shapely.contains_xy(area, *beside.T)], nearest_of(spread, near, math.inf, 60)]
        )

    def shelters(self, site: int, squad: Squad) -> Numbers:
        """Where the squad would hold an objective from cover."""
        if site >= len(self.objectives):
            return np.empty((0, 2))
        return _shelters(self._table, self._points[self.objectives[site]], self._range + squad.radius)

    def _weigh_objectives(self, world: World, cast: Cast, agenda: Agenda) -> None:
        plot = world.plot
        for site, objective in enumerate(self.objectives):
            worth, ways = float(self.worth[:, objective].sum(axis=(1, 2)).max()), []
            if worth:
                ways.append(agenda.to_open(plot.objectives[objective].after))
            for index, each in agenda.pending.items():
                trigger = each.trigger
                if CONDITIONS[trigger.when].where == "objective" and objective in plot.objectives_named(trigger.where):
                    self._about[index].append(site)
                    ways.append(agenda.to_open(trigger.after))
                    worth += max(abs(each.favour), _CURIOSITY)
            self.keen[:, :, site] = worth * cast.holds
            self._locks.append(_locks(ways))

    def _weigh_areas(self, cast: Cast, agenda: Agenda) -> None:
        plot = agenda.plot
        for site, (shapes, exit) in enumerate(self.areas, len(self.objectives)):
            ways, taken = [], plot.squads(exit.who or exit.side) if exit else cast.seats
            for index, each in agenda.pending.items():
                trigger, condition = each.trigger, CONDITIONS[each.trigger.when]
                if not set(shapes) <= set(condition.shapes(plot, trigger)):
                    continue
                self._about[index].append(site)
                ways.append(agenda.to_open(trigger.after))
                share = (-1 if condition.by_absence else 1) / math.sqrt(max(condition.wanted(plot, trigger), 1))
                for seat in (cast.seats[id] for id in plot.squads(trigger.who) if id in taken and id in cast.seats):
                    self.keen[(*seat, site)] += (each.favour * SIGN[SIDES[seat[0]]] or _CURIOSITY) * share
            self._locks.append((agenda.to_open(exit.after) if exit else []) or _locks(ways))


def _locks(ways: list[list[int]]) -> list[int]:
    """A site is open if any of the ways that it pays is."""
    return [index for way in ways for index in way] if all(ways) else []


_outline = lru_cache(maxsize=64)(union)


@derived(128)
def _shelters(table: Table, centre: Point, reach: float) -> Numbers:
    return sightlines_of(table).shelters_within(centre, reach)


@derived(64)
def _inside(ground: Ground, radius: float, shapes: tuple[Shape, ...]) -> tuple[BaseGeometry, Numbers]:
    """Where a base can stand with its centre in the area, and spots spread over that."""
    area = union(shapes).intersection(free_area(ground, radius)).buffer(-0.005)
    return area, spread_over(area, 40, edges=True)


def _areas(world: World, agenda: Agenda) -> list[Venue]:
    plot = world.plot
    weighty = sorted(agenda.pending.values(), key=lambda each: -abs(each.favour))
    wanted = (CONDITIONS[each.trigger.when].shapes(plot, each.trigger) for each in weighty)
    exits = [Venue(each.shapes, each) for each in plot.mission.exits]
    of_exits = {shape for each in exits for shape in each.shapes}
    areas = [
        Venue(shapes) for shapes in dict.fromkeys(wanted) if not set(shapes) <= of_exits or _is_area(world, shapes)
    ]
    return [each for each in (*exits, *areas) if each.shapes][:_MOST_AREAS]


def _is_area(world: World, shapes: tuple[Shape, ...]) -> bool:
    """An area may have been drawn just over an exit."""
    return any(area.shapes == shapes for area in world.plot.mission.areas)


@lru_cache(maxsize=32)
def _apart(objectives: tuple[Point, ...], reach: float, areas: tuple[tuple[Shape, ...], ...]) -> Numbers:
    places = np.array([*(shapely.Point(at).buffer(reach) for at in objectives), *map(union, areas)], dtype=object)
    apart = ~shapely.intersects(places[:, None], places) | np.eye(len(places), dtype=bool)
    return np.asarray(apart, np.float32)


def bystanders(world: World, cast: Cast, sites: Sites) -> Numbers:
    """How many squads that are not in the cast each side has at each of the sites' objectives."""
    counts = np.zeros((2, len(sites.objectives)), np.float32)
    for site, index in enumerate(sites.objectives):
        for squad in cast.extras:
            counts[SIDES.index(squad.side), site] += control.contests(world, squad, world.battlefield.objectives[index])
    return counts
