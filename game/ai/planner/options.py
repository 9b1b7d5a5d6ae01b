"""What is open to one squad: the spots that it can get to, and the worth of each attack from each."""

import math
from functools import cached_property

import numpy as np

from game.ai.planner import ways
from game.ai.planner.duels import condition
from game.ai.planner.forces import priced, shot_row, whereabouts
from game.ai.planner.luck import luck
from game.ai.planner.objectives import journeys
from game.ai.planner.outlook import Outlook, Standing
from game.ai.planner.replies import with_replies
from game.model.squad import Squad
from game.rules import odds
from game.rules.movement import speed
from game.rules.questions import reach
from game.table.lines import Floats
from game.table.measure import CONTACT, TOLERANCE, Point, rounded, towards
from game.table.routes import Reach

_CONTACTS = ways.ring(12)
_MOST_CHARGES = 3


class Options:
    """Spot 0 is where it stands, or its seat in a transport."""

    def __init__(self, outlook: Outlook, squad: Squad, actions: int, moves: int, seed: int) -> None:
        """It has this many actions, of which the unit's slots let `moves` be Moves. It may be a "what if?"."""
        self.outlook, self.squad, self.actions, self._seed = outlook, squad, actions, seed
        self.world = world = outlook.world
        self.row, self.pace = outlook.own.row[squad.id], speed(squad)
        self.at = at = whereabouts(world, squad) or squad.at
        self._doorway = world.squad(squad.inside).radius + squad.radius if squad.inside else 0.0
        self._first = self._doorway + CONTACT if squad.inside else self.pace
        self.budget = self._first + self.pace * (moves - 1) if moves else 0.0
        points, legs = self._spots(moves) if moves else (np.empty((0, 2)), np.empty(0))
        self.contacts = self._charges() if moves else []
        self.points = np.concatenate([[at], points, np.array([each[1] for each in self.contacts]).reshape(-1, 2)])
        self.legs = np.concatenate([[0], legs, [np.inf] * len(self.contacts)])
        standing = outlook.standing(squad, self.points)
        self.shots = self.shot_values(standing, 1, squad.suppressed)
        if outlook.judgement.reads_replies:
            hopes = standing.steady + self.shots.max(axis=1, initial=0) * (self.legs < actions)
            standing = with_replies(outlook, squad, standing, hopes, self.legs)
        self.standing = standing
        # No whim is reason enough to leave its own spot, or it would shuffle about.
        whims = np.concatenate([[0.5], self._whims("spots", len(self.points))[1:]]) * outlook.judgement.whim
        self.steady, self.shaken = standing.steady + whims, standing.suppressed + whims
        if squad.inside:
            self.steady[0] = self.shaken[0] = self.seated(self.world.squad(squad.inside))
            self.shots[0] = 0

    @cached_property
    def reach(self) -> Reach:
        return ways.reach_from(self.world, self.squad, self.at, self.budget)

    def _whims(self, about: str, count: int) -> Floats:
        return luck(self._seed, (about, self.squad.id, self.world.clock.turn), count) - 0.5

    def _spots(self, moves: int) -> tuple[Floats, Floats]:
        """Where it can go, and how many Moves each spot takes."""
        world, squad = self.world, self.squad
        points = ways.spots_about(world, squad, self.at, moves, self.budget)
        if not squad.inside:
            costs = self.reach.costs(points)
            return points[np.isfinite(costs)], np.where(costs <= self.pace, 1, 2)[np.isfinite(costs)]
        doors = np.array(list(reach.doorsteps(world, squad, self.at))).reshape(-1, 2)
        doors = doors[:: max(len(doors) // 16, 1)]
        points = points[np.isfinite(self.reach.costs(points))] if moves > 1 and len(doors) else points[:0]
        return np.concatenate([doors, points]), np.array([1] * len(doors) + [2] * len(points))

    def _charges(self) -> list[tuple[int, Point, int]]:
        """The most promising enemies that it can reach: each one's row, the spot of contact, and the Moves needed."""
        outlook, squad, foes = self.outlook, self.squad, self.outlook.foes
        arrives = np.where(foes.watchful, outlook.ours.arrives[self.row, outlook.foe_rows, foes.suppressed * 1], 1.0)
        hopes = outlook.ours.fights[self.row, :, 0] * arrives * outlook.prices.sum(axis=1) * (arrives > 0.15)
        gaps = ways.distances(foes.footing.at, self.at) - foes.radius - squad.radius
        hopes = (hopes * (gaps <= self.budget + CONTACT)).round(6)
        found = []
        for row in np.argsort(-hopes, kind="stable")[: min(np.count_nonzero(hopes), _MOST_CHARGES)].tolist():
            target = foes.squads[row]
            apart = target.radius + squad.radius + CONTACT * 0.8
            facing = towards(target.at, self.at, apart)
            spots = np.concatenate([[facing], target.at + _CONTACTS * apart]).round(4)
            spots = spots[ways.unoccupied(self.world, squad, spots, margin=0)]
            costs = self.reach.costs(spots).round(4)
            if len(costs) and math.isfinite(cost := costs.min()):
                found.append((row, rounded(spots[costs.argmin()]), 1 if cost <= self.pace and squad.on_table else 2))
        return found

    def shot_values(self, standing: Standing, shots: int, suppressed: bool) -> Floats:
        """From each spot (a row) at each enemy."""
        outlook, lines, weapon = self.outlook, standing.lines, self.squad.card.weapon
        table = priced(outlook.ours.shots[self.row, :, shots - 1], outlook.prices[:, None])
        values: Floats = table[outlook.foe_rows, shot_row(lines.gap, weapon.range, lines.cover) + 2 * suppressed]
        return values * self._aiming * (~lines.hidden & (lines.gap <= weapon.range + TOLERANCE))

    @cached_property
    def _aiming(self) -> Floats:
        return 1 + self._whims("targets", len(self.outlook.foe_rows)) * self.outlook.judgement.misjudging

    def pin_values(self, suppressed: bool) -> tuple[Floats, Floats]:
        """For one burst of Suppressing Fire from each spot at each enemy, and for two."""
        outlook, foes, lines, weapon = self.outlook, self.outlook.foes, self.standing.lines, self.squad.card.weapon
        # A squad that has yet to act shakes it off, but until then its fire at a charger is feeble.
        arrives, ready = outlook.ours.arrives, outlook.own.waiting.copy()
        ready[self.row] = False
        opening = outlook.chances.charging * (arrives[..., 1] - arrives[..., 0]) * (arrives[..., 1] > 0.4)
        charge = (opening * ready[:, None]).max(axis=0) * outlook.prices.sum(axis=1) * foes.watchful * 0.7
        prize = (outlook.foe_stake * ~foes.waiting + charge) * ~foes.suppressed
        pins = outlook.ours.pins[self.row]
        harm, pinned = priced(pins, outlook.prices[:, None]), pins[..., 3]
        once = harm + pinned * prize[:, None]
        twice = 2 * harm + (1 - (1 - pinned) * (1 - pinned * 1.15).clip(0)) * prize[:, None]
        rows = shot_row(lines.gap, weapon.range, 0) + 2 * suppressed
        clear = ~lines.hidden & (lines.gap <= weapon.range + TOLERANCE) & foes.on_table
        clear[0] &= self.squad.on_table
        return once[outlook.foe_rows, rows] * clear, twice[outlook.foe_rows, rows] * clear

    def seated(self, transport: Squad) -> float:
        """The worth of staying in a transport, which may still have its Moves to make."""
        outlook, squad = self.outlook, self.squad
        ride = 0.0 if self.world.unit(transport.unit).activated else 1.5 * speed(transport)
        away = (journeys(self.world, squad).from_point(transport.at) - ride - transport.radius).clip(1)
        value = float(outlook.objectives.pull(squad, away[None])[0]) * outlook.judgement.pull
        if not self.world.battlefield.objectives:
            value = float(self.standing.suppressed[0] + self.standing.danger[0] / 2) - 0.05 * outlook.worths.typical
        return value - 0.05 * outlook.worths.left[squad.id]

    def mending(self, times: int) -> float:
        """What Regrouping wins back."""
        squad, health = self.squad, condition(self.squad.card, self.squad.tray).health
        removed = min(squad.markers, self.world.ruleset.regroup * times)
        share = float(health[squad.endurance + removed] - health[squad.endurance])
        exposed = self.standing.holding[0] * 0.3 * self.outlook.foes.waiting.any()
        return share * (self.outlook.worths.whole[squad.id] + float(exposed)) * self.outlook.judgement.mending

    def charge_value(self, row: int, spot: int, moves_after: int = 1) -> float:
        outlook, squad, here = self.outlook, self.squad, float(self.steady[spot])
        chances = odds.charge_odds(self.world, squad, outlook.foes.squads[row])
        kill = float(outlook.prices[row].sum())
        onward = ways.distances(self.points, rounded(self.points[spot])) <= self.pace * moves_after
        # The winner moves for free (F8), and no longer fears the loser.
        after = float((self.steady + self.standing.danger.clip(max=kill) * 0.2)[onward].max())
        own = float(outlook.own_worth[self.row].sum())
        return (
            chances.won * (kill + after - 0.08 * own)
            + chances.both_destroyed * (kill - own)
            - chances.lost * own
            + chances.stopped * (here - 0.2 * own)
        )
