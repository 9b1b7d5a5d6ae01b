"""`veteran` with a habit: it never uses one rule, or uses it whenever it may. In all else it plays its best."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple
from unittest.mock import patch

from game.ai.planning.plans import SquadPlanner
from game.ai.planning.units import UnitPlanner
from game.ai.players import player
from game.model import commands as cmd
from game.model.cards import Army
from game.rules.abilities import hooks

LEVEL = "veteran"
_IRRESISTIBLE = 10
"""More than any plan is worth."""


class Rule(NamedTuple):
    used_by: Callable[[object], bool]
    """Whether a command uses it."""
    open_to: Callable[[Army], bool]


def _is(*kinds):
    return lambda command: isinstance(command, kinds)


def _with_a_card(test):
    return lambda army: any(test(unit.card) for unit in army.units)


def _mostly_afoot(army):
    return 2 * sum(unit.squads for unit in army.units if not unit.card.vehicle) > army.squads


RULES = {
    "suppressing": Rule(_is(cmd.Suppress), _mostly_afoot),
    "charging": Rule(_is(cmd.Charge), _mostly_afoot),
    "pushing": Rule(_is(cmd.Push), _with_a_card(lambda card: hooks.allows(card, "push"))),
    "regrouping": Rule(_is(cmd.Regroup), _mostly_afoot),
    "orders": Rule(_is(cmd.Order), _with_a_card(hooks.order_range)),
    "drops": Rule(_is(cmd.Reserve), _with_a_card(lambda card: hooks.allows(card, "reserve"))),
    "transports": Rule(_is(cmd.Load, cmd.Embark), _with_a_card(lambda card: card.transport)),
    "boosts": Rule(lambda command: getattr(command, "boost", False), _with_a_card(lambda card: card.energy > 0)),
}
GOING_FIRST = "going first"
USES = {name: rule.used_by for name, rule in RULES.items()} | {GOING_FIRST: _is(cmd.First)}


def with_habit(habit, seed):
    """A habit is empty, or `never` or `always` and a key of `USES`."""
    how, _, rule = habit.partition(" ")
    return Habitual(player(LEVEL, seed), rule, how == "always") if habit else player(LEVEL, seed)


class Habitual:
    """The habit is put into the planning, so that a unit agrees on the best actions that are left to it (A5)."""

    def __init__(self, planner, rule, always):
        self._planner, self._rule, self._uses, self._always = planner, rule, USES[rule], always

    def choose(self, match):
        with ExitStack() as patches:
            patches.enter_context(patch.object(SquadPlanner, "plans", self._biased(SquadPlanner.plans)))
            if self._rule == "orders" and self._always:
                patches.enter_context(patch.object(UnitPlanner, "value_of_an_order", self._eager()))
            commands = (pick.commands[0] for pick in self._planner.choices(match.battle))
            if not self._always:
                commands = (each for each in commands if not self._uses(each))
            elif match.world.decision.waiting_for in ("deploy", "initiative", "push"):
                commands = sorted(commands, key=self._uses, reverse=True)
            return next(each for each in commands if match.refusal(each) is None)

    def _biased(self, plans):
        def biased(planner, every_kind=False, **keys):
            # Otherwise plans that use the rule could fill the shortlist, or all be left off it.
            found = plans(planner, every_kind or self._rule in ("suppressing", "regrouping"), **keys)
            if not self._always:
                return [plan for plan in found if not any(map(self._uses, plan.commands))]
            raised = (plan._replace(value=plan.value + _IRRESISTIBLE * self._urges(plan)) for plan in found)
            return sorted(raised, key=lambda plan: -plan.value)

        return biased

    def _urges(self, plan):
        """Getting back into a transport is left to its judgement, or nobody would ever get out."""
        return sum(self._uses(each) and not isinstance(each, cmd.Embark) for each in plan.commands)

    def _eager(self):
        value = UnitPlanner.value_of_an_order
        return lambda *arguments: value(*arguments) + _IRRESISTIBLE
