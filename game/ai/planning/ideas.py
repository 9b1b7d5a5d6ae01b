"""Proposals for one squad's actions. They are ranked by a guess, and `plans.py` values the best of them truly."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from game.ai.foresight.arrays import fatal, sigmoid
from game.ai.foresight.foresight import Foresight, Turnout
from game.ai.foresight.threats import shots
from game.ai.planning import ways
from game.ai.planning.levels import Level
from game.ai.planning.luck import luck
from game.model.commands import Regroup
from game.model.components import Kind
from game.model.dice import Dice
from game.model.events import Rallied, Regrouped
from game.model.squad import Squad
from game.rules import actions, stamina
from game.rules.movement import speed
from game.rules.questions.reach import doorsteps
from game.rules.refusal import why_not
from game.table.lines import Floats
from game.table.measure import Point, on_bearing

Verb = Literal["move", "shoot", "suppress", "regroup", "charge", "embark"]
Fits = Callable[[tuple[Kind, ...]], bool]
"""Whether the unit's slots leave room for these actions."""

_MOVE: Kind = "move"
_PROBE = 3
"""The markers with which it finds out what harming an enemy is worth."""
_SUPPRESSED_FIRE = 0.6
_DOORS = 8


def kinds_of(verbs: tuple[Verb, ...]) -> tuple[Kind, ...]:
    return tuple(actions.KINDS[verb] for verb in verbs)


class Idea(NamedTuple):
    guess: float
    verbs: tuple[Verb, ...]
    spot: int = 0
    target: Squad | None = None


class Scouting:
    """Where a squad could go, what each spot is worth, and what it could do from there. Spot 0 is where it is."""

    def __init__(self, foresight: Foresight, squad: Squad, left: int, fits: Fits, level: Level, seed: int) -> None:
        self.foresight, self.squad, self.left, self.fits, self._level = foresight, squad, left, fits, level
        world = foresight.world
        self.here: Point = world.standing(squad) or squad.at
        moves = self.moves()
        self.reach = ways.reach_from(world, squad, self.here, moves * speed(squad) + self._door()) if moves else None
        points, self.legs = self._spots(moves)
        self.vantage = foresight.vantage(squad, points)
        self.vantage.leaves[0] = False
        about = world.clock.turn, squad.id, left
        self._slips = luck(seed, about, len(points)) * (self.legs > 0)
        self._bonuses = np.zeros(len(points))
        self._target_errors = level.target_error * luck(seed, (about, "targets"), len(foresight.enemies))
        self.mends = self._mending()
        self._look()

    def moves(self, besides: int = 0) -> int:
        """How many it may make, with this many actions kept for something else."""
        return max(count for count in range(self.left - besides + 1) if self.fits((_MOVE,) * count))

    def ending_at(self, spot: int, regroups: int = 0) -> Turnout:
        squad = self.squad
        still_aboard = squad.inside and not spot
        end = Turnout(vantage=None if still_aboard else self.vantage, spots=np.array([spot]), spent=(squad.id,))
        if regroups and self.mends is not None:
            end = end._replace(harmed=((squad.id, -regroups * self.mends),), pinned=((squad.id, False),))
        return end._replace(bonus=float(self._bonuses[spot]))

    def error_about(self, target: Squad) -> float:
        return float(self._target_errors[self.foresight.cast.seats[target.id][1]])

    def spare_shot(self, besides: Squad) -> float:
        """What a shot from here at some other enemy would gain."""
        others = np.arange(len(self.foresight.enemies)) != self.foresight.cast.seats[besides.id][1]
        return float(self._gains["shoot"][0, others].max(initial=0))

    def ideas(self) -> Iterator[Idea]:
        """A few of every kind that fits. Charges and rides are `plans.py`'s to propose."""
        for idea in self._ideas():
            if len(idea.verbs) <= self.left and self.fits(kinds_of(idea.verbs)):
                yield idea

    def _ideas(self) -> Iterator[Idea]:
        worth, few, enemies = self.worth, max(self._level.shortlist // 3, 1), self.foresight.enemies
        one, two = np.flatnonzero(self.legs == 1), np.flatnonzero(self.legs == 2)

        def best(values: Floats) -> list[int]:
            order: list[int] = np.argsort(-values.round(6), kind="stable")[:few].tolist()
            return order

        yield Idea(worth[0], ())
        yield from (Idea(worth[one[each]], ("move",), one[each]) for each in best(worth[one]))
        yield from (Idea(worth[two[each]], ("move", "move"), two[each]) for each in best(worth[two]))
        if self.mends is not None:
            mended = self._mended
            yield from (Idea(mended[0], ("regroup",)), Idea(2 * mended[0] - worth[0], ("regroup", "regroup")))
            yield from (Idea(mended[one[each]], ("regroup", "move"), one[each]) for each in best(mended[one]))
        for verb, gains in self._gains.items():
            for row in (each for each in best(gains[0]) if gains[0, each] > -1):
                gain, target = gains[0, row], enemies[row]
                yield Idea(worth[0] + gain, (verb,), 0, target)
                yield Idea(worth[0] + self._twice[verb][row], (verb, verb), 0, target)
                if verb == "suppress":
                    yield Idea(worth[0] + gain + self._gains["shoot"][0, row], ("shoot", verb), 0, target)
                if self.mends is not None:
                    steadied = gain / (_SUPPRESSED_FIRE if self.squad.suppressed else 1)
                    yield Idea(self._mended[0] + steadied, ("regroup", verb), 0, target)
                yield from (
                    Idea(worth[one[each]] + gain, (verb, "move"), one[each], target) for each in best(worth[one])
                )
            if len(one) and enemies:
                rows = gains[one].round(6).argmax(axis=1)
                totals = worth[one] + gains[one, rows] - self.vantage.leaves[one] * 1e3
                for each in (
                    each for each in best(totals) if gains[one[each], rows[each]] > -1 and totals[each] > -100
                ):
                    yield Idea(totals[each], ("move", verb), one[each], enemies[rows[each]])

    def _door(self) -> float:
        """How far a passenger gets by getting out."""
        return self.squad.radius + self.foresight.world.squad(self.squad.inside).radius if self.squad.inside else 0

    def _spots(self, moves: int) -> tuple[Floats, Floats]:
        """And how many actions each takes."""
        world, squad, here, sites = self.foresight.world, self.squad, self.here, self.foresight.stage.sites
        if not self.reach:
            return np.array([here]), np.zeros(1)
        if squad.inside:
            aims = [on_bearing(here, step * 360 / _DOORS, 50) for step in range(_DOORS)]
            aims += [world.battlefield.objectives[index] for index in sites.objectives]
            doors = np.array(
                list(dict.fromkeys(spot for aim in aims for spot in islice(doorsteps(world, squad, aim), 1)))
            ).reshape(-1, 2)
            beyond = ways.spots_about(self.foresight, squad, here, 2, self._level.sparse)[
                : 1000 * (moves > 1) * len(doors)
            ]
            beyond = beyond[self.reach.costs(beyond) <= speed(squad) + self._door() - 0.1]
            return np.concatenate([[here], doors, beyond]), np.array([0] + [1] * len(doors) + [2] * len(beyond))
        points = ways.spots_about(self.foresight, squad, here, moves, self._level.sparse)
        costs = self.reach.costs(points)
        reached = np.isfinite(costs) & (costs > 0)
        return np.concatenate([[here], points[reached]]), np.array([0, *(1 + (costs[reached] > speed(squad) + 0.0004))])

    def _mending(self) -> int | None:
        """The markers that a Regroup would remove, if it would do anything."""
        world, squad = self.foresight.world, self.squad
        if not (squad.markers or squad.suppressed) or why_not(actions.take, world, squad, "regroup"):
            return None
        events = list(stamina.regroup(world, Dice(), Regroup(squad.id)))
        removed = sum(each.removed for each in events if isinstance(each, Regrouped))
        return removed if removed or Rallied(squad.id) in events else None

    def _headway(self, idle: bool) -> Floats:
        """The inches that each spot gains towards the nearest open site or, with none and no shot, towards an enemy.

        The evaluation finds tomorrow as good a day to set out as today, and would wait for ever behind a wall.
        """
        foresight, sites = self.foresight, self.foresight.stage.sites
        wanted = (sites.keen[foresight.cast.seats[self.squad.id]][:, 0] > 0) & (sites.pull() == 1)
        gained = np.zeros(len(self.legs))
        if wanted.any():
            away = self.vantage.away[0][wanted].min(axis=0)
            gained = (away[0] - away).clip(0, 20)
        elif idle and (hunt := ways.hunt_for(foresight, self.squad)):
            away = hunt.of(self.vantage.points)[:, 0]
            gained = (away[0] - away).clip(-20, 20)
        return gained

    def _look(self) -> None:
        foresight, squad, vantage, enemies = self.foresight, self.squad, self.vantage, self.foresight.enemies
        markers, pins = shots(foresight.cast, vantage.party, foresight.foes, vantage.lines, moved=True)
        markers[0] = (
            shots(foresight.cast, vantage.party, foresight.foes, vantage.lines, moved=False)[0][0] * squad.on_table
        )
        there = np.array([each.on_table for each in enemies], bool) * (self.legs < self.left)[:, None]
        markers *= there * (_SUPPRESSED_FIRE if squad.suppressed else 1)
        near = vantage.lines.gap[0] <= self.left * speed(squad) + 0.1
        rows = np.flatnonzero(markers.any(axis=0) | (near & there[0]))
        stay, spots = self.ending_at(0), np.arange(len(self.legs))
        turnouts = [stay, stay._replace(vantage=vantage, spots=spots[1:])]
        if self.mends is not None:
            turnouts.append(self.ending_at(0, 1))
            # Whether it is Suppressed bears on where it should be. Its markers hardly do.
            turnouts += [self.ending_at(0, 1)._replace(vantage=vantage, spots=spots[self.legs == 1])] * squad.suppressed
        first = len(turnouts)
        for enemy in map(enemies.__getitem__, rows.tolist()):
            hurt = ((enemy.id, min(_PROBE, enemy.endurance - 1)),)
            turnouts += [stay._replace(harmed=each) for each in (hurt, ((enemy.id, enemy.endurance),))]
            turnouts.append(stay._replace(pinned=((enemy.id, True),)))
        found = foresight.odds(turnouts)
        idle = not markers[0].any()
        urge = self._level.urge * (1 + idle) / len(foresight.cast.sides[foresight.cast.seats[squad.id][0]])
        self._bonuses += urge * sigmoid(-2 * found[0]) * self._headway(idle)
        worth = np.concatenate(found[:2])
        # In proportion to what is at stake, or a long walk of small gains would never be finished.
        self._bonuses -= self._level.spot_error * np.minimum(worth.max() - np.median(worth), 0.5) * self._slips
        self.worth = worth + self._bonuses
        if self.mends is not None:
            self._mended = self.worth + found[2] - found[0]
            if squad.suppressed:
                self._mended[self.legs == 1] = found[3] + self._bonuses[self.legs == 1]
        prices = np.zeros((len(enemies), 3))
        prices[rows] = np.concatenate([(), *found[first:]]).reshape(-1, 3) - found[0]
        hurt_by, self.destroying, pinning = prices.T
        endurance = np.array([each.endurance for each in enemies])
        a_marker = hurt_by / np.minimum(endurance - 1, _PROBE).clip(1)

        def gain(markers: Floats) -> Floats:
            dies = fatal(markers, endurance, 3)
            gained: Floats = dies * self.destroying + (1 - dies) * a_marker * np.minimum(markers, endurance - 1)
            return gained

        pins = np.minimum(pins * (1 + np.array([each.markers for each in enemies]) / 5), 1) * (markers > 0)
        self._gains: dict[Verb, Floats] = {
            "shoot": np.where(markers > 0, gain(markers) + self._target_errors, -9),
            "suppress": np.where(pins > 0, gain(np.full(pins.shape, 0.95)) + pins * pinning + self._target_errors, -9),
        }
        self._twice = {
            "shoot": np.maximum(gain(2 * markers[0]), 1.8 * self._gains["shoot"][0]),
            "suppress": gain(np.full(len(enemies), 1.9)) + pins[0] * (2 - pins[0]) * pinning,
        }
