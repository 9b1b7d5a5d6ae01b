"""The Harrow League: brimmed helmets, bedrolls and wooden stocks, and riveted farm machines."""

from game.art.models.parts import (
    BRASS,
    CANVAS,
    GLASS,
    GUNMETAL,
    IRON,
    RUBBER,
    STEEL,
    WOOD,
    Livery,
    arm,
    barrel,
    exhaust,
    fan,
    lamp,
    rivets,
    tracks,
)
from game.art.relief import rgb
from game.art.sculptor import Sculptor

_OLIVE, _SKIN = rgb("#7d8a4e"), rgb("#d9a57c")


def _trooper(s: Sculptor, paint: Livery, pack: bool = True) -> None:
    """Stands with both hands on a weapon that lies along x = 26."""
    s.ball(-22, -14, 13, 14, RUBBER * 1.4, 1.7)
    s.ball(26, 46, 13, 14, RUBBER * 1.4, 1.6)
    if pack:
        s.box(-4, 50, (54, 36), 52, paint.shade, 8, 9)
        s.rod((-28, 68), (20, 68), 12, 58, CANVAS)
        for x in (-18, 10):
            s.box(x, 60, (5, 42), None, WOOD * 0.8)
    s.rod((-26, 14), (24, 22), 24, 54, paint.main)
    arm(s, (-38, 8), (-26, -28), (18, -46), paint.main, _SKIN, 12)
    arm(s, (38, 20), (54, -2), (32, -14), paint.main, _SKIN, 12)
    s.ball(-39, 11, 19, 60, paint.light)
    s.ball(38, 22, 19, 60, paint.light)


def _helmet(s: Sculptor, paint: Livery) -> None:
    s.disc(-3, 12, 27, 72, paint.trim * 0.82, 4)
    s.ball(-3, 13, 20, 88, paint.trim)


def rifleman(s: Sculptor, paint: Livery) -> None:
    _trooper(s, paint)
    s.box(26, -28, (14, 70), 62, WOOD, 4, 4)
    s.rod((26, -20), (26, -92), 5, 67, STEEL)
    s.box(26, -22, (12, 24), 69, GUNMETAL, 3)
    _helmet(s, paint)


def gunner(s: Sculptor, paint: Livery) -> None:
    _trooper(s, paint)
    for leg in s.at(26, -66).both():
        leg.rod((0, 0), (27, -14), 4, 40, GUNMETAL)
    for round_ in range(6):
        s.box(42 + round_ * 6, -30 + round_**2 * 1.1, (5, 22), 64, BRASS * 1.1, 1.5)
    s.box(74, 14, (24, 32), 50, _OLIVE, 4)
    s.box(26, -20, (25, 46), 68, IRON * 1.3, 5)
    s.ribs(26, -60, (19, 38), 67, STEEL, 9)
    barrel(s, 26, -76, -98, 5, 66)
    _helmet(s, paint)


def grenadier(s: Sculptor, paint: Livery) -> None:
    _trooper(s, paint, pack=False)
    s.box(-2, 50, (62, 26), 50, WOOD, 5, 5)
    for x in (-26, -2, 22):
        s.ball(x, 60, 11.5, 64, _OLIVE * 1.15, 1.45)
        s.box(x, 60, (21, 5), None, paint.trim)
    s.box(26, -6, (14, 34), 62, WOOD, 4, 4)
    s.rod((26, -40), (26, -70), 12, 70, GUNMETAL)
    s.box(26, -78, (29, 11), 72, STEEL, 3)
    s.box(28, -36, (44, 29), 75, _OLIVE * 1.1, 10, 8)
    for x in (17, 28, 39):
        s.box(x, -36, (3, 26), None, RUBBER)
    _helmet(s, paint)


def lancer(s: Sculptor, paint: Livery) -> None:
    _trooper(s, paint)
    s.ball(34, -68, 14, 82, paint.trim, 2.1)
    s.ball(34, -88, 7, 84, paint.main, 1.5)
    s.rod((34, -46), (34, 66), 14, 86, _OLIVE * 1.15)
    for y in (-52, 76):
        s.box(34, y, (35, 13), 87, GUNMETAL, 4)
    s.box(34, 40, (28, 8), None, paint.trim)
    s.box(12, -24, (14, 20), 84, IRON, 3)
    _helmet(s.at(-7, 0), paint)


def marshal(s: Sculptor, paint: Livery) -> None:
    s.hull(((34, 4), (58, 62), (30, 80), (0, 84)), 34, paint.shade, 14)
    for side in s.both():
        side.rod((16, 36), (26, 70), 5, 37, paint.shade * 1.15)
    s.rod((-28, 10), (28, 10), 23, 54, paint.main)
    arm(s, (38, 6), (40, -22), (32, -50), paint.main, paint.trim)
    s.box(32, -70, (11, 38), 62, STEEL, 3)
    arm(s, (-38, 8), (-56, -4), (-54, -26), paint.main, paint.trim)
    s.rod((-54, -20), (-46, -84), 4, 54, STEEL * 1.15)
    s.rod((-65, -36), (-41, -33), 3.5, 60, BRASS)
    for side in s.both():
        side.box(39, 10, (26, 28), 63, BRASS * 1.1, 6, 9)
    s.ball(0, -13, 19, 74, IRON, 0.9)
    s.disc(0, 8, 26, 84, paint.trim, 8)
    s.ring(0, 8, 26, 5, None, paint.shade)
    s.ball(0, -8, 6, 88, BRASS * 1.15)


def outrider(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        side.plate(((12, 30), (44, 58), (44, 80), (12, 68)), 20, paint.shade, 4)
        exhaust(side, 13, 78, 8, 28, paint)
    s.box(0, 22, (40, 106), 28, IRON * 1.3, 9, 12)
    fan(s, 0, -68, 29, 28, paint.main)
    s.hull(((11, -52), (25, -22), (20, 4)), 40, paint.main, 9)
    s.box(0, -30, (8, 42), None, paint.trim)
    s.rod((-34, -20), (34, -20), 4, 47, STEEL)
    s.rod((-20, 58), (20, 58), 10, 42, CANVAS)
    s.rod((-17, 24), (17, 24), 18, 58, paint.main)
    for side in s.both():
        arm(side, (27, 20), (38, 2), (30, -18), paint.main, WOOD, 9)
        side.ball(27, 22, 13, 62, paint.light)
    _helmet(s.at(2, 4, scale=0.78, lift=18), paint)


def hauler(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        for y in (-48, 18, 54):
            side.ribs(44, y, (20, 31), 18, IRON * 1.2, 8)
    s.box(0, 0, (68, 164), 20, IRON)
    s.box(0, -85, (74, 9), 22, STEEL, 3)
    s.hull(((25, -82), (33, -48)), 34, paint.main, 7)
    s.ribs(0, -66, (24, 22), 35, GUNMETAL, 6)
    s.box(0, -30, (80, 44), 50, paint.main, 10, 6)
    for side in s.both():
        side.box(16, -46, (27, 9), None, GLASS)
        side.box(42, -60, (18, 22), 26, paint.shade, 5, 4)
        lamp(side, 36, -74, 4.5, 32, paint)
    s.box(0, 38, (86, 90), 40, paint.shade, 4, 4)
    s.box(0, 38, (74, 82), 56, CANVAS * 1.12, 17, 5)
    s.box(0, 38, (16, 82), None, paint.main)
    for y in (12, 38, 64):
        s.box(0, y, (74, 3.5), None, WOOD * 0.8)
    s.disc(10, -24, 14, 57, paint.trim, 4)
    s.box(10, -27, (9, 20), 64, IRON * 1.3, 2)
    barrel(s, 10, -34, -62, 2.8, 63)


def tank(s: Sculptor, paint: Livery) -> None:
    s = s.at(0, 6)
    tracks(s, 46, (27, 142))
    s.hull(((28, -66), (38, -46), (38, 68)), 32, paint.main, 8)
    for side in s.both():
        for y in (-34, 0, 34):
            side.box(45, y, (21, 32), 28, paint.shade * 1.12, 4)
        rivets(side, (45, -44), (45, 44), 6, 30, paint.trim)
        lamp(side, 22, -56, 4, 36, paint)
        side.rod((10, 72), (26, 72), 7, 30, _OLIVE)
    s.ribs(0, 52, (48, 20), 34, GUNMETAL, 6)
    s.hull(((17, -34), (32, -12), (32, 18), (20, 36)), 56, paint.light * 0.96, 9)
    s.box(-19, 2, (7, 52), None, paint.trim)
    s.box(0, -35, (24, 16), 54, paint.shade, 4)
    barrel(s, 0, -40, -110, 6, 54)
    s.box(0, -66, (15, 14), 56, GUNMETAL, 4)
    s.disc(8, 10, 13, 62, paint.trim, 4)
    s.box(8, 10, (10, 3), 64, IRON)


def tracker(s: Sculptor, paint: Livery) -> None:
    s.hull(((38, 8), (52, 52), (26, 78), (0, 86)), 34, _OLIVE, 16)
    for x, y in ((-26, 52), (22, 62), (-2, 72), (36, 42)):
        s.ball(x, y, 9, 38, _OLIVE * 1.3, 1.3)
    s.ball(-22, -14, 13, 14, RUBBER * 1.4, 1.7)
    s.rod((-24, 16), (24, 16), 23, 54, paint.main)
    s.rod((54, 66), (62, -34), 4.5, 50, STEEL)
    s.rod((53, 70), (57, 30), 8, 52, WOOD)
    for side in s.both():
        arm(side, (36, 12), (50, -22), (22, -46), paint.main, _SKIN, 12)
        side.ball(37, 15, 19, 60, paint.light)
        side.rod((12, -32), (14, -66), 10, 74, IRON * 1.3)
        side.box(14, -72, (25, 12), 77, BRASS * 1.1, 3)
        side.ball(14, -82, 9, 74, paint.glow, 0.7)
    s.disc(0, 12, 35, 76, CANVAS * 1.1, 6)
    s.disc(0, 13, 23, 80, paint.main, 3)
    s.ball(0, 13, 17, 92, CANVAS * 1.15, 1.15)


def field_gun(s: Sculptor, paint: Livery) -> None:
    for side in s.both():
        side.rod((8, 0), (42, 82), 6.5, 16, paint.shade)
        side.at(44, 86, -22).box(0, 0, (28, 10), 20, STEEL, 3)
        side.ribs(52, -18, (17, 54), 30, IRON * 1.2, 9)
        side.ball(63, -18, 7, 26, BRASS)
    s.rod((-48, -18), (48, -18), 5, 22, GUNMETAL)
    s.box(0, -4, (30, 56), 36, paint.main, 6, 5)
    for side in s.both():
        side.plate(((6, -50), (44, -42), (44, -24), (6, -30)), 48, paint.main, 5)
        rivets(side, (17, -38), (37, -34), 3, 50, paint.trim)
    barrel(s, 0, -10, -116, 6, 54)
    s.rod((0, -56), (0, -4), 9.5, 58, _OLIVE * 1.15)
    s.box(0, 10, (22, 20), 58, STEEL, 4)
    s.box(0, 72, (36, 30), 14, WOOD, 3)
    for x in (-10, 0, 10):
        s.ball(x, 72, 4.2, 22, BRASS * 1.15, 2.8)
    for crew in s.at(-60, 42, 42, 0.42), s.at(60, 44, -48, 0.42):
        _trooper(crew, paint, pack=False)
        _helmet(crew, paint)
