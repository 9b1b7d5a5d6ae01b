"""The bare table: earth, patches of grass, tufts and pebbles."""

import math
import random

import numpy as np

from game.art.noise import chance, clouds, cobbles
from game.art.relief import Relief, mix, ramp, rgb
from game.art.terrain.details import STONE, boulder, tuft
from game.rules.questions.steps import Steps

_TUFTS = (rgb("#b5b068"), rgb("#66803a"), rgb("#9aa854"))
_FINEST_WITHOUT_TUFTS = 1 / 20


def paint_ground(relief: Relief, size: tuple[float, float], salt: int) -> Steps[None]:
    """The table's size places the vignette, and the salt the patches of grass."""
    broad, blots = clouds(relief, 11, salt), clouds(relief, 2.3, 2)
    yield
    mottle, grain = clouds(relief, 0.55, 3), clouds(relief, 0.11, 4)
    yield
    growth = broad + 0.15 + 0.3 * blots + 0.13 * mottle + 0.12 * grain
    grass = ramp(growth, -0.85, -0.2)
    relief.colour[:] = mix(rgb("#92815c"), rgb("#837352"), ramp(blots - 0.4 * mottle, -1.5, 2))
    yield
    lushness = ramp(clouds(relief, 7, salt + 4) * 0.7 + growth * 0.6, -1, 2)
    yield
    relief.tint(mix(rgb("#82824f"), rgb("#5e6e44"), lushness), grass * 0.94)
    yield
    clods = cobbles(relief, 0.23, 1)
    relief.height += mottle * 0.007 + grain * (0.0012 + 0.0018 * grass) + clods * 0.009 * (1 - grass)
    relief.height += blots * 0.012 + grass * 0.018
    yield
    edge = ((relief.x / size[0] - 0.45) * 2) ** 2 + ((relief.y / size[1] - 0.45) * 2) ** 2
    relief.colour *= 1.05 - 0.085 * edge + grain * 0.018 + mottle * 0.012
    yield
    if relief.pixel < _FINEST_WITHOUT_TUFTS:
        flock = clouds(relief, 0.045, 32)
        relief.colour *= 1 + flock * 0.03
        yield
        meadow = ramp(blots - 0.3 * mottle, 0.7, 1.5) * grass
        relief.tint(rgb("#ded6a4"), ramp(cobbles(relief, 0.16, 5) + flock * 0.012, 0.235, 0.275) * meadow * 0.5)
        yield
        yield from _litter(relief)


def _litter(relief: Relief) -> Steps[None]:
    """Tufts mostly, and pebbles."""
    left, top, right, bottom = relief.bounds
    rows, columns = np.mgrid[math.floor(top) - 2 : math.ceil(bottom) + 1, math.floor(left) - 2 : math.ceil(right) + 1]
    chosen = chance(columns, rows, 5) < 0.17
    for column, row in zip(columns[chosen].tolist(), rows[chosen].tolist(), strict=True):
        dice = random.Random(column * 1009 + row)
        kind = dice.random()
        for _ in range(dice.randint(1, 3)):
            x, y = column + dice.random() * 0.9, row + dice.random() * 0.9
            if kind < 0.6:
                tuft(relief, x, y, dice.uniform(0.13, 0.27), dice.choice(_TUFTS), dice)
            else:
                radius = dice.uniform(0.045, 0.11)
                boulder(relief, x, y, radius, radius + 0.04, STONE * dice.uniform(0.9, 1.15), dice, 5)
        yield
