"""What `veteran` would do in the player's place, with the reason in one sentence."""

import math
from typing import NamedTuple

import numpy as np

from game.ai.planner.endgame.count import in_range
from game.ai.planner.judgement import VETERAN
from game.ai.planner.objectives import journeys
from game.ai.planner.player import Planner
from game.ai.planner.units import Choice
from game.match import Match
from game.model import commands as cmd
from game.model.commands import Command
from game.model.squad import Squad
from game.model.world import World
from game.rules import odds, sight, targeting
from game.rules.words.goals import the_objective
from game.table.measure import Point

_ROLLS_IMAGINED = 12


class Hint(NamedTuple):
    commands: tuple[Command, ...]
    """The first is legal now. The rest are what would follow, as far as the first attack."""
    reason: str


def hint(match: Match) -> Hint:
    if match.world.decision.side is None:
        return Hint((), "The match is over.")
    planner = Planner(VETERAN)
    first = planner.decide(match)
    if first.line:
        return Hint(_as_far_as_done(first.line), "This wins the match when the turn ends, whatever the dice do.")
    if isinstance(first.command, cmd.Activate):
        return _activation(match, planner, first.command)
    choices = planner.intentions(match, first)
    clause = _advice(match.world, choices)
    return Hint(tuple(choice.command for choice in choices), f"{clause[0].upper()}{clause[1:]}.")


def _as_far_as_done(line: tuple[Command, ...]) -> tuple[Command, ...]:
    return line[: max(line.index(cmd.Done()), 1)] if cmd.Done() in line else line


def _activation(match: Match, planner: Planner, command: cmd.Activate) -> Hint:
    """The advice is for a unit that passes its stamina tests, on dice that are only imagined."""
    for seed in range(_ROLLS_IMAGINED):
        (after := match.copy(seed=seed)).apply(command)
        if not any(squad.suppressed for squad in after.world.squads_of(command.unit)):
            break
    choices, name = planner.intentions(after, planner.decide(after)), match.world.unit(command.unit).name
    if isinstance(choices[0].command, cmd.Done):
        return Hint((command,), f"Activate {name} and stay put, which keeps your other units ready to answer.")
    commands = (command, *(choice.command for choice in choices))
    return Hint(commands, f"Activate {name}, then {_advice(after.world, choices, name)}.")


def _advice(world: World, choices: list[Choice], named: str = "") -> str:
    """One clause for each command, with the squad named in the first alone."""
    commands = [choice.command for choice in choices]
    if not (id := getattr(commands[0], "squad", None)) or isinstance(commands[0], cmd.Drop):
        return _of_the_moment(world, commands[0])
    squad, name, clauses = world.squad(id), "" if world.squad(id).name == named else f" {world.squad(id).name}", []
    for number, command in enumerate(commands):
        after = commands[number + 1] if number + 1 < len(commands) else None
        match command:
            case cmd.Move() | cmd.Disembark():
                end = command.route[-1] if isinstance(command, cmd.Move) else command.at
                verb = f"move{name}" if isinstance(command, cmd.Move) else f"get{name} out"
                if isinstance(after, cmd.Move):
                    return (
                        f"{verb} {'twice,' if squad.on_table else 'and move'} {_purpose(world, squad, after.route[-1])}"
                    )
                attacking = isinstance(after, cmd.Charge | cmd.Shoot | cmd.Suppress)
                held = in_range(world, squad.standing_at(end))
                clauses.append(verb if attacking and not held else f"{verb} {_purpose(world, squad, end)}")
                squad = squad.standing_at(end)
            case cmd.Regroup():
                why = "end Suppressed" if squad.suppressed else "shed markers before they cost a test"
                clauses.append(f"regroup{name} to {why}")
            case _:
                clauses.append(_action(world, squad, command, f" with{name}" if name else ""))
        name = ""
    return " and ".join(clauses)


def _action(world: World, squad: Squad, command: Command, using: str) -> str:
    match command:
        case cmd.Shoot(_, id, boost):
            target = world.squad(id)
            chances = odds.attack_odds(targeting.shot(world, squad, target, boost))
            harm = "damage" if target.card.light_machine else "markers"
            gain = f"about {chances.expected:.1f} {harm}"
            gain = f"{_chance(chances.destroyed)} to destroy it" if chances.destroyed >= 0.25 else gain
            return f"{'boost a shot' if boost else 'shoot'} at {target.name}{using}, for {gain}"
        case cmd.Suppress(_, id):
            target = world.squad(id)
            held, chances = in_range(world, target), odds.suppress_odds(squad, target)
            if chances.suppressed < 0.2 or target.suppressed:
                return (
                    f"suppress {target.name}{using}, for {_chance(chances.markers[1])} of a marker past cover and armor"
                )
            gain = f"stop it holding {_named(world, held)}" if held else "weaken its fire"
            return f"suppress {target.name}{using}, for {_chance(chances.suppressed)} to {gain}"
        case cmd.Charge(_, id):
            won = odds.charge_odds(world, squad, world.squad(id)).won
            return f"charge {world.squad(id).name}{using}, for {_chance(won)} to win the firefight"
        case cmd.Embark(_, id):
            return f"board {world.squad(id).name}{using}, as the ride is faster than the walk"
    assert isinstance(command, cmd.Order)
    return f"order {world.unit(command.unit).name}{using}, as their extra action gains more than the commander's two"


def _chance(chance: float) -> str:
    percent = min(round(100 * chance), 99) if chance < 1 else 100
    return f"{'an' if percent in (8, 11, 18) or 80 <= percent < 90 else 'a'} {percent}% chance"


def _named(world: World, objectives: tuple[int, ...]) -> str:
    return the_objective(world, objectives[0])


def _purpose(world: World, squad: Squad, end: Point) -> str:
    moved = squad.standing_at(end)
    covered = sight.cover_where_it_stands(world.table, moved) != "none"
    if held := in_range(world, moved):
        return f"{'into cover by' if covered else 'up to'} {_named(world, held)}"
    start = world.squad(squad.inside).at if squad.inside else squad.at
    if world.battlefield.objectives and (not squad.card.flies or world.passengers(squad.id)):
        before, after = journeys(world, squad).of(np.array([start, end])).round(4)
        if before[goal := int(after.argmin())] - after[goal] > 1:
            return f"{'into cover on the way to' if covered else 'to get nearer'} {_named(world, (goal,))}"
    if covered:
        return "to get into cover"
    enemies = [each for each in world.on_table() if each.side != squad.side]
    near = [min((math.dist(at, each.at) for each in enemies), default=0) for at in (start, end)]
    return "to get a better shot next turn" if near[1] < near[0] else "to be harder to attack"


def _of_the_moment(world: World, command: Command) -> str:
    match command:
        case cmd.Deploy(unit, spots):
            squad, objectives = world.squad(world.unit(unit).squads[0]), world.battlefield.objectives
            goal = (int(journeys(world, squad).from_point(spots[0]).round(4).argmin()),) if objectives else ()
            return f"deploy {world.unit(unit).name} here, on the way to {_named(world, goal) if goal else 'the enemy'}"
        case cmd.Reserve(unit):
            return f"keep {world.unit(unit).name} in reserve, to drop into the fight with a free shot"
        case cmd.Load(unit, transport):
            return f"load {world.unit(unit).name} into {world.squad(transport).name}, to arrive sooner and unharmed"
        case cmd.Drop(squad_id):
            return f"aim {world.squad(squad_id).name} here, where the spots that it may scatter to are best on average"
        case cmd.Push() | cmd.Hold() if world.decision.volley:
            risk = _chance(odds.push_odds(world, world.decision.volley).mishap)
            if isinstance(command, cmd.Push):
                return f"push, as the extra hits are worth {risk} of a roll on the mishap table"
            return f"hold, as more hits are not worth {risk} of a roll on the mishap table"
        case cmd.Follow(route) if world.decision.follower:
            return f"take the free move {_purpose(world, world.squad(world.decision.follower), route[-1])}"
        case cmd.Stay():
            return "stay, as no spot in reach is better than this one"
        case cmd.First():
            return "go first, to strike before the enemy can"
        case cmd.Second():
            return "go second, to answer the enemy's moves and have the last word at the objectives"
        case cmd.Fire():
            return "fire, as one marker stops the charge"
        case cmd.Wait():
            return "hold fire, as the charger is likely to lose the firefight, and be destroyed"
        case cmd.Pass():
            return "end the go, so that your other units can answer what the enemy does next"
    return "finish with this unit, as nothing that it can still do would gain anything"
