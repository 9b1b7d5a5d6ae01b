"""What stands on each form of building's roof, and how it is set out."""

import math
import random
from collections.abc import Callable
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from cachetools import cached
from msgspec.structs import asdict
from shapely import affinity

from game.art.light import shining
from game.art.relief import Field, mix, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.footprint import Footprint
from game.model.theme import Theme
from game.table.measure import Point

MOST_EDGES = 600
"""A more intricate outline keeps square corners and a bare roof: shrinking it would hold up a frame."""


class Paints(NamedTuple):
    """What a roof's fittings take from the theme."""

    steel: Field
    iron: Field
    rust: Field
    glass: Field
    white: Field
    yellow: Field
    walls: Field
    trim: Field
    roof: Field
    stone: Field
    brick: Field
    lit: Field


def paints_of(theme: Theme) -> Paints:
    buildings, walls = theme.buildings, theme.walls
    return Paints(
        **{name: rgb(colour) for name, colour in asdict(theme.fittings).items()},
        walls=rgb(buildings.walls),
        trim=rgb(buildings.trim),
        roof=rgb(buildings.roofs[0]),
        stone=rgb(walls.stone),
        brick=rgb(walls.rubble),
        lit=shining(theme.light),
    )


Fitting = Callable[[Sculptor, Paints], None]
Kit = tuple[tuple[tuple[Fitting, ...], tuple[int, int], float], ...]
"""The choices, the cells they take, and the share of the free roof that they are given."""


# They are kept for as long as the footprint is, so they go with their table.
@cached(WeakKeyDictionary(), key=lambda footprint, kit, margin: footprint)
def laid_out(footprint: Footprint, kit: Kit, margin: float) -> list[tuple[Fitting, Point, float]]:
    """What stands on the roof, where, and at what scale. They are set out on a grid of cells, largest first."""
    if len(footprint.edges) > MOST_EDGES:
        return []
    x, y, angle = footprint.grain
    roof = footprint.polygon.buffer(-margin, join_style="mitre")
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
    for choices, (across, down), share in kit:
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


def _landing_pad(s: Sculptor, paint: Paints) -> None:
    s.disc(0, 0, 1.92, 0.1, paint.iron * 1.22, 0.08)
    s.ring(0, 0, 1.62, 0.1, None, paint.yellow)
    s.ring(0, 0, 0.48, 0.11, None, paint.white)
    for quarter in s.ring_of(4, 45):
        quarter.hull(((0, -0.72), (0.27, -1.25)), None, paint.white)
    for eighth in s.ring_of(8):
        eighth.disc(0, -1.75, 0.075, 0.16, paint.lit)


def _dome(s: Sculptor, paint: Paints) -> None:
    s.disc(0, 0, 1.44, 0.1, paint.iron * 1.4, 0.08)
    s.ball(0, 0, 1.22, 0.92, paint.white)
    for rib in s.ring_of(5):
        rib.box(0, 0, (0.035, 2.4), None, paint.steel * 0.9)
    s.ring(0, 0, 0.82, 0.035, None, paint.steel * 0.9)
    s.disc(0, 0, 0.27, None, paint.steel)


def _solar_panels(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (2.75, 1.8), 0.2, paint.steel * 1.15, 0.04)
    for column, row in product(range(5), range(3)):
        s.box((column - 2) * 0.53, (row - 1) * 0.56, (0.47, 0.5), None, paint.glass * (1 - 0.06 * (column + row)))


def _skylight(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (2.7, 1.6), 0.14, paint.white * 0.85, 0.05)
    s.box(0, 0, (2.45, 1.35), 0.62, paint.glass * 1.4, 0.67)
    for bar in (-0.6, 0, 0.6):
        s.box(bar, 0, (0.06, 1.4), None, paint.white * 0.85)


def _tank(s: Sculptor, paint: Paints) -> None:
    s.disc(0, 0, 0.86, 0.55, paint.white * 0.77, 0.2)
    s.ring(0, 0, 0.56, 0.09, None, paint.rust * 1.4)
    s.disc(0, 0, 0.22, 0.63, paint.steel, 0.06)


def _dish(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (1.2, 1.2), 0.12, paint.iron * 1.5, 0.05)
    s.disc(0, 0, 0.8, 0.35, paint.white * 0.85)
    s.ring(0, 0, 0.86, 0.5, 0.58, paint.white, 0.25)
    for strut in s.ring_of(3):
        strut.rod((0, 0), (0, -0.7), 0.04, 0.66, paint.iron * 1.6)


def _pipes(s: Sculptor, paint: Paints) -> None:
    for y, colour in ((-0.16, paint.yellow * 0.8), (0.16, paint.steel)):
        s.rod((-1.25, y), (1.25, y), 0.11, 0.24, colour)
    for x in (-0.8, 0.8):
        s.box(x, 0, (0.16, 0.7), 0.28, paint.iron * 1.5, 0.03)


def _fan(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (0.88, 0.88), 0.3, paint.steel * 1.1, 0.06)
    s.disc(0, 0, 0.35, None, paint.iron * 0.7)
    for blade in s.ring_of(3, 20):
        blade.box(0, 0, (0.09, 0.62), None, paint.steel)
    s.disc(0, 0, 0.1, 0.35, paint.white)


def _vent(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (0.8, 0.7), 0.2, paint.steel, 0.05)
    s.ribs(0, 0, (0.58, 0.48), None, paint.steel, 0.16)


def _hatch(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (0.72, 0.72), 0.12, paint.yellow * 0.9, 0.04)
    s.box(0, 0, (0.5, 0.5), 0.17, paint.steel * 0.85, 0.04)


def _chimney(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (0.95, 0.75), 0.5, paint.brick * 1.1, 0.05)
    for x in (-0.2, 0.2):
        s.disc(x, 0, 0.17, 0.62, paint.stone)
        s.disc(x, 0, 0.1, None, paint.iron * 0.5)


def _lantern(s: Sculptor, paint: Paints) -> None:
    """A glass roof over a lit room."""
    s.box(0, 0, (2.5, 1.6), 0.12, paint.iron, 0.04)
    for column, row in product(range(4), range(2)):
        pane = paint.lit * (0.88 - 0.1 * abs(column - 1.5) - 0.05 * row)
        s.box((column - 1.5) * 0.58, (row - 0.5) * 0.7, (0.48, 0.6), None, pane)


def _cupola(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (2.7, 2.7), 0.16, paint.walls, 0.08, 0.2)
    s.ball(0, 0, 1.15, 1.0, paint.trim * 1.15)
    for rib in s.ring_of(4):
        rib.box(0, 0, (0.05, 2.25), None, paint.walls)
    s.ball(0, 0, 0.17, 1.15, paint.yellow)


def _upper_room(s: Sculptor, paint: Paints) -> None:
    s.box(0, 0, (2.8, 1.85), 0.6, paint.walls, 0.1, 0.2)
    s.box(0, 0, (2.3, 1.35), None, paint.roof * 1.1, corner=0.1)
    s.box(0.6, 0, (0.55, 0.55), None, paint.iron)


def _awning(s: Sculptor, paint: Paints) -> None:
    for stripe in range(7):
        cloth = paint.trim if stripe % 2 == 0 else paint.white * 1.1
        s.box((stripe - 3) * 0.25, 0, (0.26, 1.65), 0.42 + 0.012 * (stripe - 3) ** 2, cloth)


def _rug(s: Sculptor, paint: Paints) -> None:
    red = paint.rust * 1.15
    s.box(0, 0, (1.7, 0.85), 0.02, red)
    s.box(0, 0, (1.45, 0.6), None, paint.white * 0.9)
    s.box(0, 0, (1.33, 0.48), None, red)
    s.hull(((0, -0.2), (0.45, 0), (0, 0.2)), None, paint.yellow)


def _jars(s: Sculptor, paint: Paints) -> None:
    for x, y, radius in (-0.18, -0.14, 0.27), (0.24, 0.02, 0.2), (-0.04, 0.28, 0.17):
        s.ball(x, y, radius, radius * 1.6, paint.brick * 1.1)
        s.disc(x, y, radius * 0.42, None, paint.iron)


def _stack(s: Sculptor, paint: Paints) -> None:
    """A furnace's chimney, still alight."""
    s.disc(0, 0, 0.95, 0.3, paint.iron * 1.5, 0.1)
    s.disc(0, 0, 0.78, 1, paint.trim, 0.2)
    s.ring(0, 0, 0.6, 0.12, None, paint.white * 0.8)
    s.disc(0, 0, 0.48, None, paint.iron * 0.4)
    for heat in 0.2, 0.45, 0.9:
        s.disc(0, 0, 0.4 - heat * 0.28, None, mix(paint.iron * 0.4, paint.lit * 0.8, heat))


MACHINERY: Kit = (
    ((_landing_pad,), (4, 4), 0.1),
    ((_dome,), (3, 3), 0.1),
    ((_solar_panels, _solar_panels, _skylight), (3, 2), 0.25),
    ((_tank, _dish), (2, 2), 0.1),
    ((_pipes,), (3, 1), 0.08),
    ((_fan, _fan, _vent, _hatch), (1, 1), 0.22),
)
CHIMNEYS: Kit = (((_chimney,), (1, 1), 0.06),)
TERRACE: Kit = (
    ((_cupola,), (3, 3), 0.08),
    ((_upper_room,), (3, 2), 0.15),
    ((_awning,), (2, 2), 0.12),
    ((_rug,), (2, 1), 0.06),
    ((_jars,), (1, 1), 0.12),
)
LANTERNS: Kit = (((_lantern,), (3, 2), 0.25), ((_chimney,), (1, 1), 0.12))
FURNACES: Kit = (((_stack,), (2, 2), 0.13), ((_tank,), (2, 2), 0.06), ((_pipes,), (3, 1), 0.1), ((_fan,), (1, 1), 0.06))
