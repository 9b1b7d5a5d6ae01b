"""Small things that several kinds of terrain share."""

import math
import random
from collections.abc import Sequence

import numpy as np

from game.art.light import normals
from game.art.noise import clouds
from game.art.relief import Field, Relief, length, ramp, rgb, unit
from game.model.theme import Soil
from game.rules.questions.steps import Steps

_SMALLEST_PIXELS = 0.9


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


def crater(relief: Relief, x: float, y: float, radius: float, lip: Field, pit: Field, seed: int) -> None:
    if part := relief.around(x, y, radius * 1.2):
        across, down = part.x - x, part.y - y
        angle = np.arctan2(down, across)
        rays = np.sin(angle * 13 + seed % 7) * np.sin(angle * 8 + seed % 5)
        away = length(across, down) / radius + clouds(part, 0.45, 13) * 0.03
        rim, bowl = ramp(away, 1.05, 0.68) ** 2, 1 - ramp(away, 0, 0.68) ** 2
        part.tint(lip, ramp(away + rays * 0.08, 1.02, 0.72) * 0.8)
        part.tint(pit, ramp(away + rays * 0.05, 0.72, 0.3) * 0.8)
        part.height += (rim * (0.2 + rays * 0.022 * away) - bowl * 0.32) * radius


def settle(relief: Relief, ground: Soil, where: Field, amount: Field | float = 1) -> Steps[None]:
    """Snow, sand or ash, in patches on whatever is level enough to hold it."""
    if ground.dusting:
        patches = clouds(relief, 1.1, 37) * 0.11 + clouds(relief, 0.22, 38) * 0.03
        yield
        lying = ramp(patches + normals(relief)[2] + ground.dusting * amount, 1.42, 1.52) * where
        yield
        relief.tint(rgb(ground.dust), lying * 0.92)
        relief.height += lying * 0.025
        yield
