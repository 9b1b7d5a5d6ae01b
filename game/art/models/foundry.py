"""The Foundry: angular mining machines in iron and copper, with hazard stripes and a single burning eye."""

from game.art.models.parts import GUNMETAL, IRON, RUBBER, STEEL, Livery, barrel, exhaust, fan, lamp, rivets, tracks
from game.art.relief import rgb
from game.art.sculptor import Sculptor

_COPPER, _SMOKE = rgb("#c98a55"), rgb("#a9a6a2")


def _hazard(s: Sculptor, x: float, y: float, size: tuple[float, float], top: float, paint: Livery) -> None:
    s.ribs(x, y, size, top, paint.trim, 14, 1)


def _leg(s: Sculptor, degrees: float, knee: float, bend: float, shin: float, paint: Livery, girth: float = 7) -> None:
    thigh = s.at(0, 0, degrees)
    thigh.rod((0, -20), (0, -knee), girth * 0.7, 24, STEEL * 0.9, rise=10)
    lower = thigh.at(0, -knee, bend)
    lower.rod((0, 0), (0, -shin), girth * 0.4, 26, STEEL, rise=-18)
    lower.hull(((girth * 0.45, -shin * 0.74), (girth * 1.15, -4), (girth * 0.6, 4)), 38, paint.main, girth * 0.7)
    lower.ball(0, 2, girth * 0.85, 43, _COPPER)


def _saw(s: Sculptor, x: float, y: float, radius: float) -> None:
    for square in s.at(x, y).ring_of(3):
        square.box(0, 0, (radius * 1.5, radius * 1.5), 22, STEEL * 1.1)
    s.disc(x, y, radius * 0.78, 24, STEEL, 2)
    s.ball(x, y, radius * 0.3, 32, _COPPER)


def tankette(s: Sculptor, paint: Livery) -> None:
    s = s.at(0, 8)
    tracks(s, 47, (32, 118))
    s.hull(((26, -58), (40, -30), (40, 46), (28, 62)), 34, paint.main, 10)
    _hazard(s, 0, 48, (50, 16), 36, paint)
    s.hull(((15, -28), (28, -4), (17, 28)), 56, paint.light, 8)
    barrel(s, 0, -28, -104, 7.5, 53)
    lamp(s, 0, 2, 10, 66, paint)


def scuttler(s: Sculptor, paint: Livery) -> None:
    s = s.at(0, 12)
    for side in s.both():
        _leg(side, 82, 60, 28, 42, paint, 11)
        _leg(side, 132, 54, 26, 36, paint, 11)
        _saw(side, 36, -70, 30)
        side.rod((22, -20), (36, -66), 6.5, 38, GUNMETAL)
    s.hull(((18, -44), (40, -14), (36, 28), (14, 52)), 54, paint.main, 16)
    _hazard(s, 0, 20, (32, 18), 56, paint)
    lamp(s, 0, -14, 11, 66, paint)


def drone(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        side.plate(((10, -26), (58, -16), (58, 10), (10, 14)), 24, GUNMETAL, 4)
        fan(side, 60, -4, 38, 34, paint.main)
        side.rod((9, -50), (9, -90), 4.5, 28, STEEL)
    s.hull(((7, 66), (0, 104)), 28, STEEL, 4)
    s.ball(0, 44, 21, 44, paint.trim, 1.7)
    for y in (30, 47, 64):
        s.box(0, y, (42, 8), None, RUBBER)
    s.hull(((11, -62), (24, -34), (21, 6), (10, 20)), 50, paint.main, 10)
    lamp(s, 0, -30, 10, 61, paint)


def jet(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        for x in (46, 62):
            side.rod((x, 10), (x, -36), 4.5, 16, STEEL)
            side.ball(x, -37, 4.6, 18, _COPPER, 1.7)
        side.plate(((14, 0), (92, -22), (98, -6), (44, 52), (14, 56)), 26, paint.main, 7)
        side.plate(((68, -15), (77, -18), (77, 16), (68, 26)), None, paint.trim)
        side.rod((96, -34), (96, 0), 3.5, 30, IRON * 1.4)
        side.plate(((8, -66), (36, -48), (36, -40), (8, -42)), 24, paint.shade, 3)
        side.plate(((16, 58), (48, 80), (46, 96), (16, 80)), 30, paint.shade, 4)
        exhaust(side, 17, 76, 10, 40, paint)
        side.rod((19, 4), (17, 64), 12, 42, GUNMETAL)
        side.box(18, 46, (23, 6), None, _COPPER)
    s.hull(((0, -108), (14, -62), (18, -10), (8, 66)), 52, paint.main, 12)
    s.hull(((0, -108), (7, -86)), None, paint.trim)
    _hazard(s, 0, 8, (15, 40), 53, paint)
    lamp(s, 0, -44, 7, 60, paint)


def automaton(s: Sculptor, paint: Livery) -> None:
    s.box(-24, -16, (20, 40), 14, GUNMETAL, 4)
    s.box(24, 46, (20, 40), 14, GUNMETAL, 4)
    for side in s.both():
        side.disc(15, 54, 14, 62, _COPPER, 5)
        side.disc(15, 54, 6, None, RUBBER)
    s.box(0, 18, (70, 46), 52, paint.shade, 8)
    s.rod((-48, 4), (-46, -38), 7, 46, STEEL)
    for finger in s.at(-46, -40).both():
        finger.plate(((2, 4), (16, -8), (8, -30)), 48, STEEL, 3)
    s.box(44, -32, (24, 54), 54, GUNMETAL, 5)
    s.ribs(44, -36, (15, 30), 56, _COPPER * 1.1, 9)
    barrel(s, 44, -56, -88, 6, 52)
    for side in s.both():
        side.plate(((24, -8), (54, -8), (66, 6), (66, 36), (24, 42)), 66, paint.main, 8)
        side.box(50, 17, (7, 46), None, paint.trim)
    s.hull(((12, -20), (21, -4), (18, 28)), 78, STEEL, 6)
    lamp(s, 0, -2, 8, 86, paint)


def walker(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        _leg(side, 62, 60, -26, 42, paint, 8.5)
        _leg(side, 96, 60, 12, 38, paint, 8.5)
        _leg(side, 134, 60, 24, 40, paint, 8.5)
        side.rod((16, -30), (27, -58), 5, 32, GUNMETAL)
        side.plate(((22, -56), (36, -62), (30, -80), (16, -92)), 36, STEEL, 4)
    s.hull(((24, 14), (27, 46), (13, 68)), 48, paint.shade, 9)
    s.ribs(0, 46, (26, 24), 50, _COPPER, 7)
    s.hull(((15, -46), (33, -20), (33, 12), (20, 30)), 58, paint.main, 12)
    for side in s.both():
        rivets(side, (19, -16), (19, 12), 3, 60, paint.trim)
    s.rod((0, -20), (0, -92), 5, 66, STEEL)
    for y in (-52, -63, -74):
        s.box(0, y, (16, 5), 68, _COPPER * 1.1, 1.5)
    s.ball(0, -95, 5, 69, paint.glow)
    s.box(0, -4, (22, 46), 70, paint.trim, 5, 3)
    lamp(s, 0, -10, 7, 78, paint)


def overseer(s: Sculptor, paint: Livery) -> None:
    s.ring(0, 0, 68, 8, 22, _COPPER, 3)
    for mast in s.ring_of(3):
        mast.rod((0, -30), (0, -88), 4, 30, STEEL)
        lamp(mast, 0, -84, 6, 38, paint)
    for vane in s.ring_of(3, 60):
        vane.rod((0, -30), (0, -60), 8, 28, GUNMETAL)
        vane.hull(((16, -88), (38, -68), (26, -52)), 38, paint.main, 7)
        _hazard(vane, 0, -69, (32, 13), 39, paint)
    s.ball(0, 0, 45, 72, paint.main)
    for seam in s.ring_of(3, 30):
        seam.box(0, 0, (2.5, 88), None, paint.shade * 0.6)
    s.disc(0, -8, 26, 74, paint.trim, 5)
    lamp(s, 0, -9, 14, 86, paint)
    s.ball(0, -11, 4.5, 89, RUBBER, 1.9)


def dynamo(s: Sculptor, paint: Livery) -> None:
    for y in (-40, 42):
        tracks(s.at(0, y), 50, (26, 56))
    s.hull(((30, -76), (50, -48), (50, 56), (36, 78)), 30, paint.main, 8)
    _hazard(s, 0, 68, (60, 12), 32, paint)
    s.disc(0, 14, 44, 42, IRON * 1.25, 7)
    s.disc(0, 14, 34, 43, paint.glow * 0.9)
    for coil in s.at(0, 14).ring_of(8, 22.5):
        coil.box(0, -33, (13, 24), 52, _COPPER, 4)
    s.ring(0, 14, 23, 6, 54, paint.shade, 2)
    s.ball(0, 14, 16, 62, paint.glow)
    s.box(0, -48, (42, 26), 40, paint.shade, 5)
    s.rod((0, -46), (0, -66), 14, 52, GUNMETAL, rise=12)
    s.ring(0, -70, 15, 6, 70, STEEL, 2)
    s.disc(0, -70, 9, 66, RUBBER * 0.5)
    for side in s.both():
        side.disc(35, -38, 8, 50, STEEL, 3)
        side.disc(35, -38, 4, None, RUBBER * 0.6)


def surveyor(s: Sculptor, paint: Livery) -> None:
    s = s.at(0, 6, scale=1.2)
    for degrees in (70, 180, 290):
        _leg(s, degrees, 50, 0, 32, paint, 14)
    s.hull(((16, -36), (38, 0), (22, 40)), 44, paint.shade, 10)
    _hazard(s, 0, 28, (36, 16), 46, paint)
    s.disc(0, -2, 31, 54, _COPPER, 5)
    for side in s.both():
        side.box(24, -4, (12, 34), 68, paint.main, 4)
    s.rod((0, 8), (0, -50), 15, 74, paint.light)
    s.box(0, -24, (30, 7), None, paint.trim)
    s.hull(((25, -80), (15, -54)), 74, GUNMETAL, 5)
    s.ball(0, -82, 19, 78, paint.glow, 0.6)


def smelter(s: Sculptor, paint: Livery) -> None:
    tracks(s.at(0, 4), 50, (26, 132))
    s.hull(((24, -72), (44, -46), (44, 56), (32, 72)), 32, paint.main, 8)
    _hazard(s, 0, -58, (46, 13), 34, paint)
    s.rod((0, -40), (0, -88), 6, 44, GUNMETAL)
    s.hull(((12, -100), (6, -84)), 46, _COPPER, 3)
    s.disc(0, -16, 33, 54, IRON * 1.3, 8)
    s.disc(0, -16, 22, 55, paint.glow * 0.9)
    for x in (-11, 0, 11):
        s.box(x, -16, (4, 42), 58, IRON)
    for side in s.both():
        side.rod((18, 4), (25, 34), 6, 44, _COPPER)
        side.ring(25, 36, 18, 7, 72, STEEL, 2)
        side.disc(25, 36, 11, 66, RUBBER * 0.5)
    for x, y, radius in ((27, 46, 10), (36, 62, 15), (24, 78, 17), (-24, 47, 10), (-31, 63, 14), (-14, 79, 18)):
        s.ball(x, y, radius, 50 + y * 0.6, _SMOKE * (0.62 + y / 220))
