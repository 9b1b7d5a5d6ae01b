"""Ponds and rivers."""

import math
import random

import numpy as np

from game.ui.art.noise import clouds
from game.ui.art.relief import Relief, Steps, mix, ramp, rgb
from game.ui.art.terrain.details import STONE, boulder, tuft
from game.ui.art.terrain.footprint import Footprint

_REEDS = (rgb("#8fa548"), rgb("#5f8238"), rgb("#b3b35e"))


def paint_water(relief: Relief, footprint: Footprint) -> Steps:
    depth = yield from footprint.depth(relief, 1.7)
    swell, ripple = clouds(relief, 1.5, 14), clouds(relief, 0.42, 15, stretch=1.6)
    yield
    relief.tint(rgb("#b8a377"), ramp(depth + swell * 0.06 + ripple * 0.025, -0.55, -0.25) * 0.9)
    relief.tint(rgb("#6a5f44"), ramp(depth, -0.17, -0.02) * 0.85)
    relief.height -= ramp(depth, -0.4, 0) * 0.07
    yield
    deep = depth + swell * 0.08
    water = mix(rgb("#6ba38b"), rgb("#33767a"), ramp(deep, 0, 0.6))
    yield
    water = mix(water, rgb("#1e4d5e"), ramp(deep, 0.4, 1.6))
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
