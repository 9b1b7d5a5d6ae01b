"""The acting unit's plan: the actions that are best for all its squads together (A5), or a commander's order."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple, get_args

import numpy as np

from game.ai.foresight.foresight import Foresight, Turnout
from game.ai.planning.levels import Level
from game.ai.planning.plans import SquadPlan, SquadPlanner
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Kind
from game.model.events import Ordered
from game.model.reducer import reduce
from game.model.squad import Squad
from game.rules import actions, orders
from game.rules.refusal import why_not


class Pick(NamedTuple):
    commands: tuple[Command, ...]
    """The one to give now, and those that are meant to follow."""
    value: float = 0.0


class UnitPlanner:
    def __init__(self, foresight: Foresight, level: Level, seed: int) -> None:
        self.foresight, self.world, self._level, self._seed = foresight, foresight.world, level, seed
        activation = self.world.activation
        squads = self.world.squads_of(activation.unit) if activation.unit else []
        # One that has begun must finish before another starts (A4).
        self.squads = sorted(
            (each for each in squads if actions.actions_left(self.world, each) and each.id in foresight.cast.seats),
            key=lambda each: not activation.taken_by(each.id),
        )
        self._slots, self._allowance = Counter(activation.slots), actions.allowance(activation)
        self._planners: dict[str, SquadPlanner] = {}
        self._plans: dict[str, list[SquadPlan]] = {}

    def choices(self) -> Iterator[Pick]:
        """From best to worst, with no value unless one had to be compared. The last is always legal."""
        order = self._best_order()
        if order and order.value > self.best().value:
            yield order
        if self._slots.total() == self._allowance:
            # Nothing is left to agree on, so each squad is planned when its turn comes.
            for squad in self.squads:
                yield from self._spelt_out(self._plans_of(squad))
        else:
            for plans in self._in_order(self._best_slots[1]):
                yield from self._spelt_out(plans)
        yield Pick((cmd.Done(),))

    def best(self) -> Pick:
        """Every squad's plan, orders aside."""
        value, plans = self._best_slots
        spelt = (next(self._spelt_out(each), None) for each in self._in_order(plans))
        return Pick(tuple(command for choice in spelt if choice for command in choice.commands), value)

    def value(self) -> float:
        order = self._best_order()
        return max(self._best_slots[0], order.value if order else -1.0)

    def resting_value(self) -> float:
        return self.foresight.values([[Turnout(spent=tuple(each.id for each in self.squads))]])[0]

    def value_of_an_attack(self, command: Command) -> float | None:
        """And of the best that could follow it."""
        squad = self.world.squad(getattr(command, "squad", ""))
        self._plans[squad.id] = self._planner(squad).plans(every_kind=True, first=command)
        for other in self.squads:
            if other.id != squad.id and self.world.activation.taken_by(other.id):
                self._plans[other.id] = [each for each in self._plans_of(other) if not each.kinds]
        return self._best_slots[0] if self._plans[squad.id] else None

    def value_of_an_order(self, commander: Squad, unit: str) -> float:
        with self.world.trying():
            reduce(self.world, Ordered(commander.id, unit))
            return UnitPlanner(self.foresight.later(), self._level, self._seed)._best_slots[0]

    def _planner(self, squad: Squad) -> SquadPlanner:
        def fits(kinds: tuple[Kind, ...]) -> bool:
            return (self._used(squad, kinds) | self._slots).total() <= self._allowance

        if squad.id not in self._planners:
            self._planners[squad.id] = SquadPlanner(self.foresight, squad, fits, self._level, self._seed)
        return self._planners[squad.id]

    def _used(self, squad: Squad, kinds: tuple[Kind, ...]) -> Counter[Kind]:
        return Counter((*self.world.activation.taken_by(squad.id), *kinds))

    def _plans_of(self, squad: Squad) -> list[SquadPlan]:
        if squad.id not in self._plans:
            to_agree = len(self.squads) > 1 and self._slots.total() < self._allowance
            self._plans[squad.id] = self._planner(squad).plans(every_kind=to_agree)
        return self._plans[squad.id]

    @cached_property
    def _best_slots(self) -> tuple[float, list[list[SquadPlan]]]:
        """What they are worth, and each squad's plans that fit them."""
        if len(self.squads) == 1:
            plans = self._plans_of(self.squads[0])
            return plans[0].value, [plans]
        needs = [[(self._used(squad, plan.kinds), plan) for plan in self._plans_of(squad)] for squad in self.squads]
        pairs = map(Counter[Kind], combinations_with_replacement(get_args(Kind), self._allowance))
        options = [
            [[plan for used, plan in each if used <= slots] for each in needs]
            for slots in pairs
            if self._slots <= slots
        ]
        options = [each for each in options if all(each)]
        values = self._together([[plans[0] for plans in each] for each in options])
        return max(zip(values, options, strict=True), key=lambda each: each[0], default=(-1e9, []))

    def _together(self, options: list[list[SquadPlan]]) -> list[float]:
        """The worth of each set of plans: that of where they leave the unit, and what each adds to its own ending.

        A plan by itself counts on the unit's other squads, so each would leave an objective to the rest.
        """
        endings = [[plan.ending._replace(bonus=0) for plan in plans] for plans in options]
        turnouts = [[each] for own in endings for each in (Turnout(along=tuple(own)), *own)]
        foresight = self.foresight
        odds = iter(foresight.odds_of(foresight.values(turnouts)))
        totals = [
            next(odds) + sum(each - next(odds) for each in foresight.odds_of([plan.value for plan in plans]))
            for plans in options
        ]
        values: list[float] = foresight.utility(np.array(totals)).round(8).tolist()
        return values

    def _in_order(self, plans: list[list[SquadPlan]]) -> list[list[SquadPlan]]:
        """Whoever has most to gain goes first, and the others then see how that went."""

        def gain(own: list[SquadPlan]) -> float:
            return own[0].value - next((each.value for each in own if not each.kinds), 0)

        return sorted(plans, key=lambda own: (not self.world.activation.taken_by(own[0].squad.id), -gain(own)))

    def _spelt_out(self, plans: list[SquadPlan]) -> Iterator[Pick]:
        """Those that beat doing nothing."""
        for plan in plans:
            if not plan.kinds:
                return
            if commands := self._planner(plan.squad).spelt_out(plan):
                yield Pick(commands, plan.value)

    def _best_order(self) -> Pick | None:
        world, cast = self.world, self.foresight.cast
        options = [
            (commander, unit)
            for commander in self.squads
            if not why_not(orders.check_commander, world, commander)
            for unit in world.units(commander.side)
            if all(each.id in cast.seats for each in world.squads_of(unit.id))
            if not why_not(orders.check_ordered, world, commander, unit)
        ]
        options.sort(key=lambda pair: -sum(each.points for each in world.squads_of(pair[1].id)))
        best = {unit.id: commander for commander, unit in reversed(options[: max(self._level.shortlist // 2, 1)])}
        found = [Pick((cmd.Order(each.id, unit),), self.value_of_an_order(each, unit)) for unit, each in best.items()]
        return max(found, key=lambda choice: choice.value, default=None)
