"""Rock and rough ground."""

import math
import random
from collections.abc import Callable

import numpy as np

from game.art.noise import chance, clouds, cobbles, crazing
from game.art.relief import Field, Relief, between, mix, ramp, rgb
from game.art.terrain.details import apron, boulder, crater, rubble, settle
from game.art.terrain.footprint import Footprint
from game.model.theme import Rock, RockForm, Theme
from game.rules.questions.steps import Steps

_TALLEST_ROCK = 1.75
_COLUMN = 0.66


def paint_rock(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.7 if theme.rock.form == "boulders" else 1.8)
    relief.tint(rgb(theme.ground.worn) * 0.88, apron(depth, 0.4, clouds(relief, 0.4, 9)) * 0.6)
    yield
    scree, within = cobbles(relief, 0.27, 3), relief.inside(depth)
    relief.lay(rgb(theme.rock.scree) * (1 + scree * 0.35), 0.17 * ramp(depth, -0.03, 0.1) + scree * 0.07, within)
    relief.limit = within
    yield
    yield from _ROCKS[theme.rock.form](relief, footprint, depth, theme.rock)
    pits, weathering = clouds(relief, 0.12, 10), clouds(relief, 0.6, 11)
    relief.height += (pits * 0.0018 + weathering * 0.007) * within
    relief.colour *= 1 + (weathering * 0.025 + pits * 0.015) * within
    yield
    relief.tint(rgb(theme.ground.moss), ramp(weathering + pits * 0.45 - relief.height * 1.3, 0.45, 1.1) * 0.6)
    yield from settle(relief, theme.ground, within)


def _boulders(relief: Relief, footprint: Footprint, depth: Field, rock: Rock) -> Steps[None]:
    largest = min(2.2, max(0.3, footprint.girth * 0.86))
    for radii, spacing, overhang in (((largest * 0.28, largest), 0.68, 0.15), ((0.2, 0.6), 0.9, 0.1)):
        for x, y, radius, seed in footprint.spots(relief, radii, spacing, overhang):
            if relief.window((x, y, x, y), radius * 1.4):
                dice = random.Random(seed)
                colour = between(rock.stone, dice.random()) * dice.uniform(0.88, 1.04)
                boulder(relief, x, y, radius, min(_TALLEST_ROCK, 0.25 + radius * 1.05), colour, dice, 7)
                yield


def _mesa(relief: Relief, footprint: Footprint, depth: Field, rock: Rock) -> Steps[None]:
    """Ledges of banded stone, stepping up to a flat top."""
    ledge = min(0.3, footprint.girth * 0.19)
    gullies = clouds(relief, 1.2, 35) * 0.35 + cobbles(relief, 0.55, 36) * 1.3
    yield
    steps = ((depth - 0.08) / ledge + gullies * ramp(depth, -0.1, 0.5)).clip(0, 2.4)
    level = np.floor(steps) + ramp(steps % 1, 0, 0.4)
    yield
    cracks = ramp(crazing(relief, 0.9, 3), 0.035, 0) * ramp(steps, 2.2, 2.4)
    colour = between(rock.stone, ramp(-np.sin(steps * math.tau + 3) * 0.2 - steps * 0.5, -1, 0.7))
    yield
    relief.heap(colour * (1 - cracks * 0.3), 0.12 + level * ledge * 1.35 - cracks * 0.03, ramp(steps, 0, 0.15))


def _columns(relief: Relief, footprint: Footprint, depth: Field, rock: Rock) -> Steps[None]:
    """Basalt: a honeycomb of pillars, each broken off at its own height."""
    along, across = (each / _COLUMN for each in relief.turned(*footprint.grain))
    pitch = math.sqrt(3)
    first, second = (((along + shift) % 1 - 0.5, (across + shift * pitch) % pitch - pitch / 2) for shift in (0, 0.5))
    yield
    nearer = first[0] ** 2 + first[1] ** 2 < second[0] ** 2 + second[1] ** 2
    x, y = np.where(nearer, first[0], second[0]), np.where(nearer, first[1], second[1])
    luck = chance(np.round((along - x) * 2), np.round((across - y) * 2 / pitch), footprint.seed % 200)
    yield
    from_joint = (0.5 - np.maximum(np.abs(x), np.abs(x) / 2 + np.abs(y) * pitch / 2)) * _COLUMN
    heap = np.sin((along - x) * 1.1 + footprint.seed % 7) * np.sin((across - y) * 1.3) * 0.3 + luck * 0.5
    top = 0.5 + heap + np.floor(ramp(depth, 0, 1.4) * 2 + luck) * 0.4 + ramp(from_joint, 0, 0.05) * 0.04
    yield
    colour = between(rock.stone, ramp(top, 1.7, 0.3)) * (1 - relief.line(from_joint, 0.05) * 0.4)
    relief.heap(colour, np.minimum(top, _TALLEST_ROCK), relief.inside(depth - 0.04 - luck * 0.2))


def paint_rough(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    rough = theme.rough
    depth = yield from footprint.depth(relief, 0.7)
    clods, churn, within = cobbles(relief, 0.24, 4), clouds(relief, 0.7, 12), relief.inside(depth)
    yield
    grit, lip, pit = clouds(relief, 0.12, 31), rgb(rough.lip), rgb(rough.pit)
    relief.tint(mix(lip, rgb(rough.floor[0]), 0.35), apron(depth, 0.45, churn + grit) * 0.8)
    mud = between(rough.floor, ramp(churn, -1.5, 1.5)) * (1 + clods * 0.14 + grit * 0.03)
    mud = mix(mud, pit, ramp(depth, 0.16, 0.02) * 0.15)
    yield
    relief.lay(mud, 0.02 + (clods * 0.03 + churn * 0.016 + grit * 0.004) * ramp(depth, -0.05, 0.2), within)
    relief.limit = within
    yield
    largest = min(1.7, max(0.4, footprint.girth * 0.85))
    for x, y, radius, seed in footprint.spots(relief, (largest * 0.36, largest), 0.88, 0.15):
        crater(relief, x, y, radius, lip, pit, seed)
        yield
    debris = rgb(theme.ground.pebbles) * 0.9, lip * 0.92, rgb(rough.floor[0]) * 0.96
    for x, y, radius, seed in footprint.spots(relief, (0.2, 0.3), 3.4):
        if relief.window((x, y, x, y), 0.7):
            rubble(relief, x, y, radius, radius * 0.45, debris, random.Random(seed))
            yield


_ROCKS: dict[RockForm, Callable[[Relief, Footprint, Field, Rock], Steps[None]]] = {
    "boulders": _boulders,
    "mesas": _mesa,
    "columns": _columns,
}
