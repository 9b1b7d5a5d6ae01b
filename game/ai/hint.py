"""What `veteran` would do in the player's place: the whole unit's plan, why, and the chance of winning."""

from typing import NamedTuple

from game.ai.foresight.foresight import Foresight, chance_of
from game.ai.planning.goes import activate_steadily
from game.ai.planning.levels import LEVEL_HEADED
from game.ai.planning.player import Planner
from game.ai.planning.units import UnitPlanner
from game.ai.reasons import Reasons
from game.match import Match
from game.model import commands as cmd
from game.model.commands import Command
from game.model.events import Action
from game.model.reducer import reduce
from game.model.sides import other
from game.rules import actions, turns
from game.rules.battle import Battle
from game.rules.questions.sequels import if_turn_ended

_ACTIONS = cmd.Move | cmd.Regroup | cmd.Disembark | cmd.Embark | cmd.Order
"""Those that roll no dice."""


class Advice(NamedTuple):
    commands: tuple[Command, ...]
    """The first is legal now. Those after a roll of the dice suppose that it changes nothing."""
    reason: str


def hint(match: Match) -> Advice:
    battle, world, planner = match.battle, match.world, Planner(LEVEL_HEADED)
    if world.decision.side is None:
        return Advice((), "The match is over.")
    first = planner.decide(battle).commands[0]
    if not isinstance(first, cmd.Activate) and (world.decision.waiting_for != "action" or isinstance(first, cmd.Done)):
        return Advice((first,), _sentence(Reasons(planner.foresight(world, ())).of_the_moment(first)))
    with battle.trying(seed=0):
        if isinstance(first, cmd.Activate):
            activate_steadily(world, world.unit(first.unit))
        unit = world.unit(world.activation.unit or "")
        foresight = planner.foresight(world, world.squads_of(unit.id))
        change = _change(foresight)
        commands, clauses = _whole_plan(
            battle, planner, Reasons(foresight), unit.name if isinstance(first, cmd.Activate) else ""
        )
        sure = all(isinstance(each, _ACTIONS) for each in commands) and _wins(foresight)
    if isinstance(first, cmd.Activate):
        if not commands:
            return Advice((first,), f"Activate {unit.name} and stay put, which keeps your other units ready to answer.")
        commands, clauses[0] = [first, *commands], f"activate {unit.name}, then {clauses[0]}"
    return Advice(
        tuple(commands), " ".join([*map(_sentence, clauses), "That wins the match." if sure else change]).strip()
    )


def _whole_plan(battle: Battle, planner: Planner, reasons: Reasons, named: str) -> tuple[list[Command], list[str]]:
    """With a clause for each squad. It is played out on a battle that is being tried, as far as any charge."""
    world, commands, clauses = battle.world, list[Command](), list[str]()
    while world.decision.waiting_for == "action" and (own := planner.decide(battle).commands) != (cmd.Done(),):
        clauses.append(reasons.of_a_squad(own, named))
        for command in own:
            if battle.refusal(command):
                return commands, clauses
            commands.append(command)
            if isinstance(command, cmd.Shoot | cmd.Suppress):
                deed: Action = "shoot" if isinstance(command, cmd.Shoot) else "suppress"
                reduce(world, actions.take(world, world.squad(command.squad), deed, getattr(command, "boost", False)))
            elif isinstance(command, _ACTIONS):
                battle.apply(command)
            else:
                return commands, clauses
    return commands, clauses


def _change(foresight: Foresight) -> str:
    planner = UnitPlanner(foresight, LEVEL_HEADED, 0)
    idle, planned = (
        min(max(round(100 * chance_of(each)), 1), 99) for each in (planner.resting_value(), planner.value())
    )
    if planned <= idle:
        return f"Your chance of winning is about {planned}%."
    return f"That makes your chance of winning {planned}%, against {idle}% for doing nothing."


def _wins(foresight: Foresight) -> bool:
    """Whether the match is won as the world now stands, with no enemy left to answer."""
    world = foresight.world
    if world.result.winner:
        return world.result.winner == foresight.side
    end = if_turn_ended(world).end
    return bool(end and end.winner == foresight.side and not turns.yet_to_act(world, other(foresight.side)))


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
