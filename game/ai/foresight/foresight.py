"""The evaluation as a player uses it: say how a plan might turn out, and learn what that is worth."""

import copy
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.foresight.approaches import guessed, traced, traced_back
from game.ai.foresight.arrays import Numbers, sigmoid
from game.ai.foresight.company import auras_joined, company_at
from game.ai.foresight.gates import Gates
from game.ai.foresight.lines import Party, lines_between
from game.ai.foresight.situations import Situations, Vantage, as_it_is, at_this_point, parties
from game.ai.foresight.stage import Stage
from game.ai.foresight.threats import threats
from game.ai.foresight.verdict import Verdict, judge, sureness
from game.ai.foresight.weights import FITTED, Weights
from game.model.sides import SIDES, Side
from game.model.squad import Squad
from game.model.world import World
from game.rules import actions
from game.rules.missions import exits
from game.rules.movement import speed
from game.rules.questions import sequels
from game.rules.questions.sequels import Sequel
from game.rules.sight import FIRING_OVER
from game.table.measure import Point, rounded
from game.table.sightlines import Ints, sightlines_of

_PRIDE = 0.003
"""What a step in the odds is worth for its own sake, where it no longer moves the chance."""
_MOST_STAKES = 10.0
"""The most that one squad can matter, in usual squads, to those who choose a target."""
_ODDS = np.linspace(-30, 30, 6001)
_ONLY = np.zeros(1, np.intp)


class Turnout(NamedTuple):
    """One way that a plan may turn out, as changes to the table."""

    chance: float = 1.0
    vantage: Vantage | None = None
    spots: Ints = _ONLY
    """Those of the vantage that its squad may then choose from. Each is a situation."""
    harmed: tuple[tuple[str, int], ...] = ()
    """Squads and their new markers, which mend if they are below 0."""
    pinned: tuple[tuple[str, bool], ...] = ()
    spent: tuple[str, ...] = ()
    """Squads that have no more to do in this activation."""
    freed: tuple[str, ...] = ()
    """Those that are given a free move."""
    cubes: int = 0
    bonus: float = 0.0
    """A guess at whatever else it gains, in the odds."""
    edit: Callable[[Situations, slice], None] | None = None
    along: tuple["Turnout", ...] = ()
    """What other squads do meanwhile, each at as many spots."""


def _utility(odds: Numbers) -> Numbers:
    return sigmoid(odds) + _PRIDE * odds


_UTILITIES = _utility(_ODDS)


def chance_of(value: float) -> float:
    """The chance of winning that has this utility."""
    return float(sigmoid(np.interp([value], _UTILITIES, _ODDS))[0])


class Foresight:
    def __init__(
        self,
        world: World,
        side: Side,
        about: Sequence[Squad] = (),
        weights: Weights = FITTED,
        by_routes: bool = False,
    ) -> None:
        """`about` are the squads that the decision concerns. `by_routes` follows each charge round the terrain."""
        self.world, self.side, self.weights, self._by_routes = world, side, weights, by_routes
        self._own, self._sign = SIDES.index(side), 1 if side == "red" else -1
        focus = next(filter(None, map(world.standing, about)), None)
        self.stage = stage = Stage(world, focus, tuple(each.id for each in about))
        self.cast, self._sureness = stage.cast, sureness(stage, weights)
        self._parties = parties(world, stage)
        self.now = as_it_is(world, stage, self._parties, by_routes)
        self.gates = Gates(world, stage, self.now.away, by_routes)
        for gate, inches in self.gates.hindrances():
            self.now.away[(*self.cast.seats[gate.runner.id], gate.site)] += inches
        self.enemies, self.foes = stage.cast.sides[1 - self._own], self._parties[1 - self._own]
        if any(each.trigger.who for each in stage.agenda.pending.values()):
            self._find_the_stakes()

    def later(self) -> "Foresight":
        """For the same table, when the world has moved on to another activation."""
        later = copy.copy(self)
        later.now = at_this_point(self.now, self.world, self.stage)
        return later

    def supposing(self, turnouts: Sequence[Turnout]) -> "Foresight":
        """For the table as all of these would leave it, each at its one spot."""
        supposed = copy.copy(self)
        for turnout in turnouts:
            supposed.now = supposed.situations([turnout])
        return supposed

    def verdict(self, turnouts: Sequence[Turnout] = ()) -> Verdict:
        """On the table as it is, or as each of these would leave it."""
        return judge(self.stage, self.situations(turnouts) if turnouts else self.now, self.weights)

    def vantage(self, squad: Squad, points: Numbers, inside: Squad | None = None, moving: bool = True) -> Vantage:
        """If it is `moving`, an exit takes it."""
        world, cast, sites, turns = self.world, self.cast, self.stage.sites, self.stage.agenda.turns_left
        side, row = cast.seats[squad.id]
        foes, count = self._parties[1 - side], len(points)
        footing = sightlines_of(world.table).footing(points, squad.radius + FIRING_OVER)
        party = Party(side, np.full(count, row), footing, np.full(count, inside is None))
        there, back = lines_between(world, cast, party, foes)
        theirs = traced(world, cast, foes, party, back) if self._by_routes else guessed(back)
        own = traced_back(world, cast, party, foes, there, theirs) if self._by_routes else guessed(there)
        into = threats(cast, foes, party, back, theirs, turns)
        riders = [each for each in world.passengers(squad.id) if each.id in cast.seats] if squad.card.transport else []
        crew = [party, *(Party(side, np.full(count, cast.seats[each.id][1]), footing, ~party.afoot) for each in riders)]
        out = [threats(cast, each, foes, there, own, turns).swapaxes(1, 2) for each in crew]
        away = [sites.away(squad, points)]
        away += [np.minimum(sites.away(each, points), away[0]) for each in riders]
        if inside:
            away[0] = np.minimum(away[0], sites.away(inside, points))
        for gate, inches in self.gates.hindrances():
            if gate.runner.id == squad.id:
                away[0][gate.site] += inches * (away[0][gate.site] > 0)
        leaves = np.zeros(count, bool)
        if moving and not inside and world.plot.mission.exits:
            for spot in np.flatnonzero((away[0][len(sites.objectives) :] <= 0).any(axis=0)).tolist():
                leaves[spot] = exits.exit_under(world, squad.standing_at(rounded(points[spot]))) is not None
        fires = np.zeros((len(self.stage.agenda.pending), count), np.float32)
        for spot in range(count if self.stage.agenda.opaque else 0):
            fires[self._rows_fired(sequels.if_standing_at(world, squad, rounded(points[spot]))), spot] = 1
        for each, distances in zip((squad, *riders), away, strict=True):
            was = self.now.away[cast.seats[each.id]]
            distances[:] = np.where(distances > 0, was + (distances - was) * sites.pull()[:, None], 0).clip(0)
        carriage = 0.0, row, speed(squad), 0.0
        if inside:
            moves = float(self.now.moves[cast.seats[inside.id]][0]) if inside.id in cast.seats else 0
            carriage = (
                1.0,
                cast.row_of_carrier(squad, inside.id),
                max(speed(squad), speed(inside)),
                moves * speed(inside),
            )
        seats = [cast.seats[each.id] for each in (squad, *riders)]
        joined = () if inside else auras_joined(world, squad, points)
        return Vantage(
            squad,
            points,
            seats,
            out,
            into,
            away,
            self.gates.changes(squad, points),
            [(cast.seats[bearer.id], gain) for bearer, gain in joined if bearer.id in cast.seats],
            company_at(world, squad, points) * (inside is None),
            party.cover(cast),
            leaves,
            fires,
            carriage,
            party,
            there,
        )

    def at(self, squad: Squad, point: Point, inside: Squad | None = None) -> Vantage:
        return self.vantage(squad, np.array([point]), inside)

    def odds(self, turnouts: Sequence[Turnout]) -> list[Numbers]:
        """For this side, as logarithms, at each spot of each turnout."""
        ends = np.cumsum([len(each.spots) for each in turnouts]).tolist()
        odds = self._sign * self.verdict(turnouts).odds if ends else np.empty(0)
        return [odds[end - len(each.spots) : end] + each.bonus for each, end in zip(turnouts, ends, strict=True)]

    def utility(self, odds: Numbers) -> Numbers:
        """The chance of winning, and a little more."""
        return _utility(self._sureness * odds)

    def odds_of(self, values: Sequence[float]) -> Numbers:
        """The odds that have these utilities. Gains add up in the odds, as they do not in a chance near 0 or 1."""
        odds: Numbers = np.interp(values, _UTILITIES, _ODDS) / self._sureness
        return odds

    def values(self, plans: Sequence[Sequence[Turnout]]) -> list[float]:
        """The expected utility of each plan, given every way that it may turn out."""
        odds = iter(self.odds([turnout for plan in plans for turnout in plan]))
        return [sum(each.chance * float(self.utility(next(odds).max())) for each in plan) for plan in plans]

    def situations(self, turnouts: Sequence[Turnout]) -> Situations:
        situations, first = self.now.times(sum(len(each.spots) for each in turnouts)), 0
        for turnout in (each for each in turnouts if len(each.spots)):
            self._turn_out(situations, slice(first, first := first + len(turnout.spots)), turnout)
        return situations

    def _turn_out(self, situations: Situations, which: slice, turnout: Turnout) -> None:
        world, seats, cast = self.world, self.cast.seats, self.cast
        if turnout.vantage:
            situations.stand(which, turnout.vantage, turnout.spots)
        for id, markers in turnout.harmed:
            if seat := seats.get(id):
                left = int(situations.endurance[(*seat, which.start)]) - markers
                situations.endurance[(*seat, which)] = min(max(left, 0), int(cast.whole[seat][0]))
                for journey, change in self.gates.changes(world.squad(id), None) if left <= 0 else ():
                    # A runner that has just got there has no journey left to shorten.
                    situations.away[(*journey, which)] += change * (situations.away[(*journey, which)] > -change)
                if left <= 0 and self.stage.agenda.opaque:
                    situations.fired[self._rows_fired(sequels.if_destroyed(world, id)), which] = 1
        for id, pinned in turnout.pinned:
            if seat := seats.get(id):
                situations.pinned[(*seat, which)] = pinned
                if pinned and self.stage.agenda.opaque:
                    situations.fired[self._rows_fired(sequels.if_suppressed(world, id)), which] = 1
        for id in turnout.spent:
            if seat := seats.get(id):
                left = 0 if world.unit(world.squad(id).unit).activated else actions.ACTIONS
                situations.attacks[(*seat, which)] = situations.moves[(*seat, which)] = left
                for rider in world.passengers(id) if cast.carries[seat] else ():
                    if rider.id in seats:
                        situations.ride[(*seats[rider.id], which)] = left * cast.speed[seat]
        for seat in (seats[id] for id in turnout.freed if id in seats):
            situations.moves[(*seat, which)] += 1
        if turnout.cubes:
            situations.cubes[self._own, which] -= turnout.cubes
        if turnout.edit:
            turnout.edit(situations, which)
        for each in turnout.along:
            self._turn_out(situations, which, each)

    def _rows_fired(self, sequel: Sequel) -> list[int]:
        fired = {each.trigger for each in sequel.firings}
        return [row for row, index in enumerate(self.stage.agenda.pending) if index in fired]

    def _find_the_stakes(self) -> None:
        """A mission makes some squads matter far more than their price, and the enemy will know it."""
        stage, cast = self.stage, self.cast
        as_it_is, *without = self.odds([Turnout(), *(Turnout(harmed=((id, 1000),)) for id in cast.seats)])
        stakes = np.zeros_like(stage.appeal)
        for (side, row), odds in zip(cast.seats.values(), without, strict=True):
            stakes[side, row] = max(float((as_it_is - odds)[0]) * (1 if side == self._own else -1), 0)
        usual = float(np.median(stakes[cast.acts > 0])) if cast.acts.any() else 0
        stage.appeal = (stage.appeal + np.minimum(stakes / (usual + 0.05), _MOST_STAKES)) / 2
