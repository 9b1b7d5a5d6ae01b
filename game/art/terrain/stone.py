"""Rock and rough ground."""

import random

import numpy as np

from game.art.noise import clouds, cobbles
from game.art.relief import Relief, length, mix, ramp, rgb
from game.art.terrain.details import STONE, apron, boulder, rubble
from game.art.terrain.footprint import Footprint, Spot
from game.rules.questions.steps import Steps

_DEBRIS = (STONE * 0.9, rgb("#85765f"), rgb("#6f6250"))


def paint_rock(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.7)
    relief.tint(rgb("#655843"), apron(depth, 0.4, clouds(relief, 0.4, 9)) * 0.6)
    yield
    scree, within = cobbles(relief, 0.27, 3), relief.inside(depth)
    relief.lay(rgb("#6c675f") * (1 + scree * 0.35), 0.17 * ramp(depth, -0.03, 0.1) + scree * 0.07, within)
    relief.limit = within
    yield
    largest = min(2.2, max(0.3, footprint.girth * 0.86))
    for radii, spacing, overhang in (((largest * 0.28, largest), 0.68, 0.15), ((0.2, 0.6), 0.9, 0.1)):
        for x, y, radius, seed in footprint.spots(relief, radii, spacing, overhang):
            if relief.window((x, y, x, y), radius * 1.4):
                dice = random.Random(seed)
                colour = mix(rgb("#a9a49b"), rgb("#ada28e"), dice.random()) * dice.uniform(0.88, 1.04)
                boulder(relief, x, y, radius, min(1.75, 0.25 + radius * 1.05), colour, dice, 7)
                yield
    pits, weathering = clouds(relief, 0.12, 10), clouds(relief, 0.6, 11)
    relief.height += (pits * 0.0018 + weathering * 0.007) * within
    relief.colour *= 1 + (weathering * 0.025 + pits * 0.015) * within
    yield
    relief.tint(rgb("#6f7a45"), ramp(weathering + pits * 0.45 - relief.height * 1.3, 0.45, 1.1) * 0.6)


def paint_rough(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.7)
    clods, churn, within = cobbles(relief, 0.24, 4), clouds(relief, 0.7, 12), relief.inside(depth)
    yield
    grit = clouds(relief, 0.12, 31)
    relief.tint(rgb("#8a7654"), apron(depth, 0.45, churn + grit) * 0.8)
    mud = mix(rgb("#77664d"), rgb("#5a4e3e"), ramp(churn, -1.5, 1.5)) * (1 + clods * 0.14 + grit * 0.03)
    mud = mix(mud, rgb("#4f4332"), ramp(depth, 0.16, 0.02) * 0.3)
    yield
    relief.lay(mud, 0.02 + (clods * 0.03 + churn * 0.016 + grit * 0.004) * ramp(depth, -0.05, 0.2), within)
    relief.limit = within
    yield
    largest = min(1.7, max(0.4, footprint.girth * 0.85))
    for spot in footprint.spots(relief, (largest * 0.36, largest), 0.88, 0.15):
        _crater(relief, spot)
        yield
    for x, y, radius, seed in footprint.spots(relief, (0.2, 0.3), 3.4):
        if relief.window((x, y, x, y), 0.7):
            rubble(relief, x, y, radius, radius * 0.45, _DEBRIS, random.Random(seed))
            yield


def _crater(relief: Relief, spot: Spot) -> None:
    if part := relief.around(spot.x, spot.y, spot.radius * 1.2):
        across, down = part.x - spot.x, part.y - spot.y
        angle = np.arctan2(down, across)
        rays = np.sin(angle * 13 + spot.seed % 7) * np.sin(angle * 8 + spot.seed % 5)
        away = length(across, down) / spot.radius + clouds(part, 0.45, 13) * 0.03
        lip, bowl = ramp(away, 1.05, 0.68) ** 2, 1 - ramp(away, 0, 0.68) ** 2
        part.tint(rgb("#94825f"), ramp(away + rays * 0.08, 1.02, 0.72) * 0.8)
        part.tint(rgb("#2e2823"), ramp(away + rays * 0.05, 0.72, 0.3) * 0.8)
        part.height += (lip * (0.2 + rays * 0.022 * away) - bowl * 0.32) * spot.radius
