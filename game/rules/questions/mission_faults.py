"""What would spoil a mission on its table: units with no room where they are put, and places too far to reach."""

import math
from collections.abc import Iterator
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.model.mission import Area, Exit, key_of
from game.model.reducer import reduce
from game.model.scenario import Enlisted, Scenario
from game.model.world import World
from game.rules.abilities import hooks
from game.rules.actions import ACTIONS
from game.rules.missions import arrivals
from game.rules.missions.conditions import CONDITIONS, called, exits_for
from game.rules.movement import speed_of
from game.rules.phrases import counted
from game.rules.questions.map_faults import Flaw, spot_in_words
from game.rules.spots import room_for
from game.table.journeys import Approach
from game.table.measure import Point, rounded
from game.table.shapes import union
from game.table.terrain import Movement

_NUDGE = 1.0
"""A unit that is moved no farther to find a legal spot is where its author meant it."""
_MOST_SURVEYED = 40


def mission_flaws(scenario: Scenario, places: dict[int, str]) -> list[Flaw]:
    found = [*_displaced(World(scenario)), *_Reach(World(scenario)).shortfalls()]
    return [Flaw(f"{places[number]}: {text}", at) for number, text, at in found]


def _displaced(world: World) -> Iterator[tuple[int, str, Point]]:
    """A later arrival is tried on an empty table, since who can tell where the others will be?"""
    first = arrivals.due(world, turn=0)
    later = [unit for unit in world.plot.posted if unit.post and unit.post.carrier is None and unit not in first]
    for unit in (*later, *first):
        assert unit.post
        spot = room_for(world, world.squad(unit.squad_ids[0])).nearest(at := unit.post.at)
        if spot is None:
            yield unit.post.number, "this unit has no room anywhere on the table, so it is destroyed (M4)", at
        elif (away := math.dist(spot, at)) > _NUDGE:
            text = f"this unit is moved {away:.1f} inches, to {spot_in_words(spot)}, to find a legal spot (M4)"
            yield unit.post.number, text, spot
        for event in arrivals.arrive(world, [unit]) if unit.post.arrives == 0 else ():
            reduce(world, event)


class _Reach:
    """It gives every doubt to the squads: no enemy is in the way, and any transport or commander is at hand."""

    def __init__(self, world: World) -> None:
        self.world, self.plot = world, world.plot
        self.approach = cache(self._approach)
        self.squads_at = cache(self._squads_at)

    def shortfalls(self) -> Iterator[tuple[int, str, Point]]:
        mission = self.plot.mission
        for exit in mission.exits[:_MOST_SURVEYED]:
            yield from self._shortfall(exit, (exit,), exit.who or exit.side, 1, "this exit")
        needs = {
            (each.when, key_of(each.who), key_of(each.where), CONDITIONS[each.when].wanted(self.plot, each)): each
            for each in self.plot.triggers
            if each.when in ("inside", "exited")
        }
        for (when, _, _, wanted), trigger in list(needs.items())[:_MOST_SURVEYED]:
            if when == "inside":
                areas = tuple(mission.areas[index] for index in self.plot.areas_named(trigger.where))
                yield from self._shortfall(areas[0], areas, trigger.who, wanted, "this area")
            elif wanted > 1:
                exits = tuple(exits_for(self.plot, trigger.who))
                if exits and self.squads_at(exits, trigger.who):
                    yield from self._shortfall(exits[0], exits, trigger.who, wanted, "an exit")

    def _shortfall(
        self, blamed: Area | Exit, regions: tuple[Area | Exit, ...], who: str, wanted: int, what: str
    ) -> Iterator[tuple[int, str, Point]]:
        if (able := self.squads_at(regions, who)) < wanted:
            few = f"only {able} of the {wanted} squads of" if able else "no squad of"
            text = f"{few} {called(self.plot, who)} {'that are needed ' * bool(able)}can reach {what}"
            at = rounded(union(blamed.shapes).representative_point().coords[0])
            yield blamed.number, f"{text} in the {counted(self.world.clock.turns, 'turn')} that there are", at

    def _squads_at(self, regions: tuple[Area | Exit, ...], who: str) -> int:
        theirs = set(self.plot.squads(who))
        units = (unit for unit in self.world.scenario.forces if unit.squad_ids[0] in theirs)
        return sum(len(unit.squads) for unit in units if self._reaches(unit, regions))

    def _reaches(self, unit: Enlisted, regions: tuple[Area | Exit, ...]) -> bool:
        friends = [each for each in self.world.scenario.forces if each.side == unit.side]
        lifts = [each for each in friends if each.card.transport and not unit.card.vehicle]
        if any(not each.post and hooks.allows(each.card, "reserve") for each in (unit, *lifts)):
            return True
        start, turns = self._start(unit)
        moves = turns * (ACTIONS + any(hooks.order_range(each.card) for each in friends))
        pace = max(speed_of(each.card) for each in (unit, *lifts))
        movements = {each.card.movement for each in (unit, *lifts)}
        return turns > 0 and any(self.approach(regions, each).cost_from(start) <= moves * pace for each in movements)

    def _start(self, unit: Enlisted) -> tuple[BaseGeometry, int]:
        """Where it may begin, and how many turns it then has."""
        turns = self.world.clock.turns
        if not (post := arrivals.post_of(self.world, unit.id)):
            return union(self.world.battlefield.zones[unit.side]), turns
        lost = max(post.arrives - 1, 0) if isinstance(post.arrives, int) else 0
        x, y = (min(max(value, 0), side) for value, side in zip(post.at, self.world.battlefield.size, strict=True))
        return shapely.Point(x, y).buffer(2 * unit.card.radius(unit.tray), 2), turns - lost

    def _approach(self, regions: tuple[Area | Exit, ...], movement: Movement) -> Approach:
        return Approach(self.world.table.ground(movement), union([shape for each in regions for shape in each.shapes]))
