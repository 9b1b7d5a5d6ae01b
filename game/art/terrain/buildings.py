"""Buildings: concrete bunkers, timber lodges, adobe, town houses and rusting works."""

import random
from collections.abc import Callable, Iterator
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from cachetools import cached

from game.art.light import TALLEST, shining
from game.art.noise import chance, clouds
from game.art.relief import Field, Relief, mix, ramp, rgb
from game.art.sculptor import Sculptor
from game.art.terrain import rooftops
from game.art.terrain.details import apron, settle
from game.art.terrain.footprint import Footprint
from game.art.terrain.masonry import paving
from game.art.terrain.rooftops import MOST_EDGES, Kit
from game.model.theme import BuildingForm, Theme
from game.rules.questions.steps import Steps

_ROOF_HEIGHT = 1.4
_WIDEST_SLOPE = 3.0


def paint_building(relief: Relief, footprint: Footprint, theme: Theme) -> Steps[None]:
    depth = yield from footprint.depth(relief, _WIDEST_SLOPE if theme.buildings.form == "lodges" else 1.4)
    stains, within = clouds(relief, 1.0, 29), relief.inside(depth)
    relief.tint(rgb(theme.ground.worn), apron(depth, 0.42, stains) * 0.6)
    yield
    relief.lay(rgb(theme.buildings.walls) * 0.76, 0.14, within)
    relief.limit = within
    yield from _FORMS[theme.buildings.form](relief, footprint, depth, theme)
    relief.colour *= 1 + (stains * 0.022 + clouds(relief, 0.12, 30) * 0.012) * within
    np.minimum(relief.height, TALLEST, out=relief.height, where=within > 0)


def _bunker(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """Sloping walls with lit windows, a parapet, and a roof full of machinery."""
    slim = _slimness(footprint)
    if upper := _chamfered(footprint):
        depth = yield from upper.depth(relief, 1.2)
    slope = 0.95 + ramp(depth, 0.1 * slim, 0.45 * slim) * 0.48
    relief.lay(rgb(theme.buildings.walls), slope, relief.inside(depth - 0.1 * slim))
    yield
    relief.lay(rgb(theme.buildings.trim), _ROOF_HEIGHT + 0.13, relief.inside(depth - 0.45 * slim))
    yield
    luck, joints = paving(relief, footprint, (0.9, 1.5))
    yield
    roof = _roof_colour(footprint, theme) * (0.96 + luck * 0.08 - joints * 0.22)
    relief.lay(roof, _ROOF_HEIGHT, relief.inside(depth - 0.6 * slim))
    yield from settle(relief, theme.ground, relief.inside(depth))
    for wall, glass in _windows(relief, footprint, 0.85, theme):
        wall.box(0, 0.27 * slim, (0.56, 0.2 * slim), None, rgb(theme.fittings.iron) * 1.3)
        wall.box(0, 0.27 * slim, (0.48, 0.12 * slim), None, glass)
        yield
    yield from _furnish(relief, footprint, rooftops.MACHINERY, 0.72, theme)


def _lodge(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """A hipped roof of shingles. Snow lies thick on it, and has slid from the eaves."""
    slim, pitch = _slimness(footprint), 0.85 + depth.clip(0, _WIDEST_SLOPE) * 0.36
    relief.lay(rgb(theme.buildings.trim), 0.85, relief.inside(depth - 0.03))
    shingles = yield from _tiling(relief, footprint, depth, 0.24)
    relief.lay(_roof_colour(footprint, theme) * shingles, pitch + shingles * 0.04, relief.inside(depth - 0.14 * slim))
    yield
    if dusting := theme.ground.dusting:
        blanket = depth + clouds(relief, 1.3, 39) * 0.11 + clouds(relief, 0.35, 40) * 0.02 - (1.02 - dusting) * slim
        yield
        relief.lay(rgb(theme.ground.dust), pitch + 0.05 + np.sqrt(ramp(blanket, 0, 0.2)) * 0.1, relief.inside(blanket))
    for wall, glass in _windows(relief, footprint, 1.2, theme):
        dormer = wall.at(0, 0, scale=slim, lift=1)
        dormer.box(0, 0.42, (0.74, 0.5), 0.16, rgb(theme.buildings.walls))
        for side in dormer.both():
            side.box(0.15, 0.33, (0.23, 0.2), None, glass)
        cap = mix(_roof_colour(footprint, theme), rgb(theme.ground.dust), min(1, dusting * 2))
        dormer.hull(((0.44, 0.5), (0.44, 0.85), (0, 1.3)), 0.42, cap, 0.2)
        yield
    yield from _furnish(relief, footprint, rooftops.CHIMNEYS, 1.3, theme, 1.6)


def _adobe(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """Thick, soft-edged walls round a flat roof that is lived on. The ends of its beams stick out."""
    slim, daub = _slimness(footprint), clouds(relief, 0.5, 39)
    inwards = depth / slim + daub * 0.012
    relief.lay(rgb(theme.buildings.walls) * 0.95, 1.15 + ramp(inwards, 0, 0.25) * 0.25, relief.inside(depth - 0.04))
    for station in footprint.stations(0.55, relief):
        beam = Sculptor(relief, station[:2], station.angle, slim)
        beam.rod((0, 0.06), (0, 0.3), 0.06, 1.46 / slim, rgb(theme.roads.timber) * 0.6)
        yield
    parapet = _ROOF_HEIGHT + 0.2 - ((inwards - 0.42) / 0.2).clip(-1, 1) ** 2 * 0.1
    relief.lay(rgb(theme.buildings.walls) * (1 + daub * 0.02), parapet, relief.inside((inwards - 0.22) * slim))
    yield
    luck, joints = paving(relief, footprint, (0.45, 0.45))
    yield
    roof = _roof_colour(footprint, theme) * (0.95 + luck * 0.1 - joints * 0.14)
    relief.lay(roof, _ROOF_HEIGHT - 0.05, on_roof := relief.inside((inwards - 0.62) * slim))
    yield from settle(relief, theme.ground, on_roof)
    yield from _furnish(relief, footprint, rooftops.TERRACE, 0.7, theme)


def _townhouse(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """A mansard roof: steep tiles with a row of dormers, round a leaded top."""
    slim, trim = _slimness(footprint), rgb(theme.buildings.trim)
    relief.lay(rgb(theme.buildings.walls), 0.85, relief.inside(depth - 0.03))
    tiles = yield from _tiling(relief, footprint, depth, 0.2)
    slope = 0.85 + ramp(depth, 0, 1.05 * slim) * 0.55 + tiles * 0.04
    relief.lay(_roof_colour(footprint, theme) * tiles, slope, relief.inside(depth - 0.15 * slim))
    yield
    relief.lay(trim * 0.85, _ROOF_HEIGHT + 0.1, relief.inside(depth - 1.05 * slim))
    luck, joints = paving(relief, footprint, (0.5, 3))
    yield
    lead = rgb(theme.fittings.white) * 0.52 * (1 + luck * 0.1 - joints * 0.25)
    relief.lay(lead, _ROOF_HEIGHT + 0.04, relief.inside(depth - 1.15 * slim))
    yield from settle(relief, theme.ground, relief.inside(depth))
    for wall, glass in _windows(relief, footprint, 0.95, theme):
        dormer = wall.at(0, 0, scale=slim, lift=1)
        dormer.box(0, 0.5, (0.62, 0.52), 0.32, rgb(theme.fittings.iron))
        dormer.hull(((0.36, 0.68), (0.36, 0.8), (0, 1.02)), 0.44, trim * 0.8, 0.08)
        for side in dormer.both():
            side.box(0.135, 0.47, (0.21, 0.34), None, glass)
        yield
    yield from _furnish(relief, footprint, rooftops.LANTERNS, 1.2, theme)


def _works(relief: Relief, footprint: Footprint, depth: Field, theme: Theme) -> Steps[None]:
    """A saw-toothed roof of corrugated sheets, rusted, with some fallen in."""
    slim, (along, across) = _slimness(footprint), relief.turned(*footprint.grain)
    relief.lay(rgb(theme.buildings.walls), _ROOF_HEIGHT, relief.inside(depth - 0.06 * slim))
    yield
    tooth, luck = along / 1.3 % 1, chance(np.floor(along / 1.3), np.floor(across / 0.6), footprint.seed % 200)
    ribs = np.sin(across * 31) * min(1, 0.05 / relief.pixel) ** 2
    yield
    rust = ramp(clouds(relief, 0.9, 39) + clouds(relief, 0.15, 40) * 0.35 + luck * 2.4 + tooth, 1.2, 2.6)
    sheets = mix(_roof_colour(footprint, theme), rgb(theme.buildings.trim), rust) * (0.9 + luck * 0.2 + ribs * 0.08)
    yield
    gaps = np.maximum(ramp(tooth, 0.8, 0.83), (luck < 0.09) * (1 - relief.line(tooth % 0.4 - 0.2, 0.07)))
    height = _ROOF_HEIGHT - 0.15 + np.minimum(tooth, 4 - 4 * tooth) * 0.35 + ribs * 0.006
    relief.lay(mix(sheets, rgb(theme.fittings.iron) * 0.7, gaps), height, relief.inside(depth - 0.28 * slim))
    yield from settle(relief, theme.ground, relief.inside(depth))
    yield from _furnish(relief, footprint, rooftops.FURNACES, 0.45, theme, 1.5)


def _roof_colour(footprint: Footprint, theme: Theme) -> Field:
    return rgb(theme.buildings.roofs[footprint.seed % len(theme.buildings.roofs)])


def _tiling(relief: Relief, footprint: Footprint, depth: Field, course: float) -> Steps[Field]:
    """How light each pixel is, about 1, in courses of tiles that follow the eaves."""
    along, across = relief.turned(*footprint.grain)
    yield
    row = np.floor(depth / course)
    luck = chance(np.floor((along + across * 0.999) / 0.3 + row * 0.5), row)
    return np.asarray(0.86 + luck * 0.24 - relief.line(depth - (row + 1) * course, 0.09) * 0.3)


def _windows(relief: Relief, footprint: Footprint, span: float, theme: Theme) -> Iterator[tuple[Sculptor, Field]]:
    """A place on the wall for each, clear of the corners, and the colour of its glass."""
    for station in footprint.stations(span, relief):
        if 0 < station.number < station.of - 1:
            lit = random.Random(f"{station.x:.2f} {station.y:.2f}").random() < 0.6 + theme.light.lamps * 0.15
            glass = shining(theme.light) * 0.9 if lit else rgb(theme.fittings.glass) * 0.75
            yield Sculptor(relief, station[:2], station.angle), glass


def _furnish(
    relief: Relief, footprint: Footprint, kit: Kit, margin: float, theme: Theme, floor: float = _ROOF_HEIGHT
) -> Steps[None]:
    for fitting, middle, scale in rooftops.laid_out(footprint, kit, margin * _slimness(footprint)):
        if relief.window((*middle, *middle), scale * 3):
            fitting(Sculptor(relief, middle, footprint.grain[2], scale, floor), rooftops.paints_of(theme))
            yield


def _slimness(footprint: Footprint) -> float:
    """The share of their full thickness that a small building's walls keep."""
    return min(1, footprint.girth / 1.9)


# It is kept for as long as the footprint is, so it goes with its table.
@cached(WeakKeyDictionary(), key=lambda footprint: footprint)
def _chamfered(footprint: Footprint) -> Footprint | None:
    """The walls, with their corners cut off. None for a shape that would lose more than its corners."""
    if len(footprint.edges) > MOST_EDGES:
        return None
    cut = 0.62 * _slimness(footprint)
    walls = footprint.polygon.buffer(-cut, join_style="mitre").buffer(cut, join_style="bevel")
    whole = isinstance(walls, shapely.Polygon) and walls.area > 0.9 * footprint.polygon.area
    return Footprint(walls) if whole else None


_FORMS: dict[BuildingForm, Callable[[Relief, Footprint, Field, Theme], Steps[None]]] = {
    "bunkers": _bunker,
    "lodges": _lodge,
    "adobe": _adobe,
    "townhouses": _townhouse,
    "works": _works,
}
