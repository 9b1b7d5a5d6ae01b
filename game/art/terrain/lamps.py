"""Where the lamps stand: along streets and bridges, round houses, and as a fire in a ruin."""

import math
from collections.abc import Iterator

import shapely

from game.art.light import LAMP_REACH, Lamp, shining
from game.art.relief import Relief, rgb
from game.art.sculptor import Sculptor
from game.art.terrain.footprint import Footprint, Station
from game.model.theme import Theme

# How far apart they stand, on alternate sides, how far inside the edge, and how far their light goes.
_ROWS = {"road": (5.5, 0.3, LAMP_REACH), "track": (9.0, -0.1, 2.8), "bridge": (2.5, 0.35, 2.8)}
_POST = 1.05


def put_up_lamps(relief: Relief, kind: str, footprint: Footprint, theme: Theme) -> Iterator[Lamp]:
    """Paints each that is near the relief, and gives its light."""
    if kind == "building":
        for x, y, angle, *_ in footprint.stations(2.6, relief, LAMP_REACH):
            yield Lamp(x + math.sin(angle) * 0.3, y - math.cos(angle) * 0.3, 0.6, 1.9)
    elif kind == "ruins" and footprint.girth > 1.5:
        middle = footprint.polygon.representative_point()
        aside = shapely.Point(middle.x + footprint.girth * 0.35, middle.y + footprint.girth * 0.3)
        # Off the middle if there is room, since an objective often stands there.
        at = aside if footprint.polygon.contains(aside.buffer(0.5)) else middle
        yield _fire(Sculptor(relief, (at.x, at.y)), theme)
    elif kind in _ROWS:
        span, inside, reach = _ROWS[kind]
        for station in footprint.stations(span, relief, reach):
            if station.span > span * 0.6 and _has_lamp(station):
                yield _street_lamp(Sculptor(relief, station[:2], station.angle).at(0, inside), reach, theme)


def _has_lamp(station: Station) -> bool:
    """Every other one. The two sides of a street are counted from opposite ends, and their lamps are staggered."""
    back = math.cos(station.angle - 0.8) < 0
    return (station.of - station.number if back else station.number) % 2 == 0


def _street_lamp(post: Sculptor, reach: float, theme: Theme) -> Lamp:
    """Square and barred, so that nobody takes it for a stamina marker."""
    iron = rgb(theme.fittings.iron) * 0.8
    post.rod((0, -0.36), (0, 0), 0.035, None, iron)
    post.box(0, 0, (0.3, 0.3), None, iron)
    for pane in post.ring_of(4):
        pane.hull(((0.02, 0.05), (0.095, 0.125)), None, shining(theme.light))
    return Lamp(*post.origin, _POST, reach)


def _fire(hearth: Sculptor, theme: Theme) -> Lamp:
    hearth.disc(0, 0, 0.3, None, rgb(theme.fittings.iron) * 0.4)
    for stone in hearth.ring_of(8):
        stone.ball(0, 0.3, 0.09, 0.26, rgb(theme.ground.pebbles) * 0.7)
    for flame in hearth.ring_of(5):
        flame.hull(((0.08, 0), (0, 0.22)), None, shining(theme.light) * rgb(theme.light.glow) ** 3 * 0.7)
    hearth.disc(0, 0, 0.07, None, shining(theme.light))
    return Lamp(*hearth.origin, 0.8, 3)
