"""Plays a script out on a copy of the world, with real routes, and with every stamina test failed."""

import math

import numpy as np

from game.ai.planner import ways
from game.ai.planner.endgame.count import Count, in_range, is_steady
from game.ai.planner.endgame.scripts import Goal, Script, Stage, allowed
from game.ai.planner.objectives import journeys
from game.model import commands as cmd
from game.model import events as ev
from game.model.commands import Command
from game.model.components import Decision
from game.model.dice import Dice
from game.model.reducer import reduce
from game.model.sides import Side
from game.model.squad import Squad
from game.rules import turns
from game.rules.abilities import hooks
from game.rules.battle import Battle
from game.rules.movement import speed
from game.rules.questions import reach
from game.rules.spots import ENEMY_MARGIN, room_for
from game.table.lines import Floats
from game.table.measure import CONTACT, Point, Route, rounded, towards

_HOLDING_AREA = np.concatenate([ways.ring(90), *(ways.ring(8 * step, step / 6) for step in range(5, 0, -1))])
_ROUND_A_BASE = ways.ring(36)
_ENDS_TRIED = 4


class Trial:
    def __init__(self, battle: Battle, side: Side, script: Script) -> None:
        self._battle, self._side, self._script = Battle(battle.world.copy(), Dice()), side, script
        self._world = self._battle.world
        self.commands: list[Command] = []
        self.stuck: str | None = None
        """The squad that could not get to its goal."""

    def wins(self) -> bool:
        world, stages = self._world, self._script.stages
        for number, stage in enumerate(stages):
            if world.activation.unit is None:
                self._activate(stage.activated)
            if stage.commander and not self._apply(cmd.Order(stage.commander.id, stage.unit)):
                return False
            last = world.activation.taken[-1][0] if world.activation.taken else None
            for squad in sorted(world.squads_of(stage.unit), key=lambda squad: squad.id != last):
                if not self._act(squad, stage, stages[number + 1 :]):
                    self.stuck = squad.id
                    return False
            self.commands.append(cmd.Done())
            reduce(world, ev.ActivationEnded(stage.unit))
        return Count(world, self._side).won

    def _activate(self, unit: str) -> None:
        world = self._world
        self.commands.append(cmd.Activate(unit))
        reduce(world, turns.activation_of(world, unit))
        for squad in world.squads_of(unit):
            reduce(world, ev.Rallied(squad.id) if is_steady(squad) else ev.Suppressed(squad.id))
        reduce(world, ev.Asked(Decision(self._side, "action")))

    def _apply(self, command: Command) -> bool:
        if self._battle.refusal(command):
            return False
        self._battle.apply(command)
        self.commands.append(command)
        return True

    def _act(self, squad: Squad, stage: Stage, later: tuple[Stage, ...]) -> bool:
        world, goals = self._world, self._script.goals
        moves, regroups = allowed(world, squad, stage, under_way=True)
        again = next((each for each in later if each.unit == squad.unit and "move" in each.slots), None)
        riders = [each for each in world.passengers(squad.id) if each.id in goals]
        goal = goals.get(squad.id)
        if moves and goal and not set(goal) <= set(in_range(world, squad)):
            if not self._arrive(squad, goal, moves):
                if not again:
                    return False
                self._approach(squad, squad, goal, moves, again.commander)
        elif moves and riders and not goal:
            self._approach(squad, riders[0], goals[riders[0].id], moves, again.commander if again else None)
        squad = world.squad(squad.id)
        if regroups and squad.suppressed and (goal or in_range(world, squad)):
            self._apply(cmd.Regroup(squad.id))
        return True

    def _holding_spots(self, squad: Squad, goal: Goal, start: Point) -> Floats:
        world, holding = self._world, self._world.ruleset.holding_range + squad.radius + 0.0005
        centres = [world.battlefield.objectives[index] for index in goal]
        parts = [np.array([towards(centre, start, holding) for centre in centres])]
        parts += [centre + _HOLDING_AREA * holding for centre in centres]
        for each in world.on_table():
            clearance = each.radius + squad.radius + ENEMY_MARGIN * (each.side != squad.side)
            if each.id != squad.id and math.dist(each.at, centres[0]) < holding + clearance:
                parts.append(each.at + _ROUND_A_BASE * clearance)
        if nearest := room_for(world, squad).nearest(centres[0]) if len(parts) > 4 else None:
            parts.append(np.array([nearest]))
        points = np.concatenate(parts).round(4)
        for centre in centres:
            points = points[ways.distances(points, centre) <= holding + 0.0003]
        return points[ways.unoccupied(world, squad, points)]

    def _arrive(self, squad: Squad, goal: Goal, moves: int) -> bool:
        world = self._world
        if squad.inside:
            return self._get_out(squad, goal, moves)
        routes = ways.reach_from(world, squad, squad.at, speed(squad) * moves)
        points = self._holding_spots(squad, goal, squad.at)
        costs = routes.costs(points).round(4)
        for index in np.argsort(costs, kind="stable")[: min(np.isfinite(costs).sum(), _ENDS_TRIED)].tolist():
            end = rounded(points[index])
            if costs[index] <= speed(squad) + 0.0005:
                if self._move(squad, routes.route(end)):
                    return True
            elif first := ways.first_of_two(world, squad, routes, end):
                second = ways.reach_from(world, squad, first[-1], speed(squad)).route(end)
                if second and self._move(squad, first):
                    return self._move(squad, second)
        return False

    def _move(self, squad: Squad, route: Route | None) -> bool:
        return bool(route) and self._apply(cmd.Move(squad.id, route or ()))

    def _get_out(self, squad: Squad, goal: Goal, moves: int) -> bool:
        world = self._world
        assert squad.inside
        transport, objective = world.squad(squad.inside), world.battlefield.objectives[goal[0]]
        utmost = towards(transport.at, objective, transport.radius + squad.radius + CONTACT)
        doors = [rounded(utmost), *reach.doorsteps(world, squad, objective)]
        for door in doors:
            if set(goal) <= set(in_range(world, squad.standing_at(door))) and self._apply(
                cmd.Disembark(squad.id, door)
            ):
                return True
        away = journeys(world, squad).of(np.array(doors))[:, goal[0]].round(4)
        for door in [doors[index] for index in np.argsort(away, kind="stable")[:12:4]] if moves > 1 else ():
            points = self._holding_spots(squad, goal, door)
            walkable = np.isfinite(ways.reach_from(world, squad, door, speed(squad)).costs(points)).any()
            if walkable and self._apply(cmd.Disembark(squad.id, door)):
                return self._arrive(world.squad(squad.id), goal, 1)
        return False

    def _approach(self, squad: Squad, traveller: Squad, goal: Goal, moves: int, commander: Squad | None) -> None:
        """Bring the traveller, who may be a passenger, nearer its goal; within reach of the order to come, if any."""
        world, objective = self._world, self._world.battlefield.objectives[goal[0]]
        if squad.inside:
            door = next(reach.doorsteps(world, squad, objective), None)
            if not (door and self._apply(cmd.Disembark(squad.id, door)) and moves > 1):
                return
            squad, moves = world.squad(squad.id), moves - 1
        budget = (speed(squad) - 0.01) * moves
        parts = [squad.at + ways.ring(36, budget * share) for share in (1, 0.85, 0.7, 0.5, 0.3)]
        parts += [np.array([towards(squad.at, objective, budget)]), self._holding_spots(squad, goal, squad.at)]
        if commander:
            earshot = hooks.order_range(commander.card) + commander.radius + squad.radius
            points = np.concatenate([*parts, commander.at + ways.ring(90, earshot)]).round(4)
            points = points[ways.distances(points, commander.at) <= earshot + 0.0005]
        else:
            points = np.concatenate(parts).round(4)
        points = points[ways.unoccupied(world, squad, points)]
        routes = ways.reach_from(world, squad, squad.at, budget)
        points = points[np.isfinite(routes.costs(points))]
        away = journeys(world, traveller).of(points)[:, goal[0]] + 0.2 * ways.distances(points, objective)
        for end in map(rounded, points[np.argsort(away.round(4), kind="stable")[:_ENDS_TRIED]]):
            if routes.cost(end) <= speed(squad) + 0.0005:
                if self._move(squad, routes.route(end)):
                    return
            elif (first := ways.first_of_two(world, squad, routes, end)) and self._move(squad, first):
                self._move(squad, ways.reach_from(world, squad, first[-1], speed(squad)).route(end))
                return
