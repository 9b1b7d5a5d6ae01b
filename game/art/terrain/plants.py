"""Woods and scrub."""

import random

from game.art.noise import clouds, cobbles
from game.art.relief import Relief, mix, ramp, rgb
from game.art.terrain.details import foliage, tuft
from game.art.terrain.footprint import Footprint
from game.rules.questions.steps import Steps

CANOPIES = (
    (rgb("#1b3f28"), rgb("#72a34c")),
    (rgb("#1b3f28"), rgb("#5f9649")),
    (rgb("#2d4522"), rgb("#9cb04a")),
    (rgb("#173a30"), rgb("#518f66")),
    (rgb("#224224"), rgb("#7faa4a")),
)
BUSHES = ((rgb("#46562a"), rgb("#9aac52")), (rgb("#66592a"), rgb("#c9b560")), (rgb("#3c5430"), rgb("#7d9c50")))
_STRAW = (rgb("#d0bf72"), rgb("#7f8a3e"), rgb("#b9ad5c"))


def paint_woods(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.3)
    moss = cobbles(relief, 0.17, 2)
    floor = mix(rgb("#2b4226"), rgb("#443f26"), ramp(clouds(relief, 0.9, 6), -0.3, 1.8))
    yield
    floor = mix(floor, rgb("#3e5a2e"), ramp(depth, 0.2, 0.06)) * (1 + moss * 0.25)
    relief.lay(floor, 0.1 * ramp(depth, -0.02, 0.08) + moss * 0.025, relief.inside(depth))
    yield
    largest = min(1.55, max(0.5, footprint.girth * 0.62))
    for x, y, radius, seed in footprint.spots(relief, (largest * 0.24, largest), 0.8, 0.1):
        if relief.window((x, y, x, y), radius * 1.2):
            dice = random.Random(seed)
            foliage(relief, x, y, radius, 0.25 + radius * 1.02, dice.choice(CANOPIES), dice)
            yield


def paint_scrub(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.3)
    straw = clouds(relief, 0.13, 7)
    mat = mix(rgb("#a89c52"), rgb("#7f853f"), ramp(clouds(relief, 0.8, 8) + straw * 0.5, -1.3, 1.6))
    yield
    mat = mix(mat, rgb("#54532a"), ramp(depth, 0.12, 0.03) * 0.8)
    relief.lay(mat, 0.09 * ramp(depth, -0.02, 0.08) + straw * 0.007, relief.inside(depth))
    yield
    if relief.pixel < 0.1:
        for x, y, radius, seed in footprint.spots(relief, (0.2, 0.36), 1.15):
            if relief.window((x, y, x, y), radius):
                dice = random.Random(seed)
                tuft(relief, x, y, radius + 0.06, dice.choice(_STRAW), dice)
            yield
    for x, y, radius, seed in footprint.spots(relief, (0.24, 0.62), 1.25):
        if relief.window((x, y, x, y), radius * 1.2):
            dice = random.Random(seed)
            foliage(relief, x, y, radius, 0.16 + radius * 0.75, dice.choice(BUSHES), dice)
            yield
