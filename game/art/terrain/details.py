"""Small things that several kinds of terrain share."""

import math
import random
from collections.abc import Sequence

import numpy as np

from game.art.noise import clouds, cobbles
from game.art.relief import Field, Relief, length, mix, ramp, rgb, unit

STONE = rgb("#9c968b")
_SMALLEST_PIXELS = 0.9
_COARSEST_LEAFY = 1 / 8


def apron(depth: Field, width: float, noise: Field) -> Field:
    """Worn ground round a shape: 1 at its edge, fading raggedly to nothing by 1.45 times `width` outside it."""
    return ramp(depth * (1 + 0.15 * noise.clip(-2, 2)), -width, -width * 0.25)


def tuft(relief: Relief, x: float, y: float, radius: float, colour: Field, dice: random.Random) -> None:
    """Blades of grass or reeds, spreading from a point."""
    blades, turn, lean = dice.randint(6, 9), dice.uniform(0, math.tau), dice.uniform(0, math.tau)
    if radius > 2 * relief.pixel and (part := relief.around(x, y, radius)):
        across, down = part.x - x, part.y - y
        away, angle = length(across, down) / radius, np.arctan2(down, across)
        blade = (angle + 0.3 * np.sin(angle * 2 + lean) + away * 0.2) * (blades / math.tau) + turn
        reach = 0.75 + 0.25 * np.sin(np.floor(blade) % blades * 2.4 + lean)
        depth = (0.15 * (1 - away / reach) - np.abs(blade % 1 - 0.5) * away * (math.tau / blades)) * radius
        part.lay(colour * (0.72 + 0.5 * away), radius * 0.3 + 0.02, part.inside(depth) * (away < reach))


def boulder(
    relief: Relief, x: float, y: float, radius: float, top: float, colour: Field, dice: random.Random, faces: int = 6
) -> None:
    """A stone cut by flat faces: steep ones all round, and gentler ones on top."""
    turn = dice.uniform(0, math.tau)
    sides = [
        (turn + math.tau * (each + dice.uniform(-0.3, 0.3)) / faces, dice.uniform(0.72, 1)) for each in range(faces)
    ]
    shoulders = [
        (angle + dice.uniform(0.2, 0.7), dice.uniform(0.45, 0.85), dice.uniform(0.05, 0.4)) for angle, _ in sides
    ]
    tilt = dice.uniform(0, math.tau)
    if radius < _SMALLEST_PIXELS * relief.pixel or not (part := relief.around(x, y, radius * 1.4)):
        return
    across, down = (part.x - x) / radius, (part.y - y) / radius
    depth = np.full(part.height.shape, np.inf, np.float32)
    for angle, reach in sides:
        np.minimum(depth, (reach - across * math.cos(angle)) - down * math.sin(angle), out=depth)
    crown = across * (0.05 + 0.1 * math.cos(tilt)) + down * (0.05 + 0.1 * math.sin(tilt))
    if radius > 5 * relief.pixel:
        for angle, slope, start in shoulders:
            np.minimum(crown, (start - across * math.cos(angle)) * slope - down * (math.sin(angle) * slope), out=crown)
    height = np.minimum(top + crown * radius, top * 0.3 + depth * (radius * 1.5 + top * 1.2))
    part.heap(colour * (0.8 + 0.26 * unit(height / top)), height, part.inside(depth * radius))


def rubble(
    relief: Relief, x: float, y: float, spread: float, largest: float, colours: Sequence[Field], dice: random.Random
) -> None:
    for _ in range(5 if largest > _SMALLEST_PIXELS * relief.pixel else 0):
        radius = largest * dice.uniform(0.35, 1)
        at = x + dice.uniform(-spread, spread), y + dice.uniform(-spread, spread)
        boulder(relief, *at, radius, 0.16 + radius * 1.2, dice.choice(colours), dice, 4)


def foliage(
    relief: Relief, x: float, y: float, radius: float, top: float, greens: tuple[Field, Field], dice: random.Random
) -> None:
    """A tree or a bush: a dome of clumps, each covered in leaves. `greens` are its depths and its tips."""
    if relief.pixel > _COARSEST_LEAFY:
        _dome(relief, x, y, radius, top, greens)
        return
    count, turn = round(7 + 19 * radius), dice.uniform(0, math.tau)
    clumps = []
    for each in range(count):
        out = math.sqrt((each + 0.3) / count) * dice.uniform(0.92, 1.05)
        size = dice.uniform(1.05, 1.5) / math.sqrt(count) * (1.18 - 0.25 * out)
        rise = math.sqrt(1 - 0.82 * min(1, out) ** 2) * 0.8 + dice.uniform(-0.05, 0.05)
        clumps.append(
            (turn + each * 2.4, out * (1 - size * 0.8) * radius, size * radius, rise, dice.uniform(-0.09, 0.09))
        )
    if not (part := relief.around(x, y, radius * 1.2)):
        return
    leaves = cobbles(part, 0.1 + 0.085 * min(radius, 1.2), count)
    tips = clouds(part, 0.06, count)
    height, tone, cover = (np.zeros_like(leaves) for _ in range(3))
    for angle, out, size, rise, shade in clumps:
        middle_x, middle_y = x + out * math.cos(angle), y + out * math.sin(angle)
        if window := part.window((middle_x, middle_y, middle_x, middle_y), size + 0.05):
            away = length(part.x[:, window[1]] - middle_x, part.y[window[0]] - middle_y) - leaves[window] * 0.11
            dome = np.sqrt(unit(1 - (away / size) ** 2))
            clump = (top + (rise - 0.8) * min(top, radius * 1.15) + (dome - 1) * size * 0.8) * (
                away < size + part.pixel / 2
            )
            np.copyto(tone[window], rise * 0.62 + dome * 0.3 + shade, where=clump > height[window])
            np.maximum(height[window], clump, out=height[window])
            np.maximum(cover[window], part.inside(size - away), out=cover[window])
    part.heap(
        mix(*greens, ramp(tone + leaves * 0.22 + tips * 0.035, 0.1, 0.95)),
        height + leaves * 0.045 + tips * 0.006,
        cover,
    )


def _dome(relief: Relief, x: float, y: float, radius: float, top: float, greens: tuple[Field, Field]) -> None:
    """Foliage from too far away to tell its clumps apart."""
    if part := relief.around(x, y, radius):
        away = length(part.x - x, part.y - y)
        dome = np.sqrt(unit(1 - (away / radius) ** 2))
        part.heap(mix(*greens, dome * 0.75), top - (1 - dome) * radius * 0.75, part.inside(radius * 0.97 - away))
