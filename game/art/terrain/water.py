"""Ponds, rivers and fords."""

import math
import random

import numpy as np

from game.art.noise import clouds, cobbles
from game.art.relief import Relief, mix, ramp, rgb
from game.art.terrain.details import STONE, apron, boulder, tuft
from game.art.terrain.footprint import Footprint
from game.rules.questions.steps import Steps

_REEDS = (rgb("#8fa548"), rgb("#5f8238"), rgb("#b3b35e"))


def paint_water(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 1.7)
    swell, ripple = clouds(relief, 1.5, 14), clouds(relief, 0.42, 15, stretch=1.6)
    yield
    relief.tint(rgb("#b8a377"), apron(depth, 0.6, swell + ripple * 0.4) * 0.9)
    relief.tint(rgb("#6a5f44"), ramp(depth, -0.17, -0.02) * 0.85)
    relief.height -= ramp(depth, -0.4, 0) * 0.07
    yield
    deep = depth + swell * 0.08
    water = mix(rgb("#6ba38b"), rgb("#357775"), ramp(deep, 0, 0.6))
    yield
    water = mix(water, rgb("#1f4e5b"), ramp(deep, 0.4, 1.6))
    yield
    glimmer = ramp(np.abs(ripple), 0.25, 0) * ramp(depth, 1.5, 0) * 0.085 + ripple * 0.006
    glints = ramp(clouds(relief, 0.16, 16, stretch=7) + swell * 0.35, 2.0, 2.6) * ramp(depth, 0.3, 0.8) * 0.3
    yield
    foam = relief.line(depth - 0.06 - ripple * 0.012, 0.05) * 0.62
    foam += relief.line(depth - 0.25 - swell * 0.04, 0.035) * ramp(ripple, -0.4, 1) * 0.25
    yield
    relief.lay(mix(water, rgb("#d6efe2"), glimmer + glints + foam), -0.09, relief.inside(depth))
    yield
    for station in footprint.stations(0.55, relief, 0.6):
        dice = random.Random(f"{station.x:.2f} {station.y:.2f}")
        kind, out = dice.random(), dice.uniform(0.02, 0.2)
        x, y = station.x + math.sin(station.angle) * out, station.y - math.cos(station.angle) * out
        if kind < 0.09:
            boulder(relief, x, y, dice.uniform(0.1, 0.2), 0.16, STONE, dice)
        elif kind < 0.3:
            for _ in range(3):
                spread = dice.uniform(-0.2, 0.2), dice.uniform(-0.2, 0.2)
                tuft(relief, x + spread[0], y + spread[1], dice.uniform(0.2, 0.36), dice.choice(_REEDS), dice)
        yield


def paint_ford(relief: Relief, footprint: Footprint) -> Steps[None]:
    """Rough ground in a river: a bar of shingle with water trickling through."""
    depth = yield from footprint.depth(relief, 0.5)
    shingle, banks, within = cobbles(relief, 0.25, 6), clouds(relief, 1.1, 33), relief.inside(depth)
    yield
    relief.tint(rgb("#a99b76"), apron(depth, 0.33, banks) * 0.55)
    bed = shingle * 0.07 + banks * 0.018
    stones = mix(rgb("#a59b82"), rgb("#837f72"), ramp(clouds(relief, 0.25, 34), -1, 1)) * (1 + shingle * 0.3)
    yield
    relief.lay(mix(stones, rgb("#4f8c84"), ramp(bed, -0.002, -0.024) * 0.85), np.maximum(bed, -0.015), within)
    yield
    for x, y, radius, seed in footprint.spots(relief, (0.14, 0.36), 1.9):
        if relief.window((x, y, x, y), radius * 1.4):
            dice = random.Random(seed)
            boulder(relief, x, y, radius, 0.06 + radius * 0.6, STONE * dice.uniform(0.9, 1.15), dice)
            yield
