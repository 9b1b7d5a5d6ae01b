"""What an enemy could do to a squad with its next two actions: shoot or charge, at once or after a Move."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, firefight, targeting
from game.rules.attacks import Attack
from game.rules.movement import blockers, route_cost, speed
from game.rules.refusal import why_not
from game.rules.spots import ENEMY_MARGIN, room_for
from game.table.bases import Disc, gap
from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats
from game.table.measure import CONTACT, TOLERANCE, Point, Route, on_bearing, rounded, towards, within
from game.table.routes import Reach
from game.table.sightlines import Footing, Sightlines, sightlines_of

_BEARINGS = np.array([on_bearing((0, 0), degrees, 1) for degrees in range(0, 360, 10)])
_SHARES_OF_A_MOVE = (1, 0.85, 0.7, 0.5, 0.25)


class Threat(NamedTuple):
    enemy: Squad
    shot: Attack | None
    """From where it stands, or else from the nearest spot in sight that a Move would take it to."""
    charge: int
    """The actions that a charge would take: 1, or 2 with a Move first. 0 if it cannot."""

    @property
    def moves_to_shoot(self) -> bool:
        return self.shot is not None and self.shot.squad.at != self.enemy.at


def threat(world: World, enemy: Squad, squad: Squad) -> Threat | None:
    """The squad may be `standing_at` a spot that it has yet to move to."""
    if enemy.card.structure:
        return None
    found = Threat(enemy, _shot(world, enemy, squad), _actions_to_charge(world, enemy, squad))
    return found if found.shot or found.charge else None


def _shot(world: World, enemy: Squad, squad: Squad) -> Attack | None:
    table, reach = world.table, enemy.card.weapon.range
    if targeting.can_shoot(table, enemy, squad):
        return targeting.shot(world, enemy, squad)
    if not within(gap(enemy, squad), reach + speed(enemy)):
        return None
    for spot in _vantages(world, enemy, squad):
        moved = enemy.standing_at(spot)
        intrusion = room_for(world, enemy, only_at=spot).intrusion(spot)
        if (intrusion is None or intrusion.into == world.squad(squad.id)) and targeting.can_shoot(table, moved, squad):
            return targeting.shot(world, moved, squad)
    return None


def _vantages(world: World, enemy: Squad, squad: Squad) -> Iterator[Point]:
    """Spots on the edge of the enemy's Move that seem to have the squad in range and in sight, the nearest first."""
    ways = _ways_of(world, enemy, squad, speed(enemy))
    gaps = np.hypot(*(ways.edge - squad.at).T) - enemy.radius - squad.radius
    order = np.argsort(gaps)
    order = order[(gaps[order] >= ENEMY_MARGIN) & (gaps[order] <= enemy.card.weapon.range + TOLERANCE)]
    yield from map(rounded, ways.edge[order[:1]])
    # The nearest usually sees it. If it does not, few others will, so they are sieved all at once.
    if len(rest := order[1:]) and not (enemy.card.flies or squad.card.flies):
        lines = sightlines_of(world.table)
        rest = rest[~lines.view(ways.footing(lines).only(rest), lines.footing_at(squad.at, 0)).hidden[:, 0]]
    yield from map(rounded, ways.edge[rest])


def _actions_to_charge(world: World, enemy: Squad, squad: Squad) -> int:
    """A Suppressed enemy counts, as it may rally when it is activated (A3)."""
    furthest, apart = speed(enemy) * actions.ACTIONS, enemy.radius + squad.radius + CONTACT
    if gap(enemy, squad) > furthest + CONTACT:
        return 0
    if why_not(firefight.check_charge, replace(enemy, suppressed=False), squad):
        return 0
    reach = _ways_of(world, enemy, squad, furthest + 2 * apart).reach
    if reach.fits(squad.at):
        # A charge heads for the centre and stops at contact (F1).
        route = reach.route(squad.at)
        cost = route_cost(world, enemy, _short_of(enemy.at, route, apart)) if route else math.inf
    else:
        contacts = [on_bearing(squad.at, degrees, apart) for degrees in range(0, 360, 30)]
        cost = float(reach.costs(np.array(contacts)).min())
    return next((count for count in range(1, actions.ACTIONS + 1) if within(cost, speed(enemy) * count)), 0)


def _short_of(start: Point, route: Route, distance: float) -> Route:
    """The route until it comes within this distance of its end."""
    outside = tuple(takewhile(lambda point: math.dist(point, route[-1]) > distance, route))
    return (*outside, towards(route[-1], (start, *outside)[-1], distance))


class _Ways:
    """Where a base can get to. It depends on nothing else, so it is kept from one question to the next."""

    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self._footing: Footing | None = None

    @cached_property
    def edge(self) -> Floats:
        """One on each bearing. Whatever a nearer spot can see, one on the edge of the Move can too."""
        reach, bearings, found = self.reach, _BEARINGS, []
        for share in _SHARES_OF_A_MOVE:
            spots = reach.start + bearings * (reach.budget * share - 0.001)
            reached = np.isfinite(reach.costs(spots))
            found.append(spots[reached])
            bearings = bearings[~reached]
        return np.concatenate(found)

    def footing(self, lines: Sightlines) -> Footing:
        self._footing = self._footing or lines.footing(self.edge, 0)
        return self._footing


@derived(64)
def _ways(ground: Ground, base: Disc, budget: float, in_the_way: tuple[Disc, ...]) -> _Ways:
    return _Ways(Reach(ground, base, budget, in_the_way))


def _ways_of(world: World, enemy: Squad, squad: Squad, budget: float) -> _Ways:
    """The squad is not in the way, as it may be about to leave where it stands."""
    near = [each for each in blockers(world, enemy) if each.id != squad.id and gap(enemy, each) < budget]
    in_the_way = tuple(Disc(each.at, each.radius) for each in near)
    return _ways(world.table.ground(enemy.card.movement), Disc(enemy.at, enemy.radius), budget, in_the_way)
