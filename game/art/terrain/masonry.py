"""Walls and ruins."""

import math
import random
from collections.abc import Callable

import numpy as np

from game.art.noise import chance, clouds, cobbles, crazing
from game.art.relief import Field, Relief, mix, ramp, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.details import apron, rubble, settle
from game.art.terrain.footprint import Footprint, Station
from game.model.theme import Theme, WallForm, Walls
from game.rules.questions.steps import Steps

_WIDEST_WALL = 1.6
_THIN_WALL = _WIDEST_WALL * 0.7
_WALL_HEIGHT = 0.52


def paving(relief: Relief, footprint: Footprint, size: tuple[float, float]) -> tuple[Field, Field]:
    """Slabs lined up with the shape: a fixed number from 0 to 1 for each slab, and the joints between them."""
    along, across = relief.turned(*footprint.grain)
    along, across = along / size[0], across / size[1]
    from_joint = np.minimum(np.abs(along - np.round(along)) * size[0], np.abs(across - np.round(across)) * size[1])
    return chance(np.floor(along), np.floor(across), footprint.seed % 200), relief.line(from_joint, 0.045)


def paint_wall(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.4)
    relief.tint(rgb(theme.ground.worn) * 0.83, ramp(depth, -0.25, 0) * 0.4)
    within, bevel = relief.inside(depth), _bevel(footprint)
    colour = rgb(theme.walls.stone) * (1 + clouds(relief, 0.5, 24) * 0.03 + clouds(relief, 0.1, 25) * 0.015)
    yield
    relief.lay(colour, _WALL_HEIGHT - (bevel - depth).clip(0, bevel) * 1.1, within)
    relief.limit = within
    yield
    yield from _WALLS[theme.walls.form](relief, footprint, depth, theme)
    yield from settle(relief, theme.ground, ramp(depth, bevel, bevel * 1.5))


def _bevel(footprint: Footprint) -> float:
    return min(0.15, footprint.girth * 0.28)


def _drystone(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    from_joint, within = crazing(relief, 0.4, 4), relief.inside(depth)
    yield
    relief.height += (ramp(from_joint, 0, 0.07) - 1) * 0.06 * within
    relief.colour *= 1 + (cobbles(relief, 0.4, 7) * 0.2 - ramp(from_joint, 0.035, 0) * 0.45) * within


def _sandbags(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """A row along each face, and one on top."""
    stone = rgb(theme.walls.stone)
    relief.lay(stone * 0.6, 0.34, relief.inside(depth))
    wide = min(0.42, footprint.girth * 0.62)
    rows = [(*station[:3], wide / 2, 0.46) for station in footprint.stations(0.56, relief)]
    if footprint.girth <= _THIN_WALL:
        rows += [(*crossing[:3], 0, 0.58) for crossing in footprint.spine(0.56, _WIDEST_WALL, between=True)]
    for x, y, angle, inwards, top in rows:
        if relief.window((x, y, x, y), 0.6):
            shade = random.Random(f"{x:.2f} {y:.2f}").uniform(0.78, 0.95) + top * 0.12
            Sculptor(relief, (x, y), angle).box(0, inwards, (0.56, wide), top, stone * shade, 0.1, wide * 0.42)
            yield


def _barriers(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """Cast blocks, with hazard stripes at the ends."""
    within, bevel = relief.inside(depth), _bevel(footprint)
    thick = footprint.girth > _THIN_WALL
    joints = paving(relief, footprint, (1.1, 1.1))[1] if thick else np.zeros_like(depth)
    for x, y, angle, width in footprint.spine(1.0, _WIDEST_WALL, between=True) if not thick else ():
        if (window := relief.window((x, y, x, y), width)) and (part := relief.around(x, y, width)):
            along, across = part.turned(x, y, angle)
            joints[window] += ramp(np.abs(along), 0.06 + part.pixel / 2, 0) * (np.abs(across) < width * 0.55)
            yield
    relief.height -= joints * within * 0.07
    relief.tint(rgb(theme.walls.stone) * 0.3, joints.clip(0, 1) * 0.7)
    striped = not thick and footprint.polygon.length > 6.5
    for end in footprint.stations(1.0, relief) if striped else ():
        if end.of == 1 and 0.2 < end.span < min(_WIDEST_WALL, footprint.girth * 1.5):
            stripes = Sculptor(relief, end[:2], end.angle)
            stripes.ribs(0, 0.5, (end.span - 2 * bevel, 0.6), None, rgb(theme.fittings.yellow), 0.22, 0.8)
            yield


def paint_ruins(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    walls, worn = theme.walls, rgb(theme.ground.worn)
    depth = yield from footprint.depth(relief, 1.8 if theme.ground.dusting else 0.6)
    stains, grit, within = clouds(relief, 1.3, 26), clouds(relief, 0.14, 27), relief.inside(depth)
    relief.tint(worn * 1.1, apron(depth, 0.38, stains) * 0.55)
    yield
    luck, joints = paving(relief, footprint, (0.8, 0.8))
    yield
    missing = (luck < 0.13).astype(np.float32)
    cracks = relief.line(clouds(relief, 1.2, 28) * 0.16 + grit * 0.008, 0.022) * (luck > 0.72)
    floor = mix(rgb(walls.paving) * (0.86 + 0.2 * luck), worn * 0.9, missing)
    yield
    floor *= 1 + stains * 0.03 + grit * 0.018 - joints * 0.45 - cracks * 0.35
    relief.lay(floor, 0.13 - np.maximum(missing * (0.05 - grit * 0.004), joints * 0.02), within)
    relief.limit = within
    yield
    relief.tint(rgb(theme.ground.moss), ramp(stains + grit * 0.3 + joints * 0.7 + missing * 0.5, 1.1, 1.8) * 0.75)
    yield
    thickness = min(0.42, footprint.girth * 0.4)
    for station in footprint.stations(0.62, relief, 1.2):
        _broken_wall(relief, station, thickness, theme)
        yield
    corners = [station for station in footprint.round_ring(0, 0.62) if station.number == 0 and station.of > 5]
    if len(corners) > 2 and footprint.girth > 1.8:
        corner, size = corners[footprint.seed % len(corners)], min(1.9, footprint.girth * 0.6)
        _upper_floor(relief, corner, thickness, size, theme)
    for x, y, radius, seed in footprint.spots(relief, (0.25, 0.5), 2.6):
        if relief.window((x, y, x, y), 1):
            rubble(relief, x, y, radius, 0.13, _debris(walls), random.Random(seed))
            yield
    relief.colour *= 1 + (grit * 0.018 + stains * 0.022) * within
    relief.height += grit * 0.0016 * within
    # It lies on the walls and drifts against them, and leaves the middle of the floor plain.
    yield from settle(relief, theme.ground, within, 0.15 + ramp(depth + stains * 0.12, 1.5, 0.5) * 0.95)


def _debris(walls: Walls) -> tuple[Field, ...]:
    stone = rgb(walls.stone)
    return stone, stone * 0.8, stone * 0.92, rgb(walls.rubble)


def _broken_wall(relief: Relief, station: Station, thickness: float, theme: Theme) -> None:
    """One block. Walls stand tall at the corners and come and go between them."""
    dice = random.Random(f"{station.x:.2f} {station.y:.2f}")
    from_corner = min(station.number, station.of - 1 - station.number) * station.span
    swell = math.sin(station.x * 0.9 + station.y * 0.5) * math.cos(station.y * 0.8 - station.x * 0.35)
    standing = max(0.95 - from_corner * 0.5, 0.25 if from_corner > 2.2 else 0) + swell * 0.42 + dice.uniform(-0.1, 0.1)
    sculptor, stone = Sculptor(relief, station[:2], station.angle), rgb(theme.walls.stone)
    if standing > 0.2:
        top = 0.3 + round(min(1, standing) * 4) * 0.19
        sculptor.box(0, thickness / 2, (station.span, thickness), top, stone * dice.uniform(0.9, 1.06), 0.065)
        if standing < 0.45 and dice.random() < 0.6:
            sculptor.rod(
                (0, thickness / 2), (dice.uniform(-0.4, 0.4), thickness + 0.45), 0.03, top, rgb(theme.fittings.rust)
            )
        return
    sculptor.box(0, thickness / 2, (station.span, thickness), 0.19, stone * 0.68, 0.04)
    inwards = thickness * 0.9
    x, y = station.x - math.sin(station.angle) * inwards, station.y + math.cos(station.angle) * inwards
    rubble(relief, x, y, 0.4, 0.25, _debris(theme.walls), dice)


def _upper_floor(relief: Relief, corner: Station, thickness: float, size: float, theme: Theme) -> None:
    """What is left of a storey: a jagged slab in a corner, with its bars sticking out."""
    s = Sculptor(relief, corner[:2], corner.angle).at(-corner.span / 2 + thickness, thickness, scale=size)
    top, stone = 0.85 / size, rgb(theme.walls.stone) * 0.88
    for start, end in (((0.5, 0.4), (0.86, 0.66)), ((0.25, 0.6), (0.4, 1.02)), ((0.7, 0.15), (1.12, 0.3))):
        s.rod(start, end, 0.018, top - 0.04, rgb(theme.fittings.rust))
    s.plate(((0, 0), (1, 0), (0.86, 0.27), (0, 0.5)), top, stone)
    s.plate(((0, 0), (0.66, 0.2), (0.58, 0.55), (0, 0.6)), top, stone)
    s.plate(((0, 0), (0.42, 0.3), (0.24, 0.82), (0, 0.95)), top, stone)


_WALLS: dict[WallForm, Callable[[Relief, Footprint, Field, Theme], Steps[None]]] = {
    "barriers": _barriers,
    "drystone": _drystone,
    "sandbags": _sandbags,
}
