"""Roads, dirt tracks and bridges."""

import numpy as np

from game.art.noise import chance, clouds, crazing
from game.art.relief import Field, Relief, between, ramp, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.details import apron, settle
from game.art.terrain.footprint import Footprint
from game.model.theme import Roads, Theme
from game.rules.questions.steps import Steps

NARROWEST_PAVED = 2.2


def paint_track(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    depth = yield from footprint.depth(relief, 1.2)
    wobble, grit = clouds(relief, 1.1, 17), clouds(relief, 0.13, 18)
    yield
    worn = ramp(depth + grit * 0.025, -0.1, 0.06)
    ruts = ramp(np.abs(depth - footprint.girth * 0.29 + wobble * 0.018), 0.14, 0.03) * (0.8 + wobble * 0.14)
    yield
    dirt = between(theme.roads.track, ruts * 0.75) * (1 + grit * 0.018 + wobble * 0.015)
    relief.lay(dirt, grit * 0.0018 - ruts * 0.022, worn)


def paint_road(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    roads, dusting = theme.roads, theme.ground.dusting
    depth = yield from footprint.depth(relief, 1.3)
    stains, blots, grit = clouds(relief, 2.6, 19), clouds(relief, 0.6, 20), clouds(relief, 0.09, 21)
    yield
    relief.tint(rgb(roads.verge), apron(depth, 0.62, (blots + stains + grit) * 0.8) * 0.85)
    yield
    tyres = ramp(np.abs(depth - 0.72), 0.27, 0.05)
    surface = rgb(roads.surface) * (1 + stains * 0.02 + grit * 0.03 - tyres * 0.06)
    relief.height += (0.035 - relief.height) * ramp(depth, -0.5, 0) * min(1, dusting * 2)
    relief.lay(surface, 0.035 + grit * 0.0009, relief.inside(depth))
    yield
    if roads.form == "cobbles":
        yield from _cobble(relief, depth, roads)
    else:
        cracks = relief.line(blots * 0.08 + stains * 0.45 + grit * 0.012, 0.028) * ramp(clouds(relief, 3.1, 22), 0.2, 1)
        relief.colour *= 1 - cracks * relief.inside(depth) * 0.36
        yield
        relief.limit = ramp(blots + grit * 0.7, -2.4, 0.6) * 0.72
        yield from _mark(relief, footprint, depth, roads)
        relief.limit = None
    # Snow or sand is banked along the edges, and the traffic keeps the rest clear.
    bank = dusting * 0.75 + (stains * 0.6 + blots * 0.35 + grit * 0.2) * 0.13 - depth
    drift = ramp(stains * 0.8 + blots * 0.35 + grit * 0.2 - depth * 1.6, 0.1, 1.3) * (0.6 - dusting * 0.6)
    drift = np.maximum(drift, ramp(bank, -0.12, 0.1) * min(0.9, dusting * 2)) + (1 - tyres) * dusting * 0.1
    relief.tint(rgb(theme.ground.dust), drift.clip(0, 1) * relief.inside(depth))


def _mark(relief: Relief, footprint: Footprint, depth: Field, roads: Roads) -> Steps[None]:
    relief.tint(rgb(roads.markings[0]), relief.line(depth - 0.22, 0.065))
    yield
    for x, y, angle, _ in footprint.spine(1.7, 6.5):
        if relief.window((x, y, x, y), 0.5):
            Sculptor(relief, (x, y), angle).box(0, 0, (0.85, 0.1), None, rgb(roads.markings[1]))
            yield


def _cobble(relief: Relief, depth: Field, roads: Roads) -> Steps[None]:
    """Setts between kerbs."""
    joints = ramp(crazing(relief, 0.3, 8), 0.045, 0) * relief.inside(depth) * min(1, 0.04 / relief.pixel)
    yield
    relief.colour *= 1 + clouds(relief, 0.25, 8) * relief.inside(depth) * 0.04 - joints * 0.3
    relief.height -= joints * 0.018
    yield
    relief.lay(rgb(roads.markings[0]), 0.08, relief.line(depth - 0.1, 0.2))


def paint_bridge(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    """A timber deck. Its footprint is open at the ends, so the rails stand only along its sides."""
    depth = yield from footprint.depth(relief, 0.5)
    along, across = relief.turned(*footprint.grain)
    plank = along / 0.36
    number, within = np.floor(plank), relief.inside(depth)
    gaps = relief.line((plank - np.round(plank)) * 0.36, 0.04)
    yield
    streaks = chance(np.floor(plank * 6), np.floor(across * 0.7 + number * 0.37), 2) * min(1, 0.03 / relief.pixel)
    wood = rgb(theme.roads.timber)
    timber = wood * (0.82 + 0.3 * chance(number, 0, 1) + 0.1 * streaks + clouds(relief, 0.9, 23) * 0.025)
    relief.lay(timber * (1 - gaps * 0.55), 0.3 - gaps * 0.025, within)
    yield
    rail = relief.line(depth - 0.14, 0.2) * within
    relief.lay(wood * 0.71, 0.56, rail)
    relief.limit = within
    yield from settle(relief, theme.ground, ramp(depth, 0.5, 0.3) * within)
    for station in footprint.stations(1.15, relief):
        post = Sculptor(relief, station[:2], station.angle)
        post.box(0, 0.16, (0.32, 0.32), 0.7, rgb(theme.walls.stone) * 0.92, 0.07)
        yield
