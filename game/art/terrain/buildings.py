"""Buildings: a plinth, sloping walls with lit windows, a parapet, and a roof full of machinery."""

import math
import random
from collections.abc import Callable
from itertools import product
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from cachetools import cached
from shapely import affinity

from game.art.noise import clouds
from game.art.relief import Relief, ramp, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.details import apron
from game.art.terrain.footprint import Footprint
from game.art.terrain.masonry import CONCRETE, paving
from game.rules.questions.steps import Steps
from game.table.measure import Point

_ROOFS = (rgb("#616d69"), rgb("#6b6e6e"), rgb("#75655a"), rgb("#626a5c"))
_ROOF_HEIGHT = 1.4
# A more intricate outline keeps square corners and a bare roof: shrinking it would hold up a frame.
_MOST_EDGES = 600
_METAL, _DARK, _PALE, _AMBER = rgb("#9aa0a0"), rgb("#30363a"), rgb("#ddd8c8"), rgb("#cfa545")
_LIT = rgb("#ffd98a") * 1.3

Fitting = Callable[[Sculptor], None]


def paint_building(relief: Relief, footprint: Footprint) -> Steps[None]:
    depth = yield from footprint.depth(relief, 1.2)
    stains, within = clouds(relief, 1.0, 29), relief.inside(depth)
    relief.tint(rgb("#77694e"), apron(depth, 0.42, stains) * 0.6)
    yield
    slim = _slimness(footprint)
    relief.lay(rgb("#868074"), 0.14, within)
    if upper := _chamfered(footprint):
        depth = yield from upper.depth(relief, 1.2)
    relief.lay(CONCRETE * 0.88, 0.95 + ramp(depth, 0.1 * slim, 0.45 * slim) * 0.48, relief.inside(depth - 0.1 * slim))
    yield
    relief.lay(rgb("#e0d7be"), _ROOF_HEIGHT + 0.13, relief.inside(depth - 0.45 * slim))
    yield
    luck, joints = paving(relief, footprint, (0.9, 1.5))
    roof = _ROOFS[footprint.seed % len(_ROOFS)] * (0.96 + luck * 0.08 - joints * 0.22)
    yield
    relief.lay(roof, _ROOF_HEIGHT, relief.inside(depth - 0.6 * slim))
    relief.colour *= 1 + (stains * 0.022 + clouds(relief, 0.12, 30) * 0.012) * within
    relief.limit = within
    yield
    for station in footprint.stations(0.85, relief):
        if 0 < station.number < station.of - 1:
            wall = Sculptor(relief, station[:2], station.angle)
            lit = random.Random(f"{station.x:.2f} {station.y:.2f}").random() < 0.6
            wall.box(0, 0.27 * slim, (0.56, 0.2 * slim), None, _DARK * 1.3)
            wall.box(0, 0.27 * slim, (0.48, 0.12 * slim), None, _LIT if lit else rgb("#2d4452"))
            yield
    for fitting, middle, scale in _fittings(footprint):
        if relief.window((*middle, *middle), scale * 3):
            fitting(Sculptor(relief, middle, footprint.grain[2], scale, _ROOF_HEIGHT))
            yield
    np.minimum(relief.height, _ROOF_HEIGHT + 0.6, out=relief.height, where=within > 0)


def _slimness(footprint: Footprint) -> float:
    """The share of their full thickness that a small building's walls keep."""
    return min(1, footprint.girth / 1.9)


# This and the fittings are kept for as long as the footprint is, so they go with their table.
@cached(WeakKeyDictionary(), key=lambda footprint: footprint)
def _chamfered(footprint: Footprint) -> Footprint | None:
    """The walls, with their corners cut off. None for a shape that would lose more than its corners."""
    if len(footprint.edges) > _MOST_EDGES:
        return None
    cut = 0.62 * _slimness(footprint)
    walls = footprint.polygon.buffer(-cut, join_style="mitre").buffer(cut, join_style="bevel")
    whole = isinstance(walls, shapely.Polygon) and walls.area > 0.9 * footprint.polygon.area
    return Footprint(walls) if whole else None


@cached(WeakKeyDictionary(), key=lambda footprint: footprint)
def _fittings(footprint: Footprint) -> list[tuple[Fitting, Point, float]]:
    """What stands on the roof, where, and at what scale. They are set out on a grid of cells, largest first."""
    if len(footprint.edges) > _MOST_EDGES:
        return []
    x, y, angle = footprint.grain
    roof = footprint.polygon.buffer(-0.72 * _slimness(footprint), join_style="mitre")
    if roof.is_empty:
        return []
    roof = affinity.rotate(roof, -angle, (x, y), use_radians=True)
    left, top, right, bottom = roof.bounds
    cell = max(0.62, max(right - left, bottom - top) / 36)
    columns, rows = max(1, round((right - left) / cell)), max(1, round((bottom - top) / cell))
    wide, deep = (right - left) / columns, (bottom - top) / rows
    xs, ys = np.meshgrid(left + (np.arange(columns) + 0.5) * wide, top + (np.arange(rows) + 0.5) * deep)
    free = shapely.contains_xy(roof.buffer(-0.4 * min(wide, deep)), xs, ys)
    dice, fittings = random.Random(footprint.seed), []
    for choices, (across, down), share in _FITTINGS:
        places = list(product(range(rows - down + 1), range(columns - across + 1)))
        dice.shuffle(places)
        places.sort(key=lambda place: place[1] not in (0, columns - across))
        wanted = math.ceil(free.sum() * share / (across * down) - dice.random() * (across > 2) * 0.3)
        for row, column in places:
            cells = free[row : row + down, column : column + across]
            if wanted and cells.all():
                cells[:], wanted = False, wanted - 1
                middle = shapely.Point(left + (column + across / 2) * wide, top + (row + down / 2) * deep)
                middle = affinity.rotate(middle, angle, (x, y), use_radians=True)
                fittings.append((dice.choice(choices), (middle.x, middle.y), min(wide, deep)))
    return fittings


def _landing_pad(s: Sculptor) -> None:
    s.disc(0, 0, 1.92, 0.1, rgb("#3c4245"), 0.08)
    s.ring(0, 0, 1.62, 0.1, None, _AMBER)
    s.ring(0, 0, 0.48, 0.11, None, _PALE)
    for quarter in s.ring_of(4, 45):
        quarter.hull(((0, -0.72), (0.27, -1.25)), None, _PALE)
    for eighth in s.ring_of(8):
        eighth.disc(0, -1.75, 0.075, 0.16, _LIT)


def _dome(s: Sculptor) -> None:
    s.disc(0, 0, 1.44, 0.1, _DARK * 1.4, 0.08)
    s.ball(0, 0, 1.22, 0.92, _PALE)
    for rib in s.ring_of(5):
        rib.box(0, 0, (0.035, 2.4), None, _METAL * 0.9)
    s.ring(0, 0, 0.82, 0.035, None, _METAL * 0.9)
    s.disc(0, 0, 0.27, None, _METAL)


def _solar_panels(s: Sculptor) -> None:
    s.box(0, 0, (2.75, 1.8), 0.2, _METAL * 1.15, 0.04)
    for column, row in product(range(5), range(3)):
        s.box((column - 2) * 0.53, (row - 1) * 0.56, (0.47, 0.5), None, rgb("#2c4366") * (1.3 - 0.08 * (column + row)))


def _skylight(s: Sculptor) -> None:
    s.box(0, 0, (2.7, 1.6), 0.14, _PALE * 0.85, 0.05)
    s.box(0, 0, (2.45, 1.35), 0.62, rgb("#5c8f96"), 0.67)
    for bar in (-0.6, 0, 0.6):
        s.box(bar, 0, (0.06, 1.4), None, _PALE * 0.85)


def _tank(s: Sculptor) -> None:
    s.disc(0, 0, 0.86, 0.55, rgb("#b0a68c"), 0.2)
    s.ring(0, 0, 0.56, 0.09, None, rgb("#9a5f42"))
    s.disc(0, 0, 0.22, 0.63, _METAL, 0.06)


def _dish(s: Sculptor) -> None:
    s.box(0, 0, (1.2, 1.2), 0.12, _DARK * 1.5, 0.05)
    s.disc(0, 0, 0.8, 0.35, _PALE * 0.85)
    s.ring(0, 0, 0.86, 0.5, 0.58, _PALE, 0.25)
    for strut in s.ring_of(3):
        strut.rod((0, 0), (0, -0.7), 0.04, 0.66, _DARK * 1.6)


def _pipes(s: Sculptor) -> None:
    for y, colour in ((-0.16, rgb("#a8834e")), (0.16, _METAL)):
        s.rod((-1.25, y), (1.25, y), 0.11, 0.24, colour)
    for x in (-0.8, 0.8):
        s.box(x, 0, (0.16, 0.7), 0.28, _DARK * 1.5, 0.03)


def _fan(s: Sculptor) -> None:
    s.box(0, 0, (0.88, 0.88), 0.3, _METAL * 1.1, 0.06)
    s.disc(0, 0, 0.35, None, _DARK * 0.7)
    for blade in s.ring_of(3, 20):
        blade.box(0, 0, (0.09, 0.62), None, _METAL)
    s.disc(0, 0, 0.1, 0.35, _PALE)


def _vent(s: Sculptor) -> None:
    s.box(0, 0, (0.8, 0.7), 0.2, _METAL, 0.05)
    s.ribs(0, 0, (0.58, 0.48), None, _METAL, 0.16)


def _hatch(s: Sculptor) -> None:
    s.box(0, 0, (0.72, 0.72), 0.12, _AMBER * 0.9, 0.04)
    s.box(0, 0, (0.5, 0.5), 0.17, _METAL * 0.85, 0.04)


# The choices, the cells they take, and the share of the free roof that they are given.
_FITTINGS: tuple[tuple[tuple[Fitting, ...], tuple[int, int], float], ...] = (
    ((_landing_pad,), (4, 4), 0.1),
    ((_dome,), (3, 3), 0.1),
    ((_solar_panels, _solar_panels, _skylight), (3, 2), 0.25),
    ((_tank, _dish), (2, 2), 0.1),
    ((_pipes,), (3, 1), 0.08),
    ((_fan, _fan, _vent, _hatch), (1, 1), 0.22),
)
