"""Roads, dirt tracks and bridges."""

import numpy as np

from game.art.noise import chance, clouds
from game.art.relief import Relief, mix, ramp, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.details import apron
from game.art.terrain.footprint import Footprint
from game.rules.questions.steps import Steps

NARROWEST_PAVED = 2.2
_TIMBER = rgb("#96774f")


def paint_track(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 1.2)
    wobble, grit = clouds(relief, 1.1, 17), clouds(relief, 0.13, 18)
    yield
    worn = ramp(depth + grit * 0.025, -0.1, 0.06)
    ruts = ramp(np.abs(depth - footprint.girth * 0.29 + wobble * 0.018), 0.14, 0.03) * (0.8 + wobble * 0.14)
    yield
    dirt = mix(rgb("#a58e64"), rgb("#7d6848"), ruts * 0.75) * (1 + grit * 0.018 + wobble * 0.015)
    relief.lay(dirt, grit * 0.0018 - ruts * 0.022, worn)


def paint_road(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 1.0)
    stains, blots, grit = clouds(relief, 2.6, 19), clouds(relief, 0.6, 20), clouds(relief, 0.09, 21)
    yield
    relief.tint(rgb("#a4916a"), apron(depth, 0.62, (blots + stains + grit) * 0.8) * 0.85)
    yield
    tyres = ramp(np.abs(depth - 0.72), 0.27, 0.05)
    cracks = relief.line(blots * 0.08 + stains * 0.45 + grit * 0.012, 0.028) * ramp(clouds(relief, 3.1, 22), 0.2, 1)
    yield
    asphalt = rgb("#5e5a53") * (1 + stains * 0.02 + grit * 0.03 - tyres * 0.06 - cracks * 0.36)
    relief.lay(asphalt, 0.035 + grit * 0.0009, relief.inside(depth))
    yield
    relief.limit = ramp(blots + grit * 0.7, -2.4, 0.6) * 0.72
    relief.tint(rgb("#c9c4b4"), relief.line(depth - 0.22, 0.065))
    yield
    for x, y, angle, _ in footprint.spine(1.7, 6.5):
        if relief.window((x, y, x, y), 0.5):
            Sculptor(relief, (x, y), angle).box(0, 0, (0.85, 0.1), None, rgb("#dcc27c"))
            yield
    relief.limit = None
    drift = ramp(stains * 0.8 + blots * 0.35 + grit * 0.2 - depth * 1.6, 0.1, 1.3)
    relief.tint(rgb("#9d8a65"), drift * relief.inside(depth) * 0.6)


def paint_bridge(relief: Relief, footprint: Footprint) -> Steps[None]:
    """A timber deck. Its footprint is open at the ends, so the rails stand only along its sides."""
    depth = yield from footprint.depth(relief, 0.5)
    along, across = relief.turned(*footprint.grain)
    plank = along / 0.36
    number, within = np.floor(plank), relief.inside(depth)
    gaps = relief.line((plank - np.round(plank)) * 0.36, 0.04)
    yield
    streaks = chance(np.floor(plank * 6), np.floor(across * 0.7 + number * 0.37), 2) * min(1, 0.03 / relief.pixel)
    timber = _TIMBER * (0.82 + 0.3 * chance(number, 0, 1) + 0.1 * streaks + clouds(relief, 0.9, 23) * 0.025)
    relief.lay(timber * (1 - gaps * 0.55), 0.3 - gaps * 0.025, within)
    yield
    rail = relief.line(depth - 0.14, 0.2) * within
    relief.lay(rgb("#6d5238"), 0.56, rail)
    relief.limit = within
    for station in footprint.stations(1.15, relief):
        post = Sculptor(relief, station[:2], station.angle)
        post.box(0, 0.16, (0.32, 0.32), 0.7, rgb("#b9b09c"), 0.07)
        yield
