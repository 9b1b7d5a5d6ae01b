"""Ponds, rivers and fords."""

import math
import random
from collections.abc import Callable

import numpy as np

from game.art.noise import clouds, cobbles, crazing
from game.art.relief import Field, Relief, between, mix, ramp, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.details import apron, boulder, tuft
from game.art.terrain.footprint import Footprint
from game.model.theme import Theme, WaterForm
from game.rules.questions.steps import Steps

_LEVEL = -0.09


def paint_water(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    water = theme.water
    depth = yield from footprint.depth(relief, 1.7)
    swell, ripple = clouds(relief, 1.5, 14), clouds(relief, 0.42, 15, stretch=1.6)
    yield
    relief.tint(rgb(water.bank[0]), apron(depth, 0.6, swell + ripple * 0.4) * 0.9)
    relief.tint(rgb(water.bank[1]), ramp(depth, -0.17, -0.02) * 0.85)
    relief.height -= ramp(depth, -0.4, 0) * 0.07
    yield
    deep = depth + swell * 0.08
    colour = between(water.depths[:2], ramp(deep, 0, 0.6))
    yield
    colour = mix(colour, rgb(water.depths[2]), ramp(deep, 0.4, 1.6))
    yield
    foam = relief.line(depth - 0.06 - ripple * 0.012, 0.05) * 0.62
    foam += relief.line(depth - 0.25 - swell * 0.04, 0.035) * ramp(ripple, -0.4, 1) * 0.25
    yield
    relief.lay(mix(colour, rgb(water.foam), foam), _LEVEL, within := relief.inside(depth))
    yield
    relief.limit = within
    yield from _SURFACES[water.form](relief, footprint, depth, theme)
    relief.limit = None
    yield from _shore(relief, footprint, theme)


def _shore(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    for station in footprint.stations(0.55, relief, 0.6):
        dice = random.Random(f"{station.x:.2f} {station.y:.2f}")
        kind, out = dice.random(), dice.uniform(0.02, 0.2)
        x, y = station.x + math.sin(station.angle) * out, station.y - math.cos(station.angle) * out
        if kind < 0.09:
            boulder(relief, x, y, dice.uniform(0.1, 0.2), 0.16, rgb(theme.ground.pebbles), dice)
        elif kind < 0.3:
            for _ in range(3):
                at = x + dice.uniform(-0.2, 0.2), y + dice.uniform(-0.2, 0.2)
                tuft(relief, *at, dice.uniform(0.2, 0.36), rgb(dice.choice(theme.water.reeds)), dice)
        yield


def _ripples(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    swell, ripple = clouds(relief, 1.5, 14), clouds(relief, 0.42, 15, stretch=1.6)
    yield
    glimmer = ramp(np.abs(ripple), 0.25, 0) * ramp(depth, 1.5, 0) * 0.085 + ripple * 0.006
    glints = ramp(clouds(relief, 0.16, 16, stretch=7) + swell * 0.35, 2.0, 2.6) * ramp(depth, 0.3, 0.8) * 0.3
    yield
    relief.tint(rgb(theme.water.foam), glimmer + glints)


def _floes(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """A shelf of ice along the shore, and broken plates with open water between: nobody could walk on it."""
    ice, frost = rgb(theme.water.foam), clouds(relief, 0.5, 15)
    shelf = relief.inside(0.2 + clouds(relief, 0.9, 14) * 0.09 + frost * 0.02 - depth)
    relief.lay(ice * (0.9 + frost * 0.02), _LEVEL + 0.04, shelf * 0.85)
    yield
    for x, y, radius, seed in footprint.spots(relief, (0.13, 0.85), 1.22):
        if relief.window((x, y, x, y), radius * 1.2):
            dice = random.Random(seed)
            floe = Sculptor(relief, (x, y), dice.uniform(0, math.tau), radius, _LEVEL)
            sides = dice.randint(5, 7)
            angles = [(each + dice.uniform(-0.35, 0.35)) * math.tau / sides for each in range(sides)]
            corners = [(math.cos(angle), math.sin(angle) * 0.85) for angle in angles]
            floe.at(0.06, 0.06, scale=1.12).plate(corners, None, rgb(theme.water.depths[0]))
            floe.plate(corners, 0.06 / radius, ice * dice.uniform(0.8, 0.98), 0.04 / radius)
            yield
    relief.tint(rgb(theme.ground.dust), ramp(relief.height, _LEVEL + 0.045, _LEVEL + 0.06) * ramp(frost, -0.3, 1) * 0.7)


def _oasis(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """Clear water, with a net of sunlight on its bed."""
    wobble = clouds(relief, 0.3, 15)
    yield
    net = ramp(crazing(relief, 0.62, 2) + wobble * 0.014, 0.06, 0) * ramp(clouds(relief, 1.3, 16), -1.5, 1.5)
    relief.tint(rgb(theme.water.foam), net * (0.1 + ramp(depth, 1.6, 0) * 0.36))


def _lilies(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """Moonlight on the open water, and pads in drifts."""
    moon = clouds(relief, 3.2, 14, stretch=0.7)
    yield
    glitter = ramp(clouds(relief, 0.13, 16, stretch=5) + moon * 0.7, 1.5, 2.3) * 0.85 + ramp(moon, -0.3, 2) * 0.14
    relief.tint(rgb(theme.water.foam) * 1.3, glitter * ramp(depth, 0.15, 0.7))
    yield
    for x, y, radius, seed in footprint.spots(relief, (0.15, 0.3), 1.3):
        if math.sin(x * 1.1 + y * 0.4) * math.cos(y * 0.9 - x * 0.3) > 0.35 and relief.window((x, y, x, y), radius):
            dice = random.Random(seed)
            pad = Sculptor(relief, (x, y), dice.uniform(0, math.tau), radius, _LEVEL)
            pad.disc(0, 0, 1, 0.12, rgb(dice.choice(theme.water.reeds)) * 0.85)
            pad.hull(((0, 0), (0.3, 1)), None, rgb(theme.water.depths[2]))
            if dice.random() < 0.3:
                pad.ball(0.1, -0.2, 0.45, 0.6, rgb(theme.ground.specks) * 1.4)
            yield


def _sludge(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """Marbled scum, and bubbles."""
    swirl = clouds(relief, 1.9, 14) * 3.4 + clouds(relief, 0.6, 15) * 0.55 + depth * 5
    yield
    scum, bands = rgb(theme.water.foam), np.sin(swirl)
    relief.tint(scum, ramp(bands, 0.6, 1) * 0.38)
    relief.tint(rgb(theme.water.bank[1]), ramp(bands, -0.5, -1) * 0.28)
    yield
    for x, y, radius, seed in footprint.spots(relief, (0.12, 0.24), 3.2):
        if relief.window((x, y, x, y), radius * 1.6):
            bubble = Sculptor(relief, (x, y), 0, radius, _LEVEL)
            bubble.ring(0, 0, 1.3, 0.2, None, scum * 0.8)
            if seed % 3:
                bubble.ball(0, 0, 0.8, 0.7, scum * 0.8)
            yield


def paint_ford(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    """Rough ground in a river: a bar of shingle with water trickling through."""
    depth = yield from footprint.depth(relief, 0.5)
    shingle, banks, within = cobbles(relief, 0.25, 6), clouds(relief, 1.1, 33), relief.inside(depth)
    yield
    relief.tint(rgb(theme.water.bank[0]) * 0.94, apron(depth, 0.33, banks) * 0.55)
    bed, pebbles = shingle * 0.07 + banks * 0.018, rgb(theme.ground.pebbles)
    stones = pebbles * (0.94 + clouds(relief, 0.25, 34) * 0.07) * (1 + shingle * 0.3)
    yield
    wet = mix(stones, between(theme.water.depths[:2], 0.5), ramp(bed, -0.002, -0.024) * 0.85)
    relief.lay(wet, np.maximum(bed, -0.015), within)
    yield
    for x, y, radius, seed in footprint.spots(relief, (0.14, 0.36), 1.9):
        if relief.window((x, y, x, y), radius * 1.4):
            dice = random.Random(seed)
            boulder(relief, x, y, radius, 0.06 + radius * 0.6, pebbles * dice.uniform(0.9, 1.15), dice)
            yield


_SURFACES: dict[WaterForm, Callable[[Relief, Footprint, Field, Theme], Steps[None]]] = {
    "ripples": _ripples,
    "floes": _floes,
    "oasis": _oasis,
    "lilies": _lilies,
    "sludge": _sludge,
}
