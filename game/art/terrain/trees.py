"""One tree or bush of each form, seen from above."""

import math
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.art.light import shining
from game.art.noise import chance, clouds, cobbles, crazing
from game.art.relief import Field, Relief, between, length, mix, ramp, rgb, unit
from game.art.sculptor import Sculptor, from_segment
from game.model.theme import Pair, PlantForm, Theme
from game.table.measure import Point, on_bearing

_COARSEST_LEAFY = 1 / 8


class Plant(NamedTuple):
    x: float
    y: float
    radius: float
    top: float
    leaves: Pair
    """The colours of its depths and its tips."""
    dice: random.Random


class _Fronds(NamedTuple):
    """A ring of leaves. `width` is a share of the plant's radius, and `teeth` is how deeply they are cut."""

    number: int
    width: float
    curl: float = 0
    teeth: float = 0


def _polar(relief: Relief, plant: Plant) -> tuple[Field, Field]:
    """How far each pixel is from the plant's middle, in radii, and how far round it, in turns."""
    across, down = relief.x - plant.x, relief.y - plant.y
    return length(across, down) / plant.radius, np.arctan2(down, across) / math.tau + 0.5


def _spokes(round_it: Field, count: int, turn: float) -> tuple[Field, Field]:
    """How far each pixel is from the nearest of `count` spokes, up to 1 halfway between, and that spoke's luck."""
    along = round_it * count + turn
    spoke = np.floor(along)
    luck = chance(np.arange(count), int(turn * 99)).take(spoke.astype(np.intp), mode="wrap")
    return np.abs(along - spoke - 0.5) * 2, luck


def _broadleaf(relief: Relief, plant: Plant, theme: Theme) -> None:
    """A dome of clumps, each covered in leaves."""
    x, y, radius, top, greens, dice = plant
    if relief.pixel > _COARSEST_LEAFY:
        _dome(relief, plant)
        return
    count, turn = round(7 + 19 * radius), dice.uniform(0, math.tau)
    leaves, tips = cobbles(relief, 0.1 + 0.085 * min(radius, 1.2), count), clouds(relief, 0.06, count)
    height, tone, cover = (np.zeros_like(leaves) for _ in range(3))
    for each in range(count):
        out = math.sqrt((each + 0.3) / count) * dice.uniform(0.92, 1.05)
        size = dice.uniform(1.05, 1.5) / math.sqrt(count) * (1.18 - 0.25 * out)
        rise = math.sqrt(1 - 0.82 * min(1, out) ** 2) * 0.8 + dice.uniform(-0.05, 0.05)
        angle, shade = turn + each * 2.4, dice.uniform(-0.09, 0.09)
        out, size = out * (1 - size * 0.8) * radius, size * radius
        middle_x, middle_y = x + out * math.cos(angle), y + out * math.sin(angle)
        if window := relief.window((middle_x, middle_y, middle_x, middle_y), size + 0.05):
            away = length(relief.x[:, window[1]] - middle_x, relief.y[window[0]] - middle_y) - leaves[window] * 0.11
            dome = np.sqrt(unit(1 - (away / size) ** 2))
            clump = top + (rise - 0.8) * min(top, radius * 1.15) + (dome - 1) * size * 0.8
            clump *= away < size + relief.pixel / 2
            np.copyto(tone[window], rise * 0.62 + dome * 0.3 + shade, where=clump > height[window])
            np.maximum(height[window], clump, out=height[window])
            np.maximum(cover[window], relief.inside(size - away), out=cover[window])
    tone += leaves * 0.22 + tips * 0.035
    colour = between(greens, ramp(tone, 0.1, 0.95))
    if dusting := theme.ground.dusting:
        colour = mix(colour, rgb(theme.ground.dust), ramp(tone + dusting * 0.45, 0.9, 1))
    relief.heap(colour, height + leaves * 0.045 + tips * 0.006, cover)


def _dome(relief: Relief, plant: Plant) -> None:
    """Foliage from too far away to tell its clumps apart."""
    away = length(relief.x - plant.x, relief.y - plant.y)
    dome = np.sqrt(unit(1 - (away / plant.radius) ** 2))
    height = plant.top - (1 - dome) * plant.radius * 0.75
    relief.heap(between(plant.leaves, dome * 0.75), height, relief.inside(plant.radius * 0.97 - away))


def _conifer(relief: Relief, plant: Plant, theme: Theme) -> None:
    """Tiers of boughs, each a star, with snow along their backs."""
    radius, tiers = plant.radius, 2 + min(2, round(plant.radius * 1.6))
    for tier in range(tiers):
        size, turn = 1.1 * (1 - tier / tiers), plant.dice.random()
        if not (part := relief.around(plant.x, plant.y, radius * size)):
            continue
        (away, round_it), boughs = _polar(part, plant), round(6 + 8 * size * radius)
        needles, lumps = clouds(part, 0.07, tier), clouds(part, 0.34, tier)
        aside, luck = _spokes(round_it + lumps * (0.07 / boughs), boughs, turn)
        depth = (size * (1 - 0.24 * aside) * (0.78 + 0.22 * luck) - away) * radius + needles * 0.022
        load = ramp(depth, 0.02, 0.16) - aside * 0.3 + lumps * 0.13 + luck * 0.25 - size * 0.45
        snow = ramp(load + theme.ground.dusting, 1.12, 1.2) * (theme.ground.dusting > 0)
        colour = between(plant.leaves, ramp(away / size - aside * 0.4 + needles * 0.16, 0, 0.85))
        height = plant.top * (0.62 + 0.38 * (tier + 1) / tiers) - away * radius * (0.45 + aside * 0.06) + snow * 0.025
        part.heap(mix(colour, rgb(theme.ground.dust), snow), height, part.inside(depth))


def _rosette(relief: Relief, plant: Plant, *rings: _Fronds) -> None:
    """Rings of arching leaves, each smaller and higher than the last."""
    whole, round_it = _polar(relief, plant)
    for ring, fronds in enumerate(rings):
        size, turn = 1.12 - 0.3 * ring, plant.dice.random()
        away = whole / size
        aside, luck = _spokes(round_it + away * away * (fronds.curl * (turn - 0.5)), fronds.number, turn)
        along, aside = away / (0.8 + 0.2 * luck), aside * away * (math.pi / fronds.number)
        leaflets = (along - aside * 1.1) * (5 + 5 * plant.radius)
        width = (
            fronds.width * (1 - along * along * along) * (1 - 2 * fronds.teeth * np.abs(leaflets - leaflets.round()))
        )
        tone = 0.2 + along * 0.45 + ring * 0.16 + luck * 0.2 - aside * 1.3 + ramp(aside, 0.03, 0) * 0.2
        height = plant.top + (0.16 * (ring - 1) - 0.45 * (away - 0.35) ** 2 - aside * 0.55) * plant.radius
        cover = relief.inside((width - aside) * plant.radius * size)
        relief.heap(between(plant.leaves, unit(tone)), height, cover)


def _palm(relief: Relief, plant: Plant, theme: Theme) -> None:
    _rosette(relief, plant, _Fronds(9, 0.2, 0.16, 0.55), _Fronds(6, 0.23, 0.16, 0.5))
    crown = Sculptor(relief, plant[:2], plant.dice.uniform(0, math.tau), plant.radius, plant.top)
    for nut in crown.ring_of(3):
        nut.ball(0, 0.06, 0.065, 0.05, rgb(theme.roads.timber) * 0.8)


def _fern(relief: Relief, plant: Plant, theme: Theme) -> None:
    _rosette(relief, plant, _Fronds(8, 0.24, 0.3, 0.6), _Fronds(5, 0.26, 0.3, 0.5))


def _cactus(relief: Relief, plant: Plant, theme: Theme) -> None:
    """An agave, or a clump of ribbed barrels in flower."""
    if plant.dice.random() < 0.55:
        _rosette(relief, plant, _Fronds(10, 0.15), _Fronds(7, 0.18), _Fronds(4, 0.26))
        return
    turn = plant.dice.uniform(0, math.tau)
    for each, size in enumerate((0.55, 0.42, 0.33)):
        out, angle = plant.radius * (0.95 - size), turn + each * 2.2
        x, y = plant.x + out * math.cos(angle), plant.y + out * math.sin(angle)
        away, round_it = _polar(relief, plant._replace(x=x, y=y, radius=plant.radius * size))
        ribs, dome = _spokes(round_it, 9, 0)[0], np.sqrt(unit(1 - away * away))
        colour = mix(between(plant.leaves, 0.15 + ribs * 0.6), rgb(theme.ground.specks), ramp(away, 0.3, 0.15))
        height = plant.top + (dome - 1 + ribs * away * 0.12) * plant.radius * size * 0.8
        relief.heap(colour, height, relief.inside((0.92 + ribs * 0.08 - away) * plant.radius * size))


def _willow(relief: Relief, plant: Plant, theme: Theme) -> None:
    """Fountains of hanging strands, with fireflies among them after dark."""
    dice, count = plant.dice, 1 + round(plant.radius * 4.5)
    turn, leaves = dice.uniform(0, math.tau), clouds(relief, 0.09, count)
    for each in range(count):
        out = plant.radius * 0.52 * (each > 0)
        size, angle = plant.radius * dice.uniform(0.5, 0.62) * (1 if each else 1.15), turn + each * math.tau / count
        x, y, twist = plant.x + out * math.cos(angle), plant.y + out * math.sin(angle), dice.random()
        if window := relief.window((x, y, x, y), size):
            part, strands = relief.cut(*window), round(16 + 30 * size)
            away, round_it = _polar(part, plant._replace(x=x, y=y, radius=size))
            aside, luck = _spokes(round_it + away * 0.03, strands, twist)
            ridge = 1 - aside
            tone = 0.95 - away * 0.55 - out * 0.2 + (luck + ridge - 1.2) * away * 0.5 + leaves[window] * 0.07
            height = plant.top - out * 0.45 - (away * away * 0.55 - (luck + ridge) * away * 0.05) * size
            cover = part.inside((0.7 + 0.18 * luck + 0.12 * ridge - away) * size)
            part.heap(between(plant.leaves, unit(tone)), height, cover)
    crown = Sculptor(relief, plant[:2], turn, plant.radius)
    for firefly in crown.ring_of(round(plant.radius * 2.2 * theme.light.lamps)):
        firefly.disc(0, dice.uniform(0.3, 0.95), 0.04 / plant.radius, None, shining(theme.light))


def _dead_tree(relief: Relief, plant: Plant, theme: Theme) -> None:
    """Bare limbs, over a haze of twigs."""
    away = length(relief.x - plant.x, relief.y - plant.y) / plant.radius
    twigs = relief.line(crazing(relief, 0.3, plant.dice.randrange(99)), 0.04) * ramp(away, 1.05, 0.75)
    relief.heap(rgb(plant.leaves[0]), plant.top * 0.45, twigs * 0.8)
    depth = (0.13 - away) * plant.radius
    for start, end, thick in _limbs(plant) if plant.radius > 4 * relief.pixel else ():
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        if window := relief.window((left, top, right, bottom), thick):
            aside, along = from_segment(relief.x[:, window[1]], relief.y[window[0]], start, end)
            np.maximum(depth[window], thick * (1 - along * 0.3) - aside, out=depth[window])
    colour = between(plant.leaves, ramp(away, -0.6, 0.8) * ramp(away, 0.05, 0.09))
    relief.heap(colour, plant.top * 0.62 + away * plant.radius * 0.25 + depth * 0.7, relief.inside(depth))


def _limbs(plant: Plant) -> Iterator[tuple[Point, Point, float]]:
    """Each straight length, and half its thickness. A limb is crooked, and throws off a branch at each bend."""
    dice, bends = plant.dice, 2 + (plant.radius > 0.6) + (plant.radius > 1.1)
    limbs, turn = dice.randint(5, 6), dice.uniform(0, 360)
    for each in range(limbs):
        at, bearing, way = plant[:2], turn + (each + dice.uniform(-0.35, 0.35)) * 360 / limbs, dice.choice((-1, 1))
        for bend in range(bends):
            thick, way = (0.078 - 0.065 * bend / bends) * plant.radius, -way
            if bend:
                twig = on_bearing(at, bearing - way * dice.uniform(30, 55), dice.uniform(0.3, 0.48) * plant.radius)
                yield at, twig, thick * 0.65
            end = on_bearing(at, bearing + way * dice.uniform(5, 28), dice.uniform(0.85, 1.3) * plant.radius / bends)
            yield at, end, thick
            at = end


def _thorns(relief: Relief, plant: Plant, theme: Theme) -> None:
    """A mound of tangled stems."""
    away = length(relief.x - plant.x, relief.y - plant.y) / plant.radius
    for layer in range(3):
        tangle = clouds(relief, 0.3, plant.dice.randrange(99))
        stems = relief.line(tangle * 0.085, 0.06 - layer * 0.008) * ramp(away, 1.1 - layer * 0.1, 0.9 - layer * 0.1)
        relief.heap(between(plant.leaves, layer / 2), plant.top * (0.7 + 0.15 * layer - away * away * 0.35), stems)


FORMS: dict[PlantForm, Callable[[Relief, Plant, Theme], None]] = {
    "broadleaf": _broadleaf,
    "conifers": _conifer,
    "palms": _palm,
    "willows": _willow,
    "dead": _dead_tree,
    "cacti": _cactus,
    "ferns": _fern,
    "thorns": _thorns,
}
