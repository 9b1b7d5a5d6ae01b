"""What a command is worth to `veteran` before any die is rolled, as a chance of winning."""

from typing import NamedTuple

import numpy as np

from game.ai.foresight.foresight import chance_of
from game.ai.planning import moments
from game.ai.planning.levels import LEVEL_HEADED
from game.ai.planning.player import Planner
from game.ai.planning.units import UnitPlanner
from game.match import Match
from game.model import commands as cmd
from game.model.commands import Command
from game.rules.battle import Battle

_LEVEL_HEADED = Planner(LEVEL_HEADED)


class Appraisal(NamedTuple):
    value: float
    """Of the command and the best that could follow it in this activation, for the side that gives it."""
    best_value: float
    best: tuple[Command, ...]
    """What `veteran` would have had that squad do."""

    @property
    def cost(self) -> float:
        return self.best_value - self.value


def appraise(match: Match, command: Command | str) -> Appraisal | None:
    """Weigh a legal command against the best one.

    It is None for what is not weighed: deployment, drops, landings, the order of activation, and conceding.
    """
    battle = match.battle
    battle.check(command)
    command = battle.read(command)
    if battle.world.decision.waiting_for not in ("action", "push", "react", "follow") or command == cmd.Concede():
        return None
    best = _LEVEL_HEADED.decide(battle).commands
    value = _value(battle, command)
    best_value = value if best[0] == command else _value(battle, best[0])
    if value is None or best_value is None:
        return None
    if best_value <= value:
        return Appraisal(value, value, (command,))
    return Appraisal(value, best_value, best)


def _value(battle: Battle, command: Command) -> float | None:
    world, side = battle.world, battle.world.decision.side
    decision, acting = world.decision, world.squads_of(world.activation.unit or "")
    if decision.volley or decision.onset:
        return chance_of(next(each.value for each in _LEVEL_HEADED.choices(battle) if each.commands == (command,)))
    if decision.follower:
        squad = world.squad(decision.follower)
        points = np.array([squad.at, *(command.route[-1:] if isinstance(command, cmd.Follow) else ())])
        return chance_of(moments.values_at(_LEVEL_HEADED.foresight(world, [squad]), squad, points)[-1])

    def planner() -> UnitPlanner:
        return UnitPlanner(_LEVEL_HEADED.foresight(world, acting), _LEVEL_HEADED.level, 0)

    if isinstance(command, cmd.Done):
        return chance_of(planner().resting_value())
    if isinstance(command, cmd.Shoot | cmd.Suppress | cmd.Charge):
        value = planner().value_of_an_attack(command)
        return None if value is None else chance_of(value)
    with battle.trying(seed=0):
        battle.apply(command)
        acting = world.squads_of(world.activation.unit) if world.activation.unit else []
        return float(world.result.winner == side) if world.result.winner else chance_of(planner().value())
