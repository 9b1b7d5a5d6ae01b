"""What would spoil a match on a map: zones too small, objectives out of reach, and gaps that stop vehicles."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.model.scenario import Enlisted, Scenario
from game.model.scenery import Places
from game.model.sides import SIDES, Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import deployment
from game.rules.questions.land import ON_FOOT, Mover
from game.rules.spots import room_for
from game.table.measure import TOLERANCE, Point, rounded
from game.table.ragged import grown
from game.table.shapes import polygons_of, union
from game.table.terrain import Movement, passage

_MOST_TOLD = 8
_MOST_CORNERS = 100_000
_CRACK = 0.1
"""A narrower gap is not one that a designer meant."""


class Flaw(NamedTuple):
    text: str
    at: Point | None = None


_USUAL_VEHICLE = Mover(1.3, "vehicle")


def flaws(scenario: Scenario, places: Places) -> list[Flaw]:
    corners = sum(
        len(ring)
        for piece in scenario.battlefield.pieces
        if passage(piece.going, "vehicle") == "solid"
        for ring in (piece.shape.outline, *piece.shape.holes)
    )
    if corners > _MOST_CORNERS:
        return [Flaw(f"the solid terrain has {corners:,} corners: too many to check, and routes will be slow to find")]
    survey = _Survey(scenario, places)
    return [
        *survey.cramped_zones(),
        *_first(list(survey.far_objectives(scenario.ruleset.holding_range))),
        *_first(list(survey.narrow_gaps())),
    ]


def no_room(scenario: Scenario) -> str | None:
    """Why a new match would be lost in deployment, by a side that cannot place one squad (G1)."""
    world = World(scenario)
    for side in SIDES:
        unlike = {(squad.radius, squad.card.movement): squad for squad in world.squads(side)}.values()
        if not any(_any_spot(world, squad, []) for squad in unlike):
            return f"no squad of {side.title()}'s has room to stand: its bases fit nowhere clear of solid terrain (M4)"
        enemies: list[Squad] = []
        for enemy in world.squads_of(world.units(other(side))[0].id):
            if spot := _any_spot(world, enemy, enemies):
                enemies.append(enemy.standing_at(spot))
        if not any(_any_spot(world, squad, enemies) for squad in unlike):
            return f"no squad of {side.title()}'s has room to stand once the enemy's first unit is on the table (M4)"
    return None


def _any_spot(world: World, squad: Squad, placed: list[Squad]) -> Point | None:
    """One near its zone. A few points are tried first, because the exact search is slow on a large map."""
    room, home = room_for(world, squad, also=placed), deployment.home(world, squad.side)
    width, height = world.battlefield.size
    tries = [(width * across / 8, height * down / 8) for across in range(1, 8) for down in range(1, 8)]
    return next(filter(room.allows, sorted(tries, key=lambda at: math.dist(at, home))), None) or room.nearest(home)


def _first(found: list[Flaw]) -> list[Flaw]:
    more = len(found) - _MOST_TOLD
    return [*found[:_MOST_TOLD], Flaw(f"and {more} more like the last")] if more > 1 else found


def _flaw(place: str, text: str, at: Point) -> Flaw:
    return Flaw(f"{place}: {text}" if place else text, at)


def _inside(area: BaseGeometry) -> Point:
    return rounded(area.representative_point().coords[0])


def spot_in_words(point: Point) -> str:
    return f"{round(point[0], 1):g},{round(point[1], 1):g}"


def _movers(units: Iterable[Enlisted]) -> list[Mover]:
    return [Mover(unit.card.radius(unit.tray), unit.card.movement) for unit in units for _ in unit.squads]


class _Survey:
    def __init__(self, scenario: Scenario, places: Places) -> None:
        self.scenario, self.places = scenario, places
        self.battlefield = battlefield = scenario.battlefield
        self.zones = {side: union(battlefield.zones[side]) for side in SIDES}
        self.areas = np.array([piece.shape.polygon() for piece in battlefield.pieces], object)
        self.free = cache(self._free)
        movers = _movers(scenario.forces)
        self.infantry = min((each for each in movers if each.movement == "infantry"), default=ON_FOOT)
        self.vehicle = min((each for each in movers if each.movement in ("vehicle", "slow")), default=_USUAL_VEHICLE)

    def _solid(self, movement: Movement) -> list[int]:
        pieces = self.battlefield.pieces
        return [index for index, piece in enumerate(pieces) if passage(piece.going, movement) == "solid"]

    def _free(self, mover: Mover, side: Side | None = None) -> BaseGeometry:
        """Where such a base's centre may be, on the table or wholly inside a side's zone."""
        reach = mover.radius - TOLERANCE
        within = self.zones[side] if side else shapely.box(0, 0, *self.battlefield.size)
        solids = self.areas[self._solid(mover.movement)]
        barred = [grown(solid, reach, quad_segs=6) for solid in solids[shapely.intersects(solids, within.envelope)]]
        return grown(within, -reach).difference(shapely.disjoint_subset_union_all(barred))

    def cramped_zones(self) -> Iterator[Flaw]:
        for side in SIDES:
            movers = _movers(unit for unit in self.scenario.forces if unit.side == side and not unit.post)
            if (fitted := self._fitted(side, movers)) < len(movers):
                lost = sum(self.free(mover).is_empty for mover in movers)
                rest = f"{lost} have no room anywhere on the table" if lost else "the rest are put outside it"
                text = (
                    f"{side}'s zone is too small for its army, {self.scenario.armies[side]}: about {fitted} of"
                    f" {len(movers)} squads fit, and {rest} (G1)"
                )
                yield _flaw(self.places.zones[side], text, _inside(self.zones[side]))
        if (shared := self.zones["red"].intersection(self.zones["blue"])).area > _CRACK:
            place = "; ".join(filter(None, (self.places.zones.red, self.places.zones.blue)))
            yield _flaw(place, "red's zone and blue's overlap", _inside(shared))

    def _fitted(self, side: Side, movers: list[Mover]) -> int:
        """How many fit when the largest go first, each as far to the top left as it can."""
        placed: list[tuple[shapely.Point, float]] = []
        for mover in sorted(movers, reverse=True):
            taken = shapely.union_all([at.buffer(radius + mover.radius - TOLERANCE, 8) for at, radius in placed])
            corners = shapely.get_coordinates(self.free(mover, side).difference(taken))
            if len(corners):
                placed.append((shapely.Point(corners[np.argmin(corners @ (0.01, 1))]), mover.radius))
        return len(placed)

    def far_objectives(self, holding_range: float) -> Iterator[Flaw]:
        if not self.battlefield.objectives:
            return
        roaming = {(mover, side): self._roams(mover, side) for mover in (self.infantry, self.vehicle) for side in SIDES}
        start = "zone" if all(self.battlefield.zones[side] for side in SIDES) else "start"
        for objective, place in zip(self.battlefield.objectives, self.places.objectives, strict=True):
            for mover, who in (self.infantry, "ground troops"), (self.vehicle, "vehicles"):
                reach = holding_range + mover.radius
                cut_off = [
                    f"{side}'s"
                    for side in SIDES
                    if not roaming[mover, side].is_empty
                    and not shapely.dwithin(roaming[mover, side], shapely.Point(objective), reach)
                ]
                if cut_off and (mover is self.infantry or not self._indoors(objective)):
                    there = f"the objective at {spot_in_words(objective)}"
                    text = f"{who} cannot reach {there} from {' or '.join(cut_off)} {start}"
                    why = "" if mover is self.infantry else f": no gap on the way is {2 * mover.radius:g} inches wide"
                    yield _flaw(place, f"{text}{why} (G4)", objective)
                    break

    def _indoors(self, point: Point) -> bool:
        """An objective deep in a building is meant for infantry."""
        inside = np.flatnonzero(shapely.contains_xy(self.areas, *point))
        return any(self.battlefield.pieces[index].going == "building" for index in inside)

    def _roams(self, mover: Mover, side: Side) -> BaseGeometry:
        """Everywhere that such a base can get to from a side's zone, or from where the mission places its units."""
        posts = [unit.post.at for unit in self.scenario.forces if unit.post and unit.side == side]
        zone = self.zones[side].union(shapely.MultiPoint(posts).buffer(2 * mover.radius)) if posts else self.zones[side]
        roamed = shapely.MultiPolygon([part for part in polygons_of(self.free(mover)) if part.intersects(zone)])
        shapely.prepare(roamed)
        return roamed

    def narrow_gaps(self) -> Iterator[Flaw]:
        indices = self._solid(self.vehicle.movement)
        solids, width = self.areas[indices], 2 * self.vehicle.radius
        if not indices:
            return
        tree = shapely.STRtree(solids)
        one, other = tree.query(solids, "dwithin", width - 0.01)
        one, other = one[one < other], other[one < other]
        lines = shapely.shortest_line(solids[one], solids[other])
        gaps, middles = shapely.length(lines), shapely.centroid(lines)
        open_between = gaps > _CRACK
        open_between[tree.query(middles, "intersects")[0]] = False
        for index in np.flatnonzero(open_between):
            at = middles[index].coords[0]
            first, second = indices[one[index]], indices[other[index]]
            kinds = f"the {self.battlefield.pieces[first].kind} and the {self.battlefield.pieces[second].kind}"
            text = (
                f"no vehicle fits through the gap of {gaps[index]:.2g} inches between {kinds} at {spot_in_words(at)}:"
                f" the narrowest needs {width:g} (M3)"
            )
            yield _flaw("; ".join(dict.fromkeys((self.places.pieces[first], self.places.pieces[second]))), text, at)
