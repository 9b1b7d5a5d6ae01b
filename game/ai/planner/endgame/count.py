"""The final count, if every die falls badly and every enemy that has yet to act does its worst."""

import math
from collections.abc import Sequence

from game.ai.planner.forces import whereabouts
from game.model.sides import BySide, Side, other
from game.model.squad import Squad
from game.model.world import World
from game.rules import control, odds, referee, turns
from game.rules.abilities import hooks
from game.rules.movement import speed
from game.table.bases import to_point
from game.table.measure import Point, within


def in_range(world: World, squad: Squad) -> tuple[int, ...]:
    """The objectives that the squad would count at, if it were not Suppressed."""
    if not squad.on_table or squad.card.flies:
        return ()
    near = squad.radius + world.ruleset.holding_range + 1
    return tuple(
        index
        for index, at in enumerate(world.battlefield.objectives)
        if math.dist(squad.at, at) < near and within(to_point(squad, at), world.ruleset.holding_range)
    )


def is_steady(squad: Squad) -> bool:
    """Whether it is sure not to be Suppressed when it is activated."""
    return odds.steady_chance(squad) == 1


class Count:
    def __init__(self, world: World, side: Side) -> None:
        self._side = side
        self._world, enemy, objectives = world, other(side), world.battlefield.objectives
        waiting = [squad for unit in turns.yet_to_act(world, enemy) for squad in world.squads_of(unit.id)]
        ordered = any(bool(hooks.order_range(squad.card)) for squad in waiting)
        movers = [squad for squad in world.squads(enemy) if squad.alive] if ordered else waiting
        self._movers = [
            (squad, at, 2 * (squad in waiting) + ordered) for squad in movers if (at := whereabouts(world, squad))
        ]
        self.threatened = any(self._can_attack(squad.at, squad.radius) for squad in world.on_table(side))
        self.safe = [not self._can_attack(at, world.ruleset.holding_range + 4) for at in objectives]
        """By objective: no enemy can attack those who hold it."""
        self.theirs = [
            sum(control.contests(world, squad, at) for squad in world.on_table(enemy) if squad not in movers)
            + sum(self._can_hold(*mover, at) for mover in self._movers)
            for at in objectives
        ]
        self.holders: dict[str, tuple[int, ...]] = {}
        """Our squads that will count without moving, after a Regroup if need be, and where."""
        cubes = world.tally.energy[side]
        for squad in world.on_table(side):
            if held := in_range(world, squad):
                if world.unit(squad.unit).activated:
                    counts = not squad.suppressed
                elif not (counts := is_steady(squad) or not squad.card.powered):
                    counts, cubes = cubes > 0, cubes - 1
                if counts:
                    self.holders[squad.id] = held
        self._lead = world.tally.score[side] - world.tally.score[enemy]
        fewer_losses = referee.points_lost(world, side) < referee.points_lost(world, enemy)
        self._needed = 0 if fewer_losses and not self.threatened else 1

    def _journey(self, squad: Squad, moves: int) -> float:
        carrier = self._world.squad(squad.inside) if squad.inside else None
        return speed(squad) * moves + (3 * speed(carrier) + carrier.radius + squad.radius if carrier else 0)

    def _can_attack(self, point: Point, radius: float) -> bool:
        return any(
            math.dist(at, point) - radius - squad.radius
            <= self._journey(squad, moves) + max(squad.card.weapon.range - speed(squad), 0.1)
            for squad, at, moves in self._movers
        )

    def _can_hold(self, squad: Squad, at: Point, moves: int, objective: Point) -> bool:
        away = math.dist(at, objective) - squad.radius - self._world.ruleset.holding_range
        return not squad.card.flies and within(away, self._journey(squad, moves))

    def ours(self, without: Sequence[str] = ()) -> list[int]:
        """How many of our squads count at each objective."""
        counts = [0] * len(self.theirs)
        for id, held in self.holders.items():
            for index in () if id in without else held:
                counts[index] += 1
        return counts

    def wins_with(self, ours: Sequence[int]) -> bool:
        gained = 0
        for own, theirs, safe in zip(ours, self.theirs, self.safe, strict=True):
            counts = BySide(theirs, theirs).but(self._side, own * safe)
            holder = control.holder_by_count(self._world, counts.red, counts.blue)
            gained += (holder == self._side) - (holder == other(self._side))
        return self._lead + gained >= self._needed

    @property
    def won(self) -> bool:
        return self.wins_with(self.ours())
