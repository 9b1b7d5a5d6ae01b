"""Finds a sure win, and keeps one that is already on the table."""

from game.ai.planner.endgame.count import Count
from game.ai.planner.endgame.scripts import Script, scripts
from game.ai.planner.endgame.trial import Trial
from game.model import commands as cmd
from game.model.commands import Command
from game.model.components import Decision
from game.model.events import Asked
from game.model.reducer import reduce
from game.model.world import World
from game.rules import control, turns
from game.rules.battle import Battle

_MOST_TRIALS = 16
_IN_A_GO = ("activate", "action", "push", "follow")


def sure_win(battle: Battle) -> list[Command] | None:
    """The commands that win whatever the dice and the enemy do; none if it is enough to stay put."""
    world = battle.world
    side, clock, waiting_for = world.decision.side, world.clock, world.decision.waiting_for
    if side is None or clock.turn < max(clock.turns, control.first_scoring_turn(world)) or waiting_for not in _IN_A_GO:
        return None
    count = Count(world, side)
    if count.wins_with([0] * len(count.theirs)) and count.threatened:
        return None  # Only being wiped out can lose it, and the planner is better at staying alive.
    if count.won:
        return []
    acting = world.activation.unit
    if not world.battlefield.objectives or (acting and world.unit(acting).side != side):
        return None
    if waiting_for in ("push", "follow"):
        battle = battle.copy(seed=0)
        reduce(battle.world, Asked(Decision(side, "action")))
        return [cmd.Hold() if waiting_for == "push" else cmd.Stay()] if sure_win(battle) is not None else None
    trials, dead_ends = 0, set[object]()
    for script in scripts(world, side, count):
        errands = {id: _errand(world, id, script) for id in script.goals}
        if dead_ends.isdisjoint(errands.values()):
            if (trial := Trial(battle, side, script)).wins():
                return _in_turn(world, trial.commands)
            if trial.stuck in errands:
                dead_ends.add(errands[trial.stuck])
            if (trials := trials + 1) == _MOST_TRIALS:
                break
    return None


def _errand(world: World, id: str, script: Script) -> object:
    """All that decides whether a squad gets to its goal, so that what failed once is not tried again."""
    squad, goal = world.squad(id), script.goals[id]
    units = squad.unit, world.squad(squad.inside).unit if squad.inside else None
    company = tuple(each for each, theirs in script.goals.items() if theirs == goal)
    return id, goal, company if len(company) > 1 else (), tuple(each for each in script.stages if each.unit in units)


def _in_turn(world: World, commands: list[Command]) -> list[Command]:
    """In strategy order, units of a lower SR must be activated first (A6)."""
    side, first = world.decision.side, commands[0]
    if (
        side
        and isinstance(first, cmd.Activate)
        and world.unit(first.unit) not in (ready := turns.ready_units(world, side))
    ):
        return [cmd.Activate(ready[0].id)]
    return commands


def keeps_the_win(world: World, command: Command) -> bool:
    """Whether a command is sure to leave every holder as it is, and every cube for those who must Regroup."""
    match command:
        case cmd.Shoot(squad, target) | cmd.Suppress(squad, target):
            return not world.squad(squad).card.powered and not world.passengers(target)
        case cmd.Regroup(squad):
            return not world.squad(squad).card.powered
    return isinstance(command, cmd.Activate | cmd.Pass | cmd.Done | cmd.Hold | cmd.Stay)
