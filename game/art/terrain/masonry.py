"""Walls and ruins."""

import math
import random

import numpy as np

from game.art.noise import chance, clouds
from game.art.relief import Field, Relief, mix, ramp, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.details import apron, rubble
from game.art.terrain.footprint import Footprint, Station
from game.rules.questions.steps import Steps

CONCRETE = rgb("#c9bfa7")
_RUBBLE = (CONCRETE, CONCRETE * 0.8, CONCRETE * 0.92, rgb("#9c7660"))
_RUST = rgb("#74402a")
_WIDEST_WALL = 1.6


def paving(relief: Relief, footprint: Footprint, size: tuple[float, float]) -> tuple[Field, Field]:
    """Slabs lined up with the shape: a fixed number from 0 to 1 for each slab, and the joints between them."""
    along, across = relief.turned(*footprint.grain)
    along, across = along / size[0], across / size[1]
    from_joint = np.minimum(np.abs(along - np.round(along)) * size[0], np.abs(across - np.round(across)) * size[1])
    return chance(np.floor(along), np.floor(across), footprint.seed % 200), relief.line(from_joint, 0.045)


def paint_wall(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.4)
    relief.tint(rgb("#5f5440"), ramp(depth, -0.25, 0) * 0.4)
    within, bevel = relief.inside(depth), min(0.15, footprint.girth * 0.28)
    colour = CONCRETE * (1 + clouds(relief, 0.5, 24) * 0.03 + clouds(relief, 0.1, 25) * 0.015)
    yield
    relief.lay(colour, 0.52 - (bevel - depth).clip(0, bevel) * 1.1, within)
    relief.limit = within
    yield
    thick = footprint.girth > _WIDEST_WALL * 0.7
    joints = paving(relief, footprint, (1.1, 1.1))[1] if thick else np.zeros_like(depth)
    for x, y, angle, width in footprint.spine(1.0, _WIDEST_WALL, between=True) if not thick else ():
        if (window := relief.window((x, y, x, y), width)) and (part := relief.around(x, y, width)):
            along, across = part.turned(x, y, angle)
            joints[window] += ramp(np.abs(along), 0.06 + part.pixel / 2, 0) * (np.abs(across) < width * 0.55)
            yield
    relief.height -= joints * within * 0.07
    relief.tint(rgb("#3d3830"), joints.clip(0, 1) * 0.7)
    striped = not thick and footprint.polygon.length > 6.5
    for end in footprint.stations(1.0, relief) if striped else ():
        if end.of == 1 and 0.2 < end.span < min(_WIDEST_WALL, footprint.girth * 1.5):
            stripes = Sculptor(relief, end[:2], end.angle)
            stripes.ribs(0, 0.5, (end.span - 2 * bevel, 0.6), None, rgb("#d8a63a"), 0.22, 0.8)
            yield


def paint_ruins(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 0.6)
    stains, grit, within = clouds(relief, 1.3, 26), clouds(relief, 0.14, 27), relief.inside(depth)
    relief.tint(rgb("#7c705a"), apron(depth, 0.38, stains) * 0.55)
    yield
    luck, joints = paving(relief, footprint, (0.8, 0.8))
    yield
    missing = (luck < 0.13).astype(np.float32)
    cracks = relief.line(clouds(relief, 1.2, 28) * 0.16 + grit * 0.008, 0.022) * (luck > 0.72)
    floor = mix(rgb("#ab9f85") * (0.86 + 0.2 * luck), rgb("#695a45"), missing)
    yield
    floor *= 1 + stains * 0.03 + grit * 0.018 - joints * 0.45 - cracks * 0.35
    relief.lay(floor, 0.13 - np.maximum(missing * (0.05 - grit * 0.004), joints * 0.02), within)
    relief.limit = within
    yield
    relief.tint(rgb("#6b7645"), ramp(stains + grit * 0.3 + joints * 0.7 + missing * 0.5, 1.1, 1.8) * 0.75)
    yield
    thickness = min(0.42, footprint.girth * 0.4)
    for station in footprint.stations(0.62, relief, 1.2):
        _broken_wall(relief, station, thickness)
        yield
    corners = [station for station in footprint.round_ring(0, 0.62) if station.number == 0 and station.of > 5]
    if len(corners) > 2 and footprint.girth > 1.8:
        _upper_floor(relief, corners[footprint.seed % len(corners)], thickness, min(1.9, footprint.girth * 0.6))
    for x, y, radius, seed in footprint.spots(relief, (0.25, 0.5), 2.6):
        if relief.window((x, y, x, y), 1):
            rubble(relief, x, y, radius, 0.13, _RUBBLE, random.Random(seed))
            yield
    relief.colour *= 1 + (grit * 0.018 + stains * 0.022) * within
    relief.height += grit * 0.0016 * within


def _broken_wall(relief: Relief, station: Station, thickness: float) -> None:
    """One block. Walls stand tall at the corners and come and go between them."""
    dice = random.Random(f"{station.x:.2f} {station.y:.2f}")
    from_corner = min(station.number, station.of - 1 - station.number) * station.span
    swell = math.sin(station.x * 0.9 + station.y * 0.5) * math.cos(station.y * 0.8 - station.x * 0.35)
    standing = max(0.95 - from_corner * 0.5, 0.25 if from_corner > 2.2 else 0) + swell * 0.42 + dice.uniform(-0.1, 0.1)
    sculptor = Sculptor(relief, station[:2], station.angle)
    if standing > 0.2:
        top = 0.3 + round(min(1, standing) * 4) * 0.19
        sculptor.box(0, thickness / 2, (station.span, thickness), top, CONCRETE * dice.uniform(0.9, 1.06), 0.065)
        if standing < 0.45 and dice.random() < 0.6:
            sculptor.rod((0, thickness / 2), (dice.uniform(-0.4, 0.4), thickness + 0.45), 0.03, top, _RUST)
        return
    sculptor.box(0, thickness / 2, (station.span, thickness), 0.19, CONCRETE * 0.68, 0.04)
    inwards = thickness * 0.9
    x, y = station.x - math.sin(station.angle) * inwards, station.y + math.cos(station.angle) * inwards
    rubble(relief, x, y, 0.4, 0.25, _RUBBLE, dice)


def _upper_floor(relief: Relief, corner: Station, thickness: float, size: float) -> None:
    """What is left of a storey: a jagged slab in a corner, with its bars sticking out."""
    s = Sculptor(relief, corner[:2], corner.angle).at(-corner.span / 2 + thickness, thickness, scale=size)
    top = 0.85 / size
    for start, end in (((0.5, 0.4), (0.86, 0.66)), ((0.25, 0.6), (0.4, 1.02)), ((0.7, 0.15), (1.12, 0.3))):
        s.rod(start, end, 0.018, top - 0.04, _RUST)
    s.plate(((0, 0), (1, 0), (0.86, 0.27), (0, 0.5)), top, CONCRETE * 0.88)
    s.plate(((0, 0), (0.66, 0.2), (0.58, 0.55), (0, 0.6)), top, CONCRETE * 0.88)
    s.plate(((0, 0), (0.42, 0.3), (0.24, 0.82), (0, 0.95)), top, CONCRETE * 0.88)
