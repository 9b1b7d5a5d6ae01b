"""What missions build on the table (N3). Each stands on a concrete pad, so that it is never taken for a vehicle."""

from game.art.models.parts import CANVAS, GLASS, GUNMETAL, IRON, RUBBER, STEEL, WHITE, WOOD, Livery, lamp, rivets
from game.art.relief import Field, rgb
from game.art.sculptor import Sculptor
from game.table.measure import on_bearing

_CONCRETE, _HAZARD, _OLIVE, _CELLS = rgb("#a8a598"), rgb("#f2c230"), rgb("#7d8a4e"), rgb("#2c4468")


def _octagon(s: Sculptor, radius: float, top: float, colour: Field, bevel: float) -> None:
    s.plate([on_bearing((0, 0), 22.5 + 45 * each, radius) for each in range(8)], top, colour, bevel)


def _crate(s: Sculptor, size: float, top: float, colour: Field) -> None:
    s.box(0, 0, (size, size), top, colour, 2.5)
    for brace in s.at(0, 0, 45), s.at(0, 0, -45):
        brace.box(0, 0, (3, size * 1.15), None, colour * 0.62)


def _drum(s: Sculptor, x: float, y: float, colour: Field) -> None:
    s.disc(x, y, 11, 30, colour, 2)
    s.ring(x, y, 8, 1.6, None, colour * 0.55)
    s.disc(x + 3, y - 3, 2, None, STEEL)


def depot(s: Sculptor, paint: Livery) -> None:
    """A fuel tank, a ribbed shed, and a yard of stores."""
    _octagon(s, 95, 8, _CONCRETE * 0.8, 4)
    s.ribs(0, 78, (62, 9), None, _HAZARD, 13, slant=1)
    s.rod((-30, -44), (40, -44), 4.5, 26, STEEL)
    s.rod((-44, -20), (-44, 22), 4.5, 24, STEEL)
    s.disc(-32, -32, 45, 44, paint.shade, 4)
    s.ball(-32, -32, 39, 76, paint.main)
    s.plate(((-32, -55), (-19, -31), (-45, -31)), None, paint.trim)
    s.disc(-32, -28, 13.4, None, paint.trim)
    s.box(47, -12, (52, 92), 44, paint.main, 22, 3)
    for y in range(-48, 30, 12):
        s.box(47, y, (52, 2.4), None, paint.shade)
    s.box(47, -12, (9, 74), 47, paint.trim, 3)
    lamp(s, 47, 41, 4, 24, paint)
    _crate(s.at(-54, 36, -8), 29, 28, WOOD * 1.2)
    _crate(s.at(-28, 54, 6), 27, 26, _OLIVE * 1.15)
    _crate(s.at(-42, 44, 24), 21, 44, CANVAS * 1.1)
    for x, y, colour in (2, 30, paint.trim), (6, 54, paint.main), (30, 57, _OLIVE * 1.15):
        _drum(s, x, y, colour)


def mast(s: Sculptor, paint: Livery) -> None:
    """A dish on three braced legs."""
    _octagon(s, 95, 8, _CONCRETE * 0.8, 4)
    for leg in s.ring_of(3, 60):
        leg.box(0, -72, (32, 26), 20, paint.main, 6)
        for side in leg.both():
            side.rod((9, -72), (4, -10), 3.5, 26, STEEL, rise=26)
        lamp(leg, 0, -76, 4.5, 34, paint)
    for bay in s.at(0, 0, 120), s.at(0, 0, 240):
        bay.box(0, -66, (46, 27), 20, STEEL, 2)
        for x in (-14, 0, 14):
            bay.box(x, -66, (12, 21), None, _CELLS)
    s.box(0, -68, (40, 26), 26, paint.shade, 5)
    s.ribs(0, -70, (26, 12), 27, GUNMETAL, 5)
    for radius, top in (42, 58), (30, 55), (18, 52):
        s.ring(0, 0, radius + 7, 15 if radius > 18 else 50, top, WHITE * (0.62 + radius / 130), 2)
    s.ring(0, 0, 54, 9, 66, paint.main, 3.5)
    for strut in s.ring_of(3):
        strut.rod((0, -48), (0, 0), 2.4, 70, IRON * 1.3, rise=14)
    lamp(s, 0, 0, 7, 94, paint)


def bunker(s: Sculptor, paint: Livery) -> None:
    """A sloped pillbox in a ring of sandbags."""
    _octagon(s, 90, 6, _CONCRETE * 0.6, 3)
    for number, bag in enumerate(s.ring_of(18, 190)):
        if number not in (0, 17):
            bag.rod((-6, -82), (6, -82), 9, 20, CANVAS * (0.94 + number % 3 * 0.07))
    s.ribs(0, 74, (30, 28), 14, _CONCRETE, 8)
    _octagon(s, 73, 46, _CONCRETE * 1.08, 20)
    for wall in s.ring_of(8):
        wall.box(0, -58, (24, 6), None, GLASS * 0.7)
    _octagon(s, 49, 54, paint.main, 6)
    for edge in s.ring_of(4):
        rivets(edge, (-13, -36), (13, -36), 3, 56, paint.trim)
    s.disc(0, 0, 24, 60, paint.trim, 5)
    s.disc(0, 0, 15, 64, GUNMETAL, 4)
    s.box(0, 0, (16, 4), 67, RUBBER)
    lamp(s, 27, -24, 4, 62, paint)
