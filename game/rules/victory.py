"""Holding objectives (G4) and winning (G5)."""

import math
from collections.abc import Iterable

from game.model.commands import Concede
from game.model.components import Ending
from game.model.dice import Dice
from game.model.events import Events, MatchEnded, Scored
from game.model.sides import SIDES, BySide, Side, other
from game.model.squad import Squad
from game.model.world import World
from game.table.bases import to_point
from game.table.measure import Point, within

HOLDING_RANGE = 3.0
FIRST_SCORING_TURN = 2


def can_hold(squad: Squad) -> bool:
    return squad.on_table and not squad.suppressed and not squad.card.flies


def contests(squad: Squad, objective: Point) -> bool:
    """Whether the squad counts towards holding this objective."""
    near = math.dist(squad.at, objective) < squad.radius + HOLDING_RANGE + 1
    return near and can_hold(squad) and within(to_point(squad, objective), HOLDING_RANGE)


def holder(squads: Iterable[Squad], objective: Point) -> Side | None:
    lead = sum(1 if squad.side == "red" else -1 for squad in squads if contests(squad, objective))
    return None if lead == 0 else "red" if lead > 0 else "blue"


def holders(world: World) -> tuple[Side | None, ...]:
    squads = world.on_table()
    return tuple(holder(squads, objective) for objective in world.battlefield.objectives)


def score_if_turn_ended(world: World) -> BySide[int]:
    held = holders(world) if world.clock.turn >= FIRST_SCORING_TURN else ()
    return BySide(*(world.tally.score[side] + held.count(side) for side in SIDES))


def points_lost(world: World, side: Side) -> int:
    """Only squads destroyed whole count, each at its full price."""
    return sum(squad.points for squad in world.squads(side) if not squad.alive)


def scoring(world: World) -> Events:
    """The end of a turn, and after the last one the result."""
    if world.clock.turn >= FIRST_SCORING_TURN:
        yield Scored(holders(world), score_if_turn_ended(world))
    if world.clock.turn >= world.clock.turns:
        yield verdict(world)


def verdict(world: World) -> MatchEnded:
    score = world.tally.score
    leads: dict[Ending, int] = {
        "score": score.red - score.blue,
        "losses": points_lost(world, "blue") - points_lost(world, "red"),
    }
    for ending, lead in leads.items():
        if lead:
            return MatchEnded("red" if lead > 0 else "blue", ending)
    return MatchEnded("draw", "level")


def wiped_out(world: World) -> MatchEnded | None:
    """A side whose squads are all destroyed loses at once."""
    standing = [side for side in SIDES if any(squad.alive for squad in world.squads(side))]
    # A position may leave one side out, and a side that never had a squad has not lost them.
    if not any(world.squads(side) for side in SIDES if side not in standing):
        return None
    return MatchEnded(standing[0] if standing else "draw", "wiped_out")


def concede(world: World, dice: Dice, command: Concede) -> Events:
    side = world.decision.side
    assert side
    yield MatchEnded(other(side), "conceded")
