"""The plans that one squad has for the actions it has left, each with its value."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from game.ai.planner import ways
from game.ai.planner.duels import condition
from game.ai.planner.forces import priced, shot_row, whereabouts
from game.ai.planner.luck import luck
from game.ai.planner.objectives import journeys
from game.ai.planner.outlook import Outlook, Standing
from game.ai.planner.replies import with_replies
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Kind
from game.model.squad import Squad
from game.rules import odds, transports
from game.rules.movement import speed
from game.rules.questions import reach
from game.rules.refusal import why_not
from game.rules.stamina import REGROUP_REMOVES
from game.table.lines import Floats
from game.table.measure import CONTACT, TOLERANCE, Point, rounded, towards
from game.table.routes import Reach

Aim = Literal["rest", "shoot", "suppress", "regroup", "move", "charge", "ride"]

_EFFORT = 1e-4
"""What any action costs, so that one which gains nothing is not taken."""
_CONTACTS = ways.ring(12)
_MOST_CHARGES = 3


class Step(NamedTuple):
    aim: Aim
    target: str = ""
    to: Point | None = None


class Plan(NamedTuple):
    value: float
    steps: tuple[Step, ...]
    kinds: tuple[Kind, ...]
    """The slots that it needs (A5)."""


class Options:
    """One squad's plans. Spot 0 is where it stands, or its seat in a transport."""

    def __init__(self, outlook: Outlook, squad: Squad, actions: int, moves: int, seed: int) -> None:
        """It has this many actions, of which the unit's slots let `moves` be Moves. It may be a "what if?"."""
        self.outlook, self.squad, self.actions, self._seed = outlook, squad, actions, seed
        self._world = world = outlook.world
        self._row, self._pace = outlook.own.row[squad.id], speed(squad)
        self._at = at = whereabouts(world, squad) or squad.at
        self._doorway = world.squad(squad.inside).radius + squad.radius if squad.inside else 0.0
        self._first = self._doorway + CONTACT if squad.inside else self._pace
        self._budget = self._first + self._pace * (moves - 1) if moves else 0.0
        points, legs = self._spots(moves) if moves else (np.empty((0, 2)), np.empty(0))
        self._contacts = self._charges() if moves else []
        self.points = np.concatenate([[at], points, np.array([each[1] for each in self._contacts]).reshape(-1, 2)])
        self._legs = np.concatenate([[0], legs, [np.inf] * len(self._contacts)])
        standing = outlook.standing(squad, self.points)
        self._shots = self._shot_values(standing, 1, squad.suppressed)
        if outlook.judgement.reads_replies:
            hopes = standing.steady + self._shots.max(axis=1, initial=0) * (self._legs < actions)
            standing = with_replies(outlook, squad, standing, hopes, self._legs)
        self.standing = standing
        # No whim is reason enough to leave its own spot, or it would shuffle about.
        whims = np.concatenate([[0.5], self._whims("spots", len(self.points))[1:]]) * outlook.judgement.whim
        self._steady, self._shaken = standing.steady + whims, standing.suppressed + whims
        if squad.inside:
            self._steady[0] = self._shaken[0] = self.seated(self._world.squad(squad.inside))
            self._shots[0] = 0

    @cached_property
    def _reach(self) -> Reach:
        return ways.reach_from(self._world, self.squad, self._at, self._budget)

    def _whims(self, about: str, count: int) -> Floats:
        return luck(self._seed, (about, self.squad.id, self._world.clock.turn), count) - 0.5

    def _spots(self, moves: int) -> tuple[Floats, Floats]:
        """Where it can go, and how many Moves each spot takes."""
        world, squad = self._world, self.squad
        points = ways.spots_about(world, squad, self._at, moves, self._budget)
        if not squad.inside:
            costs = self._reach.costs(points)
            return points[np.isfinite(costs)], np.where(costs <= self._pace, 1, 2)[np.isfinite(costs)]
        doors = np.array(list(reach.doorsteps(world, squad, self._at))).reshape(-1, 2)
        doors = doors[:: max(len(doors) // 16, 1)]
        points = points[np.isfinite(self._reach.costs(points))] if moves > 1 and len(doors) else points[:0]
        return np.concatenate([doors, points]), np.array([1] * len(doors) + [2] * len(points))

    def _charges(self) -> list[tuple[int, Point, int]]:
        """The most promising enemies that it can reach: each one's row, the spot of contact, and the Moves needed."""
        outlook, squad, foes = self.outlook, self.squad, self.outlook.foes
        arrives = np.where(foes.watchful, outlook.ours.arrives[self._row, outlook.foe_rows, foes.suppressed * 1], 1.0)
        hopes = outlook.ours.fights[self._row, :, 0] * arrives * outlook.prices.sum(axis=1) * (arrives > 0.15)
        gaps = ways.distances(foes.footing.at, self._at) - foes.radius - squad.radius
        hopes = (hopes * (gaps <= self._budget + CONTACT)).round(6)
        found = []
        for row in np.argsort(-hopes, kind="stable")[: min(np.count_nonzero(hopes), _MOST_CHARGES)].tolist():
            target = foes.squads[row]
            apart = target.radius + squad.radius + CONTACT * 0.8
            facing = towards(target.at, self._at, apart)
            spots = np.concatenate([[facing], target.at + _CONTACTS * apart]).round(4)
            spots = spots[ways.unoccupied(self._world, squad, spots, margin=0)]
            costs = self._reach.costs(spots).round(4)
            if len(costs) and math.isfinite(cost := costs.min()):
                found.append((row, rounded(spots[costs.argmin()]), 1 if cost <= self._pace and squad.on_table else 2))
        return found

    def _shot_values(self, standing: Standing, shots: int, suppressed: bool) -> Floats:
        """From each spot (a row) at each enemy."""
        outlook, lines, weapon = self.outlook, standing.lines, self.squad.card.weapon
        table = priced(outlook.ours.shots[self._row, :, shots - 1], outlook.prices[:, None])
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
        ready[self._row] = False
        opening = outlook.chances.charging * (arrives[..., 1] - arrives[..., 0]) * (arrives[..., 1] > 0.4)
        charge = (opening * ready[:, None]).max(axis=0) * outlook.prices.sum(axis=1) * foes.watchful * 0.7
        prize = (outlook.foe_stake * ~foes.waiting + charge) * ~foes.suppressed
        pins = outlook.ours.pins[self._row]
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
        ride = 0.0 if self._world.unit(transport.unit).activated else 1.5 * speed(transport)
        away = (journeys(self._world, squad).from_point(transport.at) - ride - transport.radius).clip(1)
        value = float(outlook.objectives.pull(squad, away[None])[0]) * outlook.judgement.pull
        if not self._world.battlefield.objectives:
            value = float(self.standing.suppressed[0] + self.standing.danger[0] / 2) - 0.05 * outlook.worths.typical
        return value - 0.05 * outlook.worths.left[squad.id]

    def risk(self, plan: Plan) -> float:
        """The danger where the plan ends, beyond that where it stands."""
        end = next((step.to for step in reversed(plan.steps) if step.to), self._at)
        return float(self.standing.danger[ways.distances(self.points, end).argmin()] - self.standing.danger[0])

    def mending(self, times: int) -> float:
        """What Regrouping wins back."""
        squad, health = self.squad, condition(self.squad.card, self.squad.tray).health
        removed = min(squad.markers, REGROUP_REMOVES * times)
        share = float(health[squad.endurance + removed] - health[squad.endurance])
        exposed = self.standing.holding[0] * 0.3 * self.outlook.foes.waiting.any()
        return share * (self.outlook.worths.whole[squad.id] + float(exposed)) * self.outlook.judgement.mending

    @cached_property
    def plans(self) -> list[Plan]:
        """The best plan of each shape, and one for each target from where it stands."""
        plans = [
            Plan(
                round(float(value) - _EFFORT * len(steps), 6), steps, tuple(sorted(_KINDS[step.aim] for step in steps))
            )
            for value, steps in self._all()
        ]
        return sorted(plans, key=lambda plan: -plan.value)

    def _all(self) -> Iterator[tuple[float, tuple[Step, ...]]]:
        squad = self.squad
        ending = self._shaken if squad.suppressed else self._steady
        pins, double_pins = self.pin_values(squad.suppressed)
        attacks: dict[Aim, Floats] = {"shoot": self._shots, "suppress": pins}
        singles = list(self._singles(ending, attacks))
        yield ending[0], ()
        if not self.actions:
            return
        yield from singles
        regroup = Step("regroup")
        if worn := squad.markers or squad.suppressed:
            yield self._steady[0] + self.mending(1), (regroup,)
        if self.actions < 2:
            return
        if worn:
            yield self._steady[0] + self.mending(2), (regroup, regroup)
            shots = self._shot_values(self.standing, 1, False) * squad.on_table if squad.suppressed else self._shots
            rallied: dict[Aim, Floats] = {"shoot": shots, "suppress": self.pin_values(False)[0]}
            for value, steps in self._singles(self._steady, rallied, may_charge=True):
                yield value + self.mending(1), (regroup, *steps)
        yield from self._two_attacks(float(ending[0]), attacks, double_pins[0])
        yield from self._moves_and_attacks(ending, attacks, singles)
        yield from self._moves(ending, 2)
        yield from self._charging(2)

    def _singles(
        self, ending: Floats, attacks: dict[Aim, Floats], may_charge: bool = False
    ) -> Iterator[tuple[float, tuple[Step, ...]]]:
        for aim, values in attacks.items():
            for row in np.flatnonzero(values[0] > 0).tolist():
                yield ending[0] + values[0, row], (self._at_foe(aim, row),)
        yield from self._moves(ending, 1)
        yield from self._charging(1, may_charge)
        yield from self._rides()

    def _at_foe(self, aim: Aim, row: int) -> Step:
        return Step(aim, self.outlook.foes.squads[row].id)

    def _best_spots(self, values: Floats, legs: int) -> list[int]:
        """More than one, in case the rules refuse the way to the first."""
        spots = np.flatnonzero(self._legs == legs)
        best: list[int] = spots[np.argsort(-values[spots].round(6), kind="stable")[:2]].tolist()
        return best

    def _moves(self, ending: Floats, legs: int) -> Iterator[tuple[float, tuple[Step, ...]]]:
        for spot in self._best_spots(ending, legs):
            yield ending[spot], (Step("move", to=rounded(self.points[spot])),) * legs

    def _two_attacks(
        self, staying: float, attacks: dict[Aim, Floats], double_pins: Floats
    ) -> Iterator[tuple[float, tuple[Step, ...]]]:
        shots, pins = attacks["shoot"][0], attacks["suppress"][0]
        double_shots = self._shot_values(self.standing, 2, self.squad.suppressed)[0]
        for aim, once, twice in (("shoot", shots, double_shots), ("suppress", pins, double_pins)):
            rows = np.argsort(-once.round(6), kind="stable")[: np.count_nonzero(once > 0)].tolist()
            for row in rows:
                spare = next((each for each in rows if each != row), None)
                # A first attack that does the job frees the second for someone else.
                split = once[row] + once[spare] if spare is not None else 0
                second = row if spare is None or twice[row] >= split else spare
                steps = self._at_foe(aim, row), self._at_foe(aim, second)  # type: ignore[arg-type]
                yield staying + max(twice[row], split) + 1e-3 * once[row], steps
        if shots.any() and pins.any():
            shot, pin = int(shots.round(6).argmax()), int(pins.round(6).argmax())
            value = shots[shot] + pins[pin] * (0.85 if shot == pin else 1)
            yield staying + value, (self._at_foe("shoot", shot), self._at_foe("suppress", pin))

    def _moves_and_attacks(
        self, ending: Floats, attacks: dict[Aim, Floats], singles: Sequence[tuple[float, tuple[Step, ...]]]
    ) -> Iterator[tuple[float, tuple[Step, ...]]]:
        for aim, values in attacks.items():
            best = values.max(axis=1, initial=0)
            for spot in self._best_spots(ending + best, 1):
                if best[spot] > 0:
                    attack = self._at_foe(aim, int(values[spot].round(6).argmax()))
                    yield ending[spot] + best[spot], (Step("move", to=rounded(self.points[spot])), attack)
            if best[0] > 0:
                attack = self._at_foe(aim, int(values[0].round(6).argmax()))
                for value, (step,) in singles:
                    if step.aim == "charge":
                        # Markers make the defender likelier to fail its test, but it can only be destroyed once.
                        yield value + best[0] * (0.5 if step.target == attack.target else 0.95), (attack, step)
                        yield value + best[0] * 0.6, (step, attack)
                    elif step.aim == "move":
                        yield value + best[0], (attack, step)

    def _charging(self, legs: int, rallied: bool = False) -> Iterator[tuple[float, tuple[Step, ...]]]:
        if self.squad.suppressed and not rallied:
            return
        first = len(self.points) - len(self._contacts)
        for spot, (row, contact, needs) in enumerate(self._contacts, first):
            charge = self._at_foe("charge", row)
            if needs == legs:
                yield self.charge_value(row, spot), (*[Step("move", charge.target, contact)] * (legs - 1), charge)
            elif needs < legs:
                yield self.charge_value(row, spot, moves_after=2), (charge, Step("move", to=contact))

    def charge_value(self, row: int, spot: int, moves_after: int = 1) -> float:
        outlook, squad, here = self.outlook, self.squad, float(self._steady[spot])
        chances = odds.charge_odds(self._world, squad, outlook.foes.squads[row])
        kill = float(outlook.prices[row].sum())
        onward = ways.distances(self.points, rounded(self.points[spot])) <= self._pace * moves_after
        # The winner moves for free (F8), and no longer fears the loser.
        after = float((self._steady + self.standing.danger.clip(max=kill) * 0.2)[onward].max())
        own = float(outlook.own_worth[self._row].sum())
        return (
            chances.won * (kill + after - 0.08 * own)
            + chances.both_destroyed * (kill - own)
            - chances.lost * own
            + chances.stopped * (here - 0.2 * own)
        )

    def _rides(self) -> Iterator[tuple[float, tuple[Step, ...]]]:
        world, squad = self._world, self.squad
        if not self._budget or squad.card.vehicle or squad.inside or not self.outlook.later:
            return
        for friend in self.outlook.own.squads:
            useful = friend.card.transport and friend.on_table and not world.unit(friend.unit).activated
            if (
                useful
                and reach.might_reach(squad, friend)
                and not why_not(transports.check_seats, world, [squad], friend)
            ):
                yield self.seated(friend) - 0.1 * self.outlook.worths.typical, (Step("ride", friend.id),)

    def command(self, plan: Plan, boost: Callable[[Squad, Squad], bool]) -> Command | None:
        """The plan's first command, if a way can be found."""
        world, squad, step = self._world, self.squad, plan.steps[0]
        match step.aim:
            case "regroup":
                return cmd.Regroup(squad.id)
            case "shoot":
                return cmd.Shoot(squad.id, step.target, boost(squad, world.squad(step.target)))
            case "suppress":
                return cmd.Suppress(squad.id, step.target)
            case "charge" | "ride":
                via = reach.via_into_contact(world, squad, world.squad(step.target), self._reach)
                verb = cmd.Charge if step.aim == "charge" else cmd.Embark
                return None if via is None else verb(squad.id, step.target, via)
        assert step.to
        if squad.inside:
            return next((cmd.Disembark(squad.id, at) for at in reach.doorsteps(world, squad, step.to)), None)
        twice = plan.kinds == ("move", "move")
        route = ways.first_of_two(world, squad, self._reach, step.to) if twice else self._reach.route(step.to)
        return cmd.Move(squad.id, route) if route else None


_KINDS: dict[Aim, Kind] = {
    "shoot": "shoot",
    "suppress": "suppress",
    "regroup": "regroup",
    "move": "move",
    "charge": "move",
    "ride": "move",
}
