"""The bare table: a meadow, drifts, dunes, a moor or cracked ash, with tufts and pebbles.

It is nearly flat, since terrain is laid on it at fixed heights. A drift's or a dune's shade is painted on.
"""

import math
import random
from collections.abc import Callable

import numpy as np

from game.art.noise import chance, clouds, cobbles, crazing
from game.art.relief import Field, Relief, between, ramp, rgb
from game.art.terrain.details import boulder, crater, tuft
from game.model.theme import GroundForm, Soil
from game.rules.questions.steps import Steps

_FINEST_WITHOUT_TUFTS = 1 / 20


def paint_ground(relief: Relief, size: tuple[float, float], salt: int, ground: Soil) -> Steps[None]:
    """The table's size places the vignette, and the salt the patches."""
    yield from _FORMS[ground.form](relief, salt, ground)
    yield
    edge = ((relief.x / size[0] - 0.45) * 2) ** 2 + ((relief.y / size[1] - 0.45) * 2) ** 2
    relief.colour *= 1.05 - 0.085 * edge
    yield
    if relief.pixel < _FINEST_WITHOUT_TUFTS:
        relief.colour *= 1 + clouds(relief, 0.045, 32) * (0.012 if ground.form == "drifts" else 0.03)
        yield
        yield from _litter(relief, ground)


def _meadow(relief: Relief, salt: int, ground: Soil) -> Steps[None]:
    broad, blots = clouds(relief, 11, salt), clouds(relief, 2.3, 2)
    yield
    mottle, grain = clouds(relief, 0.55, 3), clouds(relief, 0.11, 4)
    yield
    growth = broad + 0.15 + 0.3 * blots + 0.13 * mottle + 0.12 * grain
    grass = ramp(growth, -0.85, -0.2)
    relief.colour[:] = between(ground.earth, ramp(blots - 0.4 * mottle, -1.5, 2))
    yield
    lushness = ramp(clouds(relief, 7, salt + 4) * 0.7 + growth * 0.6, -1, 2)
    yield
    relief.tint(between(ground.cover, lushness), grass * 0.94)
    yield
    clods = cobbles(relief, 0.23, 1)
    relief.height += mottle * 0.007 + grain * (0.0012 + 0.0018 * grass) + clods * 0.009 * (1 - grass)
    relief.height += blots * 0.012 + grass * 0.018
    relief.colour *= 1 + grain * 0.018 + mottle * 0.012
    yield
    _speckle(relief, ground, ramp(blots - 0.3 * mottle, 0.7, 1.5) * grass * 0.5)


def _drifts(relief: Relief, salt: int, ground: Soil) -> Steps[None]:
    broad, blots = clouds(relief, 9, salt), clouds(relief, 2.6, 2, stretch=1.8)
    yield
    scour, grain = clouds(relief, 0.5, 3, stretch=3.5), clouds(relief, 0.12, 4)
    yield
    lee = _lee((relief.x * 0.35 + relief.y) / 3.9 + broad * 0.3 + blots * 0.09 + scour * 0.012, 0.06)
    lee *= ramp(clouds(relief, 4.5, salt + 4), -0.8, 1.1)
    yield
    relief.colour[:] = between(ground.cover, ramp(lee * 3.2 - broad * 0.3 - blots * 0.14, -0.9, 2.4))
    yield
    bare = ramp(grain * 0.3 + scour * 0.22 - broad - blots * 0.4, 1.7, 2.8)
    relief.tint(between(ground.earth, ramp(grain, -1, 1)), bare * 0.4)
    yield
    relief.height += blots * 0.026 + scour * 0.005 + grain * 0.0005 - bare * 0.015
    _speckle(relief, ground, (1 - lee) * ramp(blots, -0.5, 1.5) * 0.55)


def _dunes(relief: Relief, salt: int, ground: Soil) -> Steps[None]:
    broad, blots = clouds(relief, 10, salt), clouds(relief, 3.4, 2)
    yield
    mottle, grain = clouds(relief, 1.1, 3), clouds(relief, 0.11, 4)
    yield
    downwind = relief.x * 0.85 + relief.y * 0.5
    sand = ramp(clouds(relief, 8, salt + 4) + blots * 0.25, -1.3, 0.5)
    lee = _lee(downwind / 5.2 + broad * 0.27 + blots * 0.065, 0.025) * sand
    yield
    relief.colour[:] = between(ground.cover, ramp(lee * 2 - sand * 0.55 + blots * 0.08, -0.75, 1.9))
    yield
    pan = ramp(sand + grain * 0.05 + mottle * 0.05, 0.22, -0.05)
    relief.tint(between(ground.earth, ramp(mottle + grain * 0.6, -1.5, 1.5)), pan * 0.8)
    yield
    ripples = np.sin(downwind * 17 + broad * 9 + blots * 3.2 + mottle * 1.3) * ramp(sand - lee, 0.1, 0.9)
    relief.height += ripples * (0.0052 * min(1, 0.06 / relief.pixel) ** 2) + blots * 0.012 + grain * 0.0007
    yield
    relief.height += cobbles(relief, 0.2, 1) * pan * 0.014
    _speckle(relief, ground, pan * 0.4)


def _moor(relief: Relief, salt: int, ground: Soil) -> Steps[None]:
    """Tussocks, with mist lying across them."""
    broad, blots = clouds(relief, 8, salt), clouds(relief, 2.1, 2)
    yield
    tussocks, blades = cobbles(relief, 0.62, 3), clouds(relief, 0.2, 4, stretch=0.3)
    yield
    grass = ramp(broad + blots * 0.35 + tussocks * 0.9, -1.9, -1.1)
    relief.colour[:] = between(ground.earth, ramp(blots, -1.5, 2))
    yield
    relief.tint(between(ground.cover, ramp(broad * 0.6 + blots * 0.4 - tussocks - blades * 0.3, -1.4, 1.9)), grass)
    relief.height += blots * 0.016 + (tussocks * ramp(blots, -1.5, 1.5) * 0.035 + blades * 0.0016) * grass
    yield
    _speckle(relief, ground, ramp(blots, 0.6, 1.4) * grass * 0.8)
    yield
    mist = clouds(relief, 3.6, salt + 4, stretch=3) + clouds(relief, 0.9, 5, stretch=4) * 0.25 - broad * 0.4
    relief.tint(rgb(ground.specks), ramp(mist, 0, 2.6) * 0.36)


def _cracked(relief: Relief, salt: int, ground: Soil) -> Steps[None]:
    """Baked mud, where the ash has blown off it."""
    broad, blots = clouds(relief, 9, salt), clouds(relief, 2.2, 2)
    yield
    mottle, grain = clouds(relief, 0.55, 3, stretch=2), clouds(relief, 0.11, 4)
    yield
    ash = ramp(broad + blots * 0.35 + mottle * 0.12 + grain * 0.06, -0.5, 0.6)
    relief.colour[:] = between(ground.earth, ramp(blots - 0.4 * mottle, -1.5, 2))
    yield
    from_crack = crazing(relief, 0.8, 1) + grain * 0.006 + blots * 0.006
    cracks = ramp(from_crack, 0.04 + relief.pixel / 2, 0.008) * (1 - ash) * min(1, 0.05 / relief.pixel)
    yield
    relief.tint(between(ground.cover, ramp(broad + blots * 0.5 + mottle * 0.2, 0, 2.6)), ash * 0.92)
    yield
    relief.colour *= 1 + grain * 0.02 - cracks * 0.2
    relief.height += blots * 0.014 + mottle * 0.006 * ash + grain * 0.0014 - cracks * 0.012
    yield
    _speckle(relief, ground, ash * ramp(blots, 0, 1.5) * 0.4)


def _lee(waves: Field, crest: float) -> Field:
    """The shade behind each wave's crest: it begins within `crest` of a wave's length, and fades slowly."""
    along = waves - np.floor(waves)
    return np.asarray(ramp(along, 0, crest) * ramp(along, 0.62, 0) ** 2)


def _speckle(relief: Relief, ground: Soil, share: Field) -> None:
    """Flowers, glints of frost, or grit."""
    if relief.pixel < _FINEST_WITHOUT_TUFTS:
        relief.tint(rgb(ground.specks), ramp(cobbles(relief, 0.16, 5), 0.235, 0.275) * share)


def _litter(relief: Relief, ground: Soil) -> Steps[None]:
    """Tufts mostly, and pebbles."""
    left, top, right, bottom = relief.bounds
    rows, columns = np.mgrid[math.floor(top) - 2 : math.ceil(bottom) + 1, math.floor(left) - 2 : math.ceil(right) + 1]
    chosen = chance(columns, rows, 5) < (0.17 if ground.form in ("meadow", "moor") else 0.08)
    for column, row in zip(columns[chosen].tolist(), rows[chosen].tolist(), strict=True):
        dice = random.Random(column * 1009 + row)
        kind = dice.random()
        for _ in range(dice.randint(1, 3)):
            x, y = column + dice.random() * 0.9, row + dice.random() * 0.9
            if kind < 0.15 and ground.form == "cracked":
                crater(relief, x, y, dice.uniform(0.14, 0.34), rgb(ground.earth[0]), rgb(ground.worn), row)
            elif kind < 0.6:
                tuft(relief, x, y, dice.uniform(0.13, 0.27), rgb(dice.choice(ground.tufts)), dice)
            else:
                radius = dice.uniform(0.045, 0.11)
                boulder(relief, x, y, radius, radius + 0.04, rgb(ground.pebbles) * dice.uniform(0.9, 1.15), dice, 5)
        yield


_FORMS: dict[GroundForm, Callable[[Relief, int, Soil], Steps[None]]] = {
    "meadow": _meadow,
    "drifts": _drifts,
    "dunes": _dunes,
    "moor": _moor,
    "cracked": _cracked,
}
