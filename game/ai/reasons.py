"""Why a plan is good, in the mission's own terms."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.ai.foresight.foresight import Foresight
from game.ai.planning.turnouts import Harm
from game.model import commands as cmd
from game.model.commands import Command
from game.model.squad import Squad
from game.model.world import World
from game.rules import chances, control, odds, sight
from game.rules.missions import exits
from game.rules.words.names import enemy_name, the_objective
from game.rules.words.omens import omens_of_a_kill
from game.table.lines import Floats
from game.table.measure import Point


class Reasons:
    def __init__(self, foresight: Foresight) -> None:
        self._foresight, self._world, self._sites = foresight, foresight.world, foresight.stage.sites

    def of_a_squad(self, commands: Sequence[Command], named: str = "") -> str:
        """One clause for each command. The squad is named in the first, unless it has just been."""
        world = self._world
        squad = world.squad(getattr(commands[0], "squad", ""))
        name, clauses = "" if squad.name == named else f" {squad.name}", []
        for command, after in zip(commands, [*commands[1:], None], strict=True):
            match command:
                case cmd.Move() | cmd.Disembark():
                    end = command.route[-1] if isinstance(command, cmd.Move) else command.at
                    verb = f"move{name}" if isinstance(command, cmd.Move) else f"get{name} out"
                    if isinstance(after, cmd.Move):
                        again = "twice," if squad.on_table else "and move"
                        return f"{verb} {again} {self._purpose(squad, after.route[-1])}"
                    attacking = isinstance(after, cmd.Charge | cmd.Shoot | cmd.Suppress | cmd.Embark)
                    clauses.append(
                        verb if attacking and not self._reached(squad, end) else f"{verb} {self._purpose(squad, end)}"
                    )
                    squad = squad.standing_at(end)
                case cmd.Regroup() if command != after:
                    why = "end Suppressed" if squad.suppressed else "shed markers before they cost a test"
                    clauses.append(f"regroup{name}{' twice' * (commands.count(command) > 1)} to {why}")
                    squad = replace(squad, suppressed=False)
                case _ if command == after:
                    continue
                case _:
                    clauses.append(
                        _action(world, squad, command, f" with{name}" if name else "", commands.count(command))
                    )
            name = ""
        return " and ".join(clauses)

    def of_the_moment(self, command: Command) -> str:
        world = self._world
        match command:
            case cmd.Deploy(unit, spots):
                goal = self._heading_for(world.squads_of(unit)[0], spots[0])
                place = "the enemy" if goal is None else self._name(goal)
                return f"deploy {world.unit(unit).name} here, on the way to {place}"
            case cmd.Follow(route) if world.decision.follower:
                return f"take the free move {self._purpose(world.squad(world.decision.follower), route[-1])}"
            case cmd.Shoot() | cmd.Disembark():
                return self.of_a_squad([command])
        return _plainly(world, command)

    def _purpose(self, squad: Squad, end: Point) -> str:
        world, moved = self._world, squad.standing_at(end)
        if (exit := exits.exit_under(world, moved)) is not None:
            return f"to leave by {world.plot.mission.exits[exit].name or 'the exit'}"
        covered = sight.cover_where_it_stands(world.table, moved) != "none"
        if reached := self._reached(squad, end):
            return f"{'into cover at' if covered else 'up to'} {self._name(reached[0])}"
        start = world.standing(squad) or squad.at
        for each in (squad, *world.passengers(squad.id)):
            if (goal := self._heading_for(each, end)) is not None:
                before, after = self._sites.away(each, np.array([start, end]))[goal]
                if before - after > 1:
                    return f"{'into cover on the way to' if covered else 'to get nearer'} {self._name(goal)}"
        if covered:
            return "to get into cover"
        enemies = [each for each in world.on_table() if each.side != squad.side]
        near = [min((math.dist(at, each.at) for each in enemies), default=0) for at in (start, end)]
        return "to get a better shot next turn" if near[1] < near[0] else "to be harder to attack"

    def _keen(self, squad: Squad) -> Floats:
        seat = self._foresight.cast.seats.get(squad.id)
        return self._sites.keen[seat][:, 0] if seat else np.zeros(self._sites.count)

    def _reached(self, squad: Squad, end: Point) -> list[int]:
        """The sites that it wants to be at, and would be."""
        return np.flatnonzero((self._sites.away_from(squad, end) <= 0) & (self._keen(squad) > 0)).tolist()

    def _heading_for(self, squad: Squad, at: Point) -> int | None:
        pull = self._keen(squad) * np.exp(-self._sites.away_from(squad, at).round(3) / 8)
        return int(pull.argmax()) if pull.any() else None

    def _name(self, site: int) -> str:
        sites, areas = self._sites, self._world.plot.mission.areas
        if site < len(sites.objectives):
            return the_objective(self._world, sites.objectives[site])
        shapes, exit = sites.areas[site - len(sites.objectives)]
        return (
            (exit.name or "the exit")
            if exit
            else next((each.name for each in areas if each.shapes[0] in shapes), "its goal")
        )


def _action(world: World, squad: Squad, command: Command, using: str, times: int) -> str:
    using = " twice" * (times > 1) + using
    match command:
        case cmd.Shoot(_, id, boost):
            harm, target = Harm(world.squad(id)), world.squad(id)
            for _ in range(times):
                harm = harm.shot(world, squad, boost)
            gain = f"about {chances.mean(harm.markers):.1f} {'damage' if target.card.light_machine else 'markers'}"
            gain = f"{_chance(harm.destroyed)} to destroy it" if harm.destroyed >= 0.25 else gain
            verb = "boost a shot" if boost else "shoot"
            return f"{verb} at {enemy_name(target)}{using}, for {gain}{_at_stake(world, id)}"
        case cmd.Suppress(_, id):
            target, points = world.squad(id), world.battlefield.objectives
            found, harm = odds.suppress_odds(squad, target), Harm(target)
            for _ in range(times):
                harm = harm.suppressed(squad)
            what = f"suppress {enemy_name(target)}{using}"
            if harm.destroyed >= 0.25:
                return f"{what}, for {_chance(harm.destroyed)} to destroy it{_at_stake(world, id)}"
            if harm.pinned < 0.2:
                return f"{what}, for {_chance(found.markers[1])} of a marker past cover and armor"
            held = next((index for index, at in enumerate(points) if control.contests(world, target, at)), None)
            gain = "weaken its fire" if held is None else f"stop it holding {the_objective(world, held)}"
            return f"{what}, for {_chance(harm.pinned)} to {gain}"
        case cmd.Charge(_, id):
            won = _chance(odds.charge_odds(world, squad, target := world.squad(id)).won)
            return f"charge {enemy_name(target)}{using}, for {won} to win the firefight{_at_stake(world, id)}"
        case cmd.Embark(_, id):
            return f"board {world.squad(id).name}{using}, to be carried and not shot at"
    assert isinstance(command, cmd.Order)
    return f"order {world.unit(command.unit).name}{using}, as their extra action gains more than the commander's two"


def _at_stake(world: World, target: str) -> str:
    """What the mission makes of its destruction."""
    return "".join(
        f" (if destroyed{each.text.removeprefix('If destroyed')})" for each in omens_of_a_kill(world, target)
    )


def _chance(chance: float) -> str:
    percent = min(round(100 * chance), 99) if chance < 1 else 100
    return f"{'an' if percent in (8, 11, 18) or 80 <= percent < 90 else 'a'} {percent}% chance"


def _plainly(world: World, command: Command) -> str:
    match command:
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
