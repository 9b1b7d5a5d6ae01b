"""Woods and scrub."""

import random

from game.art.noise import clouds, cobbles
from game.art.relief import Relief, between, mix, ramp, rgb
from game.art.terrain.details import settle, tuft
from game.art.terrain.footprint import Footprint, Spot
from game.art.terrain.trees import FORMS, Plant
from game.model.theme import Plants, Theme
from game.rules.questions.steps import Steps

# Crowns that are mostly gaps stand closer together, so that a wood still looks as if it blocks sight.
_SPACINGS = {"conifers": 0.76, "palms": 0.62, "dead": 0.7}


def paint_woods(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    woods = theme.woods
    depth = yield from footprint.depth(relief, 0.3)
    moss = cobbles(relief, 0.17, 2)
    floor = between(woods.floor, ramp(clouds(relief, 0.9, 6), -0.3, 1.8))
    yield
    floor = mix(floor, rgb(woods.edge), ramp(depth, 0.2, 0.06)) * (1 + moss * 0.25)
    relief.lay(floor, 0.1 * ramp(depth, -0.02, 0.08) + moss * 0.025, relief.inside(depth))
    yield
    largest = min(1.55, max(0.5, footprint.girth * 0.62))
    for spot in footprint.spots(relief, (largest * 0.24, largest), _SPACINGS.get(woods.form, 0.8), 0.1):
        _plant(relief, spot, 0.25 + spot.radius * 1.02, woods, theme)
        yield


def paint_scrub(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    scrub = theme.scrub
    depth = yield from footprint.depth(relief, 0.3)
    straw, within = clouds(relief, 0.13, 7), relief.inside(depth)
    mat = between(scrub.floor, ramp(clouds(relief, 0.8, 8) + straw * 0.5, -1.3, 1.6))
    yield
    mat = mix(mat, rgb(scrub.edge), ramp(depth, 0.12, 0.03) * 0.8)
    relief.lay(mat, 0.09 * ramp(depth, -0.02, 0.08) + straw * 0.007, within)
    yield
    yield from settle(relief, theme.ground, ramp(depth, 0.08, 0.3) * 0.55, 0.9)
    if relief.pixel < 0.1:
        for x, y, radius, seed in footprint.spots(relief, (0.2, 0.36), 1.15):
            if relief.window((x, y, x, y), radius):
                dice = random.Random(seed)
                tuft(relief, x, y, radius + 0.06, rgb(dice.choice(scrub.tufts)), dice)
            yield
    for spot in footprint.spots(relief, (0.24, 0.62), 1.25 if scrub.form == "broadleaf" else 1):
        _plant(relief, spot, 0.16 + spot.radius * 0.75, scrub, theme)
        yield


def _plant(relief: Relief, spot: Spot, top: float, plants: Plants, theme: Theme) -> None:
    if part := relief.around(spot.x, spot.y, spot.radius * 1.2):
        dice = random.Random(spot.seed)
        FORMS[plants.form](part, Plant(spot.x, spot.y, spot.radius, top, dice.choice(plants.leaves), dice), theme)
