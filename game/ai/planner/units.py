"""A whole unit's plan: its squads must take the same kinds of action (A5), and share the side's energy (E2)."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple, get_args

from game.ai.planner.duels import losses
from game.ai.planner.forces import priced
from game.ai.planner.options import Options
from game.ai.planner.outlook import Outlook
from game.ai.planner.plans import Plan, Plans
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Activation, Kind
from game.model.squad import Squad
from game.rules import actions, energy, odds, orders, targeting, turns
from game.rules.abilities import hooks
from game.rules.refusal import why_not

Slots = tuple[Kind, ...]

_MOST_ORDERS = 3
_A_CUBE = 0.05
"""What a cube is worth, in squads, when there are too few to go round."""


class Choice(NamedTuple):
    """A command, and the value of the plan that it begins."""

    command: Command
    value: float
    line: tuple[Command, ...] = ()
    """The commands of a sure win, beginning with this one."""


@cache
def fits(kinds: Slots, slots: Slots) -> bool:
    return all(kinds.count(kind) <= slots.count(kind) for kind in kinds)


@cache
def fillings(slots: Slots, allowance: int) -> list[Slots]:
    """Every way that the unit's slots could still be filled."""
    return [each for each in combinations_with_replacement(get_args(Kind), allowance) if fits(slots, each)]


class UnitPlanner:
    def __init__(self, outlook: Outlook, activation: Activation, seed: int, squads: Sequence[Squad] = ()) -> None:
        """The activation, and the unit's squads, may be a "what if?"."""
        assert activation.unit
        self.outlook, self.activation, self._seed = outlook, activation, seed
        self._world = outlook.world
        self._allowance = actions.allowance(activation)
        self._fillings = fillings(activation.slots, self._allowance)
        last = activation.taken[-1][0] if activation.taken else None
        able = [
            squad
            for squad in squads or self._world.squads_of(activation.unit)
            if squad.id in outlook.own.row and (squad.id == last or not activation.taken_by(squad.id))
        ]
        self.squads = sorted(able, key=lambda squad: squad.id != last)
        """Those that may still act, beginning with the one that is in the middle of its actions."""
        self._plans: dict[str, Plans] = {}

    def left(self, squad: Squad) -> int:
        used = len(self.activation.taken_by(squad.id))
        return energy.affordable(self._world, squad, used, self._allowance)

    def all_plans(self, squad: Squad) -> Plans:
        if squad.id not in self._plans:
            left, moved = self.left(squad), self.activation.taken_by(squad.id).count("move")
            moves = min(max(slots.count("move") for slots in self._fillings) - moved, left)
            self._plans[squad.id] = Plans(Options(self.outlook, squad, left, moves, self._seed))
        return self._plans[squad.id]

    def plans(self, squad: Squad, slots: Slots) -> list[Plan]:
        """The squad's plans that fit, best first, each less the price of its cubes."""
        taken = tuple(self.activation.taken_by(squad.id))
        plans = [plan for plan in self.all_plans(squad).ranked if fits(taken + plan.kinds, slots)]
        if squad.card.powered and self._spare_cubes < 0:
            costs = [energy.cubes_for(squad, len(taken) + number) * self._cube_price for number in range(2)]
            plans = [plan._replace(value=round(plan.value - sum(costs[: len(plan.steps)]), 6)) for plan in plans]
            plans.sort(key=lambda plan: -plan.value)
        return plans

    def value(self, slots: Slots) -> float:
        return round(sum(self.plans(squad, slots)[0].value for squad in self.squads), 6)

    def best_value(self) -> float:
        return max(map(self.value, self._fillings))

    def _best_slots(self) -> Slots:
        return self._fillings[0] if len(self._fillings) == 1 else max(self._fillings, key=self.value)

    def promise(self) -> tuple[float, float]:
        """What its best plans gain on doing nothing, and how much more danger they end in."""
        slots = self._best_slots()
        risk = sum(self.all_plans(squad).risk(self.plans(squad, slots)[0]) for squad in self.squads)
        return self.value(slots) - self.resting_value(), risk

    def choices(self) -> Iterator[Choice]:
        """From best to worst. The rules may refuse any but the last."""
        acting = [squad for squad in self.squads if self.left(squad)]
        if acting:
            slots = self._best_slots()
            yield from self._orders(slots)
            if len(self._fillings) > 1:
                acting.sort(key=lambda squad: (not self.activation.taken_by(squad.id), -self._gain(squad, slots)))
            for squad in acting:
                for plan in self.plans(squad, slots):
                    if not plan.steps:
                        break
                    if command := self.all_plans(squad).command(plan, self._worth_boosting):
                        yield Choice(command, plan.value)
        yield Choice(cmd.Done(), 0.0)

    def _gain(self, squad: Squad, slots: Slots) -> float:
        return round(self.plans(squad, slots)[0].value - self.resting_value([squad]), 6)

    def _fresh(self, squad: Squad) -> bool:
        return not self.activation.taken_by(squad.id)

    def resting_value(self, squads: Sequence[Squad] | None = None) -> float:
        """The value of the squads, or of some of them, if they do no more."""
        squads = self.squads if squads is None else squads
        return sum(next(plan.value for plan in self.all_plans(squad).ranked if not plan.steps) for squad in squads)

    def order_value(self, unit: str) -> float:
        """The value of the activation if the commander gives this unit an order."""
        ordered = UnitPlanner(self.outlook, Activation(unit, "ordered"), self._seed)
        return round(self.resting_value() + ordered.best_value() - ordered.resting_value(), 6)

    def orders(self) -> list[Choice]:
        world, own = self._world, self.outlook.own
        found = []
        for squad in self.squads:
            if not hooks.order_range(squad.card) or not self._fresh(squad) or not squad.on_table:
                continue
            if squad.suppressed or self.activation.reason != "activated":
                continue
            units = dict.fromkeys(each.unit for each in own.squads)
            near = [id for id in units if not why_not(orders.check_ordered, world, squad, world.unit(id))]
            near.sort(key=lambda id: -round(sum(self.outlook.worths.left[each.id] for each in world.squads_of(id)), 6))
            found += [Choice(cmd.Order(squad.id, id), self.order_value(id)) for id in near[:_MOST_ORDERS]]
        return sorted(found, key=lambda choice: -choice.value)

    def _orders(self, slots: Slots) -> Iterator[Choice]:
        for choice in self.orders():
            # An order ends the activation, so it must beat what the whole unit could still do.
            if choice.value > self.value(slots):
                yield choice

    @cached_property
    def _spare_cubes(self) -> int:
        """What the pool has beyond two actions for every powered squad still to act."""
        world, side = self._world, self.outlook.side
        waiting = [squad for unit in turns.yet_to_act(world, side) for squad in world.squads_of(unit.id)]
        wanted = sum(energy.cubes_a_turn(squad.card) for squad in waiting if squad not in self.squads)
        for squad in self.squads:
            used = len(self.activation.taken_by(squad.id))
            wanted += sum(energy.cubes_for(squad, number) for number in range(used, self._allowance))
        return world.tally.energy[side] - wanted

    @property
    def _cube_price(self) -> float:
        return _A_CUBE * self.outlook.worths.typical * min(-self._spare_cubes, 3) / 2

    def _worth_boosting(self, squad: Squad, target: Squad) -> bool:
        if not squad.card.powered or self._spare_cubes <= 0:
            return False
        plain, boosted = (self.shot_value(squad, target, boost) for boost in (False, True))
        return round(boosted - plain, 6) > 0

    def shot_value(self, squad: Squad, target: Squad, boost: bool = False) -> float:
        """From the exact odds."""
        if target.id not in self.outlook.foes.row:
            return 0.0
        markers = odds.attack_odds(targeting.shot(self._world, squad, target, boost)).markers
        return float(priced(losses(target, markers), self.outlook.prices[self.outlook.foes.row[target.id]]))
