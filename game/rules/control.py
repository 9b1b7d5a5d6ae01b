"""Holding objectives, and scoring them (G4)."""

import math
from collections.abc import Iterable

from game.model.events import Events, Scored
from game.model.sides import SIDES, BySide, Side
from game.model.squad import Squad
from game.model.world import World
from game.table.bases import to_point
from game.table.measure import Point, within

FIRST_SCORING_TURN = 2


def can_hold(squad: Squad) -> bool:
    return squad.on_table and not squad.suppressed and not squad.card.flies


def in_holding_range(world: World, squad: Squad, objective: Point) -> bool:
    reach = world.ruleset.holding_range
    return math.dist(squad.at, objective) < squad.radius + reach + 1 and within(to_point(squad, objective), reach)


def contests(world: World, squad: Squad, objective: Point) -> bool:
    """Whether the squad counts towards holding this objective."""
    return in_holding_range(world, squad, objective) and can_hold(squad)


def holder(world: World, squads: Iterable[Squad], objective: Point) -> Side | None:
    sides = [squad.side for squad in squads if contests(world, squad, objective)]
    return holder_by_count(world, sides.count("red"), sides.count("blue"))


def holder_by_count(world: World, red: int, blue: int) -> Side | None:
    if red != blue:
        return "red" if red > blue else "blue"
    return world.clock.initiative if red and world.ruleset.tied_objective == "initiative" else None


def holders(world: World) -> tuple[Side | None, ...]:
    squads = world.on_table()
    return tuple(holder(world, squads, objective) for objective in world.battlefield.objectives)


def score_if_turn_ended(world: World) -> BySide[int]:
    held = holders(world) if world.clock.turn >= FIRST_SCORING_TURN else ()
    return BySide(*(world.tally.score[side] + held.count(side) for side in SIDES))


def scoring(world: World) -> Events:
    if world.clock.turn >= FIRST_SCORING_TURN:
        yield Scored(holders(world), score_if_turn_ended(world))
