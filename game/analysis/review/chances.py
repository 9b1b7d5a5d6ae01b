"""Red's chance of winning at each moment of a match, as the computer players reckon it."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.foresight.foresight import Foresight
from game.model.reducer import reduce
from game.model.world import World
from game.rules.questions.timeline import Timeline

_RESULTS = {"red": 1.0, "draw": 0.5, "blue": 0.0}


class Forecast(NamedTuple):
    red: float
    """Red's chance to win, with a draw as half."""
    per_point: float
    """What one army point of luck would add to that."""


def forecast_of(world: World) -> Forecast:
    if world.result.winner:
        return Forecast(_RESULTS[world.result.winner], 0)
    verdict = Foresight(world, "red", by_routes=True).verdict()
    return Forecast(min(max(float(verdict.chance[0]), 0.001), 0.999), float(verdict.per_point[0]))


def forecast(timeline: Timeline, progress: Callable[[float], object] = lambda share: None) -> list[Forecast]:
    """For each moment of the match. The set-up is not weighed."""
    world, forecasts = World(timeline.scenario), []
    for number, (step, moment) in enumerate(zip(timeline.steps, timeline.moments, strict=True)):
        for event in step.events:
            reduce(world, event)
        forecasts.append(forecast_of(world) if moment.turn or world.result.winner else Forecast(0.5, 0))
        if number % 32 == 0:
            progress(number / len(timeline.steps))
    return forecasts
