"""What an enemy could do to a squad when it next acts: shoot or charge, at once or after a Move."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.model.events import ActivationEnded, EffectEnded, TurnBegan
from game.model.reducer import reduce
from game.model.sides import other
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions, energy, firefight, targeting
from game.rules.attacks import Attack
from game.rules.movement import blockers, route_cost, speed
from game.rules.questions import forecasts
from game.rules.questions.firing_lines import FiringLines, footing_of, footing_under
from game.rules.questions.steps import Steps, at_once
from game.rules.refusal import why_not
from game.rules.spots import ENEMY_MARGIN, room_for
from game.table.bases import Disc, gap
from game.table.derived import derived
from game.table.ground import Ground
from game.table.lines import Floats
from game.table.measure import CONTACT, Point, Route, on_bearing, rounded, towards, within
from game.table.routes import Reach
from game.table.sightlines import Flags, Footing, Ints
from game.table.spots import Room

_BEARINGS = np.array([on_bearing((0, 0), degrees, 1) for degrees in range(0, 360, 15)])
_SHARES_OF_A_MOVE = (1, 0.85, 0.7, 0.5, 0.25)
_SHOTS_AT_ONCE, _CHARGES_AT_ONCE = 64, 24


class Threat(NamedTuple):
    """Its odds include the stamina test that the enemy must take first."""

    enemy: Squad
    acted: bool
    """If so, it must wait for the next turn."""
    shot: Attack | None
    """From the best spot: where it stands, or one that a Move would take it to. After the likelier test."""
    shots: int
    expected: float
    """The harm of those shots together."""
    charge: int
    """The actions that a charge would take: 1, or 2 with a Move first. 0 if it cannot."""
    deadly: float
    """The chance that the charge destroys the squad."""
    harm: float
    """Of the shots or the charge, whichever is worse. Destroying a squad counts as all that it could still take."""

    @property
    def moves_to_shoot(self) -> bool:
        return self.shot is not None and self.shot.squad.at != self.enemy.at


class Menace:
    """One enemy's next activation, against one squad wherever that might stand."""

    def __init__(self, world: World, enemy: Squad, squad: Squad, acted: bool) -> None:
        """`world` is as the enemy will find it."""
        self.enemy, self._world, self._squad, self._acted = enemy, world, squad, acted
        self._actions = energy.affordable(world, enemy, 0, actions.ACTIONS)
        self._states = forecasts.states(enemy, tests=True)
        self._apart = enemy.radius + squad.radius + CONTACT
        steady = replace(enemy, suppressed=False)
        charges = not why_not(firefight.check_charge, steady, squad.standing_at(squad.at))
        self._charge_reach = speed(enemy) * self._actions + self._apart if charges and self._actions else -1
        self._shot_reach = enemy.card.weapon.range + speed(enemy) * (self._actions - 1) + self._apart
        self._lines = FiringLines(world, enemy, squad, self._expected)
        self._vantages: Footing | None = None

    def to(self, squad: Squad) -> Steps[Threat | None]:
        """The squad may be `standing_at` a spot that it has yet to move to."""
        away, shot, charge = math.dist(self.enemy.at, squad.at), None, 0
        if self._actions and away <= self._shot_reach:
            shot = self._best_shot((yield from self._look_round()), squad)
        if away <= self._charge_reach:
            charge = self._actions_to_charge((yield from self._search()), squad)
        if not (shot or charge):
            return None
        shots, expected = (self._shots(shot), self._expected(shot)) if shot else (0, 0.0)
        deadly = self._deadly(squad, charge) if charge else 0.0
        harm = max(expected, deadly * squad.endurance)
        return Threat(self.enemy, self._acted, shot, shots, expected, charge, deadly, harm)

    def harm_at(self, spots: Footing) -> Steps[tuple[Floats, Floats]]:
        """The harm of its shots at each of many spots, and the chance that its charge destroys the squad there."""
        away = np.hypot(*(spots.at - self.enemy.at).T)
        expected, deadly, known = np.zeros(len(away)), np.zeros(len(away)), dict[int, float]()
        for lot in _lots(away <= self._shot_reach, _SHOTS_AT_ONCE) if self._actions else ():
            expected[lot] = self._worth((yield from self._look_round()), spots.only(lot)).max(axis=0).clip(0)
            yield
        for lot in _lots(away <= self._charge_reach, _CHARGES_AT_ONCE):
            reach, at = (yield from self._search()), spots.at[lot]
            contacts = at + (self.enemy.at - at) * (self._apart / away[lot].clip(self._apart))[:, None]
            costs = reach.costs(contacts)
            yield
            costs = np.minimum(costs, reach.costs(at) - self._apart)
            yield
            kinds = spots.cover[lot] + 3 * spots.indoors[lot] + 6 * footing_of(self._world, self.enemy, contacts).cover
            kinds += 18 * (costs > speed(self.enemy))
            kinds[costs > speed(self.enemy) * self._actions] = -1
            for kind in np.unique(kinds[kinds >= 0]):
                alike = lot[kinds == kind]
                if kind not in known:
                    one_of_them = self._squad.standing_at(rounded(spots.at[alike[len(alike) // 2]]))
                    known[kind] = self._deadly(one_of_them, 1 + kind // 18)
                    yield
                deadly[alike] = known[kind]
        return expected, deadly

    def _shots(self, shot: Attack) -> int:
        return self._actions - (shot.squad.at != self.enemy.at)

    def _expected(self, shot: Attack) -> float:
        def attacks(state: Squad) -> list[Attack]:
            return [targeting.as_made_by(shot, state)] * self._shots(shot)

        return forecasts.shooting(self._states, shot.target, attacks).expected

    def _deadly(self, squad: Squad, charge: int) -> float:
        """With an action to spare, an enemy that fails its test can Regroup, and charge all the same (S4)."""
        states = forecasts.regrouped(self._world, self._states) if charge < self._actions else self._states
        chances = forecasts.charging(self._world, states, squad)
        return chances.won + chances.both_destroyed

    def _look_round(self) -> Steps[Footing]:
        """Where it stands, and then the legal spots on the edge of its Move."""
        if self._vantages is None:
            world, enemy, spots = self._world, self.enemy, np.array([self.enemy.at])
            if self._actions > 1:
                ways = _ways_of(world, enemy, self._squad, speed(enemy))
                yield
                yield from ways.reach.searching()
                edge, room = ways.edge, room_for(world, enemy)
                yield
                room = Room(room.ground, enemy.radius, [each for each in room.others if each[0].id != self._squad.id])
                spots = np.concatenate([spots, edge[room.clear_of_bases(edge)]])
            self._vantages = footing_of(world, enemy, spots)
            yield
        return self._vantages

    def _worth(self, vantages: Footing, spots: Footing) -> Floats:
        worth, gaps, _ = self._lines.between(vantages, spots)
        worth[1:][gaps[1:] < ENEMY_MARGIN] = -1
        return worth

    def _best_shot(self, vantages: Footing, squad: Squad) -> Attack | None:
        worth = self._worth(vantages, footing_under(self._world, squad))[:, 0]
        for index in np.argsort(-worth, kind="stable")[: np.count_nonzero(worth >= 0)]:
            shooter = replace(self.enemy.standing_at(rounded(vantages.at[index])), suppressed=False)
            if targeting.can_shoot(self._world.table, shooter, squad):
                return forecasts.versions(self._states, targeting.shot(self._world, shooter, squad))[0]
        return None

    def _search(self) -> Steps[Reach]:
        reach = _ways_of(self._world, self.enemy, self._squad, self._charge_reach + self._apart).reach
        yield
        yield from reach.searching()
        return reach

    def _actions_to_charge(self, reach: Reach, squad: Squad) -> int:
        enemy = self.enemy
        if reach.fits(squad.at):
            # A charge heads for the centre and stops at contact (F1).
            route = reach.route(squad.at)
            cost = route_cost(self._world, enemy, _short_of(enemy.at, route, self._apart)) if route else math.inf
        else:
            contacts = [on_bearing(squad.at, degrees, self._apart) for degrees in range(0, 360, 30)]
            cost = float(reach.costs(np.array(contacts)).min())
        return next((count for count in range(1, self._actions + 1) if within(cost, speed(enemy) * count)), 0)


class Enemies:
    """All that could hurt one side's squads. It is good until the match changes."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._menaces: dict[tuple[str, str], Menace] = {}

    def of(self, squad: Squad) -> Iterator[Menace]:
        """The nearest first."""
        enemies = sorted(self._world.on_table(other(squad.side)), key=lambda each: gap(squad, each))
        return filter(None, (self.menace(enemy, squad) for enemy in enemies))

    def menace(self, enemy: Squad, squad: Squad) -> Menace | None:
        """None for one that will never act again."""
        clock, acted = self._world.clock, self._world.unit(enemy.unit).activated
        if enemy.card.structure or (acted and clock.turn == clock.turns):
            return None
        if (key := (enemy.id, squad.id)) not in self._menaces:
            self._menaces[key] = Menace(self._next_turn if acted else self._this_turn, enemy, squad, acted)
        return self._menaces[key]

    @cached_property
    def _this_turn(self) -> World:
        world = self._world.copy()
        if world.decision.waiting_for in ("deploy", "initiative", "drop", "landed"):
            reduce(world, energy.power_up(world))
        if unit := world.activation.unit:
            reduce(world, ActivationEnded(unit))
        return world

    @cached_property
    def _next_turn(self) -> World:
        world = self._this_turn.copy()
        for event in *map(EffectEnded, world.effects()), TurnBegan(world.clock.turn + 1), energy.power_up(world):
            reduce(world, event)
        return world


def threat(world: World, enemy: Squad, squad: Squad) -> Threat | None:
    menace = Enemies(world).menace(enemy, squad)
    return at_once(menace.to(squad)) if menace else None


def _lots(wanted: Flags, size: int) -> Iterator[Ints]:
    indices = np.flatnonzero(wanted)
    return (indices[first : first + size] for first in range(0, len(indices), size))


def _short_of(start: Point, route: Route, distance: float) -> Route:
    """The route until it comes within this distance of its end."""
    outside = tuple(takewhile(lambda point: math.dist(point, route[-1]) > distance, route))
    return (*outside, towards(route[-1], (start, *outside)[-1], distance))


class _Ways:
    """Where a base can get to. It depends on nothing else, so it is kept from one question to the next."""

    def __init__(self, reach: Reach) -> None:
        self.reach = reach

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


@derived(64)
def _ways(ground: Ground, base: Disc, budget: float, in_the_way: tuple[Disc, ...]) -> _Ways:
    return _Ways(Reach(ground, base, budget, in_the_way))


def _ways_of(world: World, enemy: Squad, squad: Squad, budget: float) -> _Ways:
    """The squad is not in the way, as it may be about to leave where it stands."""
    near = [each for each in blockers(world, enemy) if each.id != squad.id and gap(enemy, each) < budget]
    in_the_way = tuple(Disc(each.at, each.radius) for each in near)
    return _ways(world.table.ground(enemy.card.movement), Disc(enemy.at, enemy.radius), budget, in_the_way)
