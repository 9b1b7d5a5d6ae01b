"""The plans that one squad has for the actions it has left, each with its value."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from game.ai.planner import ways
from game.ai.planner.options import Options
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Kind
from game.model.squad import Squad
from game.rules import transports
from game.rules.questions import reach
from game.rules.refusal import why_not
from game.table.lines import Floats
from game.table.measure import Point, rounded

Aim = Literal["rest", "shoot", "suppress", "regroup", "move", "charge", "ride"]

_EFFORT = 1e-4
"""What any action costs, so that one which gains nothing is not taken."""
_KINDS: dict[Aim, Kind] = {
    "shoot": "shoot",
    "suppress": "suppress",
    "regroup": "regroup",
    "move": "move",
    "charge": "move",
    "ride": "move",
}


class Step(NamedTuple):
    aim: Aim
    target: str = ""
    to: Point | None = None


class Plan(NamedTuple):
    value: float
    steps: tuple[Step, ...]
    kinds: tuple[Kind, ...]
    """The slots that it needs (A5)."""


class Plans:
    def __init__(self, options: Options) -> None:
        self.options, self.outlook, self.squad, self._world = options, options.outlook, options.squad, options.world

    @cached_property
    def ranked(self) -> list[Plan]:
        """The best plan of each shape, and one for each target from where it stands."""
        plans = [
            Plan(
                round(float(value) - _EFFORT * len(steps), 6), steps, tuple(sorted(_KINDS[step.aim] for step in steps))
            )
            for value, steps in self._all()
        ]
        return sorted(plans, key=lambda plan: -plan.value)

    def _all(self) -> Iterator[tuple[float, tuple[Step, ...]]]:
        options, squad = self.options, self.squad
        ending = options.shaken if squad.suppressed else options.steady
        pins, double_pins = options.pin_values(squad.suppressed)
        attacks: dict[Aim, Floats] = {"shoot": options.shots, "suppress": pins}
        singles = list(self._singles(ending, attacks))
        yield ending[0], ()
        if not options.actions:
            return
        yield from singles
        regroup = Step("regroup")
        if worn := squad.markers or squad.suppressed:
            yield options.steady[0] + options.mending(1), (regroup,)
        if options.actions < 2:
            return
        if worn:
            yield options.steady[0] + options.mending(2), (regroup, regroup)
            shots = (
                options.shot_values(options.standing, 1, False) * squad.on_table if squad.suppressed else options.shots
            )
            rallied: dict[Aim, Floats] = {"shoot": shots, "suppress": options.pin_values(False)[0]}
            for value, steps in self._singles(options.steady, rallied, may_charge=True):
                yield value + options.mending(1), (regroup, *steps)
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
        spots = np.flatnonzero(self.options.legs == legs)
        best: list[int] = spots[np.argsort(-values[spots].round(6), kind="stable")[:2]].tolist()
        return best

    def _moves(self, ending: Floats, legs: int) -> Iterator[tuple[float, tuple[Step, ...]]]:
        for spot in self._best_spots(ending, legs):
            yield ending[spot], (Step("move", to=rounded(self.options.points[spot])),) * legs

    def _two_attacks(
        self, staying: float, attacks: dict[Aim, Floats], double_pins: Floats
    ) -> Iterator[tuple[float, tuple[Step, ...]]]:
        shots, pins = attacks["shoot"][0], attacks["suppress"][0]
        double_shots = self.options.shot_values(self.options.standing, 2, self.squad.suppressed)[0]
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
                    yield ending[spot] + best[spot], (Step("move", to=rounded(self.options.points[spot])), attack)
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
        options = self.options
        if self.squad.suppressed and not rallied:
            return
        first = len(options.points) - len(options.contacts)
        for spot, (row, contact, needs) in enumerate(options.contacts, first):
            charge = self._at_foe("charge", row)
            if needs == legs:
                yield options.charge_value(row, spot), (*[Step("move", charge.target, contact)] * (legs - 1), charge)
            elif needs < legs:
                yield options.charge_value(row, spot, moves_after=2), (charge, Step("move", to=contact))

    def risk(self, plan: Plan) -> float:
        """The danger where the plan ends, beyond that where it stands."""
        options = self.options
        end = next((step.to for step in reversed(plan.steps) if step.to), options.at)
        return float(options.standing.danger[ways.distances(options.points, end).argmin()] - options.standing.danger[0])

    def _rides(self) -> Iterator[tuple[float, tuple[Step, ...]]]:
        world, squad = self._world, self.squad
        if not self.options.budget or squad.card.vehicle or squad.inside or not self.outlook.later:
            return
        for friend in self.outlook.own.squads:
            useful = friend.card.transport and friend.on_table and not world.unit(friend.unit).activated
            if (
                useful
                and reach.might_reach(squad, friend)
                and not why_not(transports.check_seats, world, [squad], friend)
            ):
                yield self.options.seated(friend) - 0.1 * self.outlook.worths.typical, (Step("ride", friend.id),)

    def command(self, plan: Plan, boost: Callable[[Squad, Squad], bool]) -> Command | None:
        """The plan's first command, if a way can be found."""
        options, world, squad, step = self.options, self._world, self.squad, plan.steps[0]
        match step.aim:
            case "regroup":
                return cmd.Regroup(squad.id)
            case "shoot":
                return cmd.Shoot(squad.id, step.target, boost(squad, world.squad(step.target)))
            case "suppress":
                return cmd.Suppress(squad.id, step.target)
            case "charge" | "ride":
                via = reach.via_into_contact(world, squad, world.squad(step.target), options.reach)
                verb = cmd.Charge if step.aim == "charge" else cmd.Embark
                return None if via is None else verb(squad.id, step.target, via)
        assert step.to
        if squad.inside:
            return next((cmd.Disembark(squad.id, at) for at in reach.doorsteps(world, squad, step.to)), None)
        twice = plan.kinds == ("move", "move")
        route = ways.first_of_two(world, squad, options.reach, step.to) if twice else options.reach.route(step.to)
        return cmd.Move(squad.id, route) if route else None
