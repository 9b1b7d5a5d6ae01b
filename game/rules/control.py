"""Holding objectives, and scoring them (G4)."""

from collections.abc import Iterable

from game.model.events import Events, Scored
from game.model.mission import FIRST_SCORING_TURN, Objective
from game.model.sides import SIDES, BySide, Side
from game.model.squad import Squad
from game.model.world import World
from game.rules.firings import is_open
from game.table.bases import to_point
from game.table.measure import Point, within


def can_hold(world: World, squad: Squad) -> bool:
    """It is given the world so that a switch can change who holds, and every caller will follow."""
    return squad.on_table and not squad.suppressed and not squad.card.flies and not squad.card.structure


def in_holding_range(world: World, squad: Squad, objective: Point) -> bool:
    return within(to_point(squad, objective), world.ruleset.holding_range)


def contests(world: World, squad: Squad, objective: Point) -> bool:
    """Whether the squad counts towards holding this objective."""
    return in_holding_range(world, squad, objective) and can_hold(world, squad)


def counts(world: World, squads: Iterable[Squad], objective: Point) -> BySide[int]:
    sides = [squad.side for squad in squads if contests(world, squad, objective)]
    return BySide(sides.count("red"), sides.count("blue"))


def holder(world: World, squads: Iterable[Squad], objective: Point) -> Side | None:
    count = counts(world, squads, objective)
    return holder_by_count(world, count.red, count.blue)


def tied(world: World, squads: Iterable[Squad], objective: Point) -> bool:
    """Whether the sides have equal numbers there, and at least one squad each."""
    count = counts(world, squads, objective)
    return count.red == count.blue > 0


def holder_by_count(world: World, red: int, blue: int) -> Side | None:
    if red != blue:
        return "red" if red > blue else "blue"
    return world.clock.initiative if red and world.ruleset.tied_objective == "initiative" else None


def holders(world: World) -> tuple[Side | None, ...]:
    squads = world.on_table()
    return tuple(holder(world, squads, objective) for objective in world.battlefield.objectives)


def worth(world: World, objective: Objective, side: Side | None, turn: int) -> int:
    """What the side would score by holding the objective at the end of that turn, as the triggers stand (N4)."""
    scores = side and objective.side in (None, side) and turn >= objective.from_turn
    return objective.points if scores and is_open(world, objective.after) else 0


def score_if_turn_ended(world: World) -> BySide[int]:
    held, turn = list(zip(world.plot.objectives, holders(world), strict=True)), world.clock.turn
    gains = (sum(worth(world, each, side, turn) for each, holder in held if holder == side) for side in SIDES)
    return BySide(*(world.tally.score[side] + gain for side, gain in zip(SIDES, gains, strict=True)))


def first_scoring_turn(world: World) -> int:
    return min((objective.from_turn for objective in world.plot.objectives), default=FIRST_SCORING_TURN)


def scoring(world: World) -> Events:
    if world.clock.turn >= first_scoring_turn(world):
        yield Scored(holders(world), score_if_turn_ended(world))
