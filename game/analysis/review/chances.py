"""Winning chances: a logistic curve over the evaluation, fitted to self-play by tools/tuning/calibrate_review.py."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.ai.appraisal import evaluate
from game.analysis.review.rolls import worth
from game.model.reducer import reduce
from game.model.world import World
from game.rules import turns
from game.rules.questions.timeline import Timeline

WEIGHTS = (1.235, 0.872, 1.612)
"""Of each of `Position.leads`. The evaluation already counts the other two, so their weights only correct it."""
LUCK_WEIGHTS = (3.35, 17.56)
"""Of each of `Position.leverage`: how far the log odds move for an army point of luck."""

_RESULTS = {"red": 1.0, "draw": 0.5, "blue": 0.0}


class Position(NamedTuple):
    """Every lead is red's and changes sign with the sides, so an even table is an even chance."""

    leads: tuple[float, float, float]
    """By the evaluation, in the score, and in the share of the armies that is left."""
    leverage: tuple[float, float]


class Forecast(NamedTuple):
    red: float
    """Red's chance to win, with a draw as half."""
    per_point: float
    """What one army point of luck would add to that."""


def position(world: World) -> Position:
    units = [unit for unit in world.units() if world.squads_of(unit.id)]
    waiting = len(turns.yet_to_act(world)) + (world.activation.unit is not None)
    left = world.clock.turns - world.clock.turn + min(waiting / max(len(units), 1), 1)
    # A lead counts for more as there is less time to lose it in.
    doubt = math.sqrt(max(len(world.battlefield.objectives), 1) * (left + 0.1))
    red, blue = (sum(worth(squad) for squad in world.squads(side) if squad.alive) for side in ("red", "blue"))
    armies, score, to_come = max(red + blue, 1), world.tally.score, min(left / 4, 1)
    leads = evaluate(world) / doubt, (score.red - score.blue) / doubt, (red - blue) / armies * to_come
    return Position(leads, (1 / armies, to_come / armies))


def positions(timeline: Timeline) -> Iterator[tuple[World, Position | None]]:
    """At each moment. There is none during the set-up, which is not weighed, or once the match is over."""
    world = World(timeline.scenario)
    for step, moment in zip(timeline.steps, timeline.moments, strict=True):
        for event in step.events:
            reduce(world, event)
        yield world, position(world) if moment.turn and moment.side else None


def chance(leads: tuple[float, ...], weights: tuple[float, ...] = WEIGHTS) -> float:
    return 0.5 + 0.5 * math.tanh(sum(lead * weight for lead, weight in zip(leads, weights, strict=True)) / 2)


def forecast(timeline: Timeline, progress: Callable[[float], object] = lambda share: None) -> list[Forecast]:
    """For each moment of the match."""
    forecasts = []
    for number, (world, stands) in enumerate(positions(timeline)):
        if stands:
            red = min(max(chance(stands.leads), 0.001), 0.999)
            slope = sum(each * weight for each, weight in zip(stands.leverage, LUCK_WEIGHTS, strict=True))
            forecasts.append(Forecast(red, red * (1 - red) * slope))
        else:
            forecasts.append(Forecast(_RESULTS[world.result.winner or "draw"], 0))
        if number % 32 == 0:
            progress(number / len(timeline.steps))
    return forecasts
