"""The table as one side weighs it: what each squad is worth, and what it is worth to stand at any spot.

Every value is in victory points, and leaves out what the squad in question does not change.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.planner.duels import condition, duels
from game.ai.planner.forces import PEEK, Force, Lines, Prospects, lines_between, priced, prospects, whereabouts
from game.ai.planner.judgement import Judgement
from game.ai.planner.objectives import Objectives, journeys
from game.model.sides import SIDES, Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.rules.sight import FIRING_OVER
from game.table.journeys import journeys_to
from game.table.lines import Floats
from game.table.measure import Point
from game.table.sightlines import Flags, Footing, sightlines_of

NEIGHBOURS = 16
"""How many squads of each side are weighed in a fight, so that a choice costs little more in a huge battle."""
_MOST_HUNGER = 3.5
"""The most that a squad's worth counts for in closing with the enemy, when there are objectives."""
_LAST_SQUADS = (2.0, 0.5)
"""What more it costs to lose a side's only squad, or one of its last two: being wiped out loses at once (G5)."""


class Worths:
    """What the living squads are worth: the fewer are left, and the more turns, the more each matters."""

    def __init__(self, world: World, judgement: Judgement) -> None:
        self.squads = [squad for squad in world.squads() if squad.alive]
        prices = [
            max(squad.points + squad.card.unit_points / len(world.unit(squad.unit).squads), 1) for squad in self.squads
        ]
        health = [float(condition(squad.card, squad.tray).health[squad.endurance]) for squad in self.squads]
        armies = dict.fromkeys(SIDES, 0.0)
        for squad, price, share in zip(self.squads, prices, health, strict=True):
            armies[squad.side] += price * share
        objectives, turns = len(world.battlefield.objectives), world.clock.turns - world.clock.turn
        holdable = min(objectives, max(len(prices) / 2, 2)) or 2
        prize: float = judgement.material * holdable * (3 * (min(turns, 5) / 3) ** judgement.compounding + 0.05)
        a_point = prize / max(sum(armies.values()) / 2, 1e-9)
        # Points lost decide a level score (G5), which without objectives is every score.
        self.a_kill = (0.15 if objectives else 1.0) * len(prices) / max(sum(prices), 1)
        self.whole = {squad.id: price * a_point for squad, price in zip(self.squads, prices, strict=True)}
        self.left = {squad.id: self.whole[squad.id] * share for squad, share in zip(self.squads, health, strict=True)}
        self.bounty = {squad.id: squad.points * self.a_kill for squad in self.squads}
        for squad in self.squads:
            if squad.inside:
                self.bounty[squad.inside] += 0.2 * self.left[squad.id]
        self.typical = (sum(self.whole.values()) + sum(self.bounty.values())) / max(len(prices), 1) + 0.1
        for side in SIDES:
            last = [squad.id for squad in self.squads if squad.side == side]
            for id in last if len(last) <= len(_LAST_SQUADS) else ():
                self.bounty[id] += _LAST_SQUADS[len(last) - 1]


class Standing(NamedTuple):
    """What it is worth to end an activation at each of some spots."""

    steady: Floats
    suppressed: Floats
    holding: Floats
    """The part that objectives give this turn."""
    danger: Floats
    """The part that the enemy's attacks take."""
    offence: Floats
    """The part that its own next attack gives."""
    lines: Lines
    """From each spot to each enemy."""
    footing: Footing


class Outlook:
    def __init__(self, world: World, side: Side, judgement: Judgement, around: Sequence[Squad]) -> None:
        """Only squads near those that it is `around` are weighed in a fight."""
        self.world, self.side, self.judgement = world, side, judgement
        self.worths = worths = Worths(world, judgement)
        waiting = {unit.id for unit in world.units() if not unit.activated}
        self.objectives = Objectives(world, side, worths.squads, waiting, judgement)
        self.later = float(self.objectives.turns_left > 0)
        self.own, self.foes = (
            Force(world, self._near(each, around), waiting, judgement.headway) for each in (side, other(side))
        )
        own, foes = self.own, self.foes
        self.ours, self.theirs = duels(own.squads, foes.squads), duels(foes.squads, own.squads)
        self.own_worth, self.foe_worth = self._prices(own) * judgement.self_regard, self._prices(foes)
        """By squad: the price of all its health and of its life, in later turns."""
        self.own_stake, self.foe_stake = (
            np.array([self.objectives.stakes.get(squad.id, 0.0) for squad in force.squads]) for force in (own, foes)
        )
        self.foe_stake *= judgement.ousting
        self.outward, inward = lines_between(
            world, own.footing, own.radius, own.flies, foes.footing, foes.radius, foes.flies
        )
        self.own_rows, self.foe_rows = np.arange(len(own.squads)), np.arange(len(foes.squads))
        threats = prospects(foes, self.foe_rows[:, None], self.theirs, self.own_rows, inward)
        unwatched = np.where(own.watchful, self.theirs.arrives[..., 0], 1.0)
        now, later = self.threat(threats, self.own_worth, self.own_stake, ~own.waiting, unwatched)
        self.threats_now, self.threats_later = now * own.on_table, later * own.on_table
        """What each enemy (a row) could do to each of our squads."""
        self.prey = threats.charging * (1 - unwatched) * self.own_worth.sum(axis=1) * foes.waiting[:, None]
        """What each of our squads would risk in charges by being activated."""
        self.prices = self.foe_worth + self._prices_of_stake(self.foe_stake, float(own.waiting.any()))
        """By enemy: the price of each of its three losses, if it takes them now."""
        self.prices[:, 2] = self.threats_now.max(axis=1, initial=0) * judgement.denial
        self.prices *= foes.on_table[:, None]

    def _near(self, side: Side, around: Sequence[Squad]) -> list[Squad]:
        world, wanted = self.world, {squad.id for squad in around}
        squads = [squad for squad in self.worths.squads if squad.side == side]
        places = {squad.id: at for squad in squads if (at := whereabouts(world, squad))}
        if len(places) > NEIGHBOURS:
            width, height = world.table.size
            centres = [at for squad in around if (at := whereabouts(world, squad))] or [(width / 2, height / 2)]
            nearest = sorted(places, key=lambda id: round(min([math.dist(places[id], at) for at in centres]), 4))
            places = {id: places[id] for id in nearest[:NEIGHBOURS]}
        return [squad for squad in squads if squad.id in places or squad.id in wanted]

    def _prices(self, force: Force) -> Floats:
        share = self.judgement.finishing
        rows = [(self.worths.left[each.id], self.worths.bounty[each.id]) for each in force.squads]
        return np.array([(left * (1 - share), left * share + bounty, 0.0) for left, bounty in rows]).reshape(-1, 3)

    @staticmethod
    def _prices_of_stake(stake: Floats, followed_up: float) -> Floats:
        """Only a kill takes a squad off an objective, but harm helps whoever attacks it next."""
        return np.asarray(stake[..., None] * (0.45 * followed_up, 1 - 0.45 * followed_up, 0))

    def threat(
        self, threats: Prospects, worth: Floats, stake: Floats, activated: Flags | bool, arrives: Floats | float
    ) -> tuple[Floats, Floats]:
        """What each enemy's best attack would cost each target: in this turn, and in the next."""
        judgement, whole = self.judgement, worth.sum(axis=-1)
        shots = np.maximum(priced(threats.standing, worth), priced(threats.moving, worth))
        charges = threats.charging * judgement.charge_fear
        ousting = np.maximum(threats.pinning * activated, threats.standing[..., 1]) * stake
        now = np.maximum(np.maximum(shots, ousting + shots * 0.4), charges * arrives * (whole + stake))
        later = np.maximum(shots, charges * whole * judgement.later_charge)
        return now * self.foes.waiting[:, None], later * self.later

    @cached_property
    def chances(self) -> Prospects:
        """What each of our squads could do to each enemy."""
        return prospects(self.own, self.own_rows[:, None], self.ours, self.foe_rows, self.outward)

    def danger(self, squad: Squad, threats: Prospects, stake: Floats) -> Floats:
        """The cost of the enemy's attacks on a squad at each spot (a column), beyond what they could do elsewhere."""
        row, judgement, unit = self.own.row[squad.id], self.judgement, self.world.unit(squad.unit)
        watchful = unit.dropped or (unit.id == self.world.activation.unit and not unit.activated)
        arrives = self.theirs.arrives[:, row, :1] if watchful else 1.0
        now, later = self.threat(threats, self.own_worth[row], stake, True, arrives)
        total = np.zeros(len(stake))
        for threat, usual, weight in (
            (now, self.threats_now, judgement.caution_now),
            (later, self.threats_later, judgement.caution_later),
        ):
            elsewhere = (usual * (self.own_rows != row)).max(axis=1)[:, None] * judgement.distraction
            total += weight * (np.sqrt(threat * threat + elsewhere * elsewhere) - elsewhere).sum(axis=0)
        most = self.own_worth[row].sum() + stake + 1e-9
        danger: Floats = most * np.tanh(total / most)
        return danger

    def standing(self, squad: Squad, points: Floats) -> Standing:
        world, foes, row, judgement = self.world, self.foes, self.own.row[squad.id], self.judgement
        footing = sightlines_of(world.table).footing(points, squad.radius + FIRING_OVER)
        radius, flies = self.own.radius[row : row + 1], self.own.flies[row : row + 1]
        outward, inward = lines_between(world, footing, radius, flies, foes.footing, foes.radius, foes.flies)
        holding, value = np.zeros(len(points)), self._hunting(squad, points, outward)
        if world.battlefield.objectives:
            away = journeys(world, squad).of(points)
            if not squad.card.flies:
                holding = ((away == 0) * self.objectives.gains(squad)).sum(axis=1)
                value += self.objectives.pull(squad, away) * judgement.pull
            value += self._ferrying(squad, points)
        danger = self.danger(
            squad, prospects(foes, self.foe_rows[:, None], self.theirs, np.array(row), inward), holding
        )
        offence = self.offence(squad, outward)
        if not squad.card.flies:
            value += footing.cover * self.worths.left[squad.id] * self.later * judgement.shelter
        value += self._commanding(squad, points) + offence - danger
        return Standing(value + holding, value, holding, danger, offence, outward, footing)

    def offence(self, squad: Squad, lines: Lines, peek: Floats | float = PEEK) -> Floats:
        """The worth of the attack that the squad could make next turn from each spot. A choice of targets adds."""
        if not self.later:
            return np.zeros(len(lines.gap))
        hopes = prospects(self.own, np.array(self.own.row[squad.id]), self.ours, self.foe_rows, lines, peek)
        shots = np.maximum(priced(hopes.standing, self.foe_worth), priced(hopes.moving, self.foe_worth))
        attacks = np.maximum(shots, hopes.charging * self.foe_worth.sum(axis=1) * self.judgement.later_charge)
        best: Floats = np.sqrt(np.sqrt(((attacks * attacks) ** 2).sum(axis=1)))
        return best * self.judgement.offence

    def _hunting(self, squad: Squad, points: Floats, lines: Lines) -> Floats:
        """A squad with no objective to go for closes with the enemy, the long way round if need be."""
        if not self.foes.in_play.any():
            return np.zeros(len(points))
        reach, weight = squad.card.weapon.range * 0.6, self.worths.whole[squad.id] * self.later / speed(squad)
        away: Floats = (lines.gap.min(axis=1) - reach).clip(0)
        if squad.card.flies:
            return away * weight * -0.06
        if self.world.battlefield.objectives:
            # This draws it through walls, so it must stay weaker than an objective's pull, however dear the squad.
            return away * min(weight, _MOST_HUNGER / speed(squad)) * -self.judgement.hunting
        x, y = self.foes.footing.at[self.outward.gap[self.own.row[squad.id]].round(4).argmin()].tolist()
        quarry: Point = round(x / 3) * 3, round(y / 3) * 3
        way = journeys_to(self.world.table.ground(squad.card.movement), squad.radius, (quarry,), 4.0)
        restless = 0.02 * self.world.clock.turn
        walk: Floats = way.of(points)[:, 0] * np.where(lines.hidden.all(axis=1) | (away > 0), 1.0, 0.5)
        return walk * weight * -(0.06 + restless)

    def _ferrying(self, squad: Squad, points: Floats) -> Floats | float:
        """A transport is drawn to where its passengers are wanted."""
        total: Floats | float = 0.0
        for passenger in self.world.passengers(squad.id) if squad.card.transport else ():
            away = (journeys(self.world, passenger).of(points) - squad.radius - passenger.radius).clip(0)
            if not self.world.unit(passenger.unit).activated and not passenger.card.flies:
                away = (away - speed(passenger) * 0.8).clip(0)
                total = total + 0.6 * ((away == 0) * self.objectives.gains(passenger)).max(axis=1)
            total = total + 0.7 * self.objectives.pull(passenger, away) * self.judgement.pull
        return total

    def _commanding(self, squad: Squad, points: Floats) -> Floats | float:
        """A commander is drawn to the strongest unit that it could order next turn."""
        if not hooks.order_range(squad.card) or not self.later:
            return 0.0
        own = self.own
        mates = np.array([each.unit != squad.unit for each in own.squads]) * own.on_table * self.own_worth[:, 0]
        apart = np.sqrt(((points[:, None] - own.footing.at) ** 2).sum(axis=2)) - own.radius - squad.radius
        near: Floats = (((8 - apart) / 3).clip(0, 1) * mates).sum(axis=1)
        return 0.04 * np.minimum(near, 3 * self.worths.typical)
