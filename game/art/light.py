"""A sun at the top left: slope shading, cool shadows, dark creases and drybrushed edges. And pools of lamplight."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from game.art.relief import Field, Relief, ramp, rgb
from game.model.theme import Light, Theme
from game.rules.questions.steps import Steps

SHADOW_REACH = 1.6
"""How far right and down, in inches, the tallest terrain throws its shadow."""
BLUR_REACH = 0.35
TALLEST = 2.0
LAMP_REACH = 3.8

Tone = Literal["pale", "middling", "dark"]
"""How light a table's open ground comes out. What is drawn on it must show against that."""


class Lamp(NamedTuple):
    x: float
    y: float
    height: float
    reach: float


def shining(light: Light) -> Field:
    """Paint so bright that it comes out in the colour of a lamp, however dark the table is."""
    return np.asarray(rgb(light.glow) / np.maximum(0.1, rgb(light.sky) + rgb(light.sun) * 0.5))


def tone_of(theme: Theme) -> Tone:
    lit = rgb(theme.ground.cover[0]) * (rgb(theme.light.sky) + rgb(theme.light.sun))
    grey = lit.ravel() @ (0.3, 0.59, 0.11)
    return "pale" if grey > 0.6 else "dark" if grey < 0.38 else "middling"


def blurred(field: Field, radius: float) -> Field:
    """A soft blur that reaches `radius` pixels."""
    steps: list[int] = []
    left = round(radius)
    while left > 0:
        steps.append(min(left, 2 ** len(steps), max(1, round(radius / 2.5))))
        left -= steps[-1]
    for step in steps:
        for _ in range(2):
            if len(field) > 2 * step:
                spread = field.copy(order="K")
                spread[step:-step] += field[: -2 * step]
                spread[step:-step] += field[2 * step :]
                spread[step:-step] *= 1 / 3
                field = spread
            field = field.T
    return field


def normals(relief: Relief) -> tuple[Field, Field, Field]:
    height = relief.height
    east, south = np.zeros_like(height), np.zeros_like(height)
    east[:, 1:-1] = height[:, :-2] - height[:, 2:]
    south[1:-1] = height[:-2] - height[2:]
    run = 2 * relief.pixel
    scale = 1 / np.sqrt(east * east + south * south + run * run)
    return east * scale, south * scale, run * scale


def overshadowed(relief: Relief, way: tuple[float, float], reach: float, fall: float) -> Field:
    """How far each pixel lies under the shadow of others, which goes `reach` times `way`, sinking `fall` a unit."""
    shade = relief.height.copy()
    rows, columns = shade.shape
    done, most = 0, int(reach / relief.pixel)
    while done < most:
        step = min(done + 1, most - done)
        right, down = round(way[0] * step), round(way[1] * step)
        if abs(right) >= columns or abs(down) >= rows:
            break
        onto = shade[max(0, down) : rows + min(0, down), max(0, right) : columns + min(0, right)]
        source = shade[max(0, -down) : rows - max(0, down), max(0, -right) : columns - max(0, right)]
        np.maximum(onto, source - step * relief.pixel * fall, out=onto)
        done += step
    return np.asarray(shade - relief.height)


def _pools(relief: Relief, slopes: tuple[Field, Field, Field], lamps: Sequence[Lamp]) -> Steps[Field]:
    """How much lamplight falls on each pixel. What is higher than a lamp, or faces away from it, gets none."""
    pools = np.zeros_like(relief.height)
    for x, y, height, reach in lamps:
        if window := relief.window((x, y, x, y), reach):
            east, south, up = x - relief.x[:, window[1]], y - relief.y[window[0]], height - relief.height[window]
            squared = east * east + south * south
            facing = east * slopes[0][window] + south * slopes[1][window] + up * slopes[2][window]
            facing = (facing / np.sqrt(squared + up * up + 0.01) + 0.35).clip(0, None) * ramp(up, -0.25, 0.1)
            pools[window] += facing * ramp(squared, reach * reach, 0) ** 3
            yield
    return np.asarray(1.7 * pools / (1 + 0.85 * pools))


def light_table(relief: Relief, light: Light, lamps: Sequence[Lamp] = ()) -> Steps[None]:
    """Lights the colours in place. Pixels within `SHADOW_REACH` and `BLUR_REACH` of the edge are not to be trusted."""
    per_inch = 1 / relief.pixel
    east, south, up = normals(relief)
    sun = np.maximum(0, up - (east + south) * (0.78 / math.sqrt(2) / 0.7))
    yield
    shadow = ramp(overshadowed(relief, (1, 1), SHADOW_REACH, TALLEST / SHADOW_REACH), 0.015, 0.17)
    yield
    sun *= 1 - 0.94 * blurred(shadow, max(1, 0.1 * per_inch))
    yield
    near = blurred(relief.height, max(1, 0.05 * per_inch))
    edge = ramp(relief.height - near, 0.004, 0.07)
    yield
    sunk = blurred(near, 0.26 * per_inch) - relief.height
    yield
    open_air = (1 - 0.42 * ramp(sunk, 0.005, 0.3)) * (1 - 0.3 * ramp(near - relief.height, 0.004, 0.06))
    sky = (0.72 + 0.28 * up + 0.34 * edge) * open_air
    sun *= 0.4 + 0.6 * open_air + 0.12 * edge
    yield
    pools = (yield from _pools(relief, (east, south, up), lamps)) * open_air * light.lamps if lamps else 0
    for channel, (of_sky, of_sun, of_lamps) in enumerate(
        zip(*map(rgb, (light.sky, light.sun, light.glow)), strict=True)
    ):
        relief.colour[channel] *= of_sky * sky + of_sun * sun + of_lamps * pools
        yield
