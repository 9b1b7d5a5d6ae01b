"""What a position, or a command, is worth to `veteran` before any die is rolled. Values are in victory points."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.planner import moments
from game.ai.planner.judgement import VETERAN
from game.ai.planner.objectives import COMES, Objectives
from game.ai.planner.options import Options
from game.ai.planner.outlook import Outlook, Worths
from game.ai.planner.player import Planner, outlook_for
from game.ai.planner.units import UnitPlanner
from game.match import Match
from game.model import commands as cmd
from game.model.commands import Command
from game.model.events import ActionTaken
from game.model.world import World
from game.rules import actions
from game.rules.movement import route_into_contact

_LEVEL_HEADED = replace(VETERAN, whim=0.0)
_IMPARTIAL = replace(VETERAN, reliance=COMES)
"""It expects as much of either side's squads."""


def evaluate(world: World) -> float:
    """The lead in score that red can expect at the end, counting what its squads are yet to win; blue's is negative.

    A finished match is worth its lead in score, and at least one point to its winner.
    """
    score, winner = world.tally.score, world.result.winner
    lead = float(score.red - score.blue)
    if winner:
        return {"red": max(lead, 1.0), "blue": min(lead, -1.0), "draw": 0.0}[winner]
    worths = Worths(world, VETERAN)
    waiting = {unit.id for unit in world.units() if not unit.activated}
    material = sum(worths.left[squad.id] * (1 if squad.side == "red" else -1) for squad in worths.squads)
    fallen = sum(squad.points * (1 if squad.side == "blue" else -1) for squad in world.squads() if not squad.alive)
    holding = Objectives(world, "red", worths.squads, waiting, _IMPARTIAL).expected_lead()
    return round(lead + material + fallen * worths.a_kill + holding, 6)


class Appraisal(NamedTuple):
    value: float
    """Of the command and the best that could follow it in this activation, for the side that gives it."""
    best_value: float
    best: tuple[Command, ...]
    """What `veteran` would have done, as far as the first roll of the dice."""

    @property
    def cost(self) -> float:
        return self.best_value - self.value


def appraise(match: Match, command: Command | str) -> Appraisal | None:
    """Weigh a legal command against the best one. Only differences between the two values mean anything.

    It is None for what is not weighed: deployment, drops, landings, the order of activation, and conceding.
    """
    match.battle.check(command)
    world, command = match.world, match.battle.read(command)
    decision = world.decision
    if decision.waiting_for not in ("action", "push", "follow") or isinstance(command, cmd.Concede):
        return None
    if decision.waiting_for == "action" and not _may_act(world):
        return Appraisal(0.0, 0.0, (command,))
    outlook, planner = outlook_for(world, _LEVEL_HEADED), Planner(_LEVEL_HEADED)
    value, choice = _value(match, outlook, command), planner.decide(match)
    best_value = value if choice.command == command else _value(match, outlook, choice.command)
    if best_value <= value:
        return Appraisal(value, value, (command,))
    return Appraisal(value, best_value, tuple(each.command for each in planner.intentions(match, choice)))


def _may_act(world: World) -> bool:
    return any(actions.actions_left(world, squad) for squad in world.squads_of(world.activation.unit or ""))


def _value(match: Match, outlook: Outlook, command: Command) -> float:
    world = match.world
    decision, activation = world.decision, world.activation
    if decision.volley:
        return next(each.value for each in moments.push_or_hold(outlook, decision.volley) if each.command == command)
    if decision.follower:
        squad = world.squad(decision.follower)
        end = command.route[-1] if isinstance(command, cmd.Follow) else squad.at
        return round(float(moments.follow_values(outlook, squad, np.array([end]))[0]), 6)
    before = UnitPlanner(outlook, activation, 0)
    if isinstance(command, cmd.Order) and any(squad.unit == command.unit for squad in outlook.own.squads):
        return before.order_value(command.unit)
    if isinstance(command, cmd.Order | cmd.Done):
        return round(before.resting_value(), 6)
    return round(_action_value(match, before, command), 6)


def _action_value(match: Match, before: UnitPlanner, command: Command) -> float:
    world, outlook, activation, after = match.world, before.outlook, before.activation, match.copy(seed=0)
    taken = next(event for event in after.apply(command) if isinstance(event, ActionTaken))
    squad = world.squad(taken.squad)
    options, value, still_acting = before.all_plans(squad).options, 0.0, [squad]
    match command:
        case cmd.Shoot(_, target, boost):
            value = before.shot_value(squad, world.squad(target), boost)
        case cmd.Suppress(_, target) if target in outlook.foes.row:
            value = float(options.pin_values(squad.suppressed)[0][0, outlook.foes.row[target]])
        case cmd.Charge(_, target, via) if target in outlook.foes.row:
            contact = route_into_contact(world, squad, world.squad(target), via)[-1]
            fight = Options(outlook, squad.standing_at(contact), 1, 1, 0)
            value, still_acting = fight.charge_value(outlook.foes.row[target], 0), []
        case cmd.Embark(_, transport):
            value, still_acting = options.seated(world.squad(transport)), []
        case cmd.Regroup() | cmd.Move() | cmd.Disembark():
            value = options.mending(1) if isinstance(command, cmd.Regroup) else 0.0
            still_acting = [after.world.squad(squad.id)]
    others = [each for each in before.squads if each.id != squad.id]
    # Whoever was in the middle of its actions has now lost the rest (A4).
    value += before.resting_value([each for each in others if activation.taken_by(each.id)])
    then = replace(activation, slots=taken.slots, taken=(*activation.taken, (squad.id, taken.kind)))
    squads = still_acting + others
    return value + (UnitPlanner(outlook, then, 0, squads).best_value() if squads else 0.0)
